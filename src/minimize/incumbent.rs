//! The *incumbent*: the best solution so far, with the best lower bound.

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::algebra::Digits;
use crate::run::{Call, locked};

/// Bounds on what the rest of the whole coset costs, which the progress report adds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rest {
    pub lower: u64,
    pub upper: u64,
}

/// The threads of a search share one, and read its cost and its bound without taking a lock.
///
/// A solution is a vector, or anything that stands for one and is ordered as the vectors are.
pub(super) struct Incumbent<'a, Solution = Digits> {
    best: Mutex<Solution>,
    cost: AtomicU64,
    lower: AtomicU64,
    pub rest: Rest,
    call: &'a Call,
}

impl<'a, Solution: Clone + Ord> Incumbent<'a, Solution> {
    pub fn new(cost: u64, start: Solution, rest: Rest, call: &'a Call) -> Self {
        Self { best: Mutex::new(start), cost: cost.into(), lower: 0.into(), rest, call }
    }

    pub fn best(&self) -> Solution {
        locked(&self.best).clone()
    }

    #[inline]
    pub fn cost(&self) -> u64 {
        self.cost.load(Relaxed)
    }

    pub fn lower(&self) -> u64 {
        self.lower.load(Relaxed)
    }

    pub fn is_proven(&self) -> bool {
        self.lower() >= self.cost()
    }

    /// Keeps the solution if it costs less, or the same and is less.
    pub fn offer(&self, cost: u64, solution: Solution) {
        let mut best = locked(&self.best);
        if (cost, &solution) < (self.cost(), &best) {
            *best = solution;
            self.cost.store(cost, Relaxed);
            self.report();
        }
    }

    /// Records that every solution costs at least `bound`, or at least as much as the one held.
    pub fn raise(&self, bound: u64) {
        self.lower.fetch_max(bound.min(self.cost()), Relaxed);
        self.report();
    }

    fn report(&self) {
        let Rest { lower, upper } = self.rest;
        self.call.show_bounds(Some((lower + self.lower(), upper + self.cost())));
    }
}
