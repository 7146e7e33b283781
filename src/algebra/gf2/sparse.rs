//! Matrices that are too large to hold whole, but have few ones.

use super::{Inconsistent, Matrix};
use crate::algebra::{Bits, Digits, Modulus, Reduced, Sparse, SparseElimination};
use crate::base::{Error, Result, limits};
use crate::run::Budget;

/// A sparse matrix `A` that has been factored without being filled in.
///
/// ```
/// use unlit::{Budget, gf2::SparseFactors};
///
/// // Each of a million equations joins two neighbors on a ring.
/// let n = 1_000_000;
/// let ones = (0..n).flat_map(|row| [(row, row), (row, (row + 1) % n)]);
/// assert_eq!(SparseFactors::new(n, n, ones, &Budget::new())?.rank(), n - 1);
/// # Ok::<(), unlit::Error>(())
/// ```
pub struct SparseFactors {
    factored: SparseElimination,
    rows: usize,
    cols: usize,
}

impl SparseFactors {
    /// Factors the matrix that has a 1 at each of these rows and columns, both from 0. The budget's
    /// time limit does not apply.
    ///
    /// # Errors
    /// If a place is out of range, past a limit, or if cancelled.
    pub fn new(
        rows: usize,
        cols: usize,
        ones: impl IntoIterator<Item = (usize, usize)>,
        budget: &Budget,
    ) -> Result<Self> {
        limits::WIRED.check(rows.max(cols))?;
        let entry = |(row, col): (usize, usize)| {
            if row >= rows || col >= cols {
                return Err(Error::input(format!(
                    "a matrix of {rows}×{cols} has no entry ({row}, {col})"
                )));
            }
            Ok((col as u32, row as u32, 1))
        };
        let by_column =
            Sparse::from_entries(cols, rows, ones.into_iter().map(entry).collect::<Result<_>>()?)?;
        let factored = SparseElimination::new(by_column, None, Modulus::TWO, &budget.call())?;
        Ok(Self { factored, rows, cols })
    }

    /// The number of independent rows.
    pub fn rank(&self) -> usize {
        self.cols - self.factored.orders().len()
    }

    /// A solution of `A x = b`, or the proof that there is none.
    ///
    /// # Errors
    /// If `b` has not a bit for each row, or if cancelled.
    pub fn solve(&self, b: &Bits, budget: &Budget) -> Result<Result<Bits, Inconsistent>> {
        if b.len() != self.rows {
            return Err(Error::input(format!(
                "the matrix has {} rows, but the right-hand side {}",
                self.rows,
                b.len()
            )));
        }
        Ok(match self.factored.solve(&Digits::Binary(b.clone()), &budget.call())? {
            Reduced::Solution(x) => Ok(x.into_support()),
            Reduced::Witness(weights) => Err(Inconsistent(weights.into_support())),
        })
    }

    /// A basis of the vectors `x` with `A x = 0`, one in each row.
    ///
    /// # Errors
    /// If that basis is past the size limit of a dense matrix, or if cancelled.
    pub fn kernel(&self, budget: &Budget) -> Result<Matrix> {
        let call = &budget.call();
        let mut columns = Matrix::blank(self.cols, self.cols - self.rank(), call)?;
        self.factored.visit_kernel(call, &mut |unknown, bits| {
            columns.set_row(unknown, bits);
            Ok(())
        })?;
        columns.transposed(call)
    }
}
