//! The rows and columns of a board.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use crate::base::{Error, Result, limits, quoted};

/// The rows and columns of a board: at least 1×1, and within the limit on cells.
///
/// It parses from `5x6`, rows first, or from `5` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// A size of `rows` by `cols`.
    ///
    /// # Errors
    /// If either is 0, or there would be too many cells.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Err(Error::input(format!("a board of {rows}×{cols} has no cells")));
        }
        limits::CELLS.check(rows as u128 * cols as u128)?;
        Ok(Self { rows: rows as u32, cols: cols as u32 })
    }

    /// A size of `side` by `side`.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn square(side: usize) -> Result<Self> {
        Self::new(side, side)
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// The row and column of a row-major index, all from 0.
    pub fn position(self, index: usize) -> (usize, usize) {
        (index / self.cols(), index % self.cols())
    }

    /// The cells with fewer than `depth` others between them and an edge, in order.
    pub(crate) fn rim(self, depth: usize) -> impl Iterator<Item = usize> {
        let (rows, cols) = (self.rows(), self.cols());
        (0..rows).flat_map(move |row| {
            let is_inner = row >= depth && row + depth < rows && cols > 2 * depth;
            let skipped = if is_inner { depth..cols - depth } else { 0..0 };
            (0..skipped.start).chain(skipped.end..cols).map(move |col| row * cols + col)
        })
    }

    /// For sizes written in the source, which are not 0.
    pub(crate) const fn small(rows: u8, cols: u8) -> Self {
        Self { rows: rows as u32, cols: cols as u32 }
    }

    /// For sides that are known to be above 0, and to fit 32 bits.
    pub(crate) fn unchecked(rows: usize, cols: usize) -> Self {
        Self { rows: rows as u32, cols: cols as u32 }
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let side = |side: &str| {
            side.trim().parse::<usize>().map_err(|error| match error.kind() {
                IntErrorKind::PosOverflow => limits::CELLS.passed(),
                _ => Error::input(format!("{} is no size", quoted(text)))
                    .hint("write 5, or 5x6 with the rows first"),
            })
        };
        let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        Self::new(side(rows)?, side(cols)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
