//! The names and numbers on a line of a wiring, graph or list.

use super::lines::Line;
use crate::base::{Result, quoted};

/// The fields, which are parted by spaces, commas or semicolons, or stand in double quotes.
pub(super) fn fields(mut text: &str) -> impl Iterator<Item = &str> {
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
pub(super) fn content(text: &str) -> &str {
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

/// A whole number, which a spreadsheet may have written as `3.0`.
pub(super) fn integer(field: &str) -> Option<i64> {
    field.parse().ok().or_else(|| {
        let is_decimal =
            field.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit())
                && is_fractional(field);
        let number: f64 = is_decimal.then(|| field.parse().ok())??;
        (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
    })
}

/// Whether it has the point or the exponent of a number such as `1.0` or `1E+00`.
pub(super) fn is_fractional(field: &str) -> bool {
    field.contains('.') || field.contains("E+") || field.contains("e+")
}

/// A count or an index. Any that is too great to hold becomes the greatest, for a limit to refuse.
pub(super) fn natural(field: &str) -> Option<usize> {
    let is_digits = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits {
        Some(field.parse().unwrap_or(usize::MAX))
    } else {
        integer(field)?.try_into().ok()
    }
}

pub(super) fn expect_natural(line: &Line, field: Option<&str>, what: &str) -> Result<usize> {
    match field {
        Some(field) => natural(field).ok_or_else(|| {
            line.error_at(field, format!("expected {what}, found {}", quoted(field)))
        }),
        None => Err(line.error_at(&line.text[line.text.len()..], format!("expected {what}"))),
    }
}
