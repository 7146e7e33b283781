//! A lower bound by relaxation: cut the terms into parts of small rank, and add up each part's own
//! minimum.
//!
//! Each part may take whichever choice suits it, so no single choice can cost less than the sum. A
//! part of rank `r` takes a `transform` of 2^r steps, and more time allows larger parts and a
//! better bound. It needs no sparse equations. Where there are some, `layers` usually gives a
//! better bound.

use super::objective::Objective;
use super::transform::{Spectrum, Wanted};
use crate::algebra::gf2::Span;
use crate::minimize::Hints;
use crate::run::{Call, Share};

/// The rank of parts whose minima take about this many cycles in all.
pub(super) fn affordable_rank(objective: &Objective, cycles: f64) -> usize {
    let parts = objective.terms.len() as f64 / 32.0 + 1.0;
    ((2.0 * cycles / parts).log2() as usize).clamp(8, 28)
}

pub(super) fn lower_bound(
    objective: &Objective,
    rank: usize,
    hints: &dyn Hints,
    call: &Call,
) -> u64 {
    let mut order: Vec<usize> = (0..objective.terms.len()).collect();
    order.sort_by_cached_key(|&term| hints.locality(objective.terms[term].position as usize));
    let mut rest = order.into_iter().peekable();
    let parts = std::iter::from_fn(|| {
        let mut span = Span::default();
        let mut terms = Vec::new();
        while let Some(&term) = rest.peek() {
            let column = span.insert(objective.column(term));
            if span.rank() > rank {
                break;
            }
            terms.push((column as u64, objective.terms[term].bias));
            rest.next();
        }
        (!terms.is_empty()).then(|| Spectrum::new(span.rank().min(rank), terms))
    });
    call.begin("bounding", 0);
    let serial = call.for_subtask();
    let (sums, _) = call.deal(
        parts,
        || 0,
        |sum, part| {
            if let (best, true) = part.top(Wanted::best(1), Share::WHOLE, &serial) {
                *sum += part.cost(best[0]);
            }
        },
    );
    sums.iter().sum()
}
