//! The presses that leave the fewest cells wrong.
//!
//! A target is solvable exactly when every witness is orthogonal to it. So the cells to leave
//! wrong are the fewest changes that make it pass those parity checks.

use super::Solver;
use crate::algebra::{Bits, Digits, Reduced};
use crate::base::{Error, Result};
use crate::minimize::{Found, syndrome};
use crate::puzzle::{Board, Grid, Nearest, Outcome, Presses, Unsolvable};
use crate::reduce::BinaryKernel;
use crate::run::{Call, Share};

impl Solver {
    /// As [`solve`](Self::solve), but an unsolvable board also gets its
    /// [`nearest`](Unsolvable::nearest) presses.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve); also with BFS and DFS, and for more than two states.
    pub fn solve_nearest(&self, board: &Board) -> Result<Outcome> {
        if !self.puzzle().modulus().is_two() {
            return Err(Error::unsupported(
                "the nearest board is found by parity checks, which need two states",
            ));
        }
        let (reduction, call) = (self.reduction()?, &self.budget.call());
        let unsolvable = match self.solve_within(board, Some(Share::WHOLE), call)?.0 {
            Outcome::Unsolvable(unsolvable) => unsolvable,
            solved => return Ok(solved),
        };
        if self.prepared.transposed.get().is_none() {
            let transposed = reduction.transposed(self.puzzle(), call)?;
            self.prepared.transposed.get_or_init(|| transposed);
        }
        let (clock, endings, mut options) = (call.timed(), self.puzzle().endings(), Vec::new());
        for (left, ending) in (1..=endings.len()).rev().zip(endings) {
            let target = self.puzzle().target(board, ending).support().into_owned();
            options.push((
                self.corrections(&target, &clock.portion(1.0 / left as f64))?,
                target,
                ending,
            ));
        }
        let lower_bound = options.iter().map(|option| option.0.lower).fold(u64::MAX, u64::min);
        let best = options.into_iter().min_by_key(|option| option.0.best.count_ones());
        let (wrong, mut target, ending) =
            best.ok_or_else(|| Error::internal("a puzzle has no goal"))?;
        target ^= &wrong.best;
        let target = Digits::Binary(target);
        let Reduced::Solution(presses) = reduction.solve(&target, &call.unlimited())? else {
            return Err(Error::internal("the nearest board is unsolvable"));
        };
        let presses = Presses(Grid::new(
            self.puzzle().button_size(),
            self.lighten(presses, &target, Some(Share::WHOLE), &clock)?.best,
        ));
        let nearest =
            Nearest { presses, wrong_cells: wrong.best.ones().collect(), lower_bound, ending };
        self.replayed(
            board,
            Outcome::Unsolvable(Unsolvable { nearest: Some(Box::new(nearest)), ..unsolvable }),
        )
    }

    fn corrections(&self, target: &Bits, call: &Call) -> Result<Found<Bits>> {
        let reduction = self.reduction()?;
        if let Some(best) = reduction.fewest_corrections(target) {
            return Ok(Found { lower: best.count_ones() as u64, best, finished: true });
        }
        let checks =
            self.prepared.transposed.get().and_then(Option::as_deref).unwrap_or(&**reduction);
        syndrome::decode(target, &BinaryKernel(checks), &call.untimed(), call)
    }
}
