//! A puzzle, and a board of it.

use std::borrow::Cow;
use std::sync::Arc;

use pyo3::prelude::*;
use unlit::Board;
use unlit::bindings::{self, StoredPuzzle};
use unlit::format::{self, Description, read_presses_noting};
use unlit::report::{Played, Report, Worth};

use crate::arrays::{self, Array, Bytes};
use crate::errors::{Raise, Remarks, from_json, remarks, spelled, to_json};
use crate::work::Work;

/// Whether factoring it may sort or copy so much that the library is slow to stop.
pub fn is_large(puzzle: &unlit::Puzzle) -> bool {
    puzzle.size().cells().max(puzzle.button_size().cells()) >= 1 << 12
}

#[pyclass(frozen, module = "unlit._native")]
pub struct Puzzle {
    pub own: unlit::Puzzle,
    /// The keywords that it came from, for the summaries of new answers. A pickle has none.
    pub description: Arc<Description>,
}

impl Puzzle {
    pub fn with_board(&self, board: Board) -> Case {
        Case::described(format::Case::new(self.own.clone(), board), &self.description)
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    fn unpickle(stored: &str) -> PyResult<Self> {
        let own = from_json::<StoredPuzzle>(stored)?.restore().or_raise()?;
        Ok(Self { own, description: Arc::default() })
    }

    fn __getnewargs__(&self) -> PyResult<(String,)> {
        Ok((to_json(&StoredPuzzle::from(&self.own))?,))
    }

    fn __str__(&self) -> String {
        self.own.to_string()
    }

    fn is_same(&self, other: &Self) -> bool {
        self.own == other.own
    }

    fn states(&self) -> u8 {
        self.own.states()
    }

    fn is_reversible(&self) -> bool {
        self.own.is_reversible()
    }

    fn light_shape(&self) -> Vec<usize> {
        arrays::light_shape(&self.own)
    }

    fn button_shape(&self) -> Vec<usize> {
        arrays::button_shape(&self.own)
    }

    fn light_names(&self) -> Vec<Cow<'_, str>> {
        (0..self.own.size().cells()).map_while(|cell| self.own.light_name(cell)).collect()
    }

    fn button_names(&self) -> Vec<Cow<'_, str>> {
        (0..self.own.button_size().cells()).map_while(|at| self.own.button_name(at)).collect()
    }

    fn holes<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let holes = (0..self.own.size().cells()).filter(|&cell| !self.own.is_light(cell));
        arrays::scattered(py, &self.light_shape(), holes.map(|cell| (cell, 1)))
    }

    /// Each button's steps, given its residue.
    fn turns<'py>(&self, py: Python<'py>, residues: &[u8]) -> PyResult<Array<'py, i16>> {
        arrays::of_presses(py, &self.own, &bindings::presses(&self.own, residues).or_raise()?)
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let toggles = (0..self.own.button_size().cells()).map(|button| self.own.toggles(button));
        arrays::stacked(py, &self.light_shape(), toggles)
    }

    /// The residue of each button, and the reader's remarks.
    fn read_presses<'py>(
        &self,
        py: Python<'py>,
        file: Py<PyAny>,
    ) -> PyResult<(Array<'py>, Remarks)> {
        let mut notes = Default::default();
        let presses = Work::default().run(py, |_, watch| {
            read_presses_noting(watch.read(&file), &self.own, &mut notes).about("presses")
        })?;
        Ok((arrays::scattered(py, &self.button_shape(), presses.nonzero())?, remarks(&notes)))
    }
}

#[pyclass(frozen, module = "unlit._native")]
pub struct Case {
    pub own: format::Case,
    pub description: Arc<Description>,
}

impl Case {
    pub fn described(own: format::Case, description: &Arc<Description>) -> Self {
        Self { own, description: description.clone() }
    }
}

#[pymethods]
impl Case {
    #[new]
    fn unpickle(puzzle: &Puzzle, cells: &[u8], name: Option<String>) -> PyResult<Self> {
        let mut case = puzzle.with_board(Board::from_bytes(puzzle.own.size(), cells).or_raise()?);
        case.own.name = name;
        Ok(case)
    }

    fn __getnewargs__(&self) -> (Puzzle, Vec<u8>, Option<&str>) {
        (self.puzzle(), self.own.board.to_bytes(), self.own.name.as_deref())
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle { own: self.own.puzzle.clone(), description: self.description.clone() }
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        arrays::of_board(py, &self.own.puzzle, &self.own.board)
    }

    /// The case after the presses, whether it is at the goal, its summary and its JSON.
    fn play(&self, py: Python<'_>, residues: Bytes<'_>) -> PyResult<(Self, bool, String, String)> {
        let (format::Case { puzzle, board, .. }, residues) = (&self.own, residues.as_slice()?);
        py.detach(|| {
            let presses = bindings::presses(puzzle, residues).about("presses")?;
            let played = Played::new(puzzle, board, &presses).about("presses")?;
            let after = self.puzzle().with_board(played.board().clone());
            let is_solved = played.worth() == Worth::Proven;
            Ok((after, is_solved, spelled(&played.summary()), to_json(&played)?))
        })
    }
}
