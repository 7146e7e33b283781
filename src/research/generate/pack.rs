//! A pack of levels: boards that never repeat, spread over a range of minima.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::orbits::Orbits;
use super::scramble::Standard;
use super::tier::{Judge, Minimum, Supply, Tier};
use super::{Generator, Level, LevelOptions};
use crate::base::{Error, Result, counted, limits};
use crate::research::Analysis;
use crate::run::Call;

pub(super) struct Pack {
    options: LevelOptions,
    call: Call,
    judge: Judge,
    /// Each with the number of its levels that are in the pack.
    tiers: BTreeMap<Minimum, (Tier, usize)>,
}

impl Pack {
    /// The levels, easiest first, and then an error if they are fewer than `count`.
    pub fn levels(
        Generator { puzzle, call, options, fewest, .. }: Generator,
        count: u64,
    ) -> Result<impl Iterator<Item = Result<Level>>> {
        limits::PACK_LEVELS.check(count)?;
        limits::PACK_CELLS.check(count * puzzle.size().cells() as u64)?;
        call.resume();
        let range = fewest.as_ref().map(|fewest| (fewest.range.clone(), fewest.most));
        let judge = Judge {
            orbits: options.is_distinct.then(|| Orbits::new(&puzzle)).transpose()?,
            analysis: fewest
                .map_or_else(|| Analysis::prepare(&puzzle, &call), |it| Ok(it.analysis))?,
            call: call.unwatched(),
            standard: if options.is_unique { Standard::Unique } else { Standard::Shortest },
        };
        call.begin("generating", count);
        let mut pack = Self { options, call, judge, tiers: BTreeMap::new() };
        let minima = match range.filter(|_| count > 0) {
            Some((range, most)) => pack.reachable(range, most),
            None => Ok(vec![None]),
        };
        let shortfall = minima.and_then(|minima| pack.fill(minima, count)).err();
        let chosen = |(tier, chosen): (Tier, usize)| tier.levels.into_iter().take(chosen);
        Ok(pack.tiers.into_values().flat_map(chosen).map(Ok).chain(shortfall.map(Err)))
    }

    /// The minima up to the greatest that has a level. Any part of a level's solution is a level's
    /// too, so a bisection finds it. `most` only spares work: a later release may know it better.
    fn reachable(&mut self, range: RangeInclusive<u64>, most: u64) -> Result<Vec<Minimum>> {
        let (first, mut last) = range.into_inner();
        let (mut reached, mut probe) = (first, last);
        while reached < last {
            if probe <= most
                && self.with_tier(Some(probe), |tier, _, judge| tier.reach(1, judge))?
            {
                reached = probe;
            } else {
                last = probe - 1;
            }
            probe = reached + (last - reached).div_ceil(2);
        }
        limits::PACK_LEVELS
            .check(reached - first)
            .map_err(|error| error.within("so wide a range"))?;
        Ok((first..=reached).map(Some).collect())
    }

    /// Where a minimum has too few levels, the others make up for it in equal parts.
    fn fill(&mut self, mut open: Vec<Minimum>, count: u64) -> Result<()> {
        let mut missing = count;
        while missing > 0 && !open.is_empty() {
            for minimum in spread(&open, missing) {
                let found = self.with_tier(minimum, |tier, chosen, judge| -> Result<u64> {
                    let is_found = tier.reach(*chosen + 1, judge)?;
                    *chosen += usize::from(is_found);
                    Ok(u64::from(is_found))
                })?;
                self.call.advance(found);
                missing -= found;
            }
            let is_open = |(tier, _): &(Tier, usize)| tier.supply == Supply::Open;
            open.retain(|minimum| self.tiers.get(minimum).is_none_or(is_open));
        }
        let is_proven = self.tiers.values().all(|(tier, _)| tier.supply == Supply::Exhausted);
        let found = counted(count - missing, "such board");
        let shortfall = match missing {
            0 => return Ok(()),
            _ if is_proven => Error::input(format!("the puzzle has only {found}, not {count}")),
            _ => Error::limit(format!(
                "found only {found}, not {count}, and could not rule out more"
            )),
        };
        Err(shortfall.hint("ask for fewer, or allow more boards"))
    }

    fn with_tier<T>(
        &mut self,
        minimum: Minimum,
        work: impl FnOnce(&mut Tier, &mut usize, &mut Judge) -> T,
    ) -> T {
        let new_tier = || (Tier::new(minimum, self.options, &self.judge), 0);
        let (tier, chosen) = self.tiers.entry(minimum).or_insert_with(new_tier);
        work(tier, chosen, &mut self.judge)
    }
}

/// `count` of the items, in order and evenly spaced. Both ends are among them if `count` allows.
fn spread(items: &[Minimum], count: u64) -> impl Iterator<Item = Minimum> {
    let len = items.len() as u64;
    let place = move |turn: u64| match count {
        1 => 0,
        _ if count < len => (turn * (len - 1) + (count - 1) / 2) / (count - 1),
        _ => turn * len / count,
    };
    (0..count).map(move |turn| items[place(turn) as usize])
}
