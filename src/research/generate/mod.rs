//! Making boards from a seed.
//!
//! A [`Generator`] holds what the levels must be like. Its levels then come from an endless `Stream`, or
//! from a `Pack`, in which none repeats. Both `scramble` a solved board with random presses. Where
//! the presses are few a pack deals them from a `Deck`, and its `Orbits` tell which boards are alike.
//! Where the order of presses matters, they come from a `Walk`.
//!
//! Users store seeds, so every draw and every decision here is fixed for good. They depend only on
//! the puzzle and on true minima, never on which solution a method happens to find.

mod deck;
mod level;
mod orbits;
mod pack;
mod scramble;
mod stream;
mod tier;
mod walk;

use std::ops::RangeInclusive;

pub use level::{Level, Levels};
use pack::Pack;
use stream::Stream;
use walk::Walk;

use super::Analysis;
use super::groups::Groups;
use super::worst::in_reach;
use crate::base::{Error, Result, Setting, limits};
use crate::puzzle::{Board, Puzzle};
use crate::run::{Budget, Call};

/// A supply of solvable boards. None comes twice until all have come once, but where the order of
/// presses matters, a rare one may be passed over.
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
///
/// Any of [`fewest_in`](Self::fewest_in), [`unique`](Self::unique) and [`distinct`](Self::distinct)
/// makes the boards a *pack*, in which none ever comes twice.
///
/// ```
/// # use unlit::research::Generator;
/// # use unlit::{Budget, Puzzle, Rule, Size};
/// # let puzzle = Puzzle::new(Rule::PLUS, Size::square(5)?);
/// let pack = Generator::new(&puzzle, 1, &Budget::new()).fewest_in(4..=6)?.unique(true).distinct(true);
/// let counts = pack.levels(6)?.map(|level| Ok(level?.presses().unwrap().count()));
/// assert_eq!(counts.collect::<unlit::Result<Vec<_>>>()?, [4, 4, 5, 5, 6, 6]);
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    puzzle: Puzzle,
    call: Call,
    options: LevelOptions,
    fewest: Option<Fewest>,
    /// In the place of `fewest`, where order matters.
    minima_in_order: Option<walk::Minima>,
}

/// What was asked, but for the number of presses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelOptions {
    pub seed: u64,
    pub is_unique: bool,
    pub is_distinct: bool,
}

/// The minima that boards may have, with the means to prove them.
#[derive(Debug)]
struct Fewest {
    range: RangeInclusive<u64>,
    /// Whether it was given as a range, if only of one number.
    is_range: bool,
    /// No board needs more.
    most: u64,
    analysis: Analysis,
}

impl Generator {
    /// Draws from the solvable boards: uniformly, unless the order of presses matters.
    pub fn new(puzzle: &Puzzle, seed: u64, budget: &Budget) -> Self {
        let options = LevelOptions { seed, is_unique: false, is_distinct: false };
        Self {
            puzzle: puzzle.clone(),
            call: budget.call(),
            options,
            fewest: None,
            minima_in_order: None,
        }
    }

    /// Draws only boards whose minimum is proven to be exactly `presses`, and not uniformly.
    ///
    /// # Errors
    /// If a quick bound shows that no board needs so many.
    pub fn fewest(self, presses: u64) -> Result<Self> {
        let mut generator = self.fewest_in(presses..=presses)?;
        if let Some(fewest) = &mut generator.fewest {
            fewest.is_range = false;
        } else if let Some(minima) = &mut generator.minima_in_order {
            *minima = walk::Minima::Exactly(presses);
        }
        Ok(generator)
    }

    /// Spreads the boards evenly over these minima, easiest first. Where a minimum has too few
    /// boards, the others make up for it.
    ///
    /// # Errors
    /// If the range is empty, or a quick bound shows that no board needs so many presses.
    pub fn fewest_in(self, presses: RangeInclusive<u64>) -> Result<Self> {
        if presses.is_empty() {
            return Err(Error::input(format!(
                "{}..{} is no range of presses",
                presses.start(),
                presses.end()
            ))
            .hint("count upwards, as in 3..10"));
        }
        self.puzzle.check_no_costs("generating")?;
        if self.puzzle.is_ordered() {
            return Ok(Self { minima_in_order: Some(walk::Minima::Pack(presses)), ..self });
        }
        Ok(Self { fewest: Some(self.prepare(presses)?), ..self })
    }

    /// Draws only boards that have one shortest solution.
    #[must_use]
    pub fn unique(self, is_unique: bool) -> Self {
        Self { options: LevelOptions { is_unique, ..self.options }, ..self }
    }

    /// Draws no two boards that a symmetry maps to each other. That is any renumbering of the
    /// lights and the buttons which leaves the puzzle as it was, with its goal.
    #[must_use]
    pub fn distinct(self, is_distinct: bool) -> Self {
        Self { options: LevelOptions { is_distinct, ..self.options }, ..self }
    }

    /// The boards of [`levels`](Self::levels).
    ///
    /// # Errors
    /// As for `levels`.
    pub fn boards(self, count: u64) -> Result<impl Iterator<Item = Result<Board>>> {
        Ok(self.levels(count)?.map(|level| Ok(level?.board)))
    }

    /// The first `count` boards, each with what is known of its solution. A pack is made here and
    /// now; where it falls short, an error follows the levels that were found.
    ///
    /// # Errors
    /// Past a limit. A level is an error if none has the minimum, or it is not proven in time.
    pub fn levels(self, count: u64) -> Result<Levels> {
        limits::GENERATED.check(count).map_err(|error| error.about(Setting::Count))?;
        let puzzle = self.puzzle.clone();
        let options = self.options;
        puzzle.check_no_costs("generating")?;
        if options.is_unique || options.is_distinct {
            puzzle.check_unordered("a pack of unique or distinct levels")?;
        } else if puzzle.is_ordered() {
            let levels =
                Walk::levels(self.puzzle, options.seed, self.minima_in_order, count, self.call)?;
            return Ok(Levels::new(puzzle, options, levels));
        }
        let is_range = self.fewest.as_ref().is_some_and(|fewest| fewest.is_range);
        Ok(if is_range || options.is_unique || options.is_distinct {
            Levels::new(puzzle, options, Pack::levels(self, count)?)
        } else {
            let mut stream = Stream::new(self);
            Levels::new(puzzle, options, (0..count).map(move |_| stream.next_new()))
        })
    }

    fn prepare(&self, range: RangeInclusive<u64>) -> Result<Fewest> {
        let (least, greatest) = (*range.start(), *range.end());
        self.call.resume();
        let analysis = Analysis::prepare(&self.puzzle, &self.call)?;
        let clock = self.call.timed();
        let is_many = 4 * u128::from(greatest) > self.puzzle.live_count() as u128;
        let groups = if is_many { in_reach(Groups::new(&analysis, &clock))? } else { None };
        let most = analysis.upper_bound(groups.as_ref(), &clock);
        if least > most {
            return Err(scramble::past_worst(least, most));
        }
        Ok(Fewest { range, is_range: true, most, analysis })
    }
}

/// How many boards have this minimum, or any: `u128::MAX` if that is not quick to count.
fn available(analysis: &Analysis, minimum: Option<u64>, call: &Call) -> Result<u128> {
    const QUICK_CYCLES: f64 = 1e10;
    let count = match minimum {
        None => Some(analysis.solvable_boards()),
        Some(presses) => in_reach(analysis.distribution_within(QUICK_CYCLES, call))?
            .and_then(|counts| counts.into_iter().nth(presses as usize)),
    };
    Ok(count.and_then(|count| count.to_u128()).unwrap_or(u128::MAX))
}
