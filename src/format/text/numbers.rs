//! Whole numbers, as programs and spreadsheets write them.

use super::span::Line;
use crate::base::{Result, quoted};

/// A whole number in any notation: `3`, `-3`, `3.0` or `1E1`.
pub fn integer(field: &str) -> Option<i64> {
    /// Past this, a float no longer holds every whole number.
    const EXACT: f64 = 9e15;
    field.parse().ok().or_else(|| {
        let digits = field.strip_prefix(['-', '+']).unwrap_or(field);
        let number: f64 = digits
            .starts_with(|first: char| first.is_ascii_digit())
            .then(|| field.parse().ok())??;
        (number.fract() == 0.0 && number.abs() < EXACT).then_some(number as i64)
    })
}

/// Whether it has the point or the exponent of a number such as `1.0` or `1E+00`. A name such as
/// `1e5` has neither.
pub fn is_fractional(field: &str) -> bool {
    field.contains('.') || field.contains('+') && (field.contains("E+") || field.contains("e+"))
}

/// A count or an index. Any that is too great to hold becomes the greatest, for a limit to refuse.
pub fn natural(field: &str) -> Option<usize> {
    let is_digits = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits {
        Some(field.parse().unwrap_or(usize::MAX))
    } else {
        integer(field).filter(|_| is_fractional(field) || field.starts_with('+'))?.try_into().ok()
    }
}

/// Whether it is a number, whole or not.
pub fn is_number(field: &str) -> bool {
    field.ends_with(|last: char| last.is_ascii_digit() || last == '.')
        && field.parse::<f64>().is_ok()
}

pub fn expect_natural(
    line: &Line<impl AsRef<str>>,
    field: Option<&str>,
    what: &str,
) -> Result<usize> {
    match field {
        Some(field) => natural(field).ok_or_else(|| {
            line.error_at(field, format!("expected {what}, found {}", quoted(field)))
        }),
        None => Err(line.error_at(line.end(), format!("expected {what}"))),
    }
}
