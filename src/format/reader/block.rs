//! Where one board of a batch ends. No line is read but the board's own and the one that ends it.

use crate::base::Result;
use crate::format::board::{self, Key, Outline, caption, names_lights};
use crate::format::flip::Id;
use crate::format::text::{Line, Lines};

/// What a batch knows that tells its boards apart.
#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    pub key: &'a Key,
    /// The number of cells, where the user has said it.
    pub cells: Option<usize>,
    /// The first word of the titles.
    pub title_word: Option<&'a str>,
    /// The rows of a board, where a count has announced that boards are stacked.
    pub stacked_rows: Option<usize>,
}

impl Bounds<'_> {
    /// Whether the line is a board by itself.
    pub fn is_whole(&self, line: &Line, outline: &Outline) -> bool {
        let is_board = outline.is_whole_board()
            || Some(outline.cells) == self.cells && !outline.is_prose() && !self.is_size(outline);
        is_board && caption(&line.text).is_none()
            || Id::find(line).is_some()
            || names_lights(line, self.key)
    }

    /// Whether the line gives a size, and cannot be cells.
    pub fn is_size(&self, outline: &Outline) -> bool {
        outline.size.is_some() && !outline.has_only_states(self.key)
    }

    fn is_row(&self, outline: &Outline) -> bool {
        outline.is_bare_row() && self.key.cols.is_none_or(|cols| cols == outline.width)
    }

    pub fn is_title(&self, line: &Line, outline: &Outline) -> bool {
        outline.is_prose()
            && line.text.split_whitespace().next() == self.title_word
            && Id::find(line).is_none()
    }
}

/// The line that ends a judge's input: `0`, or `0 0`.
pub fn is_zeros(line: &Line) -> bool {
    matches!(line.text.trim(), "0" | "0 0")
}

/// The lines of one board.
pub struct Block<'r, 'a> {
    lines: &'r mut Lines<'a>,
    bounds: Bounds<'r>,
    first: Option<Line>,
    first_outline: Outline,
    has_bars: bool,
    is_in_panels: bool,
    /// The rows and columns that the first line gives, if the rows bear it out.
    size: Option<(usize, usize)>,
    /// The lines since the first, and those among all that are bare rows.
    taken: usize,
    rows: usize,
    pub end: Option<End>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    EmptyLine,
    Other,
}

impl<'r, 'a> Block<'r, 'a> {
    pub fn new(
        first: Line,
        outline: Outline,
        lines: &'r mut Lines<'a>,
        bounds: Bounds<'r>,
    ) -> Self {
        Self {
            lines,
            has_bars: first.text.contains('|'),
            is_in_panels: caption(&first.text).is_some(),
            size: None,
            taken: 0,
            rows: usize::from(bounds.is_row(&outline) && !bounds.is_size(&outline)),
            bounds,
            first: Some(first),
            first_outline: outline,
            end: None,
        }
    }

    /// Whether its first line gave its size.
    pub fn is_sized(&self) -> bool {
        self.size.is_some()
    }

    /// Whether a size line is all that it has so far, which its board must still follow.
    fn awaits_board(&self) -> bool {
        self.taken == 0 && self.bounds.is_size(&self.first_outline)
    }

    fn ends_before(&mut self, line: &Line) -> bool {
        let (bounds, outline) = (self.bounds, Outline::of(&line.text, self.bounds.key));
        if self.is_in_panels {
            return caption(&line.text)
                .map_or(outline.is_assignment || outline.is_prose(), |columns| {
                    *columns.start() == 1
                });
        }
        // Below a table's first row, `|---|---|` is its ruling and no board.
        if bounds.is_whole(line, &outline) && !(self.has_bars && board::is_drawn(&line.text)) {
            self.end = self.awaits_board().then_some(End::Other);
            return self.end.is_none();
        }
        if self.taken == 0 {
            let size = self.first_outline.size.map(|(rows, cols)| (rows, cols.unwrap_or(rows)));
            self.size = size.filter(|&(_, cols)| cols == outline.width);
            self.rows *= usize::from(self.size.is_none());
        }
        let could_be_row = |cols| outline.width == cols && outline.has_only_states(bounds.key);
        let is_next_size = |(rows, cols)| {
            self.taken >= rows && (outline.size.is_some() || is_zeros(line)) && !could_be_row(cols)
        };
        if self.size.is_some_and(is_next_size) || bounds.is_title(line, &outline) {
            return true;
        }
        self.taken += 1;
        self.rows += usize::from(bounds.is_row(&outline));
        false
    }
}

impl Iterator for Block<'_, '_> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(first) = self.first.take() {
            return Some(Ok(first));
        } else if self.end.is_none() && self.bounds.stacked_rows == Some(self.rows) {
            self.end = Some(End::Other);
        }
        while self.end.is_none() {
            match self.lines.next() {
                None => self.end = Some(End::Other),
                Some(Ok(line)) if line.is_blank() && self.is_in_panels => return Some(Ok(line)),
                Some(Ok(line)) if line.is_blank() => {
                    self.end = (!self.awaits_board()).then_some(End::EmptyLine)
                }
                Some(Ok(line)) if self.ends_before(&line) => {
                    self.lines.put_back(line);
                    self.end = Some(End::Other);
                }
                line => return line,
            }
        }
        None
    }
}
