//! The same board by every other method that fits.

use super::Solver;
use crate::base::{Error, ErrorKind, Message, Result};
use crate::puzzle::{Board, Method, Outcome};
use crate::run::Budget;

/// Solvers by every method that fits a puzzle, but for one solver's own.
#[derive(Clone, Debug)]
pub struct CrossCheck(Vec<Solver>);

impl CrossCheck {
    /// The other methods for this solver's puzzle.
    ///
    /// # Errors
    /// If the work is cancelled.
    pub fn new(main: &Solver) -> Result<Self> {
        let others =
            Method::ALL.iter().filter(|&&method| method != Method::Auto && method != main.method());
        let solvers =
            others.map(|&method| Solver::with_method(main.puzzle(), method, &main.budget));
        let does_not_fit =
            |error: &Error| matches!(error.kind(), ErrorKind::Limit | ErrorKind::Unsupported);
        solvers
            .filter(|solver| !solver.as_ref().is_err_and(does_not_fit))
            .collect::<Result<_>>()
            .map(Self)
    }

    /// The same solvers, which no longer hold the callback of the call that made them.
    pub(crate) fn at_rest(self) -> Self {
        Self(self.0.iter().map(|solver| solver.under(&Budget::new())).collect())
    }

    /// Solves the board by each method, and gives a remark that names them.
    ///
    /// # Errors
    /// Of the kind [`Internal`](ErrorKind::Internal) if one disagrees with `answer`; otherwise as
    /// for [`Solver::solve`].
    pub fn verify(&self, board: &Board, answer: &Outcome, budget: &Budget) -> Result<Message> {
        let mut methods = vec![answer.method().name()];
        for solver in &self.0 {
            // Cut short, a depth-first search may have nothing to compare, and its size limit
            // keeps it brief.
            let unhurried = budget.clone().time_limit(None);
            let budget = if solver.method() == Method::Dfs { &unhurried } else { budget };
            let other = solver.under(budget).solve(board)?;
            if !agree(answer, &other) {
                return Err(Error::internal(format!("{}, but {}", claim(answer), claim(&other))));
            }
            methods.push(solver.method().name());
        }
        let without_bfs =
            if methods.contains(&Method::Bfs.name()) { "" } else { " (too large for bfs)" };
        Ok(match methods.split_last() {
            Some((last, earlier @ [_, ..])) => {
                format!("{} and {last} agree{without_bfs}", earlier.join(", ")).into()
            }
            _ => "not cross-checked: no other method fits".into(),
        })
    }
}

fn claim(outcome: &Outcome) -> String {
    let found = range(outcome).map_or("no solution".into(), |range| format!("{range:?}"));
    format!("{} finds {found}", outcome.method())
}

/// Where the minimum lies.
fn range(outcome: &Outcome) -> Option<std::ops::RangeInclusive<u64>> {
    outcome.solution().map(|solution| solution.lower_bound()..=solution.presses().count())
}

fn agree(a: &Outcome, b: &Outcome) -> bool {
    let has_same_nullity = a.nullity().zip(b.nullity()).is_none_or(|(a, b)| a == b);
    has_same_nullity
        && match (range(a), range(b)) {
            (Some(a), Some(b)) => a.start() <= b.end() && b.start() <= a.end(),
            (a, b) => a == b,
        }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, Rule, Size};

    #[test]
    fn an_answer_for_another_board_is_a_bug() {
        let solver = Solver::new(&Puzzle::new(Rule::PLUS, Size::new(1, 2).unwrap())).unwrap();
        let others = CrossCheck::new(&solver).unwrap();
        let [on, off, unsolvable] = ["11", "00", "10"].map(|cells| cells.parse().unwrap());
        let answer = solver.solve(&on).unwrap();
        assert_eq!(
            others.verify(&on, &answer, &Budget::new()).unwrap().to_string(),
            "polynomial, gauss, chase, bfs and dfs agree"
        );
        for board in [off, unsolvable] {
            assert_eq!(
                others.verify(&board, &answer, &Budget::new()).unwrap_err().kind(),
                ErrorKind::Internal
            );
        }
    }
}
