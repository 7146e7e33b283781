//! Rule × topology × holes × dead buttons × goal × states × turning, against trying every way to press.

use unlit::{ErrorKind, Method, Outcome, Presses, Solver};

use crate::model::{Cells, Variant, dense, wrong};
use crate::seeded::{Dice, check};

fn cells_of(presses: &Presses) -> Cells {
    dense(presses.size(), presses.nonzero())
}

fn solvers(variant: &Variant) -> impl Iterator<Item = Solver> {
    let (puzzle, budget) = (variant.puzzle(), Dice::new(variant.seed).budget());
    Method::ALL.iter().filter_map(move |&method| {
        match Solver::with_method(&puzzle, method, &budget) {
            Err(error) if error.kind() == ErrorKind::Unsupported => None,
            solver => Some(solver.unwrap()),
        }
    })
}

fn is_linear(solver: &Solver) -> bool {
    !matches!(solver.method(), Method::Bfs | Method::Dfs)
}

/// Fewest presses first, and then the least grid.
fn solutions(variant: &Variant) -> Vec<Cells> {
    let goals = variant.goals();
    let mut solutions: Vec<Cells> = variant
        .plays()
        .into_iter()
        .filter(|(_, cells)| wrong(&goals, cells) == 0)
        .map(|play| play.0)
        .collect();
    solutions.sort_by_key(|presses| variant.cost(presses));
    solutions
}

#[test]
fn every_method_finds_the_least_of_the_shortest_solutions() {
    fn property(variant: Variant) {
        let expected = solutions(&variant).into_iter().next();
        for solver in solvers(&variant) {
            let outcome = solver.solve(&variant.board()).unwrap();
            assert_eq!(outcome.fewest().map(cells_of), expected, "{solver:?}");
            assert_eq!(
                solver.solve_any(&variant.board()).unwrap().solution().is_some(),
                expected.is_some(),
                "{solver:?}"
            );
        }
    }
    check(1500, property as fn(Variant));
}

#[test]
fn every_solution_is_listed_in_order() {
    fn property(variant: Variant) {
        let (mut expected, board) = (solutions(&variant), variant.board());
        expected.truncate(1 + variant.seed as usize % 50);
        for solver in solvers(&variant).filter(is_linear) {
            let listed: Vec<Outcome> = solver
                .solve_all(&board, Some(1 + variant.seed as usize % 50))
                .unwrap()
                .map(Result::unwrap)
                .collect();
            assert_eq!(
                Vec::from_iter(
                    listed
                        .iter()
                        .filter_map(Outcome::solution)
                        .map(|solution| cells_of(solution.presses()))
                ),
                expected,
                "{solver:?}"
            );
            let count =
                |outcome: &Outcome| outcome.solution().map(|solution| solution.presses().count());
            assert!(
                expected.is_empty()
                    || listed.iter().all(|outcome| outcome.fewest().is_some()
                        == (count(outcome) == count(&listed[0])))
            );
        }
    }
    check(600, property as fn(Variant));
}

#[test]
fn witnesses_hold() {
    fn property(variant: Variant) -> quickcheck::TestResult {
        let weigh = |weights: &[u8], cells: &[u8]| {
            weights.iter().zip(cells).map(|(&a, &b)| u32::from(a) * u32::from(b)).sum::<u32>()
                % u32::from(variant.states)
        };
        for solver in solvers(&variant).filter(is_linear) {
            let Outcome::Unsolvable(why) = solver.solve(&variant.board()).unwrap() else {
                return quickcheck::TestResult::discard();
            };
            assert_eq!(why.witnesses().len(), variant.goals().len());
            for (witness, goal) in why.witnesses().iter().zip(variant.goals()) {
                let weights = dense(witness.size(), witness.nonzero());
                assert!(witness.nonzero().all(|(cell, _)| goal[cell].is_some()), "{solver:?}");
                assert!(
                    variant.buttons().iter().flatten().all(|amounts| weigh(&weights, amounts) == 0),
                    "{solver:?}"
                );
                assert_ne!(
                    weigh(&weights, &variant.start()),
                    weigh(&weights, &Vec::from_iter(goal.iter().map(|state| state.unwrap_or(0))))
                );
            }
        }
        quickcheck::TestResult::passed()
    }
    check(800, property as fn(Variant) -> _);
}

#[test]
fn the_nearest_presses_leave_the_fewest_cells_wrong() {
    fn property(variant: Variant) -> quickcheck::TestResult {
        let (plays, goals) = (variant.plays(), variant.goals());
        let least = plays.iter().map(|(_, cells)| wrong(&goals, cells)).min().unwrap();
        if least == 0 {
            return quickcheck::TestResult::discard();
        }
        for solver in solvers(&variant).filter(is_linear) {
            let Outcome::Unsolvable(why) = solver.solve_nearest(&variant.board()).unwrap() else {
                panic!("{solver:?} solved it")
            };
            let nearest = why.nearest().unwrap();
            let (_, left) =
                plays.iter().find(|play| play.0 == cells_of(nearest.presses())).unwrap();
            assert_eq!(
                (wrong(&goals, left), nearest.wrong_cells().len(), nearest.is_proven()),
                (least, least, true),
                "{solver:?}"
            );
            let nearest_plays = plays.iter().filter(|(_, cells)| wrong(&goals, cells) == least);
            let counts = nearest_plays.map(|(presses, _)| variant.cost(presses));
            assert_eq!(Some(nearest.presses().count()), counts.min(), "{solver:?}");
        }
        quickcheck::TestResult::passed()
    }
    check(400, property as fn(Variant) -> _);
}
