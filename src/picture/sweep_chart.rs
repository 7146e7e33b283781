//! Gathering a sweep's rows for the chart that suits them.

use super::{Picture, sweep};
use crate::research::{AnyRow, GraphRow, Measure, Row, Tally};

/// More graphs than this are hardly a sequence, and a stream of them must not fill the memory.
const MOST_GRAPHS_IN_ORDER: usize = 100;

/// Takes the rows of one sweep as they come, and draws a chart for each measure.
///
/// Values are plotted against the size, or against the graph's place if the graphs are few.
/// Otherwise, and for a tally, bars show how many rows have each value.
#[derive(Clone, Debug)]
pub struct SweepChart {
    title: String,
    tally: Tally,
    /// Whether the rows are only counted.
    is_tallied: bool,
    sizes: Vec<Row>,
    graphs: Vec<GraphRow>,
}

impl SweepChart {
    /// A chart of no rows yet.
    pub fn new(title: &str, measures: &[Measure], is_tallied: bool) -> Self {
        let title = title.to_owned();
        let tally = Tally::new(measures);
        Self { title, tally, is_tallied, sizes: Vec::new(), graphs: Vec::new() }
    }

    /// Takes a row.
    pub fn add<'a>(&mut self, row: impl Into<AnyRow<'a>>) {
        match row.into() {
            row if self.is_tallied => self.tally.add(row),
            AnyRow::Size(row) => self.sizes.push(row.clone()),
            AnyRow::Graph(row) => {
                self.tally.add(row);
                self.graphs.push(row.clone());
                self.is_tallied = self.graphs.len() > MOST_GRAPHS_IN_ORDER;
            }
        }
    }

    /// The picture of the rows so far.
    pub fn draw(&self) -> Picture {
        let title = &self.title;
        let measures = &self.tally.measures;
        if !self.sizes.is_empty() {
            Picture::of_sweep(title, measures, &self.sizes)
        } else if self.is_tallied || self.graphs.is_empty() {
            Picture::of_tally(title, &self.tally)
        } else {
            Picture(sweep::draw_graphs(title, measures, &self.graphs).with_margin())
        }
    }
}
