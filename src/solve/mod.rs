//! The [`Solver`], which takes a board through the three steps: reduce, minimize and verify.
//!
//! It picks a method for its puzzle and factors it once. For each board it asks that method for one
//! solution, hands the coset to the minimizer with what the grid suggests about it, and replays the
//! result. The other files are its other questions: every solution, the nearest board, presses
//! whose order matters, and a
//! [`CrossCheck`] by the other methods.

mod batch;
mod cross_check;
mod depth_first;
mod hints;
mod listing;
mod minimum;
mod nearest;
mod ordered;
mod solver;

pub use cross_check::CrossCheck;
pub(crate) use listing::{List, ListProof};
pub(crate) use ordered::Moves;
pub use solver::Solver;
