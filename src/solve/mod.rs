//! The methods, and the solver that picks among them.

mod chase;
mod gauss;
mod hints;
mod lighten;
mod listing;
mod nearest;
mod parity;
mod polynomial;
mod reduction;
mod solver;

pub(crate) use polynomial::is_plus;
pub use solver::Solver;
