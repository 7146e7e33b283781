//! Boards whose rows grow and shrink, typed as they look.
//!
//! ```text
//! board = title* (the shape's rows | the rows of its whole grid | one flat line) prose*
//! ```

use super::typed::Typed;
use crate::base::{Error, Result, Setting, counted, message};
use crate::puzzle::{PuzzleBuilder, Shape, Size};

/// The shape that a board must have.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Contour {
    pub shape: Shape,
    /// Where the user has said it.
    pub side: Option<usize>,
}

/// How many cells a row has, and the line that it stands on.
pub(in crate::format) struct RowLength {
    pub cells: usize,
    pub line: usize,
}

impl Contour {
    pub fn of(builder: &PuzzleBuilder) -> Result<Option<Self>> {
        let side = builder.side()?;
        Ok(builder.shape.map(|shape| Self { shape, side }))
    }

    pub fn cell_count(self) -> Option<usize> {
        self.side.map(|side| self.shape.cell_count(side))
    }

    /// Gives a flat list of cells, which came in these rows, their places in the shape's grid.
    pub fn fit(self, mut typed: Typed, rows: &[RowLength]) -> Result<Typed> {
        let grid = self.grid_of(rows).map_err(|error| error.at(rows[0].line, 1))?;
        if typed.board.size().cells() == grid.cells()
            && rows.iter().all(|row| row.cells == rows[0].cells)
        {
            typed.board.0.size = grid;
            self.check_corners(&typed, rows)?;
        } else {
            self.check_lengths(rows)?;
            typed = typed.spread(&Vec::from_iter(self.shape.cells(grid.rows())), grid);
        }
        Ok(Typed { is_flat: false, ..typed })
    }

    fn grid_of(self, rows: &[RowLength]) -> Result<Size> {
        let Self { shape, side } = self;
        let &[RowLength { cells, .. }] = rows else {
            let grid = Size::square(rows.len())?;
            let has_no_side = |_| {
                Error::input(format!("a {shape} has an odd number of rows, and not {}", rows.len()))
            };
            return shape.side(grid).map(|_| grid).map_err(has_no_side);
        };
        let given = side.map(|side| shape.grid(side)).transpose()?;
        let found = (1..=cells).find(|&side| shape.cell_count(side) >= cells).unwrap_or(1);
        match given.filter(|grid| grid.cells() == cells) {
            Some(grid) => Ok(grid),
            None if shape.cell_count(found) == cells => shape.grid(found),
            None => {
                let [fewer, more] = [found - 1, found].map(|side| shape.cell_count(side));
                Err(Error::input(format!(
                    "found {cells} cells, but a {shape} has {fewer} or {more}"
                ))
                .hint("part its rows with / or with new lines"))
            }
        }
    }

    fn check_lengths(self, rows: &[RowLength]) -> Result<()> {
        let due = |place| self.shape.columns(rows.len(), place).len();
        match rows
            .iter()
            .enumerate()
            .find(|&(place, row)| rows.len() > 1 && row.cells != due(place))
        {
            None => Ok(()),
            Some((place, row)) => Err(Error::input(format!(
                "row {} has {}, but in a {} of {} rows it has {}",
                place + 1,
                counted(row.cells, "cell"),
                self.shape,
                rows.len(),
                due(place)
            ))
            .at(row.line, 1)
            .hint(message!["for any other outline, type a whole grid with ", Setting::HoleMark])),
        }
    }

    /// In a whole grid, what lies outside the shape must be 0 or a mark.
    fn check_corners(self, typed: &Typed, rows: &[RowLength]) -> Result<()> {
        let size = typed.board.size();
        let is_outside =
            |&(row, col): &(usize, usize)| !self.shape.columns(size.rows(), row).contains(&col);
        match typed.board.nonzero().map(|(cell, _)| size.position(cell)).find(is_outside) {
            None => Ok(()),
            Some((row, col)) => Err(Error::input(format!(
                "the cell in row {}, column {} is not 0, but lies outside the {}",
                row + 1,
                col + 1,
                self.shape
            ))
            .at(rows[row.min(rows.len() - 1)].line, 1)
            .hint("type only its own cells, in rows of their true lengths")),
        }
    }
}
