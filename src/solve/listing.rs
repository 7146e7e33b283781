//! Every solution, fewest presses first.

use std::iter::Peekable;

use super::Solver;
use super::solver::Start;
use crate::algebra::Digits;
use crate::base::{Result, Setting, limits, message};
use crate::minimize::{self, Listing, Scope};
use crate::puzzle::{Board, Outcome, Presses, Solution};
use crate::run::Call;

type Listed<T> = Box<dyn Iterator<Item = T> + Send>;

/// A board's solutions in order, or its one unsolvable outcome.
pub(crate) struct List {
    pub outcomes: Listed<Result<Outcome>>,
    pub proof: ListProof,
}

/// How much of a list is proven.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ListProof {
    pub listed: usize,
    /// No solution that is left out is shorter than any of the first so many.
    pub proven: usize,
}

impl Solver {
    /// The solutions, or the best `limit` of them, by count and then by grid. Those above the
    /// minimum are [`Outcome::Feasible`]. If time runs out, the list may have gaps. An unsolvable
    /// board gives one [`Outcome::Unsolvable`]. The iterator borrows nothing.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve); also with BFS and DFS, and for too many solutions.
    pub fn solve_all(
        &self,
        board: &Board,
        limit: Option<usize>,
    ) -> Result<impl Iterator<Item = Result<Outcome>> + Send + use<>> {
        Ok(self.list(board, limit, &self.budget.call())?.outcomes)
    }

    pub(crate) fn list(&self, board: &Board, limit: Option<usize>, call: &Call) -> Result<List> {
        self.linear()?;
        self.puzzle().check_unordered("a list of solutions")?;
        let (outcomes, proof): (Listed<Outcome>, _) = match self.starts(board, call)? {
            Err(why) => (Box::new([Outcome::Unsolvable(why)].into_iter()), ListProof::default()),
            Ok(starts) => self.ranked(board, starts, limit.unwrap_or(usize::MAX), &call.timed())?,
        };
        let (solver, board) = (self.clone(), board.clone());
        let outcomes = Box::new(outcomes.map(move |outcome| solver.replayed(&board, outcome)));
        Ok(List { outcomes, proof })
    }

    fn ranked(
        &self,
        board: &Board,
        starts: Vec<Start>,
        limit: usize,
        call: &Call,
    ) -> Result<(Listed<Outcome>, ListProof)> {
        let count = self.problem()?.coset_size().min(limit.max(1) as u64);
        // With more than two states, each solution is held whole.
        let held_bytes =
            if self.puzzle().states() > 2 { self.puzzle().button_size().cells() } else { 0 };
        limits::LISTED
            .check(count)
            .and(limits::KERNEL_BITS.check(8 * u128::from(count) * held_bytes as u128))
            .map_err(|error| error.hint(message!["ask for fewer with ", Setting::Limit]))?;
        let mut lists = Vec::new();
        let mut lower_bound = u64::MAX;
        let mut unlisted = u64::MAX;
        for (left, (ending, presses)) in (1..=starts.len()).rev().zip(starts) {
            let target = self.puzzle().target(board, ending);
            let listing =
                self.lightest(presses, &target, count as usize, &call.portion(1.0 / left as f64))?;
            lower_bound = lower_bound.min(listing.lower);
            unlisted = unlisted.min(listing.unlisted);
            let solver = self.clone();
            let solution = move |presses| solver.solution(ending, presses, 0, listing.search);
            lists.push(listing.vectors.map(solution).peekable());
        }
        let listed = limit.min(count as usize * lists.len());
        let outcomes =
            merged(lists).take(limit).map(move |it| Outcome::of(Solution { lower_bound, ..it }));
        if unlisted == u64::MAX {
            return Ok((Box::new(outcomes), ListProof { listed, proven: listed }));
        }
        let outcomes = Vec::from_iter(outcomes);
        let solutions = outcomes.iter().filter_map(Outcome::solution);
        let proven = solutions.take_while(|it| it.cost <= unlisted).count();
        let proof = ListProof { listed: outcomes.len(), proven };
        Ok((Box::new(outcomes.into_iter()), proof))
    }

    /// The shortest quiet pattern that is not empty, or the shortest found in time, with a lower
    /// bound. It is the second solution of a board that is solved already.
    pub(crate) fn shortest_quiet_pattern(&self, call: &Call) -> Result<Option<(Presses, u64)>> {
        let puzzle = self.puzzle();
        let reduction = self.reduction()?;
        if reduction.generator_count() == 0 {
            return Ok(None);
        }
        let [none, solved] = [puzzle.button_size(), puzzle.size()]
            .map(|it| Digits::zeros(it.cells(), puzzle.modulus()));
        let Listing { mut vectors, unlisted, .. } = self.lightest(none, &solved, 2, call)?;
        let any = || {
            reduction.quiet_pattern(&Digits::unit(reduction.generator_count(), 0, puzzle.modulus()))
        };
        let pattern = puzzle.presses(vectors.find(|it| !it.is_zero()).unwrap_or_else(any));
        let lower_bound = unlisted.clamp(1, pattern.count());
        Ok(Some((pattern, lower_bound)))
    }

    fn lightest(
        &self,
        start: Digits,
        target: &Digits,
        count: usize,
        call: &Call,
    ) -> Result<Listing> {
        self.with_request(target, Scope::Whole, |request| {
            minimize::lightest(self.problem()?, start, count, request, call)
        })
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
