//! The first step of solving: from a puzzle's equations to one solution and the kernel, or to a
//! witness that there is no solution.
//!
//! Each method is a [`Reduction`], which is prepared once for a puzzle and then takes any number of
//! boards. [`Gauss`] eliminates the whole matrix, and so fits every puzzle. The others use a
//! puzzle's structure to avoid that matrix: [`Chase`] its sparseness, [`Polynomial`] the plus rule,
//! and [`Parity`] the row-column rule.

mod chase;
mod choice;
mod gauss;
mod parity;
mod polynomial;
mod reduction;

use chase::Chase;
pub(crate) use choice::{best_method, prepare};
pub(crate) use gauss::Gauss;
use parity::Parity;
pub(crate) use polynomial::{Polynomial, is_plus};
pub(crate) use reduction::{BinaryKernel, Reduction, Unknowns};
