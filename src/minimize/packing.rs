//! The packing bound: unsatisfied equations that share no position each need a press of their own.
//!
//! They are picked greedily, in one pass over the matrix. It is the bound of `prices` at the
//! simplest prices, where each position gives all of its cost to one equation. So that one wins
//! when it has time to converge, and this one on a huge board with a regular pattern.

use super::coset::Coset;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planned, Strategy, Turn};
use crate::run::Call;

pub(super) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    const CYCLES_PER_ENTRY: f64 = 4.0;
    let problem = &coset.problem;
    let start = coset.start.values();
    let equations = &problem.equations_within(CYCLES_PER_ENTRY, allowance, call)?.by_equation;
    let mut is_taken = vec![false; problem.len];
    let mut bound = 0;
    for equation in 0..equations.rows() {
        let positions = || equations.row(equation).map(|(position, _)| position);
        if positions().any(|it| is_taken[it])
            || equations.dot(equation, &start, problem.modulus) == 0
        {
            continue;
        }
        bound += positions().flat_map(|it| &problem.costs.table(it)[1..]).min().unwrap_or(&0);
        for position in positions() {
            is_taken[position] = true;
        }
    }
    Some(Box::new(Packing { bound }))
}

struct Packing {
    bound: u64,
}

impl Strategy for Packing {
    fn name(&self) -> &'static str {
        "packing"
    }

    fn advance(&mut self, _: &Coset, _: Turn, incumbent: &Incumbent, _: &Call) -> Advance {
        incumbent.raise(self.bound);
        Advance::Exhausted
    }
}
