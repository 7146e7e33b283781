//! Vectors, matrices and polynomials modulo K. Nothing here knows of puzzles.
//!
//! Two states have packed types of their own: [`Bits`], and the matrices and polynomials of [`gf2`].
//! Any other [`Modulus`] takes a byte for a residue, and [`modular`] eliminates there. [`Digits`],
//! [`Dense`] and [`Sparse`] are a vector and two matrices of either kind, so that the later layers
//! are written once. A [`Count`] is an exact number of any size.

mod bits;
mod components;
mod count;
mod digits;
pub mod gf2;
pub(crate) mod gray_code;
mod isomorphism;
mod linear;
mod lucas;
pub(crate) mod memory;
pub(crate) mod modular;
pub mod nalgebra_0_35;
mod sparse_elimination;
mod sums;
mod twins;

pub use bits::Bits;
pub(crate) use bits::{BitWriter, words};
pub(crate) use components::connected_components;
pub use count::Count;
pub(crate) use digits::{DigitWriter, Digits};
pub(crate) use isomorphism::{Colors, LabelledGraph, Patience};
pub(crate) use linear::{Dense, Factored, Reduced, Sparse};
pub(crate) use lucas::Lucas;
pub(crate) use modular::Modulus;
pub(crate) use sparse_elimination::SparseElimination;
pub(crate) use sums::Sums;
pub(crate) use twins::Twins;
