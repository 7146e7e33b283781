//! Every solution, fewest presses first.

use std::iter::Peekable;

use super::Solver;
use crate::algebra::Digits;
use crate::base::{Result, Setting, limits, message};
use crate::minimize::{self, cyclic};
use crate::puzzle::{Board, Outcome, Solution};
use crate::reduce::BinaryKernel;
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
        let call = self.budget.call();
        let (reduction, limit) = (self.reduction()?, limit.unwrap_or(usize::MAX));
        let outcomes: Listed<Outcome> = match self.starts(board, &call)? {
            Err(unsolvable) => Box::new(std::iter::once(Outcome::Unsolvable(unsolvable))),
            Ok(starts) => {
                let per_goal = reduction.kernel_size();
                limits::RANKED.check(per_goal)?;
                let count = per_goal.min(limit.max(1) as u64) as usize;
                limits::LISTED
                    .check(count)
                    .map_err(|error| error.hint(message!["ask for fewer with ", Setting::Limit]))?;
                let (clock, mut finished, mut floor, mut lists) =
                    (call.timed(), true, u64::MAX, Vec::new());
                for (ending, presses) in starts {
                    let (list, is_whole) = self.lightest(presses, count, &clock)?;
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

    /// The `count` lightest of one coset, and whether the budget let all of it be seen.
    fn lightest(&self, start: Digits, count: usize, call: &Call) -> Result<(Listed<Digits>, bool)> {
        let reduction = self.reduction()?;
        let listed: Result<(Listed<Digits>, bool)> = match start.clone() {
            _ if reduction.generator_count() == 0 => Ok((Box::new(std::iter::empty()), true)),
            Digits::Binary(start) => {
                minimize::lightest(start, BinaryKernel(reduction.clone()), count, call)
                    .map(|(list, finished)| (Box::new(list.map(Digits::Binary)) as _, finished))
            }
            Digits::Wide(start) => {
                limits::KERNEL_BITS
                    .check(8 * count as u128 * start.len() as u128)
                    .map_err(|error| error.hint(message!["ask for fewer with ", Setting::Limit]))?;
                self.generators(call).map(|generators| {
                    let (list, finished) = cyclic::lightest(
                        start,
                        generators.to_vec(),
                        self.puzzle().modulus(),
                        count,
                        call,
                    );
                    (Box::new(list.into_iter().map(Digits::Wide)) as _, finished)
                })
            }
        };
        let (mut list, finished) = match listed {
            Err(_) if call.is_spent() => (Box::new(std::iter::empty()) as _, false),
            listed => listed?,
        };
        Ok((Box::new(std::iter::once(list.next().unwrap_or(start)).chain(list)), finished))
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
