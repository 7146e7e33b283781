//! Exhaustive search in Gray-code order, where each solution is the last plus one generator.
//!
//! It takes 2^d steps for `d` generators, and each adds a vector and counts its ones. The
//! `transform` takes as many steps but far cheaper ones, so the solver never picks this search by
//! itself. It is the plain version that `--search gray`, the tests and the benchmarks hold the
//! others against.

use super::choices::BestChoice;
use super::code::{Code, add};
use super::objective::Objective;
use crate::algebra::{gray_code, words};
use crate::run::{Call, Share, vectorized};

pub(super) const MAX_DIMENSION: usize = 62;

/// A task walks through this many bits of a choice.
const INNER_BITS: usize = 14;

pub(super) fn task_count(dimension: usize) -> u64 {
    1 << dimension.saturating_sub(INNER_BITS)
}

pub(super) fn search(
    objective: &Objective,
    incumbent: &BestChoice,
    share: Share,
    call: &Call,
) -> bool {
    let code = Code::new(objective);
    let inner_bits = objective.dimension.min(INNER_BITS);
    let tasks = task_count(objective.dimension);
    call.begin("enumerating", share.task_count(tasks));
    let walk = |_: &mut (), outer: u64| {
        let mut point = code.point.clone();
        for bit in words::ones(&[outer << inner_bits]) {
            add(&mut point, &code.directions[bit]);
        }
        vectorized!(call.backend, {
            let mut steps = gray_code::binary_steps(inner_bits);
            loop {
                let cost = code.scale.cost(point.iter().copied());
                if cost <= incumbent.cost() {
                    incumbent.offer(cost, code.scale.choice(&point));
                }
                let Some(direction) = steps.next() else { break };
                add(&mut point, &code.directions[direction]);
            }
        });
        call.advance(1);
    };
    call.deal(share.tasks(tasks), || (), walk).1
}
