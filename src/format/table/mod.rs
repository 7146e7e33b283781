//! The third stage of reading: from lines to one table of tokens.
//!
//! Typed rows, CSV, Markdown, LaTeX and printed arrays all become a [`Table`]: lines with one
//! delimiter, which cuts each into a [`Row`] of [`Token`]s. Then [`frame()`] takes off the titles, a
//! size line or a header, and an index. It is the same function for boards, matrices, wirings and
//! graphs. `plain`, `arrays` and `panels` bring the notations of boards into this form.

pub(super) mod arrays;
mod frame;
mod framing;
pub(super) mod panels;
mod plain;
mod rows;
mod tokens;
mod top;

pub(super) use frame::{Counts, Frame, counts_up};
pub(crate) use frame::{Origin, Said};
pub(super) use framing::frame;
pub(super) use plain::{FAILED_FORMULAS, cut_into_rows, plain, statements};
pub(super) use rows::{Row, Table, is_drawn, is_heading};
pub(super) use tokens::{Delimiter, Token, nesting, outer_bytes};
pub(super) use top::{Cells, Contents};
