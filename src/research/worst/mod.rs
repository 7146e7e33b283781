//! The hardest board: the covering radius of the quiet patterns.
//!
//! A puzzle is first cut into independent [`parts`]. For each, a [`Climb`] finds hard boards and
//! [`average`] bounds them all. Where those do not meet, [`every_board`] or [`balance`] may close
//! the gap. Each gives a [`Hardest`], and the time limit holds throughout.

mod average;
mod balance;
mod climb;
mod every_board;
mod parts;

use std::time::Duration;

use climb::Climb;

use super::groups::Groups;
use super::profiles::Profiles;
use super::{Analysis, Bounds};
use crate::algebra::Digits;
use crate::base::{Result, limits};
use crate::puzzle::Board;
use crate::run::Call;

/// The most presses that any solvable board needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worst {
    pub(crate) presses: Bounds,
    pub(crate) board: Board,
}

impl Worst {
    /// The count, or proven bounds on it.
    pub fn presses(&self) -> Bounds {
        self.presses
    }

    /// A board that is proven to need at least as many presses as the lower bound.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// Bounds on the worst case, and presses that solve a board which needs the lower.
struct Hardest {
    bounds: Bounds,
    presses: Digits,
}

impl Hardest {
    fn proven(count: u64, presses: Digits) -> Self {
        Self { bounds: Bounds { lower: count, upper: count }, presses }
    }
}

impl Analysis {
    /// The hardest board, or bounds and the hardest that was found within the time limit.
    ///
    /// # Errors
    /// Past a limit of the solver.
    pub fn worst(&self) -> Result<Worst> {
        self.find_worst(&self.budget.call())
    }

    pub(in crate::research) fn find_worst(&self, call: &Call) -> Result<Worst> {
        let call = &call.timed().strict();
        let by_parts = if self.has_variants() { parts::hardest(self, call)? } else { None };
        let hardest = by_parts.map_or_else(|| self.hardest_as_a_whole(call), Ok)?;
        call.show_bounds(None);
        Ok(Worst { presses: hardest.bounds, board: self.puzzle.scrambled(&hardest.presses, None) })
    }

    /// Whether a board has more than one solution.
    fn has_variants(&self) -> bool {
        self.solutions_per_board().log10() > 0.0
    }

    fn hardest_as_a_whole(&self, call: &Call) -> Result<Hardest> {
        let buttons = self.puzzle.button_size().cells();
        let modulus = self.puzzle.modulus();
        if !self.has_variants() {
            let mut presses = Digits::filled(buttons, self.puzzle.longest_turn(), modulus);
            presses.keep(self.puzzle.live());
            return Ok(Hardest::proven(self.upper_bound(None, call), presses));
        }
        let mut climb = Climb::new(self);
        match self.solver(call) {
            Err(_) if call.is_spent() => return Ok(climb.finish(self.upper_bound(None, call))),
            solver => solver?,
        };
        let mut all_on = Climb::new(self);
        // Its proof may be out of reach, and must not keep the other steps from their turns.
        all_on.try_all_on(&call.portion(0.1).at_most(Duration::from_secs(2)))?;
        let groups = in_reach(Groups::new(self, &call.portion(0.5)))?;
        let mut upper = self.upper_bound(groups.as_ref(), &call.portion(0.1));
        if let Some(groups) = &groups {
            climb.start_from(average::balanced(groups), &call.portion(0.3))?;
        }
        climb.run(upper, 50, &call.portion(0.2))?;
        if climb.lower() < upper {
            let call = &call.portion(0.9);
            let of_all = in_reach(self.hardest_of_all(groups.as_ref(), climb.lower(), call))?;
            if let Some(hardest) = of_all.flatten() {
                return Ok(hardest);
            } else if let Some(groups) = groups.as_ref().filter(|groups| balance::fits(groups)) {
                match balance::tighten(groups, climb.lower(), upper, call) {
                    (count, Some(presses)) => return Ok(Hardest::proven(count, presses)),
                    (count, None) => upper = count,
                }
            }
        }
        climb.run(upper, 100_000, call)?;
        Ok(if all_on.lower() > climb.lower() { all_on } else { climb }.finish(upper))
    }

    /// A count that no board needs more than. Some solution uses only independent buttons.
    pub(in crate::research) fn upper_bound(&self, groups: Option<&Groups>, call: &Call) -> u64 {
        let by_rank = self.rank().unwrap_or(self.puzzle.live_count()) as u64
            * u64::from(self.puzzle.longest_turn());
        groups.map_or(by_rank, |groups| by_rank.min(average::upper_bound(groups, call)))
    }

    /// The worst case, if there is time to look at every board. Some board needs `lower` presses.
    fn hardest_of_all(
        &self,
        groups: Option<&Groups>,
        lower: u64,
        call: &Call,
    ) -> Result<Option<Hardest>> {
        call.check()?;
        let is_allowed = |cycles: f64| limits::COUNTING_STEPS.allows(cycles as u64);
        let by_bfs = self.bfs_cycles();
        if let Some(groups) = groups
            && let Ok(profiles) = Profiles::new(groups)
            && profiles.cycles() <= by_bfs
            && is_allowed(profiles.cycles())
        {
            every_board::hardest(groups, &profiles, lower, call).map(Some)
        } else if is_allowed(by_bfs) && call.may_afford(by_bfs) {
            let longest = self.bfs(call)?.longest_path();
            let turning = self.puzzle.turning();
            Ok(longest.map(|presses| Hardest::proven(turning.total(&presses), presses)))
        } else {
            Ok(None)
        }
    }
}

/// `None` for work that is too large, or ran out of time.
pub(super) fn in_reach<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is_out_of_reach() => Ok(None),
        result => result.map(Some),
    }
}
