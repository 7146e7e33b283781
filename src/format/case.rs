//! A board together with its puzzle.

use crate::puzzle::{Board, Puzzle};

/// One board of an input, with the puzzle that it belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The puzzle, at this board's size and with its holes.
    pub puzzle: Puzzle,
    /// The board.
    pub board: Board,
    /// The name that a judge's input gave it.
    pub name: Option<String>,
    /// The symbol that was read as "on", where the board was typed in two states.
    pub lit: Option<String>,
}

impl Case {
    /// A case with no name, which was not read from text.
    pub fn new(puzzle: Puzzle, board: Board) -> Self {
        Self { puzzle, board, name: None, lit: None }
    }
}
