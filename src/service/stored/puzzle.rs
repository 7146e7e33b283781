//! A puzzle as plain data.

use serde::{Deserialize, Serialize};

use crate::base::Result;
use crate::puzzle::Puzzle;
use crate::shard;

/// A whole puzzle, with what it took from a preset or from the text of a board.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredPuzzle(shard::StoredPuzzle);

impl From<&Puzzle> for StoredPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        Self(puzzle.into())
    }
}

impl StoredPuzzle {
    /// The puzzle.
    ///
    /// # Errors
    /// If its parts contradict each other.
    pub fn restore(self) -> Result<Puzzle> {
        self.0.to_puzzle()
    }
}
