//! Boards for a puzzle whose order matters, made by walking backwards from the goal.
//!
//! Each step undoes a legal press, so the board can always be solved. It also adds at most one to
//! the fewest presses, so a walk that never lets them fall meets every minimum on its way up.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::Level;
use crate::algebra::Digits;
use crate::base::{Error, Result, Rng, Setting, counted, message};
use crate::minimize::Scope;
use crate::puzzle::{Board, Grid, Method, Presses, Puzzle};
use crate::run::Call;
use crate::solve::{Moves, Solver};

/// After so many boards in a row that have come before, no new one is expected.
const MOST_REPEATS: usize = 256;

/// The fewest presses that levels are to have.
#[derive(Debug)]
pub(super) enum Minima {
    Exactly(u64),
    /// Spread evenly over these, with no board twice.
    Pack(RangeInclusive<u64>),
}

type AnyLevels = Box<dyn Iterator<Item = Result<Level>> + Send + Sync>;

pub(super) struct Walk {
    puzzle: Puzzle,
    solver: Solver,
    moves: Moves,
    rng: Rng,
    call: Call,
    seen: HashSet<[u8; 16]>,
}

impl Walk {
    pub fn levels(
        puzzle: Puzzle,
        seed: u64,
        minima: Option<Minima>,
        count: u64,
        call: Call,
    ) -> Result<AnyLevels> {
        let solver = Solver::prepare(&puzzle, Method::Auto, &call)?;
        let mut walk = Self {
            moves: Moves::of(&puzzle),
            puzzle,
            solver,
            rng: Rng::new(seed),
            call,
            seen: HashSet::new(),
        };
        let wanted = match minima {
            Some(Minima::Pack(range)) => return Ok(walk.pack(range, count)),
            Some(Minima::Exactly(presses)) => Some(presses..=presses),
            None => None,
        };
        Ok(Box::new((0..count).map(move |_| Ok(walk.draw(wanted.clone())?.0))))
    }

    /// The levels, easiest first. Where they fall short, an error follows them.
    fn pack(&mut self, range: RangeInclusive<u64>, count: u64) -> AnyLevels {
        let mut levels = Vec::new();
        let error = self.fill(&mut levels, range, count).err();
        levels.sort_by_key(height);
        Box::new(levels.into_iter().map(Ok).chain(error.map(Err)))
    }

    /// Where a minimum has too few boards, those above make up for it, and then those below.
    fn fill(
        &mut self,
        levels: &mut Vec<Level>,
        range: RangeInclusive<u64>,
        count: u64,
    ) -> Result<()> {
        let (least, mut greatest) = range.into_inner();
        let spread = u128::from(greatest - least) + 1;
        let mut used_up = HashSet::new();
        while (levels.len() as u64) < count {
            let due = least + (spread * levels.len() as u128 / u128::from(count)) as u64;
            let due = due.min(greatest);
            let mut minima = (due..=greatest).chain((least..due).rev());
            let Some(minimum) = minima.find(|minimum| !used_up.contains(minimum)) else {
                let found = counted(levels.len(), "board");
                let fault = format!("found only {found}, not {count}, and could not rule out more");
                return Err(Error::limit(fault).hint("ask for fewer, or allow more boards"));
            };
            match self.draw(Some(least..=minimum))? {
                (level, true) => levels.push(level),
                (level, false) if height(&level) < minimum => greatest = height(&level),
                _ => drop(used_up.insert(minimum)),
            }
        }
        Ok(())
    }

    /// A level, and whether it is new.
    fn draw(&mut self, minima: Option<RangeInclusive<u64>>) -> Result<(Level, bool)> {
        self.call.resume();
        let mut repeats = 0;
        loop {
            self.call.check()?;
            let level = match &minima {
                Some(minima) => self.climb(minima)?,
                None => self.wander(),
            };
            repeats += 1;
            let is_new = self.seen.insert(level.fingerprint());
            if is_new || repeats == MOST_REPEATS {
                return Ok((level, is_new));
            }
        }
    }

    fn wander(&mut self) -> Level {
        let mut position = self.any_goal();
        let steps = 4 * usize::from(self.puzzle.states()) * self.moves.all.len();
        for _ in 0..steps + self.rng.below(2) {
            position = self.step_back(&position).unwrap_or(position);
        }
        self.level(position, None)
    }

    /// A board with the greatest of these minima, or else the greatest that it comes to.
    fn climb(&mut self, minima: &RangeInclusive<u64>) -> Result<Level> {
        const STARTS: usize = 8;
        let mut best: Option<Level> = None;
        for _ in 0..STARTS {
            let mut position = self.any_goal();
            let mut presses = self.puzzle.sequence([])?;
            let mut idle_steps = 0;
            while presses.count() < *minima.end() && idle_steps < 20 + 4 * self.moves.all.len() {
                let Some(earlier) = self.step_back(&position) else { break };
                let fewest = self.fewest_presses(&earlier)?;
                idle_steps = if fewest.count() > presses.count() { 0 } else { idle_steps + 1 };
                if fewest.count() >= presses.count() {
                    (position, presses) = (earlier, fewest);
                }
            }
            let level = self.level(position, Some(presses));
            if height(&level) == *minima.end() {
                return Ok(level);
            }
            best = best.into_iter().chain([level]).max_by_key(height);
        }
        best.filter(|best| minima.contains(&height(best))).ok_or_else(|| {
            let fault = format!(
                "found no board that needs {} presses, and could not rule one out",
                minima.start()
            );
            Error::limit(fault).hint("try fewer, or another seed")
        })
    }

    fn fewest_presses(&self, position: &[u8]) -> Result<Presses> {
        let board = self.level(position.to_vec(), None).board;
        let outcome =
            self.solver.solve_within(&board, Some(Scope::Whole), &self.call.unwatched())?.outcome;
        let unproven = || {
            Error::interrupted("a board's minimum was not proven in time")
                .hint(message!["raise ", Setting::TimeLimit])
        };
        outcome.fewest().cloned().ok_or_else(unproven)
    }

    /// Any state that the goal allows, for each light.
    fn any_goal(&mut self) -> Vec<u8> {
        let puzzle = &self.puzzle;
        let endings = self.puzzle.endings();
        let mut goal = puzzle.goal_digits(endings[self.rng.below(endings.len())]);
        for open in puzzle.cared().iter().flat_map(|cared| cared.as_bitslice().iter_zeros()) {
            goal.set(open, self.rng.below(puzzle.states().into()) as u8);
        }
        goal.keep(puzzle.lights());
        goal.values().into_owned()
    }

    /// `None` if no press leads to this position.
    fn step_back(&mut self, position: &[u8]) -> Option<Vec<u8>> {
        let mut untried = Vec::from_iter(&self.moves.all);
        while !untried.is_empty() {
            let step = untried.swap_remove(self.rng.below(untried.len()));
            let mut earlier = position.to_vec();
            if self.moves.undo(step, &mut earlier) {
                return Some(earlier);
            }
        }
        None
    }

    fn level(&self, position: Vec<u8>, presses: Option<Presses>) -> Level {
        let board = Board(Grid::new(self.puzzle.size(), Digits::Wide(position)));
        Level { puzzle: self.puzzle.clone(), board, presses }
    }
}

/// A level's fewest presses.
fn height(level: &Level) -> u64 {
    level.presses().map_or(0, Presses::count)
}
