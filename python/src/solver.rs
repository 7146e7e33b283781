//! A factored puzzle, and the ways to solve its boards.

use std::iter::once;

use numpy::{PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use unlit::report::{self, Batch, Report};
use unlit::{Board, Budget, CrossCheck, Method, Outcome};

use crate::answer::Answer;
use crate::arrays::{self, Array, Bytes};
use crate::errors::{Raise, spelled};
use crate::puzzle::{Case, Puzzle, is_large};
use crate::work::{Watch, Work};

#[pyclass(frozen, module = "unlit._native")]
pub struct Solver {
    own: unlit::Solver,
    puzzle: Py<Puzzle>,
}

/// Which of a board's solutions are wanted. At most one of the first three is set.
#[derive(Clone, Copy, FromPyObject)]
pub struct Mode {
    any: bool,
    nearest: bool,
    all: bool,
    limit: Option<usize>,
    cross_check: bool,
}

#[pymethods]
impl Solver {
    #[new]
    fn new(
        py: Python<'_>,
        puzzle: Py<Puzzle>,
        method: &str,
        search: &str,
        work: &Work,
    ) -> PyResult<Self> {
        let (method, search) = (method.parse().about("method")?, search.parse().about("search")?);
        let own = work.run(py, |budget, watch| factor(&puzzle.get().own, method, budget, watch))?;
        // This call's budget would keep its callback alive.
        Ok(Self { own: own.with_search(search).under(&Budget::new()), puzzle })
    }

    fn answers(
        &self,
        py: Python<'_>,
        case: Py<Case>,
        mode: Mode,
        work: &Work,
    ) -> PyResult<Vec<Answer>> {
        let found = work.run(py, |budget, watch| {
            Ready::new(self.own.under(budget), mode)?.answer(case.get(), watch)
        })?;
        Ok(found.into_iter().map(|found| Answer::new(case.clone_ref(py), found)).collect())
    }

    /// The counts, the lower bounds and the presses of a board in each row; and their summary.
    #[allow(clippy::type_complexity)]
    fn solve_many<'py>(
        &self,
        py: Python<'py>,
        boards: Bytes<'py>,
        any: bool,
        work: &Work,
    ) -> PyResult<(Array<'py, i64>, Array<'py, i64>, Array<'py, i16>, String)> {
        let (puzzle, count) = (self.puzzle.get(), boards.shape().first().map_or(0, |&rows| rows));
        let (size, buttons) = (puzzle.own.size(), puzzle.own.button_size().cells());
        let (counts, bounds) = (arrays::zeros(py, &[count])?, arrays::zeros(py, &[count])?);
        let presses =
            arrays::zeros(py, &[vec![count], arrays::button_shape(&puzzle.own)].concat())?;
        let mut borrowed = (counts.readwrite(), bounds.readwrite(), presses.readwrite());
        let numbers = borrowed.0.as_slice_mut()?.iter_mut().zip(borrowed.1.as_slice_mut()?);
        let places = numbers.zip(borrowed.2.as_slice_mut()?.chunks_mut(buttons));
        let jobs = boards.as_slice()?.chunks(size.cells()).zip(places).enumerate();
        let summary = work.run(py, |budget, watch| {
            let (solver, mut batch) = (self.own.under(budget), Batch::default());
            let mut case = puzzle.with_board(Board::all_on(size)).own;
            for (index, (cells, ((length, bound), steps))) in jobs {
                watch.step("solving", index, count)?;
                let solved = Board::from_bytes(size, cells).and_then(|board| {
                    case.board = board;
                    if any { solver.solve_any(&case.board) } else { solver.solve(&case.board) }
                });
                let outcome =
                    solved.or_else(|error| Err(error).about(&format!("boards[{index}]")))?;
                (*length, *bound) = outcome.solution().map_or((-1, -1), |solution| {
                    solution.presses().turns().for_each(|(at, times)| steps[at] = times);
                    (solution.presses().count() as i64, solution.lower_bound() as i64)
                });
                let answer = report::Answer::new(&case, &outcome).accepting_any(any);
                batch.add(&answer.described_by(&puzzle.description));
            }
            Ok(spelled(&batch.summary()))
        })?;
        drop(borrowed);
        Ok((counts, bounds, presses, summary))
    }
}

/// The answers for each case in turn. Their puzzles may differ.
#[pyfunction]
pub fn solve_cases(
    py: Python<'_>,
    cases: Vec<Py<Case>>,
    method: &str,
    search: &str,
    mode: Mode,
    work: &Work,
) -> PyResult<Vec<Answer>> {
    let (method, search) = (method.parse().about("method")?, search.parse().about("search")?);
    let found = work.run(py, |budget, watch| {
        let (mut last, mut found) = (None::<Ready>, Vec::new());
        for (index, case) in cases.iter().enumerate() {
            if cases.len() > 1 {
                watch.step("solving", index, cases.len())?;
            }
            let puzzle = &case.get().own.puzzle;
            let ready = match last.take().filter(|last| last.solver.puzzle() == puzzle) {
                Some(ready) => ready,
                None => {
                    let solver = factor(puzzle, method, budget, watch)?;
                    Ready::new(solver.with_search(search), mode)?
                }
            };
            found.extend(ready.answer(case.get(), watch)?.into_iter().map(|found| (case, found)));
            last = Some(ready);
        }
        Ok(found)
    })?;
    Ok(found.into_iter().map(|(case, found)| Answer::new(case.clone_ref(py), found)).collect())
}

fn factor(
    puzzle: &unlit::Puzzle,
    method: Method,
    budget: &Budget,
    watch: &Watch,
) -> PyResult<unlit::Solver> {
    let (puzzle, budget) = (puzzle.clone(), budget.clone());
    watch.aside(is_large(&puzzle), move || {
        unlit::Solver::with_method(&puzzle, method, &budget).or_raise()
    })
}

/// A solver during one call.
struct Ready {
    solver: unlit::Solver,
    others: Option<CrossCheck>,
    mode: Mode,
}

impl Ready {
    fn new(solver: unlit::Solver, mode: Mode) -> PyResult<Self> {
        let others = mode.cross_check.then(|| CrossCheck::new(&solver)).transpose().or_raise()?;
        Ok(Self { solver, others, mode })
    }

    /// Each outcome, with its summary.
    fn answer(&self, case: &Case, watch: &Watch) -> PyResult<Vec<(Outcome, String)>> {
        let (solver, board) = (&self.solver, &case.own.board);
        let outcomes: Box<dyn Iterator<Item = _>> = match self.mode {
            Mode { all: true, limit, .. } => Box::new(solver.solve_all(board, limit).or_raise()?),
            Mode { any: true, .. } => Box::new(once(solver.solve_any(board))),
            Mode { nearest: true, .. } => Box::new(once(solver.solve_nearest(board))),
            _ => Box::new(once(solver.solve(board))),
        };
        let summed_up = |(place, outcome): (usize, unlit::Result<Outcome>)| {
            watch.check()?;
            let (outcome, others) = (outcome.or_raise()?, self.others.as_ref());
            let remark = others.filter(|_| place == 0).map(|others| others.verify(board, &outcome));
            let remark = remark.transpose().or_raise()?;
            let summary = report::Answer::new(&case.own, &outcome)
                // Past the first of a list, a solution is not meant to be the shortest.
                .accepting_any(self.mode.any || place > 0)
                .described_by(&case.description)
                .with_remark(remark.as_ref())
                .summary();
            Ok((outcome, spelled(&summary)))
        };
        outcomes.enumerate().map(summed_up).collect()
    }
}
