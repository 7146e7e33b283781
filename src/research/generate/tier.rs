//! The levels of a pack that have one minimum.

use std::collections::HashSet;

use super::deck::Deck;
use super::orbits::Orbits;
use super::scramble::{Gathered, Standard, any_presses, gather, level_of, unique_solution};
use super::{Level, LevelOptions, available};
use crate::base::{Result, Rng};
use crate::research::Analysis;
use crate::run::Call;

/// A minimum that boards must have, or `None` for any.
pub(super) type Minimum = Option<u64>;

/// What the tiers of a pack share.
pub(super) struct Judge {
    pub analysis: Analysis,
    pub call: Call,
    pub standard: Standard,
    pub orbits: Option<Orbits>,
}

/// It has random numbers of its own, so its levels do not depend on the other tiers.
pub(super) struct Tier {
    minimum: Minimum,
    rng: Rng,
    /// With no deck, presses are drawn at random.
    deck: Option<Deck>,
    seen: HashSet<[u8; 16]>,
    /// How many boards have the minimum, once that has been asked.
    available: Option<u128>,
    pub levels: Vec<Level>,
    pub supply: Supply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Supply {
    Open,
    /// It is proven that there are no more.
    Exhausted,
    /// No more were found.
    GivenUp,
}

impl Tier {
    pub fn new(minimum: Minimum, options: LevelOptions, judge: &Judge) -> Self {
        Self {
            minimum,
            rng: Rng::new(options.seed ^ minimum.map_or(0, |count| Rng::new(count).word())),
            deck: Deck::new(&judge.analysis.puzzle, minimum),
            seen: HashSet::new(),
            available: None,
            levels: Vec::new(),
            supply: Supply::Open,
        }
    }

    /// Whether it has so many levels, once it has tried to find them.
    pub fn reach(&mut self, count: usize, judge: &mut Judge) -> Result<bool> {
        let mut misses = 0;
        while self.levels.len() < count && self.supply == Supply::Open {
            judge.call.check()?;
            if let Some(level) = self.candidate(judge)?
                && self.seen.insert(level.fingerprint())
                && let Some(level) = judge.approved(level)?
            {
                self.levels.push(level);
                misses = 0;
            } else if self.deck.is_none() && self.supply == Supply::Open {
                misses += 1;
                self.supply = self.supply_after(misses, judge)?;
            }
        }
        Ok(self.levels.len() >= count)
    }

    /// Whether to draw again, after so many draws in a row gave no level.
    fn supply_after(&mut self, misses: usize, judge: &Judge) -> Result<Supply> {
        if misses == 32 && self.available.is_none() {
            self.available = Some(available(&judge.analysis, self.minimum, &judge.call)?);
        }
        Ok(if self.available == Some(self.seen.len() as u128) {
            Supply::Exhausted
        } else if misses > 1000 + 20 * self.levels.len() {
            Supply::GivenUp
        } else {
            Supply::Open
        })
    }

    /// A board that has the minimum, if this try finds one.
    fn candidate(&mut self, judge: &Judge) -> Result<Option<Level>> {
        let (Judge { analysis, call, standard, .. }, rng) = (judge, &mut self.rng);
        let puzzle = &analysis.puzzle;
        let with_board =
            |presses, rng: &mut Rng| Ok(level_of(puzzle, presses, |ways| rng.below(ways)));
        let drawn = match (&mut self.deck, self.minimum) {
            (Some(deck), _) => deck.deal(puzzle, rng).ok_or(Supply::Exhausted),
            (None, None) => with_board(any_presses(puzzle, rng), rng),
            (None, Some(count)) => match gather(analysis, count, *standard, rng, call)? {
                Gathered::Found(presses) => with_board(presses, rng),
                Gathered::PastWorst(_) => Err(Supply::Exhausted),
                Gathered::GaveUp => Err(Supply::GivenUp),
            },
        };
        let Ok(mut level) = drawn.map_err(|supply| self.supply = supply) else { return Ok(None) };
        level.presses.take_if(|_| self.minimum.is_none());
        match level.presses.as_ref().filter(|_| self.deck.is_some()) {
            Some(dealt) if !standard.is_met(analysis, &dealt.0.digits, call)? => Ok(None),
            _ => Ok(Some(level)),
        }
    }
}

impl Judge {
    /// The level, if it is as unique and as distinct as was asked. Presses that it has already
    /// meet the standard.
    fn approved(&mut self, mut level: Level) -> Result<Option<Level>> {
        if self.standard == Standard::Unique && level.presses.is_none() {
            level.presses = unique_solution(&self.analysis, &level.board, &self.call)?;
            if level.presses.is_none() {
                return Ok(None);
            }
        }
        let is_new = self.orbits.as_mut().map(|orbits| orbits.insert(&level.board, &self.call));
        Ok(is_new.unwrap_or(Ok(true))?.then_some(level))
    }
}
