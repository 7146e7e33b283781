//! Reading the symbols that a user has given to the states.

use super::symbols::is_punctuation;
use crate::base::{Error, Result, quoted};
use crate::format::text::{integer, is_fractional, is_invisible, plain_char};

/// The names of the states, as they stand in a plain line.
#[derive(Clone, Debug)]
pub(in crate::format) struct Alphabet {
    names: Vec<String>,
    /// Letter case counts only where it is all that tells two names apart.
    needs_case: bool,
    /// Names may run together where none begins another.
    can_be_packed: bool,
}

impl Alphabet {
    pub fn new(symbols: &[String]) -> Result<Self> {
        let plain = |symbol: &String| -> String {
            symbol.chars().filter(|&own| !is_invisible(own)).map(plain_char).collect()
        };
        let names = Vec::from_iter(symbols.iter().map(plain));
        let is_unfit = |&(state, name): &(usize, &String)| {
            name.is_empty()
                || name.contains(is_punctuation)
                || name.contains(['=', '?'])
                || names[..state].contains(name)
        };
        if let Some((state, _)) = names.iter().enumerate().find(is_unfit) {
            let symbol = quoted(&symbols[state]);
            return Err(Error::input(format!(
                "on a board, the symbol {symbol} could not be told from another mark"
            ))
            .hint("choose another"));
        }
        let mut alphabet = Self { names, needs_case: false, can_be_packed: true };
        alphabet.needs_case = alphabet.has_pair(|first, second| first.eq_ignore_ascii_case(second));
        alphabet.can_be_packed = !alphabet.has_pair(|first, second| alphabet.begins(first, second));
        Ok(alphabet)
    }

    /// The state that a word names. A spreadsheet may have written the name `2` as `2.0`.
    pub fn state_of(&self, word: &str) -> Option<u8> {
        let find = |word: &str| {
            self.state_where(|name| name.len() == word.len() && self.begins(word, name))
        };
        find(word).or_else(|| find(&is_fractional(word).then(|| integer(word))??.to_string()))
    }

    /// The state whose name begins a word of packed cells, and the length of that name.
    pub fn first_of(&self, word: &str) -> Option<(u8, usize)> {
        let state = self.state_where(|name| self.can_be_packed && self.begins(word, name))?;
        Some((state, self.names[usize::from(state)].len()))
    }

    /// The name that is this number. Where no name is a number, it is the name of that state.
    pub fn name_of_number(&self, number: i64, states: u8) -> Option<&str> {
        let state = match self.has_numbers() {
            true => self.state_where(|name| name.parse() == Ok(number)),
            false => u8::try_from(number).ok().filter(|&state| state < states),
        };
        Some(&self.names[usize::from(state?)])
    }

    pub fn has_numbers(&self) -> bool {
        self.names.iter().any(|name| name.parse::<i64>().is_ok())
    }

    pub fn can_be_packed(&self) -> bool {
        self.can_be_packed
    }

    pub fn has(&self, mark: char) -> bool {
        self.names.iter().any(|name| name.contains(mark))
    }

    /// The first few names, for a message.
    pub fn examples(&self) -> String {
        const SHOWN: usize = 12;
        let more = if self.names.len() > SHOWN { " and so on" } else { "" };
        self.names[..self.names.len().min(SHOWN)].join(" ") + more
    }

    fn state_where(&self, is_it: impl Fn(&str) -> bool) -> Option<u8> {
        self.names.iter().position(|name| is_it(name)).map(|state| state as u8)
    }

    fn begins(&self, word: &str, name: &str) -> bool {
        word.get(..name.len()).is_some_and(|start| {
            start == name || !self.needs_case && start.eq_ignore_ascii_case(name)
        })
    }

    fn has_pair(&self, are_related: impl Fn(&str, &str) -> bool) -> bool {
        let mut pairs = self
            .names
            .iter()
            .flat_map(|first| self.names.iter().map(move |second| (first, second)));
        pairs.any(|(first, second)| first != second && are_related(first, second))
    }
}
