//! What the linear methods have in common.

use crate::algebra::gf2::Matrix;
use crate::algebra::{Bits, Digits, Modulus, Reduced};
use crate::base::{Result, limits};
use crate::minimize::{Columns, visit_rows};
use crate::puzzle::Puzzle;
use crate::run::Call;

pub(crate) type Visit<'a> = &'a mut dyn FnMut(Columns) -> Result<()>;

/// A puzzle's linear system, prepared for any number of boards. Vectors have a digit for every
/// cell or button, and are 0 where the puzzle leaves one out.
pub(crate) trait Reduction: Send + Sync {
    /// A solution that adds `target` to the lights, or a witness that there is none.
    fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced>;

    /// The kernel is the direct sum of this many cyclic groups. For a prime K, it is the nullity.
    fn generator_count(&self) -> usize;

    /// The order of one of those groups.
    fn order(&self, _generator: usize) -> u8 {
        2
    }

    /// The kernel vector with these coefficients on the generators.
    fn quiet_pattern(&self, coefficients: &Digits) -> Digits;

    /// With two states, [`Kernel::visit_columns`](crate::minimize::Kernel::visit_columns).
    fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()>;

    /// The rows and columns, if the kernel is that of the two-state row-column rule.
    fn switch_grid(&self) -> Option<[usize; 2]> {
        None
    }

    /// The same method on the transposed system, unless the matrix is known to be symmetric.
    fn transposed(&self, _puzzle: &Puzzle, _budget: &Call) -> Result<Option<Box<dyn Reduction>>> {
        Ok(None)
    }

    /// The fewest cells at which to change `target` so that it is solvable, if a formula gives them.
    fn fewest_corrections(&self, _target: &Bits) -> Option<Bits> {
        None
    }
}

/// Which way round a system stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unknowns {
    Buttons,
    /// The transpose, whose kernel holds the witnesses.
    Lights,
}

/// The matrix whose columns are these `count` vectors of `len` bits.
pub(super) fn as_columns(
    count: usize,
    len: usize,
    vectors: impl Iterator<Item = Bits>,
) -> Result<Matrix> {
    limits::KERNEL_BITS.check(count as u128 * len as u128)?;
    let mut rows = Matrix::zeros(count, len)?;
    for (row, vector) in (0..count).zip(vectors) {
        rows.set_row(row, vector.words());
    }
    rows.transpose()
}

/// [`Reduction::visit_kernel`], by expanding one generator after another, each of `len` bits.
pub(super) fn visit_generators(
    reduction: &dyn Reduction,
    len: usize,
    call: &Call,
    visit: Visit,
) -> Result<()> {
    let count = reduction.generator_count();
    let generators = (0..count).take_while(|_| !call.is_spent()).map(|index| {
        reduction.quiet_pattern(&Digits::unit(count, index, Modulus::TWO)).into_support()
    });
    let basis = as_columns(count, len, generators)?;
    call.check()?;
    visit_rows(&basis, 0.., visit)
}
