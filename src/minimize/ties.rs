//! Costs under which the lightest vector is also the least, for searches that only add costs.
//!
//! Going through the positions in order, a vector has a few values to choose among at each. Its
//! choices are the digits of its rank among all the coset's vectors, so that rank is a sum over the
//! positions. It is below the coset's size, and so fits under the costs times that size.

use super::coset::Coset;
use super::trellis;
use crate::base::{Error, Result};
use crate::run::Call;

/// What it costs to have the coset's start at a position, moved by a shift.
pub(super) fn cost_of_shift<'c>(
    coset: &'c Coset,
    call: &Call,
) -> Result<impl Fn(usize, u8) -> u64 + 'c> {
    let problem = &coset.problem;
    let mut size = 1;
    // For each position, the distance between its values, and the worth of one such step.
    let mut digits = Vec::new();
    if coset.keeps_ties {
        let echelon =
            trellis::echelon(problem.generators(call)?, problem.len, problem.modulus, call);
        let mut freedoms = vec![1; problem.len];
        for (position, generator) in echelon.ok_or_else(|| Error::interrupted("interrupted"))? {
            freedoms[position] *= generator.order;
        }
        for freedom in freedoms.into_iter().rev() {
            digits.push((problem.modulus.get() / freedom, size));
            size *= u64::from(freedom);
        }
        digits.reverse();
    }
    Ok(move |position: usize, shift| {
        let value = problem.modulus.add(coset.start.get(position), shift);
        let rank = digits.get(position).map_or(0, |&(step, worth)| u64::from(value / step) * worth);
        problem.costs.of(position, value) * size + rank
    })
}
