//! Many lines in memory, as one text.

use super::lines::Lines;
use super::span::{Line, Span};
use crate::base::{Result, limits};

/// Lines joined by LF, each at its own line number.
#[derive(Default)]
pub struct Document<'a> {
    text: String,
    first_line: usize,
    last_line: usize,
    /// The lines that have not been read yet.
    rest: Option<Lines<'a>>,
}

impl<'a> Document<'a> {
    /// All the lines.
    pub fn read(lines: Lines<'a>) -> Result<Self> {
        Self::begin(lines)?.completed()
    }

    /// The first lines: all of a usual board, and a few rows of a huge one.
    pub fn begin(lines: Lines<'a>) -> Result<Self> {
        const ENOUGH_BYTES: usize = 1 << 18;
        Self { rest: Some(lines), ..Self::default() }.filled(ENOUGH_BYTES)
    }

    pub fn completed(self) -> Result<Self> {
        self.filled(usize::MAX)
    }

    fn filled(mut self, enough_bytes: usize) -> Result<Self> {
        const ENOUGH_LINES: usize = 8;
        let Some(mut lines) = self.rest.take() else { return Ok(self) };
        while let Some(line) = lines.lend()? {
            self.push(line.span())?;
            if self.text.len() > enough_bytes && self.last_line - self.first_line > ENOUGH_LINES {
                return Ok(Self { rest: Some(lines), ..self });
            }
        }
        Ok(self)
    }

    pub fn push(&mut self, line: Span) -> Result<()> {
        if self.first_line == 0 {
            (self.first_line, self.last_line) = (line.number, line.number);
        }
        let ends = line.number - std::mem::replace(&mut self.last_line, line.number);
        limits::DOCUMENT_BYTES.check(self.text.len() + ends + line.text.len())?;
        self.text.extend(std::iter::repeat_n('\n', ends));
        self.text += line.text;
        Ok(())
    }

    pub fn span(&self) -> Span<'_> {
        Line::new(self.first_line.max(1), &self.text)
    }

    pub fn take_rest(&mut self) -> Option<Lines<'a>> {
        self.rest.take()
    }
}
