//! Boards whose rows grow and shrink.

use std::ops::Range;

use super::Size;
use crate::algebra::Bits;
use crate::base::{Error, Result, limits, named};

/// The outline of a board that is no rectangle. It is a square grid with holes in the corners, and
/// positions are those of that grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// With the side N, a grid of 2N − 1 rows that lacks its top right and its bottom left.
    Hexagon,
    /// With the side N, a grid of N rows that lacks its top right.
    Triangle,
}

named!(Shape, "shape", {
    Hexagon => "hexagon",
    Triangle => "triangle",
});

impl Shape {
    /// The grid that holds the shape with this side.
    pub(crate) fn grid(self, side: usize) -> Result<Size> {
        limits::CELLS.check(side)?;
        Size::square(if self == Self::Hexagon { (2 * side).saturating_sub(1) } else { side })
    }

    /// The side of the shape that this grid holds.
    pub(crate) fn side(self, grid: Size) -> Result<usize> {
        let side = if self == Self::Hexagon { grid.rows().div_ceil(2) } else { grid.rows() };
        if self.grid(side)? != grid {
            return Err(Error::input(format!("no {self} fills a grid of {grid}")));
        }
        Ok(side)
    }

    /// The columns that a row has, in a grid of so many rows.
    pub(crate) fn columns(self, rows: usize, row: usize) -> Range<usize> {
        match self {
            Self::Hexagon => row.saturating_sub(rows / 2)..rows.min(row + rows / 2 + 1),
            Self::Triangle => 0..row + 1,
        }
    }

    /// The cells that it has in a grid of so many rows, in order.
    pub(crate) fn cells(self, rows: usize) -> impl Iterator<Item = usize> {
        (0..rows).flat_map(move |row| self.columns(rows, row).map(move |col| row * rows + col))
    }

    pub(crate) fn cell_count(self, side: usize) -> usize {
        match self {
            Self::Hexagon => {
                side.saturating_mul(side.saturating_sub(1)).saturating_mul(3).saturating_add(1)
            }
            Self::Triangle => side.saturating_mul(side.saturating_add(1)) / 2,
        }
    }

    pub(crate) fn mask(self, grid: Size) -> Bits {
        Bits::from_ones(grid.cells(), self.cells(grid.rows()))
    }
}
