//! The four-class search, a meet-in-the-middle method that about halves the exponent.
//! `docs/proofs.md` proves it optimal.
//!
//! Color a grid's cells by whether their row and their column are even, which gives four
//! [`Class`]es of terms. Under a rule such as `plus`, the columns of one class have only about half
//! the full rank. So a class's agreement depends on only that many sums of a choice's bits: its
//! *key*. A transform can score all of a class's keys, though it could never score all the choices.
//!
//! A key's *value* is its agreement less a fixed offset. If a choice's four values sum to a target
//! `T` or more, and are in order `A1 ≥ A2 ≥ A3 ≥ A4`, then `A1 + 3·A2 ≥ T` and `A1 + A2 + 2·A3 ≥
//! T`. So its two best keys both have high values, and such keys are rare enough to list. Two keys
//! together all but fix the choice, and a look-up of the third rules out nearly every pair.
//!
//! The search first makes the [`Lists`] of good keys, one key from each orbit of the problem's
//! symmetry [`Group`]. Then each [`Pass`] goes through the pairs that could reach a target, until
//! the target is the best sum found.
//!
//! With `d` generators, the lists take about 2^(d/2) steps, and the pairs depend on the board. That
//! reaches a `d` of 64 in seconds, and 86 in an hour. Below about 30, or where the classes have
//! nearly full rank, the plain `transform` wins.

mod blocks;
mod class;
mod filter;
mod linear;
mod list;
mod pair;
mod pass;
mod sieve;
mod symmetry;
#[cfg(test)]
mod tests;

use num_integer::div_ceil;
pub(super) use symmetry::Symmetry;

use super::choices::BestChoice;
use super::objective::Objective;
use crate::run::{Call, Share};
use class::Class;
use list::Lists;
use pair::Pair;
use pass::Pass;
use symmetry::Group;

/// Stands for the rule that a choice belongs to the shard that owns the orbit of its best key. Any
/// other rule needs another number.
const DEALING_RULE: u64 = 2;

/// The first pass tries about this many pairs, and each later one `PASS_GROWTH` times as many.
const FIRST_PAIRS: f64 = 4096.0;
const PASS_GROWTH: f64 = 8.0;

/// A pass goes on to the best sum found, and so may be the last, if that takes at most this many
/// times its pairs.
const LAST_STRETCH: f64 = 6.0;

/// Passes over fewer pairs than this are run whole by every shard, to give it a good start.
const SHARED_PAIRS: f64 = 3e7;

pub(super) struct FourClass {
    classes: [Class; 4],
    /// Every ordered pair of classes.
    pairs: Vec<Pair>,
    /// The sum of the values at a cost of 0.
    perfect: i64,
    /// About how many keys each list stands for at first.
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
        Some(Self {
            pairs: pairs.collect::<Option<_>>()?,
            perfect: objective.total() as i64
                - classes.iter().map(|class| class.offset).sum::<i64>(),
            list_lengths: classes.each_ref().map(|class| list::first_length(class.rank)),
            classes,
        })
    }

    #[cfg(test)]
    pub fn with_list_length(self, length: usize) -> Self {
        Self { list_lengths: [length; 4], ..self }
    }

    /// All that decides, beside the problem and its symmetries, which shard owns a choice.
    pub fn parameters(&self) -> Vec<(&'static str, u64)> {
        const NAMES: [[&str; 3]; 4] = [
            ["rank_1", "offset_1", "hash_1"],
            ["rank_2", "offset_2", "hash_2"],
            ["rank_3", "offset_3", "hash_3"],
            ["rank_4", "offset_4", "hash_4"],
        ];
        let by_class = NAMES.into_iter().zip(&self.classes).flat_map(|(names, class)| {
            names.into_iter().zip([class.rank as u64, class.offset as u64, class.hash_digest()])
        });
        let rules = [("rule", DEALING_RULE), ("largest_group", symmetry::LARGEST_GROUP as u64)];
        rules.into_iter().chain(by_class).collect()
    }

    /// Roughly the cycles that the search takes, if it has no symmetry to use.
    pub fn cycles(&self) -> f64 {
        const CYCLES_PER_KEY: f64 = 300.0;
        const CYCLES_PER_PAIR: f64 = 0.1;
        let transforms: f64 = self.classes.iter().map(blocks::cycles).sum();
        let listed: f64 = self.list_lengths.iter().map(|&length| length as f64).sum();
        let pairs = |pair: &Pair| {
            let rank = self.classes[pair.first].rank + self.classes[pair.second].rank;
            pair.choices_per_pair() * 2f64.powf(rank as f64 / 2.0)
        };
        let pairs: f64 = self.pairs.iter().map(pairs).sum();
        transforms + CYCLES_PER_KEY * listed + CYCLES_PER_PAIR * pairs
    }

    /// Says whether the share was finished.
    pub fn run(
        &self,
        candidates: &[Symmetry],
        incumbent: &BestChoice,
        share: Share,
        call: &Call,
    ) -> bool {
        let group = Group::new(&self.classes, candidates);
        let Some(mut lists) = Lists::new(&self.classes, &group, self.list_lengths, call) else {
            return false;
        };
        // High targets are cheap, and each that fails is a bound and leaves a better incumbent.
        let mut allowed_pairs = FIRST_PAIRS;
        loop {
            let best = self.sum_of(incumbent);
            let least_target = self.least_target_within(allowed_pairs, &lists, best);
            let is_shared = allowed_pairs <= SHARED_PAIRS && least_target > best;
            let share = if is_shared { Share::WHOLE } else { share };
            let pass = Pass { search: self, lists: &lists, incumbent, least_target, share };
            if !pass.run(call) {
                return false;
            }
            // No choice's sum is `searched` or more, but for those that the pass found.
            let best = self.sum_of(incumbent);
            let searched = least_target.max(lists.covered_from());
            if searched <= best {
                return true;
            }
            if share == Share::WHOLE {
                incumbent.raise(div_ceil(self.perfect - (searched - 1), 2).max(0) as u64);
            }
            if least_target > best {
                allowed_pairs *= PASS_GROWTH;
            } else if !lists.extend_to_cover(best, call) {
                return false;
            }
        }
    }

    /// The sum of the values of the best choice so far.
    fn sum_of(&self, incumbent: &BestChoice) -> i64 {
        self.perfect - 2 * incumbent.cost() as i64
    }

    /// About how many choices a pass with this target tries.
    fn pair_count(&self, lists: &Lists, target: i64) -> f64 {
        self.pairs.iter().map(|pair| pair.count(lists, target)).sum()
    }

    /// The least target, from `least` on, that needs no more than about this many pairs.
    fn least_target_within(&self, allowed_pairs: f64, lists: &Lists, mut least: i64) -> i64 {
        if self.pair_count(lists, least) <= LAST_STRETCH * allowed_pairs {
            return least;
        }
        let mut enough = (4 * lists.highest() + 1).max(least);
        while least < enough {
            let middle = (least + enough).div_euclid(2);
            if self.pair_count(lists, middle) <= allowed_pairs {
                enough = middle;
            } else {
                least = middle + 1;
            }
        }
        enough
    }
}
