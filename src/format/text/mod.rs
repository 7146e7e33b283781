//! The first stage of reading: from bytes to numbered lines.
//!
//! A [`Source`] decodes an input, and gives its [`Lines`] as they arrive. A [`Document`] holds many
//! of them in memory, for a reader that looks at them more than once. A [`Span`] is any part of
//! that text, and knows its place, so that an error can point into it.

mod document;
mod lines;
mod notes;
mod numbers;
mod source;
mod span;

pub(super) use document::Document;
pub(super) use lines::{Bytes, Lines, is_invisible};
pub use notes::Notes;
pub(super) use numbers::{expect_natural, integer, is_fractional, is_number, natural};
pub(crate) use source::Source;
pub(super) use span::{Line, Span, is_gap, plain_char, unwrapped, words};
