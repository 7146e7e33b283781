//! A board by depth-first search, which is all search, and so runs on the clock from the start.

use super::Solver;
use super::solver::Searched;
use crate::base::{Error, Result, Setting, message};
use crate::puzzle::{Board, Outcome, Solution, Unsolvable};
use crate::run::Call;
use crate::verify::Dfs;

impl Solver {
    pub(super) fn search_depth_first(
        &self,
        dfs: &Dfs,
        board: &Board,
        call: &Call,
    ) -> Result<Searched> {
        self.puzzle().check_board(board)?;
        let clock = call.timed();
        let endings = self.puzzle().endings();
        let mut solutions = Vec::new();
        let mut lower_bound = u64::MAX;
        let mut is_finished = true;
        for (left, ending) in (1..=endings.len()).rev().zip(endings) {
            let target = self.puzzle().target(board, ending);
            let walked = dfs.solve(&target, &clock.portion(1.0 / left as f64));
            let best = walked
                .best
                .map(|presses| self.solution(ending, presses, 0, Some(self.method().name())));
            let count = best.as_ref().map_or(u64::MAX, |best| best.presses.count());
            lower_bound =
                lower_bound.min(if walked.is_finished { count } else { self.floor(&target) });
            is_finished &= walked.is_finished;
            solutions.extend(best);
        }
        let outcome = match solutions.into_iter().min_by(Solution::order) {
            Some(best) => Outcome::of(Solution { lower_bound, ..best }),
            None if is_finished => {
                let origin = self.prepared.origin;
                Outcome::Unsolvable(Unsolvable { witnesses: Vec::new(), nearest: None, origin })
            }
            None => {
                call.untimed().check()?;
                let hint = message!["raise ", Setting::TimeLimit, ", or choose another method"];
                return Err(Error::interrupted("method dfs found no solution in time").hint(hint));
            }
        };
        Ok(Searched { outcome: self.replayed(board, outcome)?, is_finished, divisions: Vec::new() })
    }
}
