//! The lightest few vectors of a coset, in order, by looking at all of them.

use std::sync::Arc;

use super::{Problem, binary, cyclic};
use crate::algebra::Digits;
use crate::base::Result;
use crate::run::Call;

pub(crate) type Vectors = Box<dyn Iterator<Item = Digits> + Send>;

/// Roughly the cycles that it takes to enumerate so many of a problem's generators.
pub(super) fn enumeration_cycles(problem: &Problem, dimension: usize) -> f64 {
    if problem.modulus.is_two() {
        return binary::transform_cycles(dimension, problem.len);
    }
    let count: f64 = (0..dimension).map(|index| f64::from(problem.kernel.order(index))).product();
    count * cyclic::cycles_per_step(problem.len, &problem.costs)
}

/// The `count` lightest vectors in `start` plus the kernel, which has at most 2^56, with ties going
/// to the least. It also says whether there was time to see all of them. There is at least one.
pub(super) fn enumerated(
    problem: &Arc<Problem>,
    start: Digits,
    count: usize,
    call: &Call,
) -> Result<(Vectors, bool)> {
    let nothing = |is_whole| -> (Vectors, _) { (Box::new(std::iter::empty()), is_whole) };
    let listing = match problem.dimension() {
        0 => Ok(nothing(true)),
        _ if problem.modulus.is_two() => binary::lightest(problem, &start, count, call),
        _ => cyclic::odometer::lightest(problem, &start, count, call),
    };
    let (mut vectors, is_whole) = match listing {
        Err(_) if call.is_spent() => nothing(false),
        listing => listing?,
    };
    let first = vectors.next().unwrap_or(start);
    Ok((Box::new(std::iter::once(first).chain(vectors)), is_whole))
}
