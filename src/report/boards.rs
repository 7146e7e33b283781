//! Results that are boards.

use serde::{Serialize, Serializer};

use super::{Report, Worth};
use crate::base::{Message, Result, counted};
use crate::format::{json, pretty};
use crate::puzzle::{Board, Presses, Puzzle};
use crate::research::{Level, Levels};

/// A board after some presses.
#[derive(Clone, Debug)]
pub struct Played {
    puzzle: Puzzle,
    board: Board,
    presses: Presses,
    is_solved: bool,
}

impl Played {
    /// Plays the presses on the board.
    pub(crate) fn new(puzzle: &Puzzle, board: &Board, presses: &Presses) -> Result<Self> {
        let board = puzzle.apply(board, presses)?;
        Ok(Self {
            puzzle: puzzle.clone(),
            is_solved: puzzle.is_solved(&board),
            board,
            presses: presses.clone(),
        })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The board after the presses.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Report for Played {
    fn worth(&self) -> Worth {
        if self.is_solved { Worth::Proven } else { Worth::Unsolvable }
    }

    fn summary(&self) -> Message {
        let place = if self.is_solved { "at the goal" } else { "not at the goal" };
        format!(
            "{} · {} · {place}",
            self.puzzle,
            pretty::in_words(&self.puzzle, &self.presses, None)
        )
        .into()
    }
}

impl Serialize for Played {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::board(&self.puzzle, &self.board).serialize(serializer)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::level(self.puzzle(), self.board(), self.presses()).serialize(serializer)
    }
}

impl Report for Levels {
    fn worth(&self) -> Worth {
        Worth::Proven
    }

    fn summary(&self) -> Message {
        let kind = match self.span {
            Some([least, most]) if least < most => {
                format!("{least} to {most} presses, proven fewest")
            }
            Some([count, _]) => format!("{}, proven fewest", counted(count, "press")),
            None => "solvable".into(),
        };
        Message::joined([
            Some(format!("{} · seed {} · {kind}", self.puzzle, self.options.seed).into()),
            self.options.is_unique.then(|| "one shortest solution".into()),
            self.options.is_distinct.then(|| "no two alike".into()),
        ])
    }
}
