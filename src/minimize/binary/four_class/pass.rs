//! Going through the pairs of keys that could be a good choice's best two.
//!
//! The first key may be any in its orbit, and the second is the one that is listed. For each class
//! in turn as the third, a band of first keys and a band of second keys make a [`Rectangle`] of
//! pairs, which all ask one filter whether their third key is good enough.

use num_integer::div_ceil;

use super::FourClass;
use super::filter::{Filter, Filters};
use super::linear::KeyMap;
use super::list::{Band, Lists, key_count};
use super::pair::{Pair, Part, Side};
use crate::algebra::gray_code;
use crate::minimize::binary::choices::BestChoice;
use crate::run::{Call, Share, vectorized};

/// The most keys of one class that a pass may take as first.
const MOST_FIRSTS: usize = 1 << 23;

// Tests take small batches and tiles, so that small problems have several.

/// The most keys that are sorted at once.
const BATCH: usize = if cfg!(test) { 1 << 6 } else { 1 << 16 };

/// A part of a filter this large stays in the first-level cache.
const REGION_BYTES: usize = if cfg!(test) { 1 << 6 } else { 1 << 14 };

/// Pairs are not cut into tiles of fewer than this.
const SMALLEST_TILE: usize = if cfg!(test) { 2 } else { 1 << 10 };

/// About how many pairs are tried between two looks at the budget.
const PAIRS_PER_CHECK: usize = 1 << 14;

/// A pass over fewer pairs than this keeps to one thread.
const FEW_PAIRS: f64 = 1e5;

/// One probe of a filter is better than two, unless it must hold over this many times the keys.
const LARGER_FILTER: usize = 4;

/// A search of every listed pair for choices whose values sum to at least a target.
pub(super) struct Pass<'a> {
    pub search: &'a FourClass,
    pub lists: &'a Lists<'a>,
    pub incumbent: &'a BestChoice<'a>,
    pub least_target: i64,
    pub share: Share,
}

impl Pass<'_> {
    /// Ties are sought too, so that the result is the same for any threads and shards.
    fn target(&self) -> i64 {
        self.least_target.max(self.search.sum_of(self.incumbent))
    }

    /// Says whether the budget and the memory let it finish.
    pub fn run(&self, call: &Call) -> bool {
        let FourClass { classes, pairs, .. } = self.search;
        let count = self.search.pair_count(self.lists, self.target());
        let workers = if count < FEW_PAIRS { &call.for_subtask() } else { call };
        let batches = |pair| self.second_batches(pair, self.least_target).count() as u64;
        call.begin("pairing classes", 2 * pairs.iter().map(batches).sum::<u64>());
        // One third class at a time, its filters stay in cache and the others take no memory.
        (0..4).all(|third| {
            let maps = self.lists.group.maps_onto(third);
            let filters = Filters::new(&classes[third], self.lists.of(third), maps);
            let with_third = pairs.iter().filter(|pair| pair.others.contains(&third));
            let triples = with_third.map(|pair| Triple::new(self, pair, third, &filters, call));
            let Some(triples) = triples.collect::<Option<Vec<_>>>() else { return false };
            let tasks = triples.iter().flat_map(|triple| {
                let batches = self.second_batches(triple.pair, self.least_target);
                batches.map(move |(band, keys)| (triple, band, keys))
            });
            let work = |(): &mut (), (triple, band, keys): (&Triple, &Band, &[u64])| {
                vectorized!(call.backend, triple.run(band, keys, call));
                call.advance(1);
            };
            workers.deal(tasks, || (), work);
            !call.is_spent()
        })
    }

    /// The keys that can be second to some first key.
    fn second_batches(&self, pair: &Pair, target: i64) -> impl Iterator<Item = (&Band, &[u64])> {
        let best = pair.first_bands(self.lists, target).first();
        let bands = best.map_or(&[][..], |best| pair.second_bands(self.lists, best, target));
        bands.iter().flat_map(|band| band.keys.chunks(BATCH).map(move |keys| (band, keys)))
    }

    /// The keys of `class` in the orbits of these listed keys, but for those of other shards.
    pub fn own_keys(&self, class: usize, listed: &[u64]) -> Vec<u64> {
        let group = self.lists.group;
        let leader = group.leader(class);
        // The least hash in an orbit is the same whichever of its keys was listed.
        let is_ours = |key: &&u64| {
            let orbit = group.maps_onto(leader).iter().map(|map| map.apply(**key));
            let ticket = orbit.map(|key| self.search.classes[leader].hash.apply(key)).min();
            self.share == Share::WHOLE || ticket.is_some_and(|ticket| self.share.owns(ticket))
        };
        let images = |&key: &u64| group.maps_onto(class).iter().map(move |map| map.apply(key));
        listed.iter().filter(is_ours).flat_map(images).collect()
    }
}

/// Keys of one class and band, sorted by syndrome and then by hash.
struct Batch {
    syndromes: Vec<u64>,
    /// The hash of each key's part in the third key.
    hashes: Vec<u64>,
    keys: Vec<u64>,
}

/// Some of a [`Batch`] that have one syndrome.
#[derive(Clone, Copy)]
struct Run<'a> {
    hashes: &'a [u64],
    keys: &'a [u64],
}

impl Run<'_> {
    /// Cuts the run by the top `bits` of its hashes, after `addend` is added to them.
    fn tiles(self, bits: u32, addend: u64) -> Vec<Self> {
        let top = |hash: u64| hash.unbounded_shr(u64::BITS - bits) as usize;
        let start = |tile: usize| self.hashes.partition_point(|&hash| top(hash) < tile);
        let ranges =
            (0..1 << bits).map(|tile| tile ^ top(addend)).map(|own| start(own)..start(own + 1));
        ranges
            .map(|own| Self { hashes: &self.hashes[own.clone()], keys: &self.keys[own] })
            .collect()
    }
}

impl Batch {
    fn new(keys: &[u64], side: &Side, hash: &KeyMap<u64>) -> Self {
        let entry = |&key: &u64| (side.syndromes.apply(key), hash.apply(key), key);
        let mut entries: Vec<_> = keys.iter().map(entry).collect();
        entries.sort_unstable();
        entries.dedup();
        let (syndromes, hashes, keys) = entries.into_iter().collect();
        Self { syndromes, hashes, keys }
    }

    fn run(&self, syndrome: u64) -> Run<'_> {
        let start = self.syndromes.partition_point(|&own| own < syndrome);
        let end = start + self.syndromes[start..].partition_point(|&own| own == syndrome);
        Run { hashes: &self.hashes[start..end], keys: &self.keys[start..end] }
    }
}

/// A pair of classes, and one of the other two as the third.
struct Triple<'a> {
    pass: &'a Pass<'a>,
    pair: &'a Pair,
    /// The third class's place in `pair.others`.
    third: usize,
    filters: &'a Filters<'a>,
    firsts: Vec<(&'a Band, Batch)>,
    second_hash: KeyMap<u64>,
}

impl<'a> Triple<'a> {
    /// `None` if the budget is spent, or the first keys are too many.
    fn new(
        pass: &'a Pass,
        pair: &'a Pair,
        third_class: usize,
        filters: &'a Filters,
        call: &Call,
    ) -> Option<Self> {
        let classes = &pass.search.classes;
        let third = usize::from(pair.others[1] == third_class);
        let hash = |class: usize, side: &Side| {
            let third_keys =
                (0..classes[class].rank).map(|bit| side.parts.apply(1 << bit).keys[third]);
            KeyMap::new(third_keys.map(|key| classes[third_class].hash.apply(key)))
        };
        let first_hash = hash(pair.first, &pair.first_side);
        let orbit = pass.lists.group.maps_onto(pair.first).len();
        let mut firsts = Vec::new();
        let mut count = 0;
        for band in pair.first_bands(pass.lists, pass.target()) {
            for listed in band.keys.chunks(BATCH / orbit) {
                let keys = pass.own_keys(pair.first, listed);
                count += keys.len();
                if count > MOST_FIRSTS || call.is_spent() {
                    return None;
                }
                firsts.push((band, Batch::new(&keys, &pair.first_side, &first_hash)));
            }
        }
        let second_hash = hash(pair.second, &pair.second_side);
        Some(Self { pass, pair, third, filters, firsts, second_hash })
    }

    /// Pairs these second keys with every first key that suits their band.
    #[inline(always)]
    fn run(&self, band: &Band, keys: &[u64], call: &Call) {
        let mut seconds = None;
        for (first_band, firsts) in &self.firsts {
            let first = first_band.highest;
            let second = band.highest.min(first_band.highest);
            if first < band.lowest || first + 3 * second < self.pass.target() || call.is_spent() {
                return;
            }
            let Some(least_third) = self.least_third(first, second) else { continue };
            let seconds = seconds
                .get_or_insert_with(|| Batch::new(keys, &self.pair.second_side, &self.second_hash));
            let probes = (firsts.keys.len() as f64
                * keys.len() as f64
                * self.pair.choices_per_pair()) as usize;
            let filter = self.filters.passing(least_third, probes, call);
            Rectangle { triple: self, most_of_two: first + second, least_third, filter }
                .run(firsts, seconds, call);
        }
    }

    /// What the third class must reach if the best two have at most these values. `None` where the
    /// other class sees to all such choices, or no key is good enough.
    fn least_third(&self, first: i64, second: i64) -> Option<i64> {
        let for_better = |target: i64| div_ceil(target - first - second, 2);
        let for_both = |target: i64| target - first - 2 * second;
        // Each of the two other classes gets a turn as the third, and both turns must make the same
        // decision here, or a choice could be missed. So it rests on a target that does not move.
        let list = self.pass.lists.of(self.pair.others[0]);
        let fixed = self.pass.least_target;
        let keys_from = |least| key_count(list.bands_from(least));
        let asks_one_class = for_both(fixed) > list.floor
            && keys_from(for_both(fixed)) <= LARGER_FILTER * keys_from(for_better(fixed));
        let least = match (asks_one_class, self.third) {
            (false, _) => for_better(self.pass.target()),
            (true, 0) => for_both(self.pass.target()),
            (true, _) => return None,
        };
        (least <= self.pass.lists.of(self.pair.others[self.third]).highest()).then_some(least)
    }
}

/// The pairs from one band of first keys and one of second keys.
struct Rectangle<'a> {
    triple: &'a Triple<'a>,
    /// No pair's two values sum to more.
    most_of_two: i64,
    least_third: i64,
    filter: Option<&'a Filter>,
}

impl Rectangle<'_> {
    #[inline(always)]
    fn run(&self, firsts: &Batch, seconds: &Batch, call: &Call) {
        let free = &self.triple.pair.free;
        let mut unchecked = 0;
        let mut goes_on = |pairs: usize| {
            unchecked += pairs;
            unchecked < PAIRS_PER_CHECK || std::mem::take(&mut unchecked) > 0 && !call.is_spent()
        };
        let fewer = if firsts.keys.len() < seconds.keys.len() { firsts } else { seconds };
        let mut start = 0;
        while let Some(&syndrome) = fewer.syndromes.get(start) {
            start += fewer.run(syndrome).keys.len();
            let (firsts, seconds) = (firsts.run(syndrome), seconds.run(syndrome));
            if firsts.keys.is_empty() || seconds.keys.is_empty() {
                continue;
            }
            let mut change = Part::default();
            let mut steps = gray_code::binary_steps(free.len());
            loop {
                if !self.cross(firsts, seconds, change, &mut goes_on) {
                    return;
                }
                let Some(step) = steps.next() else { break };
                change = change ^ free[step];
            }
        }
    }

    /// Tries each first key with each second, and this `change` to their choice. Says whether
    /// `goes_on` let it finish.
    #[inline(always)]
    fn cross(
        &self,
        firsts: Run,
        seconds: Run,
        change: Part,
        goes_on: &mut impl FnMut(usize) -> bool,
    ) -> bool {
        let Triple { pass, pair, third, .. } = self.triple;
        let addend = pass.search.classes[pair.others[*third]].hash.apply(change.keys[*third]);
        let regions = self.filter.map_or(0, Filter::bytes) / REGION_BYTES;
        let most_tiles =
            (firsts.keys.len().saturating_mul(seconds.keys.len()) / SMALLEST_TILE).isqrt();
        let bits = regions.min(most_tiles).max(1).ilog2();
        if bits == 0 {
            return self.cross_tiles(firsts, seconds, change, addend, goes_on);
        }
        // Hashes add, so tiles `i` and `i ^ region` ask only about that region of the filter.
        let (firsts, seconds) = (firsts.tiles(bits, addend), seconds.tiles(bits, 0));
        for region in 0..1 << bits {
            for (tile, &firsts) in firsts.iter().enumerate() {
                if !self.cross_tiles(firsts, seconds[tile ^ region], change, addend, goes_on) {
                    return false;
                }
            }
        }
        true
    }

    #[inline(always)]
    fn cross_tiles(
        &self,
        firsts: Run,
        seconds: Run,
        change: Part,
        addend: u64,
        goes_on: &mut impl FnMut(usize) -> bool,
    ) -> bool {
        let has_more_firsts = firsts.keys.len() > seconds.keys.len();
        let (long, short) = if has_more_firsts { (firsts, seconds) } else { (seconds, firsts) };
        for (&hash, &key) in short.hashes.iter().zip(short.keys) {
            let mut next = 0;
            while let Some(skipped) = match self.filter {
                Some(filter) => filter.first_passing(&long.hashes[next..], hash ^ addend),
                None => (next < long.keys.len()).then_some(0),
            } {
                let other = long.keys[next + skipped];
                let (first, second) = if has_more_firsts { (other, key) } else { (key, other) };
                self.evaluate(first, second, change);
                next += skipped + 1;
            }
            if !goes_on(long.keys.len()) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn evaluate(&self, first: u64, second: u64, change: Part) {
        let Triple { pass, pair, third, .. } = self.triple;
        let FourClass { classes, perfect, .. } = pass.search;
        let part =
            pair.first_side.parts.apply(first) ^ pair.second_side.parts.apply(second) ^ change;
        let mut sum = 0;
        for other in [*third, 1 - third] {
            sum += classes[pair.others[other]].value(part.keys[other]);
            if other == *third && sum < self.least_third {
                return;
            }
        }
        if sum + self.most_of_two < pass.search.sum_of(pass.incumbent) {
            return;
        }
        sum += classes[pair.first].value(first) + classes[pair.second].value(second);
        let cost = (perfect - sum) as u64 / 2;
        if cost <= pass.incumbent.cost() {
            for choice in pass.lists.group.orbit(part.choice) {
                pass.incumbent.offer(cost, choice.into());
            }
        }
    }
}
