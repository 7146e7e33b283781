//! The solvers of the last few puzzles, since the boards of a batch or a program tend to share them.

use std::sync::{Arc, Mutex, OnceLock};

use crate::base::{Message, Result};
use crate::puzzle::{Board, Method, Outcome, Puzzle};
use crate::run::{Budget, locked};
use crate::solve::{CrossCheck, Solver};

const KEPT: usize = 8;

/// A puzzle with more cells than this may take much memory, so none is kept beside it.
const LARGE: usize = 1 << 12;

#[derive(Clone, Debug, Default)]
pub(super) struct Solvers(Arc<Mutex<Vec<Arc<Factored>>>>);

#[derive(Debug)]
pub(super) struct Factored {
    /// As it was asked for, which may be `auto`.
    method: Method,
    /// It has the default budget, so that it keeps no caller's callback alive.
    pub solver: Solver,
    other_methods: OnceLock<CrossCheck>,
}

impl Solvers {
    pub fn get(&self, puzzle: &Puzzle, method: Method, budget: &Budget) -> Result<Arc<Factored>> {
        let is_it = |kept: &&Arc<Factored>| kept.method == method && kept.solver.puzzle() == puzzle;
        if let Some(kept) = locked(&self.0).iter().find(is_it) {
            return Ok(kept.clone());
        }
        locked(&self.0).truncate(if puzzle.size().cells() > LARGE { 0 } else { KEPT - 1 });
        // The lock is free meanwhile, so that other threads' requests go on.
        let solver = Solver::with_method(puzzle, method, budget)?.under(&Budget::new());
        let factored = Arc::new(Factored { method, solver, other_methods: OnceLock::new() });
        locked(&self.0).insert(0, factored.clone());
        Ok(factored)
    }
}

impl Factored {
    /// Solves the board by every other method that fits, and says what was compared.
    pub fn cross_check(
        &self,
        board: &Board,
        outcome: &Outcome,
        budget: &Budget,
    ) -> Result<Message> {
        let others = match self.other_methods.get() {
            Some(others) => others,
            None => {
                let others = CrossCheck::new(&self.solver.under(budget))?.at_rest();
                self.other_methods.get_or_init(|| others)
            }
        };
        others.verify(board, outcome, budget)
    }
}
