//! What all readers of text stand on.
//!
//! A [`Source`] decodes an input, and gives its [`Lines`]. A [`Line`] knows its number, so an error
//! can point into it.

mod fields;
mod lines;
mod numbers;
mod source;

pub(super) use fields::{content, fields};
pub(super) use lines::{Line, Lines};
pub(super) use numbers::{expect_natural, integer, is_fractional, natural};
pub(crate) use source::Source;
pub(super) use source::{Bytes, is_invisible};
