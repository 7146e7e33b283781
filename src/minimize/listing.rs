//! The lightest few vectors of a coset, in order.

use std::sync::Arc;

use super::{Problem, binary, cyclic};
use crate::algebra::Digits;
use crate::base::Result;
use crate::run::Call;

pub(crate) struct Listing {
    /// At least one, by cost, with ties going to the least.
    pub vectors: Vectors,
    /// Whether all of the coset was seen, so that the list has no gaps.
    pub is_whole: bool,
}

pub(super) type Vectors = Box<dyn Iterator<Item = Digits> + Send>;

/// The `count` lightest vectors in `start` plus the kernel, which has at most 2^56.
pub(crate) fn lightest(
    problem: &Arc<Problem>,
    start: Digits,
    count: usize,
    call: &Call,
) -> Result<Listing> {
    let nothing = |is_whole| Listing { vectors: Box::new(std::iter::empty()), is_whole };
    let listing = match problem.dimension() {
        0 => Ok(nothing(true)),
        _ if problem.modulus.is_two() => binary::lightest(problem, &start, count, call),
        _ => cyclic::odometer::lightest(problem, &start, count, call),
    };
    let Listing { mut vectors, is_whole } = match listing {
        Err(_) if call.is_spent() => nothing(false),
        listing => listing?,
    };
    let first = vectors.next().unwrap_or(start);
    Ok(Listing { vectors: Box::new(std::iter::once(first).chain(vectors)), is_whole })
}
