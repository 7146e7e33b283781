//! Boards to play, whose difficulty means the same on any puzzle.

use std::time::Duration;

use serde::Deserialize;
use unlit::research::Generator;
use unlit::{Board, Budget, Solver};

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
    let budget = Budget::new().time_limit(Some(Duration::from_secs(3)));
    let generator = || Generator::new(solver.puzzle(), seed, &budget);
    let mut hardest = None;
    for board in generator().boards(DRAWS)? {
        let board = board?;
        let presses = solver.solve(&board)?.solution().map_or(0, |found| found.presses().count());
        if presses > hardest.as_ref().map_or(0, |(most, _)| *most) {
            hardest = Some((presses, board));
        }
    }
    let nothing_to_play = || Failure::input("no press takes this puzzle away from its goal");
    let (most, hard_board) = hardest.ok_or_else(nothing_to_play)?;
    let presses = match difficulty {
        Difficulty::Easy => most.div_ceil(3).min(4),
        Difficulty::Medium => (2 * most).div_ceil(3).min(12),
        Difficulty::Hard => return Ok(hard_board),
    };
    Ok(generator().fewest(presses)?.boards(1)?.next().ok_or_else(nothing_to_play)??)
}
