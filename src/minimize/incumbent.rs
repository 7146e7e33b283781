//! The best vector so far, and the best bound.

use super::Costs;
use super::coset::Coset;
use crate::algebra::Digits;
use crate::run::Call;

/// What the rest of the whole coset is known to cost, which the progress report adds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rest {
    pub lower: u64,
    pub upper: u64,
}

pub(super) struct Incumbent<'a> {
    best: Digits,
    cost: u64,
    lower: u64,
    pub rest: Rest,
    costs: &'a Costs,
    call: &'a Call,
}

impl<'a> Incumbent<'a> {
    pub fn new(coset: &'a Coset, rest: Rest, call: &'a Call) -> Self {
        let costs = &coset.problem.costs;
        Self {
            best: coset.start.clone(),
            cost: costs.total(&coset.start),
            lower: 0,
            rest,
            costs,
            call,
        }
    }

    pub fn best(&self) -> &Digits {
        &self.best
    }

    pub fn into_best(self) -> Digits {
        self.best
    }

    pub fn cost(&self) -> u64 {
        self.cost
    }

    pub fn lower(&self) -> u64 {
        self.lower
    }

    pub fn is_proven(&self) -> bool {
        self.lower >= self.cost
    }

    /// Keeps a vector of the coset if it costs less, or the same and is less.
    pub fn offer(&mut self, vector: Digits) {
        let cost = self.costs.total(&vector);
        if (cost, &vector) < (self.cost, &self.best) {
            (self.cost, self.best) = (cost, vector);
            self.report();
        }
    }

    /// Records that every vector costs at least `bound`, or at least as much as the one held.
    pub fn raise(&mut self, bound: u64) {
        self.lower = self.lower.max(bound.min(self.cost));
        self.report();
    }

    fn report(&self) {
        self.call.show_bounds(Some((self.rest.lower + self.lower, self.rest.upper + self.cost)));
    }
}
