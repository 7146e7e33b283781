//! A kernel as the searches see it.

use crate::algebra::Bits;
use crate::algebra::gf2::{Elimination, Matrix};
use crate::base::Result;
use crate::run::Call;

/// A basis of a subspace over GF(2), which need never be held whole.
pub(crate) trait Kernel: Sync {
    fn dimension(&self) -> usize;

    /// The sum of the basis vectors that `coefficients` picks.
    fn combine(&self, coefficients: &Bits) -> Bits;

    /// Shows `visit` each position's column, in any order: its bit in every basis vector. Zero
    /// columns may be left out. An error from `visit` ends the walk.
    fn visit_columns(
        &self,
        call: &Call,
        visit: &mut dyn FnMut(Columns) -> Result<()>,
    ) -> Result<()>;

    fn basis_vector(&self, index: usize) -> Bits {
        self.combine(&Bits::from_ones(self.dimension(), [index]))
    }
}

/// The columns of evenly spaced positions.
#[derive(Clone, Copy)]
pub(crate) struct Columns<'a> {
    pub first: usize,
    pub stride: usize,
    /// One column after another, each in whole words.
    pub words: &'a [u64],
}

impl<'a> Columns<'a> {
    pub fn single(position: usize, words: &'a [u64]) -> Self {
        Self { first: position, stride: 1, words }
    }

    /// Each position with its column, which has `width` words.
    pub fn iter(self, width: usize) -> impl Iterator<Item = (usize, &'a [u64])> {
        self.words
            .chunks_exact(width)
            .enumerate()
            .map(move |(i, column)| (self.first + i * self.stride, column))
    }
}

/// Visits the rows of `matrix` as the columns of `positions`.
pub(crate) fn visit_rows(
    matrix: &Matrix,
    positions: impl Iterator<Item = usize>,
    visit: &mut dyn FnMut(Columns) -> Result<()>,
) -> Result<()> {
    (0..matrix.rows())
        .zip(positions)
        .try_for_each(|(row, position)| visit(Columns::single(position, matrix.row(row).words())))
}

impl Kernel for Elimination {
    fn dimension(&self) -> usize {
        self.nullity()
    }

    fn combine(&self, coefficients: &Bits) -> Bits {
        self.kernel_vector(coefficients)
    }

    fn visit_columns(
        &self,
        call: &Call,
        visit: &mut dyn FnMut(Columns) -> Result<()>,
    ) -> Result<()> {
        visit_rows(&self.kernel_matrix(call)?, 0.., visit)
    }
}
