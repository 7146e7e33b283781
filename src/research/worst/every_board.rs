//! The exact worst case, from a walk through the profiles of all boards.
//!
//! One light variant shows that a board is no harder than the hardest so far, and most often it
//! shows that for a whole block or run of them at once.
//!
//! It is an exhaustive search, so it needs few boards or few groups of buttons. With two states and
//! a small nullity, `balance` reaches much larger boards.

use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;

use super::Hardest;
use crate::base::Result;
use crate::research::groups::Groups;
use crate::research::profiles::{Lanes, Profiles, Walk, minima};
use crate::run::{Call, Share, vectorized};

/// How much the walk skips is not known beforehand. So it goes in even slices, and ends early if
/// one takes `PATIENCE` times its part of the time left.
const SLICES: u32 = 32;
const PATIENCE: f64 = 2.0;

/// A board, as the walk counts them. Of equally hard ones, that of the last block is taken.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Found {
    minimum: u16,
    block: u64,
    entry: usize,
}

/// The hardest board, given that some board needs `lower` presses. Fails if time is too short.
pub(super) fn hardest(
    groups: &Groups,
    profiles: &Profiles,
    lower: u64,
    call: &Call,
) -> Result<Hardest> {
    let choices = profiles.choices(call)?;
    let walk = profiles.walk(&choices, call)?;
    let search = Search::new(&walk, lower.saturating_sub(groups.idle_weight()) as u16);
    let mut hardest = Found::default();
    call.begin("going through all boards", walk.task_count());
    for slice in 1..=SLICES {
        let call = &call.portion((PATIENCE / f64::from(SLICES + 1 - slice)).min(1.0));
        let visit = |hardest: &mut Found, block, weights: &[u16]| {
            vectorized!(call.backend, search.visit(hardest, block, weights))
        };
        let found = walk.run(Share::new(slice, SLICES)?, call, Found::default, visit)?;
        hardest = found.into_iter().fold(hardest, Found::max);
    }
    let presses = groups.with_idle(profiles.presses(&choices, hardest.block, hardest.entry as u64));
    Ok(Hardest::proven(u64::from(hardest.minimum) + groups.idle_weight(), presses))
}

struct Search<'a> {
    walk: &'a Walk<'a>,
    /// Under each variant, the greatest weight of any entry, and of those in each run.
    heaviest: Vec<u16>,
    heaviest_by_run: Vec<Vec<u16>>,
    /// Some board has this minimum.
    reached: AtomicU16,
}

impl<'a> Search<'a> {
    fn new(walk: &'a Walk, reached: u16) -> Self {
        let heaviest_by_run: Vec<Vec<u16>> =
            walk.runs().map(|rows| rows.iter().map(greatest).collect()).collect();
        let heaviest = (0..heaviest_by_run[0].len())
            .map(|variant| heaviest_by_run.iter().map(|run| run[variant]).fold(0, u16::max));
        Self { walk, heaviest: heaviest.collect(), heaviest_by_run, reached: reached.into() }
    }

    #[inline(always)]
    fn visit(&self, hardest: &mut Found, block: u64, weights: &[u16]) {
        let reached = self.reached.load(Relaxed);
        if !may_reach(&self.heaviest, weights, reached) {
            return;
        }
        for (run, (rows, heaviest)) in self.walk.runs().zip(&self.heaviest_by_run).enumerate() {
            if may_reach(heaviest, weights, reached) {
                // Lanes past the last entry weigh nothing, so none is the first of the hardest.
                let minima = minima(rows, weights);
                let minimum = greatest(&minima);
                if minimum >= reached && (minimum, block) > (hardest.minimum, hardest.block) {
                    let lane = minima.iter().position(|&own| own == minimum).unwrap_or(0);
                    *hardest = Found { minimum, block, entry: run * minima.len() + lane };
                    self.reached.fetch_max(minimum, Relaxed);
                }
            }
        }
    }
}

#[inline(always)]
fn greatest(lanes: &Lanes) -> u16 {
    lanes.iter().fold(0, |most, &weight| most.max(weight))
}

/// Whether no variant keeps all these entries below `count`.
#[inline(always)]
fn may_reach(heaviest: &[u16], weights: &[u16], count: u16) -> bool {
    let sums = heaviest.iter().zip(weights).map(|(inner, outer)| inner.wrapping_add(*outer));
    sums.fold(u16::MAX, u16::min) >= count
}
