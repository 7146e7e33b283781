//! Solving boards: once, or with a puzzle that is factored for many.

use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use unlit::service::{
    Boards, CellData, Factor, Given, Layout, Report, Request, Response, Service, Setup, Solve, Text,
};
use unlit::{Board, Size};

use crate::answer::Answer;
use crate::arrays::{self, Array, Bytes};
use crate::description::Description;
use crate::errors::{Raise, spelled};
use crate::puzzle::Case;
use crate::values::{self, cells, given};
use crate::work::Work;

/// A puzzle, with the service that keeps what has been factored for it.
#[pyclass(frozen, module = "unlit._native")]
pub struct Solver {
    service: Service,
    setup: Setup,
    /// Whether a request may come to a step that is slow to stop.
    may_be_long: bool,
}

/// The counts, the lower bounds and the presses of each board; and their summary.
type Many<'py> = (Array<'py, i64>, Array<'py, i64>, Array<'py, i16>, String);

#[pymethods]
impl Solver {
    /// Nothing is factored until a board comes.
    #[new]
    fn new(description: &Description) -> Self {
        Self {
            service: Service::default(),
            setup: description.0.clone(),
            may_be_long: description.is_large(),
        }
    }

    /// Factors the puzzle now, and gives a solver that takes only its boards.
    fn factored(
        &self,
        py: Python<'_>,
        keywords: &Bound<'_, PyDict>,
        work: &Work,
    ) -> PyResult<Self> {
        let question = values::options::<Factor>(keywords)?;
        let service = self.service.clone();
        let setup = work.run(py, |budget, watch| {
            let request = Request { setup: self.setup.clone(), question, budget: budget.clone() };
            watch.aside(self.may_be_long, move || Ok(service.answer(request).or_raise()?.result))
        })?;
        Ok(Self { service: self.service.clone(), setup, may_be_long: false })
    }

    /// `board` is one board or the text of a batch, or a list of boards.
    fn solve(
        &self,
        py: Python<'_>,
        board: Option<Bound<'_, PyAny>>,
        keywords: &Bound<'_, PyDict>,
        picture: bool,
        work: &Work,
    ) -> PyResult<Vec<Answer>> {
        let board = board.map(|board| boards_of(&board, "board")).transpose()?;
        let may_be_long = self.may_be_long || board.as_ref().is_some_and(may_be_large);
        let question = Solve { board, picture, ..values::options(keywords)? };
        let service = self.service.clone();
        let found = work.run(py, |budget, watch| {
            let request = Request { setup: self.setup.clone(), question, budget: budget.clone() };
            let is_batch = request.question.batch;
            let listener = watch.clone();
            watch.aside(may_be_long, move || {
                let Response { result: mut answers, remarks } =
                    service.answer(request).or_raise()?;
                let mut found = Vec::new();
                while let Some(answer) = answers.next() {
                    let answer = answer.or_raise()?;
                    let summary =
                        if is_batch { answer.summary() } else { remarks.after(answer.summary()) };
                    let case = (!answer.is_alternative).then(|| answer.case.clone());
                    found.push((case, answer.outcome.clone(), spelled(&summary)));
                    listener.step("solving", found.len(), 0)?;
                }
                Ok(found)
            })
        })?;
        let mut answers = Vec::new();
        let mut last = None;
        for (case, outcome, summary) in found {
            // The solutions of a list share their board.
            last = case.map(|case| Py::new(py, Case(case))).transpose()?.or(last);
            answers.extend(
                last.as_ref().map(|case| Answer::new(case.clone_ref(py), outcome, summary)),
            );
        }
        Ok(answers)
    }

    /// `boards` is as for `solve`, or an array with a board at each place of its first axis, beside
    /// whether its numbers are surely states.
    fn solve_many<'py>(
        &self,
        py: Python<'py>,
        boards: Bound<'py, PyAny>,
        any: bool,
        work: &Work,
    ) -> PyResult<Many<'py>> {
        let stack = boards.extract::<(Bytes, bool)>().ok();
        let (board, total) = match &stack {
            Some((array, are_states)) => (stacked(array, *are_states)?, array.shape()[0]),
            None => (boards_of(&boards, "boards")?, boards.len().unwrap_or(0)),
        };
        let puzzle = self.setup.puzzle().or_raise()?;
        let buttons = puzzle.button_size().cells();
        let mut counts = Vec::new();
        let mut bounds = Vec::new();
        let mut steps = Vec::new();
        let no_memory = |_| pyo3::exceptions::PyMemoryError::new_err(());
        counts.try_reserve(total).and(bounds.try_reserve(total)).map_err(no_memory)?;
        steps.try_reserve(total.saturating_mul(buttons)).map_err(no_memory)?;
        let summary = work.run(py, |budget, watch| {
            let question = Solve { board: Some(board), batch: true, any, ..Solve::default() };
            let request = Request { setup: self.setup.clone(), question, budget: budget.clone() };
            let mut answers = self.service.answer(request).or_raise()?.result;
            while let Some(answer) = answers.next() {
                watch.step("solving", counts.len(), total)?;
                let solution = answer.or_raise()?.outcome.solution();
                counts.push(solution.map_or(-1, |found| found.cost() as i64));
                bounds.push(solution.map_or(-1, |found| found.lower_bound() as i64));
                let first = steps.len();
                steps.try_reserve(buttons).map_err(no_memory)?;
                steps.resize(first + buttons, 0);
                if let Some(found) = solution {
                    found
                        .presses()
                        .turns()
                        .for_each(|(button, times)| steps[first + button] += times);
                }
            }
            Ok(spelled(&answers.batch().summary()))
        })?;
        let shape = [vec![counts.len()], arrays::button_shape(&puzzle)].concat();
        Ok((
            arrays::of_vec(py, counts, &shape[..1])?,
            arrays::of_vec(py, bounds, &shape[..1])?,
            arrays::of_vec(py, steps, &shape)?,
            summary,
        ))
    }
}

fn boards_of(value: &Bound<'_, PyAny>, keyword: &str) -> PyResult<Boards<'static>> {
    let one = |board: &Bound<PyAny>| given(board, || cells(board, keyword));
    let Ok(list) = value.cast::<PyList>() else { return one(value).map(Boards::One) };
    let boards: Vec<_> = list.iter().map(|board| one(&board)).collect::<PyResult<_>>()?;
    Ok(Boards::Each(Box::new(boards.into_iter())))
}

fn stacked<'a>(array: &'a Bytes<'_>, are_states: bool) -> PyResult<Boards<'a>> {
    let (size, is_flat): (Size, _) =
        (arrays::size_of(&array.shape()[1..], "boards")?, array.ndim() == 2);
    let boards = array
        .as_slice()?
        .chunks(size.cells())
        .flat_map(move |cells| Board::from_bytes(size, cells));
    Ok(Boards::Each(Box::new(boards.map(move |board| {
        let layout = if is_flat { Layout::Flat(board) } else { Layout::Grid(board) };
        Given::Data(CellData { layout, are_states })
    }))))
}

/// Whether a board may bring a size at which the library is slow to stop.
fn may_be_large(boards: &Boards) -> bool {
    const CELLS: usize = 1 << 12;
    match boards {
        Boards::One(Given::Text(Text::Inline(text))) => text.len() >= CELLS / 8,
        Boards::One(Given::Data(CellData { layout, .. })) => match layout {
            Layout::Grid(board) | Layout::Flat(board) => board.size().cells() >= CELLS,
            Layout::List(rows) => rows.len() * rows.len() >= CELLS,
            Layout::Named(_) | Layout::Set(_) => false,
        },
        _ => true,
    }
}
