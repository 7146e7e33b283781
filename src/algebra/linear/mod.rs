//! Linear systems for any number of states. This is where two states part from the rest, so that
//! the layers above are written once.

mod dense;
mod sparse;

pub(crate) use dense::{Dense, Factored};
pub(crate) use sparse::Sparse;

use crate::algebra::Digits;

/// What a system makes of a right-hand side `b`.
#[derive(Clone, Debug)]
pub(crate) enum Reduced {
    Solution(Digits),
    /// Weights `y` on the equations, with `y A = 0` and `y · b ≠ 0`.
    Witness(Digits),
}
