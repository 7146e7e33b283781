//! Gathering words into rows of equal length.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::Cells;
use super::key::Key;
use super::pieces::{Piece, pieces};
use super::printed::Vector;
use super::rulings::Rulings;
use super::{Typed, several_boards};
use crate::base::{Error, Result, Setting, counted, limits, message};
use crate::format::table::Splitter;
use crate::format::text::Line;
use crate::puzzle::Size;

/// How all the rows of one board are written.
#[derive(Default)]
pub(super) struct Syntax {
    pub rulings: Rulings,
    /// Where the rows are a table's.
    pub splitter: Option<Splitter>,
    /// Whether each row begins with a label.
    pub has_index: bool,
    pub vector: Option<Vector>,
}

pub(super) struct Rows<'a> {
    key: &'a Key,
    syntax: Syntax,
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
    gaps: Gaps,
    /// The empty cells before the first word, as a spreadsheet writes a margin.
    margin: usize,
}

/// The marks of one kind since the last word.
#[derive(Default)]
struct Gaps {
    count: usize,
    mark: u8,
    /// That of the last.
    column: usize,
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
    /// The mark before the last word.
    gap: u8,
    is_in_list: bool,
    is_packed: bool,
    /// The length of the groups that it falls into, which are rows if it stands alone.
    groups: Option<Result<usize>>,
}

impl<'a> Rows<'a> {
    pub fn new(key: &'a Key, syntax: Syntax) -> Self {
        Self {
            key,
            syntax,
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

    /// The cells in a row, where each row has a label.
    pub fn labelled_width(&self) -> Option<usize> {
        self.first.as_ref().filter(|_| self.syntax.has_index).map(|first| first.width)
    }

    /// Whether a bracket is open, so that more of the board must follow.
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether the next line stands just where another row would.
    pub fn is_row_due(&self) -> bool {
        !self.is_after_blank || self.is_double_spaced == Some(true)
    }

    /// Takes a line at once, if it has the symbols of the rows above, and is packed as they are or
    /// has their one mark between its cells.
    pub fn feed_packed(&mut self, line: &Line) -> Result<bool> {
        let Some(first) = self.first.as_ref().filter(|_| self.count > 1 && self.open.is_empty())
        else {
            return Ok(false);
        };
        let (bytes, width) = (line.text.as_bytes(), first.width);
        // The columns 1, 3, 5, … add up to a square.
        let is_spaced = first.columns == (1, (width as u64).pow(2))
            && bytes.len() == 2 * width - 1
            && b" \t,;".contains(&first.gap)
            && bytes.iter().skip(1).step_by(2).all(|&gap| gap == first.gap);
        let cells: Cow<[u8]> =
            if is_spaced { bytes.iter().copied().step_by(2).collect() } else { bytes.into() };
        let is_packed = (is_spaced || first.columns == (1, 1) && bytes.len() == width)
            && !self.syntax.rulings.is_ruling(&line.text)
            && self.cells.push_packed(&cells);
        if is_packed {
            self.begin_line(line.number)?;
            self.count += 1;
            self.cells.check_size()?;
        }
        Ok(is_packed)
    }

    pub fn feed(&mut self, line: &Line) -> Result<()> {
        if line.is_blank() {
            self.is_after_blank = true;
            return Ok(());
        }
        let text = self.key.plain_line(&line.text);
        if self.syntax.rulings.is_ruling(&text) {
            return Ok(());
        }
        let line = Line { number: line.number, column: line.column, text: &*text };
        let rows_before = self.count;
        if let Some(mut splitter) = self.syntax.splitter.take() {
            self.feed_fields(line, &mut splitter)?;
            self.syntax.splitter = Some(splitter);
        } else {
            self.feed_pieces(line)?;
        }
        if self.syntax.has_index
            && self.count == rows_before
            && text.contains(char::is_alphanumeric)
        {
            return Err(line.error("this row has a label, but no cells"));
        }
        Ok(())
    }

    /// A table's line is one row.
    fn feed_fields(&mut self, line: Line<&str>, splitter: &mut Splitter) -> Result<()> {
        let (mut is_first, mut columns, delimiter) = (true, line.columns(), splitter.delimiter());
        for field in splitter.fields(line.text) {
            let column = columns(field.raw);
            if !field.text.is_empty() {
                let is_label = std::mem::take(&mut is_first) && {
                    self.begin_line(line.number)?;
                    self.syntax.has_index
                };
                for (column, piece) in pieces(field.raw, column).filter(|_| !is_label) {
                    match piece {
                        Piece::Word(word) => self.add_word(word, line.number, column)?,
                        Piece::Gap(mark) => self.add_gap(mark, column),
                        _ => {
                            return Err(Error::input("this mark has no place in a table's cell")
                                .at(line.number, column));
                        }
                    }
                }
            }
            self.add_gap(delimiter, column + field.raw.chars().count());
        }
        self.end_row()
    }

    /// Any other line may hold a part of a row, or several.
    fn feed_pieces(&mut self, line: Line<&str>) -> Result<()> {
        let (rows_before, was_open, mut has_words) = (self.count, self.is_open(), false);
        for (column, piece) in pieces(line.text, line.column) {
            match piece {
                Piece::Word(word) => {
                    let is_first = !std::mem::replace(&mut has_words, true);
                    if is_first || self.is_complete {
                        self.begin_line(line.number)?;
                    }
                    if !(is_first && self.syntax.has_index) {
                        self.add_word(word, line.number, column)?;
                    }
                }
                Piece::Gap(mark) => self.add_gap(mark, column),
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
        // Within a list of lists or a wrapped vector, only a bracket ends a row.
        if self.open.len() < 2 && !(self.is_open() && self.syntax.vector == Some(Vector::Wrapped)) {
            self.end_row()?;
        }
        let goes_on = was_open || self.is_open() || line.text.trim_end().ends_with(['\\', ',']);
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
        let is_sized = self.key.rows.or(self.key.cols).is_some();
        let has_shape = first.is_in_list && !(self.syntax.vector.is_some() && is_sized)
            || self.syntax.has_index;
        self.cells.finish(Size::new(rows, cols)?, rows == 1 && !has_shape)
    }

    /// Empty lines may stand between all rows, or between none.
    fn begin_line(&mut self, number: usize) -> Result<()> {
        let is_spaced = std::mem::take(&mut self.is_after_blank);
        let is_uneven = self.count > 0
            && self.open.is_empty()
            && *self.is_double_spaced.get_or_insert(is_spaced) != is_spaced;
        if self.is_complete || is_uneven { Err(several_boards(number, self.key)) } else { Ok(()) }
    }

    fn add_gap(&mut self, mark: u8, column: usize) {
        let earlier = if mark == self.row.gaps.mark { self.row.gaps.count } else { 0 };
        self.row.gaps = Gaps { count: earlier + 1, mark, column };
    }

    fn add_word(&mut self, word: &str, line: usize, column: usize) -> Result<()> {
        let Gaps { count: gaps, mark, column: at } = std::mem::take(&mut self.row.gaps);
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
                    packed_groups(words, |word| self.key.packed(text_of(word)).count())
                } else {
                    marked_groups(words)
                };
                self.first = Some(FirstRow {
                    width,
                    margin: *margin,
                    line: last.line,
                    columns,
                    gap: last.gap,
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
                let error = several_boards(last.line, self.key);
                return Err(if self.key.is_batch {
                    error
                } else {
                    error.hint(message![
                        "say ",
                        Setting::Batch,
                        " to read a board from each line, or ",
                        Setting::Size,
                        " to read a row"
                    ])
                });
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
