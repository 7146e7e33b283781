//! A kernel as the searches see it.

use crate::algebra::gf2::Matrix;
use crate::algebra::{Digits, Sparse};
use crate::base::{Error, Result};
use crate::run::Call;

/// A direct sum of cyclic groups of vectors, whose generators need never be held all at once.
pub(crate) trait Kernel: Send + Sync {
    /// The number of generators.
    fn dimension(&self) -> usize;

    fn order(&self, generator: usize) -> u8;

    /// The sum of these multiples of the generators.
    fn combine(&self, coefficients: &Digits) -> Digits;

    /// With two states, shows `visit` each position's column, in any order: its bit in every
    /// generator. Zero columns may be left out. An error from `visit` ends the walk.
    fn visit_columns(
        &self,
        call: &Call,
        visit: &mut dyn FnMut(Columns) -> Result<()>,
    ) -> Result<()>;

    /// How large the sparse equations are, if there are any.
    fn extent(&self) -> Option<Extent> {
        None
    }

    /// The equations whose solutions the kernel is, with a row for each position. A position that
    /// is in none of them, and costs something, may also be one that the kernel holds at 0.
    fn equations(&self, _call: &Call) -> Result<Sparse> {
        Err(Error::internal("the kernel has no equations"))
    }
}

/// The size of a sparse system, or a little more.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub equations: usize,
    pub entries: u64,
}

impl Extent {
    pub fn of(by_position: &Sparse) -> Self {
        Self { equations: by_position.cols(), entries: by_position.entry_count() as u64 }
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
