//! Boards without end: when all have come once, they come again.

use std::collections::HashSet;

use super::scramble::{Gathered, Standard, any_presses, gather, level_of, past_worst};
use super::{Generator, Level, available};
use crate::base::{Error, Result, Rng};
use crate::puzzle::Puzzle;
use crate::research::Analysis;
use crate::run::Call;

pub(super) struct Stream {
    puzzle: Puzzle,
    call: Call,
    seed: u64,
    rng: Rng,
    /// The minimum that each board must have, with the means to prove it.
    fewest: Option<(u64, Analysis)>,
    seen: HashSet<[u8; 16]>,
    /// How many boards there are, once that has been asked: `u128::MAX` if it is out of reach.
    available: Option<u128>,
}

impl Stream {
    pub fn new(Generator { puzzle, call, options, fewest, .. }: Generator) -> Self {
        Self {
            puzzle,
            call,
            seed: options.seed,
            rng: Rng::new(options.seed),
            fewest: fewest.map(|fewest| (*fewest.range.start(), fewest.analysis)),
            seen: HashSet::new(),
            available: None,
        }
    }

    pub fn next_new(&mut self) -> Result<Level> {
        self.call.resume();
        let mut repeats = 0;
        loop {
            self.call.check()?;
            let level = self.draw()?;
            if self.seen.insert(level.fingerprint()) {
                return Ok(level);
            }
            repeats += 1;
            if repeats >= 32 && self.is_exhausted(repeats)? {
                // Starting over makes the sequence the same, however late the end was noticed.
                (self.rng, self.seen) = (Rng::new(self.seed), HashSet::new());
            }
        }
    }

    fn is_exhausted(&mut self, repeats: usize) -> Result<bool> {
        if self.available.is_none() {
            self.available = Some(match &self.fewest {
                None => available(&Analysis::prepare(&self.puzzle, &self.call)?, None, &self.call)?,
                Some((presses, analysis)) => available(analysis, Some(*presses), &self.call)?,
            });
        }
        Ok(match self.available {
            Some(u128::MAX) | None => repeats as u64 > 1000 + 50 * self.seen.len() as u64,
            Some(available) => self.seen.len() as u128 >= available,
        })
    }

    fn draw(&mut self) -> Result<Level> {
        let Self { puzzle, call, rng, fewest, .. } = self;
        let presses = match fewest {
            None => any_presses(puzzle, rng),
            Some((count, analysis)) => {
                match gather(analysis, *count, Standard::Shortest, rng, call)? {
                    Gathered::Found(presses) => presses,
                    Gathered::PastWorst(most) => return Err(past_worst(*count, most)),
                    Gathered::GaveUp => {
                        return Err(Error::limit(format!(
                            "found no board that needs {count} presses, and could not rule one out"
                        ))
                        .hint("try fewer, or another seed"));
                    }
                }
            }
        };
        let level = level_of(puzzle, presses, |ways| rng.below(ways));
        Ok(Level { presses: level.presses.filter(|_| fewest.is_some()), ..level })
    }
}
