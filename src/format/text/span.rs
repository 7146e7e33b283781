//! Text that knows where it stood.

use crate::base::{Error, Message};

/// A line, or a part of one.
#[derive(Clone, Copy, Debug)]
pub struct Line<T = String> {
    /// From 1.
    pub number: usize,
    /// The column of the text's first character, from 1.
    pub column: usize,
    pub text: T,
}

/// A borrowed part of a text. It may run over several lines.
pub type Span<'a> = Line<&'a str>;

impl<T: AsRef<str>> Line<T> {
    pub fn new(number: usize, text: T) -> Self {
        Self { number, column: 1, text }
    }

    pub fn span(&self) -> Span<'_> {
        Line { number: self.number, column: self.column, text: self.text.as_ref() }
    }

    /// Whether it is empty, or is a spreadsheet's empty row.
    pub fn is_blank(&self) -> bool {
        self.text.as_ref().chars().all(|symbol| is_gap(symbol) || matches!(symbol, '|' | '"'))
    }

    /// A slice of the text, with its place. Any other string gets the place of the whole.
    pub fn part<'p>(&self, part: &'p str) -> Span<'p> {
        let before = self.text.as_ref().get(..self.offset_of(part)).unwrap_or_default();
        let (number, column) = match before.rsplit_once('\n') {
            Some((_, last)) => {
                (self.number + before.matches('\n').count(), 1 + last.chars().count())
            }
            None => (self.number, self.column + before.chars().count()),
        };
        Line { number, column, text: part }
    }

    fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.text.as_ref().as_ptr().addr())
    }

    /// An error at `part`, which is a slice of the text.
    pub fn error_at(&self, part: &str, reason: impl Into<Message>) -> Error {
        let Line { number, column, .. } = self.part(part);
        Error::input(reason).at(number, column)
    }

    pub fn error(&self, reason: impl Into<Message>) -> Error {
        self.error_at(self.text.as_ref().trim_start(), reason)
    }

    /// The empty slice where the text ends, for an error about what is missing.
    pub fn end(&self) -> &str {
        let text = self.text.as_ref();
        &text[text.len()..]
    }
}

impl<'a> Span<'a> {
    /// The text from the start of `part` on.
    pub fn starting_at(self, part: &str) -> Self {
        self.part(&self.text[self.offset_of(part)..])
    }

    /// The text that follows `part`.
    pub fn after(self, part: &str) -> Self {
        self.part(self.beyond(part))
    }

    /// The same without its place, which takes time to find.
    pub fn beyond(self, part: &str) -> &'a str {
        &self.text[self.offset_of(part) + part.len()..]
    }

    /// Places slices that come in order, in linear time.
    pub fn parts(mut self, parts: impl Iterator<Item = &'a str>) -> impl Iterator<Item = Self> {
        parts.map(move |text| {
            self = self.starting_at(text);
            Self { text, ..self }
        })
    }

    /// Its lines that are not blank.
    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        let line = move |(text, number)| Self {
            number,
            column: if number == self.number { self.column } else { 1 },
            text,
        };
        self.text.split('\n').zip(self.number..).map(line).filter(|line| !line.is_blank())
    }
}

pub fn is_gap(symbol: char) -> bool {
    symbol.is_ascii_whitespace() || matches!(symbol, ',' | ';')
}

/// What stands between spaces, commas, semicolons and double quotes.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol| is_gap(symbol) || symbol == '"').filter(|word| !word.is_empty())
}

/// What stands within the quotes that a spreadsheet puts round a whole line, or else the line.
pub fn unwrapped(text: &str) -> &str {
    let inside = text.trim_start().trim_end_matches(is_gap).strip_prefix('"');
    let inside = inside.and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(text)
}

/// One spelling for the characters that look alike.
pub fn plain_char(symbol: char) -> char {
    match symbol {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(symbol as u32 - 0xfee0).unwrap_or(symbol),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '➖' => '-',
        '➕' => '+',
        '×' => 'x',
        '·' | '⋅' => '.',
        '∗' => '*',
        '、' => ',',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ => symbol,
    }
}
