//! A puzzle as its user gave it, and the file that holds one.
//!
//! Flags, keywords and puzzle files all turn into a [`Description`], which then makes a
//! [`PuzzleBuilder`] and a [`Notation`]. A new setting is a field in `settings`. `forms` says how each value
//! stands in JSON, and `wired` does so for wirings, graphs and matrices. `texts` reads those that
//! come as text, and `data` takes those that come as lists.

mod any_graph;
mod costs;
mod data;
mod file;
mod forms;
mod settings;
mod texts;
mod version;
mod wired;

pub use costs::CostData;
pub use data::{GraphData, MatrixData, WiringData};
pub(in crate::format) use file::placed_json;
pub use settings::Description;
pub(crate) use settings::Numbering;
pub use version::{FileFormat, FileVersion};
