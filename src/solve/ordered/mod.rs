//! Solving where a press is not always allowed, so that the answer is a sequence.
//!
//! `search` walks the positions themselves, by the [`Moves`] that each allows. The algebra is its
//! `guide`: it rules out most unsolvable boards at once, and bounds the way that is left.

mod guide;
mod moves;
mod search;

use std::ops::{Add, Sub};

use guide::Guide;
pub(crate) use moves::Moves;
use search::{Ending, Search};

use super::Solver;
use crate::base::{Error, ErrorKind, Result, Setting, limits, message};
use crate::puzzle::{Board, Outcome, Solution, Unsolvable};
use crate::run::Call;

const GUIDED: &str = "a-star";
const UNGUIDED: &str = "dijkstra";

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

impl Solver {
    /// The outcome for a board that has a solution if the restrictions are set aside.
    pub(super) fn solve_in_order(
        &self,
        board: &Board,
        wants_fewest: bool,
        call: &Call,
    ) -> Result<Outcome> {
        let (puzzle, origin) = (self.puzzle(), self.prepared.origin);
        let unsolvable =
            Outcome::Unsolvable(Unsolvable { witnesses: Vec::new(), nearest: None, origin });
        let cells = puzzle.size().cells();
        limits::POSITION_BYTES.check(cells as u128 * puzzle.live_count() as u128)?;
        let Some(mut guide) = Guide::new(puzzle, board, &call.portion(0.2))? else {
            return Ok(unsolvable);
        };

        let on_lights = |mut cells: crate::algebra::Digits| {
            cells.keep(puzzle.lights());
            cells.values().into_owned()
        };
        let (moves, start) = (Moves::of(puzzle), on_lights(board.0.digits.clone()));
        let goals = Vec::from_iter(
            puzzle.endings().into_iter().map(|it| on_lights(puzzle.goal_digits(it))),
        );
        if puzzle.cared() == puzzle.lights() && moves.is_walled_off(&start, goals.clone()) {
            return Ok(unsolvable);
        }
        let cared = Vec::from_iter(puzzle.cared_cells());
        let is_goal = |position: &[u8]| {
            goals.iter().any(|goal| cared.iter().all(|&cell| position[cell] == goal[cell]))
        };

        // Where an exact search may not end, a greedy one comes first, so that there is an answer.
        let positions = f64::from(puzzle.states()).powi(puzzle.light_count() as i32);
        let is_small = positions <= 2.0 * limits::POSITIONS.most as f64;
        let (mut lower_bound, mut best, mut failure) = (guide.lower_bound, None, None);
        let mut search_name = GUIDED;
        for is_exact in [false, true] {
            let is_needless =
                if is_exact { best.is_some() && !wants_fewest } else { is_small && wants_fewest };
            if is_needless {
                continue;
            }
            if is_exact && (!guide.is_complete || self.excluded.as_deref() == Some(GUIDED)) {
                guide.forget();
                search_name = UNGUIDED;
            }
            let mut search = Search::new(&moves, &start, if is_exact { 1 } else { 2 });
            let portion = call.portion(if is_exact { 1.0 } else { 0.4 });
            match call.measured(search_name, || search.run(&mut guide, is_goal, &portion)) {
                Ok(Ending::Exhausted) => return Ok(unsolvable),
                Ok(Ending::Found(runs)) => best = Some(puzzle.sequence(runs)?),
                Err(error) => failure = Some(error),
            }
            if is_exact {
                lower_bound = lower_bound.max(search.lower_bound);
            } else if !puzzle.has_stops()
                && best.as_ref().is_some_and(|best| puzzle.cost(best) == lower_bound)
            {
                // Only under stops is there a tie to break.
                break;
            }
        }
        let Some(presses) = best else { return Err(gave_up(failure, lower_bound, call)) };
        let end = puzzle.apply(board, &presses)?;
        let ending = puzzle
            .endings()
            .into_iter()
            .find(|&ending| puzzle.target(&end, ending).is_zero())
            .flatten();
        let (cost, prover) = (puzzle.cost(&presses), Some(search_name).into());
        Ok(Outcome::of(Solution { presses, cost, lower_bound, ending, origin, prover }))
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
