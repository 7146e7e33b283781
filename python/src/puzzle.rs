//! A puzzle, and a board of it.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use unlit::service::stored::{self, StoredPuzzle};
use unlit::service::{
    Apply, Boards, Explain, Export, PressData, Report, Request, Response, Service, Worth,
};
use unlit::{Board, format};

use crate::arrays::{self, Array};
use crate::description::Description;
use crate::errors::{Raise, from_json, spelled, to_json};
use crate::values::{self, cells, given};
use crate::work::Work;

/// Whether factoring it may sort or copy so much that the library is slow to stop.
pub fn is_large(puzzle: &unlit::Puzzle) -> bool {
    puzzle.size().cells().max(puzzle.button_size().cells()) >= 1 << 12
}

#[pyclass(frozen, module = "unlit._native")]
pub struct Puzzle(pub unlit::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn unpickle(stored: &str) -> PyResult<Self> {
        from_json::<StoredPuzzle>(stored)?.restore().map(Self).or_raise()
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((to_json(&StoredPuzzle::from(&self.0))?,))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn light_shape(&self) -> Vec<usize> {
        arrays::light_shape(&self.0)
    }

    fn button_shape(&self) -> Vec<usize> {
        arrays::button_shape(&self.0)
    }

    fn light_names(&self) -> Vec<Cow<'_, str>> {
        (0..self.0.size().cells()).map_while(|cell| self.0.light_name(cell)).collect()
    }

    fn button_names(&self) -> Vec<Cow<'_, str>> {
        (0..self.0.button_size().cells()).map_while(|at| self.0.button_name(at)).collect()
    }

    fn holes<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let holes = (0..self.0.size().cells()).filter(|&cell| !self.0.is_light(cell));
        arrays::scattered(py, &self.light_shape(), holes.map(|cell| (cell, 1)))
    }

    /// Each button's steps, given its residue.
    fn turns<'py>(&self, py: Python<'py>, residues: &[u8]) -> PyResult<Array<'py, i16>> {
        arrays::of_presses(py, &self.0, &stored::presses(&self.0, residues).or_raise()?)
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let toggles = (0..self.0.button_size().cells()).map(|button| self.0.toggles(button));
        arrays::stacked(py, &self.light_shape(), toggles)
    }
}

#[pyclass(frozen, module = "unlit._native")]
pub struct Case(pub format::Case);

#[pymethods]
impl Case {
    #[new]
    fn unpickle(puzzle: &Puzzle, cells: &[u8], name: Option<String>) -> PyResult<Self> {
        let board = Board::from_bytes(puzzle.0.size(), cells).or_raise()?;
        let mut case = format::Case::new(puzzle.0.clone(), board);
        case.name = name;
        Ok(Self(case))
    }

    fn __getnewargs__(&self) -> (Puzzle, Vec<u8>, Option<&str>) {
        (self.puzzle(), self.0.board.to_bytes(), self.0.name.as_deref())
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle.clone())
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        arrays::of_board(py, &self.0.puzzle, &self.0.board)
    }
}

/// The case after the presses, whether it is at the goal, its summary and its JSON.
#[pyfunction]
pub fn apply(
    py: Python<'_>,
    description: &Description,
    board: Option<Bound<'_, PyAny>>,
    presses: Bound<'_, PyAny>,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<(Case, bool, String, String)> {
    let board = board.map(|board| given(&board, || cells(&board, "board"))).transpose()?;
    let presses = given(&presses, || match presses.is_instance_of::<PyList>() {
        true => values::form(&presses, "presses").map(PressData::Turns),
        false => cells(&presses, "presses").map(PressData::Counts),
    })?;
    let question = Apply {
        board: board.map(Boards::One),
        presses: Some(presses),
        ..values::options(keywords)?
    };
    Work::default().run(py, |budget, _| {
        let request = Request { setup: description.0.clone(), question, budget: budget.clone() };
        let Response { result: played, remarks } = Service::default().answer(request).or_raise()?;
        let after = Case(format::Case::new(played.puzzle().clone(), played.board().clone()));
        let summary = spelled(&remarks.after(played.summary()));
        Ok((after, played.worth() == Worth::Proven, summary, to_json(&played)?))
    })
}

/// The text of a board's problem, for a general solver.
#[pyfunction]
pub fn export(
    py: Python<'_>,
    description: &Description,
    board: Option<Bound<'_, PyAny>>,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<String> {
    let board = board.map(|board| given(&board, || cells(&board, "board"))).transpose()?;
    let question = Export { board: board.map(Boards::One), ..values::options(keywords)? };
    Work::default().run(py, |budget, _| {
        let request = Request { setup: description.0.clone(), question, budget: budget.clone() };
        let mut text = Vec::new();
        Service::default().answer(request).or_raise()?.result.write(&mut text)?;
        Ok(String::from_utf8(text)?)
    })
}

/// The working as text and as JSON, and its summary.
#[pyfunction]
pub fn explain(
    py: Python<'_>,
    description: &Description,
    board: Option<Bound<'_, PyAny>>,
    keywords: &Bound<'_, PyDict>,
    work: &Work,
) -> PyResult<(String, String, String)> {
    let board = board.map(|board| given(&board, || cells(&board, "board"))).transpose()?;
    let question = Explain { board: board.map(Boards::One), ..values::options(keywords)? };
    work.run(py, |budget, _| {
        let request = Request { setup: description.0.clone(), question, budget: budget.clone() };
        let Response { result, remarks } = Service::default().answer(request).or_raise()?;
        Ok((result.to_string(), to_json(&result)?, spelled(&remarks.after(result.summary()))))
    })
}
