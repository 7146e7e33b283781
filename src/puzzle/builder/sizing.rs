//! A puzzle's size, from its settings, its patterns or its board.

use super::PuzzleBuilder;
use crate::base::{Error, Result, Setting, counted, message};
use crate::puzzle::{Board, Goal, Rule, Size};

impl PuzzleBuilder {
    /// Sets the size that makes a board fill this grid.
    pub(crate) fn filling(self, grid: Size) -> Result<Self> {
        let size = self.shape.map_or(Ok(grid), |shape| Size::square(shape.side(grid)?))?;
        Ok(self.size(size))
    }

    /// The side that was given for a shape.
    pub(crate) fn side(&self) -> Result<Option<usize>> {
        match (self.shape, self.rows, self.cols) {
            (Some(shape), Some(rows), Some(cols)) if rows != cols => Err(Error::input(format!(
                "the size of a {shape} is its side, and not {rows}×{cols}"
            ))
            .hint(message!["say ", Setting::Size.set_to(rows.min(cols))])),
            (shape, rows, cols) => Ok(shape.and(rows.or(cols))),
        }
    }

    /// The size of a board that was typed as one line of this many cells.
    pub(crate) fn size_of_line(&self, cells: usize) -> Result<Size> {
        let drawn = self.pattern_sizes().find(|size| size.rows() > 1);
        let (rows, cols) = match (self.rows, self.cols, drawn) {
            (Some(rows), Some(cols), _) => (rows, cols),
            (Some(rows), None, _) => (rows, cells.div_ceil(rows.max(1))),
            (None, Some(cols), _) => (cells.div_ceil(cols.max(1)), cols),
            _ if self.wiring.is_some() => (1, cells),
            (None, None, Some(size)) => (size.rows(), size.cols()),
            _ if self.base().0.size.cells() == cells => return Ok(self.base().0.size),
            _ if cells >= 9 && cells.isqrt().pow(2) == cells => {
                let side = cells.isqrt();
                return Err(Error::input(format!(
                    "one line of {cells} cells could be a row or a square"
                ))
                .hint(message![
                    "say ",
                    Setting::Size.set_to(side),
                    " or ",
                    Setting::Size.set_to(format!("1x{cells}"))
                ]));
            }
            _ => (1, cells),
        };
        let size = Size::new(rows, cols)?;
        if size.cells() != cells {
            return Err(Error::input(format!(
                "found {}, but {size} has {}",
                counted(cells, "cell"),
                size.cells()
            ))
            .hint(message!["check the board against ", Setting::Size]));
        }
        Ok(size)
    }

    fn pattern_sizes(&self) -> impl Iterator<Item = Size> {
        let goal = match &self.goal {
            Some(Goal::Pattern(cell)) if cell.size().cells() == 1 => None,
            Some(Goal::Pattern(board) | Goal::Partial { board, .. }) => Some(board),
            _ => None,
        };
        let dead = if self.rule != Some(Rule::LINES) { self.dead.as_ref() } else { None };
        [self.holes.as_ref(), dead, goal].into_iter().flatten().map(Board::size)
    }

    pub(super) fn own_size(&self) -> Result<Size> {
        if let Some(shape) = self.shape {
            let drawn = self.pattern_sizes().next().map(|grid| shape.side(grid));
            let side = self.side()?.map(Ok).or(drawn);
            return shape.grid(side.unwrap_or(Ok(self.base().0.size.rows()))?);
        } else if let (Some(rows), Some(cols)) = (self.rows, self.cols) {
            return Size::new(rows, cols);
        }
        if let Some(wiring) = &self.wiring {
            return self.size_of_line(wiring.lights().cells());
        }
        let fallback = match self.pattern_sizes().max_by_key(|size| size.rows()) {
            Some(line) if line.rows() == 1 => self.size_of_line(line.cells())?,
            drawn => drawn.unwrap_or(self.base().0.size),
        };
        Size::new(self.rows.unwrap_or(fallback.rows()), self.cols.unwrap_or(fallback.cols()))
    }

    pub(super) fn folded(
        &self,
        mut pattern: Board,
        what: &str,
        size: Size,
        states: u8,
    ) -> Result<Board> {
        let has_no_shape = pattern.size().rows() == 1 || self.wiring.is_some() && size.rows() == 1;
        if has_no_shape && pattern.size().cells() == size.cells() {
            pattern.0.size = size;
        }
        pattern.0.check(what, size, states).map(|()| pattern)
    }
}
