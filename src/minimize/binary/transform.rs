//! Exhaustive search by the fast Walsh–Hadamard transform.
//!
//! Make a table with an entry for each possible column, which holds the signed weight of the term
//! with that column, or 0. The Walsh–Hadamard transform of that table is the agreement of every
//! choice at once. It is computed by *butterflies*, which replace two entries by their sum and
//! difference.
//!
//! The whole table would be too large, so it is made in blocks. A choice has three parts. Its low 5
//! bits pick a lane of a vector register, the next few a row of a block that stays in cache, and
//! the rest the block. A term adds one row of a 32×32 Hadamard matrix to the block, signed by the
//! outer bits, so only the row bits need butterflies.
//!
//! It takes less than a cycle for each of the 2^d choices, nearly regardless of the board's size,
//! and needs no structure. Past about 35 generators that is too slow, and `four_class` or the
//! `trellis` wins if the puzzle suits it.

use std::array::from_fn;
use std::cmp::Reverse;

use num_traits::{AsPrimitive, PrimInt, WrappingAdd, WrappingMul, WrappingNeg, WrappingSub};

use super::choices::BestChoice;
use super::objective::Objective;
use crate::run::{Call, Share, vectorized};

pub(super) const MAX_DIMENSION: usize = 56;
const LANE_BITS: usize = 5;
const LANES: usize = 1 << LANE_BITS;

/// A choice with its agreement. The best sorts first, and of equals the least choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScoredChoice {
    agreement: Reverse<i32>,
    pub choice: u64,
}

impl ScoredChoice {
    pub fn agreement(self) -> i64 {
        self.agreement.0.into()
    }
}

/// The function `u → Σ bias · (−1)^(column · u)`.
pub(super) struct Spectrum {
    dimension: usize,
    /// Each term's column and bias.
    terms: Vec<(u64, i32)>,
    /// The sum of `|bias|`, which bounds every value.
    total: i64,
}

/// Which entries to keep.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub count: usize,
    pub at_least: i64,
}

impl Wanted {
    pub fn best(count: usize) -> Self {
        Self { count, at_least: i64::MIN }
    }
}

pub(super) fn search(
    objective: &Objective,
    incumbent: &BestChoice,
    share: Share,
    call: &Call,
) -> bool {
    let spectrum = Spectrum::of(objective);
    let (best, finished) = spectrum.top(Wanted::best(1), share, call);
    for entry in best {
        incumbent.offer(spectrum.cost(entry), entry.choice.into());
    }
    finished
}

/// Roughly the cycles that a transform takes.
pub(in crate::minimize) fn cycles(dimension: usize, terms: usize) -> f64 {
    let block_bits = block_bits(dimension, terms);
    let per_block = 0.3 * (1 << block_bits) as f64 + 2.5 * terms as f64;
    per_block * 2f64.powi(dimension.saturating_sub(block_bits) as i32)
}

/// The number of choices in a block, as a power of two.
pub(super) fn block_bits(dimension: usize, terms: usize) -> usize {
    row_bits(dimension, terms) + LANE_BITS
}

/// The tasks that threads and shards divide.
pub(super) fn task_count(dimension: usize, terms: usize) -> u64 {
    let outer_bits = dimension.saturating_sub(row_bits(dimension, terms) + LANE_BITS);
    1 << (outer_bits - batch_bits(outer_bits, row_bits(dimension, terms)))
}

/// The outer bits that one task goes through.
fn batch_bits(outer_bits: usize, row_bits: usize) -> usize {
    (outer_bits / 4).min(if row_bits > 9 { 0 } else { 6 })
}

/// 512 rows fill the first-level cache, but with many terms it pays more to refill less often.
fn row_bits(dimension: usize, terms: usize) -> usize {
    let for_terms = if terms < 1 << 13 { 9 } else { (terms.ilog2() as usize).min(16) };
    for_terms.min(dimension.saturating_sub(LANE_BITS))
}

impl Spectrum {
    pub fn new(dimension: usize, terms: Vec<(u64, i32)>) -> Self {
        let total = terms.iter().map(|&(_, bias)| i64::from(bias.abs())).sum();
        Self { dimension, terms, total }
    }

    pub fn of(objective: &Objective) -> Self {
        Self::new(
            objective.dimension,
            objective.iter().map(|(column, term)| (column[0], term.bias)).collect(),
        )
    }

    pub fn cost(&self, entry: ScoredChoice) -> u64 {
        (self.total - entry.agreement()) as u64 / 2
    }

    /// The best entries of a share, in order, and whether the budget let all of it be seen.
    pub fn top(&self, wanted: Wanted, share: Share, call: &Call) -> (Vec<ScoredChoice>, bool) {
        if self.total < i16::MAX.into() {
            self.scan::<i16>(wanted, share, call)
        } else {
            self.scan::<i32>(wanted, share, call)
        }
    }

    fn scan<T: Lane>(&self, wanted: Wanted, share: Share, call: &Call) -> (Vec<ScoredChoice>, bool)
    where
        i32: AsPrimitive<T>,
    {
        let row_bits = row_bits(self.dimension, self.terms.len());
        let block_bits = row_bits + LANE_BITS;
        let outer_bits = self.dimension.saturating_sub(block_bits);
        let batch_bits = batch_bits(outer_bits, row_bits);
        let tasks = task_count(self.dimension, self.terms.len());
        call.begin("transforming", share.task_count(tasks));

        let terms = Terms::<T> {
            places: self
                .terms
                .iter()
                .map(|&(column, _)| (column % (1 << block_bits)) as u32)
                .collect(),
            outer: self.terms.iter().map(|&(column, _)| column >> block_bits).collect(),
            biases: self.terms.iter().map(|&(_, bias)| bias.as_()).collect(),
            hadamard: from_fn(|row| {
                Lanes(from_fn(|lane| (1 - 2 * ((row & lane).count_ones() as i32 % 2)).as_()))
            }),
        };
        let new_worker = || {
            let threshold = wanted.at_least.clamp(-self.total, self.total + 1) as i32;
            let shortlist = Shortlist {
                entries: Vec::new(),
                count: wanted.count,
                threshold,
                end: 1 << self.dimension,
            };
            (shortlist, vec![Lanes([T::zero(); LANES]); 1 << row_bits], terms.biases.clone())
        };
        let (workers, finished) =
            call.deal(share.tasks(tasks), new_worker, |(shortlist, block, signed), task| {
                for outer in task << batch_bits..(task + 1) << batch_bits {
                    vectorized!(call.backend, {
                        terms.fill(block, signed, outer);
                        butterflies(block);
                        shortlist.gather(block, outer << block_bits);
                    });
                }
                call.advance(1);
            });
        let mut entries: Vec<ScoredChoice> =
            workers.into_iter().flat_map(|(shortlist, ..)| shortlist.entries).collect();
        keep_best(&mut entries, wanted.count);
        entries.sort_unstable();
        (entries, finished)
    }
}

trait Lane:
    PrimInt + WrappingAdd + WrappingSub + WrappingMul + WrappingNeg + Into<i32> + Send + Sync + 'static
{
}
impl Lane for i16 {}
impl Lane for i32 {}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes<T>([T; LANES]);

impl<T: Lane> Lanes<T> {
    #[inline(always)]
    fn zip(mut self, other: &Self, combine: impl Fn(&T, &T) -> T) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(&self.0[lane], &other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn reaches(&self, threshold: T) -> bool {
        self.0.iter().fold(false, |any, &value| any | (value >= threshold))
    }
}

struct Terms<T> {
    /// The row and lane bits of each column.
    places: Vec<u32>,
    outer: Vec<u64>,
    biases: Vec<T>,
    hadamard: [Lanes<T>; LANES],
}

impl<T: Lane> Terms<T> {
    #[inline(always)]
    fn fill(&self, block: &mut [Lanes<T>], signed: &mut [T], outer: u64) {
        for ((signed, bias), column) in signed.iter_mut().zip(&self.biases).zip(&self.outer) {
            *signed =
                if (column & outer).count_ones() % 2 == 1 { bias.wrapping_neg() } else { *bias };
        }
        block.fill(Lanes([T::zero(); LANES]));
        for (&place, bias) in self.places.iter().zip(&*signed) {
            let row = &mut block[place as usize / LANES];
            let pattern = &self.hadamard[place as usize % LANES];
            *row = row.zip(pattern, |sum, sign| sum.wrapping_add(&sign.wrapping_mul(bias)));
        }
    }
}

/// Three levels at a time, in registers.
#[inline(always)]
fn butterflies<T: Lane>(block: &mut [Lanes<T>]) {
    #[inline(always)]
    fn pair<T: Lane>(a: Lanes<T>, b: Lanes<T>) -> [Lanes<T>; 2] {
        [a.zip(&b, T::wrapping_add), a.zip(&b, T::wrapping_sub)]
    }
    #[inline(always)]
    fn four<T: Lane>(rows: &[Lanes<T>], at: usize, stride: usize) -> [Lanes<T>; 4] {
        let [a, b] = pair(rows[at], rows[at + stride]);
        let [c, d] = pair(rows[at + 2 * stride], rows[at + 3 * stride]);
        let ([a, c], [b, d]) = (pair(a, c), pair(b, d));
        [a, b, c, d]
    }
    let mut stride = 1;
    while 8 * stride <= block.len() {
        for rows in block.chunks_exact_mut(8 * stride) {
            for at in 0..stride {
                let low = four(rows, at, stride);
                let high = four(rows, at + 4 * stride, stride);
                for i in 0..4 {
                    [rows[at + i * stride], rows[at + (i + 4) * stride]] = pair(low[i], high[i]);
                }
            }
        }
        stride *= 8;
    }
    while stride < block.len() {
        for rows in block.chunks_exact_mut(2 * stride) {
            for at in 0..stride {
                [rows[at], rows[at + stride]] = pair(rows[at], rows[at + stride]);
            }
        }
        stride *= 2;
    }
}

/// One thread's best entries. It sees choices in ascending order, so a later tie never wins.
struct Shortlist {
    entries: Vec<ScoredChoice>,
    count: usize,
    threshold: i32,
    /// Below five dimensions, the lanes from here on are repeats.
    end: u64,
}

impl Shortlist {
    #[inline(always)]
    fn gather<T: Lane>(&mut self, block: &[Lanes<T>], first_choice: u64)
    where
        i32: AsPrimitive<T>,
    {
        for (group, rows) in block.chunks(16).enumerate() {
            let highest =
                rows.iter().fold(rows[0], |highest, row| highest.zip(row, |a, b| *a.max(b)));
            if highest.reaches(self.threshold.as_()) {
                for (index, row) in rows.iter().enumerate() {
                    if row.reaches(self.threshold.as_()) {
                        self.take(row, first_choice + ((16 * group + index) * LANES) as u64);
                    }
                }
            }
        }
    }

    fn take<T: Lane>(&mut self, row: &Lanes<T>, first_choice: u64) {
        for (choice, &value) in (first_choice..self.end).zip(&row.0) {
            if value.into() >= self.threshold {
                self.entries.push(ScoredChoice { agreement: Reverse(value.into()), choice });
            }
        }
        if self.entries.len() >= 2 * self.count {
            keep_best(&mut self.entries, self.count);
            self.threshold = self.entries[self.count - 1].agreement.0 + 1;
        }
    }
}

/// Cuts a longer list to its best `count`, with the worst of them last.
fn keep_best(entries: &mut Vec<ScoredChoice>, count: usize) {
    if entries.len() > count {
        entries.select_nth_unstable(count - 1);
        entries.truncate(count);
    }
}
