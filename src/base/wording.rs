//! Small pieces of messages.

/// Users' text as a message may show it: short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let mut shown = String::from("'");
    for symbol in text.chars().take(SHOWN) {
        if symbol.is_control() {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown + if text.chars().nth(SHOWN).is_some() { "…'" } else { "'" }
}

/// `1 cell`, `2 cells`, `2 presses`.
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count if noun.ends_with('s') => format!("{count} {noun}es"),
        count => format!("{count} {noun}s"),
    }
}
