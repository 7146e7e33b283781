//! Reading a board as people type it, in five steps.
//!
//! A `Key` holds what is known beforehand, such as the number of states. The result is a `Typed`
//! board, which has no puzzle yet.
//!
//! 1. `decoration` makes a line plain, and blanks what a language wraps round an array.
//! 2. `pieces` cuts it into words, gaps, brackets and row ends.
//! 3. `head` finds where the board begins, below any title and size line; `surroundings` helps.
//! 4. `rows` gathers words into rows of equal length.
//! 5. `cells` stores the symbols, and `symbols` decides what they mean.

mod cells;
mod decoration;
mod head;
mod outline;
mod pieces;
mod rows;
mod surroundings;
mod symbols;

pub(super) use cells::Cells;
pub(super) use decoration::plain_char;
pub(super) use head::is_drawn;
pub(super) use outline::Outline;
pub(super) use symbols::Key;
pub use symbols::Notation;

use super::text::Line;
use crate::algebra::{Bits, Digits};
use crate::base::{Error, Result, Setting, message};
use crate::puzzle::{Board, Grid, Size};
use head::Head;
use rows::Rows;

/// A board as it was typed, before it meets a puzzle.
pub(super) struct Typed {
    pub board: Board,
    /// Whether it is one line with nothing to show its shape.
    pub is_flat: bool,
    /// The cells that had a mark in the place of a state.
    pub marked: Option<Bits>,
    pub lit: Option<String>,
    /// The line where it begins.
    pub line: usize,
}

impl Typed {
    pub fn of_image((size, bits): (Size, Bits)) -> Self {
        Self {
            board: Board(Grid { size, digits: Digits::Binary(bits) }),
            is_flat: false,
            marked: None,
            lit: None,
            line: 1,
        }
    }

    pub fn marks(&self) -> Option<Board> {
        self.marked
            .clone()
            .map(|marked| Board(Grid { size: self.board.size(), digits: Digits::Binary(marked) }))
    }
}

/// Reads all of `lines` as one board.
pub(super) fn read(lines: &mut dyn Iterator<Item = Result<Line>>, key: &Key) -> Result<Typed> {
    let head = Head::read(lines, key)?;
    let mut rows = Rows::new(key, head.rulings, head.has_labels);
    for line in head.body.into_iter().map(Ok).chain(lines) {
        let line = line?;
        let is_first = rows.is_empty();
        rows.feed(&line).map_err(|error| {
            surroundings::stray_text(&line, key).filter(|_| !is_first).unwrap_or(error)
        })?;
    }
    let mut typed = rows.finish()?;
    if let Some((claimed, line)) = head.size_line {
        let found = typed.board.size();
        if claimed != found && !(typed.is_flat && claimed.cells() == found.cells()) {
            return Err(Error::input(format!(
                "this line says {claimed}, but the board is {found}"
            ))
            .at(line, 1)
            .hint("rows come first"));
        }
        (typed.board.0.size, typed.is_flat) = (claimed, false);
    }
    Ok(typed)
}

pub(super) fn several_boards(line: usize) -> Error {
    Error::input("another board seems to begin here").at(line, 1).hint(message![
        "say ",
        Setting::Batch,
        " to read several"
    ])
}
