//! The keywords that describe a puzzle.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use unlit::service::{Analyze, Apply, Explain, Generate, Keys, Settings, Setup, Solve, Sweep};
use unlit::{Preset, format};

use crate::errors::{Raise, from_json, to_json};
use crate::puzzle::{Puzzle, is_large};
use crate::values::{self, cells, form, given};
use crate::work::Work;

#[pyclass(frozen, module = "unlit._native")]
pub struct Description(pub Setup);

impl Description {
    /// Whether work on its puzzle may be slow to stop.
    pub fn is_large(&self) -> bool {
        let description = self.0.description();
        let sides = [description.rows, description.cols, description.size.map(|size| size.cells())];
        sides.into_iter().any(|side| side > Some(64))
            || self.0.puzzle().is_ok_and(|puzzle| is_large(&puzzle))
    }
}

#[pymethods]
impl Description {
    #[new]
    fn unpickle(stored: &str, header: Option<bool>) -> PyResult<Self> {
        let mut description: format::Description = from_json(stored)?;
        description.header = header;
        Ok(Self(description.into()))
    }

    fn __getnewargs__(&self) -> PyResult<(String, Option<bool>)> {
        Ok((to_json(self.0.description())?, self.0.description().header))
    }

    /// From the keywords that have plain values, and the others.
    #[staticmethod]
    fn resolve(
        py: Python<'_>,
        plain: &Bound<'_, PyDict>,
        others: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        let mut settings: Settings = values::options(plain)?;
        for (keyword, value) in others {
            let keyword = &*keyword.extract::<String>()?;
            let value = &value;
            let pattern = || given(value, || cells(value, keyword)).map(Some);
            match keyword {
                "puzzle" => settings.puzzle = Some(given(value, || form(value, keyword))?),
                "wiring" => settings.wiring = Some(given(value, || form(value, keyword))?),
                "graph" => settings.graph = Some(given(value, || form(value, keyword))?),
                "costs" => settings.costs = Some(given(value, || form(value, keyword))?),
                "matrix" => settings.matrix = Some(given(value, || values::matrix(value))?),
                "stencil" => settings.stencil = pattern()?,
                "window" => settings.window = pattern()?,
                "holes" => settings.holes = pattern()?,
                "dead" => settings.dead = pattern()?,
                "goal" => settings.goal = pattern()?,
                _ => {
                    return Err(PyValueError::new_err(format!(
                        "{keyword}: it takes a plain value"
                    )));
                }
            }
        }
        let may_be_long = !others.is_empty();
        // Making the builder wires up a graph, which may take long too.
        let resolve = move || {
            settings.resolve().and_then(|setup| setup.builder().map(|_| Self(setup))).or_raise()
        };
        Work::default().run(py, |_, watch| watch.aside(may_be_long, resolve))
    }

    /// The text of a puzzle file.
    fn to_json(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let mut text = Vec::new();
        py.detach(|| self.0.description().write(&mut text)).or_raise().map(|()| text)
    }

    /// Whether the lights and the buttons have names.
    fn has_names(&self) -> bool {
        self.0.has_names()
    }

    fn is_ordered(&self) -> bool {
        self.0.description().is_ordered()
    }

    fn puzzle(&self) -> PyResult<Puzzle> {
        self.0.puzzle().map(Puzzle).or_raise()
    }
}

/// The options that the library has for the puzzle and for each call.
#[pyfunction]
pub fn option_names() -> Vec<(&'static str, &'static [&'static str])> {
    vec![
        ("puzzle", Settings::NAMES),
        ("solve", Solve::NAMES),
        ("apply", Apply::NAMES),
        ("explain", Explain::NAMES),
        ("analyze", Analyze::NAMES),
        ("generate", Generate::NAMES),
        ("sweep", Sweep::NAMES),
    ]
}

#[pyfunction]
pub fn presets() -> Vec<(&'static str, &'static str)> {
    Preset::ALL.iter().map(|preset| (preset.name(), preset.about())).collect()
}
