//! Where one item of a batch ends. No line is read but its own and the one that ends it.

use super::flip::Id;
use crate::base::Result;
use crate::format::board::{Key, delimiter_of, names_lights};
use crate::format::table::{
    Counts, Row, arrays, cut_into_rows, is_drawn, nesting, outer_bytes, panels, plain,
};
use crate::format::text::{Document, Line, Lines, Span};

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

/// What a line is by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A board, or a list of them.
    Whole,
    /// The start of one, with a bracket that is still open.
    Open,
    Prose,
    /// A size or a count, which cannot be cells.
    Size,
    /// A row of this many cells.
    Row(usize),
}

/// The lines of one item.
pub struct Block {
    pub text: Document<'static>,
    /// Whether it is one line that is a board.
    pub is_line: bool,
    /// Whether it needs an empty line or a title to end it.
    pub needs_end: bool,
    pub is_sized: bool,
}

impl Block {
    /// One line that takes a board's place, whatever follows it.
    pub fn of_line(line: &Line) -> Result<Self> {
        let mut text = Document::default();
        text.push(line.span())?;
        Ok(Self { text, is_line: true, needs_end: true, is_sized: false })
    }
}

impl Bounds<'_> {
    pub fn kind(&self, raw: Span) -> Kind {
        let key = self.key;
        if Id::find(raw).is_some() || names_lights(raw, key) {
            return Kind::Whole;
        }
        let made_plain = plain(raw.text, key.has_in_cells('>'));
        let line = Span { text: &made_plain, ..raw };
        if let Some(array) = arrays::opening(line.text) {
            let is_closed =
                outer_bytes(array).last().is_some_and(|(end, _)| end + 1 == array.len());
            let has_rows = array[1..].contains(['[', '{', '(', '"', '\''])
                || array.trim_end_matches([';', ' ']).contains(';');
            if !is_closed || has_rows {
                return if is_closed { Kind::Whole } else { Kind::Open };
            }
        }
        let cells = line.text.trim_matches(['[', ']', '(', ')', ' ', ',']);
        let row = Row::new(line.part(cells), delimiter_of(cells));
        let count = |word: &str| if key.is_one_cell(word) { 1 } else { key.packed(word).count() };
        let width = row.tokens.iter().map(|token| count(token.bare())).sum();
        let has_groups = row.tokens.len() > 1 && row.tokens.iter().all(|it| count(it.bare()) > 1);
        let has_rows =
            cut_into_rows(line).nth(1).is_some() || has_groups && key.cols != Some(width);
        let has_only_states = || row.tokens.iter().all(|token| key.has_only_states(token.bare()));
        match () {
            _ if key.is_prose(&line.text.replace("\\n", "/")) => Kind::Prose,
            _ if Counts::of(line).is_some() && !has_only_states() => Kind::Size,
            _ if has_rows && !line.text.trim_end().ends_with('\\') || Some(width) == self.cells => {
                Kind::Whole
            }
            _ => Kind::Row(width),
        }
    }

    /// Whether a line can be no board and no row of one. Among boards of a line each, it is then a
    /// damaged board.
    pub fn is_stray(&self, kind: Kind) -> bool {
        match kind {
            Kind::Whole | Kind::Open => false,
            Kind::Row(width) => self.key.cols.is_some_and(|cols| cols != width),
            Kind::Prose | Kind::Size => true,
        }
    }

    pub fn is_title(&self, line: &str) -> bool {
        self.title_word.is_some() && line.split_ascii_whitespace().next() == self.title_word
    }

    /// Gathers the item that begins with `first`.
    pub fn block(&self, first: Line, lines: &mut Lines) -> Result<Block> {
        let mut block =
            Block { text: Document::default(), is_line: false, needs_end: false, is_sized: false };
        let mut line = first;
        let mut rows = 0;
        let mut size = None::<Counts>;
        let has_bars = line.text.contains('|');
        loop {
            let is_first = block.text.span().text.is_empty();
            // Below a table's first row, `|---|---|` is its ruling and no board.
            let is_ruling =
                !is_first && has_bars && is_drawn(&line.text) && line.text.contains("--");
            let kind = if is_ruling { Kind::Prose } else { self.kind(line.span()) };
            let is_next_size = size.is_some_and(|size| {
                let is_number = Counts::of(line.span()).is_some() || is_zeros(&line.text);
                rows >= size.first
                    && is_number
                    && kind != Kind::Row(size.second.unwrap_or(size.first))
            });
            let begins_next = matches!(kind, Kind::Whole | Kind::Open) && rows > 0 || is_next_size;
            if begins_next || !is_first && self.is_title(&line.text) {
                lines.put_back(line);
                return Ok(Block { needs_end: true, ..block });
            } else if panels::caption(&line.text).is_some() {
                return Err(line
                    .error("panels of columns are not read in a batch")
                    .hint("give one board at a time"));
            }
            block.text.push(line.span())?;
            match kind {
                Kind::Whole => return Ok(Block { is_line: is_first, ..block }),
                Kind::Open => return close_brackets(&line, &mut block.text, lines).map(|()| block),
                Kind::Size if rows == 0 => (size, block.is_sized) = (Counts::of(line.span()), true),
                Kind::Row(_) | Kind::Size => rows += 1,
                Kind::Prose => {}
            }
            if Some(rows) == self.stacked_rows {
                return Ok(block);
            }
            // A size, or Octave's `A =`, may stand an empty line above its rows.
            let awaits_rows = rows == 0 && (size.is_some() || line.text.trim_end().ends_with('='));
            match if awaits_rows { lines.next_filled()? } else { lines.next().transpose()? } {
                Some(next) if !next.is_blank() => line = next,
                _ => return Ok(Block { needs_end: true, ..block }),
            }
        }
    }
}

/// The line that ends a judge's input.
pub fn is_zeros(line: &str) -> bool {
    matches!(line.trim(), "0" | "0 0")
}

/// Adds the lines up to the bracket that closes those of `first`.
fn close_brackets(first: &Line, text: &mut Document, lines: &mut Lines) -> Result<()> {
    let balance = |line: &Line| {
        line.text
            .replace("\\\"", "")
            .split('"')
            .step_by(2)
            .flat_map(str::bytes)
            .map(nesting)
            .sum::<isize>()
    };
    let goes_on = |line: &Line| line.text.trim_end().ends_with([',', '[', '{', ':']);
    let (mut depth, mut is_open_ended) = (balance(first), goes_on(first));
    while depth > 0
        && let Some(line) = lines.next_filled()?
    {
        // A line that was cut short must not swallow those below it.
        if !is_open_ended
            && line.text.starts_with(['[', '{'])
            && line.text.as_bytes()[0] == first.text.as_bytes()[0]
        {
            lines.put_back(line);
            break;
        }
        text.push(line.span())?;
        depth += balance(&line);
        is_open_ended = goes_on(&line);
    }
    Ok(())
}
