//! Iterated local search, for a good choice where the best is out of reach. It proves nothing.
//!
//! It adds single generators for as long as one helps. To get out of that local minimum, it picks
//! up to 20 generators at random, and finds their best combination by a `transform`. Then it
//! replaces the generators by other sums of them, so that only one changes some term that now
//! agrees. That makes it likelier that a step keeps what is already good.
//!
//! A round costs about one small transform, and it runs for as long as it is given. On a sparse
//! puzzle, `prices` and `layers` find better solutions.

use super::choices::BestChoice;
use super::code::{Code, add, bit_of};
use super::transform::{self, Spectrum, Wanted};
use crate::algebra::words;
use crate::base::Rng;
use crate::run::{CacheLine, Call, Share, vectorized};

pub(super) struct LocalSearch {
    code: Code,
    rng: Rng,
}

impl LocalSearch {
    pub fn new(mut code: Code, start: &[u64], seed: u64) -> Self {
        code.move_to(start);
        Self { code, rng: Rng::new(seed) }
    }

    /// Goes on for about this many cycles.
    pub fn improve(&mut self, mut cycles: f64, incumbent: &BestChoice, call: &Call) {
        call.begin("improving", 0);
        let (dimension, bits) = (self.code.directions.len(), self.code.scale.bits());
        let subspace = dimension.min(bits.ilog2() as usize + 4).min(20);
        let per_step = transform::cycles(subspace, bits)
            + 20.0 * bits as f64
            + 2.0 * dimension as f64 * self.code.cycles_per_word();
        let serial = call.for_subtask();
        loop {
            vectorized!(call.backend, self.descend(call));
            let Code { scale, point, .. } = &self.code;
            incumbent.offer(scale.cost(point.iter().copied()), scale.choice(point));
            cycles -= per_step;
            if cycles < 0.0 || incumbent.is_proven() || call.is_spent() {
                return;
            }
            self.leap(subspace, &serial);
            vectorized!(call.backend, self.exchange());
        }
    }

    /// Takes single steps for as long as one helps.
    #[inline(always)]
    fn descend(&mut self, call: &Call) {
        let Code { scale, point, directions } = &mut self.code;
        let mut cost = scale.cost(point.iter().copied());
        let mut before = u64::MAX;
        while cost < before && !call.is_spent() {
            before = cost;
            for direction in &*directions {
                let moved = scale.cost_of_sum(point, direction);
                if moved < cost {
                    cost = moved;
                    add(point, direction);
                }
            }
        }
    }

    /// Moves to the best point that `count` random directions reach.
    fn leap(&mut self, count: usize, call: &Call) {
        let Code { scale, point, directions } = &mut self.code;
        self.rng.shuffle(directions);
        let mut terms = Vec::with_capacity(scale.bits());
        for (line, power) in scale.0.iter().enumerate() {
            for word in 0..CacheLine::WORDS {
                let mut columns = [0; 64];
                columns
                    .iter_mut()
                    .zip(&directions[..count])
                    .for_each(|(bits, direction)| *bits = direction[line].0[word]);
                words::transpose_block(&mut columns);
                let disagreeing = point[line].0[word];
                let biases = (0..64).map(|bit| (1 - 2 * (disagreeing >> bit & 1) as i32) << power);
                terms.extend(columns.into_iter().zip(biases).filter(|&(column, _)| column != 0));
            }
        }
        for best in Spectrum::new(count, terms).top(Wanted::best(1), Share::WHOLE, call).0 {
            for index in words::ones(&[best.choice]) {
                add(point, &directions[index]);
            }
        }
    }

    #[inline(always)]
    fn exchange(&mut self) {
        let Code { scale, point, directions } = &self.code;
        let mut bits = (0..64).map(|_| self.rng.below(scale.bits()));
        if let Some(bit) = bits.find(|&bit| bit_of(&directions[0], bit) && !bit_of(point, bit)) {
            self.code.pivot(0, bit);
        }
    }
}
