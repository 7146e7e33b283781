//! A class's best keys, and filters that tell quickly whether a key may be among them.

use std::sync::OnceLock;

use super::LONGEST_LIST;
use super::class::{Class, Scorer};
use crate::minimize::binary::transform::{Spectrum, Wanted};
use crate::run::{Call, Share};

/// The first filter holds this many keys, and each later one twice as many as the last.
const SMALLEST_FILTER: usize = 256;

pub(super) struct List {
    /// Best first.
    pub keys: Vec<u64>,
    pub values: Vec<i64>,
    /// Every key with a greater value is listed.
    pub floor: i64,
    /// Whether every key is.
    pub is_whole: bool,
    pub scorer: Scorer,
    filters: Vec<OnceLock<Filter>>,
}

impl List {
    /// About `length` keys. `None` if the budget is spent.
    pub fn of_length(class: &Class, length: usize, call: &Call) -> Option<Self> {
        // A sample shows where the floor will be, which spares most of the sorting.
        const SAMPLED: u32 = 61;
        let mut wanted = Wanted::best(length);
        if class.rank >= 24 {
            let few = Wanted::best(length.div_ceil(SAMPLED as usize));
            let (sample, _) =
                Spectrum::of(&class.on_keys).top(few, Share::new(SAMPLED / 2, SAMPLED).ok()?, call);
            wanted = Wanted { count: 2 * length, at_least: sample.last()?.agreement() };
        }
        Self::new(class, wanted, call)
    }

    /// The list with a lower floor. `None` if the budget is spent, or it would be too long.
    pub fn extended(&self, class: &Class, floor: i64, offset: i64, call: &Call) -> Option<Self> {
        let count = (64 * self.keys.len()).min(LONGEST_LIST);
        let mut longer = Self::new(class, Wanted { count, at_least: floor + offset + 1 }, call)?;
        longer.lower_by(offset);
        (longer.floor < self.floor || longer.keys.len() > self.keys.len()).then_some(longer)
    }

    fn new(class: &Class, wanted: Wanted, call: &Call) -> Option<Self> {
        let (entries, finished) = Spectrum::of(&class.on_keys).top(wanted, Share::WHOLE, call);
        let worst = entries.last().filter(|_| finished)?.agreement();
        let is_whole = entries.len() as u64 == 1 << class.rank;
        let floor = match entries.len() == wanted.count {
            _ if is_whole => worst - 1,
            true => worst,
            false => wanted.at_least - 1,
        };
        let tiers = entries.len().div_ceil(SMALLEST_FILTER).next_power_of_two().ilog2() + 1;
        Some(Self {
            keys: entries.iter().map(|entry| entry.choice).collect(),
            values: entries.iter().map(|entry| entry.agreement()).collect(),
            floor,
            is_whole,
            scorer: Scorer::new(class),
            filters: (0..tiers).map(|_| OnceLock::new()).collect(),
        })
    }

    pub fn lower_by(&mut self, offset: i64) {
        self.values.iter_mut().for_each(|value| *value -= offset);
        self.floor -= offset;
    }

    pub fn highest(&self) -> i64 {
        self.values[0]
    }

    /// How many entries have a value of at least `least`.
    pub fn count_from(&self, least: i64) -> usize {
        self.values.partition_point(|&value| value >= least)
    }

    /// The smallest filter that passes every key with a value of at least `least`, if there is
    /// one, and the greatest `least` for which it is the smallest.
    pub fn filter_for(&self, least: i64, class: &Class) -> (Option<&Filter>, i64) {
        let mut up_to = self.highest();
        for (tier, filter) in self.filters.iter().enumerate() {
            let held = self.keys.len().min(SMALLEST_FILTER << tier);
            let left_out = self.values.get(held).map_or(self.floor, |&value| value.max(self.floor));
            if left_out < least {
                let hashes = self.keys[..held].iter().map(|&key| class.hash.apply(key));
                return (Some(filter.get_or_init(|| Filter::new(hashes))), up_to);
            }
            up_to = left_out;
        }
        (None, up_to)
    }
}

/// A Bloom filter that sets two bits of one word for each key.
pub(super) struct Filter(Vec<u64>);

impl Filter {
    fn new(hashes: impl ExactSizeIterator<Item = u32>) -> Self {
        let mut words = vec![0; hashes.len().next_power_of_two()];
        let mask = words.len() - 1;
        hashes.for_each(|hash| {
            words[(hash >> 6) as usize & mask] |= 1 << (hash % 64) | 1 << (hash >> 26)
        });
        Self(words)
    }

    /// The index of the first of `hashes` that passes once `shift` is added to it.
    #[inline(always)]
    pub fn first_passing(&self, hashes: &[u32], shift: u32) -> Option<usize> {
        let mask = self.0.len().checked_sub(1)?;
        let passes = |hash: &u32| {
            let hash = hash ^ shift;
            let word = self.0[(hash >> 6) as usize & mask];
            word >> (hash % 64) & word >> (hash >> 26) & 1
        };
        // Few pass, so look at many before each branch.
        let (chunks, _) = hashes.as_chunks::<16>();
        let clear = 16
            * chunks
                .iter()
                .take_while(|chunk| chunk.iter().fold(0, |any, hash| any | passes(hash)) == 0)
                .count();
        hashes[clear..].iter().position(|hash| passes(hash) == 1).map(|index| clear + index)
    }
}
