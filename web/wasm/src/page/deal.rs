//! Boards to play, whose difficulty means the same on any puzzle.

use serde::Deserialize;
use unlit::service::{Fewest, Generate};
use unlit::{Board, Presses, Puzzle};

use super::Game;
use crate::failure::{Failure, Fallible};

/// The time in which to judge one board.
const SECONDS: f64 = 0.1;

/// A hard board is the hardest of this many random ones.
const DRAWS: u64 = 8;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub fn board(game: &Game, difficulty: Difficulty, seed: u64) -> Fallible<Board> {
    let generate = |count, fewest| {
        game.ask(
            Generate { count: Some(count), seed: Some(seed), fewest, ..Generate::default() },
            1.0,
        )
    };
    let mut drawn = Vec::new();
    for level in generate(DRAWS, None)? {
        let board = level?.board().clone();
        let solution = game.with_answer(board.clone(), false, SECONDS, |answer| {
            answer.outcome.solution().cloned()
        });
        // Where order matters, so short a search may end with no solution at all.
        let solution = if game.puzzle.is_ordered() { solution.unwrap_or(None) } else { solution? };
        drawn.extend(solution.map(|found| (board, found.presses().clone())));
    }
    let hardest = drawn.into_iter().max_by_key(|(_, solution)| solution.count());
    let Some((hard, solution)) = hardest.filter(|(_, solution)| solution.count() > 0) else {
        return Err(Failure::input("no board was found that presses take to this goal"));
    };
    let presses = match difficulty {
        Difficulty::Easy => solution.count().div_ceil(3).min(4),
        Difficulty::Medium => (2 * solution.count()).div_ceil(3).min(12),
        Difficulty::Hard => return Ok(hard),
    };
    match generate(1, Some(Fewest::Exactly(presses))).map(|mut levels| levels.next()) {
        Ok(Some(Ok(proven))) => Ok(proven.board().clone()),
        _ => Ok(nearly_solved(&game.puzzle, &hard, &solution, presses)?),
    }
}

/// Where no minimum can be proven in time: the board with only about so many presses left to make.
fn nearly_solved(
    puzzle: &Puzzle,
    board: &Board,
    solution: &Presses,
    left: u64,
) -> unlit::Result<Board> {
    if solution.is_ordered() {
        let steps = solution.turns().flat_map(|(button, steps)| {
            vec![(button, steps.signum()); steps.unsigned_abs().into()]
        });
        return puzzle
            .apply(board, &puzzle.sequence(steps.take((solution.count() - left) as usize))?);
    }
    let mut made = solution.to_bytes();
    for (button, _) in solution.nonzero().step_by(solution.count().div_ceil(left) as usize) {
        made[button] = 0;
    }
    puzzle.apply(board, &Presses::from_bytes(solution.size(), &made)?)
}
