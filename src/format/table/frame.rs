//! What stands round the data of a table.

use super::rows::Row;
use super::tokens::Token;
use crate::base::Result;
use crate::format::text::{Span, natural, words};

/// What the user has said of a table, and where it comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Said {
    pub header: Option<bool>,
    pub index: Option<bool>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    File,
    /// A file named `.csv`, which is a table even with one column.
    Csv,
    /// Typed in place, or one board of a batch. No tool has numbered its rows or its columns.
    Typed,
}

/// A line of one or two numbers: the size of a board, or the vertices and the edges of a graph.
#[derive(Clone, Copy, Debug)]
pub struct Counts {
    pub line: usize,
    pub first: usize,
    pub second: Option<usize>,
}

impl Counts {
    pub fn of(line: Span) -> Option<Self> {
        const LONGEST: usize = 64;
        let text = Some(line.text).filter(|text| text.len() < LONGEST)?;
        let count = |word: &str| natural(word).filter(|_| !word.starts_with(['0', '+']));
        let numbers =
            words(text).flat_map(|word| word.split(['x', 'X'])).filter(|it| !it.is_empty());
        let has_cross_at_end = text.trim().trim_matches(['x', 'X']) != text.trim();
        match numbers.map(count).collect::<Option<Vec<_>>>()?[..] {
            _ if has_cross_at_end => None,
            [first] => Some(Self { line: line.number, first, second: None }),
            [first, second] => Some(Self { line: line.number, first, second: Some(second) }),
            _ => None,
        }
    }
}

/// One reading of a table.
#[derive(Clone, Debug, Default)]
pub struct Frame<'t, 'a> {
    pub counts: Option<Counts>,
    pub header: Option<Row<'a>>,
    /// Whether the header has no label above the first column.
    pub has_corner: bool,
    pub has_index: bool,
    pub body: &'t [Span<'a>],
}

impl<'a> Frame<'_, 'a> {
    /// The header's labels of the columns after the index.
    pub fn labels(&self) -> &[Token<'a>] {
        let labels = self.header.as_ref().map_or(&[][..], |header| &header.tokens);
        labels.get(usize::from(self.has_index && !self.has_corner)..).unwrap_or_default()
    }

    /// Refuses a row that repeats the header, as when two files have been joined.
    pub fn check_row(&self, line: Span) -> Result<()> {
        match &self.header {
            Some(header) if header.line.text == line.text && !counts_up(&header.tokens) => {
                Err(line.error("the header is repeated here").hint("give one table at a time"))
            }
            _ => Ok(()),
        }
    }
}

/// Whether they run 0, 1, 2 or 1, 2, 3.
pub fn counts_up<'a>(labels: impl IntoIterator<Item = &'a Token<'a>>) -> bool {
    let mut numbers = labels.into_iter().map(|label| {
        natural(label.bare()).filter(|_| label.bare() == "0" || !label.bare().starts_with('0'))
    });
    let first = numbers.next().flatten().filter(|&first| first <= 1);
    first.is_some_and(|first| numbers.zip(first + 1..).all(|(number, due)| number == Some(due)))
}
