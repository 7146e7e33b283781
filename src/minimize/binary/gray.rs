//! Enumeration in Gray-code order, where each solution is the last plus one basis vector.

use super::Kernel;
use super::code::{Code, add};
use super::incumbent::Incumbent;
use super::objective::Objective;
use crate::algebra::Bits;
use crate::run::{Call, Share, vectorized};

pub(super) const MAX_DIMENSION: usize = 62;

/// The least of the lightest solutions, for a coset too small to be worth any preparation.
pub(super) fn enumerate_directly(mut solution: Bits, kernel: &dyn Kernel) -> Bits {
    let basis: Vec<Bits> =
        (0..kernel.dimension()).map(|index| kernel.basis_vector(index)).collect();
    let mut best = (solution.count_ones(), solution.clone());
    for step in 1..1u32 << basis.len() {
        solution ^= &basis[step.trailing_zeros() as usize];
        let weight = solution.count_ones();
        if (weight, &solution) < (best.0, &best.1) {
            best = (weight, solution.clone());
        }
    }
    best.1
}

pub(super) fn search(
    objective: &Objective,
    incumbent: &Incumbent,
    share: Share,
    call: &Call,
) -> bool {
    let code = Code::new(objective);
    let inner_bits = objective.dimension.min(14);
    let tasks = 1 << (objective.dimension - inner_bits);
    call.begin("enumerating", share.task_count(tasks));
    let walk = |_: &mut (), outer: u64| {
        let mut point = code.point.clone();
        for bit in crate::algebra::words::ones(&[outer << inner_bits]) {
            add(&mut point, &code.directions[bit]);
        }
        vectorized!(call.backend, {
            for step in 1..=1usize << inner_bits {
                let cost = code.scale.cost(point.iter().copied());
                if cost <= incumbent.cost() {
                    incumbent.offer(cost, &code.scale.choice(&point));
                }
                add(
                    &mut point,
                    &code.directions[(step.trailing_zeros() as usize).min(inner_bits - 1)],
                );
            }
        });
        call.advance(1);
    };
    call.deal(share.tasks(tasks), || (), walk).1
}
