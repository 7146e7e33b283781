//! Cutting a line at its delimiter.

use std::borrow::Cow;

use crate::format::text::is_gap;

/// A cell or a name, as it stands on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a>(pub &'a str);

impl<'a> Token<'a> {
    /// What stands within quotes that go round the whole token. So `"a" "b"` is not quoted.
    pub fn quoted(self) -> Option<&'a str> {
        let quote = self.0.chars().next().filter(|first| "\"'".contains(*first))?;
        let inside = self.0[1..].strip_suffix(quote)?;
        inside.split("\"\"").all(|part| !part.contains(quote)).then_some(inside.trim())
    }

    /// The token without its quotes, in which a quote is written twice.
    pub fn text(self) -> Cow<'a, str> {
        match self.quoted() {
            Some(inside) if inside.contains('"') => inside.replace("\"\"", "\"").into(),
            _ => self.bare().into(),
        }
    }

    /// The same as a slice of the line, for where no quote can be inside.
    pub fn bare(self) -> &'a str {
        self.quoted().unwrap_or(self.0)
    }

    /// What stands within brackets that go round the whole token, as in `(0, 1)`.
    pub fn bracketed(self) -> Option<&'a str> {
        let inside = self.0.strip_prefix(['(', '[', '{'])?.strip_suffix([')', ']', '}'])?;
        outer_bytes(self.0).next().is_some_and(|(end, _)| end == inside.len() + 1).then_some(inside)
    }

    pub fn is_empty(self) -> bool {
        self.bare().is_empty()
    }

    /// Whether it is one of these words, in any case.
    pub fn is_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.bare()))
    }
}

/// What parts the tokens of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    /// Each of these ends a token, so a token may be empty.
    Mark(u8),
    /// Any run of spaces.
    Spaces,
    /// Any run of spaces, commas and semicolons.
    Gaps,
}

impl Delimiter {
    /// The first of `marks` that stands between two tokens in one of the lines, and else spaces.
    /// A line of Markdown begins with its delimiter.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone, marks: &[u8]) -> Self {
        let mut lines = lines.map(|line| line.trim_matches(is_gap));
        let is_used = |&&mark: &&u8| {
            let mut having = lines.clone().filter(|line| line.as_bytes().contains(&mark));
            having.any(|line| outer_bytes(line).any(|(_, byte)| byte == mark))
        };
        let used = marks.iter().find(is_used).map_or(Self::Spaces, |&mark| Self::Mark(mark));
        if lines.any(|line| line.starts_with('|')) { Self::Mark(b'|') } else { used }
    }

    /// The tokens, without the spaces round them. Quotes and brackets hold a token together.
    pub fn split(self, text: &str) -> impl Iterator<Item = Token<'_>> {
        let ends_token = move |&(_, byte): &(usize, u8)| match self {
            Self::Mark(mark) => byte == mark,
            Self::Spaces => byte.is_ascii_whitespace(),
            Self::Gaps => is_gap(byte.into()),
        };
        let ends = outer_bytes(text).filter(ends_token).map(|(end, _)| end).chain([text.len()]);
        let mut start = 0;
        let token =
            move |end| Token(text[std::mem::replace(&mut start, end + 1)..end].trim_ascii());
        ends.map(token).filter(move |token| matches!(self, Self::Mark(_)) || !token.0.is_empty())
    }
}

/// 1 for an opening bracket, and -1 for a closing one.
pub fn nesting(byte: u8) -> isize {
    match byte {
        b'(' | b'[' | b'{' => 1,
        b')' | b']' | b'}' => -1,
        _ => 0,
    }
}

/// Each byte after which no double quote and no bracket is open, with its offset.
pub fn outer_bytes(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_quoted = false;
    let mut depth = 0;
    let mut before = b' ';
    text.bytes().enumerate().filter(move |&(_, byte)| {
        // The inches in `12" lamp` open no quotes.
        if byte == b'"' && (is_quoted || !before.is_ascii_alphanumeric()) {
            is_quoted = !is_quoted;
        } else if !is_quoted {
            depth = (depth + nesting(byte)).max(0);
        }
        before = byte;
        !is_quoted && depth == 0
    })
}
