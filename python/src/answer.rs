//! One board's answer.

use pyo3::prelude::*;
use unlit::service::{self, stored::StoredOutcome};
use unlit::{Outcome, Unsolvable, Witness, picture};

use crate::arrays::{self, Array};
use crate::errors::{Raise, from_json, to_json};
use crate::picture::Picture;
use crate::puzzle::Case;

#[pyclass(frozen, module = "unlit._native")]
pub struct Answer {
    #[pyo3(get)]
    case: Py<Case>,
    outcome: Outcome,
    #[pyo3(get)]
    summary: String,
}

impl Answer {
    pub fn new(case: Py<Case>, outcome: Outcome, summary: String) -> Self {
        Self { case, outcome, summary }
    }

    fn own_case(&self) -> &unlit::format::Case {
        &self.case.get().0
    }

    fn unsolvable(&self) -> Option<&Unsolvable> {
        if let Outcome::Unsolvable(why) = &self.outcome { Some(why) } else { None }
    }
}

#[pymethods]
impl Answer {
    #[new]
    fn unpickle(py: Python<'_>, case: Py<Case>, stored: &str, summary: String) -> PyResult<Self> {
        let restore = || from_json::<StoredOutcome>(stored)?.restore(&case.get().0).or_raise();
        Ok(Self { outcome: py.detach(restore)?, case, summary })
    }

    fn __getnewargs__(&self) -> PyResult<(&Py<Case>, String, &str)> {
        Ok((&self.case, to_json(&StoredOutcome::from(&self.outcome))?, &self.summary))
    }

    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| to_json(&service::Answer::new(self.own_case(), &self.outcome)))
    }

    /// The JSON without its lists.
    fn headline(&self) -> PyResult<String> {
        to_json(&service::Answer::new(self.own_case(), &self.outcome).headline())
    }

    /// Those of the solution, or else the nearest.
    fn presses<'py>(&self, py: Python<'py>) -> PyResult<Option<Array<'py, i16>>> {
        let nearest = || Some(self.unsolvable()?.nearest()?.presses());
        let presses = self.outcome.solution().map(|solution| solution.presses()).or_else(nearest);
        presses.map(|presses| arrays::of_presses(py, &self.own_case().puzzle, presses)).transpose()
    }

    fn witnesses<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let witnesses = self.unsolvable().map_or(&[][..], Unsolvable::witnesses);
        let shape = arrays::light_shape(&self.own_case().puzzle);
        arrays::stacked(py, &shape, witnesses.iter().map(Witness::nonzero))
    }

    fn wrong_cells(&self) -> &[usize] {
        self.unsolvable().and_then(Unsolvable::nearest).map_or(&[], |near| near.wrong_cells())
    }

    fn draw(&self, py: Python<'_>) -> Picture {
        Picture(py.detach(|| picture::Picture::of_answer(self.own_case(), &self.outcome)))
    }
}
