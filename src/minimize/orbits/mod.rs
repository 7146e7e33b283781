//! Enumeration up to symmetry, for a prime number of states.
//!
//! Let a group of permutations keep the coset, its costs, and a subspace `U` of the kernel. The
//! cosets of `U` are the *blocks*. The group permutes them, and the blocks of one orbit have the same
//! minimum. So one block of each orbit is searched, by the transform or the odometer.
//!
//! That divides the work by nearly the order of the group: by about a thousand on a 31×31 torus
//! with the all-on board. It needs a table with a bit for each block. `action` turns permutations
//! into maps on coordinates, and checks them. `blocks` picks `U` and lists the orbits, and `space`
//! has the linear algebra.
//!
//! A random board has no symmetry, and then the plain `transform` or `odometer` wins.

mod action;
mod blocks;
mod space;

use std::sync::Arc;

use action::Action;
use blocks::Blocks;

use super::Problem;
use super::coset::Coset;
use super::cyclic::Generator;
use super::incumbent::Incumbent;
use super::listing::{self, enumeration_cycles};
use super::spanned::Spanned;
use super::strategy::{Advance, Division, Planned, Strategy, Turn};
use crate::algebra::Digits;
use crate::run::Call;

pub(super) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    let problem = &coset.problem;
    let dimension = coset.problem.dimension();
    let is_countable = problem.coset_size() < u64::MAX;
    let planning_cycles =
        coset.tuning().orbit_planning + 16.0 * (dimension * dimension * problem.len) as f64;
    if coset.keeps_ties
        || !problem.modulus.is_prime()
        || !is_countable
        || planning_cycles > allowance
    {
        return None;
    }
    let action = Action::new(coset, allowance, call)?;
    // Each block is set up as a problem of its own.
    let block_cycles = |dimension: usize| {
        enumeration_cycles(problem, dimension) + (60 * (dimension + 8) * problem.len) as f64
    };
    let blocks = Blocks::best(&action.maps, dimension, problem.modulus, &block_cycles, call)?;
    Some(Box::new(Orbits { action, blocks }))
}

struct Orbits {
    action: Action,
    blocks: Blocks,
}

impl Strategy for Orbits {
    fn name(&self) -> &'static str {
        "symmetry"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        self.blocks.cycles
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        let Self { action, blocks } = &*self;
        let Problem { modulus, len, costs, .. } = &*coset.problem;
        let Ok(firsts) = blocks.representatives(call) else { return Advance::Paused };
        let generator =
            |row: &Vec<u8>| Generator { vector: action.kernel_vector(row), order: modulus.get() };
        let generators = blocks.inner.rows().iter().map(generator).collect();
        let kernel = Arc::new(Spanned { generators, by_position: None, modulus: *modulus });
        let inner = Arc::new(Problem::new(kernel, *len, *modulus, costs.clone()));
        call.begin("searching a block of each orbit", turn.share.task_count(firsts.len() as u64));
        let serial = call.for_subtask();
        let (are_whole, is_finished) = call.deal(
            turn.share.tasks(firsts.len() as u64),
            || true,
            |are_whole, task| {
                let start = action.coset_vector(&blocks.coordinates(firsts[task as usize]));
                match listing::enumerated(&inner, Digits::from_values(start, *modulus), 1, &serial)
                {
                    Ok((vectors, is_whole)) => {
                        for best in vectors {
                            incumbent.offer(costs.total(&best), best);
                        }
                        *are_whole &= is_whole;
                    }
                    Err(_) => *are_whole = false,
                }
                call.advance(1);
            },
        );
        Advance::finished_if(is_finished && !are_whole.contains(&false))
    }

    fn division(&self, _: &Coset) -> Option<Division> {
        let bytes = |rows: &[Vec<u8>]| rows.concat().into_iter().map(u64::from);
        let maps = self.blocks.maps.iter().flat_map(|map| [map.images.concat(), map.shift.clone()]);
        let division = Division::new(self.name())
            .with_digest("kernel", bytes(self.action.kernel.rows()))
            .with_digest("start", bytes(std::slice::from_ref(&self.action.origin)))
            .with_digest("inner", bytes(self.blocks.inner.rows()));
        Some(division.with_digest("maps", bytes(&Vec::from_iter(maps))))
    }
}
