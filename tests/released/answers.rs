//! Solvers, and the outcomes that they give.

use unlit::{Board, Budget, ErrorKind, Goal, Method, Outcome, Puzzle, Rule, Search, Solver};

use crate::{board, lights_out, size};

fn count(outcome: Outcome) -> u64 {
    outcome.fewest().unwrap().count()
}

#[test]
fn a_solved_board_has_its_presses_and_their_bound() {
    let puzzle = lights_out(3, 3);
    let solver = Solver::new(&puzzle).unwrap();
    let outcome = solver.solve(&board("010/110/011")).unwrap();
    assert_eq!(solver.puzzle(), &puzzle);
    assert_ne!(solver.method(), Method::Auto);
    assert_eq!((outcome.method(), outcome.nullity()), (solver.method(), Some(0)));

    // This match has no wildcard, since `Outcome` is exhaustive.
    let solution = match &outcome {
        Outcome::Fewest(solution) => solution,
        Outcome::Feasible(_) | Outcome::Unsolvable(_) => panic!("{outcome:?}"),
    };
    assert_eq!(outcome.solution(), Some(solution));
    assert_eq!(outcome.fewest(), Some(solution.presses()));
    assert_eq!(solution.presses().to_string(), "111\n000\n001");
    assert_eq!((solution.lower_bound(), solution.final_state()), (4, None));
}

#[test]
fn an_unsolvable_board_has_a_witness_and_on_request_its_nearest() {
    let (solver, board) = (Solver::new(&lights_out(1, 2)).unwrap(), board("10"));
    let outcome = solver.solve(&board).unwrap();
    assert_eq!((outcome.solution(), outcome.fewest()), (None, None));
    let Outcome::Unsolvable(unsolvable) = outcome else { panic!("{outcome:?}") };
    let [witness] = unsolvable.witnesses() else { panic!("{unsolvable:?}") };
    assert_eq!((witness.size(), witness.get(0, 1)), (size(1, 2), 1));
    assert_eq!(Vec::from_iter(witness.nonzero()), [(0, 1), (1, 1)]);
    assert_eq!((witness.to_string().as_str(), unsolvable.nearest()), ("11", None));

    let Ok(Outcome::Unsolvable(unsolvable)) = solver.solve_nearest(&board) else { panic!() };
    let nearest = unsolvable.nearest().unwrap();
    let left = solver.puzzle().apply(&board, nearest.presses()).unwrap();
    assert_eq!(nearest.wrong_cells(), Vec::from_iter(left.nonzero().map(|(cell, _)| cell)));
    assert_eq!((nearest.wrong_cells().len(), nearest.lower_bound()), (1, 1));
    assert!(nearest.is_proven());
}

#[test]
fn a_uniform_goal_names_its_final_state() {
    let builder = Puzzle::builder().rule(Rule::PLUS).size(size(3, 3)).goal(Goal::Uniform);
    let outcome = Solver::new(&builder.build().unwrap()).unwrap().solve(&board("101/000/101"));
    let outcome = outcome.unwrap();
    assert_eq!(outcome.solution().unwrap().final_state(), Some(1));
    assert_eq!(count(outcome), 1);
}

#[test]
fn any_solution_or_all_of_them() {
    let (puzzle, board) = (lights_out(4, 4), Board::all_on(size(4, 4)));
    let solver = Solver::new(&puzzle).unwrap();
    let any = solver.solve_any(&board).unwrap();
    assert!(puzzle.is_solved(&puzzle.apply(&board, any.solution().unwrap().presses()).unwrap()));

    assert_eq!(solver.solve_all(&board, None).unwrap().count(), 16);
    let best = Vec::from_iter(solver.solve_all(&board, Some(3)).unwrap().map(Result::unwrap));
    assert!(matches!(best[..], [Outcome::Fewest(_), Outcome::Fewest(_), Outcome::Feasible(_)]));
}

#[test]
fn every_method_and_search_can_be_forced() {
    let (puzzle, board) = (lights_out(4, 4), Board::all_on(size(4, 4)));
    let solver = |method| Solver::with_method(&puzzle, method, &Budget::new());
    for method in [Method::Gauss, Method::Chase, Method::Polynomial, Method::Bfs, Method::Dfs] {
        let outcome = solver(method).unwrap().solve(&board).unwrap();
        assert_eq!((outcome.method(), count(outcome)), (method, 4));
    }
    assert_eq!(solver(Method::Parity).unwrap_err().kind(), ErrorKind::Unsupported);

    let (puzzle, board) = (lights_out(19, 19), Board::all_on(size(19, 19)));
    for search in [Search::Gray, Search::Transform, Search::FourClass, Search::InformationSets] {
        let solver = Solver::new(&puzzle).unwrap().with_search(search);
        assert_eq!(count(solver.solve(&board).unwrap()), 141);
    }
}
