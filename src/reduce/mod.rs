//! The first step of solving: from a puzzle's equations to one solution and the kernel, or to a
//! witness that there is no solution.
//!
//! Each method is a [`Reduction`], which is prepared once for a puzzle and then takes any number of
//! boards. [`Gauss`] eliminates the whole matrix, and so fits every puzzle. The others use a
//! puzzle's structure to avoid that matrix: [`Chase`] its sparseness, [`Stencil`] a press that looks
//! the same everywhere, [`Band`] a long and narrow board, [`Division`] a large window,
//! [`Polynomial`] the plus rule, [`LineSums`] a press that toggles whole lines,
//! [`Parity`] the row-column rule with two states, and [`Margins`] a button for each line.
//! [`methods_for`] says which to try.

mod band;
mod chase;
mod choice;
mod division;
mod gauss;
mod kernel;
mod line_sums;
mod margins;
mod parity;
mod polynomial;
mod reduction;
mod stencil;
mod stride;
#[cfg(test)]
mod tests;

use band::Band;
use chase::Chase;
pub(crate) use chase::columns;
pub(crate) use choice::{methods_for, prepare};
use division::Division;
pub(crate) use gauss::Gauss;
pub(crate) use kernel::{QuietPatterns, entry_bound};
use line_sums::LineSums;
use margins::Margins;
use parity::Parity;
pub(crate) use polynomial::{Polynomial, is_plus};
pub(crate) use reduction::{Reduction, Unknowns};
use stencil::Stencil;
