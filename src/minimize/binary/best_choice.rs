//! The incumbent as a choice, shared between the threads of one search.

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::algebra::Bits;
use crate::run::{Call, locked};

pub(super) struct BestChoice<'a> {
    choice: Mutex<Bits>,
    cost: AtomicU64,
    lower: AtomicU64,
    /// The bounds on the rest of the solution, which the progress report adds.
    rest: (u64, u64),
    call: &'a Call,
}

impl<'a> BestChoice<'a> {
    pub fn new(choice: Bits, cost: u64, rest: (u64, u64), call: &'a Call) -> Self {
        Self { choice: Mutex::new(choice), cost: cost.into(), lower: 0.into(), rest, call }
    }

    #[inline]
    pub fn cost(&self) -> u64 {
        self.cost.load(Relaxed)
    }

    pub fn lower(&self) -> u64 {
        self.lower.load(Relaxed)
    }

    pub fn choice(&self) -> Bits {
        locked(&self.choice).clone()
    }

    pub fn is_proven(&self) -> bool {
        self.lower() >= self.cost()
    }

    /// Keeps the choice if it costs less, or the same and is a smaller number.
    pub fn offer(&self, cost: u64, choice: &[u64]) {
        let mut held = locked(&self.choice);
        let choice = Bits::from_words(choice.to_vec(), held.len());
        let by_number = choice.words().iter().rev().cmp(held.words().iter().rev());
        if cost.cmp(&self.cost()).then(by_number).is_lt() {
            *held = choice;
            self.cost.store(cost, Relaxed);
            self.report();
        }
    }

    /// Records that every choice costs at least `bound`, or at least as much as the one held.
    pub fn raise(&self, bound: u64) {
        self.lower.fetch_max(bound.min(self.cost()), Relaxed);
        self.report();
    }

    fn report(&self) {
        self.call.show_bounds(Some((self.rest.0 + self.lower(), self.rest.1 + self.cost())));
    }
}
