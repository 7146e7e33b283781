//! Checking an answer against the puzzle alone.

use crate::algebra::Digits;
use crate::base::{Error, Result};
use crate::puzzle::{
    Board, Method, Outcome, Presses, Puzzle, Unsolvable, Witness, effect, weighed_effects,
};

/// Fails unless the presses do what the outcome claims, and its witnesses hold.
pub(crate) fn replay(puzzle: &Puzzle, board: &Board, outcome: &Outcome) -> Result<()> {
    let holds = match outcome {
        Outcome::Fewest(solution) | Outcome::Feasible(solution) => {
            solution.lower_bound <= solution.cost
                && solution.cost == puzzle.cost(&solution.presses)
                && puzzle.check_order(board, &solution.presses).is_ok()
                && left_wrong(puzzle, board, &solution.presses, solution.ending)
                    .is_some_and(|wrong| wrong.is_zero())
        }
        Outcome::Unsolvable(Unsolvable { witnesses, nearest, .. }) => {
            let has_none_to_give =
                puzzle.is_ordered() || matches!(outcome.method(), Method::Bfs | Method::Dfs);
            (has_none_to_give || witnesses.len() == puzzle.endings().len())
                && witnesses
                    .iter()
                    .zip(puzzle.endings())
                    .all(|(witness, ending)| refutes(puzzle, board, witness, ending))
                && nearest.iter().all(|nearest| {
                    let wrong = left_wrong(puzzle, board, &nearest.presses, nearest.ending);
                    wrong.is_some_and(|wrong| {
                        wrong.support().ones().eq(nearest.wrong_cells.iter().copied())
                    })
                })
        }
    };
    if holds {
        Ok(())
    } else {
        Err(Error::internal(format!("the answer of method {} failed its replay", outcome.method())))
    }
}

fn left_wrong(
    puzzle: &Puzzle,
    board: &Board,
    presses: &Presses,
    ending: Option<u8>,
) -> Option<Digits> {
    puzzle.check_presses(presses).ok()?;
    puzzle.endings().contains(&ending).then_some(())?;
    let mut wrong = effect(puzzle, &presses.0.digits);
    wrong.subtract(&puzzle.target(board, ending), puzzle.modulus());
    wrong.keep(puzzle.cared());
    Some(wrong)
}

fn refutes(puzzle: &Puzzle, board: &Board, witness: &Witness, ending: Option<u8>) -> bool {
    let weights = &witness.0.digits;
    witness.0.check("witness", puzzle.size(), puzzle.states()).is_ok()
        && puzzle.cared().is_none_or(|cared| weights.nonzero().all(|(cell, _)| cared.get(cell)))
        && weights.dot(&puzzle.target(board, ending), puzzle.modulus()) != 0
        && weighed_effects(puzzle, weights).is_zero()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Grid, Origin, Rule, Solution, Turning};

    #[test]
    fn only_true_answers_pass() {
        let origin = Origin { method: Method::Gauss, nullity: None };
        let passes = |board: &str, outcome: Outcome| {
            let board = Board(Grid::from_literal(board));
            replay(&Puzzle::new(Rule::PLUS, board.size()), &board, &outcome).is_ok()
        };
        let solved = |presses, lower_bound| {
            Outcome::Feasible(Solution {
                presses: Presses(Grid::from_literal(presses), Turning::Forwards, None),
                cost: presses.matches('1').count() as u64,
                lower_bound,
                ending: None,
                origin,
                prover: None.into(),
            })
        };
        let refuted = |cells| {
            Outcome::Unsolvable(Unsolvable {
                witnesses: vec![Witness(Grid::from_literal(cells))],
                nearest: None,
                origin,
            })
        };
        assert!(passes("110", solved("100", 1)));
        assert!(!passes("110", solved("010", 1)));
        assert!(!passes("110", solved("100", 2)));
        assert!(passes("10", refuted("11")));
        assert!(!passes("10", refuted("10")));
        assert!(!passes("11", refuted("11")));
        let unproven = Unsolvable { witnesses: Vec::new(), nearest: None, origin };
        assert!(!passes("10", Outcome::Unsolvable(unproven)));
    }
}
