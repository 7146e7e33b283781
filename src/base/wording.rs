//! Small pieces of messages.

use std::borrow::Cow;

/// Users' text as a terminal may get it: a control character is spelled out, as in `\u{1b}`.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let shown = |symbol: char| {
        if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.into() }
    };
    text.chars().map(shown).collect::<String>().into()
}

/// Users' text as a message may show it: short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("'{}…'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}

/// `1 cell`, `2 cells`, `2 presses`.
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count if noun.ends_with('s') => format!("{count} {noun}es"),
        count => format!("{count} {noun}s"),
    }
}
