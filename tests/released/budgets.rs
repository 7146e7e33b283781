//! Threads, time, back ends, cancellation and errors.

use std::io;
use std::time::Duration;

use unlit::gf2::Matrix;
use unlit::{Backend, Board, Budget, Error, ErrorKind, Monitor, Outcome, Progress, Solver};

use crate::{lights_out, size};

#[test]
fn each_back_end_solves_on_any_number_of_threads() {
    assert_eq!(Backend::available().next().unwrap().name(), "portable");
    assert_eq!(Backend::available().last(), Some(Backend::best()));
    assert!(Backend::available().any(|backend| backend == Backend::default()));
    for (backend, threads) in Backend::available().zip(1..) {
        assert_eq!(backend.to_string().parse::<Backend>().unwrap(), backend);
        let budget = Budget::default().backend(backend).threads(threads).unwrap();
        let solver = Solver::with_budget(&lights_out(19, 19), &budget).unwrap();
        let outcome = solver.solve(&Board::all_on(size(19, 19))).unwrap();
        assert_eq!(outcome.fewest().unwrap().count(), 141);
    }
    assert_eq!(Budget::new().threads(0).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_search_without_time_gives_bounds_and_can_be_given_more() {
    let (board, budget) = (Board::all_on(size(39, 39)), Budget::new());
    let hurried = budget.clone().time_limit(Some(Duration::ZERO));
    let mut solver = Solver::with_budget(&lights_out(39, 39), &hurried).unwrap();
    let Ok(Outcome::Feasible(best)) = solver.solve(&board) else { panic!("no bounds") };
    assert!(best.lower_bound() < 561 && 561 <= best.presses().count());

    solver.set_budget(&budget.time_limit(None));
    assert_eq!(solver.solve(&board).unwrap().fewest().unwrap().count(), 561);
}

#[test]
fn a_monitor_shows_progress_and_cancels() {
    let monitor = Monitor::new();
    let Progress { stage, done, total, bounds, .. } = monitor.progress();
    assert_eq!((stage, done, total, bounds), ("", 0u64, 0u64, None::<(u64, u64)>));
    assert_eq!(Monitor::default().progress(), Progress::default());

    let budget = Budget::new().time_limit(None).monitor(&monitor);
    let solver = Solver::with_budget(&lights_out(39, 39), &budget).unwrap();
    let board = Board::all_on(size(39, 39));
    assert!(matches!(solver.solve(&board), Ok(Outcome::Fewest(_))));
    assert_ne!(monitor.progress().stage, "");
    assert!(!monitor.is_cancelled());

    monitor.clone().cancel();
    assert!(monitor.is_cancelled());
    let stopped = solver.solve(&board).map_err(|error| error.kind());
    assert!(matches!(stopped, Ok(Outcome::Feasible(_)) | Err(ErrorKind::Interrupted)));
    let identity = Matrix::from_fn(1000, 1000, |row, col| row == col).unwrap();
    assert_eq!(identity.eliminate(&budget).unwrap_err().kind(), ErrorKind::Interrupted);
}

#[test]
fn an_error_has_a_kind_and_a_place() {
    let error: Error = "010\n1%0\n011".parse::<Board>().unwrap_err();
    assert_eq!((error.kind(), error.io_kind()), (ErrorKind::Input, None));
    assert_eq!((error.line(), error.column()), (Some(2), Some(2)));

    let error = Error::from(io::Error::from(io::ErrorKind::BrokenPipe));
    assert_eq!((error.kind(), error.io_kind()), (ErrorKind::Io, Some(io::ErrorKind::BrokenPipe)));
    assert_eq!((error.line(), error.column()), (None, None));
}
