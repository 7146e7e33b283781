//! Reading boards and wirings, and writing answers.
//!
//! A [`Reader`] turns an input into [`Case`]s, each a board with its puzzle, and a [`Notation`]
//! tells it what the text alone does not. [`read_wiring`], [`read_graph`] and [`read_matrix`] read
//! what each button does, where there is no grid. A [`Writer`] writes answers in a [`Format`], and
//! [`read_presses`] reads them back. `docs/formats.md` describes the formats.
//!
//! Reading has four stages, and each imports only those before it: `text` makes numbered lines,
//! `signature` knows the formats that announce themselves, `table` makes tokens and finds the
//! header and the index, and `board` and `wired` give the tokens their meaning. An input is read,
//! or it is refused. The lines that were set aside go into [`Notes`].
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
pub(crate) mod description;
mod judge;
mod names;
mod pbm;
mod reader;
mod signature;
mod table;
mod text;
mod wired;
pub(crate) mod write;

pub(crate) use board::data;
pub use board::{Notation, read_goal, read_pattern};
pub use case::Case;
pub use description::Description;
pub use reader::Reader;
pub use reader::presses::read_presses;
pub(crate) use reader::{DataReader, presses};
pub(crate) use table::Origin;
pub use text::Notes;
pub(crate) use text::Source;
pub(crate) use wired::GraphStream;
pub use wired::{GraphFormat, NumberedGraph, read_graph, read_matrix, read_wiring, write_matrix};
pub(crate) use write::{DigitRows, json, pretty, show_board};
pub use write::{Format, Writer};
