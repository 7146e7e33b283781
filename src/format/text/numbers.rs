//! Whole numbers, as programs and spreadsheets write them.

use super::Line;
use crate::base::{Result, quoted};

/// A whole number, which a spreadsheet may have written as `3.0`.
pub fn integer(field: &str) -> Option<i64> {
    field.parse().ok().or_else(|| {
        let is_decimal =
            field.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit())
                && is_fractional(field);
        let number: f64 = is_decimal.then(|| field.parse().ok())??;
        (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
    })
}

/// Whether it has the point or the exponent of a number such as `1.0` or `1E+00`.
pub fn is_fractional(field: &str) -> bool {
    field.contains('.') || field.contains("E+") || field.contains("e+")
}

/// A count or an index. Any that is too great to hold becomes the greatest, for a limit to refuse.
pub fn natural(field: &str) -> Option<usize> {
    let is_digits = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits {
        Some(field.parse().unwrap_or(usize::MAX))
    } else {
        integer(field)?.try_into().ok()
    }
}

pub fn expect_natural(line: &Line, field: Option<&str>, what: &str) -> Result<usize> {
    match field {
        Some(field) => natural(field).ok_or_else(|| {
            line.error_at(field, format!("expected {what}, found {}", quoted(field)))
        }),
        None => Err(line.error_at(&line.text[line.text.len()..], format!("expected {what}"))),
    }
}
