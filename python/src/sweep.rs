//! One question, asked of a family of puzzles.

use std::io;

use pyo3::prelude::*;
use pyo3::types::PyIterator;
use unlit::bindings;
use unlit::format::NumberedGraph;
use unlit::report::{Report, Table, TableFormat};
use unlit::research::{AnyRow, GraphSweep, Measure, Sweep};

use crate::description::Description;
use crate::errors::{Raise, spelled};
use crate::picture::Picture;
use crate::work::{Watch, Work};

#[derive(Default, IntoPyObject)]
pub struct Swept {
    /// A line for each row.
    json: Vec<u8>,
    title: String,
    summary: String,
    caution: Option<String>,
}

/// What is to be found, and whether equal rows are counted.
#[derive(FromPyObject)]
pub struct Columns(Vec<String>, bool);

fn parsed(measures: &[String]) -> PyResult<Vec<Measure>> {
    measures.iter().map(|name| name.parse().about("measure")).collect()
}

type Ends = (usize, usize);

/// Each part is a range of sizes, or a range of rows with one of columns.
#[pyfunction]
pub fn sweep_sizes(
    py: Python<'_>,
    description: &Description,
    parts: Vec<(Ends, Option<Ends>)>,
    columns: Columns,
    work: &Work,
) -> PyResult<Swept> {
    let (builder, measures) = (description.builder()?, parsed(&columns.0)?);
    let range = |(first, last): Ends| first..=last;
    let sweep = |&(sizes, cols): &(Ends, Option<Ends>)| {
        Sweep::new(builder.clone(), range(sizes), cols.map(range), &measures).about("sizes")
    };
    work.run(py, |budget, watch| {
        let (mut total, mut sample) = (0, None);
        for part @ &(sizes, cols) in &parts {
            watch.check()?;
            sample = Some(sweep(part)?);
            total += range(sizes).count() * cols.map_or(1, |cols| range(cols).count());
        }
        let (Some(sample), mut json) = (sample, Vec::new()) else { return Ok(Swept::default()) };
        let table = Table::for_sweep(&mut json, TableFormat::Json, &sample);
        let table = table.and_then(|table| table.tallied(columns.1)).or_raise()?;
        let rows = parts.iter().flat_map(sweep).flat_map(|sweep| sweep.run(budget));
        let swept = fill(table, rows.map(Raise::or_raise), total, watch)?;
        Ok(Swept { json, title: sample.to_string(), ..swept })
    })
}

/// With a `total`, which is 0 if it is unknown, `graphs` is an iterator of [`Given`]. With none, it
/// is a file of graph6 and its kin.
#[pyfunction]
pub fn sweep_graphs(
    py: Python<'_>,
    description: &Description,
    graphs: Py<PyAny>,
    total: Option<usize>,
    columns: Columns,
    work: &Work,
) -> PyResult<Swept> {
    let sweep = GraphSweep::new(description.own(), &parsed(&columns.0)?).about("graphs")?;
    work.run(py, |budget, watch| {
        let mut json = Vec::new();
        let table = Table::for_graphs(&mut json, TableFormat::Json, &sweep);
        let table = table.and_then(|table| table.tallied(columns.1)).or_raise()?;
        let rows: Box<dyn Iterator<Item = _>> = match total {
            None => Box::new(sweep.read(watch.read(&graphs), budget).about("graphs")?),
            Some(_) => Box::new(sweep.run(numbered(&graphs, watch), budget)),
        };
        let swept = fill(table, rows.map(|row| row.about("graphs")), total.unwrap_or(0), watch)?;
        Ok(Swept { json, title: sweep.to_string(), ..swept })
    })
}

fn fill<R>(
    mut table: Table<&mut Vec<u8>>,
    rows: impl Iterator<Item = PyResult<R>>,
    total: usize,
    watch: &Watch,
) -> PyResult<Swept>
where
    for<'a> &'a R: Into<AnyRow<'a>>,
{
    watch.step("sweeping", 0, total)?;
    for (row, done) in rows.zip(1..) {
        table.add(&row?)?;
        watch.step("sweeping", done, total)?;
    }
    table.finish()?;
    let (summary, caution) = (spelled(&table.summary()), table.caution().map(spelled));
    Ok(Swept { summary, caution, ..Swept::default() })
}

#[derive(FromPyObject)]
enum Given {
    /// The vertices, the edges, and whether those have directions.
    Edges(usize, Vec<[usize; 2]>, bool),
    Code(String),
}

fn numbered<'a>(
    graphs: &'a Py<PyAny>,
    watch: &'a Watch,
) -> impl Iterator<Item = unlit::Result<NumberedGraph>> + 'a {
    let next = |py: Python<'_>, index: usize| {
        let Some(given) = graphs.cast_bound::<PyIterator>(py)?.clone().next() else {
            return Ok(None);
        };
        let graph = match given?.extract()? {
            Given::Edges(vertices, edges, false) => NumberedGraph::new(vertices, edges),
            Given::Edges(vertices, edges, true) => NumberedGraph::directed(vertices, edges),
            Given::Code(code) => code.parse(),
        };
        graph.map(Some).about_array(&format!("graphs[{index}]"))
    };
    (0..).map_while(move |index| {
        let graph = watch.attached(|py| next(py, index));
        graph.ok_or_else(|| io::Error::other("the graphs were stopped").into()).transpose()
    })
}

#[pyfunction]
pub fn draw_table(
    py: Python<'_>,
    title: &str,
    measures: Vec<String>,
    json: &[u8],
) -> PyResult<Picture> {
    let measures = parsed(&measures)?;
    Work::default().run(py, |_, watch| {
        let drawn = bindings::draw_table(title, &measures, json, || watch.check().is_ok());
        drawn.map(Picture).about("picture")
    })
}
