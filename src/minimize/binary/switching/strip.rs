//! Trying every way to flip a few columns, 256 ways at a time.

use std::array::from_fn;
use std::ops::Range;

use super::SwitchGrid;
use crate::algebra::words;
use crate::run::{Call, Share, vectorized};

pub(super) const MAX_WIDTH: usize = 63;
/// A board with up to 2^24 solutions has no more choices than this.
const TIES: usize = 1 << 12;
const LANE_BITS: usize = 8;
const LANES: usize = 1 << LANE_BITS;
/// So many rows cannot overflow a lane.
const CHUNK: usize = i16::MAX as usize / MAX_WIDTH;

/// Twice the distance between any two bytes.
static DOUBLE_DISTANCES: [[i16; LANES]; LANES] = {
    let mut table = [[0; LANES]; LANES];
    let mut index = 0usize;
    while index < LANES * LANES {
        table[index / LANES][index % LANES] =
            2 * ((index / LANES) ^ (index % LANES)).count_ones() as i16;
        index += 1;
    }
    table
};

/// Some columns of a grid. A row's *agreement* with a choice is the width less twice its weight,
/// and flipping the row negates that. Flipping everything changes nothing, so the last column is
/// never flipped.
pub(super) struct Strip<'a> {
    grid: &'a SwitchGrid,
    columns: Range<usize>,
}

impl<'a> Strip<'a> {
    pub fn new(grid: &'a SwitchGrid, columns: Range<usize>) -> Self {
        Self { grid, columns }
    }

    /// Roughly the cycles that a search takes.
    pub fn cycles(rows: usize, width: usize) -> f64 {
        (rows as f64 + 8.0) * 30.0 * 2f64.powi(width.saturating_sub(1 + LANE_BITS) as i32)
    }

    /// The least weight, if any rows may be flipped. `None` if the budget is spent.
    pub fn free_minimum(&self, call: &Call) -> Option<u64> {
        let (agreement, _, finished) = self.search::<false>(Share::WHOLE, call);
        finished.then(|| {
            ((self.grid.rows * self.columns.len()) as i64 - i64::from(agreement)) as u64 / 2
        })
    }

    /// The best choices, if as many rows as columns must be flipped modulo 2; and whether the
    /// share was finished.
    pub fn best_choices(&self, share: Share, call: &Call) -> (Vec<u64>, bool) {
        let (_, choices, finished) = self.search::<true>(share, call);
        (choices, finished)
    }

    pub fn task_count(&self) -> u64 {
        1 << (self.outer_bits() - self.batch_bits())
    }

    /// The bits of a choice that pick no lane.
    fn outer_bits(&self) -> usize {
        (self.columns.len() - 1).saturating_sub(LANE_BITS)
    }

    /// Those of them that one task goes through.
    fn batch_bits(&self) -> usize {
        ((1usize << 15).div_ceil(self.grid.rows).ilog2() as usize)
            .min(self.outer_bits().saturating_sub(8))
    }

    /// With `KEEPS_PARITY`, as many rows as columns must be flipped modulo 2.
    fn search<const KEEPS_PARITY: bool>(&self, share: Share, call: &Call) -> (i32, Vec<u64>, bool) {
        let choice_bits = self.columns.len() - 1;
        let rows = self.grid.rows;
        let (batch_bits, tasks) = (self.batch_bits(), self.task_count());
        call.begin("flipping columns", share.task_count(tasks));
        let workers =
            if Self::cycles(rows, self.columns.len()) < 1e6 { &call.for_subtask() } else { call };
        let (states, finished) = workers.deal(
            share.tasks(tasks),
            || (i32::MIN, Vec::new()),
            |(best, choices), task| {
                for first in
                    (task << batch_bits..(task + 1) << batch_bits).map(|outer| outer << LANE_BITS)
                {
                    vectorized!(call.backend, {
                        let agreements = self.agreements::<KEEPS_PARITY>(first);
                        if agreements.iter().fold(i32::MIN, |a, &b| a.max(b)) >= *best {
                            for (choice, &agreement) in (first..1 << choice_bits).zip(&agreements) {
                                if agreement > *best {
                                    (*best, *choices) = (agreement, vec![choice]);
                                } else if KEEPS_PARITY && agreement == *best && choices.len() < TIES
                                {
                                    choices.push(choice);
                                }
                            }
                        }
                    });
                }
                call.advance(1);
            },
        );
        let best = states.iter().map(|state| state.0).fold(i32::MIN, i32::max);
        let choices =
            states.into_iter().filter(|state| state.0 == best).flat_map(|state| state.1).collect();
        (best, choices, finished)
    }

    /// The best total agreement for each of the choices from `first` on.
    #[inline(always)]
    fn agreements<const KEEPS_PARITY: bool>(&self, first: u64) -> [i32; LANES] {
        let (SwitchGrid { rows, cols, .. }, width) = (self.grid, self.columns.len());
        let mut totals = [0i32; LANES];
        let mut weakest = [i16::MAX; LANES];
        // The sign bit counts the flipped columns and rows, modulo 2.
        let mut signs: [i16; LANES] =
            from_fn(|lane| (DOUBLE_DISTANCES[0][lane] << 14) ^ ((first.count_ones() as i16) << 15));
        for top in (0..*rows).step_by(CHUNK) {
            let mut sums = [0i16; LANES];
            for row in top..(top + CHUNK).min(*rows) {
                let cells = words::word_at(self.grid.bits.words(), row * cols + self.columns.start)
                    & words::low_mask(width);
                let outer = width as i16 - 2 * ((cells ^ first) >> LANE_BITS).count_ones() as i16;
                for (lane, distance) in DOUBLE_DISTANCES[cells as usize % LANES].iter().enumerate()
                {
                    let agreement = outer.wrapping_sub(*distance);
                    sums[lane] = sums[lane].wrapping_add(agreement.wrapping_abs());
                    if KEEPS_PARITY {
                        weakest[lane] = weakest[lane].min(agreement.wrapping_abs());
                        signs[lane] ^= agreement;
                    }
                }
            }
            for (total, sum) in totals.iter_mut().zip(sums) {
                *total += i32::from(sum);
            }
        }
        from_fn(|lane| {
            totals[lane]
                - if KEEPS_PARITY && signs[lane] < 0 { 2 * i32::from(weakest[lane]) } else { 0 }
        })
    }
}
