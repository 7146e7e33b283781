//! Boards to play, whose difficulty means the same on any puzzle.

use std::time::Duration;

use serde::Deserialize;
use unlit::research::Generator;
use unlit::{Board, Budget, Presses, Puzzle, Solver};

use crate::failure::{Failure, Fallible};

/// The time in which to judge one board.
pub const SECONDS: f64 = 0.1;

/// A hard board is the hardest of this many random ones.
const DRAWS: u64 = 8;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub fn board(solver: &Solver, difficulty: Difficulty, seed: u64) -> Fallible<Board> {
    let budget = Budget::new().time_limit(Some(Duration::from_secs(1)));
    let generator = || Generator::new(solver.puzzle(), seed, &budget);
    let mut drawn = Vec::new();
    for board in generator().boards(DRAWS)? {
        let board = board?;
        drawn
            .extend(solver.solve(&board)?.solution().map(|found| (board, found.presses().clone())));
    }
    let hardest = drawn.into_iter().max_by_key(|(_, solution)| solution.count());
    let Some((hard, solution)) = hardest.filter(|(_, solution)| solution.count() > 0) else {
        return Err(Failure::input("no press takes this puzzle away from its goal"));
    };
    let presses = match difficulty {
        Difficulty::Easy => solution.count().div_ceil(3).min(4),
        Difficulty::Medium => (2 * solution.count()).div_ceil(3).min(12),
        Difficulty::Hard => return Ok(hard),
    };
    match generator().fewest(presses).and_then(|exact| exact.boards(1)?.next().transpose()) {
        Ok(Some(proven)) => Ok(proven),
        _ => Ok(nearly_solved(solver.puzzle(), &hard, &solution, presses)?),
    }
}

/// Where no minimum can be proven in time: the board with only about so many presses left to make.
fn nearly_solved(
    puzzle: &Puzzle,
    board: &Board,
    solution: &Presses,
    left: u64,
) -> unlit::Result<Board> {
    let mut made = solution.to_bytes();
    for (button, _) in solution.nonzero().step_by(solution.count().div_ceil(left) as usize) {
        made[button] = 0;
    }
    puzzle.apply(board, &Presses::from_bytes(solution.size(), &made)?)
}
