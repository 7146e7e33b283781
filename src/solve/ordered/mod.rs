//! Solving where a press is not always allowed, so that the answer is a sequence.
//!
//! `search` walks the positions themselves, by the [`Moves`] that each allows. The algebra is its
//! `guide`: it rules out most unsolvable boards at once, and bounds the way that is left. Where that
//! bound turns out to be of little use and the positions are few, `breadth_first` takes over.

mod breadth_first;
mod guide;
mod moves;
mod search;

use std::ops::{Add, Sub};

use breadth_first::BreadthFirst;
use guide::Guide;
pub(crate) use moves::Moves;
use search::{Ending, Search};

use super::Solver;
use crate::algebra::Digits;
use crate::base::{Error, ErrorKind, Result, Setting, limits, message};
use crate::puzzle::{Board, Outcome, Presses, Puzzle, Solution, Unsolvable};
use crate::run::Call;

const GUIDED: &str = "a-star";
const UNGUIDED: &str = "dijkstra";
const PLAIN: &str = "breadth-first";

/// What some presses cost, and for a tie how many runs of one move they make. The cost has the
/// high bits, so efforts add and compare as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Effort(u64);

impl Effort {
    const RUN_BITS: u32 = 20;
    const NONE: Self = Self(0);
    const ENDLESS: Self = Self(u64::MAX);

    fn new(cost: u64, runs: u64) -> Self {
        Self(cost << Self::RUN_BITS | runs)
    }

    fn cost(self) -> u64 {
        self.0 >> Self::RUN_BITS
    }

    fn times(self, factor: u64) -> Self {
        Self(self.0.saturating_mul(factor))
    }
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Effort {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// One board's searches, and what they have found so far.
struct Attempt<'a> {
    puzzle: &'a Puzzle,
    moves: Moves,
    start: Vec<u8>,
    /// For each ending, the state that each light must have, unless any will do.
    goals: Vec<Vec<Option<u8>>>,
    guide: Guide,
    lower_bound: u64,
    best: Option<(Presses, &'static str)>,
    is_impossible: bool,
    failure: Option<Error>,
}

impl Solver {
    /// The outcome for a board that has a solution if the restrictions are set aside.
    pub(super) fn solve_in_order(
        &self,
        board: &Board,
        wants_fewest: bool,
        call: &Call,
    ) -> Result<Outcome> {
        let puzzle = self.puzzle();
        let origin = self.prepared.origin;
        let unsolvable =
            Outcome::Unsolvable(Unsolvable { witnesses: Vec::new(), nearest: None, origin });
        let Some(mut attempt) = Attempt::new(puzzle, board, call)? else { return Ok(unsolvable) };
        let is_small =
            puzzle.costs().is_none() && BreadthFirst::fits(&attempt.moves, &attempt.goals);
        let excluded = self.excluded.as_deref();

        // Where an exact search may not end, a greedy one comes first, so that there is an answer.
        if !is_small {
            attempt.search(2, usize::MAX, &call.portion(0.4))?;
        }
        let has_tie_to_break = puzzle.has_stops() || excluded.is_some();
        let is_enough = |(best, _): &(Presses, _)| {
            !wants_fewest || puzzle.cost(best) == attempt.lower_bound && !has_tie_to_break
        };
        if !attempt.is_impossible && !attempt.best.as_ref().is_some_and(is_enough) {
            if !attempt.guide.is_complete || excluded == Some(GUIDED) {
                attempt.guide.forget();
            }
            // A* may take about as long as breadth-first search would, before it hands over.
            let hands_over = is_small && excluded != Some(PLAIN);
            let rank = puzzle.live_count() - origin.nullity.unwrap_or(0);
            let reachable =
                usize::from(puzzle.states()).saturating_pow(rank.min(puzzle.light_count()) as u32);
            // Past the size of the cache, each position takes that search several times as long.
            let patience = reachable / if reachable > 1 << 22 { 6 } else { 64 };
            attempt.search(1, if hands_over { patience } else { usize::MAX }, call)?;
            if hands_over && attempt.best.is_none() && !attempt.is_impossible {
                attempt.search_breadth_first(call)?;
            }
        }
        if attempt.is_impossible {
            return Ok(unsolvable);
        }
        let Attempt { best, lower_bound, failure, .. } = attempt;
        let (presses, search) = best.ok_or_else(|| gave_up(failure, lower_bound, call))?;
        let end = puzzle.apply(board, &presses)?;
        let ending = puzzle
            .endings()
            .into_iter()
            .find(|&ending| puzzle.target(&end, ending).is_zero())
            .flatten();
        let cost = puzzle.cost(&presses);
        let prover = Some(search).into();
        Ok(Outcome::of(Solution { presses, cost, lower_bound, ending, origin, prover }))
    }
}

impl<'a> Attempt<'a> {
    /// `None` if a quick test shows that the board is unsolvable.
    fn new(puzzle: &'a Puzzle, board: &Board, call: &Call) -> Result<Option<Self>> {
        limits::POSITION_BYTES
            .check(puzzle.size().cells() as u128 * puzzle.live_count() as u128)?;
        let Some(guide) = Guide::new(puzzle, board, &call.portion(0.2))? else { return Ok(None) };
        let on_lights = |mut cells: Digits| {
            cells.keep(puzzle.lights());
            cells.values().into_owned()
        };
        let moves = Moves::of(puzzle);
        let start = on_lights(board.0.digits.clone());
        let ends = Vec::from_iter(
            puzzle.endings().into_iter().map(|it| on_lights(puzzle.goal_digits(it))),
        );
        let due = |(cell, &state): (usize, &u8)| {
            puzzle.cared().is_none_or(|cared| cared.get(cell)).then_some(state)
        };
        let goals = ends.iter().map(|end| end.iter().enumerate().map(due).collect()).collect();
        if puzzle.cared() == puzzle.lights() && moves.is_walled_off(&start, ends) {
            return Ok(None);
        }
        let lower_bound = guide.lower_bound;
        Ok(Some(Self {
            puzzle,
            moves,
            start,
            goals,
            guide,
            lower_bound,
            best: None,
            is_impossible: false,
            failure: None,
        }))
    }

    fn search(&mut self, weight: u64, patience: usize, call: &Call) -> Result<()> {
        let name = if self.guide.is_forgotten() { UNGUIDED } else { GUIDED };
        let mut search = Search::new(&self.moves, &self.start, weight);
        search.patience = patience;
        let ending = call.measured(name, || search.run(&mut self.guide, &self.goals, call));
        if weight == 1 {
            self.lower_bound = self.lower_bound.max(search.lower_bound);
        }
        self.record(name, ending)
    }

    fn search_breadth_first(&mut self, call: &Call) -> Result<()> {
        let ending = call
            .measured(PLAIN, || BreadthFirst::new(&self.moves, &self.goals).run(&self.start, call));
        self.record(PLAIN, ending)?;
        if let Some((best, _)) = &self.best {
            self.lower_bound = best.count();
        }
        Ok(())
    }

    fn record(&mut self, search: &'static str, ending: Result<Ending>) -> Result<()> {
        match ending {
            Ok(Ending::Exhausted) => self.is_impossible = true,
            Ok(Ending::Found(runs)) => self.best = Some((self.puzzle.sequence(runs)?, search)),
            Err(error) => self.failure = Some(error),
        }
        Ok(())
    }
}

/// For a search that ended with no sequence, and no proof that there is none.
fn gave_up(failure: Option<Error>, lower_bound: u64, call: &Call) -> Error {
    let known =
        format!("no legal order of presses was found, and any would take at least {lower_bound}");
    match failure {
        Some(error) if error.kind() == ErrorKind::Limit => error.within(known),
        _ if call.is_cancelled() => Error::interrupted(known),
        _ => Error::interrupted(known).hint(message!["raise ", Setting::TimeLimit]),
    }
}
