//! Sparse matrices.

use crate::algebra::{Modulus, memory};
use crate::base::{Result, limits};

/// A matrix as a list of entries for each row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sparse {
    cols: usize,
    /// Row `r` has the entries from `starts[r]` to `starts[r + 1]`.
    starts: Vec<u32>,
    indices: Vec<u32>,
    values: Vec<u8>,
}

impl Sparse {
    pub fn new(cols: usize) -> Self {
        Self { cols, starts: vec![0], indices: Vec::new(), values: Vec::new() }
    }

    /// From `(row, col, value)`. Of entries in one place, only one is kept.
    pub fn from_entries(
        rows: usize,
        cols: usize,
        mut entries: Vec<(u32, u32, u8)>,
    ) -> Result<Self> {
        entries.sort_unstable();
        entries.dedup_by_key(|&mut (row, col, _)| (row, col));
        let mut matrix = Self::new(cols);
        let mut rest = &entries[..];
        for row in 0..rows as u32 {
            let own;
            (own, rest) = rest.split_at(rest.iter().take_while(|entry| entry.0 == row).count());
            matrix.push_row(own.iter().map(|&(_, col, value)| (col as usize, value)))?;
        }
        Ok(matrix)
    }

    /// Adds a row from `(col, value)` in distinct columns.
    pub fn push_row(&mut self, entries: impl IntoIterator<Item = (usize, u8)>) -> Result<()> {
        for (col, value) in entries.into_iter().filter(|&(_, value)| value != 0) {
            self.indices.try_reserve(1).and(self.values.try_reserve(1)).map_err(memory::refusal)?;
            self.indices.push(col as u32);
            self.values.push(value);
        }
        limits::CONNECTIONS.check(self.indices.len())?;
        self.starts.try_reserve(1).map_err(memory::refusal)?;
        self.starts.push(self.indices.len() as u32);
        Ok(())
    }

    pub fn rows(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn entry_count(&self) -> usize {
        self.indices.len()
    }

    /// About the memory that it takes, and that its transpose would.
    pub fn bytes(&self) -> usize {
        5 * self.entry_count() + 4 * (self.rows() + self.cols)
    }

    pub fn max_value(&self) -> u8 {
        self.values.iter().copied().fold(0, u8::max)
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = (usize, u8)> + Clone + '_ {
        self.row_from(row, 0)
    }

    /// A row without its first few entries.
    #[inline(always)]
    pub fn row_from(
        &self,
        row: usize,
        skipped: usize,
    ) -> impl ExactSizeIterator<Item = (usize, u8)> + Clone + '_ {
        let span = self.starts[row] as usize + skipped..self.starts[row + 1] as usize;
        self.indices[span.clone()]
            .iter()
            .zip(&self.values[span])
            .map(|(&col, &value)| (col as usize, value))
    }

    /// The inner product of a row with a vector.
    #[inline]
    pub fn dot(&self, row: usize, values: &[u8], modulus: Modulus) -> u8 {
        let total: u64 =
            self.row(row).map(|(col, entry)| u64::from(entry) * u64::from(values[col])).sum();
        (total % u64::from(modulus.get())) as u8
    }

    /// The submatrix of these rows, and of the columns that they use and `keeps` lets stay.
    pub fn restricted(&self, rows: &[u32], mut keeps: impl FnMut(usize) -> bool) -> Result<Self> {
        let entries = |&row: &u32| self.row(row as usize);
        let mut cols = Vec::from_iter(rows.iter().flat_map(entries).map(|(col, _)| col));
        cols.sort_unstable();
        cols.dedup();
        cols.retain(|&col| keeps(col));
        let mut submatrix = Self::new(cols.len());
        for row in rows {
            let renumbered = |(col, value)| Some((cols.binary_search(&col).ok()?, value));
            submatrix.push_row(entries(row).filter_map(renumbered))?;
        }
        Ok(submatrix)
    }

    pub fn transposed(&self) -> Self {
        let mut starts = vec![0; self.cols + 1];
        for &col in self.indices.iter() {
            starts[col as usize + 1] += 1;
        }
        for col in 0..self.cols {
            starts[col + 1] += starts[col];
        }
        let mut next = starts.clone();
        let (mut indices, mut values) = (vec![0; self.entry_count()], vec![0; self.entry_count()]);
        for row in 0..self.rows() {
            for (col, value) in self.row(row) {
                let place = next[col] as usize;
                (indices[place], values[place]) = (row as u32, value);
                next[col] += 1;
            }
        }
        Self { cols: self.rows(), starts, indices, values }
    }
}
