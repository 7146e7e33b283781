//! Proving minima, on all cores.

use unlit::service::Search;
use unlit::{Board, Budget, Presses, Puzzle, Rule, Solver};

use crate::inputs::{solvable_board, square};
use crate::measure::{Seconds, best, show, show_ratio};

/// The time from nothing to the proof, the minimum, and the nullity.
fn prove(puzzle: &Puzzle, board: &Board, search: Search) -> (Seconds, u64, usize) {
    let budget = Budget::new().time_limit(None);
    let (time, outcome) = best(|| {
        Solver::with_budget(puzzle, &budget).unwrap().with_search(search).solve(board).unwrap()
    });
    (time, outcome.fewest().unwrap().count(), outcome.nullity().unwrap())
}

pub fn searches() {
    let puzzle = square(Rule::PLUS, 39);
    let [(gray, expected, _), (time, fewest, _)] =
        [Search::Gray, Search::Auto].map(|search| prove(&puzzle, &solvable_board(&puzzle), search));
    assert_eq!(fewest, expected);
    show_ratio(format!("{puzzle}, random"), time, "Gray code", gray);

    let report = |puzzle: Puzzle, kind: &str, board: fn(&Puzzle) -> Board| {
        let (time, fewest, nullity) = prove(&puzzle, &board(&puzzle), Search::Auto);
        show(format!("{puzzle}, {kind}"), time, format!("nullity {nullity}, {fewest} presses"));
    };
    for side in [61, 65, 126, 79] {
        report(square(Rule::PLUS, side), "random", solvable_board);
    }
    for side in [79, 95, 119] {
        report(square(Rule::PLUS, side), "all on", |puzzle| Board::all_on(puzzle.size()));
    }
    report(square(Rule::PLUS, 159), "six presses", |puzzle| {
        // Presses in the top row defeat a plain chase, and overlaps defeat counting the lights.
        let places = [(0, 17), (0, 140), (1, 18), (80, 75), (80, 76), (158, 0)];
        let presses = Presses::from_fn(puzzle.size(), |row, col| places.contains(&(row, col)));
        puzzle.apply(&Board::from_fn(puzzle.size(), |_, _| false), &presses).unwrap()
    });
    report(square(Rule::ROW_COLUMN, 31), "random", solvable_board);
}
