//! A class's keys in blocks, of which only one in each orbit is transformed.
//!
//! Keys are numbered anew. The low bits of an *index* span a subspace that the class's symmetries
//! keep, so they map blocks to blocks. The key that stands for an orbit has its least index, and
//! so lies in its least block.

use super::class::Class;
use super::linear::{AffineMap, KeyMap};
use super::sieve::{self, Sieve, Workspace};
use crate::algebra::gf2::Span;
use crate::base::Rng;
use crate::minimize::binary::transform::{self, Spectrum, Wanted};
use crate::run::{Call, Share, vectorized};

/// The most blocks in one task, as a power of two.
const BATCH_BITS: usize = 5;

/// Where the good keys go.
pub(super) trait Sink: Sync {
    /// Keys with this value or less are not wanted. It may only rise.
    fn floor(&self) -> i64;

    fn take(&self, entries: &[ScoredKey]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScoredKey {
    pub key: u64,
    pub value: i64,
}

pub(super) struct Blocks<'a> {
    class: &'a Class,
    block_bits: usize,
    key_of: KeyMap<u64>,
    /// Each term's column, as it acts on indices, and its bias.
    terms: Vec<(u64, i32)>,
    /// The symmetries on indices.
    symmetries: Vec<AffineMap>,
    /// Whether they all map blocks to blocks.
    are_kept: bool,
    sieve: Option<Sieve>,
}

/// Roughly the cycles that a scan of all keys takes.
pub(super) fn cycles(class: &Class) -> f64 {
    if sieve::suits(class.rank, class.variance) {
        sieve::CYCLES_PER_PLACE * 2f64.powi(class.rank as i32)
    } else {
        transform::cycles(class.rank, class.terms.len())
    }
}

impl<'a> Blocks<'a> {
    /// `symmetries` is a group of maps on the class's keys that keep their values.
    pub fn new(class: &'a Class, symmetries: &[AffineMap]) -> Self {
        let suits_sieve = sieve::suits(class.rank, class.variance);
        // The plain transform has blocks of its own, and takes a while to start.
        let plain_bits = transform::block_bits(class.rank, class.terms.len()) + 4;
        let block_bits = if suits_sieve { sieve::BLOCK_BITS } else { plain_bits.min(class.rank) };

        let basis = basis_for(class.rank, block_bits, symmetries);
        let key_of = KeyMap::new(basis.iter().copied());
        let mut indices = Span::default();
        for &key in basis.iter() {
            indices.insert(&[key]);
        }
        let on_indices = |map: &AffineMap| {
            let image = |index| indices.split(&[map.apply(key_of.apply(index))]).0 as u64;
            AffineMap::new(class.rank, image)
        };
        let symmetries: Vec<AffineMap> = symmetries.iter().map(on_indices).collect();
        let keeps_blocks = |map: &AffineMap| {
            (0..block_bits).all(|bit| map.linear.apply(1 << bit) >> block_bits == 0)
        };
        let terms = class.terms_along(&basis, 0);
        Self {
            class,
            block_bits,
            key_of,
            are_kept: symmetries.iter().all(keeps_blocks),
            symmetries,
            sieve: suits_sieve.then(|| Sieve::new(class.rank, &terms)).flatten(),
            terms,
        }
    }

    /// Gives `sink` one key from each orbit above its floor. Says whether the budget allowed it.
    pub fn scan(&self, sink: &impl Sink, call: &Call) -> bool {
        let outer_bits = self.class.rank - self.block_bits;
        let batch_bits = if self.sieve.is_some() { BATCH_BITS.min(outer_bits / 2) } else { 0 };
        let tasks = 1u64 << (outer_bits - batch_bits);
        call.begin("transforming", tasks);
        // The least blocks come early, so an odd stride makes the progress even.
        let stride = (tasks * 5 / 8) | 1;
        let order = (0..tasks).map(|task| task.wrapping_mul(stride) % tasks);
        let new_worker = || (self.sieve.as_ref().map(Sieve::workspace), Vec::new());
        let (_, finished) = call.deal(order, new_worker, |(space, entries), task| {
            for block in task << batch_bits..(task + 1) << batch_bits {
                if self.is_needed(block) {
                    entries.clear();
                    self.scan_block(block, sink.floor(), space.as_mut(), entries, call);
                    sink.take(entries);
                }
            }
            call.advance(1);
        });
        finished
    }

    fn is_needed(&self, block: u64) -> bool {
        let mut images = self.symmetries.iter().map(|map| map.apply(block << self.block_bits));
        !self.are_kept || images.all(|image| image >> self.block_bits >= block)
    }

    fn scan_block(
        &self,
        block: u64,
        floor: i64,
        space: Option<&mut Workspace>,
        entries: &mut Vec<ScoredKey>,
        call: &Call,
    ) {
        let first = block << self.block_bits;
        let at_least = floor + self.class.offset + 1;
        let mut report = |place: u64, agreement: Option<i64>| {
            let index = first | place;
            if self.symmetries.iter().all(|map| map.apply(index) >= index) {
                let key = self.key_of.apply(index);
                let known = agreement.map(|agreement| agreement - self.class.offset);
                let value = known.unwrap_or_else(|| self.class.value(key));
                entries.extend((value > floor).then_some(ScoredKey { key, value }));
            }
        };
        if let Some((sieve, space)) = self.sieve.as_ref().zip(space) {
            let report = |place, agreement| report(place as u64, agreement);
            return vectorized!(call.backend, sieve.sift(space, block, at_least, report));
        }
        let within = |&(column, bias): &(u64, i32)| {
            let is_flipped = (column & first).count_ones() % 2 == 1;
            (column % (1 << self.block_bits), if is_flipped { -bias } else { bias })
        };
        let spectrum = Spectrum::new(self.block_bits, self.terms.iter().map(within).collect());
        let wanted = Wanted { count: 1 << self.block_bits, at_least };
        for entry in spectrum.top(wanted, Share::WHOLE, &call.for_subtask().unlimited()).0 {
            report(entry.choice, Some(entry.agreement()));
        }
    }
}

/// A basis of the keys. Its first `kept` vectors span a subspace that the symmetries keep, at least
/// where the order of their group is a power of two.
fn basis_for(rank: usize, kept: usize, symmetries: &[AffineMap]) -> Vec<u64> {
    let mut span = Span::default();
    let mut basis = Vec::new();
    let mut rng = Rng::new(0);
    let mut seed = 0;
    while basis.len() < rank {
        let is_outside = |key: &u64| span.split(&[*key]).1[0] != 0;
        // Whole orbits of few seeds leave the symmetries the most blocks to move.
        while !is_outside(&seed) {
            seed = rng.word() % (1 << rank);
        }
        // A vector that each symmetry moves only within the span can join it. In such a group,
        // going from a vector to the way it is moved soon leads to one.
        let mut vector = seed;
        for _ in 0..symmetries.len() {
            let mut moves = symmetries.iter().map(|map| map.linear.apply(vector) ^ vector);
            vector = moves.find(is_outside).unwrap_or(vector);
        }
        span.insert(&[vector]);
        basis.push(vector);
    }
    // Vectors that symmetries fix would crowd the terms on their axes into a few rows.
    for _ in 0..kept * kept {
        let (target, source) = (rng.below(kept), rng.below(kept));
        if target != source {
            basis[target] ^= basis[source];
        }
    }
    basis
}
