//! A grid of bits whose whole rows and columns are flipped.

use crate::algebra::Bits;
use crate::algebra::words::{self, words_for};

#[derive(Clone)]
pub(crate) struct SwitchGrid {
    pub bits: Bits,
    pub rows: usize,
    pub cols: usize,
    is_transposed: bool,
}

/// The rows and the columns to flip, and the weight of the grid after that.
pub(super) struct Settled {
    pub weight: u64,
    pub flips: [Bits; 2],
}

impl SwitchGrid {
    pub fn new(bits: Bits, rows: usize, cols: usize) -> Self {
        Self { bits, rows, cols, is_transposed: false }
    }

    pub fn transposed(&self) -> Self {
        let bits = self.bits.transposed(self.rows, self.cols);
        Self { bits, rows: self.cols, cols: self.rows, is_transposed: !self.is_transposed }
    }

    pub fn row(&self, row: usize) -> Bits {
        self.bits.slice(row * self.cols, self.cols)
    }

    /// The parity of each row, and of each column.
    pub fn parities(&self) -> [Bits; 2] {
        let mut of_columns = Bits::zeros(self.cols);
        let of_rows = self.map_rows(|_, row| {
            words::xor(of_columns.words_mut(), row);
            words::parity(row)
        });
        [of_rows, of_columns]
    }

    /// The grid with these rows and columns flipped, standing as it was first given.
    pub fn flipped(mut self, [rows, cols]: &[Bits; 2]) -> Bits {
        let patterns = [cols, &cols.inverted()];
        for (row, is_flipped) in rows.iter().enumerate() {
            words::xor_at(
                self.bits.words_mut(),
                row * cols.len(),
                patterns[usize::from(is_flipped)].words(),
            );
        }
        if self.is_transposed { self.transposed().bits } else { self.bits }
    }

    /// Given the columns to flip, the least weight and the flips that have it, among those with as
    /// many rows as columns modulo 2. Rows must have odd length.
    pub(super) fn settle(&self, cols: Bits) -> Settled {
        let len = self.cols as u64;
        // Flipping one more row makes the grid less only if that clears the row's first cell.
        let mut total = 0;
        let mut cheapest = (u64::MAX, 0, false);
        let mut rows = self.map_rows(|index, row| {
            let weight = words::distance(row, cols.words());
            let is_flipped = 2 * weight > len;
            let extra = len.abs_diff(2 * weight);
            if extra < cheapest.0 || extra == cheapest.0 && !cheapest.2 {
                cheapest = (extra, index, words::get(row, 0) ^ cols.get(0) ^ is_flipped);
            }
            total += weight.min(len - weight);
            is_flipped
        });
        if words::parity(rows.words()) != words::parity(cols.words()) {
            total += cheapest.0;
            rows.flip(cheapest.1);
        }
        Settled { weight: total, flips: [rows, cols] }
    }

    fn map_rows(&self, mut map: impl FnMut(usize, &[u64]) -> bool) -> Bits {
        let cols = self.cols;
        let mut row = vec![0; words_for(self.cols)];
        let mapped = (0..self.rows).map(|index| {
            words::read(self.bits.words(), index * cols, cols, &mut row);
            map(index, &row)
        });
        mapped.collect()
    }
}
