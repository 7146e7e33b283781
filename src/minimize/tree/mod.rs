//! Dynamic programming on a tree decomposition, also called bucket elimination.
//!
//! Make a graph whose *nodes* are the positions and the equations, joined where an equation has a
//! position. Each node has a digit: a position's is what is added to it, and an equation's is the
//! sum of the terms that it has had so far. So even a hub's long equation is one digit. To
//! *eliminate* a node is to make a table of the least cost for all the digits of its neighbors,
//! which are then joined to each other. `order` picks the node of least degree each time, and
//! `tables` passes the least costs up the tree that this gives.
//!
//! Time and memory are about the nodes times K to the power of the most neighbors, the *width*. So
//! a tree takes linear time at any nullity. On a grid, the `trellis` is narrower and quicker.

mod order;
mod tables;

use order::Bag;

use super::coset::Coset;
use super::equations::Equations;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planned, Strategy, Turn};
use super::ties;
use crate::algebra::{Digits, Modulus};
use crate::base::Result;
use crate::run::Call;

const PLANNING_CYCLES_PER_ENTRY: f64 = 500.0;

pub(super) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    let equations = coset.problem.equations_within(PLANNING_CYCLES_PER_ENTRY, allowance, call)?;
    Some(Box::new(Tree::new(equations, coset, allowance, call)?))
}

impl Tree {
    /// For any equations in the coset's modulus. `None` if its tables or its planning are too large.
    pub fn new(equations: &Equations, coset: &Coset, allowance: f64, call: &Call) -> Option<Self> {
        let modulus = coset.problem.modulus;
        let most_entries = coset.tuning().tree_entries;
        let positions = equations.by_position.rows();
        let bags = order::by_minimum_degree(equations, modulus, most_entries, allowance, call)?;
        let states = f64::from(modulus.get());
        let mut entries = 0.0;
        let mut cycles = 0.0;
        for bag in &bags {
            let size = states.powi(1 + bag.others.len() as i32);
            // Joining a child tries each of its equations' digits with each entry.
            let sums = |&child: &u32| {
                states.powi(
                    bags[child as usize]
                        .others
                        .iter()
                        .filter(|other| other.node >= positions)
                        .count() as i32,
                )
            };
            entries += size * (1 + bag.children.len()) as f64;
            cycles += 1000.0 + 20.0 * size * (1.0 + bag.children.iter().map(sums).sum::<f64>());
        }
        (entries <= most_entries).then_some(Self { bags, positions, modulus, cycles })
    }

    /// The solution of the equations that costs least, where `cost(position, value)` may be any numbers.
    pub fn lightest(&self, cost: &dyn Fn(usize, u8) -> u64, call: &Call) -> Result<Digits> {
        tables::lightest(&self.bags, self.positions, self.modulus, cost, call)
    }
}

pub(super) struct Tree {
    /// Each comes before its parent.
    bags: Vec<Bag>,
    positions: usize,
    modulus: Modulus,
    pub cycles: f64,
}

impl Strategy for Tree {
    fn name(&self) -> &'static str {
        "tree"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        self.cycles
    }

    fn advance(&mut self, coset: &Coset, _: Turn, incumbent: &Incumbent, call: &Call) -> Advance {
        let problem = &coset.problem;
        let shifts = ties::cost_of_shift(coset, call).and_then(|cost| self.lightest(&cost, call));
        let Ok(mut vector) = shifts else { return Advance::Paused };
        vector.add_scaled(&coset.start, 1, problem.modulus);
        coset.offer(incumbent, vector);
        Advance::Finished
    }
}
