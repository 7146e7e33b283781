//! The names and numbers on a line of a wiring, graph or list.

use std::borrow::Cow;

/// What a spreadsheet writes for a value that it lacks. None of them begins a comment.
pub const SPREADSHEET_ERRORS: [&str; 6] =
    ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];

/// A name or a number.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// Without its quotes.
    pub text: Cow<'a, str>,
    /// As it stands on its line, which places an error.
    pub raw: &'a str,
}

impl<'a> Field<'a> {
    pub fn bare(raw: &'a str) -> Self {
        Self { text: raw.into(), raw }
    }

    pub fn is_quoted(&self) -> bool {
        self.text.len() < self.raw.len()
    }

    /// Whether it is in brackets, as the name `(0, 1)` is.
    pub fn is_group(&self) -> bool {
        group_len(self.raw) == Some(self.raw.len())
    }

    /// Whether it is several words that no quotes or brackets hold together.
    pub fn is_spaced(&self) -> bool {
        !self.is_quoted() && self.raw.contains(char::is_whitespace) && !self.is_group()
    }

    /// Whether it reads as one name with spaces, as `hall lamp` and `lamp 2` do, and `a b` does not.
    pub fn is_phrase(&self) -> bool {
        let is_word = |word: &str| {
            word.chars().all(|symbol| !symbol.is_numeric())
                && word.chars().filter(|symbol| symbol.is_alphabetic()).count() > 1
        };
        !self.raw.contains(['"', ',', ';', '\t']) && self.raw.split_whitespace().any(is_word)
    }
}

pub fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

/// The fields that spaces, commas or semicolons part. Double quotes hold one together, and so do
/// brackets round it.
pub fn names(text: &str) -> impl Iterator<Item = Field<'_>> {
    split(text, group_finder(|rest| rest.chars().next().is_none_or(is_gap)))
}

/// Gives the length of the field in brackets at the start of what is left of one line. The field
/// must end with its bracket, which `is_end` tells from what follows.
pub fn group_finder(is_end: impl Fn(&str) -> bool) -> impl FnMut(&str) -> Option<usize> {
    // After one failure, to go on looking would take quadratic time.
    let mut has_failed = false;
    move |text| {
        (!has_failed && text.starts_with(['(', '[', '{'])).then_some(())?;
        let len = group_len(text).filter(|&len| is_end(&text[len..]));
        has_failed = len.is_none();
        len
    }
}

/// As [`names`], but brackets mean nothing.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    split(text, |_| None).map(|field| field.raw.trim_matches(['"', '“', '”']).trim())
}

fn split<'a>(
    mut text: &'a str,
    mut group_len: impl FnMut(&str) -> Option<usize>,
) -> impl Iterator<Item = Field<'a>> {
    let mut has_quotes = true;
    let all = std::iter::from_fn(move || {
        text = text.trim_start_matches(is_gap);
        let raw;
        if let Some(inside) = text.strip_prefix(['"', '“']).filter(|_| has_quotes) {
            if let Some((name, rest)) = inside.split_once(['"', '”']) {
                (raw, text) = text.split_at(text.len() - rest.len());
                return Some(Field { text: name.trim().into(), raw });
            }
            has_quotes = false;
        }
        let len = group_len(text).or_else(|| text.find(is_gap)).unwrap_or(text.len());
        (raw, text) = text.split_at(len);
        (len > 0).then(|| Field::bare(raw))
    });
    all.filter(|field| !field.text.is_empty())
}

/// The length of what stands in brackets at the start, if they close.
fn group_len(text: &str) -> Option<usize> {
    text.starts_with(['(', '[', '{']).then_some(())?;
    let mut depth = 0;
    let is_closed = |byte| {
        depth += nesting(byte);
        depth == 0
    };
    text.bytes().position(is_closed).map(|last| last + 1)
}

/// 1 for an opening bracket, and -1 for a closing one.
pub fn nesting(byte: u8) -> isize {
    isize::from(matches!(byte, b'(' | b'[' | b'{'))
        - isize::from(matches!(byte, b')' | b']' | b'}'))
}

/// Each byte that stands outside double quotes, with its offset.
pub fn unquoted_bytes(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut is_quoted, mut before) = (false, b' ');
    text.bytes().enumerate().filter(move |&(_, byte)| {
        // The inches in `12" lamp` open no quotes.
        let is_quote = byte == b'"' && (is_quoted || !before.is_ascii_alphanumeric());
        (is_quoted, before) = (is_quoted != is_quote, byte);
        !is_quoted && !is_quote
    })
}

/// Each byte that stands outside double quotes and brackets, with its offset.
pub fn outer_bytes(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut depth = 0;
    unquoted_bytes(text).filter(move |&(_, byte)| {
        depth = (depth + nesting(byte)).max(0);
        depth == 0
    })
}

/// The text without its comment, and without spaces at its end.
pub fn uncommented(text: &str) -> &str {
    let start = unwrapped(text);
    let is_fence =
        |rest: &str| rest.len() < 12 && rest.bytes().all(|byte| byte.is_ascii_lowercase());
    if start.starts_with(['#', '%'])
        && !SPREADSHEET_ERRORS.iter().any(|error| start.starts_with(error))
        || start.starts_with("//")
        || start.strip_prefix("```").is_some_and(is_fence)
    {
        return "";
    } else if memchr::memchr2(b'#', b'/', text.as_bytes()).is_none() {
        return text.trim_end_matches(' ');
    }
    // A name may be `#2`, so a later comment has a space after its mark.
    let is_mark = |&(index, byte): &(usize, u8)| {
        matches!(byte, b' ' | b'\t')
            && ["# ", "//"].iter().any(|mark| text[index + 1..].starts_with(mark))
    };
    text[..unquoted_bytes(text).find(is_mark).map_or(text.len(), |mark| mark.0)].trim_end()
}

/// The text without the quotes and empty cells that a spreadsheet puts round a whole line.
pub fn unwrapped(text: &str) -> &str {
    let text = text.trim_start().trim_end_matches(is_gap);
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(text)
}
