//! The same board by every other method that fits, and its minimum by a second search.

use super::Solver;
use crate::base::{Error, ErrorKind, Message, Result};
use crate::puzzle::{Board, Method, Outcome};
use crate::run::Budget;

/// Solvers by every method that fits a puzzle, but for one solver's own.
#[derive(Clone, Debug)]
pub struct CrossCheck {
    main: Solver,
    others: Vec<Solver>,
}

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
            .map(|others| Self { main: main.clone(), others })
    }

    /// The same solvers, which no longer hold the callback of the call that made them.
    pub(crate) fn at_rest(self) -> Self {
        let at_rest = |solver: &Solver| solver.under(&Budget::new());
        Self { main: at_rest(&self.main), others: self.others.iter().map(at_rest).collect() }
    }

    /// Solves the board by each method, and gives a remark that says what was compared.
    ///
    /// # Errors
    /// Of the kind [`Internal`](ErrorKind::Internal) if one disagrees with `answer`; otherwise as
    /// for [`Solver::solve`].
    pub fn verify(&self, board: &Board, answer: &Outcome, budget: &Budget) -> Result<Message> {
        let mut methods = vec![answer.method()];
        for solver in &self.others {
            // Cut short, a depth-first search may have nothing to compare, and its size limit
            // keeps it brief.
            let unhurried = budget.clone().time_limit(None);
            let other = match solver.method() {
                Method::Dfs => solver.under(&unhurried).solve(board),
                // Its search for the minimum would be the very same.
                _ => solver.under(budget).solve_any(board),
            };
            compare(answer, &other?)?;
            methods.push(solver.method());
        }
        let is_exhaustive = |method: &Method| matches!(method, Method::Bfs | Method::Dfs);
        let is_minimum_compared = methods.len() > 1 && methods.iter().any(is_exhaustive);
        let names = Vec::from_iter(methods.iter().map(|method| method.name()));
        let is_plain = self.main.puzzle().check_plain("bfs").is_ok();
        let without_bfs =
            if methods.contains(&Method::Bfs) || !is_plain { "" } else { " (too large for bfs)" };
        let agreement = match names.split_last() {
            Some((last, earlier @ [_, ..])) => format!("{} and {last} agree", earlier.join(", ")),
            _ => "no other method fits".into(),
        };
        let has_choices = self.main.puzzle().is_ordered()
            || self.main.problem().is_ok_and(|problem| problem.coset_size() > 1);
        if answer.solution().is_none() || is_minimum_compared || !has_choices {
            return Ok(format!("{agreement}{without_bfs}").into());
        }
        let subject = if methods.len() > 1 { " that it is solvable" } else { "" };
        let minimum = self.second_search(board, answer, budget)?;
        Ok(format!("{agreement}{subject}{without_bfs} · {minimum}").into())
    }

    /// Looks for the minimum without the search that proved it, and says how that went.
    fn second_search(&self, board: &Board, answer: &Outcome, budget: &Budget) -> Result<String> {
        let Some(first) = answer.search() else { return Ok("the minimum is not compared".into()) };
        let other =
            Solver { excluded: Some(first.into()), ..self.main.under(budget) }.solve(board)?;
        compare(answer, &other)?;
        Ok(match other.search() {
            Some(second) if second != first => {
                format!("the searches {first} and {second} agree on the minimum")
            }
            _ => format!("the minimum is not compared: no search but {first} proved it in time"),
        })
    }
}

fn compare(answer: &Outcome, other: &Outcome) -> Result<()> {
    if agree(answer, other) {
        return Ok(());
    }
    Err(Error::internal(format!("{}, but {}", claim(answer), claim(other))))
}

fn claim(outcome: &Outcome) -> String {
    let found = range(outcome).map_or("no solution".into(), |range| format!("{range:?}"));
    format!("{} finds {found}", outcome.method())
}

/// Where the minimum lies.
fn range(outcome: &Outcome) -> Option<std::ops::RangeInclusive<u64>> {
    outcome.solution().map(|solution| solution.lower_bound()..=solution.cost())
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
