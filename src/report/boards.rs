//! Results that are boards.

use serde::{Serialize, Serializer};

use super::{Report, Worth};
use crate::base::{Message, Result, counted};
use crate::format::json;
use crate::puzzle::{Board, Presses, Puzzle};
use crate::research::Generator;

/// A board after some presses.
#[derive(Clone, Debug)]
pub struct Played {
    puzzle: Puzzle,
    board: Board,
    presses: u64,
    is_solved: bool,
}

impl Played {
    /// Plays the presses on the board.
    ///
    /// # Errors
    /// As for [`Puzzle::apply`].
    pub fn new(puzzle: &Puzzle, board: &Board, presses: &Presses) -> Result<Self> {
        let board = puzzle.apply(board, presses)?;
        Ok(Self {
            puzzle: puzzle.clone(),
            is_solved: puzzle.is_solved(&board),
            board,
            presses: presses.count(),
        })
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
        format!("{} · {} · {place}", self.puzzle, counted(self.presses, "press")).into()
    }
}

impl Serialize for Played {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::board(&self.puzzle, &self.board).serialize(serializer)
    }
}

/// A board that a [`Generator`] made.
#[derive(Clone, Copy, Debug)]
pub struct Generated<'a> {
    puzzle: &'a Puzzle,
    board: &'a Board,
}

impl<'a> Generated<'a> {
    /// A board of this puzzle.
    pub fn new(puzzle: &'a Puzzle, board: &'a Board) -> Self {
        Self { puzzle, board }
    }
}

impl Serialize for Generated<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::board(self.puzzle, self.board).serialize(serializer)
    }
}

/// What holds of all its boards.
impl Report for Generator {
    fn worth(&self) -> Worth {
        Worth::Proven
    }

    fn summary(&self) -> Message {
        let kind = match &self.fewest {
            Some((count, _)) => format!("{}, proven fewest", counted(*count, "press")),
            None => "solvable".into(),
        };
        format!("{} · seed {} · {kind}", self.puzzle, self.seed).into()
    }
}
