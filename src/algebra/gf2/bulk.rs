//! Matrices in and out in bulk, row after row.

use super::Matrix;
use crate::algebra::Bits;
use crate::algebra::bits::bytes;
use crate::algebra::words::words_for;
use crate::base::{Error, Result};

impl Matrix {
    /// The matrix with a byte for each entry, row after row, as in a NumPy array of `uint8`.
    ///
    /// # Errors
    /// If there are not `rows · cols` bytes, if one is neither 0 nor 1, or past the size limit.
    pub fn from_bytes(rows: usize, cols: usize, bytes: &[u8]) -> Result<Self> {
        check_length(rows, cols, bytes.len(), "bytes")?;
        if let Some(index) = bytes::first_above_one(bytes) {
            let (row, col) = (index / cols, index % cols);
            return Err(Error::input(format!("entry ({row}, {col}) is neither 0 nor 1")));
        }
        Self::from_row_fn(rows, cols, |row| Bits::pack(&bytes[row * cols..][..cols]))
    }

    /// A byte for each entry, row after row.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.rows() * self.cols()];
        for (row, entries) in bytes.chunks_mut(self.cols().max(1)).enumerate() {
            bytes::unpack(self.row(row).words(), entries);
        }
        bytes
    }

    /// The matrix whose rows are packed as by [`Bits::words`], each in `cols.div_ceil(64)` words of
    /// its own. Bits past the last column are ignored.
    ///
    /// # Errors
    /// If there are more or fewer words than that, or past the size limit.
    pub fn from_words(rows: usize, cols: usize, words: &[u64]) -> Result<Self> {
        let width = words_for(cols);
        check_length(rows, width, words.len(), "words")?;
        Self::from_row_fn(rows, cols, |row| {
            Bits::from_words(words[row * width..][..width].to_vec(), cols)
        })
    }

    /// The words that [`from_words`](Self::from_words) takes.
    pub fn to_words(&self) -> Vec<u64> {
        let mut words = Vec::with_capacity(self.rows() * words_for(self.cols()));
        for row in 0..self.rows() {
            words.extend_from_slice(self.row(row).words());
        }
        words
    }
}

fn check_length(rows: usize, per_row: usize, given: usize, unit: &str) -> Result<()> {
    let needed = rows as u128 * per_row as u128;
    if needed != given as u128 {
        return Err(Error::input(format!("the matrix needs {needed} {unit}, but got {given}")));
    }
    Ok(())
}
