//! What is chosen by name, and the variants' numbers.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use unlit::format::Format;
use unlit::research::Measure;
use unlit::{Error, ErrorKind, Method, Preset, Rule, Search, Topology};

/// `all` may have grown, but holds each released value under its released name.
fn check<T>(all: &[T], name_of: fn(T) -> &'static str, released: &[(T, &str)])
where
    T: Clone + Debug + Display + PartialEq + FromStr<Err = Error>,
{
    for (value, name) in released {
        assert!(all.contains(value), "{name}");
        assert_eq!((name_of(value.clone()), value.to_string().as_str()), (*name, *name));
        assert_eq!(&name.parse::<T>().unwrap(), value);
        assert_eq!(&name.to_uppercase().parse::<T>().unwrap(), value);
    }
    assert_eq!("no such name".parse::<T>().unwrap_err().kind(), ErrorKind::Input);
}

/// A program may cast a variant to a number, so the order stays too.
macro_rules! check_enum {
    ($kind:ident: $($variant:ident $name:literal),*) => {
        check($kind::ALL, $kind::name, &[$(($kind::$variant, $name)),*]);
        let numbers = [$($kind::$variant as usize),*];
        assert!(numbers.into_iter().eq(0..numbers.len()), "{numbers:?}");
    };
}

#[test]
fn enums_keep_their_names_and_numbers() {
    check_enum!(Method: Auto "auto", Gauss "gauss", Parity "parity", Chase "chase",
        Polynomial "polynomial", Bfs "bfs", Dfs "dfs");
    check_enum!(Search: Auto "auto", Gray "gray", Transform "transform", FourClass "four-class",
        InformationSets "information-sets");
    check_enum!(Topology: Plane "plane", Cylinder "cylinder", Torus "torus", Mobius "mobius",
        Klein "klein");
    check_enum!(Format: List "list", Grid "grid", Count "count", Json "json", Pbm "pbm",
        Pretty "pretty");
    check_enum!(Measure: Nullity "nullity", Solutions "solutions", Presses "presses",
        Worst "worst");

    use ErrorKind::{Input, Internal, Interrupted, Io, Limit, Unsupported};
    let kinds = [Input, Unsupported, Limit, Interrupted, Io, Internal];
    assert_eq!(kinds.map(|kind| kind as usize), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn defaults_stay() {
    assert_eq!((Method::Auto, Search::Auto, Topology::Plane, Format::List), Default::default());
    assert_eq!(Preset::default().name(), "poj2965");
}

#[test]
fn rules_keep_their_names() {
    let released = [
        (Rule::ROW_COLUMN, "row-column"),
        (Rule::QUEEN, "queen"),
        (Rule::PLUS, "plus"),
        (Rule::NEIGHBORS, "neighbors"),
        (Rule::KING, "king"),
        (Rule::RING, "ring"),
        (Rule::X, "x"),
        (Rule::KNIGHT, "knight"),
    ];
    check(Rule::ALL, |rule| rule.name().unwrap(), &released);
}

#[test]
fn presets_keep_their_names() {
    let names = "poj2965 lights-out mini-lights-out lights-out-2000 alien-tiles xl25 merlin flip \
        poj1753 poj1222 poj3279 poj1681 poj3185 uva10309 aoc2025-10";
    let released = Vec::from_iter(names.split(' ').map(|name| (name.parse().unwrap(), name)));
    check(Preset::ALL, Preset::name, &released);
    assert!(Preset::default().about().contains("POJ 2965"));
}
