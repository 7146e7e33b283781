//! Two classes, taken as those with a choice's best and second best values.

use std::ops::{BitXor, Range};

use num_integer::div_ceil;

use super::class::Class;
use super::linear::{KeyMap, Preimages, to_words};
use super::list::{Band, Lists, key_count};
use crate::algebra::gf2::Span;

/// The most bits of a choice that two classes may leave open.
const MAX_FREE_BITS: usize = 24;

/// One key's part in a choice. The choice for two keys is the sum of their parts.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub choice: u128,
    /// The keys of the other two classes.
    pub keys: [u64; 2],
}

impl BitXor for Part {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        let keys = [self.keys[0] ^ other.keys[0], self.keys[1] ^ other.keys[1]];
        Self { choice: self.choice ^ other.choice, keys }
    }
}

/// What the keys of one of the two classes say about a choice.
pub(super) struct Side {
    pub parts: KeyMap<Part>,
    /// Two keys belong to one choice exactly when their syndromes are equal.
    pub syndromes: KeyMap<u64>,
}

pub(super) struct Pair {
    pub first: usize,
    pub second: usize,
    pub others: [usize; 2],
    pub first_side: Side,
    pub second_side: Side,
    /// The changes to a choice that neither class sees.
    pub free: Vec<Part>,
    /// The number of bits in a syndrome.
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
        if choices.kernel.len() > MAX_FREE_BITS {
            return None;
        }
        let part = |choice| Part { choice, keys: others.map(|label| classes[label].key(choice)) };
        let mut syndromes = Span::default();
        let mut side = |bits: Range<usize>| {
            let found: Vec<(u128, u128)> = bits.map(|bit| choices.find(1 << bit)).collect();
            let packed = found.iter().map(|found| syndromes.insert(&to_words(found.1)) as u64);
            let syndromes = KeyMap::new(packed);
            Side { parts: KeyMap::new(found.iter().map(|found| part(found.0))), syndromes }
        };
        Some(Self {
            first,
            second,
            others,
            first_side: side(0..classes[first].rank),
            second_side: side(64..64 + classes[second].rank),
            free: choices.kernel.iter().map(|&choice| part(choice)).collect(),
            checks: syndromes.rank(),
        })
    }

    pub fn choices_per_pair(&self) -> f64 {
        2f64.powi(self.free.len() as i32 - self.checks as i32)
    }

    /// The bands that can hold the best key of a choice that reaches `target`. There are none
    /// unless the second class leads, since a symmetry takes every choice to one where it does.
    pub fn first_bands<'a>(&self, lists: &'a Lists, target: i64) -> &'a [Band] {
        let is_searched = lists.group.leader(self.second) == self.second;
        if is_searched { lists.of(self.first).bands_from(div_ceil(target, 4)) } else { &[] }
    }

    /// The bands that can hold its second key, if the best is in `first`.
    pub fn second_bands<'a>(&self, lists: &'a Lists, first: &Band, target: i64) -> &'a [Band] {
        let bands = lists.of(self.second).bands_from(div_ceil(target - first.highest, 3));
        &bands[bands.partition_point(|band| band.lowest > first.highest)..]
    }

    /// About how many choices a pass with this target tries.
    pub fn count(&self, lists: &Lists, target: i64) -> f64 {
        let pairs = self.first_bands(lists, target).iter().map(|first| {
            first.keys.len() as f64 * key_count(self.second_bands(lists, first, target)) as f64
        });
        let orbit = lists.group.maps_onto(self.first).len();
        pairs.sum::<f64>() * orbit as f64 * self.choices_per_pair()
    }
}
