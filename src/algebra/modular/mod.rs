//! Linear algebra modulo any K from 2 to 255.
//!
//! An [`Elimination`] factors a [`Matrix`] once for each prime power in the [`Modulus`]. Each of
//! those goes a panel of columns at a time: `panel` picks the pivots, and `product` does their row
//! operations on the rest, summing in wide lanes and reducing once.

mod elimination;
mod matrix;
mod modulus;
mod panel;
mod prime_power;
mod product;
#[cfg(test)]
mod tests;

pub(crate) use elimination::Elimination;
pub(crate) use matrix::Matrix;
pub(crate) use modulus::Modulus;
