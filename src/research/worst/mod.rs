//! The hardest board: the covering radius of the quiet patterns.

mod average;
mod balance;
mod climb;

use climb::Climb;

use super::groups::Groups;
use super::profiles::Profiles;
use super::{Analysis, Bounds};
use crate::algebra::Digits;
use crate::base::Result;
use crate::puzzle::Board;
use crate::run::Call;

/// The most presses that any solvable board needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worst {
    presses: Bounds,
    board: Board,
}

impl Worst {
    /// The count, or proven bounds on it.
    pub fn presses(&self) -> Bounds {
        self.presses
    }

    /// A board that is proven to need as many presses as the lower bound.
    pub fn board(&self) -> &Board {
        &self.board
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
        let mut climb = Climb::new(self, call)?;
        let clock = &call.timed();
        let groups = in_reach(Groups::new(self, &clock.portion(0.5)))?;
        let mut upper = self.upper_bound(groups.as_ref(), &clock.portion(0.1));
        if let Some(groups) = &groups {
            climb.start_from(average::balanced(groups), &clock.portion(0.3))?;
        }
        climb.run(upper, 50, &clock.portion(0.2))?;
        if climb.lower() < upper {
            let call = &clock.portion(0.8);
            if let Some((count, presses)) =
                in_reach(self.hardest_of_all(groups.as_ref(), call))?.flatten()
            {
                clock.show_bounds(None);
                let board = self.puzzle.scrambled(&presses, None);
                return Ok(Worst { presses: Bounds { lower: count, upper: count }, board });
            } else if let Some(groups) = groups.as_ref().filter(|groups| balance::fits(groups)) {
                let found;
                (upper, found) = balance::tighten(groups, climb.lower(), upper, call);
                found
                    .into_iter()
                    .try_for_each(|presses| climb.start_from(presses, &clock.unlimited()))?;
            }
        }
        climb.run(upper, 100_000, clock)?;
        clock.show_bounds(None);
        Ok(Worst { presses: Bounds { lower: climb.lower(), upper }, board: climb.into_board() })
    }

    /// A count that no board needs more than. Some solution uses only independent buttons.
    pub(in crate::research) fn upper_bound(&self, groups: Option<&Groups>, call: &Call) -> u64 {
        let by_rank = self.rank().unwrap_or(self.puzzle.live_count()) as u64
            * u64::from(self.puzzle.states() - 1);
        groups.map_or(by_rank, |groups| by_rank.min(average::upper_bound(groups, call)))
    }

    /// The worst case and a solution of a board that meets it, if there is time to look at every board.
    fn hardest_of_all(
        &self,
        groups: Option<&Groups>,
        call: &Call,
    ) -> Result<Option<(u64, Digits)>> {
        let is_affordable = |cycles: f64| {
            crate::base::limits::COUNTING_STEPS.allows(cycles as u64)
                && call.may_afford(4.0 * cycles)
        };
        let by_bfs = self.bfs_cycles();
        let profiles = groups.and_then(|groups| Some((groups, Profiles::new(groups).ok()?)));
        match profiles
            .filter(|(_, profiles)| profiles.cycles() <= by_bfs && is_affordable(profiles.cycles()))
        {
            Some((groups, profiles)) => {
                let choices = profiles.choices();
                let hardest = profiles.walk(
                    &choices,
                    call,
                    || (0, 0, 0),
                    |hardest, block, minima| {
                        let most = minima.iter().fold(0, |most, &minimum| most.max(minimum));
                        if most >= hardest.0 {
                            *hardest = (
                                most,
                                block,
                                minima.iter().position(|&minimum| minimum == most).unwrap_or(0),
                            );
                        }
                    },
                )?;
                Ok(hardest.into_iter().max().map(|(most, block, entry)| {
                    let presses = profiles.presses(&choices, block, entry as u64);
                    (u64::from(most) + groups.idle_weight(), groups.with_idle(presses))
                }))
            }
            None if is_affordable(by_bfs) => {
                Ok(self.bfs(call)?.longest_path().map(|presses| (presses.sum(), presses)))
            }
            None => Ok(None),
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
