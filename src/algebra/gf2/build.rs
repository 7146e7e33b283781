//! Matrices from a seed, from text, and from other matrices.

use std::ops::Range;
use std::str::FromStr;

use super::Matrix;
use crate::algebra::{BitWriter, Bits};
use crate::base::{Error, Result, Rng};
use crate::run::{Budget, Call};

impl Matrix {
    /// The identity of `side` rows and columns.
    ///
    /// # Errors
    /// If it would be past the size limit.
    pub fn identity(side: usize) -> Result<Self> {
        Self::identity_within(side, &Budget::new().call())
    }

    pub(super) fn identity_within(side: usize, call: &Call) -> Result<Self> {
        let mut identity = Self::blank(side, side, call)?;
        for index in 0..side {
            identity.set(index, index, true);
        }
        Ok(identity)
    }

    /// A matrix of fair random bits. A shape and a seed give the same matrix in every release.
    ///
    /// # Errors
    /// If it would be past the size limit.
    pub fn random(rows: usize, cols: usize, seed: u64) -> Result<Self> {
        let mut rng = Rng::new(seed);
        Self::from_row_fn(rows, cols, |_| Bits::random(cols, &mut rng))
    }

    /// A copy of a column.
    ///
    /// # Panics
    /// If `col` is out of range.
    pub fn column(&self, col: usize) -> Bits {
        assert!(col < self.cols(), "column {col} is out of range");
        Bits::from_ones(self.rows(), self.ones_in_column(col))
    }

    /// A copy of the entries in these rows and columns.
    ///
    /// # Errors
    /// If a range runs backwards, or past the matrix.
    pub fn submatrix(&self, rows: Range<usize>, cols: Range<usize>) -> Result<Self> {
        for (range, len, what) in [(&rows, self.rows(), "rows"), (&cols, self.cols(), "columns")] {
            if range.start > range.end || range.end > len {
                return Err(Error::input(format!("{range:?} is no range of the {len} {what}")));
            }
        }
        Self::from_row_fn(rows.len(), cols.len(), |row| {
            self.row(rows.start + row).slice(cols.start, cols.len())
        })
    }

    /// This matrix with another to its right.
    ///
    /// # Errors
    /// If their numbers of rows differ, or past the size limit.
    pub fn hstack(&self, right: &Self) -> Result<Self> {
        self.check_fit(self.rows() == right.rows(), "set side by side", right)?;
        Self::from_row_fn(self.rows(), self.cols().saturating_add(right.cols()), |row| {
            let mut joined = BitWriter::default();
            for part in [self, right] {
                joined.extend(part.row(row).words(), part.cols());
            }
            joined.finish()
        })
    }

    /// This matrix with another below it.
    ///
    /// # Errors
    /// If their numbers of columns differ, or past the size limit.
    pub fn vstack(&self, below: &Self) -> Result<Self> {
        self.check_fit(self.cols() == below.cols(), "stack", below)?;
        Self::from_row_fn(self.rows() + below.rows(), self.cols(), |row| {
            row.checked_sub(self.rows()).map_or_else(|| self.row(row), |row| below.row(row))
        })
    }
}

/// From rows of `0` and `1`, a line each as it displays, or parted by `/`. Blank lines, and spaces
/// round a row, do not count. For files, see the `format` module.
impl FromStr for Matrix {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut rows: Vec<Bits> = Vec::new();
        for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
            let mut column = 1;
            if !line.trim().is_empty() {
                for piece in line.split('/') {
                    let start =
                        column + piece.chars().take_while(|symbol| symbol.is_whitespace()).count();
                    let row = Bits::parse_at(piece.trim(), number, start)?;
                    if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                        let (len, wanted) = (row.len(), first.len());
                        let reason =
                            format!("this row has length {len}, but the first has {wanted}");
                        return Err(Error::input(reason).at(number, start));
                    }
                    rows.push(row);
                    column += piece.chars().count() + 1;
                }
            }
        }
        Self::from_rows(&rows)
    }
}
