//! Lines with one delimiter, and the rulings that are drawn between them.

use super::tokens::{Delimiter, Token, outer_bytes};
use crate::base::Result;
use crate::format::text::{Span, is_gap};

#[derive(Clone, Debug)]
pub struct Table<'a> {
    /// None is blank.
    pub lines: Vec<Span<'a>>,
    pub delimiter: Delimiter,
    /// Whether it has several lines, and bars or ampersands between its cells.
    pub is_barred: bool,
    /// Whether `-` may be a cell.
    pub has_dashes: bool,
}

impl<'a> Table<'a> {
    pub fn new(lines: Vec<Span<'a>>, delimiter: Delimiter) -> Self {
        let has_bar = |line: &Span| memchr::memchr2(b'|', b'&', line.text.as_bytes()).is_some();
        let is_barred = lines.len() > 1 && lines.iter().any(has_bar);
        Self { lines, delimiter, is_barred, has_dashes: true }
    }

    /// The table of a wiring or a graph. A heading has no say in its delimiter.
    pub fn of_names(lines: Vec<Span<'a>>) -> Self {
        let texts = lines.iter().map(|line| line.text).filter(|text| !is_heading(text));
        let has_spaces_only = |text: &str| text.trim().contains(' ') && !text.contains('\t');
        let delimiter = match Delimiter::of(texts.clone(), b"\t;,") {
            // Some people type tabs and spaces alike.
            Delimiter::Mark(b'\t')
                if texts.skip_while(|it| !it.contains('\t')).any(has_spaces_only) =>
            {
                Delimiter::Spaces
            }
            delimiter => delimiter,
        };
        Self::new(lines, delimiter)
    }

    /// Whether a line is one such as `|---|---|` or `+---+`, which a row of `+` and `-` is not.
    pub fn is_ruling(&self, line: Span) -> bool {
        let has = |part| line.text.contains(part);
        let is_border =
            || !has("|") || has("--") && line.text.trim_matches(['|', ' ']).contains('|');
        let has_dashes_for_lines = || !self.has_dashes || self.is_barred && is_border();
        let is_never_a_row = memchr::memchr2(b'=', b':', line.text.as_bytes()).is_some();
        (is_never_a_row || has_dashes_for_lines() && has("-")) && is_drawn(line.text)
    }

    pub fn row(&self, line: Span<'a>) -> Row<'a> {
        Row::new(line, self.delimiter)
    }

    /// The rows of these lines, without the rulings.
    pub fn rows(&self, lines: &[Span<'a>]) -> impl Iterator<Item = Row<'a>> + Clone {
        lines.iter().filter(|&&line| !self.is_ruling(line)).map(|&line| self.row(line))
    }

    /// Whether a mark parts its cells, as in CSV, so that a cell may be empty or have spaces.
    pub fn is_delimited(&self) -> bool {
        matches!(self.delimiter, Delimiter::Mark(_))
    }
}

/// Whether a line ends in a colon.
pub fn is_heading(text: &str) -> bool {
    text.trim_end_matches(|symbol| is_gap(symbol) || symbol == '"').ends_with(':')
}

/// Whether a line has only the characters that rulings are drawn with.
pub fn is_drawn(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'-' | b'=' | b'+' | b'|' | b':' | b' ' | b'\t'))
}

/// A line, cut into tokens.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: Span<'a>,
    /// How many tokens are empty at its start.
    pub margin: usize,
    /// From the first that is filled to the last.
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Row<'a> {
    pub fn new(line: Span<'a>, delimiter: Delimiter) -> Self {
        let mut tokens = Vec::from_iter(delimiter.split(line.text.trim_end_matches(is_gap)));
        while tokens.pop_if(|last| last.is_empty()).is_some() {}
        let margin = tokens.iter().take_while(|token| token.is_empty()).count();
        tokens.drain(..margin);
        Self { line, margin, tokens }
    }

    /// The token in a column, counted from the start of the line, unless it is empty.
    pub fn cell(&self, column: usize) -> Option<Token<'a>> {
        self.tokens.get(column.checked_sub(self.margin)?).copied().filter(|it| !it.is_empty())
    }

    /// The column after the last that is filled.
    pub fn end(&self) -> usize {
        self.margin + self.tokens.len()
    }

    /// A quote or a bracket that stays open would hide the names after it.
    pub fn check_closed(&self) -> Result<()> {
        let Some(&Token(last)) = self.tokens.last() else { return Ok(()) };
        if outer_bytes(last).last().is_some_and(|(end, _)| end + 1 == last.len()) {
            return Ok(());
        }
        let error = self.line.error_at(last, "a quote or a bracket is never closed");
        Err(error.hint("a name stays on one line, and needs quotes if it has a lone bracket"))
    }
}
