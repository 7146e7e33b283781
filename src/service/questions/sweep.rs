//! One question, asked of a family of puzzles.

use std::io::{self, Write};
use std::ops::ControlFlow;

use crate::base::{Error, Message, Result, Setting, Subject, at_most_one, message};
use crate::format::NumberedGraph;
use crate::report::{Report, Table, TableFormat, Worth};
use crate::research::{self, AnyRow, GraphRow, GraphSweep, Measure, Row, Sides};
use crate::run::Budget;
use crate::service::options::options;
use crate::service::{Question, Remarks, Request, Service, Setup, Text};

options! {
    /// Asks for a row for each size, or for each graph.
    Sweep<'a> {
        /// The sides of the squares; with `cols`, the numbers of rows.
        sizes: Option<Sides> as "string",
        /// Also vary the columns, for every rectangle.
        cols: Option<Sides> as "string",
        /// What to find. By default, the nullity.
        measure: Option<Vec<Measure>> as "readonly string[]",
        /// Count the rows that are equal.
        tally: bool as "boolean",
        ;
        /// In the place of sizes, graphs.
        graphs: Option<Graphs<'a>>,
        /// How the rows are written.
        format: TableFormat,
        /// Whether they will be drawn.
        picture: bool,
    }
}

/// The graphs of a sweep.
pub enum Graphs<'a> {
    /// A line of graph6, sparse6 or digraph6 for each.
    Text(Text),
    /// One at a time.
    Each(Box<dyn Iterator<Item = Result<NumberedGraph>> + Send + 'a>),
}

impl Sweep<'_> {
    fn measures(&self) -> Result<&[Measure]> {
        match self.measure.as_deref() {
            Some([]) => Err(Error::input("it is empty").about(Setting::Measure)),
            given => Ok(given.unwrap_or(&[Measure::Nullity])),
        }
    }

    /// The sweep over sizes, and the table for its rows.
    pub(super) fn over_sizes(&self, setup: &Setup) -> Result<(research::Sweep, Table)> {
        let Some(sizes) = self.sizes.clone() else {
            return Err(
                Error::input(message!["give them, or ", Setting::Graphs]).about(Setting::Sizes)
            );
        };
        let sweep =
            research::Sweep::over(setup.builder()?, sizes, self.cols.clone(), self.measures()?);
        let sweep = sweep.map_err(|error| error.about(Setting::Sizes))?;
        let table = Table::for_sweep(self.format, &sweep)?.tallied(self.tally)?;
        Ok((sweep, table))
    }
}

impl<'a> Question for Sweep<'a> {
    type Result = Rows<'a>;

    fn answer(request: Request<Self>, _: &Service, _: &Remarks) -> Result<Rows<'a>> {
        let Request { setup, mut question, budget } = request;
        let Some(graphs) = question.graphs.take() else {
            let (sweep, table) = question.over_sizes(&setup)?;
            let rows = Rows::of_sizes(sweep.to_string(), table, sweep.run(&budget), &budget);
            return Ok(Rows { count: Some(sweep.sizes.len()), ..rows });
        };
        at_most_one(&[(Setting::Graphs, true), (Setting::Sizes, question.sizes.is_some())])?;
        at_most_one(&[(Setting::Graphs, true), (Setting::Cols, question.cols.is_some())])?;
        let sweep = GraphSweep::new(setup.description(), question.measures()?);
        let sweep = sweep.map_err(|error| error.about(Setting::Graphs))?;
        let table = Table::for_graphs(question.format, &sweep)?.tallied(question.tally)?;
        let source = match graphs {
            Graphs::Each(graphs) => {
                Source::Graphs(Box::new(sweep.run(graphs, &budget)), None, Setting::Graphs.into())
            }
            Graphs::Text(text) => {
                let subject = text.subject(Setting::Graphs);
                let rows = sweep.read(text.awaited(&budget), &budget);
                let rows = rows.map_err(|error| error.about(subject.clone()))?;
                Source::Graphs(Box::new(rows), None, subject)
            }
        };
        Ok(Rows { title: sweep.to_string(), table, source, budget, count: None, early_end: None })
    }
}

/// The rows of a sweep, each measured when it is asked for, and the table that they make.
pub struct Rows<'a> {
    /// What the puzzles have in common.
    pub title: String,
    table: Table,
    source: Source<'a>,
    budget: Budget,
    count: Option<u64>,
    early_end: Option<Message>,
}

/// The rows to come, and the last one.
enum Source<'a> {
    Sizes(Box<dyn Iterator<Item = Result<Row>> + 'a>, Option<Row>),
    Graphs(Box<dyn Iterator<Item = Result<GraphRow>> + 'a>, Option<GraphRow>, Subject),
}

impl<'a> Rows<'a> {
    pub(super) fn of_sizes(
        title: String,
        table: Table,
        rows: impl Iterator<Item = Result<Row>> + 'a,
        budget: &Budget,
    ) -> Self {
        let source = Source::Sizes(Box::new(rows), None);
        Self { title, table, source, budget: budget.clone(), count: None, early_end: None }
    }

    /// Measures the next row, and adds it to the table. `None` when the table is complete. A tally
    /// that is cut short is never added, since it could pass for a whole one.
    ///
    /// # Errors
    /// If a row cannot be measured, or the work is cancelled.
    #[inline]
    pub fn advance(&mut self) -> Result<Option<AnyRow<'_>>> {
        if self.budget.is_cancelled() {
            return Err(Error::interrupted("interrupted"));
        }
        let row = match &mut self.source {
            Source::Sizes(rows, last) => {
                rows.next().transpose()?.map(|row| AnyRow::Size(last.insert(row)))
            }
            Source::Graphs(rows, last, subject) => {
                let row = rows.next().transpose().map_err(|error| error.about(subject.clone()))?;
                row.map(|row| AnyRow::Graph(last.insert(row)))
            }
        };
        let Some(row) = row else { return self.table.finish().map(|()| None) };
        if let ControlFlow::Break(reason) = self.table.add(row)? {
            self.early_end = Some(reason);
            return Ok(None);
        }
        Ok(Some(row))
    }

    /// Writes what has been added to the table since the last time.
    ///
    /// # Errors
    /// If writing fails.
    #[inline]
    pub fn send(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.table.send(out)
    }

    /// How many rows there will be, if that is known.
    pub fn count(&self) -> Option<u64> {
        self.count
    }

    /// What is measured, each once.
    pub fn measures(&self) -> &[Measure] {
        &self.table.measures
    }

    /// What a reader of the table would otherwise have to puzzle out, to be shown before it.
    pub fn caution(&self) -> Option<&Message> {
        self.table.caution()
    }

    /// Why the table ended before its last row, if it did.
    pub fn early_end(&self) -> Option<&Message> {
        self.early_end.as_ref()
    }
}

impl Report for Rows<'_> {
    fn worth(&self) -> Worth {
        self.table.worth()
    }

    fn summary(&self) -> Message {
        self.table.summary()
    }
}
