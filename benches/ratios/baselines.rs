//! Each back end beside the textbook, and the methods beside each other.

use unlit::gf2::{Bits, Matrix};
use unlit::research::Analysis;
use unlit::service::Search;
use unlit::{Backend, Board, Method, Presses, Puzzle, Rule, Solver};

use crate::inputs::{random_rows, solvable_board, square};
use crate::measure::{Seconds, best, best_with, one_thread, show_ratio};
use crate::textbook;

pub fn textbook() {
    elimination(4096);
    enumeration(&square(Rule::PLUS, 30));
}

fn elimination(side: usize) {
    let rows = random_rows(side, side, side);
    let packed = || Vec::from_iter(rows.iter().map(textbook::packed));
    let (plain, pivots) = best_with(packed, |mut rows| textbook::eliminate(&mut rows, side, false));
    for backend in Backend::available() {
        let budget = one_thread().backend(backend);
        let (time, factored) = best_with(
            || Matrix::from_rows(&rows).unwrap(),
            |matrix| matrix.eliminate(&budget).unwrap(),
        );
        assert_eq!(factored.rank(), pivots.len());
        show_ratio(format!("eliminate {side}×{side}, {backend}"), time, "textbook", plain);
    }
}

fn enumeration(puzzle: &Puzzle) {
    let pack = |presses: &Presses| {
        let mut bits = Bits::zeros(presses.size().cells());
        presses.nonzero().for_each(|(button, _)| bits.set(button, true));
        textbook::packed(&bits)
    };
    let (board, analysis) = (solvable_board(puzzle), Analysis::new(puzzle, &one_thread()).unwrap());
    let basis =
        Vec::from_iter(analysis.quiet_patterns().unwrap().map(|quiet| pack(&quiet.presses)));
    let any = Solver::new(puzzle).unwrap().solve_any(&board).unwrap();
    let (plain, least) =
        best(|| textbook::least_weight(pack(any.solution().unwrap().presses()), &basis));
    for search in [Search::Gray, Search::Transform] {
        for backend in Backend::available() {
            let solver = Solver::with_budget(puzzle, &one_thread().backend(backend))
                .unwrap()
                .with_search(search);
            let (time, outcome) = best(|| solver.solve(&board).unwrap());
            assert_eq!(outcome.fewest().unwrap().count(), u64::from(least));
            show_ratio(
                format!("2^{} solutions, {search}, {backend}", basis.len()),
                time,
                "textbook",
                plain,
            );
        }
    }
}

/// One board from nothing, as a judge would ask, and then each further board.
pub fn methods() {
    let puzzle = square(Rule::ROW_COLUMN, 4);
    let board: Board = "-+--/----/----/-+--".parse().unwrap();
    let mut by_bfs = None::<[Seconds; 2]>;
    for method in [Method::Bfs, Method::Dfs, Method::Gauss, Method::Parity] {
        let solve = |solver: &Solver| {
            assert_eq!(solver.solve(&board).unwrap().fewest().unwrap().count(), 6)
        };
        let budget = one_thread();
        let (first, solver) = best(|| {
            let solver = Solver::with_method(&puzzle, method, &budget).unwrap();
            solve(&solver);
            solver
        });
        let times = [first, best(|| solve(&solver)).0];
        let [bfs_first, bfs_later] = *by_bfs.get_or_insert(times);
        show_ratio(format!("POJ 2965, {method}, first board"), times[0], "bfs", bfs_first);
        show_ratio(format!("POJ 2965, {method}, each further board"), times[1], "bfs", bfs_later);
    }
}
