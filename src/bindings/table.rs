//! A sweep's table, drawn from its JSON.

use serde::Deserialize;

use super::count;
use crate::base::{Error, Result};
use crate::picture::Picture;
use crate::research::{AnyRow, Bounds, GraphRow, Measure, Row, Tally};

/// A line of a table: of a size, of a graph or of a tally.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Line {
    rows: usize,
    cols: usize,
    vertices: Option<usize>,
    count: Option<u64>,
    nullity: Option<usize>,
    solutions: Option<String>,
    quiet: Option<String>,
    presses: Option<u64>,
    presses_lower: Option<u64>,
    presses_upper: Option<u64>,
    worst: Option<u64>,
    worst_lower: Option<u64>,
    worst_upper: Option<u64>,
}

impl Line {
    fn row(&self) -> Result<Row> {
        let bounds = |exact: Option<u64>, lower, upper| {
            exact.or(lower).zip(exact.or(upper)).map(|(lower, upper)| Bounds { lower, upper })
        };
        Ok(Row {
            rows: self.rows,
            cols: self.cols,
            nullity: self.nullity,
            solutions: self.solutions.as_deref().map(count).transpose()?,
            quiet: self.quiet.as_deref().map(count).transpose()?,
            presses: bounds(self.presses, self.presses_lower, self.presses_upper),
            worst: bounds(self.worst, self.worst_lower, self.worst_upper),
        })
    }

    fn add_to(&self, tally: &mut Tally) -> Result<()> {
        let (row, mut alone) = (self.row()?, Tally::new(&tally.measures));
        let of_graph = self.vertices.map(|vertices| {
            let Row { nullity, solutions, presses, worst, quiet, .. } = row.clone();
            let (graph, edges, code) = (0, 0, None);
            GraphRow { graph, vertices, edges, code, nullity, solutions, presses, worst, quiet }
        });
        alone.add(of_graph.as_ref().map_or(AnyRow::Size(&row), AnyRow::Graph));
        for key in alone.counts.into_keys() {
            *tally.counts.entry(key).or_default() += self.count.unwrap_or(1);
        }
        Ok(())
    }
}

/// The picture of a table that was written as JSON. Graphs are always drawn as a tally.
///
/// # Errors
/// If the text is no such table, or if `may_go_on` says no.
pub fn draw_table(
    title: &str,
    measures: &[Measure],
    json: &[u8],
    mut may_go_on: impl FnMut() -> bool,
) -> Result<Picture> {
    let (mut rows, mut tally) = (Vec::new(), Tally::new(measures));
    for line in serde_json::Deserializer::from_slice(json).into_iter::<Line>() {
        match line.map_err(|error| Error::input(error.to_string()))? {
            _ if !may_go_on() => return Err(Error::interrupted("interrupted")),
            size @ Line { vertices: None, count: None, .. } => rows.push(size.row()?),
            counted => counted.add_to(&mut tally)?,
        }
    }
    Ok(match rows.is_empty() {
        true => Picture::of_tally(title, &tally),
        false => Picture::of_sweep(title, measures, &rows),
    })
}
