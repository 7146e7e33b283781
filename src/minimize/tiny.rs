//! Exhaustive search in Gray-code order, for a coset too small to be worth any preparation.
//!
//! It visits every vector, and allocates almost nothing. Past a few thousand words of vectors in
//! all, the `transform` or the `odometer` wins.

use super::coset::Coset;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planned, Strategy, Turn};
use super::{Problem, Tuning};
use crate::algebra::{Digits, gray_code};
use crate::run::Call;

pub(crate) const NAME: &str = "enumeration";

/// The words that all the vectors of a coset take.
fn words(problem: &Problem) -> u64 {
    let per_word = if problem.modulus.is_two() && problem.costs.is_residue() { 64 } else { 16 };
    problem.coset_size().saturating_mul(problem.len.div_ceil(per_word) as u64)
}

pub(super) fn fits(problem: &Problem, tuning: &Tuning) -> bool {
    words(problem) <= tuning.tiny_words
}

/// The least of the lightest vectors, after its cost.
pub(super) fn lightest(problem: &Problem, mut vector: Digits) -> (u64, Digits) {
    let cost = problem.costs.total(&vector);
    if problem.dimension() == 0 {
        return (cost, vector);
    }
    let generators = problem
        .packed_generators
        .get_or_init(|| (0..problem.dimension()).map(|index| problem.generator(index)).collect());
    let mut best = (cost, vector.clone());
    let orders = (0..generators.len()).map(|index| problem.kernel.order(index));
    for index in gray_code::steps(orders) {
        vector.add_scaled(&generators[index], 1, problem.modulus);
        let cost = problem.costs.total(&vector);
        if (cost, &vector) < (best.0, &best.1) {
            best = (cost, vector.clone());
        }
    }
    best
}

pub(super) fn plan(coset: &Coset, _: f64, _: &Call) -> Planned {
    fits(&coset.problem, coset.tuning())
        .then(|| Box::new(Tiny { words: words(&coset.problem) }) as _)
}

struct Tiny {
    words: u64,
}

impl Strategy for Tiny {
    fn name(&self) -> &'static str {
        NAME
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        30.0 * self.words as f64
    }

    fn advance(&mut self, coset: &Coset, _: Turn, incumbent: &Incumbent, _: &Call) -> Advance {
        let (cost, best) = lightest(&coset.problem, coset.start.clone());
        incumbent.offer(cost, best);
        Advance::Finished
    }
}
