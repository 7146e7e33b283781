//! The product of a strip and a square of 512 bits, on which all dense work stands.

use super::matrix::ROWS_PER_CHECK;
use crate::run::{CacheLine, Call, LeftFactor};

/// The right factor, and buffers that a thread keeps from one product to the next.
pub(super) struct Workspace<'a> {
    pub call: &'a Call,
    right: Vec<CacheLine>,
    scratch: Vec<CacheLine>,
}

impl<'a> Workspace<'a> {
    pub fn new(call: &'a Call) -> Self {
        Self { call, right: vec![CacheLine::ZERO; CacheLine::BITS], scratch: Vec::new() }
    }

    /// Makes `rows` the right factor of later products, each standing at its pivot.
    pub fn load(&mut self, pivots: &[usize], rows: &[CacheLine]) {
        if pivots.len() < CacheLine::BITS {
            self.right.fill(CacheLine::ZERO);
        }
        for (&pivot, &row) in pivots.iter().zip(rows) {
            self.right[pivot] = row;
        }
    }

    /// Makes `rows` the first rows of the right factor, with zeros below them.
    pub fn load_rows(&mut self, rows: &[CacheLine]) {
        let (given, rest) = self.right.split_at_mut(rows.len());
        given.copy_from_slice(rows);
        rest.fill(CacheLine::ZERO);
    }

    /// `sums += left · right`, for the first rows of `left`.
    pub fn add_product(&mut self, sums: &mut [CacheLine], left: &[CacheLine]) {
        self.add_multiple(sums, &LeftFactor::new(left, 1, self.call.backend));
    }

    /// The same, with a factor that serves many strips. A very long product is left unfinished if
    /// the call is spent, so its caller must check.
    pub fn add_multiple(&mut self, sums: &mut [CacheLine], left: &LeftFactor) {
        for (index, sums) in sums.chunks_mut(ROWS_PER_CHECK).enumerate() {
            if index > 0 && self.call.is_spent() {
                return;
            }
            left.add_product(sums, index * ROWS_PER_CHECK, &self.right, &mut self.scratch);
        }
    }
}
