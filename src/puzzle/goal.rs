//! The board to reach, and what must be added to another to reach it.

use std::borrow::Cow;

use super::{Board, Puzzle};
use crate::algebra::Digits;

/// The board to reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every light at 0.
    #[default]
    Off,
    /// Every light at 1.
    On,
    /// Every light in one state, whichever is nearest.
    Uniform,
    /// This board. A board of one cell gives its state to every light.
    Pattern(Board),
    /// A board with some cells left open.
    Partial {
        /// The states of the other cells.
        board: Board,
        /// Marks the cells that may end in any state.
        free: Board,
    },
}

impl Puzzle {
    /// The goals to choose among: each state if the goal is uniform, and else only `None`.
    pub(crate) fn endings(&self) -> Vec<Option<u8>> {
        match self.goal() {
            Goal::Uniform if self.cared_count() == 0 => vec![Some(0)],
            Goal::Uniform => (0..self.states()).map(Some).collect(),
            _ => vec![None],
        }
    }

    pub(crate) fn goal_digits(&self, ending: Option<u8>) -> Digits {
        let filled = |state| Digits::filled(self.size().cells(), state, self.modulus());
        match self.goal() {
            Goal::Off | Goal::Uniform => filled(ending.unwrap_or(0)),
            Goal::On => filled(1),
            Goal::Pattern(board) | Goal::Partial { board, .. } => {
                board.0.digits.modulo(self.modulus()).into_owned()
            }
        }
    }

    /// What the presses must add to each cell; 0 where the goal does not care.
    pub(crate) fn target<'a>(&self, board: &'a Board, ending: Option<u8>) -> Cow<'a, Digits> {
        let cells = board.0.digits.modulo(self.modulus());
        if self.modulus().is_two() && *self.goal() == Goal::Off && self.cared().is_none() {
            return cells;
        }
        let mut target = self.goal_digits(ending);
        target.subtract(&cells, self.modulus());
        target.keep(self.cared());
        Cow::Owned(target)
    }
}
