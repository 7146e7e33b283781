//! Boards too large for a matrix.

use unlit::format::{Format, Writer};
use unlit::{Board, Method, Outcome, Puzzle, Rule, Solver};

use crate::inputs::{scratch_file, solvable_board, square};
use crate::measure::{Seconds, best, one_thread, process, show, show_ratio};
use crate::plain_chase;

fn any(puzzle: &Puzzle, method: Method, board: &Board) -> (Seconds, Outcome) {
    best(|| Solver::with_method(puzzle, method, &one_thread()).unwrap().solve_any(board).unwrap())
}

pub fn structure() {
    let puzzle = square(Rule::PLUS, 4000);
    let board = solvable_board(&puzzle);
    let (plain, presses) = best(|| plain_chase::solve(&board));
    let (time, outcome) = any(&puzzle, Method::Polynomial, &board);
    assert!(outcome.fewest() == Some(&presses), "this size has one solution");
    show_ratio("plus 4000×4000, polynomial", time, "a plain chase", plain);
}

/// Whole processes, from PBM to PBM. Both rules are singular at 3999 and 31999.
pub fn scaling() {
    for (rule, sides) in [Rule::PLUS, Rule::ROW_COLUMN]
        .into_iter()
        .flat_map(|rule| [(rule.clone(), [4000, 32000]), (rule, [3999, 31999])])
    {
        let mut first_pace = None;
        for side in sides {
            let (puzzle, mut image) =
                (square(rule.clone(), side), Writer::new(Vec::new(), Format::Pbm));
            image.board(&puzzle, &solvable_board(&puzzle)).unwrap();
            let file = scratch_file("board.pbm", &image.finish().unwrap());
            let run = process(&format!("FILE --rule {rule} --any --format pbm"), &file);
            let cells = (side * side) as f64;
            let growth = run.time.0 / cells / *first_pace.get_or_insert(run.time.0 / cells);
            let memory =
                format!("{:.0} MB, {:.1}× the board", run.megabytes, run.megabytes * 8e6 / cells);
            show(puzzle, run.time, format!("{growth:.2}× the first's time per cell; {memory}"));
        }
    }
}
