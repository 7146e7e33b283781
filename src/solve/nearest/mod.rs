//! The presses that leave the fewest cells wrong.
//!
//! The *errors* are what the presses fail to add to each cell, and each wrong cell costs 1. That is
//! a problem for the minimizer in two ways. In `slack`, each cell's error is one more unknown of its
//! equation, which suits many witnesses and can count the presses too. In `witnesses`, the errors
//! alone must weigh as the target does under every witness, which suits few.

mod slack;
mod witnesses;

use slack::Slack;
use witnesses::Witnesses;

use super::Solver;
use super::hints::GridHints;
use crate::algebra::{Digits, Reduced, SparseElimination};
use crate::base::{Error, Result};
use crate::minimize::{Found, Hints, Scope};
use crate::puzzle::{Board, Nearest, Outcome, Unsolvable, effect};
use crate::reduce::{columns, entry_bound};
use crate::run::Call;

impl Solver {
    /// As [`solve`](Self::solve), but an unsolvable board also gets its
    /// [`nearest`](Unsolvable::nearest) presses. Among equally near boards it takes the fewest
    /// presses, where that search is small.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve); also with BFS and DFS.
    pub fn solve_nearest(&self, board: &Board) -> Result<Outcome> {
        let call = &self.budget.call();
        self.linear()?;
        self.puzzle().check_unordered("the search for the nearest board")?;
        let unsolvable = match self.solve_within(board, Some(Scope::Whole), call)?.outcome {
            Outcome::Unsolvable(unsolvable) => unsolvable,
            solved => return Ok(solved),
        };
        let clock = call.timed();
        let endings = self.puzzle().endings();
        let mut options = Vec::new();
        for (left, ending) in (1..=endings.len()).rev().zip(endings) {
            options.push(self.nearest(board, ending, &clock.portion(1.0 / left as f64))?);
        }
        let lower_bound = options.iter().map(Nearest::lower_bound).fold(u64::MAX, u64::min);
        let best = options
            .into_iter()
            .min_by_key(|option| (option.wrong_cells.len(), self.puzzle().cost(&option.presses)));
        let nearest = best.map(|best| Box::new(Nearest { lower_bound, ..best }));
        self.replayed(board, Outcome::Unsolvable(Unsolvable { nearest, ..unsolvable }))
    }

    fn nearest(&self, board: &Board, ending: Option<u8>, call: &Call) -> Result<Nearest> {
        let puzzle = self.puzzle();
        let target = &*self.puzzle().target(board, ending);
        let grid = GridHints { size: puzzle.size(), target, switch_grid: None, costs: None };
        let hints: &dyn Hints = if puzzle.has_grid() { &grid } else { &() };
        let mut search = Search { solver: self, target, hints, errors: target.clone(), lower: 1 };
        // Some time is kept for the fewest presses that leave those errors.
        let slack = search.fewest_errors(&call.portion(0.95))?;
        let mut presses =
            self.minimum(search.presses(call)?, &search.reached(), Some(Scope::Whole), call)?.best;
        if let Some(slack) = slack.or_else(|| Slack::if_small(puzzle, call)).filter(Slack::is_small)
        {
            (presses, search.errors) =
                slack.fewest_presses(&presses, &search.errors, hints, call)?;
        }
        Ok(Nearest {
            presses: puzzle.presses(presses),
            wrong_cells: search.errors.support().ones().collect(),
            lower_bound: search.lower,
            ending,
        })
    }
}

/// The search for the fewest errors, for one goal.
struct Search<'a> {
    solver: &'a Solver,
    target: &'a Digits,
    hints: &'a dyn Hints,
    /// The best so far. With no presses at all, they are the target.
    errors: Digits,
    lower: u64,
}

impl Search<'_> {
    /// Gives each way its quick chance before either gets the rest of the time. Returns the slack
    /// form, if it came to that.
    fn fewest_errors(&mut self, call: &Call) -> Result<Option<Slack>> {
        if let Some(errors) = self.solver.reduction()?.fewest_corrections(&self.target.support()) {
            let count = errors.count_ones() as u64;
            self.take(Found::proven(Digits::Binary(errors), count, None));
            return Ok(None);
        }
        let witnesses = Witnesses::new(self.solver, self.target, call);
        if let Some(witnesses) = &witnesses {
            self.take(witnesses.fewest_errors(self.lower, Scope::IfQuick, self.hints, call)?);
        } else if let Some(errors) = self.errors_of_dependent_lights(&call.untimed()) {
            self.take(Found::unsearched(errors, self.lower));
        }
        if self.is_proven() {
            return Ok(None);
        }
        let slack = Slack::new(self.solver.puzzle(), call);
        let witnesses = witnesses.filter(|witnesses| witnesses.are_few() || slack.is_none());
        if let Some(slack) = &slack {
            let scope = if witnesses.is_some() { Scope::IfQuick } else { Scope::Whole };
            self.take(slack.fewest_errors(
                &self.presses(call)?,
                &self.errors,
                self.lower,
                scope,
                self.hints,
                call,
            )?);
        }
        if !self.is_proven()
            && let Some(witnesses) = witnesses
        {
            self.take(witnesses.fewest_errors(self.lower, Scope::Whole, self.hints, call)?);
        }
        Ok(slack)
    }

    /// Solving a set of independent lights leaves no more wrong than the lights minus the rank.
    fn errors_of_dependent_lights(&self, call: &Call) -> Option<Digits> {
        const MOST_ENTRIES: u64 = 1 << 25;
        let puzzle = self.solver.puzzle();
        if entry_bound(puzzle) > MOST_ENTRIES {
            return None;
        }
        let by_button = columns(puzzle, call).ok()?;
        let factored =
            SparseElimination::new(by_button, puzzle.live(), puzzle.modulus(), call).ok()?;
        let mut errors = self.target.clone();
        errors.subtract(&effect(puzzle, &factored.solve_pivot_rows(self.target)), puzzle.modulus());
        errors.keep(puzzle.cared());
        Some(errors)
    }

    fn take(&mut self, found: Found) {
        self.lower = self.lower.max(found.lower);
        if found.best.support().count_ones() < self.errors.support().count_ones() {
            self.errors = found.best;
        }
    }

    fn is_proven(&self) -> bool {
        self.lower >= self.errors.support().count_ones() as u64
    }

    /// What the presses add to the lights.
    fn reached(&self) -> Digits {
        let mut reached = self.target.clone();
        reached.subtract(&self.errors, self.solver.puzzle().modulus());
        reached
    }

    /// Any presses that leave the errors.
    fn presses(&self, call: &Call) -> Result<Digits> {
        match self.solver.reduction()?.solve(&self.reached(), &call.unlimited())? {
            Reduced::Solution(presses) => Ok(presses),
            Reduced::Witness(_) => Err(Error::internal("the nearest board is unsolvable")),
        }
    }
}

/// What a cell's error costs.
fn wrong_cell_costs(states: u8, weight: u64) -> Vec<u64> {
    (0..states).map(|error| weight * u64::from(error != 0)).collect()
}
