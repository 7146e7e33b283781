//! A board as it was typed, before it meets a puzzle.

use crate::algebra::{Bits, Digits};
use crate::base::{Error, Setting, message};
use crate::puzzle::{Board, Goal, Grid, Size};

pub struct Typed {
    pub board: Board,
    /// Whether it is one line with nothing to show its shape.
    pub is_flat: bool,
    /// The cells that had a mark in the place of a state.
    pub marked: Option<Bits>,
    pub lit: Option<String>,
    /// The characters for off and on, if the board has both and they are a known pair.
    pub pair: Option<[u8; 2]>,
    /// The labels of its rows, from an index, and of its columns, from a header.
    pub labels: [Vec<String>; 2],
    /// The line where it begins.
    pub line: usize,
}

impl Typed {
    pub fn of_image((size, bits): (Size, Bits)) -> Self {
        Self::of_board(Board(Grid { size, digits: Digits::Binary(bits) }))
    }

    pub fn of_board(board: Board) -> Self {
        let labels = Default::default();
        Self { board, is_flat: false, marked: None, lit: None, pair: None, labels, line: 1 }
    }

    /// The board of this size that has the cells at these places, and 0 at all others.
    pub fn spread(self, places: &[usize], size: Size) -> Self {
        let mut states = vec![0; size.cells()];
        for (index, &place) in places.iter().enumerate() {
            states[place] = self.board.0.digits.get(index);
        }
        let spread =
            |marked: &Bits| Bits::from_ones(size.cells(), marked.ones().map(|at| places[at]));
        let board = Board(Grid::new(size, Digits::Wide(states)));
        Self { board, marked: self.marked.as_ref().map(spread), pair: None, is_flat: true, ..self }
    }

    /// The goal in which each marked cell may end in any state.
    pub fn into_goal(self) -> Goal {
        let size = self.board.size();
        match self.marked {
            Some(marked) => {
                let free = Board(Grid { size, digits: Digits::Binary(marked) });
                Goal::Partial { board: self.board, free }
            }
            None => Goal::Pattern(self.board),
        }
    }
}

pub fn several_boards(line: usize, is_batch: Option<bool>) -> Error {
    let advice = match is_batch {
        Some(true) => "leave an empty line between boards".into(),
        Some(false) => message!["say ", Setting::Batch, " to read several"],
        None => "give just one, with no gap between its rows".into(),
    };
    Error::input("another board seems to begin here").at(line, 1).hint(advice)
}
