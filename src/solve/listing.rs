//! Every solution, fewest presses first.

use std::iter::Peekable;

use super::Solver;
use crate::base::{Result, Setting, limits, message};
use crate::minimize::{self, Listing};
use crate::puzzle::{Board, Outcome, Solution};
use crate::run::Call;

type Listed<T> = Box<dyn Iterator<Item = T> + Send>;

impl Solver {
    /// The solutions, or the best `limit` of them, by count and then by grid. Those above the
    /// minimum are [`Outcome::Feasible`], and so are all if time ran out, since the list may then
    /// have gaps. An unsolvable board gives one [`Outcome::Unsolvable`]. The iterator borrows nothing.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve); also with BFS and DFS, and for too many solutions.
    pub fn solve_all(
        &self,
        board: &Board,
        limit: Option<usize>,
    ) -> Result<impl Iterator<Item = Result<Outcome>> + Send + use<>> {
        self.list(board, limit, &self.budget.call())
    }

    pub(crate) fn list(
        &self,
        board: &Board,
        limit: Option<usize>,
        call: &Call,
    ) -> Result<impl Iterator<Item = Result<Outcome>> + Send + use<>> {
        let (problem, limit) = (self.problem()?, limit.unwrap_or(usize::MAX));
        let outcomes: Listed<Outcome> = match self.starts(board, call)? {
            Err(unsolvable) => Box::new(std::iter::once(Outcome::Unsolvable(unsolvable))),
            Ok(starts) => {
                let per_goal = problem.coset_size();
                limits::RANKED.check(per_goal)?;
                let count = per_goal.min(limit.max(1) as u64) as usize;
                // With more than two states, each solution is held whole.
                let held_bytes = if self.puzzle().states() > 2 {
                    self.puzzle().button_size().cells()
                } else {
                    0
                };
                limits::LISTED
                    .check(count)
                    .and(limits::KERNEL_BITS.check(8 * count as u128 * held_bytes as u128))
                    .map_err(|error| error.hint(message!["ask for fewer with ", Setting::Limit]))?;
                let (clock, mut finished, mut floor, mut lists) =
                    (call.timed(), true, u64::MAX, Vec::new());
                for (ending, presses) in starts {
                    let Listing { vectors: list, is_whole } =
                        minimize::lightest(problem, presses, count, &clock)?;
                    let solver = self.clone();
                    lists.push(
                        list.map(move |presses| solver.solution(ending, presses, 0)).peekable(),
                    );
                    (finished, floor) = (
                        finished && is_whole,
                        floor.min(self.floor(&self.puzzle().target(board, ending))),
                    );
                }
                let mut lower_bound = (!finished).then_some(floor);
                Box::new(merged(lists).take(limit).map(move |solution| {
                    let solution = Solution {
                        lower_bound: *lower_bound.get_or_insert(solution.presses.count()),
                        ..solution
                    };
                    if finished { Outcome::of(solution) } else { Outcome::Feasible(solution) }
                }))
            }
        };
        let (solver, board) = (self.clone(), board.clone());
        Ok(outcomes.map(move |outcome| solver.replayed(&board, outcome)))
    }
}

fn merged(
    mut lists: Vec<Peekable<impl Iterator<Item = Solution>>>,
) -> impl Iterator<Item = Solution> {
    std::iter::from_fn(move || {
        let heads =
            lists.iter_mut().enumerate().filter_map(|(index, list)| Some((index, list.peek()?)));
        let (index, _) = heads.min_by(|a, b| a.1.order(b.1))?;
        lists[index].next()
    })
}
