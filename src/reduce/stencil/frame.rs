//! The eight ways to read a board row by row.

use crate::puzzle::Size;
use crate::reduce::stride::Stride;

/// A board, turned or mirrored. A cell's *position* is its row-major index in the frame.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    board: Size,
    pub is_transposed: bool,
    is_upward: bool,
    is_leftward: bool,
}

impl Frame {
    /// The board as it stands comes first.
    pub fn all(board: Size) -> impl Iterator<Item = Self> {
        (0..8).map(move |turns| Self {
            board,
            is_transposed: turns & 4 != 0,
            is_upward: turns & 2 != 0,
            is_leftward: turns & 1 != 0,
        })
    }

    pub fn size(self) -> Size {
        if self.is_transposed { self.board.transposed() } else { self.board }
    }

    pub fn position(self, cell: usize) -> usize {
        let (row, col) = self.mirrored(self.board.position(cell));
        if self.is_transposed {
            col * self.board.rows() + row
        } else {
            row * self.board.cols() + col
        }
    }

    /// How many positions further on a step across the board leads.
    pub fn distance(self, (down, right): (i64, i64)) -> i64 {
        let down = if self.is_upward { -down } else { down };
        let right = if self.is_leftward { -right } else { right };
        let (rows, cols) = if self.is_transposed { (right, down) } else { (down, right) };
        rows * self.size().cols() as i64 + cols
    }

    /// The cells from a position to the end of its row.
    pub fn cells(self, position: usize) -> Stride {
        let (row, col) = self.size().position(position);
        let (place, step, is_reversed) = if self.is_transposed {
            ((col, row), self.board.cols() as isize, self.is_upward)
        } else {
            ((row, col), 1, self.is_leftward)
        };
        let (row, col) = self.mirrored(place);
        Stride {
            first: row * self.board.cols() + col,
            step: if is_reversed { -step } else { step },
        }
    }

    fn mirrored(self, (row, col): (usize, usize)) -> (usize, usize) {
        (
            if self.is_upward { self.board.rows() - 1 - row } else { row },
            if self.is_leftward { self.board.cols() - 1 - col } else { col },
        )
    }
}
