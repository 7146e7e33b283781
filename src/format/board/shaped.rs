//! Boards whose rows grow and shrink, typed as they look.
//!
//! ```text
//! board = title* (the shape's rows | the rows of its whole grid | one flat line) prose*
//! ```

use super::pieces::{Piece, pieces};
use super::{Cells, Key, Outline, Stream, Typed, prose, several_boards};
use crate::base::{Error, Result, Setting, counted, message};
use crate::format::Notes;
use crate::format::text::Line;
use crate::puzzle::{PuzzleBuilder, Shape, Size};

/// The shape that a board must have.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Contour {
    pub shape: Shape,
    /// Where the user has said it.
    pub side: Option<usize>,
}

pub(in crate::format) struct Row {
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

    pub(super) fn read(self, stream: &mut Stream, key: &Key, notes: &mut Notes) -> Result<Typed> {
        let mut cells = Cells::new(key);
        let rows = gather(stream, &mut cells, key, notes)?;
        self.fit(cells, &rows)
    }

    /// Gives cells that came in these rows their places in the shape's grid.
    pub fn fit(self, cells: Cells, rows: &[Row]) -> Result<Typed> {
        let first = rows.first().ok_or_else(|| Error::input("there is no board").at(1, 1))?;
        let count = cells.len();
        let grid = self.grid_of(rows).map_err(|error| error.at(first.line, 1))?;
        if count == grid.cells() && rows.iter().all(|row| row.cells == first.cells) {
            let typed = cells.finish(grid, false)?;
            return self.check_corners(&typed, rows).map(|()| typed);
        } else if rows.len() > 1 {
            self.check_lengths(rows)?;
        }
        let places = Vec::from_iter(self.shape.cells(grid.rows()));
        Ok(Typed { is_flat: false, ..cells.finish_at(&places, grid)? })
    }

    fn grid_of(self, rows: &[Row]) -> Result<Size> {
        let Self { shape, side } = self;
        let &[Row { cells, .. }] = rows else {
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

    fn check_lengths(self, rows: &[Row]) -> Result<()> {
        let due = |place| self.shape.columns(rows.len(), place).len();
        match rows.iter().enumerate().find(|&(place, row)| row.cells != due(place)) {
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
    fn check_corners(self, typed: &Typed, rows: &[Row]) -> Result<()> {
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

/// Stores the cells, and gives the rows that they came in.
fn gather(
    stream: &mut Stream,
    cells: &mut Cells,
    key: &Key,
    notes: &mut Notes,
) -> Result<Vec<Row>> {
    let (mut rows, mut prose_below, mut is_double_spaced) = (Vec::<Row>::new(), None, None);
    for line in stream {
        let line = line?;
        let outline = Outline::of(&line.text, key);
        if outline.is_caption(key) {
            prose::set_aside(&line, notes);
            prose_below = prose_below.or((outline.cells > 0 && !rows.is_empty()).then_some(line));
            continue;
        } else if let Some(text) = prose_below {
            return Err(prose::no_row(&text));
        }
        // Empty lines may stand between all rows, or between none.
        if let Some(is_spaced) = rows.last().map(|last| line.number > last.line + 1)
            && *is_double_spaced.get_or_insert(is_spaced) != is_spaced
        {
            return Err(several_boards(line.number, key));
        }
        add_rows(&line, &mut rows, cells, key)?;
        cells.check_size()?;
    }
    Ok(rows)
}

fn add_rows(line: &Line, rows: &mut Vec<Row>, cells: &mut Cells, key: &Key) -> Result<()> {
    let (mut text, mut start) = (key.plain_line(&line.text), cells.len());
    // In a list of strings, each is a row, unless each is one cell.
    let is_row = |item: &String| key.single(item).is_none() && key.state_named(item).is_none();
    if serde_json::from_str::<Vec<String>>(&text).is_ok_and(|items| items.iter().any(is_row)) {
        text = text.replace("\",", "\"/").into();
    }
    for (column, piece) in pieces(&text, line.column).chain([(0, Piece::RowEnd)]) {
        match piece {
            Piece::Word(word) => cells.push_word(word, true, line.number, column)?,
            Piece::Gap(_) => {}
            Piece::Open | Piece::Close | Piece::RowEnd => {
                let added = cells.len() - std::mem::replace(&mut start, cells.len());
                rows.extend((added > 0).then_some(Row { cells: added, line: line.number }));
            }
        }
    }
    Ok(())
}
