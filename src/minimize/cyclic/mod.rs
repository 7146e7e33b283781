//! The searches that walk a kernel modulo K by adding its generators, a byte to a position.
//!
//! A cost is no sum over the prime powers of K, so the whole joined kernel is searched at once.
//! `odometer` visits every vector, and `local` looks for a good one.

pub(super) mod local;
pub(super) mod odometer;

use super::{Costs, Problem};
use crate::algebra::{Digits, Modulus};
use crate::base::Result;
use crate::run::Call;

#[derive(Clone, Debug)]
pub(crate) struct Generator {
    pub vector: Vec<u8>,
    pub order: u8,
}

/// The positions that some generator moves, and the generators on just those.
struct Moving {
    positions: Vec<u32>,
    generators: Vec<Generator>,
    costs: Costs,
    modulus: Modulus,
}

impl Moving {
    fn of(problem: &Problem, call: &Call) -> Result<Self> {
        let generators = problem.generators(call)?;
        let mut moved = vec![0; problem.len];
        for generator in generators {
            for (any, entry) in moved.iter_mut().zip(&generator.vector) {
                *any |= entry;
            }
        }
        let positions = Vec::from_iter(
            (0..problem.len as u32).filter(|&position| moved[position as usize] != 0),
        );
        let costs = problem.costs.restricted(&positions);
        let mut moving =
            Self { positions, generators: Vec::new(), costs, modulus: problem.modulus };
        let restricted = |generator: &Generator| Generator {
            vector: moving.restrict(&generator.vector),
            ..*generator
        };
        moving.generators = generators.iter().map(restricted).collect();
        Ok(moving)
    }

    /// Padding to whole vector registers spares each step a scalar tail.
    fn restrict(&self, whole: &[u8]) -> Vec<u8> {
        let mut own =
            Vec::from_iter(self.positions.iter().map(|&position| whole[position as usize]));
        own.resize(own.len().next_multiple_of(64), 0);
        own
    }

    /// The vector that is `own` where it moves, and elsewhere as `other` is.
    fn expand(&self, own: &[u8], other: &Digits) -> Digits {
        let mut whole = other.clone();
        self.positions
            .iter()
            .zip(own)
            .for_each(|(&position, &value)| whole.set(position as usize, value));
        whole
    }

    fn cycles_per_step(&self) -> f64 {
        cycles_per_step(self.positions.len(), &self.costs)
    }
}

/// Roughly the cycles that adding a generator and weighing the sum take.
pub(super) fn cycles_per_step(positions: usize, costs: &Costs) -> f64 {
    positions as f64 * if costs.is_residue() { 1.0 / 12.0 } else { 3.0 } + 25.0
}
