//! Filters that tell quickly whether a key may be among a class's best.

use std::sync::OnceLock;

use super::class::Class;
use super::linear::AffineMap;
use super::list::{Band, List, key_count};
use crate::run::Call;

/// Filter `n` holds the best bands that have at most `2^n` keys between them, from this `n` on.
const SMALLEST_TIER: usize = 7;
const LARGEST_TIER: usize = 25;

/// A filter has two words for each key, up to this many.
const MOST_WORDS: usize = 1 << 25;

/// Scoring a key costs about as much as putting this many in a filter.
const INSERTIONS_PER_SCORE: usize = 16;

/// A class's filters, each made when it is first worth making.
pub(super) struct Filters<'a> {
    class: &'a Class,
    list: &'a List,
    /// From the listed keys to the class's own.
    maps: &'a [AffineMap],
    tiers: [OnceLock<Filter>; LARGEST_TIER + 1],
}

impl<'a> Filters<'a> {
    pub fn new(class: &'a Class, list: &'a List, maps: &'a [AffineMap]) -> Self {
        Self { class, list, maps, tiers: Default::default() }
    }

    /// A filter that passes every key with a value of at least `least`, if there is one that pays
    /// for itself in so many `probes`. It is incomplete if the budget is spent.
    pub fn passing(&self, least: i64, probes: usize, call: &Call) -> Option<&Filter> {
        let keys = key_count(self.list.bands_from(least)).saturating_mul(self.maps.len());
        let tier = (keys.checked_next_power_of_two()?.ilog2() as usize).max(SMALLEST_TIER);
        let filter = self.tiers.get(tier).filter(|_| least > self.list.floor)?;
        let is_worth_making = probes.saturating_mul(INSERTIONS_PER_SCORE) >= keys;
        if is_worth_making {
            Some(filter.get_or_init(|| self.make(tier, call)))
        } else {
            filter.get()
        }
    }

    fn make(&self, tier: usize, call: &Call) -> Filter {
        const BATCH: usize = 1 << 10;
        let fits = |band: &&Band| band.before + band.keys.len() <= (1 << tier) / self.maps.len();
        let bands = self.list.bands.iter().take_while(fits);
        let mut filter = Filter::new(MOST_WORDS.min(2 << tier));
        let mut hashes = Vec::new();
        for keys in bands.flat_map(|band| band.keys.chunks(BATCH)).take_while(|_| !call.is_spent())
        {
            // Hashing apart from inserting lets the cache misses overlap.
            for map in self.maps {
                hashes.extend(keys.iter().map(|&key| self.class.hash.apply(map.apply(key))));
            }
            for hash in hashes.drain(..) {
                filter.insert(hash);
            }
        }
        filter
    }
}

/// A Bloom filter of one word a key. The top bits of a hash pick the word, and its low half is
/// the set of bits to look for, so a probe is a shift and a test.
pub(super) struct Filter {
    /// The bits that no hash of each word has.
    absent: Vec<u32>,
    shift: u32,
}

impl Filter {
    fn new(words: usize) -> Self {
        Self { absent: vec![u32::MAX; words], shift: u64::BITS - words.ilog2() }
    }

    fn insert(&mut self, hash: u64) {
        self.absent[(hash >> self.shift) as usize] &= !hash as u32;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.absent[..])
    }

    /// The index of the first of `hashes` that passes once `addend` is added to it.
    #[inline(always)]
    pub fn first_passing(&self, hashes: &[u64], addend: u64) -> Option<usize> {
        let mask = self.absent.len().checked_sub(1)?;
        let passes = |hash: &u64| {
            let hash = hash ^ addend;
            self.absent[(hash >> self.shift) as usize & mask] & hash as u32 == 0
        };
        let (chunks, rest) = hashes.as_chunks::<8>();
        for (number, chunk) in chunks.iter().enumerate() {
            if let Some(index) = chunk.iter().position(passes) {
                return Some(8 * number + index);
            }
        }
        rest.iter().position(passes).map(|index| 8 * chunks.len() + index)
    }
}
