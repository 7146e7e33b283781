//! The one way in for the command line, Python, JavaScript and the page. It is hidden from the
//! documentation, and may change in any release.
//!
//! ```text
//! flags, keywords, JSON ─▶ Request ─▶ Service ─▶ Response ─▶ text, arrays, JSON, pictures
//! ```
//!
//! A front end fills in [`Settings`], in any order, and resolves them into a [`Setup`]. A
//! [`Request`] joins that to a [`Question`], such as [`Solve`] or [`Analyze`], and to a budget. The
//! [`Service`] answers with a [`Response`]. Whatever excludes something else is refused here, so a
//! front end only converts values.
//!
//! ```
//! use unlit::Budget;
//! use unlit::service::{Boards, Given, Report, Request, Service, Settings, Solve};
//!
//! let board = Boards::One(Given::text("-+--/----/----/-+--"));
//! let question = Solve { board: Some(board), ..Solve::default() };
//! let request = Request { setup: Settings::default().resolve()?, question, budget: Budget::new() };
//! let mut answers = Service::default().answer(request)?.result;
//! let summary = answers.next().unwrap()?.summary().to_string();
//! assert!(summary.ends_with("6 presses, proven fewest"));
//! # Ok::<(), unlit::Error>(())
//! ```

mod boards;
mod editing;
mod feed;
#[cfg(feature = "files")]
mod file;
mod given;
mod options;
mod questions;
mod request;
mod settings;
mod solvers;
pub mod stored;

pub use boards::{Boards, Cases};
pub use editing::nearest_board;
#[cfg(feature = "files")]
pub use file::WholeFile;
pub use given::{Given, Stream, Text};
pub use options::{Key, Keys, Options};
pub use questions::*;
pub use request::{Question, Remarks, Request, Response, Service};
pub use settings::{GivenSize, Settings, Setup};

pub use crate::base::{Piece, Setting, Subject};
pub use crate::explain::Explanation;
pub use crate::format::data::{CellData, Item, Layout};
pub use crate::format::description::{CostData, GraphData, MatrixData, WiringData};
pub use crate::format::write::json::write_line;
pub use crate::format::write::{MaskFormat, write_masks};
pub use crate::minimize::Search;
pub use crate::report::{Answer, Batch, ExportFormat, Played, Report, TableFormat, Worth};
pub use crate::run::Share;
pub use crate::shard::{Merged, Shard};
