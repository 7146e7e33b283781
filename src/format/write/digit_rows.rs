//! A grid within a longer text or a JSON object. It is written as it is walked, since its text may
//! take gigabytes.

use std::borrow::Cow;
use std::ops::Range;
use std::{fmt, io};

use serde::{Serialize, Serializer};

use super::text;
use crate::format::board::Notation;
use crate::puzzle::{Grid, Puzzle};

/// The lines of a board, in the puzzle's symbols if it has any.
pub(crate) fn show_board(f: &mut fmt::Formatter<'_>, puzzle: &Puzzle, board: &Grid) -> fmt::Result {
    let mut out = Pieces(|piece: &str| f.write_str(piece));
    text::board(&mut out, puzzle, board, &Notation::new()).or(Err(fmt::Error))
}

/// It serializes as a list of strings.
pub(crate) struct DigitRows<'a> {
    grid: Cow<'a, Grid>,
    states: u8,
}

impl<'a> DigitRows<'a> {
    pub fn new(grid: &'a Grid, states: u8) -> Self {
        Self { grid: Cow::Borrowed(grid), states }
    }

    pub fn owning(grid: Grid, states: u8) -> Self {
        Self { grid: Cow::Owned(grid), states }
    }

    /// Writes the lines. With two states, a 0 is `.` and a 1 is `#`.
    pub fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(0..self.grid.size.rows(), |piece| match self.states {
            2 => f.write_str(&piece.replace('0', ".").replace('1', "#")),
            _ => f.write_str(piece),
        })
    }

    fn write(&self, rows: Range<usize>, take: impl FnMut(&str) -> fmt::Result) -> fmt::Result {
        text::rows(&mut Pieces(take), &self.grid, rows, text::is_spaced(self.states))
            .or(Err(fmt::Error))
    }
}

impl Serialize for DigitRows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.grid.size.rows()).map(|row| RowText(self, row)))
    }
}

/// One row, without its end.
struct RowText<'a>(&'a DigitRows<'a>, usize);

impl fmt::Display for RowText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(self.1..self.1 + 1, |piece| f.write_str(piece.trim_end_matches('\n')))
    }
}

impl Serialize for RowText<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Hands on what is written to it, as text.
struct Pieces<F>(F);

impl<F: FnMut(&str) -> fmt::Result> io::Write for Pieces<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0(str::from_utf8(bytes).map_err(io::Error::other)?).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
