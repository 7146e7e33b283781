//! One question, asked of a family of puzzles.

use std::io;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator};
use unlit::format::NumberedGraph;
use unlit::research::Measure;
use unlit::service::{Graphs, Report, Request, Response, Service, Sweep, TableFormat, stored};

use crate::description::Description;
use crate::errors::{Raise, spelled};
use crate::picture::Picture;
use crate::values;
use crate::work::Work;

#[derive(IntoPyObject)]
pub struct Swept {
    /// A line for each row.
    json: Vec<u8>,
    title: String,
    summary: String,
    caution: Option<String>,
    measures: Vec<&'static str>,
}

/// `graphs` is a text, or an iterator of [`Given`]. `total` counts the rows, or is 0.
#[pyfunction]
pub fn sweep(
    py: Python<'_>,
    description: &Description,
    graphs: Option<Bound<'_, PyAny>>,
    total: usize,
    keywords: &Bound<'_, PyDict>,
    work: &Work,
) -> PyResult<Swept> {
    let graphs = match graphs {
        Some(graphs) => Some(match values::text(&graphs)? {
            Some(text) => Graphs::Text(text),
            None => Graphs::Each(Box::new(numbered(graphs.unbind()))),
        }),
        None => None,
    };
    let question = Sweep { graphs, format: TableFormat::Json, ..values::options(keywords)? };
    work.run(py, |budget, watch| {
        let request = Request { setup: description.0.clone(), question, budget: budget.clone() };
        let Response { result: mut rows, remarks } =
            Service::default().answer(request).or_raise()?;
        let mut json = Vec::new();
        let mut done = 0;
        let total = rows.count().map_or(total, |count| count as usize);
        watch.step("sweeping", done, total)?;
        while rows.advance().or_raise()?.is_some() {
            done += 1;
            watch.step("sweeping", done, total)?;
        }
        rows.send(&mut json)?;
        Ok(Swept {
            json,
            summary: spelled(&remarks.after(rows.summary())),
            caution: rows.caution().map(spelled),
            measures: rows.measures().iter().map(|measure| measure.name()).collect(),
            title: rows.title,
        })
    })
}

#[derive(FromPyObject)]
enum Given {
    /// The vertices, the edges, and whether those have directions.
    Edges(usize, Vec<[usize; 2]>, bool),
    Code(String),
}

/// What the iterator raises passes through the library inside the error.
fn numbered(graphs: Py<PyAny>) -> impl Iterator<Item = unlit::Result<NumberedGraph>> + Send {
    let next = move |py: Python<'_>, index: usize| {
        let Some(given) = graphs.cast_bound::<PyIterator>(py)?.clone().next() else {
            return Ok(None);
        };
        let graph = match given?.extract()? {
            Given::Edges(vertices, edges, false) => NumberedGraph::new(vertices, edges),
            Given::Edges(vertices, edges, true) => NumberedGraph::directed(vertices, edges),
            Given::Code(code) => code.parse(),
        };
        graph.map(Some).about(&format!("graphs[{index}]"))
    };
    (0..).map_while(move |index| {
        let graph = Python::try_attach(|py| next(py, index))?;
        graph.map_err(|raised| io::Error::other(raised).into()).transpose()
    })
}

#[pyfunction]
pub fn draw_table(
    py: Python<'_>,
    title: &str,
    measures: Vec<String>,
    json: &[u8],
) -> PyResult<Picture> {
    let measures: Vec<Measure> =
        measures.iter().map(|name| name.parse().about("measure")).collect::<PyResult<_>>()?;
    Work::default().run(py, |_, watch| {
        let drawn = stored::draw_table(title, &measures, json, || watch.check().is_ok());
        drawn.map(Picture).about("picture")
    })
}
