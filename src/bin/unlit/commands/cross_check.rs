//! `--cross-check`: the same board by every other method that fits.

use unlit::{Board, Budget, ErrorKind, Method, Outcome, Solver};

use crate::status::{Failure, Fallible, Status};

pub struct CrossCheck(Vec<Solver>);

impl CrossCheck {
    pub fn new(main: &Solver, budget: &Budget) -> unlit::Result<Self> {
        let others =
            Method::ALL.iter().filter(|&&method| method != Method::Auto && method != main.method());
        let solvers = others.map(|&method| Solver::with_method(main.puzzle(), method, budget));
        let fitting = solvers.filter(|solver| {
            !solver.as_ref().is_err_and(|error| {
                matches!(error.kind(), ErrorKind::Limit | ErrorKind::Unsupported)
            })
        });
        fitting.collect::<Result<_, _>>().map(Self)
    }

    /// A remark that names the methods, if all agree.
    pub fn verify(&self, board: &Board, answer: &Outcome) -> Fallible<String> {
        let mut methods = vec![answer.method().name()];
        for solver in &self.0 {
            let other = solver.solve(board)?;
            if !agree(answer, &other) {
                let [ours, theirs] = [answer, &other].map(|outcome| {
                    format!(
                        "{} finds {}",
                        outcome.method(),
                        range(outcome).map_or("no solution".into(), |range| format!("{range:?}"))
                    )
                });
                return Err(Failure::Error(
                    Status::Bug,
                    format!("{ours}, but {theirs}; this is a bug in unlit: please report it"),
                ));
            }
            methods.push(solver.method().name());
        }
        let without_bfs =
            if methods.contains(&Method::Bfs.name()) { "" } else { " (too large for bfs)" };
        Ok(match methods.split_last() {
            Some((last, earlier @ [_, ..])) => {
                format!(" · {} and {last} agree{without_bfs}", earlier.join(", "))
            }
            _ => " · not cross-checked: no other method fits".into(),
        })
    }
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
    use unlit::{Puzzle, Rule, Size};

    use super::*;

    #[test]
    fn an_answer_for_another_board_is_a_bug() {
        let solver = Solver::new(&Puzzle::new(Rule::PLUS, Size::new(1, 2).unwrap())).unwrap();
        let others = CrossCheck::new(&solver, &Budget::new()).unwrap();
        let [on, off, unsolvable] = ["11", "00", "10"].map(|cells| cells.parse().unwrap());
        let answer = solver.solve(&on).unwrap();
        assert_eq!(
            others.verify(&on, &answer).unwrap(),
            " · polynomial, gauss, chase, bfs and dfs agree"
        );
        for board in [off, unsolvable] {
            assert!(matches!(others.verify(&board, &answer), Err(Failure::Error(Status::Bug, _))));
        }
    }
}
