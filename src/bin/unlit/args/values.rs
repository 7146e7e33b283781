//! The values that flags take.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use unlit::Topology;

/// One of these, by its name.
pub fn named<T>(all: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Display + FromStr<Err = unlit::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|name| name.parse::<T>())
}

/// A topology. Those who ask for a ring get the library's advice, and not only a list.
pub fn topology() -> impl TypedValueParser<Value = Topology> {
    let known = Topology::ALL.iter().map(|topology| PossibleValue::new(topology.name()));
    PossibleValuesParser::new(known.chain([PossibleValue::new("ring").hide(true)]))
        .try_map(|name| name.parse::<Topology>())
}

/// `A..B` with both ends, or a single number.
pub fn range<T: FromStr>(text: &str) -> Result<RangeInclusive<T>, &'static str> {
    let (first, last) =
        ["..=", "..", "-"].iter().find_map(|mark| text.split_once(mark)).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) => Ok(first..=last),
        _ => Err("write two whole numbers, as in 1..20"),
    }
}

#[derive(Clone)]
pub enum Fewest {
    Exactly(u64),
    Within(RangeInclusive<u64>),
}

impl FromStr for Fewest {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = text.parse().map(Self::Exactly).or_else(|_| range(text).map(Self::Within));
        parsed.map_err(|_| "write a whole number, or a range such as 3..10")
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
