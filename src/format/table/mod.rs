//! Tables, as pandas, R and spreadsheets write them, for every reader that takes one.
//!
//! A [`Splitter`] cuts a line into fields at its delimiter, by the rules of CSV. The first few lines
//! become [`Record`]s, and `layout` finds in them what is no data: the header above, and the index
//! to the left. The reader adds only what it alone knows, as a [`Guess`].

mod layout;

use csv_core::{ReadFieldResult, ReaderBuilder};
pub(super) use layout::{Guess, Record, counts_up, has_corner, has_header, heading_key};

use super::text::{Field, Line, group_finder, is_gap, names, outer_bytes};
use crate::base::{Error, Result};

/// The delimiter of a line: a tab, or else the first comma or semicolon that parts two fields.
pub(super) fn delimiter_of(text: &str) -> Option<u8> {
    let filled = text.trim_matches(is_gap);
    let first_of =
        |marks: &[u8]| outer_bytes(filled).map(|outer| outer.1).find(|byte| marks.contains(byte));
    filled.contains('\t').then(|| first_of(b"\t")).flatten().or_else(|| first_of(b",;"))
}

/// The delimiter that most of these lines have, of those with more than one word.
pub(super) fn common_delimiter<'a>(lines: impl Iterator<Item = &'a str>) -> Option<u8> {
    const VOTERS: usize = 1000;
    let has_words = |text: &&str| names(text).nth(1).is_some();
    let votes = Vec::from_iter(lines.take(VOTERS).filter(has_words).map(delimiter_of));
    let count = |wanted: &Option<u8>| votes.iter().filter(|&vote| vote == wanted).count();
    // Of those that tie, the last line's wins, since a title stands above.
    let candidates = [Some(b'\t'), Some(b';'), Some(b','), None].into_iter();
    candidates.chain(votes.last().copied()).max_by_key(count).flatten()
}

/// The error for the dots that a print has in the place of rows or columns.
pub(super) fn elided(line: usize, column: usize) -> Error {
    Error::input("this is NumPy's or pandas' elided print, in which '...' stands for data left out")
        .at(line, column)
        .hint("write all of it, with numpy.savetxt or DataFrame.to_csv")
}

/// Cuts lines into fields. A record never spans lines, so a stray quote cannot swallow the next.
pub(super) struct Splitter {
    csv: Box<csv_core::Reader>,
    delimiter: char,
    unescaped: Vec<u8>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let csv = Box::new(ReaderBuilder::new().delimiter(delimiter).build());
        Self { csv, delimiter: delimiter.into(), unescaped: Vec::new() }
    }

    pub fn delimiter(&self) -> u8 {
        self.delimiter as u8
    }

    /// Every field, also the empty ones, without the spaces round it. Brackets hold one together,
    /// as in the unquoted `(0, 1)`.
    pub fn fields<'a>(&mut self, text: &'a str) -> impl Iterator<Item = Field<'a>> {
        self.csv.reset();
        self.unescaped.resize(self.unescaped.len().max(text.len()), 0);
        let (mut rest, delimiter) = (Some(text), self.delimiter);
        let mut group_len = group_finder(move |after| {
            after.trim_start_matches(' ').chars().next().is_none_or(|next| next == delimiter)
        });
        std::iter::from_fn(move || {
            let text = rest.take()?.trim_start_matches(' ');
            if text.is_empty() {
                return Some(Field::bare(text));
            } else if let Some(len) = group_len(text) {
                rest = text[len..].trim_start_matches(' ').strip_prefix(delimiter);
                return Some(Field::bare(&text[..len]));
            }
            let (result, mut len, written) =
                self.csv.read_field(text.as_bytes(), &mut self.unescaped);
            if let ReadFieldResult::Field { .. } = result {
                (rest, len) = (Some(&text[len..]), len - 1);
            }
            Some(field(text[..len].trim(), &self.unescaped[..written]))
        })
    }

    /// The same for a line of names, where a quote that never closes would hide some.
    pub fn record<'a>(&mut self, line: Line<&'a str>) -> Result<Record<'a>> {
        let fields = Vec::from_iter(self.fields(line.text));
        let is_open = |raw: &&str| raw.starts_with('"') && raw.matches('"').count() % 2 == 1;
        if let Some(raw) = fields.last().map(|field| field.raw).filter(is_open) {
            return Err(line
                .error_at(raw, "this quote is never closed")
                .hint("a name stays on one line"));
        }
        Ok(Record::new(line, fields))
    }
}

/// Quotes count only where they go round the whole field, so `"a" "b"` stays as it is.
fn field<'a>(raw: &'a str, unescaped: &[u8]) -> Field<'a> {
    let text = match raw.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']))
    {
        Some(inside) if !inside.contains(['"', '”']) => inside.trim().into(),
        Some(inside) if !inside.replace("\"\"", "").contains(['"', '”']) => {
            String::from_utf8_lossy(unescaped).trim().to_owned().into()
        }
        _ => raw.into(),
    };
    Field { text, raw }
}
