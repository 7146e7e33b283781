//! One question, asked of a family of puzzles.
//!
//! A [`Sweep`] varies the size, and a [`GraphSweep`] the graph. Both take each [`Measure`] of each
//! puzzle, in `windows` that keep all threads busy and the rows in order. A small graph needs no
//! solver, since its matrix fits in a few `words`. A [`Tally`] counts the rows that are equal.

mod graphs;
mod measure;
mod row;
mod sides;
mod sizes;
mod tally;
mod varied;
mod windows;
mod words;

pub use graphs::GraphSweep;
pub use measure::Measure;
pub(crate) use row::Value;
pub use row::{AnyRow, GraphRow, Row};
pub use sides::Sides;
pub(crate) use sides::{Sizes, range};
pub use sizes::Sweep;
pub use tally::Tally;
pub(crate) use varied::Varied;
