//! The searches for few equations and many positions.
//!
//! A vector's *syndrome* is what it gives in each equation, and a coset is the vectors with one
//! syndrome. With few equations, syndromes are far fewer than a coset's vectors. `distances` has the
//! least cost of every one, and `meeting` lists only those near 0.

pub(super) mod distances;
pub(super) mod meeting;

pub(super) use distances::Distances;

use super::Problem;
use crate::algebra::{Modulus, Sparse};
use crate::run::Call;

/// The equations that have any position, with a row for each position.
fn columns(problem: &Problem, call: &Call) -> Option<Sparse> {
    let equations = problem.equations_within(0.0, 0.0, call)?;
    equations.by_position.restricted(&Vec::from_iter(0..problem.len as u32), |_| true).ok()
}

/// The syndrome of these values at these positions.
fn syndrome(
    columns: &Sparse,
    values: impl IntoIterator<Item = (usize, u8)>,
    modulus: Modulus,
) -> Vec<u8> {
    let mut sums = vec![0; columns.cols()];
    for (position, value) in values {
        for (equation, entry) in columns.row(position) {
            sums[equation] = modulus.add(sums[equation], modulus.mul(entry, value));
        }
    }
    sums
}
