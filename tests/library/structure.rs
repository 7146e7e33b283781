//! The methods that reach huge boards, and the nullity formulas, against dense elimination.

use std::time::Duration;

use unlit::research::{Analysis, Measure, Sweep};
use unlit::{
    Board, Budget, ErrorKind, Method, Outcome, Puzzle, PuzzleBuilder, Rule, Size, Solver, Topology,
};

use crate::fast_paths::agrees_with_gauss;
use crate::model::Variant;
use crate::seeded::{Dice, Seed, check};

fn by_gauss(puzzle: &Puzzle) -> Solver {
    Solver::with_method(puzzle, Method::Gauss, &Budget::new()).unwrap()
}

/// A board of 16 to 24 cells a side, which is wide enough to be chased by its stencil.
fn stencil_puzzle(states: u8, dice: &mut Dice) -> Puzzle {
    let size = Size::new(16 + dice.below(9), 16 + dice.below(9)).unwrap();
    let lopsided = Rule::from_stencil(&dice.board(Size::square(3).unwrap(), 2)).unwrap();
    let rule = if dice.one_in(2) { lopsided } else { dice.pick(&Rule::ALL[2..]) };
    let mut marks = || {
        let has_any = dice.one_in(3);
        Board::from_fn(size, |_, _| has_any && dice.one_in(60))
    };
    let builder = Puzzle::builder().rule(rule).size(size).holes(marks()).dead(marks());
    builder.states(states).topology(dice.pick(Topology::ALL)).build().unwrap()
}

#[test]
fn a_stencil_has_the_minimum_that_gauss_finds() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let puzzle = stencil_puzzle(dice.pick(&[2, 2, 2, 3, 4, 6]), dice);
        agrees_with_gauss(&puzzle, Method::Chase, dice);
    }
    check(60, property as fn(Seed));
}

#[test]
fn a_stencil_has_the_nearest_board_that_gauss_finds() {
    let (dice, mut compared) = (&mut Dice::new(1), 0);
    while compared < 15 {
        let puzzle = stencil_puzzle(2, dice);
        let (board, plain) = (dice.board(puzzle.size(), 2), by_gauss(&puzzle));
        let outcome = plain.solve_any(&board).unwrap();
        let cells = 0..puzzle.size().cells();
        let dead = cells.filter(|&cell| puzzle.is_light(cell) && !puzzle.is_live(cell)).count();
        if outcome.solution().is_some() || outcome.nullity().unwrap() + dead > 16 {
            continue;
        }
        let chase = Solver::with_method(&puzzle, Method::Chase, &dice.budget()).unwrap();
        let [ours, theirs] = [chase, plain].map(|solver| {
            let Ok(Outcome::Unsolvable(why)) = solver.solve_nearest(&board) else { panic!() };
            assert!(why.nearest().unwrap().is_proven(), "{puzzle}");
            why.nearest().unwrap().wrong_cells().len()
        });
        assert_eq!(ours, theirs, "{puzzle}");
        compared += 1;
    }
}

#[test]
fn a_rule_of_lines_has_the_minimum_that_gauss_finds() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let (rule, states) = if dice.one_in(2) {
            (Rule::QUEEN, dice.pick(&[2, 2, 2, 4, 5, 10]))
        } else {
            (Rule::ROW_COLUMN, dice.pick(&[2, 3, 4, 6, 9, 255]))
        };
        let (size, has_holes) =
            (Size::new(1 + dice.below(9), 1 + dice.below(9)).unwrap(), dice.one_in(3));
        let holes = Board::from_fn(size, |_, _| has_holes && dice.one_in(5));
        let builder = Puzzle::builder().rule(rule).size(size).states(states).holes(holes);
        agrees_with_gauss(&builder.build().unwrap(), Method::Parity, dice);
    }
    check(150, property as fn(Seed));
}

#[test]
fn boards_past_the_dense_limit_are_solved() {
    let dice = &mut Dice::new(2);
    for (rule, states, method) in [
        (Rule::ROW_COLUMN, 3, Method::Parity),
        (Rule::QUEEN, 2, Method::Parity),
        (Rule::KING, 2, Method::Chase),
    ] {
        let puzzle =
            Puzzle::builder().rule(rule).rows(401).cols(400).states(states).build().unwrap();
        let solver = Solver::new(&puzzle).unwrap();
        assert_eq!(solver.method(), method);
        assert!(solver.solve_any(&dice.scrambled(&puzzle)).unwrap().solution().is_some());
    }
}

/// Each 3×3 stencil that mirroring leaves alone.
fn symmetric_stencils(states: u8) -> impl Iterator<Item = PuzzleBuilder> {
    (0..16).map(move |parts: usize| {
        let has = |row: usize, col: usize| parts >> (2 * (row % 2) + col % 2) & 1 == 1;
        let stencil = Board::from_fn(Size::square(3).unwrap(), has);
        Puzzle::builder().rule(Rule::from_stencil(&stencil).unwrap()).states(states)
    })
}

#[test]
fn the_nullity_of_a_symmetric_stencil_is_that_of_its_matrix() {
    for builder in [2, 3, 5, 251].into_iter().flat_map(symmetric_stencils) {
        let measures = [Measure::Nullity, Measure::Solutions];
        for measures in [&measures[..1], &measures] {
            let sweep = Sweep::new(builder.clone(), 1..=11, Some(1..=9), measures).unwrap();
            for row in sweep.run(&Budget::new()).map(Result::unwrap) {
                let puzzle = builder.clone().rows(row.rows).cols(row.cols).build().unwrap();
                let plain = by_gauss(&puzzle).solve_any(&Board::all_on(puzzle.size())).unwrap();
                assert_eq!(row.nullity, plain.nullity(), "{puzzle}");
                if let Some(solutions) = row.solutions {
                    let is_solvable = solutions.to_u128() != Some(0);
                    assert_eq!(is_solvable, plain.solution().is_some(), "{puzzle}");
                }
            }
        }
    }
}

#[test]
fn the_nullity_of_a_large_symmetric_stencil_is_that_of_its_chase() {
    let (dice, mut compared) = (&mut Dice::new(3), 0);
    for builder in [2, 2, 3, 7].into_iter().flat_map(symmetric_stencils) {
        let sides = [47, 62, 63, 64, 65, 71, 79, 80, 127, 131];
        let puzzle = builder.rows(dice.pick(&sides)).cols(dice.pick(&sides)).build().unwrap();
        if puzzle.toggles(puzzle.size().cols() + 1).is_empty() {
            continue;
        }
        let chase = Solver::with_method(&puzzle, Method::Chase, &dice.budget()).unwrap();
        assert_eq!(
            Analysis::new(&puzzle, &dice.budget()).unwrap().nullity(),
            chase.solve_any(&Board::all_on(puzzle.size())).unwrap().nullity(),
            "{puzzle}"
        );
        compared += 1;
    }
    assert!(compared >= 40, "only {compared} stencils were compared");
}

#[test]
fn a_large_stencil_is_named_by_its_size() {
    let rule = Rule::from_stencil(&Board::all_on(Size::square(255).unwrap())).unwrap();
    assert_eq!(
        Puzzle::new(rule, Size::square(4).unwrap()).to_string(),
        "4×4, a stencil of 255×255"
    );
}

/// A solver that has answered many boards takes small ones from a table.
#[test]
fn a_board_late_in_a_batch_gets_the_answer_that_it_would_get_alone() {
    fn property(variant: Variant) {
        let (puzzle, dice) = (variant.puzzle(), &mut Dice::new(variant.seed));
        for method in [Method::Gauss, Method::Parity, Method::Chase, Method::Polynomial] {
            let fresh = || Solver::with_method(&puzzle, method, &Budget::new());
            let seasoned = match fresh() {
                // The other methods fit only some puzzles, but elimination fits all.
                Err(_) if method != Method::Gauss => continue,
                solver => solver.unwrap(),
            };
            for _ in 0..100 {
                seasoned.solve_any(&variant.board()).unwrap();
            }
            for _ in 0..3 {
                for board in [dice.scrambled(&puzzle), dice.board(puzzle.size(), puzzle.states())] {
                    let alone = fresh().unwrap();
                    assert_eq!(seasoned.solve(&board).unwrap(), alone.solve(&board).unwrap());
                    assert_eq!(
                        seasoned.solve_any(&board).unwrap(),
                        alone.solve_any(&board).unwrap()
                    );
                }
            }
        }
    }
    check(300, property as fn(Variant));
    let (puzzle, dice) = (Puzzle::new(Rule::PLUS, Size::square(8).unwrap()), &mut Dice::new(4));
    let solver = Solver::new(&puzzle).unwrap();
    for board in (0..100).map(|_| dice.board(puzzle.size(), 2)) {
        assert_eq!(
            solver.solve(&board).unwrap(),
            Solver::new(&puzzle).unwrap().solve(&board).unwrap()
        );
    }
    assert!(solver.solve(&Board::all_on(Size::square(7).unwrap())).is_err());
}

#[test]
fn depth_first_search_keeps_to_the_time_limit() {
    let hurried = Budget::new().time_limit(Some(Duration::ZERO));
    let solve = |puzzle: &Puzzle, board: &Board| {
        Solver::with_method(puzzle, Method::Dfs, &hurried).unwrap().solve(board)
    };
    // No light is settled before the last row, so the first solution is far down the search.
    let puzzle = Puzzle::new(Rule::ROW_COLUMN, Size::new(4, 6).unwrap());
    let error = solve(&puzzle, &Board::all_on(puzzle.size())).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Interrupted);
    // Each press toggles a whole row, so a solution comes at once, and its proof does not.
    let rule = Rule::from_stencil(&Board::all_on(Size::new(1, 7).unwrap())).unwrap();
    let puzzle = Puzzle::new(rule, Size::new(7, 4).unwrap());
    let board = Board::all_on(puzzle.size());
    let Ok(Outcome::Feasible(solution)) = solve(&puzzle, &board) else { panic!() };
    assert_eq!((solution.lower_bound(), solution.presses().count()), (4, 7));
}
