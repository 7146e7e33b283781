//! What all readers of text stand on.
//!
//! A [`Source`] decodes an input, and gives its [`Lines`] as they arrive. A [`Document`] holds all
//! of them, for a reader that goes over them more than once. A [`Line`] knows its place, so an
//! error can point into it. `fields` cuts a line into names, and `numbers` reads those that count.

mod document;
mod fields;
mod lines;
mod numbers;
mod source;

pub(super) use document::{Document, Statements};
pub(super) use fields::{
    Field, SPREADSHEET_ERRORS, group_finder, is_gap, names, nesting, outer_bytes, uncommented,
    unquoted_bytes, unwrapped, words,
};
pub(super) use lines::{Line, Lines};
pub(super) use numbers::{expect_natural, integer, is_fractional, is_number, natural};
pub(crate) use source::Source;
pub(super) use source::{Bytes, is_invisible};
