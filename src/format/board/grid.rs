//! Gathering rows of tokens into a board.

use std::borrow::Cow;

use super::cells::Cells;
use super::key::Key;
use super::shaped::RowLength;
use super::style::{Style, delimiter_of};
use super::typed::{Typed, several_boards};
use crate::base::{Error, Result, Setting, counted, message};
use crate::format::table::{Cells as _, Counts, Delimiter, Frame, Row, Table, Token};
use crate::format::text::{Notes, Span};
use crate::puzzle::Size;

pub struct Rows<'r> {
    key: &'r Key,
    frame: &'r Frame<'r, 'r>,
    cells: Cells<'r>,
    /// Only a shape needs more than the first.
    lengths: Vec<RowLength>,
    count: usize,
    /// The empty cells before the first row.
    margin: usize,
    index: Vec<String>,
    /// The line where the text begins.
    first_line: usize,
    /// The line of the last row or ruling, and how many lines each row stands below the last.
    last_line: usize,
    step: Option<usize>,
    /// Whether a line of text, or a ruling that no table would have, has ended the board.
    has_ended: bool,
    /// While all cells have one symbol: the text of the first row, and the first line that differs.
    first_text: Option<String>,
    misaligned: Option<usize>,
}

impl<'r> Rows<'r> {
    pub fn new(key: &'r Key, frame: &'r Frame, first_line: usize) -> Self {
        Self {
            key,
            frame,
            cells: Cells::new(key),
            lengths: Vec::new(),
            count: 0,
            margin: 0,
            index: Vec::new(),
            first_line,
            last_line: 0,
            step: None,
            has_ended: false,
            first_text: None,
            misaligned: None,
        }
    }

    /// Adds lines of a table, of which the last may be prose.
    pub fn add_lines(
        &mut self,
        lines: &[Span],
        table: &Table,
        style: &Style,
        notes: &mut Notes,
    ) -> Result<()> {
        let mut was_ruling = false;
        for &line in lines {
            let is_below_ruling = std::mem::replace(&mut was_ruling, table.is_ruling(line));
            if was_ruling {
                // A table has one ruling between rows. Two are the borders of two tables.
                self.has_ended |= self.count > 0 && (!table.is_barred || is_below_ruling);
                self.last_line += 1;
                continue;
            }
            self.compare_with_first(line);
            if self.add_like_the_last(line, table.delimiter)? {
                continue;
            }
            let row = table.row(line);
            let is_due = !self.has_ended
                && line.number == self.last_line + 1
                && style.has_as_many_tokens(&row);
            if self.count > 0 && !is_due && style.is_text(&row) {
                notes.set_aside(line.number);
                self.has_ended = true;
                continue;
            }
            if !self.frame.has_index
                && line.text.trim().contains(' ')
                && self.key.is_prose(line.text)
            {
                let advice = "mend the row, or set the text apart: a title may end in a colon, and prose may follow an empty line";
                return Err(line.error("this line could be text, or a mistyped row").hint(advice));
            }
            self.frame.check_row(line)?;
            let has_decimal_commas = self.count > 0
                || table.rows(lines).filter(|row| !style.is_text(row)).nth(1).is_some();
            self.add_row(row, has_decimal_commas, true)?;
        }
        Ok(())
    }

    /// With one symbol in rows that do not line up, the blanks would be the other symbol.
    fn compare_with_first(&mut self, line: Span) {
        if line.column == 1
            && (self.count == 0 || self.cells.has_one_mark())
            && !self.key.is_prose(line.text)
        {
            let first = self.first_text.get_or_insert_with(|| line.text.trim_end().into());
            if first != line.text.trim_end() {
                self.misaligned.get_or_insert(line.number);
            }
        }
    }

    /// The quick way for a line with the symbols of the rows above, packed or with one delimiter
    /// between its cells.
    fn add_like_the_last(&mut self, line: Span, delimiter: Delimiter) -> Result<bool> {
        let ([first], 0, false) = (&self.lengths[..], self.margin, self.frame.has_index) else {
            return Ok(false);
        };
        let bytes = line.text.as_bytes();
        let width = first.cells;
        let gap = if let Delimiter::Mark(mark) = delimiter { mark } else { b' ' };
        let is_spaced =
            bytes.len() + 1 == 2 * width && bytes.iter().skip(1).step_by(2).all(|&it| it == gap);
        let cells: Cow<[u8]> =
            if is_spaced { bytes.iter().copied().step_by(2).collect() } else { bytes.into() };
        let is_alike =
            cells.len() == width && self.key.contour.is_none() && self.cells.push_packed(&cells);
        if is_alike {
            self.check_step(line)?;
            self.count += 1;
            self.cells.check_size()?;
        }
        Ok(is_alike)
    }

    /// All rows are parted in the same way: on one line, by line ends, or by empty lines.
    fn check_step(&mut self, line: Span) -> Result<()> {
        let step =
            line.number.saturating_sub(std::mem::replace(&mut self.last_line, line.number)).min(2);
        if self.has_ended || self.count > 0 && *self.step.get_or_insert(step) != step {
            return Err(several_boards(line.number, self.key.is_batch));
        }
        Ok(())
    }

    /// Adds a row, or the rows that a lone line has in groups: `-x-|xx-|-xx`, or `0 1; 1 0`.
    pub fn add_row(
        &mut self,
        row: Row,
        has_decimal_commas: bool,
        is_on_a_line: bool,
    ) -> Result<()> {
        let key = self.key;
        let line = row.line;
        let mut tokens = &row.tokens[..];
        if let (true, [label, cells @ ..]) = (self.frame.has_index, tokens) {
            self.index.push(label.text().into());
            tokens = cells;
        }
        if row.margin != self.margin && self.count > 0 && key.contour.is_none() {
            // The row that begins further to the right is the one that lacks a cell.
            let is_above = row.margin < self.margin && is_on_a_line;
            let line = if is_above { Span::new(self.last_line, "") } else { line };
            return Err(empty_cell(line, line.text));
        }
        self.margin = row.margin;
        let as_decimal = |token: &Token| {
            let word =
                Some(token.bare()).filter(|word| has_decimal_commas && word.contains(','))?;
            Some(word.replace(',', ".")).filter(|number| key.is_one_cell(number))
        };
        let is_cell = |token: &Token| {
            token.is_empty() || key.is_one_cell(token.bare()) || as_decimal(token).is_some()
        };
        let is_packed =
            !tokens.iter().any(is_cell) || key.contour.is_some() && !tokens.iter().all(is_cell);
        let length = || tokens.iter().map(|it| key.packed(it.bare()).count()).sum();
        let has_groups = match tokens {
            [only] => is_packed && delimiter_of(only.bare()).split(only.bare()).nth(1).is_some(),
            _ => is_packed && !self.frame.has_index && key.cols != Some(length()),
        };
        if has_groups {
            for group in line.parts(tokens.iter().map(|token| token.bare())) {
                self.add_row(
                    Row { margin: row.margin, ..Row::new(group, delimiter_of(group.text)) },
                    false,
                    is_on_a_line,
                )?;
            }
            return Ok(());
        }
        if is_on_a_line {
            self.check_step(line)?;
        }
        let before = self.cells.len();
        for token in tokens {
            match as_decimal(token) {
                _ if token.is_empty() => return Err(empty_cell(line, token.0)),
                Some(number) => self.cells.push_word(&number, false, line.part(token.0))?,
                None => self.cells.push_word(token.bare(), is_packed, line)?,
            }
        }
        self.cells.check_size()?;
        self.add_length(self.cells.len() - before, line)
    }

    fn add_length(&mut self, cells: usize, line: Span) -> Result<()> {
        self.count += 1;
        match self.lengths.first() {
            Some(first) if self.key.contour.is_none() && first.cells != cells => {
                let reason = format!(
                    "this row has {}, but the first has {}",
                    counted(cells, "cell"),
                    first.cells
                );
                return Err(line.error(reason).hint("rows must be of equal length"));
            }
            Some(_) if self.key.contour.is_none() => {}
            _ => self.lengths.push(RowLength { cells, line: line.number }),
        }
        Ok(())
    }

    /// `has_shape` says that even a single row is no flat list.
    pub fn finish(self, has_shape: bool) -> Result<Typed> {
        let no_board = || {
            let error = Error::input("there is no board").at(self.first_line, 1);
            error.hint("type its rows, as in 010/110/011")
        };
        let width =
            self.lengths.first().filter(|first| first.cells > 0).ok_or_else(no_board)?.cells;
        if let Some(contour) = self.key.contour {
            return contour.fit(self.cells.finish_flat()?, &self.lengths);
        } else if let (Some(line), true) =
            (self.misaligned, self.cells.has_one_mark() && self.index.is_empty())
        {
            return Err(Error::input("some cells seem to be blank")
                .at(line, 1)
                .hint("type a symbol for off, such as ."));
        }
        let header =
            Vec::from_iter(self.frame.labels().iter().map(|label| label.text().into_owned()));
        if let Some(row) =
            self.frame.header.as_ref().filter(|_| header.len() != width && header.len() > 1)
        {
            let reason = format!(
                "this header has {}, but a row has {}",
                counted(header.len(), "label"),
                counted(width, "cell")
            );
            return Err(row.line.error(reason));
        }
        let is_flat = self.count == 1 && !has_shape && self.frame.header.is_none();
        let mut typed = self.cells.finish(Size::new(self.count, width)?, is_flat)?;
        if let Some(counts) = self.frame.counts {
            impose(counts, &mut typed, self.key)?;
        }
        Ok(Typed { labels: [self.index, header], ..typed })
    }
}

fn empty_cell(line: Span, place: &str) -> Error {
    line.error_at(place, "a cell is empty").hint("type a symbol for off")
}

/// Holds a board against its size line, which also gives a flat list its shape.
fn impose(Counts { line, first, second }: Counts, typed: &mut Typed, key: &Key) -> Result<()> {
    let found = typed.board.size();
    let said = Size::unchecked(first, second.unwrap_or(first));
    if said == found || typed.is_flat && said.rows().checked_mul(said.cols()) == Some(found.cells())
    {
        (typed.board.0.size, typed.is_flat) = (said, false);
        return Ok(());
    }
    let advice = match second {
        Some(_) => "it has the rows first, and may be left out".into(),
        None if key.is_batch == Some(false) => {
            message!["if it counts boards, say ", Setting::Batch, " and ", Setting::Size]
        }
        None => "if it is no size, delete it, or make it a title such as Level 2".into(),
    };
    Err(Error::input(format!("this line says {said}, but the board is {found}"))
        .at(line, 1)
        .hint(advice))
}
