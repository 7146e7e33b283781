//! The values that flags take.

use std::fmt::Display;
use std::str::FromStr;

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

/// In seconds.
#[derive(Clone, Copy)]
pub struct TimeLimit(pub f64);

impl FromStr for TimeLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self(f64::INFINITY));
        }
        text.trim_end_matches('s').parse().map(Self).or(Err("write a number of seconds, or none"))
    }
}
