//! Making boards from a seed.
//!
//! Users store seeds, so every draw and every decision here is fixed for good. They depend only on
//! the puzzle and on true minima, never on which solution a method happens to find.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::Analysis;
use super::groups::Groups;
use super::worst::in_reach;
use crate::algebra::Digits;
use crate::base::{Error, Result, Rng, Setting, limits, message};
use crate::minimize::Scope;
use crate::puzzle::{Board, Grid, Puzzle};
use crate::run::{Budget, Call};

/// A supply of solvable boards. None comes twice until all have come once.
///
/// A seed gives the same boards on every machine and in every release.
///
/// ```
/// use unlit::research::Generator;
/// use unlit::{Budget, Puzzle, Rule, Size, Solver};
///
/// let puzzle = Puzzle::new(Rule::PLUS, Size::square(5)?);
/// let board = Generator::new(&puzzle, 1, &Budget::new()).fewest(7)?.boards(1)?.next().unwrap()?;
/// assert_eq!(Solver::new(&puzzle)?.solve(&board)?.fewest().unwrap().count(), 7);
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    pub(crate) puzzle: Puzzle,
    call: Call,
    pub(crate) seed: u64,
    rng: Rng,
    /// The minimum that each board must have, with the means to prove it.
    pub(crate) fewest: Option<(u64, Analysis)>,
    seen: HashSet<[u8; 16]>,
    /// How many boards there are, once that has been asked: `u128::MAX` if it is out of reach.
    available: Option<u128>,
}

impl Generator {
    /// Draws uniformly from the solvable boards.
    pub fn new(puzzle: &Puzzle, seed: u64, budget: &Budget) -> Self {
        Self {
            puzzle: puzzle.clone(),
            call: budget.call(),
            seed,
            rng: Rng::new(seed),
            fewest: None,
            seen: HashSet::new(),
            available: None,
        }
    }

    /// Draws only boards whose minimum is proven to be exactly `presses`, and not uniformly.
    ///
    /// # Errors
    /// If a quick bound shows that no board needs so many.
    pub fn fewest(self, presses: u64) -> Result<Self> {
        self.call.resume();
        let (analysis, clock) = (Analysis::prepare(&self.puzzle, &self.call)?, self.call.timed());
        let is_many = 4 * u128::from(presses) > self.puzzle.live_count() as u128;
        let groups = if is_many { in_reach(Groups::new(&analysis, &clock))? } else { None };
        check_possible(presses, analysis.upper_bound(groups.as_ref(), &clock))?;
        Ok(Self { fewest: Some((presses, analysis)), available: None, ..self })
    }

    /// The first `count` boards.
    ///
    /// # Errors
    /// Past the limit. A board is an error if none has the minimum, or it is not proven in time.
    pub fn boards(mut self, count: u64) -> Result<impl Iterator<Item = Result<Board>>> {
        limits::GENERATED.check(count)?;
        Ok((0..count).map(move |_| self.next_new()))
    }

    fn next_new(&mut self) -> Result<Board> {
        self.call.resume();
        let mut repeats = 0;
        loop {
            self.call.check()?;
            let board = self.draw()?;
            if self.seen.insert(fingerprint(&board)) {
                return Ok(board);
            }
            repeats += 1;
            if repeats >= 32 && self.is_exhausted(repeats)? {
                // Starting over makes the sequence the same, however late the end was noticed.
                (self.rng, self.seen) = (Rng::new(self.seed), HashSet::new());
            }
        }
    }

    fn is_exhausted(&mut self, repeats: usize) -> Result<bool> {
        const QUICK_CYCLES: f64 = 1e10;
        if self.available.is_none() {
            let count = match &self.fewest {
                None => Some(Analysis::prepare(&self.puzzle, &self.call)?.solvable_boards()),
                Some((presses, analysis)) => {
                    in_reach(analysis.distribution_within(QUICK_CYCLES, &self.call))?
                        .and_then(|counts| counts.into_iter().nth(*presses as usize))
                }
            };
            self.available = Some(count.and_then(|count| count.to_u128()).unwrap_or(u128::MAX));
        }
        Ok(match self.available {
            Some(u128::MAX) | None => repeats as u64 > 1000 + 50 * self.seen.len() as u64,
            Some(available) => self.seen.len() as u128 >= available,
        })
    }

    fn draw(&mut self) -> Result<Board> {
        let (puzzle, modulus, rng) = (&self.puzzle, self.puzzle.modulus(), &mut self.rng);
        let mut presses = match &self.fewest {
            None => Digits::random(puzzle.button_size().cells(), modulus, rng),
            Some((count, analysis)) => shortest_presses(analysis, *count, rng, &self.call)?,
        };
        presses.keep(puzzle.live());
        let endings = puzzle.endings();
        let Board(Grid { size, digits }) =
            puzzle.scrambled(&presses, endings[rng.below(endings.len())]);
        let mut cells = digits.modulo(modulus).into_owned();
        if let Some(cared) = puzzle.cared() {
            let free = cared.inverted();
            free.ones()
                .filter(|&cell| puzzle.is_light(cell))
                .for_each(|cell| cells.set(cell, rng.below(modulus.get().into()) as u8));
        }
        Ok(Board(Grid::new(size, cells)))
    }
}

/// Random presses that are a shortest solution of their own board. Any part of a shortest solution
/// is one too, so they can be gathered a few at a time.
fn shortest_presses(analysis: &Analysis, count: u64, rng: &mut Rng, call: &Call) -> Result<Digits> {
    const CHECKED_AFTER: usize = 20;
    const DEAD_ENDS: usize = 2000;
    let (puzzle, clock) = (&analysis.puzzle, call.timed());
    let count =
        usize::try_from(count).map_err(|_| Error::limit("so many presses do not fit in memory"))?;
    let mut presses = Digits::zeros(puzzle.button_size().cells(), puzzle.modulus());
    let (mut pressed, mut stride, mut failures, mut dead_ends) = (Vec::new(), count, 0, 0);
    let take_back =
        |presses: &mut Digits, button: usize| presses.set(button, presses.get(button) - 1);
    while pressed.len() < count {
        let kept = pressed.len();
        while pressed.len() < count.min(kept.saturating_add(stride)) {
            let button = rng.below(presses.len());
            if puzzle.is_live(button) && presses.get(button) < puzzle.states() - 1 {
                presses.set(button, presses.get(button) + 1);
                pressed.push(button);
            }
        }
        if is_shortest(analysis, &presses, call)? {
            (stride, failures) = (stride.min(count).saturating_mul(2), 0);
            continue;
        }
        if clock.is_spent() {
            let cause = format!("found no board that needs {count} presses in time");
            return Err(Error::interrupted(cause).hint(message![
                "raise ",
                Setting::TimeLimit,
                ", or ask for fewer"
            ]));
        }
        pressed.drain(kept..).for_each(|button| take_back(&mut presses, button));
        (stride, failures) = (stride.div_ceil(2), failures + 1);
        if failures > 2 * presses.len() {
            (failures, dead_ends) = (0, dead_ends + 1);
            for _ in 0..(1 + rng.below(4)).min(pressed.len()) {
                take_back(&mut presses, pressed.swap_remove(rng.below(pressed.len())));
            }
            if dead_ends == CHECKED_AFTER {
                check_possible(count as u64, analysis.find_worst(call)?.presses().upper())?;
            } else if dead_ends == DEAD_ENDS {
                return Err(Error::limit(format!(
                    "found no board that needs {count} presses, and could not rule one out"
                ))
                .hint("try fewer, or another seed"));
            }
        }
    }
    Ok(presses)
}

fn is_shortest(analysis: &Analysis, presses: &Digits, call: &Call) -> Result<bool> {
    let board = analysis.puzzle.scrambled(presses, None);
    let outcome = analysis.solver(call)?.solve_within(&board, Some(Scope::Whole), call)?.outcome;
    match outcome.solution() {
        Some(solution) if solution.presses().count() < presses.sum() => Ok(false),
        Some(solution) if solution.lower_bound() == presses.sum() => Ok(true),
        _ => Err(Error::interrupted(format!(
            "could not prove in time that a board needs {} presses",
            presses.sum()
        ))
        .hint(message!["raise ", Setting::TimeLimit, ", or ask for fewer"])),
    }
}

fn check_possible(presses: u64, most: u64) -> Result<()> {
    if presses > most {
        return Err(Error::input(format!(
            "no board needs {presses} presses: every solvable one takes at most {most}"
        )));
    }
    Ok(())
}

fn fingerprint(board: &Board) -> [u8; 16] {
    let mut hasher = Sha256::new();
    match &board.0.digits {
        Digits::Binary(bits) => {
            bits.words().iter().for_each(|word| hasher.update(word.to_le_bytes()))
        }
        Digits::Wide(values) => hasher.update([&values[..], b"wide"].concat()),
    }
    let digest = hasher.finalize();
    std::array::from_fn(|index| digest[index])
}
