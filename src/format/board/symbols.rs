//! The symbols on a board, and the pairs of them that people use for on and off.

use std::fmt;

use crate::base::{Error, quoted};

/// Whether a character can be no cell, because it has another job.
pub(super) fn is_punctuation(symbol: char) -> bool {
    symbol.is_ascii_whitespace() || "\"'`,;|&([{)]}/\\".contains(symbol)
}

/// The pairs that everybody reads alike, "on" first.
pub(super) const AGREED: [[&str; 2]; 10] = [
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
pub(super) const DISPUTED: [[&str; 2]; 4] = [["x", "o"], ["o", "#"], ["b", "w"], ["w", "y"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Number(u32),
    Char(char),
    /// One of the words in [`AGREED`].
    Word(&'static str),
}

impl Symbol {
    pub fn of(symbol: char) -> Self {
        symbol.to_digit(10).map_or(Self::Char(symbol), Self::Number)
    }

    pub fn is(self, name: &str) -> bool {
        match (self, name.as_bytes()) {
            (Self::Word(word), _) => word == name,
            (Self::Char(own), &[letter]) => own.to_ascii_lowercase() == char::from(letter),
            (Self::Number(_), &[digit]) => self == Self::of(digit.into()),
            _ => false,
        }
    }

    pub fn is_in(self, pair: &[&str; 2]) -> bool {
        pair.iter().any(|name| self.is(name))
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

    pub fn is_shape(self) -> bool {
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
    pub fn error(&self, why: impl fmt::Display) -> Error {
        Error::input(format!("{} {why}", quoted(&self.symbol.to_string())))
            .at(self.line, self.column)
    }
}
