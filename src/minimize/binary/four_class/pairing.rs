//! Going through the pairs of keys that could be a good choice's best two.

use std::ops::{BitXor, Range};

use num_integer::div_ceil;

use super::FourClass;
use super::class::Class;
use super::linear::{KeyMap, Preimages, to_words};
use super::list::List;
use super::symmetry::Orbits;
use crate::minimize::binary::code::Word;
use crate::minimize::binary::incumbent::Incumbent;
use crate::run::{Call, Share, vectorized};

/// The most bits of a choice that two classes may leave open.
const MAX_FREE_BITS: usize = 24;

/// One key's part in a choice. The choice for two keys is the sum of their parts.
#[derive(Clone, Copy, Default)]
struct Part {
    choice: u128,
    /// Two keys belong to one choice exactly when their syndromes are equal.
    syndrome: u128,
    /// The keys of the other two classes.
    keys: [u64; 2],
}

impl BitXor for Part {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        let keys = [self.keys[0] ^ other.keys[0], self.keys[1] ^ other.keys[1]];
        Self { choice: self.choice ^ other.choice, syndrome: self.syndrome ^ other.syndrome, keys }
    }
}

/// Two classes, taken as those with the best and the second best value.
pub(super) struct Pair {
    pub first: usize,
    pub second: usize,
    others: [usize; 2],
    first_parts: KeyMap<Part>,
    second_parts: KeyMap<Part>,
    /// The changes to a choice that neither class sees.
    free: Vec<Part>,
    checks: usize,
}

impl Pair {
    pub fn new(classes: &[Class; 4], first: usize, second: usize) -> Option<Self> {
        let mut rest = (0..4).filter(|&label| label != first && label != second);
        let others = [rest.next()?, rest.next()?];
        let both_keys = |bit: usize| {
            u128::from(classes[first].key(1 << bit))
                | u128::from(classes[second].key(1 << bit)) << 64
        };
        let choices = Preimages::new((0..classes[first].dimension).map(both_keys));
        let part = |(choice, syndrome)| Part {
            choice,
            syndrome,
            keys: others.map(|label| classes[label].key(choice)),
        };
        let parts = |bits: Range<usize>| KeyMap::new(bits.map(|bit| part(choices.find(1 << bit))));
        (choices.kernel.len() <= MAX_FREE_BITS).then(|| Self {
            first,
            second,
            others,
            first_parts: parts(0..classes[first].rank),
            second_parts: parts(64..64 + classes[second].rank),
            free: choices.kernel.iter().map(|&choice| part((choice, 0))).collect(),
            checks: classes[first].rank + classes[second].rank - choices.rank(),
        })
    }

    pub fn choices_per_pair(&self) -> f64 {
        2f64.powi(self.free.len() as i32 - self.checks as i32)
    }

    /// About how many choices a pass with this target tries.
    pub fn count(&self, lists: &[List], target: i64) -> f64 {
        let (firsts, seconds) = (&lists[self.first], &lists[self.second]);
        let (mut start, end, mut pairs) = (0, firsts.count_from(div_ceil(target, 4)), 0.0);
        while start < end {
            let len = (start / 8 + 1).min(end - start);
            let value = firsts.values[start + len / 2];
            pairs += len as f64 * second_range(&seconds.values, value, target).len() as f64;
            start += len;
        }
        pairs * self.choices_per_pair()
    }
}

/// Where among descending `values` the second best can be, if the best is `first`.
fn second_range(values: &[i64], first: i64, target: i64) -> Range<usize> {
    values.partition_point(|&value| value > first)
        ..values.partition_point(|&value| first + 3 * value >= target)
}

/// The second class's entries, sorted by syndrome and then best first.
struct Seconds {
    syndromes: Vec<u128>,
    keys: Vec<u64>,
    values: Vec<i64>,
    /// The hash of each entry's part in the keys of the other two classes.
    hashes: [Vec<u32>; 2],
}

/// A search of every listed pair for choices whose values sum to at least a target.
pub(super) struct Pass<'a> {
    pub search: &'a FourClass,
    pub lists: &'a [List],
    pub orbits: &'a Orbits,
    pub incumbent: &'a Incumbent<'a>,
    pub offsets: [i64; 4],
    /// The sum of the values at a cost of 0.
    pub perfect: i64,
    pub least_target: i64,
    pub share: Share,
}

impl Pass<'_> {
    pub fn incumbent_sum(&self) -> i64 {
        self.perfect - 2 * self.incumbent.cost() as i64
    }

    /// Ties are sought too, so that the result is the same for any threads and shards.
    pub fn target(&self) -> i64 {
        self.least_target.max(self.incumbent_sum())
    }

    /// Says whether the budget let it finish.
    pub fn run(&self, call: &Call) -> bool {
        const BATCH: usize = 16;
        let firsts_of = |pair: &Pair| self.lists[pair.first].count_from(div_ceil(self.target(), 4));
        let batches = self.search.pairs.iter().map(|pair| 2 * firsts_of(pair).div_ceil(BATCH));
        call.begin("pairing classes", batches.sum::<usize>() as u64);
        for pair in &self.search.pairs {
            let (firsts, seconds) = (&self.lists[pair.first], self.seconds(pair));
            let is_small = pair.count(self.lists, self.target()) < 1e5;
            let workers = if is_small { &call.for_subtask() } else { call };
            // Either of the others may be third. One at a time, its filters stay in cache.
            for third in 0..2 {
                let count = firsts_of(pair);
                workers.deal((0..count).step_by(BATCH), Word::new, |scratch, start| {
                    for index in start..count.min(start + BATCH) {
                        let key = firsts.keys[index];
                        let ticket = self.search.classes[pair.first].hash.apply(key) >> 8;
                        if self.share.owns(ticket.into()) && self.orbits.is_least(pair.first, key) {
                            let row = Row {
                                pass: self,
                                pair,
                                seconds: &seconds,
                                third,
                                value: firsts.values[index],
                            };
                            vectorized!(
                                call.backend,
                                row.run(pair.first_parts.apply(key), scratch, call)
                            );
                        }
                    }
                    call.advance(1);
                });
            }
            if call.is_spent() {
                return false;
            }
        }
        true
    }

    fn seconds(&self, pair: &Pair) -> Seconds {
        let list = &self.lists[pair.second];
        let range = second_range(&list.values, self.lists[pair.first].highest(), self.target());
        let mut order: Vec<(u128, usize)> = range
            .map(|index| (pair.second_parts.apply(list.keys[index]).syndrome, index))
            .collect();
        order.sort_by_key(|&(syndrome, _)| syndrome);
        let keys: Vec<u64> = order.iter().map(|&(_, index)| list.keys[index]).collect();
        let hashes = [0, 1].map(|other| {
            let class = &self.search.classes[pair.others[other]];
            let bits = 0..self.search.classes[pair.second].rank;
            let hash = KeyMap::new(
                bits.map(|bit| class.hash.apply(pair.second_parts.apply(1 << bit).keys[other])),
            );
            keys.iter().map(|&key| hash.apply(key)).collect()
        });
        let (syndromes, values) =
            order.iter().map(|&(syndrome, index)| (syndrome, list.values[index])).unzip();
        Seconds { syndromes, keys, values, hashes }
    }
}

/// One first key against all its second keys.
struct Row<'a> {
    pass: &'a Pass<'a>,
    pair: &'a Pair,
    seconds: &'a Seconds,
    /// Which of the other two classes is taken as third.
    third: usize,
    value: i64,
}

impl Row<'_> {
    #[inline(always)]
    fn run(&self, mut part: Part, scratch: &mut Word, call: &Call) {
        let Seconds { syndromes, values, .. } = self.seconds;
        let start = syndromes.partition_point(|&syndrome| syndrome < part.syndrome);
        let end = syndromes.partition_point(|&syndrome| syndrome <= part.syndrome);
        for step in 1..=1usize << self.pair.free.len() {
            let range = second_range(&values[start..end], self.value, self.pass.target());
            if range.is_empty() || call.is_spent() {
                return;
            }
            self.scan(part, start + range.start..start + range.end, scratch);
            part = part
                ^ self.pair.free.get(step.trailing_zeros() as usize).copied().unwrap_or_default();
        }
    }

    /// The weaker the second key, the better the third must be, and the smaller its filter.
    #[inline(always)]
    fn scan(&self, part: Part, mut range: Range<usize>, scratch: &mut Word) {
        let label = self.pair.others[self.third];
        let (class, list) = (&self.pass.search.classes[label], &self.pass.lists[label]);
        let (values, hashes) = (&self.seconds.values, &self.seconds.hashes[self.third]);
        let shift = class.hash.apply(part.keys[self.third]);
        while !range.is_empty() {
            let missing = self.pass.target() - self.value;
            let least_third = |second: i64| div_ceil(missing - second, 2);
            if least_third(values[range.start]) > list.highest() {
                return;
            }
            let (filter, up_to) = list.filter_for(least_third(values[range.start]), class);
            let end = range.start
                + values[range.clone()].partition_point(|&second| least_third(second) <= up_to);
            let mut next = range.start;
            while let Some(skipped) = match filter {
                Some(filter) => filter.first_passing(&hashes[next..end], shift),
                None => (next < end).then_some(0),
            } {
                self.evaluate(part, next + skipped, least_third(values[next + skipped]), scratch);
                next += skipped + 1;
            }
            range.start = end;
        }
    }

    #[inline(always)]
    fn evaluate(&self, first: Part, second: usize, least_third: i64, scratch: &mut Word) {
        let Pass { lists, offsets, incumbent, orbits, perfect, .. } = self.pass;
        let part = first ^ self.pair.second_parts.apply(self.seconds.keys[second]);
        let mut sum = self.value + self.seconds.values[second];
        for (other, least) in [(self.third, least_third), (1 - self.third, i64::MIN)] {
            let label = self.pair.others[other];
            let value = lists[label].scorer.agreement(part.keys[other], scratch) - offsets[label];
            if value < least {
                return;
            }
            sum += value;
        }
        let cost = (perfect - sum) as u64 / 2;
        if cost <= incumbent.cost() {
            orbits.orbit(part.choice).for_each(|choice| incumbent.offer(cost, &to_words(choice)));
        }
    }
}
