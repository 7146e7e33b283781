//! Local search modulo K, for a good vector where the best is out of reach.
//!
//! It adds multiples of each generator while that helps. Then it replaces the generators by other
//! sums of them, so that only one changes some position that is now 0, which opens new steps. A
//! round costs K passes over each generator. On a sparse puzzle, `prices` and `layers` do better.

use num_integer::Integer;

use super::Moving;
use crate::base::Rng;
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::strategy::{Advance, Planned, Strategy, Turn};
use crate::run::{Call, vectorized};

pub(in crate::minimize) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    if coset.problem.modulus.is_two() || coset.problem.generator_cycles() > 8.0 * allowance {
        return None;
    }
    let moving = Moving::of(&coset.problem, call).ok()?;
    Some(Box::new(LocalSearch { floor: floor(&moving, coset), moving, rng: Rng::new(0) }))
}

/// Each position changes only by multiples of its column's gcd with K.
fn floor(moving: &Moving, coset: &Coset) -> u64 {
    let states = moving.modulus.get();
    let start = moving.restrict(&coset.start.values());
    let cheapest = |index: usize| {
        let step = moving.generators.iter().try_fold(states, |step, generator| {
            Some(step.gcd(&generator.vector[index])).filter(|&step| step > 1)
        });
        let values = step
            .map_or((0..1).step_by(1), |step| (start[index] % step..states).step_by(step.into()));
        values.min_by_key(|&value| moving.costs.of(index, value)).unwrap_or(0)
    };
    let values = Vec::from_iter((0..moving.positions.len()).map(cheapest));
    coset.problem.costs.total(&moving.expand(&values, &coset.start))
}

struct LocalSearch {
    moving: Moving,
    floor: u64,
    rng: Rng,
}

impl LocalSearch {
    #[inline(always)]
    fn step_along_each(&self, best: &mut Vec<u8>, call: &Call) {
        let Moving { generators, costs, modulus, .. } = &self.moving;
        let mut cost = costs.total_of(best);
        for generator in generators.iter().take_while(|_| !call.is_spent()) {
            let mut vector = best.clone();
            for _ in 1..generator.order {
                modulus.add_scaled(&mut vector, &generator.vector, 1);
                if costs.total_of(&vector) < cost {
                    cost = costs.total_of(&vector);
                    best.clone_from(&vector);
                }
            }
        }
    }

    #[inline(always)]
    fn trade(&mut self, best: &[u8]) {
        const SAMPLES: usize = 8;
        let Moving { generators, positions, modulus, .. } = &mut self.moving;
        let samples = (0..SAMPLES).map(|_| self.rng.below(positions.len()));
        let position = samples.min_by_key(|&position| best[position]).unwrap_or(0);
        let chosen = self.rng.below(generators.len());
        let pivot = generators[chosen].clone();
        for (index, generator) in generators.iter_mut().enumerate() {
            let cancels = |&factor: &u8| {
                modulus.add(generator.vector[position], modulus.mul(factor, pivot.vector[position]))
                    == 0
            };
            if index != chosen && generator.order.is_multiple_of(pivot.order) {
                let factor = (0..pivot.order).find(cancels).unwrap_or(0);
                modulus.add_scaled(&mut generator.vector, &pivot.vector, factor);
            }
        }
    }
}

impl Strategy for LocalSearch {
    fn name(&self) -> &'static str {
        "local-search"
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        incumbent.raise(self.floor);
        let steps: f64 =
            self.moving.generators.iter().map(|generator| f64::from(generator.order) + 2.0).sum();
        let rounds = turn.cycles / (steps * self.moving.cycles_per_step());
        let mut best = self.moving.restrict(&incumbent.best().values());
        call.begin("improving", 0);
        for _ in (0..=rounds as u64).take_while(|_| !call.is_spent()) {
            vectorized!(call.backend, {
                self.step_along_each(&mut best, call);
                self.trade(&best);
            });
        }
        coset.offer(incumbent, self.moving.expand(&best, &incumbent.best()));
        Advance::Paused
    }
}
