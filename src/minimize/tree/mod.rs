//! Elimination along a tree decomposition of the equations, for graphs and wirings.
//!
//! The *nodes* are the positions and the equations, joined where an equation has a position. A
//! position's digit is its shift, and an equation's is the sum of the terms that it has had so far,
//! so even a hub's long equation is one digit. `order` eliminates the nodes by minimum degree, and
//! `tables` passes the least costs up the tree that this gives. A tree takes linear time.

mod order;
mod tables;

use order::Bag;

use super::coset::Coset;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planned, Strategy, Turn};
use super::ties;
use crate::run::Call;

const PLANNING_CYCLES_PER_ENTRY: f64 = 500.0;

pub(super) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    let (problem, most_entries) = (&coset.problem, coset.tuning().tree_entries);
    let equations = problem.equations_within(PLANNING_CYCLES_PER_ENTRY, allowance, call)?;
    let bags = order::by_minimum_degree(equations, problem.modulus, most_entries, allowance, call)?;
    let (states, mut entries, mut cycles) = (f64::from(problem.modulus.get()), 0.0, 0.0);
    for bag in &bags {
        let size = states.powi(1 + bag.others.len() as i32);
        // Joining a child tries each of its equations' digits with each entry.
        let sums = |&child: &u32| {
            states.powi(
                bags[child as usize].others.iter().filter(|other| other.node >= problem.len).count()
                    as i32,
            )
        };
        entries += size * (1 + bag.children.len()) as f64;
        cycles += 1000.0 + 20.0 * size * (1.0 + bag.children.iter().map(sums).sum::<f64>());
    }
    (entries <= most_entries).then(|| Box::new(Tree { bags, cycles }) as _)
}

struct Tree {
    /// Each comes before its parent.
    bags: Vec<Bag>,
    cycles: f64,
}

impl Strategy for Tree {
    fn cycles_to_prove(&self, _: u64) -> f64 {
        self.cycles
    }

    fn advance(&mut self, coset: &Coset, _: Turn, incumbent: &Incumbent, call: &Call) -> Advance {
        let problem = &coset.problem;
        let shifts = ties::cost_of_shift(coset, call).and_then(|cost| {
            tables::lightest(&self.bags, problem.len, problem.modulus, &cost, call)
        });
        let Ok(mut vector) = shifts else { return Advance::Paused };
        vector.add_scaled(&coset.start, 1, problem.modulus);
        coset.offer(incumbent, vector);
        Advance::Finished
    }
}
