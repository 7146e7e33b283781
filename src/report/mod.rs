//! Results as a front end shows them, so that all front ends say the same.
//!
//! A [`Report`] has a one-line summary and a [`Worth`]. An [`Answer`] is one board's, and a [`Batch`]
//! sums up many. [`Findings`](crate::research::Findings) are an analysis's, a [`Table`] writes a
//! sweep's [`Record`]s, and [`Played`] is a board after some presses. Each result's `Serialize`
//! form is the JSON of the command line.

mod answer;
mod batch;
mod boards;
mod explanation;
mod export;
mod findings;
mod gaps;
mod record;
mod table;

pub use answer::Answer;
pub use batch::Batch;
pub use boards::Played;
pub use export::{ExportFormat, Exported};
use record::Record;
pub(crate) use table::Table;
pub use table::TableFormat;

use crate::base::Message;

/// What a result settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Worth {
    /// All that was asked is proven.
    Proven,
    /// The goal is not reached, and that is certain.
    Unsolvable,
    /// Some of it is only a bound.
    Unproven,
}

/// A result that can be summed up for people.
pub trait Report {
    /// What it settles.
    fn worth(&self) -> Worth;

    /// What was read, and what the result is worth.
    fn summary(&self) -> Message;
}
