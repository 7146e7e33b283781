//! The values that flags take.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// One of these, by its name.
pub fn named<T>(all: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Display + FromStr<Err = unlit::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|name| name.parse::<T>())
}

/// `A..B` with both ends, or a single number.
pub fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) =
        ["..=", "..", "-"].iter().find_map(|mark| text.split_once(mark)).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) => Ok(first..=last),
        _ => Err("write two whole numbers, as in 1..20"),
    }
}

#[derive(Clone, Copy)]
pub struct TimeLimit(pub Option<Duration>);

impl FromStr for TimeLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim_end_matches('s').parse::<f64>() {
            _ if text.eq_ignore_ascii_case("none") => Ok(Self(None)),
            Ok(seconds) if seconds >= 0.0 => Ok(Self(Duration::try_from_secs_f64(seconds).ok())),
            _ => Err("write a number of seconds, or none"),
        }
    }
}
