//! Gathering words into rows of equal length.

use std::ops::Range;

use super::cells::Cells;
use super::decoration::plain;
use super::head::Rulings;
use super::pieces::{Piece, pieces};
use super::symbols::Key;
use super::{Typed, several_boards};
use crate::base::{Error, Result, Setting, counted, limits, message};
use crate::format::text::Line;
use crate::puzzle::Size;

pub(super) struct Rows<'a> {
    key: &'a Key,
    rulings: Rulings,
    has_labels: bool,
    cells: Cells<'a>,
    count: usize,
    first: Option<FirstRow>,
    row: OpenRow,
    /// Where each open bracket stands.
    open: Vec<(usize, usize)>,
    /// The depth of the last row's cells.
    row_depth: usize,
    /// Whether the text has shown that the board is complete.
    is_complete: bool,
    is_after_blank: bool,
    is_double_spaced: Option<bool>,
    /// The first line whose cells do not stand below those of the first row.
    misaligned: Option<usize>,
}

/// The words of a row that has not ended yet.
#[derive(Default)]
struct OpenRow {
    text: String,
    words: Vec<Word>,
    /// The marks since the last word, and the column of the last.
    gaps: (usize, u8, usize),
    /// The empty cells before the first word, as a spreadsheet writes a margin.
    margin: usize,
}

struct Word {
    span: Range<u32>,
    line: usize,
    column: u32,
    /// The mark before it, or a space.
    gap: u8,
}

struct FirstRow {
    width: usize,
    margin: usize,
    line: usize,
    /// The column of the first word, and the sum of them all.
    columns: (u64, u64),
    is_in_list: bool,
    is_packed: bool,
    /// The length of the groups that it falls into, which are rows if it stands alone.
    groups: Option<Result<usize>>,
}

impl<'a> Rows<'a> {
    pub fn new(key: &'a Key, rulings: Rulings, has_labels: bool) -> Self {
        Self {
            key,
            rulings,
            has_labels,
            cells: Cells::new(key),
            count: 0,
            first: None,
            row: OpenRow::default(),
            open: Vec::new(),
            row_depth: 0,
            is_complete: false,
            is_after_blank: false,
            is_double_spaced: None,
            misaligned: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn feed(&mut self, line: &Line) -> Result<()> {
        if line.is_blank() {
            self.is_after_blank = true;
            return Ok(());
        }
        let could_be_packed = self.count > 1
            && self.open.is_empty()
            && self
                .first
                .as_ref()
                .is_some_and(|first| first.width == line.text.len() && first.columns == (1, 1));
        if could_be_packed
            && !self.rulings.is_ruling(&line.text)
            && self.cells.push_packed(line.text.as_bytes())
        {
            self.begin_line(line.number)?;
            self.count += 1;
            return self.cells.check_size();
        }
        let text = plain(&line.text);
        if self.rulings.is_ruling(&text) {
            return Ok(());
        }
        let (rows_before, was_open, mut has_words) = (self.count, !self.open.is_empty(), false);
        for (column, piece) in pieces(&text) {
            match piece {
                Piece::Word(word) => {
                    let is_first = !std::mem::replace(&mut has_words, true);
                    if is_first || self.is_complete {
                        self.begin_line(line.number)?;
                    }
                    if !(is_first && self.has_labels) {
                        self.add_word(word, line.number, column)?;
                    }
                }
                Piece::Gap(mark) => {
                    self.row.gaps = (
                        1 + if mark == self.row.gaps.1 { self.row.gaps.0 } else { 0 },
                        mark,
                        column,
                    )
                }
                Piece::RowEnd => self.end_row()?,
                Piece::Open => {
                    self.end_row()?;
                    self.open.push((line.number, column));
                    limits::NESTING
                        .check(self.open.len())
                        .map_err(|error| error.at(line.number, column))?;
                }
                Piece::Close => {
                    self.end_row()?;
                    self.open.pop().ok_or_else(|| {
                        Error::input("this bracket closes nothing").at(line.number, column)
                    })?;
                    self.is_complete |= self.count > 1 && self.open.len() + 2 <= self.row_depth;
                }
            }
        }
        // Within a list of lists, only a bracket ends a row.
        if self.open.len() < 2 {
            self.end_row()?;
        }
        let goes_on = was_open || !self.open.is_empty() || text.trim_end().ends_with(['\\', ',']);
        self.is_complete |= self.count > rows_before + 1 && !goes_on;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Typed> {
        if let Some((line, column)) = self.open.pop() {
            return Err(Error::input("this bracket is never closed").at(line, column));
        }
        let first = self.first.ok_or_else(|| Error::input("there is no board").at(1, 1))?;
        // With one symbol in rows that do not line up, the blanks are the other symbol.
        if let Some(line) = self.misaligned.filter(|_| self.cells.has_one_mark()) {
            return Err(Error::input("some cells seem to be blank")
                .at(line, 1)
                .hint("type a symbol for off, such as ."));
        }
        let (rows, cols) = match first.groups.filter(|_| self.count == 1).transpose()? {
            Some(group) => (first.width / group, group),
            None => (self.count, first.width),
        };
        self.cells.finish(Size::new(rows, cols)?, rows == 1 && !first.is_in_list)
    }

    /// Empty lines may stand between all rows, or between none.
    fn begin_line(&mut self, number: usize) -> Result<()> {
        let is_spaced = std::mem::take(&mut self.is_after_blank);
        let is_uneven = self.count > 0
            && self.open.is_empty()
            && *self.is_double_spaced.get_or_insert(is_spaced) != is_spaced;
        if self.is_complete || is_uneven { Err(several_boards(number)) } else { Ok(()) }
    }

    fn add_word(&mut self, word: &str, line: usize, column: usize) -> Result<()> {
        let (gaps, mark, at) = std::mem::take(&mut self.row.gaps);
        let is_after_word = self.row.words.last().is_some_and(|last| last.line == line);
        // Spreadsheets leave a cell empty with these marks; tabs and bars may also just be doubled.
        let empty_cells =
            if b",;\t".contains(&mark) && self.open.is_empty() || b",&".contains(&mark) {
                gaps
            } else {
                0
            };
        if self.row.words.is_empty() {
            self.row.margin = if self.open.is_empty() && mark != b'\t' { empty_cells } else { 0 };
        } else if is_after_word && empty_cells > 1 {
            return Err(Error::input("a cell is empty").at(line, at).hint("type a symbol for off"));
        }
        let start = self.row.text.len();
        limits::LINE_BYTES.check(start + word.len()).map_err(|error| error.at(line, column))?;
        self.row.text += word;
        self.row.words.push(Word {
            span: start as u32..self.row.text.len() as u32,
            line,
            column: column as u32,
            gap: if gaps > 0 { mark } else { b' ' },
        });
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        self.row.gaps = Default::default();
        let (OpenRow { text, words, margin, .. }, before) = (&self.row, self.cells.len());
        let Some(last) = words.last() else { return Ok(()) };
        let text_of = |word: &Word| &text[word.span.start as usize..word.span.end as usize];
        let is_packed = words.iter().all(|word| self.key.single(text_of(word)).is_none());
        for word in words {
            self.cells.push_word(text_of(word), is_packed, word.line, word.column as usize)?;
        }
        self.cells.check_size()?;
        let width = self.cells.len() - before;
        let end = (last.line, last.column as usize + text_of(last).chars().count());
        let columns =
            (words[0].column.into(), words.iter().map(|word| u64::from(word.column)).sum());
        match &self.first {
            None => {
                let groups = if is_packed {
                    packed_groups(words, |word| text_of(word).chars().count())
                } else {
                    marked_groups(words)
                };
                self.first = Some(FirstRow {
                    width,
                    margin: *margin,
                    line: last.line,
                    columns,
                    is_in_list: self.open.len() > 1,
                    is_packed,
                    groups,
                });
            }
            Some(first) if first.width != width => {
                let cause = format!(
                    "this row has {}, but the first has {}",
                    counted(width, "cell"),
                    first.width
                );
                let extra = match words.get(first.width) {
                    Some(word) => (word.line, word.column as usize),
                    None => (end.0, end.1.saturating_sub(width.saturating_sub(first.width))),
                };
                return Err(Error::input(cause)
                    .at(extra.0, extra.1)
                    .hint("rows must be of equal length"));
            }
            Some(first) if first.margin != *margin => {
                return Err(Error::input("a cell is empty")
                    .at(last.line, 1)
                    .hint("type a symbol for off"));
            }
            Some(first)
                if first.is_packed && first.groups.is_some() && self.key.cols != Some(width) =>
            {
                return Err(several_boards(last.line).hint(message![
                    "say ",
                    Setting::Batch,
                    " to read a board from each line, or ",
                    Setting::Size,
                    " to read a row"
                ]));
            }
            Some(first)
                if first.columns != columns && first.line != last.line && self.open.is_empty() =>
            {
                self.misaligned.get_or_insert(last.line);
            }
            Some(_) => {}
        }
        (self.count, self.row_depth) = (self.count + 1, self.open.len());
        self.row.text.clear();
        self.row.words.clear();
        Ok(())
    }
}

/// `-x-|xx-|-xx` falls into its words.
fn packed_groups(words: &[Word], len_of: impl Fn(&Word) -> usize) -> Option<Result<usize>> {
    let len = len_of(words.first().filter(|_| words.len() > 1)?);
    Some(words.iter().find(|word| len_of(word) != len).map_or(Ok(len), |odd| Err(uneven(odd, len))))
}

/// `0 1; 1 0` falls apart at the mark that is not the first.
fn marked_groups(words: &[Word]) -> Option<Result<usize>> {
    let within = words.get(1)?.gap;
    let len = words.iter().skip(1).position(|word| word.gap != within)? + 1;
    let between = words[len].gap;
    let odd = words
        .iter()
        .enumerate()
        .skip(1)
        .find(|(index, word)| (word.gap == between) != index.is_multiple_of(len));
    match odd.map(|odd| odd.1).or(words.last().filter(|_| !words.len().is_multiple_of(len))) {
        None => Some(Ok(len)),
        Some(odd) => b";|".contains(&between).then(|| Err(uneven(odd, len))),
    }
}

fn uneven(word: &Word, len: usize) -> Error {
    Error::input(format!(
        "this group is not as long as the first, which has {}",
        counted(len, "cell")
    ))
    .at(word.line, word.column as usize)
    .hint("rows must be of equal length")
}
