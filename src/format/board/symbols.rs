//! What the symbols on a board mean. A pair is never guessed.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;

use super::Contour;
use super::alphabet::Alphabet;
use super::decoration::{plain_char, plain_with};
use super::pieces::is_punctuation;
use crate::base::{Error, Result, Setting, message, quoted};
use crate::format::judges::Judge;
use crate::format::names::Directory;
use crate::format::text::{integer, is_fractional, is_invisible};
use crate::puzzle::{PuzzleBuilder, Wiring};

/// The pairs that everybody reads alike, "on" first.
const AGREED: [[&str; 2]; 10] = [
    ["1", "0"],
    ["+", "-"],
    ["#", "."],
    ["*", "."],
    ["*", "-"],
    ["*", "~"],
    ["x", "."],
    ["x", "-"],
    ["on", "off"],
    ["true", "false"],
];

/// The pairs on which people disagree. So they do on any two shapes or colours.
const DISPUTED: [[&str; 2]; 4] = [["x", "o"], ["o", "#"], ["b", "w"], ["w", "y"]];

/// How a board's symbols are read, where its text alone does not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Notation {
    lit: Option<String>,
    hole_mark: Option<char>,
    header: Option<bool>,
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
        Self { header: Some(is_header), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Number(u32),
    Char(char),
    /// One of the words in [`AGREED`].
    Word(&'static str),
}

impl Symbol {
    pub fn of(symbol: char) -> Self {
        symbol.to_digit(10).map_or(Self::Char(symbol), Self::Number)
    }

    fn is(self, name: &str) -> bool {
        match (self, name.as_bytes()) {
            (Self::Word(word), _) => word == name,
            (Self::Char(own), &[letter]) => own.to_ascii_lowercase() == char::from(letter),
            (Self::Number(_), &[digit]) => self == Self::of(digit.into()),
            _ => false,
        }
    }

    fn is_in(self, pair: &[&str; 2]) -> bool {
        pair.iter().any(|name| self.is(name))
    }

    pub fn is_agreed(self) -> bool {
        AGREED.iter().any(|pair| self.is_in(pair))
    }

    pub fn pairs_with(self, other: Self) -> bool {
        AGREED.iter().chain(&DISPUTED).any(|pair| self.is_in(pair) && other.is_in(pair))
    }

    /// The character, if it is one byte.
    pub fn byte(self) -> Option<u8> {
        match self {
            Self::Number(digit @ 0..10) => Some(b'0' + digit as u8),
            Self::Char(symbol) if symbol.is_ascii() => Some(symbol as u8),
            _ => None,
        }
    }

    fn is_shape(self) -> bool {
        matches!(self, Self::Char(symbol) if !symbol.is_ascii() && !symbol.is_alphanumeric())
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Char(symbol) => symbol.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// A symbol, and where it first stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seen {
    pub symbol: Symbol,
    pub line: usize,
    pub column: usize,
}

impl Seen {
    fn error(&self, why: impl fmt::Display) -> Error {
        Error::input(format!("{} {why}", quoted(&self.symbol.to_string())))
            .at(self.line, self.column)
    }
}

/// All that is known of a board before it is read.
#[derive(Clone, Debug)]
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
    /// Whether the first line is a header, if the user has said.
    pub header: Option<bool>,
    /// Whether a cell may be a number with a sign, as in a matrix.
    pub has_signs: bool,
    pub is_batch: bool,
    /// Whether the user has said where the holes are.
    pub has_holes: bool,
    /// The wiring, whose lights a board may name, and those names once they are needed.
    pub wiring: Option<Wiring>,
    pub lights: OnceCell<Option<Directory>>,
}

/// The symbol for "on", and a test for it.
type Reading<'a> = (String, Box<dyn Fn(Symbol) -> bool + 'a>);

impl Key {
    pub fn plain(states: u8) -> Self {
        Self {
            states,
            rows: None,
            cols: None,
            contour: None,
            lit: None,
            alphabet: None,
            marks: Vec::new(),
            presets_pair: None,
            is_uniform: false,
            header: None,
            has_signs: false,
            is_batch: false,
            has_holes: false,
            wiring: None,
            lights: OnceCell::new(),
        }
    }

    pub fn new(builder: &PuzzleBuilder, notation: &Notation) -> Result<Self> {
        let (states, Notation { lit, hole_mark, header }) =
            (builder.state_count(), notation.clone());
        let alphabet =
            builder.own_symbols()?.map(|symbols| Alphabet::new(symbols.names())).transpose()?;
        let is_symbol = |mark| alphabet.as_ref().is_some_and(|alphabet| alphabet.has(mark));
        if lit.is_some() && alphabet.is_some() {
            return Err(Error::input(message![
                Setting::Symbols,
                " already says which symbol is on"
            ])
            .hint(message!["leave out ", Setting::Lit]));
        } else if lit.is_some() && states > 2 {
            return Err(Error::input(format!(
                "with {states} states, cells are numbers and none is just \"on\""
            ))
            .hint(message!["leave out ", Setting::Lit]));
        } else if lit.as_deref() == Some("") {
            return Err(Error::input(message![
                Setting::Lit,
                " names no symbol that a cell could have"
            ]));
        } else if let Some(wide) = lit.as_deref().filter(|lit| is_one_wide_symbol(lit)) {
            return Err(Error::input(format!(
                "a cell is one character, so {} cannot be one",
                quoted(wide)
            ))
            .hint("replace the two kinds of cell by 1 and 0"));
        } else if let Some(mark) = hole_mark.filter(|&mark| {
            is_punctuation(mark) || is_symbol(mark) || lit.iter().any(|lit| lit.contains(mark))
        }) {
            return Err(Error::input(format!(
                "{} has another meaning, so it cannot mark holes",
                quoted(&mark.to_string())
            ))
            .hint("try _"));
        }
        let (presets_pair, is_uniform) = (Judge::of(builder.base()).symbols, builder.is_uniform());
        let contour = Contour::of(builder)?;
        Ok(Self {
            rows: builder.rows.filter(|_| contour.is_none()),
            cols: builder.cols.filter(|_| contour.is_none()),
            contour,
            lit,
            alphabet,
            marks: hole_mark.into_iter().collect(),
            presets_pair,
            is_uniform,
            header,
            has_holes: builder.holes.is_some() || builder.shape.is_some(),
            wiring: builder.wiring.clone(),
            ..Self::plain(states)
        })
    }

    pub(super) fn lights(&self) -> Option<&Directory> {
        let wiring = self.wiring.as_ref()?;
        self.lights
            .get_or_init(|| Directory::of_lights(wiring.names()?, wiring.lights().cells()).ok())
            .as_ref()
    }

    /// The line without what stands round its cells.
    pub(super) fn plain_line<'t>(&self, text: &'t str) -> Cow<'t, str> {
        plain_with(text, Some('>').filter(|&mark| !self.has_in_alphabet(mark)))
    }

    pub(super) fn has_in_alphabet(&self, mark: char) -> bool {
        self.alphabet.as_ref().is_some_and(|alphabet| alphabet.has(mark))
    }

    /// The state that the user has given this name.
    pub fn state_named(&self, word: &str) -> Option<u8> {
        self.alphabet.as_ref()?.state_of(word)
    }

    pub(super) fn takes_packed_cells(&self) -> bool {
        self.alphabet.as_ref().map_or(self.states <= 10, Alphabet::can_be_packed)
    }

    /// The cells that run together in a word, each with its text.
    pub(super) fn packed<'w>(&self, mut word: &'w str) -> impl Iterator<Item = (Symbol, &'w str)> {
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

    pub(super) fn is_mark(&self, symbol: Symbol) -> bool {
        self.marks.iter().any(|&mark| Symbol::of(mark) == symbol)
    }

    /// Whether the flags or the preset make this a symbol of the board.
    pub(super) fn names(&self, symbol: Symbol) -> bool {
        let is_lit =
            self.lit.iter().flat_map(|lit| lit.chars()).any(|lit| Symbol::of(lit) == symbol);
        is_lit || self.is_mark(symbol) || self.presets_pair.is_some_and(|pair| symbol.is_in(&pair))
    }

    pub(super) fn no_symbol(&self, seen: &Seen) -> Error {
        let symbols = self.alphabet.as_ref().map(Alphabet::examples).unwrap_or_default();
        seen.error(format!("is none of the symbols {symbols}"))
            .hint(message!["mend it, or check ", Setting::Symbols])
    }

    /// With more than two states or an alphabet, a symbol is right or wrong by itself.
    pub(super) fn check_number(&self, seen: &Seen) -> Result<()> {
        let (states, last) = (u32::from(self.states), self.states - 1);
        match seen.symbol {
            symbol if self.is_mark(symbol) => Ok(()),
            Symbol::Number(number) if number < states => Ok(()),
            _ if self.alphabet.is_some() => Err(self.no_symbol(seen)),
            _ if states == 2 => Ok(()),
            Symbol::Number(number) if number == states => {
                Err(seen.error(format!("is no state: they run from 0 to {last}")).hint(message![
                    "if they count from 1, name them with ",
                    Setting::Symbols.set_to(counted_from_one(self.states))
                ]))
            }
            Symbol::Number(_) => Err(seen
                .error(format!("is no state: they run from 0 to {last}"))
                .hint(message!["check ", Setting::States])),
            _ => Err(seen
                .error(format!("is no state: they are numbers from 0 to {last}"))
                .hint(message!["name other symbols with ", Setting::Symbols])),
        }
    }

    /// The state that each symbol stands for, or `None` for a mark; and the symbol for "on".
    /// `counts` says how often each symbol occurs, and is asked only to place an error.
    pub(super) fn meanings(
        &self,
        seen: &[Seen],
        counts: impl Fn() -> Vec<usize>,
    ) -> Result<(Vec<Option<u8>>, Option<String>)> {
        let meanings = |state: &dyn Fn(Symbol) -> u8| {
            seen.iter()
                .map(|seen| (!self.is_mark(seen.symbol)).then(|| state(seen.symbol)))
                .collect()
        };
        if self.states > 2 || self.alphabet.is_some() {
            return Ok((
                meanings(&|symbol| {
                    if let Symbol::Number(number) = symbol { number as u8 } else { 0 }
                }),
                None,
            ));
        }
        let states: Vec<Seen> =
            seen.iter().copied().filter(|seen| !self.is_mark(seen.symbol)).collect();
        let (on, is_on) = match &self.lit {
            Some(lit) => by_lit(lit, &states)?,
            None => self.by_pair(&states).ok_or_else(|| self.blame(seen, &states, &counts()))?,
        };
        Ok((meanings(&|symbol| is_on(symbol).into()), Some(on)))
    }

    fn by_pair(&self, states: &[Seen]) -> Option<Reading<'static>> {
        let disputed = if self.is_uniform { &DISPUTED[..] } else { &[] };
        let mut pairs = self.presets_pair.iter().chain(&AGREED).chain(disputed);
        if let Some(&[on, _]) = pairs.find(|pair| states.iter().all(|seen| seen.symbol.is_in(pair)))
        {
            let as_typed = states
                .iter()
                .find(|seen| seen.symbol.is(on))
                .map_or(on.into(), |seen| seen.symbol.to_string());
            return Some((as_typed, Box::new(move |symbol| symbol.is(on))));
        }
        let first = states.first()?.symbol;
        let are_shapes = states.len() <= 2 && states.iter().all(|seen| seen.symbol.is_shape());
        (self.is_uniform && are_shapes)
            .then(|| (first.to_string(), Box::new(move |symbol| symbol == first) as _))
    }

    /// Points at the first symbol outside the pair that covers most of the board.
    fn blame(&self, seen: &[Seen], states: &[Seen], counts: &[usize]) -> Error {
        let covered = |pair: &&[&str; 2]| {
            seen.iter()
                .zip(counts)
                .filter(|(seen, _)| seen.symbol.is_in(pair))
                .map(|(_, count)| count)
                .sum::<usize>()
        };
        let likeliest = DISPUTED
            .iter()
            .rev()
            .chain(AGREED.iter().rev())
            .chain(&self.presets_pair)
            .max_by_key(covered);
        let stranger = likeliest
            .and_then(|pair| Some((pair, states.iter().find(|seen| !seen.symbol.is_in(pair))?)));
        match (stranger, states) {
            (Some((_, number @ Seen { symbol: Symbol::Number(2..), .. })), _) => number
                .error("is no state of a light that is on or off")
                .hint(message!["give the number of states with ", Setting::States]),
            (Some((pair, stranger)), _)
                if covered(&pair) > 0
                    && (states.len() > 2
                        || covered(&pair) > 1
                            && covered(&pair) + 1 == counts.iter().sum::<usize>()) =>
            {
                let [on, off] = pair.map(quoted);
                stranger.error(format!("is neither {on} nor {off}")).hint(message![
                    "mend it, or name it with ",
                    Setting::Lit,
                    " or ",
                    Setting::HoleMark
                ])
            }
            (_, [first, second]) => first
                .error(format!("or {} could be the lit one", quoted(&second.symbol.to_string())))
                .hint(message![
                    "say ",
                    Setting::Lit.set_to(first.symbol),
                    " or ",
                    Setting::Lit.set_to(second.symbol)
                ]),
            (_, [only]) => only
                .error("could be on or off")
                .hint(message!["name the lit symbol with ", Setting::Lit]),
            (_, [first, ..]) => first
                .error("is no known symbol for a cell")
                .hint(message!["type 1 and 0, or name the lit symbol with ", Setting::Lit]),
            (_, []) => Error::internal("an empty board has a stray symbol"),
        }
    }
}

fn counted_from_one(states: u8) -> String {
    match states {
        ..=12 => Vec::from_iter((1..=states).map(|state| state.to_string())).join(","),
        _ => format!("1,2,…,{states}"),
    }
}

/// `██` is meant as one cell, since nobody would list a symbol twice.
fn is_one_wide_symbol(lit: &str) -> bool {
    !lit.eq_ignore_ascii_case("off") && lit.chars().any(|symbol| lit.matches(symbol).count() > 1)
}

/// Letter case counts only where it is all that tells two symbols apart.
fn by_lit<'a>(lit: &'a str, states: &[Seen]) -> Result<Reading<'a>> {
    let folded = |symbol: Symbol| symbol.to_string().to_lowercase();
    let exactly = move |symbol: Symbol| lit.chars().any(|lit| Symbol::of(lit) == symbol);
    let loosely = move |symbol: Symbol| match symbol {
        Symbol::Word(word) => word.eq_ignore_ascii_case(lit),
        _ => lit.to_lowercase().contains(&folded(symbol)),
    };
    let mut off = states.iter().filter(|seen| !loosely(seen.symbol));
    let Some(first_off) = off.next() else {
        let needs_case = states.len() > 1 && states.iter().any(|seen| exactly(seen.symbol));
        return Ok((lit.into(), if needs_case { Box::new(exactly) } else { Box::new(loosely) }));
    };
    match off.find(|seen| folded(seen.symbol) != folded(first_off.symbol)) {
        Some(other) => Err(other
            .error(format!("is not lit, and neither is {}", quoted(&first_off.symbol.to_string())))
            .hint(message!["mend it, or name it with ", Setting::Lit, " or ", Setting::HoleMark])),
        None => Ok((lit.into(), Box::new(loosely))),
    }
}
