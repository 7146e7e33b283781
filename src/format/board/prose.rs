//! Telling a board's rows from the text above and below them. Only a line that cannot be a row,
//! not even a mistyped one, is set aside.

use super::decoration::plain;
use super::head::Written;
use super::key::Key;
use super::outline::Outline;
use super::pieces::{Piece, pieces};
use super::rows::Rows;
use super::several_boards;
use super::symbols::Symbol;
use crate::base::{Error, Result};
use crate::format::Notes;
use crate::format::text::Line;

/// What the rows of one board look like.
pub(super) struct Likeness {
    alphabet: Vec<Symbol>,
    /// The highest row so far.
    row: Outline,
}

impl Likeness {
    /// Goes up from the last row, learning the board's symbols on the way. Also gives the place of
    /// the first row.
    pub fn learn(lines: &[Written], key: &Key) -> (Self, usize) {
        let mut first = lines.len() - 1;
        let mut likeness = Self { alphabet: Vec::new(), row: lines[first].outline.clone() };
        for (place, Written { outline, .. }) in lines.iter().enumerate().rev() {
            if place == first || likeness.fits(outline, place > 0, key) {
                first = place;
                let is_simple = states(outline, key).count() <= 2;
                let new = Vec::from_iter(
                    states(outline, key)
                        .filter(|symbol| is_simple && !likeness.alphabet.contains(symbol)),
                );
                likeness.alphabet.extend(new);
                likeness.row.clone_from(outline);
            }
        }
        (likeness, first)
    }

    fn has(&self, symbol: Symbol, key: &Key) -> bool {
        match self.alphabet[..] {
            _ if key.names(symbol) || key.states > 2 && is_number(symbol) => true,
            [only] => only == symbol || only.pairs_with(symbol),
            _ => self.alphabet.contains(&symbol),
        }
    }

    /// A line could be a row if it is mostly the board's symbols, or has a row's own regularity.
    fn fits(&self, line: &Outline, may_underline: bool, key: &Key) -> bool {
        let characters = |is_counted: &dyn Fn(Symbol) -> bool| -> usize {
            line.symbols.iter().filter(|known| is_counted(known.0)).map(|known| known.1).sum()
        };
        let own = characters(&|symbol| self.has(symbol, key));
        let is_simple = states(line, key).count() <= 2;
        let is_digit_like =
            |symbol| is_number(symbol) || matches!(symbol, Symbol::Char('O' | 'o' | 'I' | 'l'));
        let is_regular =
            2 * own == line.characters || is_simple || states(line, key).all(is_digit_like);
        let is_underline = may_underline
            && line.words == 1
            && matches!(line.symbols[..], [(Symbol::Char('-' | '*' | '~' | '#'), 3..)]);
        // A spreadsheet's `#VALUE!` may be longer than all the other cells of its row.
        let lone = line.lone.iter().filter(|&&symbol| self.has(symbol, key)).count();
        let has_most_cells = self.row.lone.len() > 2 && 2 * lone > self.row.lone.len();
        if line.is_assignment && !self.has(Symbol::Char('='), key) {
            return false;
        }
        2 * own > line.characters
            || has_most_cells
            || line.width == self.row.width && is_regular
            || is_simple && !is_underline && states(line, key).all(Symbol::is_agreed)
    }

    /// Refuses a title that touches the board and holds a whole row, as in `help: 010`. Warns of
    /// one that has a row's shape.
    pub fn check_title(&self, title: &Written, key: &Key, notes: &mut Notes) -> Result<()> {
        if let Some(column) = self.row_within(title.line, key) {
            return Err(Error::input("this could be the board's first row, or part of a title")
                .at(title.line.number, column)
                .hint("delete the words beside a row, or leave an empty line below a title"));
        }
        let Written { outline, line, .. } = title;
        let has_own = outline.symbols.iter().any(|known| self.has(known.0, key));
        if has_own && outline.width == self.row.width && outline.words == self.row.words {
            notes.warn(line.number, "this is read as a title, but could be a mistyped row; mend it, or leave an empty line below a title");
        }
        Ok(())
    }

    /// The column where a row's worth of cells begins, among other words.
    fn row_within(&self, line: &Line, key: &Key) -> Option<usize> {
        let text = key.plain_line(&line.text).replace(':', " ");
        let is_ornament =
            ["###", "***", "---", "~~~"].iter().any(|mark| text.trim().starts_with(mark));
        if is_ornament || self.row.width < 3 || self.row.is_whole_board() {
            return None;
        }
        let known =
            || self.alphabet.iter().copied().chain(self.row.symbols.iter().map(|known| known.0));
        let is_cell = |symbol: Symbol| match symbol {
            Symbol::Number(number) if key.states > 2 => number < key.states.into(),
            _ => {
                key.names(symbol)
                    || known().any(|known| known == symbol || known.pairs_with(symbol))
            }
        };
        let (mut start, mut run) = (0, 0);
        for (column, piece) in pieces(&text, line.column) {
            let Piece::Word(word) = piece else { continue };
            let cells = match key.single(word) {
                Some(symbol) => is_cell(symbol).then_some(1),
                None => key
                    .packed(word)
                    .try_fold(0, |cells, (symbol, _)| is_cell(symbol).then_some(cells + 1)),
            };
            (start, run) =
                (if run == 0 { column } else { start }, cells.map_or(0, |cells| run + cells));
            if run == self.row.width {
                return Some(start);
            }
        }
        None
    }
}

fn is_number(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Number(_))
}

/// The different symbols of a line, but for marks.
fn states(line: &Outline, key: &Key) -> impl Iterator<Item = Symbol> {
    line.symbols.iter().map(|known| known.0).filter(|&symbol| !key.is_mark(symbol))
}

/// Watches a board's lines for the prose that ends them.
pub(super) struct Below {
    likeness: Likeness,
    /// The bytes of the rows so far. A line with no others needs no closer look.
    is_familiar: [bool; 256],
    /// The error to give, if the prose turns out to stand between rows.
    interruption: Option<Error>,
}

impl Below {
    pub fn new(likeness: Likeness) -> Self {
        Self { likeness, is_familiar: [false; 256], interruption: None }
    }

    pub fn has_begun(&self) -> bool {
        self.interruption.is_some()
    }

    /// Sets the line aside, if it belongs to the prose.
    pub fn takes(
        &mut self,
        line: &Line,
        rows: &Rows,
        key: &Key,
        notes: &mut Notes,
    ) -> Result<bool> {
        if let Some(error) = self.interruption.take() {
            let outline = Outline::of(&line.text, key);
            if outline.cells > 0 && self.could_be_row(&outline, rows, key) {
                return Err(error);
            }
            self.interruption = Some(error);
        } else if self.begins_at(line, rows, key) {
            let error =
                if rows.is_row_due() { no_row(line) } else { several_boards(line.number, key) };
            self.interruption = Some(error);
        } else {
            return Ok(false);
        }
        set_aside(line, notes);
        Ok(true)
    }

    /// Right below a row, prose must be a sentence: one word there is as likely a slip.
    fn begins_at(&mut self, line: &Line, rows: &Rows, key: &Key) -> bool {
        if rows.is_open() || line.text.bytes().all(|byte| self.is_familiar[usize::from(byte)]) {
            return false;
        }
        if !rows.is_empty() {
            let outline = Outline::of(&line.text, key);
            let is_sentence =
                || outline.packed_words > 1 && self.likeness.row_within(line, key).is_none();
            if outline.is_wordy(key)
                && !self.could_be_row(&outline, rows, key)
                && (!rows.is_row_due() || is_sentence())
            {
                return true;
            }
        }
        line.text.bytes().for_each(|byte| self.is_familiar[usize::from(byte)] = true);
        false
    }

    /// A label may be longer than all the cells of its row.
    fn could_be_row(&self, line: &Outline, rows: &Rows, key: &Key) -> bool {
        let is_cell = |&&symbol: &&Symbol| self.likeness.has(symbol, key) || symbol.is_agreed();
        let has_cells = |width: usize| {
            2 * line.lone.iter().filter(is_cell).count() > width.min(line.lone.len())
        };
        self.likeness.fits(line, false, key) || rows.labelled_width().is_some_and(has_cells)
    }
}

/// Names a line as set aside, unless it is empty or only code.
pub(super) fn set_aside(line: &Line, notes: &mut Notes) {
    if pieces(&plain(&line.text), 1).any(|(_, piece)| matches!(piece, Piece::Word(_))) {
        notes.set_aside(line.number);
    }
}

/// A better error for a line that is no row at all.
pub(super) fn stray_text(line: &Line, key: &Key) -> Option<Error> {
    let outline = Outline::of(&line.text, key);
    let has_words = outline.symbols.iter().any(|known| matches!(known.0, Symbol::Word(_)));
    (outline.letters() > 3 && !has_words).then(|| no_row(line))
}

pub(super) fn no_row(line: &Line) -> Error {
    line.error("this text is no row of the board")
        .hint("delete it, or put it above the board, or below an empty line at its end")
}
