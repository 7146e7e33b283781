//! One question, asked of a family of puzzles.

use std::io::sink;

use pyo3::prelude::*;
use unlit::bindings::StoredRow;
use unlit::picture;
use unlit::report::{Record, Report, Table, TableFormat};
use unlit::research::{Measure, Sweep};

use crate::description::Description;
use crate::errors::{Raise, from_json, spelled, to_json};
use crate::picture::Picture;
use crate::work::Work;

#[derive(Default, IntoPyObject)]
pub struct Swept {
    /// The JSON of each row.
    records: Vec<String>,
    title: String,
    summary: String,
    caution: Option<String>,
}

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
    measures: Vec<String>,
    work: &Work,
) -> PyResult<Swept> {
    let (builder, measures) = (description.builder()?, parsed(&measures)?);
    let range = |(first, last): Ends| first..=last;
    let sweep = |&(sizes, cols): &(Ends, Option<Ends>)| {
        Sweep::new(builder.clone(), range(sizes), cols.map(range), &measures).about("sizes")
    };
    work.run(py, |budget, watch| {
        let mut total = 0;
        for part @ &(sizes, cols) in &parts {
            watch.check().and_then(|()| sweep(part))?;
            total += range(sizes).count() * cols.map_or(1, |cols| range(cols).count());
        }
        let Some(first) = parts.first().map(sweep).transpose()? else {
            return Ok(Swept::default());
        };
        let mut table = Table::for_sweep(sink(), TableFormat::Json, &first).or_raise()?;
        let mut records = Vec::new();
        watch.step("sweeping", 0, total)?;
        for part in &parts {
            for row in sweep(part)?.run(budget) {
                let row = row.or_raise()?;
                table.add(&row)?;
                records.push(to_json(&Record::new(&row, first.measures()))?);
                watch.step("sweeping", records.len(), total)?;
            }
        }
        let (summary, caution) = (spelled(&table.summary()), table.caution().map(spelled));
        Ok(Swept { records, title: first.to_string(), summary, caution })
    })
}

#[pyfunction]
pub fn draw_sweep(
    py: Python<'_>,
    title: &str,
    measures: Vec<String>,
    records: Vec<String>,
) -> PyResult<Picture> {
    let row = |record: &String| from_json::<StoredRow>(record)?.restore().or_raise();
    py.detach(|| {
        let rows = records.iter().map(row).collect::<PyResult<Vec<_>>>()?;
        Ok(Picture(picture::Picture::of_sweep(title, &parsed(&measures)?, &rows)))
    })
}
