//! Greedy descent: adding one generator at a time, for as long as one helps.
//!
//! A step makes one generator and passes over it, so it needs no memory for the kernel. It is for
//! kernels that are too large to hold, and proves nothing. For any other, the local searches do
//! better.

use super::coset::Coset;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planned, Strategy, Turn};
use crate::run::Call;

pub(super) fn plan(coset: &Coset, _: f64, _: &Call) -> Planned {
    /// Below this many entries the generators fit in memory, and the local searches do better.
    const HELD: f64 = (1 << 29) as f64;
    let entries = coset.problem.dimension() as f64 * coset.problem.len as f64;
    (entries > HELD).then(|| Box::new(Descent::default()) as _)
}

#[derive(Default)]
pub(super) struct Descent {
    next: usize,
    /// How many generators have been tried since one helped.
    idle: usize,
}

impl Strategy for Descent {
    fn name(&self) -> &'static str {
        "descent"
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        let problem = &coset.problem;
        let steps = turn.cycles / (problem.len as f64 * f64::from(problem.modulus.get()));
        call.begin("improving", 0);
        for _ in (0..=steps as u64).take_while(|_| !call.is_spent()) {
            let generator = problem.generator(self.next);
            let mut vector = incumbent.best();
            let before = incumbent.cost();
            for _ in 1..problem.kernel.order(self.next) {
                vector.add_scaled(&generator, 1, problem.modulus);
                coset.offer(incumbent, vector.clone());
            }
            self.next = (self.next + 1) % problem.dimension();
            self.idle = if incumbent.cost() < before { 0 } else { self.idle + 1 };
            if self.idle == problem.dimension() {
                return Advance::Exhausted;
            }
        }
        Advance::Paused
    }
}
