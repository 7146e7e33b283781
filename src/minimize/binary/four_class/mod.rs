//! The four-class search, which halves the exponent. `docs/proofs.md` proves it optimal.
//!
//! Each class of terms sees only its own *key*, about half the bits of a choice. Its *value* is
//! its agreement less a fixed offset. If a choice reaches a target `T`, and its values in order
//! are `A1 ≥ A2 ≥ A3 ≥ A4`, then `4·A1 ≥ T`, `A1 + 3·A2 ≥ T` and `A1 + A2 + 2·A3 ≥ T`. So two of
//! its keys are rare enough to list, those two all but fix the choice, and a third is looked up.

mod class;
mod linear;
mod list;
mod pairing;
mod symmetry;

use std::array::from_fn;

use num_integer::div_ceil;
pub(super) use symmetry::Symmetry;

use super::incumbent::Incumbent;
use super::objective::Objective;
use crate::run::{Call, Share};
use class::Class;
use list::List;
use pairing::{Pair, Pass};
use symmetry::Orbits;

/// The most entries that a class may list.
const LONGEST_LIST: usize = 1 << 26;

/// Passes over fewer pairs than this are run whole by every shard, to give it a good start.
const SHARED_PAIRS: f64 = 3e7;

pub(super) struct FourClass {
    classes: [Class; 4],
    /// Every ordered pair of classes.
    pairs: Vec<Pair>,
    total: i64,
    /// How long the lists are at first.
    list_lengths: [usize; 4],
}

impl FourClass {
    /// `None` where a rank is too great.
    pub fn new(objective: &Objective) -> Option<Self> {
        if objective.dimension > u128::BITS as usize {
            return None;
        }
        let class = |label| Class::new(objective, label);
        let classes = [class(0)?, class(1)?, class(2)?, class(3)?];
        let ordered = (0..4).flat_map(|first| (0..4).map(move |second| (first, second)));
        let pairs = ordered
            .filter(|(first, second)| first != second)
            .map(|(first, second)| Pair::new(&classes, first, second));
        // An optimum's second key is typically among the best 2^(rank/2), give or take.
        let list_lengths = from_fn(|label| (1 << (classes[label].rank / 2 + 4)).min(LONGEST_LIST));
        Some(Self {
            pairs: pairs.collect::<Option<_>>()?,
            classes,
            total: objective.total() as i64,
            list_lengths,
        })
    }

    #[cfg(test)]
    pub fn with_list_length(self, length: usize) -> Self {
        Self { list_lengths: [length; 4], ..self }
    }

    /// Roughly the cycles that the search takes.
    pub fn cycles(&self) -> f64 {
        let transforms: f64 = self.classes.iter().map(Class::cycles).sum();
        let listed: usize = self.list_lengths.iter().sum();
        let pairs = |pair: &Pair| {
            let rank = self.classes[pair.first].rank + self.classes[pair.second].rank;
            pair.choices_per_pair() * 2f64.powf(rank as f64 / 2.0)
        };
        transforms + 300.0 * listed as f64 + 0.3 * self.pairs.iter().map(pairs).sum::<f64>()
    }

    /// Says whether the share was finished.
    pub fn run(
        &self,
        candidates: &[Symmetry],
        incumbent: &Incumbent,
        share: Share,
        call: &Call,
    ) -> bool {
        let orbits = Orbits::new(&self.classes, candidates);
        let first_list =
            |label: usize| List::of_length(&self.classes[label], self.list_lengths[label], call);
        let Some(mut lists) = (0..4).map(first_list).collect::<Option<Vec<_>>>() else {
            return false;
        };
        // Offsets level the classes' tails. They never change, for with the classes' hashes they
        // decide each shard's share: see `DEALING` before tuning either.
        let offsets = orbits.least_over_equal_classes(from_fn(|label| lists[label].floor));
        lists.iter_mut().zip(offsets).for_each(|(list, offset)| list.lower_by(offset));
        let perfect = self.total - offsets.iter().sum::<i64>();

        // High targets are cheap, and each that fails is a bound and leaves a better incumbent.
        let mut allowed_pairs = 1024.0;
        loop {
            let mut pass = Pass {
                search: self,
                lists: &lists,
                orbits: &orbits,
                incumbent,
                offsets,
                perfect,
                least_target: i64::MIN,
                share,
            };
            pass.least_target = self.least_target_within(allowed_pairs, &lists, pass.target());
            if allowed_pairs <= SHARED_PAIRS && pass.least_target > pass.incumbent_sum() {
                pass.share = Share::WHOLE;
            }
            if !pass.run(call) {
                return false;
            }
            // No choice's sum is `searched` or more, but for those that the pass found.
            let (best, searched) =
                (pass.incumbent_sum(), pass.least_target.max(covered_from(&lists)));
            if searched <= best {
                return true;
            }
            if pass.share == Share::WHOLE {
                // A sum is `perfect` less twice the cost.
                incumbent.raise(div_ceil(perfect - (searched - 1), 2).max(0) as u64);
            }
            if pass.least_target > best {
                allowed_pairs *= 8.0;
                continue;
            }
            let floor = floor_to_cover(best, &lists);
            for ((list, class), offset) in lists.iter_mut().zip(&self.classes).zip(offsets) {
                if !list.is_whole && list.floor > floor {
                    let Some(longer) = list.extended(class, floor, offset, call) else {
                        return false;
                    };
                    *list = longer;
                }
            }
        }
    }

    /// The least target, from `least` on, that needs no more than this many pairs.
    fn least_target_within(&self, allowed_pairs: f64, lists: &[List], mut least: i64) -> i64 {
        let mut enough = (4 * highest(lists) + 1).max(least);
        while least < enough {
            let middle = (least + enough).div_euclid(2);
            if self.pairs.iter().map(|pair| pair.count(lists, middle)).sum::<f64>() <= allowed_pairs
            {
                enough = middle;
            } else {
                least = middle + 1;
            }
        }
        enough
    }
}

fn highest(lists: &[List]) -> i64 {
    lists.iter().map(List::highest).max().unwrap_or(0)
}

/// The least target for which a good choice's best two keys are sure to be listed: `H + 3F + 1` in
/// the proof.
fn covered_from(lists: &[List]) -> i64 {
    let floor = lists.iter().filter(|list| !list.is_whole).map(|list| list.floor).max();
    floor.map_or(i64::MIN, |floor| highest(lists).max(floor) + 3 * floor + 1)
}

/// The highest floor with which the lists would cover `target`.
fn floor_to_cover(target: i64, lists: &[List]) -> i64 {
    (target - highest(lists) - 1).div_euclid(3).min((target - 1).div_euclid(4))
}
