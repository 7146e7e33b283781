//! The keywords that describe a puzzle, and the boards that are read under them.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use numpy::PyUntypedArrayMethods;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use unlit::format::{self, Notes, Reader, read_pattern_noting};
use unlit::{Board, Preset, PuzzleBuilder, Rule, bindings};

use crate::arrays::{self, Bytes};
use crate::errors::{Raise, Remarks, remarks, to_json};
use crate::puzzle::{Case, Puzzle};
use crate::work::Work;

#[pyclass(frozen, module = "unlit._native")]
pub struct Description(Arc<format::Description>, OnceLock<PuzzleBuilder>);

impl From<format::Description> for Description {
    fn from(own: format::Description) -> Self {
        Self(own.into(), OnceLock::new())
    }
}

impl Description {
    pub fn own(&self) -> &format::Description {
        &self.0
    }

    /// It is kept, since it wires up a graph, and each board needs it.
    pub fn builder(&self) -> PyResult<PuzzleBuilder> {
        if let Some(builder) = self.1.get() {
            return Ok(builder.clone());
        }
        let builder = self.0.builder().or_raise()?;
        Ok(self.1.get_or_init(|| builder).clone())
    }
}

#[pymethods]
impl Description {
    /// From the keys of a puzzle file, which an error names.
    #[new]
    #[pyo3(signature = (json, header=None, graph_format=None))]
    fn new(
        py: Python<'_>,
        json: String,
        header: Option<bool>,
        graph_format: Option<&str>,
    ) -> PyResult<Self> {
        let mut own: format::Description = Work::default().run(py, |_, watch| {
            watch.aside(json.len() > 1 << 20, move || {
                let keys = &mut serde_json::Deserializer::from_str(&json);
                serde_path_to_error::deserialize(keys).map_err(misfit)
            })
        })?;
        own.header = header;
        own.graph_format = graph_format.map(str::parse).transpose().about("graph_format")?;
        own.stencil.as_ref().map(Rule::from_stencil).transpose().about("stencil")?;
        own.window.as_ref().map(Rule::from_window).transpose().about("window")?;
        Ok(own.into())
    }

    fn __getnewargs__(&self) -> PyResult<(String, Option<bool>)> {
        Ok((to_json(&*self.0)?, self.0.header))
    }

    fn overridden_by(&self, other: &Self) -> Self {
        (*self.0).clone().overridden_by((*other.0).clone()).into()
    }

    /// With the value of one more keyword, which is read from a file.
    fn with_text(
        &self,
        py: Python<'_>,
        keyword: String,
        file: Py<PyAny>,
    ) -> PyResult<(Self, Remarks)> {
        let may_be_long = matches!(&*keyword, "puzzle" | "wiring" | "graph" | "matrix");
        let mut own = (*self.0).clone();
        Work::default().run(py, |_, watch| {
            let reader = watch.clone();
            watch.aside(may_be_long, move || {
                let mut notes = Notes::default();
                read(&mut own, &keyword, reader.read(&file), &mut notes).about(&keyword)?;
                Ok((own.into(), remarks(&notes)))
            })
        })
    }

    /// The text of a puzzle file.
    fn to_json(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let mut text = Vec::new();
        py.detach(|| self.0.write(&mut text)).or_raise().map(|()| text)
    }

    /// Wires up the graph, which may take long, and may fail.
    fn wire_graph(this: Py<Self>, py: Python<'_>) -> PyResult<()> {
        let wire = move || {
            let Self(own, kept) = this.get();
            own.builder().map(|builder| drop(kept.set(builder))).about("graph")
        };
        Work::default().run(py, |_, watch| watch.aside(true, wire))
    }

    fn states(&self) -> PyResult<u8> {
        Ok(self.builder()?.state_count())
    }

    fn symbols(&self) -> Option<Vec<String>> {
        self.0.symbols.clone()
    }

    fn has_size(&self) -> bool {
        self.0.size.is_some() || self.0.rows.and(self.0.cols).is_some()
    }

    fn is_wired(&self) -> PyResult<bool> {
        Ok(bindings::is_wired(&self.builder()?))
    }

    fn has_shape(&self) -> bool {
        self.0.shape.is_some()
    }

    /// Whether a number on a board may stand for another state than itself, or for a hole.
    fn respells_numbers(&self) -> bool {
        let has_digits = |symbols: &String| symbols.contains(char::is_numeric);
        self.0.lit.iter().chain(self.0.symbols.iter().flatten()).any(has_digits)
            || self.0.hole_mark.is_some_and(char::is_numeric)
    }

    fn puzzle(&self) -> PyResult<Puzzle> {
        Ok(Puzzle { own: self.builder()?.build().or_raise()?, description: self.0.clone() })
    }

    fn all_on(&self) -> PyResult<Case> {
        let puzzle = self.puzzle()?;
        Ok(puzzle.with_board(Board::all_on(puzzle.own.size())))
    }

    fn case(&self, board: Bytes<'_>, keyword: &str) -> PyResult<Case> {
        let (builder, cells) = (self.builder()?, arrays::to_board(&board, keyword)?);
        let case = bindings::case_of(builder, cells, board.ndim() == 1).about_array(keyword)?;
        Ok(Case::described(case, &self.0))
    }

    fn read_cases(
        &self,
        py: Python<'_>,
        file: Py<PyAny>,
        is_batch: bool,
        keyword: &str,
    ) -> PyResult<(Vec<Case>, Remarks)> {
        let (builder, notation) = (self.builder()?, self.0.notation());
        Work::default().run(py, |_, watch| {
            let reader = Reader::new(watch.read(&file), builder);
            let (mut reader, mut cases) = (reader.notation(notation).batch(is_batch), Vec::new());
            for case in &mut reader {
                watch.step("reading", cases.len(), 0)?;
                let case = match case {
                    Err(_) if is_batch => case.about(&format!("{keyword}[{}]", cases.len())),
                    _ => case.about(keyword),
                };
                cases.push(Case::described(case?, &self.0));
            }
            Ok((cases, remarks(reader.notes())))
        })
    }
}

fn read(
    own: &mut format::Description,
    keyword: &str,
    text: impl Read,
    notes: &mut Notes,
) -> unlit::Result<()> {
    match keyword {
        "puzzle" => *own = format::Description::read(text)?,
        "wiring" => own.read_wiring(text, notes)?,
        "graph" => {
            // A puzzle file's rule goes with the press that this replaces.
            own.rule = None;
            own.read_graph(text, notes)?;
        }
        "matrix" => own.read_matrix(text, notes)?,
        "goal" => own.read_goal(text, notes)?,
        "holes" => own.read_holes(text, notes)?,
        "dead" => own.read_dead(text, notes)?,
        _ => {
            let mut press = format::Description::default();
            let place = if keyword == "window" { &mut press.window } else { &mut press.stencil };
            *place = Some(read_pattern_noting(text, notes)?);
            press.builder().map(drop)?;
            *own = std::mem::take(own).overridden_by(press);
        }
    }
    Ok(())
}

/// The error without its place in the JSON, which the user never saw.
fn misfit(error: serde_path_to_error::Error<serde_json::Error>) -> PyErr {
    let keyword = error.path().iter().next().map(|key| format!("{key}: ")).unwrap_or_default();
    let text = error.inner().to_string();
    let reason = text.rsplit_once(" at line ").map_or(&*text, |parts| parts.0);
    PyValueError::new_err(keyword + reason)
}

#[pyfunction]
pub fn read_size(text: &str) -> PyResult<(usize, usize)> {
    text.parse().map(|size: unlit::Size| (size.rows(), size.cols())).about("size")
}

#[pyfunction]
pub fn in_natural_order(py: Python<'_>, names: Vec<String>) -> PyResult<Vec<String>> {
    py.detach(|| bindings::in_natural_order(&names)).about("wiring")
}

#[pyfunction]
pub fn presets() -> Vec<(&'static str, &'static str)> {
    Preset::ALL.iter().map(|preset| (preset.name(), preset.about())).collect()
}
