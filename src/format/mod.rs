//! Reading boards and wirings, and writing answers.
//!
//! A [`Reader`] turns an input into [`Case`]s, each a board with its puzzle, and a [`Notation`]
//! tells it what the text alone does not. [`read_wiring`], [`read_graph`] and [`read_matrix`] read
//! what each button does, where there is no grid. A [`Writer`] writes answers in a [`Format`], and
//! [`read_presses`] reads them back. `docs/formats.md` describes the formats.
//!
//! Every reader picks one grammar for its whole input, and accounts for each line of it. What it
//! sets aside, and what it doubts, goes into [`Notes`]. They all stand on `text` for lines and
//! fields, on `table` for CSV with its header and index, and on `names` for what names are equal.
//!
//! ```
//! use unlit::format::{Format, Reader, Writer};
//! use unlit::{Puzzle, Rule, Solver};
//!
//! let mut writer = Writer::new(Vec::new(), Format::Count);
//! let input = "010/110/011\n##/#.\n".as_bytes();
//! for case in Reader::new(input, Puzzle::builder().rule(Rule::PLUS)).batch(true) {
//!     let case = case?;
//!     writer.answer(&case, &Solver::new(&case.puzzle)?.solve(&case.board)?)?;
//! }
//! assert_eq!(writer.finish()?, b"4\n1\n");
//! # Ok::<(), unlit::Error>(())
//! ```

mod board;
mod case;
pub(crate) mod data;
pub(crate) mod description;
mod flip;
mod judges;
mod names;
mod notes;
mod pattern;
mod pbm;
mod presses;
mod reader;
mod table;
mod text;
mod wired;
pub(crate) mod write;

pub use board::Notation;
pub use case::Case;
pub use description::Description;
pub use notes::{Note, NoteKind, Notes};
pub use pattern::{read_goal, read_pattern};
pub use presses::read_presses;
pub(crate) use reader::DataReader;
pub use reader::Reader;
pub(crate) use text::Source;
pub(crate) use wired::GraphStream;
pub use wired::{GraphFormat, NumberedGraph, read_graph, read_matrix, read_wiring, write_matrix};
pub(crate) use write::{DigitRows, json, pretty, show_board};
pub use write::{Format, Writer};
