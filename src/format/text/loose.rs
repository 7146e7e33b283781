//! The names and numbers on a line of a wiring, graph or list.

/// The fields, which are parted by spaces, commas or semicolons, or stand in double quotes.
pub fn fields(mut text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
    let all = std::iter::from_fn(move || {
        text = text.trim_start_matches(is_gap);
        let in_quotes =
            text.strip_prefix(['"', '“']).and_then(|inside| inside.split_once(['"', '”']));
        let field;
        (field, text) = in_quotes
            .or_else(|| text.split_once(is_gap))
            .or((!text.is_empty()).then_some((text, "")))?;
        Some(field.trim())
    });
    all.filter(|field| !field.is_empty())
}

/// The text without its comment, and without the quotes that a spreadsheet puts round a whole line.
pub fn content(text: &str) -> &str {
    let mut text = text.trim().trim_end_matches([',', ';']);
    text = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inside| !inside.contains('"'))
        .unwrap_or(text);
    if text.starts_with(['#', '%']) || text.starts_with("//") || text.starts_with("```") {
        return "";
    }
    // A name may be `#2`, so a later comment has a space after its mark.
    [" # ", "\t# ", " //", "\t//"]
        .iter()
        .fold(text, |text, mark| text.split(mark).next().unwrap_or(text))
        .trim()
}
