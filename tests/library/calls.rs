//! What a front end needs of a call: its own budget, a callback, errors as data, and free iterators.

use std::error::Error;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::{io, thread};

use unlit::format::read_pattern;
use unlit::research::{Analysis, Generator, Measure, Sweep};
use unlit::service::{Piece, Setting};
use unlit::{Board, Budget, ErrorKind, Outcome, Presses, Puzzle, Rule, Size, Solver};

fn plus(side: usize) -> Puzzle {
    Puzzle::new(Rule::PLUS, Size::square(side).unwrap())
}

#[test]
fn a_callback_runs_on_the_calling_thread_and_cancels_only_its_call() {
    let (puzzle, threads) = (plus(159), Arc::new(Mutex::new(Vec::new())));
    let seen = threads.clone();
    let budget = Budget::new().threads(3).unwrap().time_limit(None).on_progress(move |progress| {
        let mut seen = seen.lock().unwrap();
        seen.push(thread::current().id());
        let has_gap = progress.bounds.is_some_and(|(lower, upper)| lower + 1000 < upper);
        if has_gap && seen.len() % 4 == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    let solver = Solver::new(&puzzle).unwrap();
    let hard = solver.under(&budget).solve(&Board::all_on(puzzle.size())).unwrap();
    assert!(matches!(hard, Outcome::Feasible(_)));
    let threads = threads.lock().unwrap().clone();
    assert!(threads.len() >= 4 && threads.iter().all(|&id| id == thread::current().id()));

    let press = Presses::from_fn(puzzle.size(), |row, col| (row, col) == (0, 70));
    let easy = puzzle.apply(&Board::from_fn(puzzle.size(), |_, _| false), &press).unwrap();
    assert_eq!(solver.solve(&easy).unwrap().fewest(), Some(&press));
}

#[test]
fn work_with_no_answer_yet_is_interrupted_by_a_callback() {
    let budget = Budget::new().on_progress(|_| ControlFlow::Break(()));
    let puzzle = Puzzle::new(Rule::KING, Size::square(200).unwrap());
    assert_eq!(Solver::with_budget(&puzzle, &budget).unwrap_err().kind(), ErrorKind::Interrupted);
}

#[test]
fn iterators_outlive_their_source_on_another_thread() {
    fn count_elsewhere(items: impl Iterator + Send + 'static) -> usize {
        thread::spawn(move || items.count()).join().unwrap()
    }
    let (puzzle, budget) = (plus(4), Budget::new());
    let solutions =
        Solver::new(&puzzle).unwrap().solve_all(&Board::all_on(puzzle.size()), None).unwrap();
    let patterns = Analysis::new(&puzzle, &budget).unwrap().quiet_patterns().unwrap();
    let rows =
        Sweep::new(Puzzle::builder(), 1..=5, None, &[Measure::Nullity]).unwrap().run(&budget);
    let boards = Generator::new(&puzzle, 1, &budget).boards(3).unwrap();
    let counts = [
        count_elsewhere(solutions),
        count_elsewhere(patterns),
        count_elsewhere(rows),
        count_elsewhere(boards),
    ];
    assert_eq!(counts, [16, 4, 5, 3]);
}

#[test]
fn an_error_comes_apart() {
    let error = read_pattern("010\n120\n".as_bytes(), &mut Default::default()).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
    assert_eq!(
        error.to_string(),
        format!("line 2, column 2: {}; {}", error.reason(), error.advice().unwrap())
    );
    assert!(error.message().pieces().contains(&Piece::Setting(Setting::Wiring, None)));

    let error = unlit::Error::from(io::Error::from(io::ErrorKind::NotFound));
    assert_eq!(
        error.source().unwrap().downcast_ref::<io::Error>().unwrap().kind(),
        io::ErrorKind::NotFound
    );
}

#[test]
fn a_search_without_time_gives_bounds_and_can_be_given_more() {
    let puzzle = plus(39);
    let board = Board::all_on(puzzle.size());
    let hurried = Budget::new().time_limit(Some(std::time::Duration::ZERO));
    let solver = Solver::with_budget(&puzzle, &hurried).unwrap();
    let Ok(Outcome::Feasible(best)) = solver.solve(&board) else { panic!("no bounds") };
    assert!(best.lower_bound() < 561 && 561 <= best.presses().count());

    let patient = solver.under(&Budget::new().time_limit(None));
    assert_eq!(patient.solve(&board).unwrap().fewest().map(Presses::count), Some(561));
}

#[test]
fn a_wiring_comes_from_lists_or_from_a_matrix() {
    let from_lists = unlit::Wiring::new(2, [vec![0], vec![0, 1, 1], vec![1]]);
    let rows = ["110", "011"].map(|row| row.parse().unwrap());
    let from_matrix = unlit::Wiring::from_matrix(unlit::gf2::Matrix::from_rows(&rows).unwrap());
    for wiring in [from_lists, from_matrix] {
        let puzzle = Puzzle::builder().wiring(wiring.unwrap()).build().unwrap();
        assert_eq!((puzzle.size().cells(), puzzle.button_size().cells()), (2, 3));
        assert_eq!(puzzle.toggles(1), [(0, 1), (1, 1)]);
    }
}

#[test]
fn a_uniform_goal_names_its_final_state() {
    let builder = Puzzle::builder().rule(Rule::PLUS).rows(3).cols(3).goal(unlit::Goal::Uniform);
    let solver = Solver::new(&builder.build().unwrap()).unwrap();
    let outcome = solver.solve(&"101/000/101".parse().unwrap()).unwrap();
    assert_eq!(outcome.solution().unwrap().final_state(), Some(1));
}

/// This only has to build.
const _: () = {
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<(Analysis, Board, Budget, unlit::Error, Generator, Outcome, Solver, Sweep)>();
};
