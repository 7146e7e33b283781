//! Syndrome decoding by a table: the least cost of every syndrome, found by dynamic programming
//! over the positions.
//!
//! With `m` equations the table has K^m entries, and each position takes one pass over it. It is
//! made once, and then answers any board at once. So it wins where lights are few and buttons many,
//! most of all for a batch. With more equations, `meeting` lists only a part of it.

use super::{columns, syndrome};
use crate::algebra::{Digits, Modulus, Sparse};
use crate::base::{Error, Result};
use crate::minimize::Problem;
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::problem::kept;
use crate::minimize::strategy::{Advance, Planned, Strategy, Turn};
use crate::run::Call;

/// The most pairs of a syndrome and a position.
const MOST_PAIRS: u64 = 1 << 28;
/// The same, with each of the position's values.
const MOST_STEPS: u64 = 1 << 31;

pub(in crate::minimize) struct Distances {
    columns: Sparse,
    /// By the syndrome as a number in base K.
    least: Vec<u16>,
    modulus: Modulus,
}

impl Distances {
    /// Whether the table is much quicker than even one coset's vectors, and more cosets will come.
    pub fn pays(coset: &Coset) -> bool {
        let problem = &coset.problem;
        let is_fit = problem.is_reused && !coset.keeps_ties && problem.costs.unit_steps().is_some();
        is_fit
            && problem.extent().is_some_and(|extent| {
                let states = u64::from(problem.modulus.get());
                let pairs = states
                    .saturating_pow(extent.equations as u32)
                    .saturating_mul(problem.len as u64);
                pairs <= MOST_PAIRS.min(problem.coset_size() / 16)
                    && pairs * (states - 1) <= MOST_STEPS
            })
    }

    fn new(problem: &Problem, call: &Call) -> Result<Self> {
        let modulus = problem.modulus;
        let columns = columns(problem, call).ok_or_else(|| Error::interrupted("interrupted"))?;
        let mut least = vec![u16::MAX; usize::from(modulus.get()).pow(columns.cols() as u32)];
        least[0] = 0;
        call.begin("measuring syndromes", problem.len as u64);
        for position in (0..problem.len).filter(|&position| columns.row(position).len() > 0) {
            for value in 1..modulus.get() {
                call.check()?;
                let step = syndrome(&columns, [(position, value)], modulus);
                let cost = problem.costs.of(position, value) as u16;
                let (low, high) = step.split_at(step.len().div_ceil(2));
                let [low, high] = [low, high].map(|digits| sums_with(digits, modulus));
                // Taking a position twice is harmless, since the sum of two values costs no more.
                for (from_high, to_high) in high.iter().enumerate() {
                    for (from_low, to_low) in low.iter().enumerate() {
                        let (from, to) =
                            (from_high * low.len() + from_low, to_high * low.len() + to_low);
                        least[to] = least[to].min(least[from].saturating_add(cost));
                    }
                }
            }
            call.advance(1);
        }
        Ok(Self { columns, least, modulus })
    }

    /// Walks from the coset's syndrome down to 0, by steps that each lose just what they cost.
    fn lightest(&self, problem: &Problem, start: &Digits) -> Digits {
        let modulus = self.modulus;
        let states = usize::from(self.modulus.get());
        let digits = syndrome(&self.columns, start.nonzero(), modulus);
        let mut left =
            digits.iter().rev().fold(0, |number, &digit| number * states + usize::from(digit));
        let mut vector = Digits::zeros(problem.len, modulus);
        // One pass will do: what is of no use to a syndrome is of none to those on its way down.
        for position in (0..problem.len).rev() {
            let leads_down = |left: usize, value: u8| {
                let after = self.least[self.without(left, position, value)];
                u64::from(after) + problem.costs.of(position, value) == u64::from(self.least[left])
            };
            while let Some(value) = (1..modulus.get()).find(|&value| leads_down(left, value)) {
                vector.set(position, modulus.add(vector.get(position), value));
                left = self.without(left, position, value);
            }
        }
        vector
    }

    /// A syndrome less that of one value at one position.
    fn without(&self, syndrome: usize, position: usize, value: u8) -> usize {
        let modulus = self.modulus;
        let states = usize::from(self.modulus.get());
        self.columns.row(position).fold(syndrome, |syndrome, (equation, entry)| {
            let unit = states.pow(equation as u32);
            let digit = (syndrome / unit % states) as u8;
            syndrome - usize::from(digit) * unit
                + usize::from(modulus.sub(digit, modulus.mul(entry, value))) * unit
        })
    }
}

/// For each number of as many digits, its sum with these, digit by digit.
fn sums_with(digits: &[u8], modulus: Modulus) -> Vec<usize> {
    digits.iter().fold(vec![0], |lower, &digit| {
        let with_top =
            |top| lower.iter().map(move |&sum| (sum, usize::from(modulus.add(top, digit))));
        (0..modulus.get()).flat_map(with_top).map(|(sum, top)| sum + top * lower.len()).collect()
    })
}

pub(in crate::minimize) fn plan(_: &Coset, _: f64, _: &Call) -> Planned {
    Some(Box::new(LookUp))
}

struct LookUp;

impl Strategy for LookUp {
    fn name(&self) -> &'static str {
        "syndrome-table"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        0.0
    }

    fn advance(&mut self, coset: &Coset, _: Turn, incumbent: &Incumbent, call: &Call) -> Advance {
        let problem = &coset.problem;
        let Ok(distances) = kept(&problem.distances, || Distances::new(problem, call)) else {
            return Advance::Paused;
        };
        coset.offer(incumbent, distances.lightest(problem, &coset.start));
        Advance::Finished
    }
}
