//! The classes' best keys, in bands of nearly equal value.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::blocks::{Blocks, ScoredKey, Sink};
use super::class::Class;
use super::symmetry::Group;
use crate::base::Rng;
use crate::minimize::binary::transform::{Spectrum, Wanted};
use crate::run::{Call, Share, locked};

/// The most keys that a list may hold.
const LONGEST_LIST: usize = 1 << 26;

/// A list that was too short gets this many times the room.
const GROWTH: usize = 64;

/// Narrower bands waste fewer pairs, and wider ones make longer loops.
const BANDS_PER_DEVIATION: u64 = 20;

/// How many of a sample's keys should lie above the floor that it suggests, as a power of two.
const SAMPLE_BITS: usize = 6;

/// A floor below every value, with room to add a few.
const NO_FLOOR: i64 = i64::MIN / 16;

/// How many keys to list at first. An optimum's second key is typically among the best
/// `2^(rank/2)`, and the longer a second transform would take, the more a margin is worth.
pub(super) fn first_length(rank: usize) -> usize {
    let bits = (rank as f64 / 2.0 + 3.0).max(0.65 * rank as f64 - 1.8);
    bits.exp2() as usize
}

pub(super) struct Band {
    pub highest: i64,
    pub lowest: i64,
    /// One from each orbit.
    pub keys: Vec<u64>,
    /// How many keys the better bands have.
    pub before: usize,
}

pub(super) struct List {
    /// Best first.
    pub bands: Vec<Band>,
    /// Every orbit with a greater value is listed.
    pub floor: i64,
    room: usize,
}

impl List {
    /// The keys above `floor`, or as many whole bands as there is room for. `None` if the budget
    /// is spent.
    fn new(lists: &Lists, leader: usize, floor: i64, room: usize, call: &Call) -> Option<Self> {
        let class = &lists.classes[leader];
        // All values of a class are even, or all are odd.
        let width = (class.variance.isqrt() / BANDS_PER_DEVIATION / 2 * 2).max(2) as i64;
        let sink = Mutex::new(Shortlist { bands: BTreeMap::new(), width, floor, len: 0, room });
        Blocks::new(class, lists.group.maps_onto(leader)).scan(&sink, call).then_some(())?;

        let mut shortlist = locked(&sink);
        let mut bands: Vec<Band> = std::mem::take(&mut shortlist.bands).into_values().collect();
        bands.reverse();
        let mut before = 0;
        for band in &mut bands {
            band.keys.shrink_to_fit();
            band.before = before;
            before += band.keys.len();
        }
        Some(Self { bands, floor: shortlist.floor, room })
    }

    /// No key's value is greater.
    pub fn highest(&self) -> i64 {
        self.bands.first().map_or(self.floor, |band| band.highest)
    }

    /// The bands that may have a value of `least` or more.
    pub fn bands_from(&self, least: i64) -> &[Band] {
        &self.bands[..self.bands.partition_point(|band| band.highest >= least)]
    }
}

/// The number of keys in a run of a list's bands.
pub(super) fn key_count(bands: &[Band]) -> usize {
    let ends = bands.first().zip(bands.last());
    ends.map_or(0, |(first, last)| last.before + last.keys.len() - first.before)
}

/// A list for each class that leads.
pub(super) struct Lists<'a> {
    classes: &'a [Class; 4],
    pub group: &'a Group,
    lists: BTreeMap<usize, List>,
}

impl<'a> Lists<'a> {
    /// Lists that stand for about so many keys. `None` if the budget is spent.
    pub fn new(
        classes: &'a [Class; 4],
        group: &'a Group,
        lengths: [usize; 4],
        call: &Call,
    ) -> Option<Self> {
        let mut lists = Self { classes, group, lists: BTreeMap::new() };
        for leader in (0..4).filter(|&class| group.leader(class) == class) {
            let orbit = group.maps_onto(leader).len();
            let length = lengths[leader].min((LONGEST_LIST / 2).saturating_mul(orbit));
            let floor = sampled_floor(&classes[leader], length, call)?;
            let room = (4 * length.div_ceil(orbit)).min(LONGEST_LIST);
            let list = List::new(&lists, leader, floor, room, call)?;
            lists.lists.insert(leader, list);
        }
        Some(lists)
    }

    /// The list of the class's leader.
    pub fn of(&self, class: usize) -> &List {
        &self.lists[&self.group.leader(class)]
    }

    /// `H` in the proof.
    pub fn highest(&self) -> i64 {
        self.lists.values().map(List::highest).fold(NO_FLOOR, i64::max)
    }

    /// The least target for which a good choice's best two keys are sure to be listed: `H + 3F + 1`
    /// in the proof.
    pub fn covered_from(&self) -> i64 {
        self.highest() + 3 * self.lists.values().map(|list| list.floor).fold(NO_FLOOR, i64::max) + 1
    }

    /// Lowers the floors toward covering `target`. Fails if the budget is spent, or a list would be
    /// too long.
    pub fn extend_to_cover(&mut self, target: i64, call: &Call) -> bool {
        let floor = (target - self.highest() - 1).div_euclid(3).min((target - 1).div_euclid(4));
        for leader in 0..4 {
            let Some(short) = self.lists.get(&leader).filter(|list| list.floor > floor) else {
                continue;
            };
            let old_floor = short.floor;
            let room = short.room.saturating_mul(GROWTH);
            self.lists.remove(&leader);
            let Some(longer) = List::new(self, leader, floor, room.min(LONGEST_LIST), call) else {
                return false;
            };
            if longer.floor >= old_floor && longer.room == LONGEST_LIST {
                return false;
            }
            self.lists.insert(leader, longer);
        }
        true
    }
}

/// A value that about `length` keys pass, to judge by a random affine subspace.
fn sampled_floor(class: &Class, length: usize, call: &Call) -> Option<i64> {
    let fraction = length as f64 / 2f64.powi(class.rank as i32);
    if fraction >= 1.0 {
        return Some(NO_FLOOR);
    }
    let dimension = (SAMPLE_BITS + (-fraction.log2()).round() as usize).min(class.rank);
    let mut rng = Rng::new(0);
    let directions: Vec<u64> = (0..dimension).map(|_| rng.word()).collect();
    let sample = Spectrum::new(dimension, class.terms_along(&directions, rng.word()));
    let count = (fraction * 2f64.powi(dimension as i32)).ceil() as usize;
    let (best, finished) = sample.top(Wanted::best(count), Share::WHOLE, call);
    Some(best.last().filter(|_| finished)?.agreement() - class.offset - 1)
}

/// A list while it is made.
struct Shortlist {
    bands: BTreeMap<i64, Band>,
    width: i64,
    floor: i64,
    len: usize,
    room: usize,
}

impl Shortlist {
    fn push(&mut self, ScoredKey { key, value }: ScoredKey) {
        if value <= self.floor {
            return;
        }
        let empty = Band { highest: value, lowest: value, keys: Vec::new(), before: 0 };
        let band = self.bands.entry(value.div_euclid(self.width)).or_insert(empty);
        (band.highest, band.lowest) = (band.highest.max(value), band.lowest.min(value));
        band.keys.push(key);
        self.len += 1;
        if self.len > self.room
            && let Some((number, worst)) = self.bands.pop_first()
        {
            self.len -= worst.keys.len();
            self.floor = (number + 1) * self.width - 1;
        }
    }
}

impl Sink for Mutex<Shortlist> {
    fn floor(&self) -> i64 {
        locked(self).floor
    }

    fn take(&self, entries: &[ScoredKey]) {
        let mut shortlist = locked(self);
        for &entry in entries.iter() {
            shortlist.push(entry);
        }
    }
}
