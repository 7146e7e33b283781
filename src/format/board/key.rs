//! What is known of a board before it is read, and how that cuts a word into cells.

use std::sync::Arc;

use super::alphabet::Alphabet;
use super::shaped::Contour;
use super::symbols::{AGREED, Symbol, is_punctuation};
use super::typed::Typed;
use crate::algebra::Modulus;
use crate::base::{Error, Result, Setting, counted, message, quoted};
use crate::format::judge::Judge;
use crate::format::names::Places;
use crate::format::table::Said;
use crate::format::text::{integer, is_fractional, is_invisible, plain_char};
use crate::puzzle::{PuzzleBuilder, Size};

/// How a board's symbols are read, where its text alone does not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Notation {
    lit: Option<String>,
    pub(in crate::format) hole_mark: Option<char>,
    pub(crate) said: Said,
}

impl Notation {
    /// Reads only the pairs that everybody agrees on, such as `1 0` and `# .`.
    pub fn new() -> Self {
        Self::default()
    }

    /// These symbols mean "on", and one other means "off".
    pub fn lit(self, symbols: &str) -> Self {
        let kept = symbols
            .chars()
            .map(plain_char)
            .filter(|&symbol| !is_punctuation(symbol) && !is_invisible(symbol));
        Self { lit: Some(kept.collect()), ..self }
    }

    /// This symbol stands for a hole.
    pub fn hole_mark(self, mark: char) -> Self {
        Self { hole_mark: Some(plain_char(mark)), ..self }
    }

    /// Whether the first line is a header, which counts boards or names columns. It is needed only
    /// where that line could also be a row.
    pub fn header(self, is_header: bool) -> Self {
        Self { said: Said { header: Some(is_header), ..self.said }, ..self }
    }

    /// Whether the first column is an index, which numbers or names the rows. It is needed only
    /// where that column could also be cells.
    pub fn index(self, is_index: bool) -> Self {
        Self { said: Said { index: Some(is_index), ..self.said }, ..self }
    }

    /// Whether the digit 0 means "on".
    pub(in crate::format) fn is_inverted(&self) -> bool {
        self.lit.as_ref().is_some_and(|lit| lit.contains('0'))
    }

    /// Refuses a symbol that no cell could have, or that has another meaning already.
    fn check(&self, states: u8, alphabet: Option<&Alphabet>) -> Result<()> {
        let leave_out = || message!["leave out ", Setting::Lit];
        match self.lit.as_deref() {
            Some(_) if alphabet.is_some() => {
                let reason = message![Setting::Symbols, " already says which symbol is on"];
                return Err(Error::input(reason).hint(leave_out()));
            }
            Some(_) if states > 2 => {
                let reason =
                    format!("with {states} states, cells are numbers and none is just \"on\"");
                return Err(Error::input(reason).hint(leave_out()));
            }
            Some("") => {
                let reason = message![Setting::Lit, " names no symbol that a cell could have"];
                return Err(Error::input(reason));
            }
            Some(lit) if is_one_wide_symbol(lit) => {
                let reason = format!("a cell is one character, so {} cannot be one", quoted(lit));
                let error = Error::input(reason).hint("replace the two kinds of cell by 1 and 0");
                return Err(error.about(Setting::Lit));
            }
            _ => {}
        }
        let Some(mark) = self.hole_mark else { return Ok(()) };
        let is_symbol = alphabet.is_some_and(|alphabet| alphabet.has(mark));
        if is_punctuation(mark) || is_symbol || self.lit.iter().any(|lit| lit.contains(mark)) {
            let mark = quoted(&mark.to_string());
            let reason = format!("{mark} has another meaning, so it cannot mark holes");
            return Err(Error::input(reason).hint("try _"));
        }
        Ok(())
    }

    /// Its own symbols, and else those of `other`.
    pub(in crate::format) fn or(self, other: Self) -> Self {
        Self { lit: self.lit.or(other.lit), hole_mark: self.hole_mark.or(other.hole_mark), ..self }
    }
}

/// All that is known of a board before it is read.
#[derive(Clone, Debug, Default)]
pub(in crate::format) struct Key {
    pub states: u8,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    /// Where the board is no rectangle, in the place of those two.
    pub contour: Option<Contour>,
    pub lit: Option<String>,
    pub alphabet: Option<Alphabet>,
    /// The symbols that stand for no state.
    pub marks: Vec<char>,
    pub presets_pair: Option<[&'static str; 2]>,
    /// With a uniform goal, it does not matter which symbol is on.
    pub is_uniform: bool,
    pub said: Said,
    /// Whether a cell may be a number with a sign, as in a matrix.
    pub has_signs: bool,
    /// `None` where there can be no batch, as for a goal or a matrix.
    pub is_batch: Option<bool>,
    /// The lights that a board may name, where they are no grid.
    pub places: Option<Arc<Places>>,
    /// Whether it is a pattern of 0 and 1, whatever the states of the puzzle.
    pub is_pattern: bool,
}

impl Key {
    pub fn plain(states: u8) -> Self {
        Self { states, ..Self::default() }
    }

    /// For a pattern that marks cells, or some of these lights or buttons.
    pub fn of_pattern(contour: Option<Contour>, places: Option<Places>) -> Self {
        Self { contour, places: places.map(Arc::new), is_pattern: true, ..Self::plain(2) }
    }

    pub fn new(builder: &PuzzleBuilder, notation: &Notation) -> Result<Self> {
        let states = Modulus::of_states(builder.state_count())?.get();
        let Notation { lit, hole_mark, said } = notation.clone();
        let alphabet =
            builder.own_symbols()?.map(|symbols| Alphabet::new(symbols.names())).transpose()?;
        notation.check(states, alphabet.as_ref())?;
        let presets_pair = Judge::of(builder.base()).symbols;
        let is_uniform = builder.is_uniform();
        let contour = Contour::of(builder)?;
        Ok(Self {
            rows: if contour.is_none() { builder.rows } else { None },
            cols: if contour.is_none() { builder.cols } else { None },
            contour,
            lit,
            alphabet,
            marks: hole_mark.into_iter().collect(),
            presets_pair,
            is_uniform,
            said,
            places: builder.wiring.as_ref().map(|wiring| Arc::new(Places::lights(wiring))),
            ..Self::plain(states)
        })
    }

    /// Whether a number may stand for another state than itself, or for a hole.
    pub fn respells_numbers(&self) -> bool {
        self.alphabet.as_ref().is_some_and(Alphabet::has_numbers)
            || self.lit.iter().any(|lit| lit.contains(char::is_numeric))
            || self.marks.iter().any(|mark| mark.is_numeric())
    }

    /// The key under which each number is the state that it counts to.
    pub fn for_states(&self) -> Self {
        let marks = self.marks.iter().copied().filter(|mark| !mark.is_numeric()).collect();
        Self { lit: None, alphabet: None, marks, ..self.clone() }
    }

    /// Holds a board against the size and the number of lights, as far as they are known.
    pub fn check_size(&self, typed: &Typed) -> Result<()> {
        let found = typed.board.size();
        let wanted =
            Size::new(self.rows.unwrap_or(found.rows()), self.cols.unwrap_or(found.cols()))?;
        let (reason, advice) = match self.places.as_deref() {
            Some(Places { size, noun, .. }) if size.cells() != found.cells() => {
                let [own, due] = [counted(found.cells(), "cell"), counted(size.cells(), noun)];
                (
                    format!("the board has {own}, but the wiring has {due}"),
                    "give a state for each, or name them".into(),
                )
            }
            _ if typed.is_flat || wanted == found => return Ok(()),
            _ => (
                format!("the board is {found}, but the size given is {wanted}"),
                message![Setting::Size, " has the rows first, and may be left out"],
            ),
        };
        Err(Error::input(reason).at(typed.line, 1).hint(advice))
    }

    /// Whether the user has given this character a meaning in a cell.
    pub fn has_in_cells(&self, mark: char) -> bool {
        self.alphabet.as_ref().is_some_and(|alphabet| alphabet.has(mark))
            || self.names(Symbol::of(mark))
    }

    /// Whether it has three different letters that are no cells, or ends as a heading does.
    pub fn is_prose(&self, text: &str) -> bool {
        let words =
            text.split(is_punctuation).filter(|word| word.len() == 1 || !self.is_one_cell(word));
        let mut letters =
            words.flat_map(|word| self.packed(word)).filter_map(|(symbol, _)| match symbol {
                Symbol::Char(own) if own.is_alphabetic() && !self.names(symbol) => {
                    Some(own.to_ascii_lowercase())
                }
                _ => None,
            });
        // No letter comes before `A`, and most rows are made of characters that do.
        if text.bytes().fold(0, u8::max) < b'A' {
            return false;
        }
        let (Some(first), is_heading) = (letters.next(), text.trim_end().ends_with([':', '=']))
        else {
            return false;
        };
        is_heading
            || letters
                .find(|&it| it != first)
                .is_some_and(|second| letters.any(|it| it != first && it != second))
    }

    /// The state that the user has given this name.
    pub fn state_named(&self, word: &str) -> Option<u8> {
        self.alphabet.as_ref()?.state_of(word)
    }

    pub fn takes_packed_cells(&self) -> bool {
        self.alphabet.as_ref().map_or(self.states <= 10, Alphabet::can_be_packed)
    }

    /// The cells that run together in a word, each with its text.
    pub fn packed<'w>(&self, mut word: &'w str) -> impl Iterator<Item = (Symbol, &'w str)> {
        std::iter::from_fn(move || {
            let (symbol, len) =
                match self.alphabet.as_ref().and_then(|alphabet| alphabet.first_of(word)) {
                    Some((state, len)) => (Symbol::Number(state.into()), len),
                    None => {
                        word.chars().next().map(|first| (Symbol::of(first), first.len_utf8()))?
                    }
                };
            let text;
            (text, word) = word.split_at(len);
            Some((symbol, text))
        })
    }

    /// The symbol, if `word` is one cell. A state's name is its number from here on.
    pub(super) fn single(&self, word: &str) -> Option<Symbol> {
        if let Some(alphabet) = &self.alphabet {
            if let Some(state) = alphabet.state_of(word) {
                return Some(Symbol::Number(state.into()));
            } else if alphabet.first_of(word).is_some() {
                return None;
            }
        }
        let mut symbols = word.chars();
        if let (Some(only), None) = (symbols.next(), symbols.next()) {
            return Some(Symbol::of(only));
        }
        if let Some(signed) =
            (self.has_signs && word.starts_with(['-', '+'])).then(|| integer(word)).flatten()
        {
            let number = if signed < 0 { signed.rem_euclid(self.states.into()) } else { signed };
            return Some(Symbol::Number(number.try_into().unwrap_or(u32::MAX)));
        }
        let named = AGREED.as_flattened().iter().find(|name| name.eq_ignore_ascii_case(word));
        let is_decimal = || {
            word.len() < 40
                && is_fractional(word)
                && self.lit.is_none()
                && !self.marks.contains(&'.')
        };
        let number =
            || (self.states > 10 || is_decimal()).then(|| integer(word)?.try_into().ok())?;
        named.map(|name| Symbol::Word(name)).or_else(|| number().map(Symbol::Number))
    }

    /// Whether each cell of a word is a state by its number or its name.
    pub fn has_only_states(&self, word: &str) -> bool {
        let is_state =
            |symbol| matches!(symbol, Symbol::Number(state) if state < self.states.into());
        self.single(word)
            .map_or_else(|| self.packed(word).all(|(symbol, _)| is_state(symbol)), is_state)
    }

    pub fn is_one_cell(&self, word: &str) -> bool {
        self.single(word).is_some()
    }

    pub(super) fn is_mark(&self, symbol: Symbol) -> bool {
        self.marks.iter().any(|&mark| Symbol::of(mark) == symbol)
    }

    /// Whether the flags or the preset make this a symbol of the board.
    pub(super) fn names(&self, symbol: Symbol) -> bool {
        let is_lit =
            self.lit.iter().flat_map(|lit| lit.chars()).any(|lit| Symbol::of(lit) == symbol);
        is_lit || self.is_mark(symbol) || self.presets_pair.is_some_and(|pair| symbol.is_in(&pair))
    }
}

/// `██` is meant as one cell, since nobody would list a symbol twice.
fn is_one_wide_symbol(lit: &str) -> bool {
    !lit.eq_ignore_ascii_case("off") && lit.chars().any(|symbol| lit.matches(symbol).count() > 1)
}
