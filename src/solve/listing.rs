//! Every solution, fewest presses first.

use std::iter::Peekable;

use super::Solver;
use crate::algebra::Digits;
use crate::base::{Result, Setting, limits, message};
use crate::minimize::{self, cyclic};
use crate::puzzle::{Board, Outcome, Solution};
use crate::reduce::BinaryKernel;
use crate::run::Budget;

type Listed<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

impl Solver {
    /// The solutions, or the best `limit` of them, by count and then by grid. Those above the
    /// minimum are [`Outcome::Feasible`], and so are all if time ran out, since the list may then
    /// have gaps. An unsolvable board gives one [`Outcome::Unsolvable`].
    ///
    /// # Errors
    /// As for [`solve`](Self::solve); also with BFS and DFS, and for too many solutions.
    pub fn solve_all<'a>(
        &'a self,
        board: &'a Board,
        limit: Option<usize>,
    ) -> Result<impl Iterator<Item = Result<Outcome>> + 'a> {
        let (reduction, limit) = (self.reduction()?, limit.unwrap_or(usize::MAX));
        let outcomes: Listed<Outcome> = match self.starts(board)? {
            Err(unsolvable) => Box::new(std::iter::once(Outcome::Unsolvable(unsolvable))),
            Ok(starts) => {
                let per_goal = reduction.kernel_size();
                limits::RANKED.check(per_goal)?;
                let count = limit.clamp(1, per_goal as usize);
                limits::LISTED
                    .check(count)
                    .map_err(|error| error.hint(message!["ask for fewer with ", Setting::Limit]))?;
                let (clock, mut finished, mut floor, mut lists) =
                    (self.budget.started(), true, u64::MAX, Vec::new());
                for (ending, presses) in starts {
                    let (list, is_whole) = self.lightest(presses, count, &clock)?;
                    lists.push(
                        list.map(move |presses| self.solution(ending, presses, 0)).peekable(),
                    );
                    (finished, floor) = (
                        finished && is_whole,
                        floor.min(self.floor(&self.puzzle.target(board, ending))),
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
        Ok(outcomes.map(|outcome| self.replayed(board, outcome)))
    }

    /// The `count` lightest of one coset, and whether the budget let all of it be seen.
    fn lightest(
        &self,
        start: Digits,
        count: usize,
        budget: &Budget,
    ) -> Result<(Listed<'_, Digits>, bool)> {
        let reduction = self.reduction()?;
        let listed: Result<(Listed<Digits>, bool)> = match start.clone() {
            _ if reduction.generator_count() == 0 => Ok((Box::new(std::iter::empty()), true)),
            Digits::Binary(start) => {
                minimize::lightest(start, BinaryKernel(reduction), count, budget)
                    .map(|(list, finished)| (Box::new(list.map(Digits::Binary)) as _, finished))
            }
            Digits::Wide(start) => {
                limits::KERNEL_BITS
                    .check(8 * count as u128 * start.len() as u128)
                    .map_err(|error| error.hint(message!["ask for fewer with ", Setting::Limit]))?;
                self.generators(budget).map(|generators| {
                    let (list, finished) = cyclic::lightest(
                        start,
                        generators.to_vec(),
                        self.puzzle.modulus(),
                        count,
                        budget,
                    );
                    (Box::new(list.into_iter().map(Digits::Wide)) as _, finished)
                })
            }
        };
        let (mut list, finished) = match listed {
            Err(_) if budget.is_spent() => (Box::new(std::iter::empty()) as _, false),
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
