//! A sweep's table, drawn from its JSON.

use serde::Deserialize;

use super::count;
use crate::base::{Error, Result};
use crate::picture::{Picture, SweepChart};
use crate::research::{AnyRow, Bounds, GraphRow, Measure, Row, Tally};

/// A line of a table: of a size, of a graph or of a tally.
#[derive(Default, Deserialize)]
#[serde(default)]
struct TableRecord {
    rows: usize,
    cols: usize,
    graph: u64,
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
    distance: Option<u64>,
    distance_lower: Option<u64>,
    distance_upper: Option<u64>,
}

impl TableRecord {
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
            distance: bounds(self.distance, self.distance_lower, self.distance_upper),
        })
    }

    /// Calls `take` with the row of a size or of a graph.
    fn with_row(&self, take: impl FnOnce(AnyRow)) -> Result<()> {
        let row = self.row()?;
        let of_graph = self.vertices.map(|vertices| {
            let Row { nullity, solutions, presses, worst, quiet, distance, .. } = row.clone();
            let graph = self.graph;
            let edges = 0;
            let code = None;
            GraphRow {
                graph,
                vertices,
                edges,
                code,
                nullity,
                solutions,
                presses,
                worst,
                quiet,
                distance,
            }
        });
        take(of_graph.as_ref().map_or(AnyRow::Size(&row), AnyRow::Graph));
        Ok(())
    }

    fn add_to(&self, tally: &mut Tally, count: u64) -> Result<()> {
        let mut alone = Tally::new(&tally.measures);
        self.with_row(|row| alone.add(row))?;
        for key in alone.counts.into_keys() {
            *tally.counts.entry(key).or_default() += count;
        }
        Ok(())
    }
}

/// The picture of a table that was written as JSON.
///
/// # Errors
/// If the text is no such table, or if `may_go_on` says no.
pub fn draw_table(
    title: &str,
    measures: &[Measure],
    json: &[u8],
    mut may_go_on: impl FnMut() -> bool,
) -> Result<Picture> {
    let mut chart = SweepChart::new(title, measures, false);
    let mut tally = Tally::new(measures);
    for line in serde_json::Deserializer::from_slice(json).into_iter::<TableRecord>() {
        match line.map_err(|error| Error::input(error.to_string()))? {
            _ if !may_go_on() => return Err(Error::interrupted("interrupted")),
            line @ TableRecord { count: Some(count), .. } => line.add_to(&mut tally, count)?,
            line => line.with_row(|row| chart.add(row))?,
        }
    }
    Ok(if tally.counts.is_empty() { chart.draw() } else { Picture::of_tally(title, &tally) })
}
