//! What a line looks like by itself, which is enough to tell a row from a title or a whole board.

use super::key::Key;
use super::pieces::{Piece, pieces};
use super::symbols::Symbol;
use crate::format::text::natural;

#[derive(Clone, Debug, Default)]
pub(in crate::format) struct Outline {
    pub cells: usize,
    /// The cells in the first row.
    pub width: usize,
    /// The first few different symbols, and how many characters each takes in all.
    pub(super) symbols: Vec<(Symbol, usize)>,
    pub(super) characters: usize,
    /// The first few cells that are a word by themselves.
    pub(super) lone: Vec<Symbol>,
    /// `R C` or `RxC`, or `N` with no second number.
    pub size: Option<(usize, Option<usize>)>,
    pub(super) has_bars: bool,
    pub(super) words: usize,
    pub(super) packed_words: usize,
    /// Whether it is `A =`, as Octave prints above a matrix.
    pub is_assignment: bool,
    /// Whether it has brackets, or marks that end a row.
    pub(super) has_structure: bool,
    rows: usize,
    is_closed: bool,
}

impl Outline {
    pub fn of(text: &str, key: &Key) -> Self {
        Self::of_plain(&key.plain_line(text), key)
    }

    pub(super) fn of_plain(text: &str, key: &Key) -> Self {
        let mut outline = Self::default();
        let (mut depth, mut deepest, mut is_in_row, mut first_words) = (0i64, 0, false, Vec::new());
        for (_, piece) in pieces(text, 1) {
            outline.has_structure |= !matches!(piece, Piece::Word(_) | Piece::Gap(_));
            match piece {
                Piece::Word(word) => {
                    outline.rows += usize::from(!std::mem::replace(&mut is_in_row, true));
                    outline.add_word(word, key);
                    first_words.extend((first_words.len() < 4).then_some(word));
                }
                Piece::Gap(mark) => outline.has_bars |= mark == b'|',
                Piece::Open => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
                Piece::Close => (depth, is_in_row) = (depth - 1, false),
                Piece::RowEnd => is_in_row = false,
            }
        }
        let goes_on =
            text.trim_end().ends_with('\\') || text.trim_end().ends_with(',') && deepest < 2;
        outline.is_closed = depth == 0 && !goes_on;
        outline.is_assignment =
            matches!(first_words[..], [name, "="] if name.starts_with(char::is_alphabetic));
        // The top row of a shape may be as short as a size.
        let is_short_row = key.contour.is_some() && outline.has_only_states(key);
        if outline.rows == 1 && deepest == 0 && !outline.has_bars && !is_short_row {
            let numbers = match first_words[..] {
                [rows, cols] | [rows, "x" | "X", cols] => Some((rows, Some(cols))),
                [word] => Some(
                    word.split_once(['x', 'X'])
                        .map_or((word, None), |(rows, cols)| (rows, Some(cols))),
                ),
                _ => None,
            };
            let side = |word: &str| natural(word).filter(|_| !word.starts_with(['0', '+']));
            outline.size = numbers.and_then(|(rows, cols)| {
                Some((side(rows)?, cols.map_or(Some(None), |cols| side(cols).map(Some))?))
            });
        }
        outline
    }

    /// Whether it holds several rows, and nothing says that more will follow.
    pub fn is_whole_board(&self) -> bool {
        let has_groups =
            self.packed_words > 1 && self.packed_words == self.words && self.size.is_none();
        (self.rows > 1 || has_groups) && self.is_closed && !self.is_prose()
    }

    /// Whether it is several words, mostly of letters, and of more symbols than a board has.
    pub fn is_prose(&self) -> bool {
        self.words > 1 && self.letters() > 3
    }

    /// Whether it has more different letters than a board has, beside those that the key names.
    pub(super) fn is_wordy(&self, key: &Key) -> bool {
        let is_letter = |symbol| matches!(symbol, Symbol::Char(symbol) if symbol.is_alphabetic());
        self.symbols.iter().filter(|known| is_letter(known.0) && !key.names(known.0)).count() > 2
    }

    /// Whether it is no row, whatever the board's symbols turn out to be.
    pub(super) fn is_caption(&self, key: &Key) -> bool {
        self.cells == 0 || self.is_assignment || self.is_wordy(key)
    }

    /// Whether all its cells are numbers that are states.
    pub fn has_only_states(&self, key: &Key) -> bool {
        self.symbols
            .iter()
            .all(|known| matches!(known.0, Symbol::Number(number) if number < key.states.into()))
    }

    /// Whether it is one row and nothing else, so that such lines can be counted as rows.
    pub fn is_bare_row(&self) -> bool {
        !self.has_structure && !self.has_bars && !self.is_prose()
    }

    /// How many different letters it has.
    pub(super) fn letters(&self) -> usize {
        let is_letter = |symbol| matches!(symbol, Symbol::Char(symbol) if symbol.is_alphabetic());
        self.symbols.iter().filter(|known| is_letter(known.0)).count()
    }

    fn add_word(&mut self, word: &str, key: &Key) {
        self.words += 1;
        match key.single(word) {
            Some(symbol) => {
                self.lone.extend((self.lone.len() < 16).then_some(symbol));
                self.add_cell(symbol, if let Symbol::Char(_) = symbol { 1 } else { word.len() })
            }
            None => {
                self.packed_words += 1;
                key.packed(word).for_each(|(symbol, _)| self.add_cell(symbol, 1));
            }
        }
    }

    fn add_cell(&mut self, symbol: Symbol, characters: usize) {
        const KEPT: usize = 300;
        self.cells += 1;
        self.width += usize::from(self.rows == 1);
        self.characters += characters;
        match self.symbols.iter().position(|known| known.0 == symbol) {
            Some(index) => self.symbols[index].1 += characters,
            None => {
                self.symbols.extend((self.symbols.len() < KEPT).then_some((symbol, characters)))
            }
        }
    }
}
