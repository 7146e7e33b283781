//! A matrix with a byte for each entry.

use super::modulus::Modulus;
use crate::algebra::memory;
use crate::base::{Result, limits};
use crate::run::{Call, vectorized};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Matrix {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Row after row.
    pub(super) entries: Vec<u8>,
}

impl Matrix {
    pub fn check_size(rows: usize, cols: usize) -> Result<()> {
        limits::WIDE_MATRIX.check(rows as u128 * cols as u128)
    }

    pub fn zeros(rows: usize, cols: usize, call: &Call) -> Result<Self> {
        Self::check_size(rows, cols)?;
        Ok(Self { rows, cols, entries: memory::filled(rows * cols, 0, call)? })
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.entries[row * self.cols..][..self.cols]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [u8] {
        &mut self.entries[row * self.cols..][..self.cols]
    }

    pub(super) fn swap_rows(&mut self, upper: usize, lower: usize) {
        if upper < lower {
            let (above, below) = self.entries.split_at_mut(lower * self.cols);
            above[upper * self.cols..][..self.cols].swap_with_slice(&mut below[..self.cols]);
        }
    }

    /// A copy with each entry reduced.
    pub(super) fn modulo(&self, modulus: Modulus, call: &Call) -> Result<Self> {
        const ENTRIES_PER_CHECK: usize = 1 << 20;
        let mut copy = Self::zeros(self.rows, self.cols, call)?;
        let reducer = modulus.reducer();
        let runs =
            copy.entries.chunks_mut(ENTRIES_PER_CHECK).zip(self.entries.chunks(ENTRIES_PER_CHECK));
        for (residues, entries) in runs {
            call.check()?;
            vectorized!(call.backend, {
                for (residue, &entry) in residues.iter_mut().zip(entries) {
                    *residue = reducer.reduce(entry.into());
                }
            });
        }
        Ok(copy)
    }

    /// Keeps the first rows, and frees the others.
    pub(super) fn truncate(&mut self, rows: usize) {
        self.rows = rows;
        self.entries.truncate(rows * self.cols);
        self.entries.shrink_to_fit();
    }
}
