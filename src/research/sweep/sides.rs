//! The lengths that a sweep gives one side of the board.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use crate::base::{Error, Result, Rng, limits, quoted};
use crate::run::Share;

/// A list of lengths for one side of a board, in the order in which a sweep takes them.
///
/// It comes from a range, or parses from numbers and ranges such as `5,11,17..20`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sides {
    runs: Vec<RangeInclusive<usize>>,
    /// How many lengths come before each run, and then how many there are in all.
    before: Vec<u64>,
}

impl Sides {
    /// The lengths of these ranges, one range after another.
    ///
    /// # Errors
    /// If there is none, if one is empty or begins at 0, or past a limit.
    pub fn new(ranges: impl IntoIterator<Item = RangeInclusive<usize>>) -> Result<Self> {
        let mut runs = Vec::<RangeInclusive<usize>>::new();
        for range in ranges {
            let (first, last) = range.into_inner();
            if first == 0 || first > last {
                return Err(Error::input(format!("{first}..{last} is no range of sizes"))
                    .hint("count upwards from 1, as in 1..20"));
            }
            limits::SWEEP_SIDE.check(last)?;
            let joined = runs.pop_if(|run| run.end() + 1 == first);
            runs.push(joined.map_or(first, |run| *run.start())..=last);
        }
        if runs.is_empty() {
            return Err(Error::input("the list of sizes is empty"));
        }
        let mut before = vec![0];
        for run in &runs {
            before.push(before[before.len() - 1] + (run.end() - run.start() + 1) as u64);
        }
        Ok(Self { runs, before })
    }

    /// The runs of consecutive lengths.
    pub(crate) fn runs(&self) -> &[RangeInclusive<usize>] {
        &self.runs
    }

    pub(crate) fn len(&self) -> u64 {
        self.before[self.runs.len()]
    }

    pub(crate) fn get(&self, index: u64) -> usize {
        let run = self.before.partition_point(|&before| before <= index) - 1;
        self.runs[run].start() + (index - self.before[run]) as usize
    }

    pub(crate) fn greatest(&self) -> usize {
        self.runs.iter().map(|run| *run.end()).fold(0, usize::max)
    }
}

/// In JSON: its text, a number, or a list of ranges, each as `[first, last]`.
impl<'de> Deserialize<'de> for Sides {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a size, a range such as 1..20, or a list")]
        enum Form {
            Text(String),
            One(usize),
            Ranges(Vec<[usize; 2]>),
        }
        let sides = match Form::deserialize(input)? {
            Form::Text(text) => text.parse(),
            Form::One(side) => Self::new([side..=side]),
            Form::Ranges(ranges) => Self::new(ranges.iter().map(|&[first, last]| first..=last)),
        };
        sides.map_err(serde::de::Error::custom)
    }
}

impl FromStr for Sides {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::new(text.split(',').map(range).collect::<Result<Vec<_>>>()?)
    }
}

/// `A..B` with both ends, or a single number.
pub(crate) fn range<T: FromStr>(text: &str) -> Result<RangeInclusive<T>> {
    let ends = ["..=", "..", "-"].iter().find_map(|mark| text.split_once(mark));
    let (first, last) = ends.unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) => Ok(first..=last),
        _ => Err(Error::input(format!("{} is not a number or a range", quoted(text)))
            .hint("write whole numbers, as in 5 or 1..20")),
    }
}

/// The sizes of a sweep: squares, or with `cols` every rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes {
    pub rows: Sides,
    pub cols: Option<Sides>,
}

impl Sizes {
    pub fn len(&self) -> u64 {
        self.rows.len().saturating_mul(self.cols.as_ref().map_or(1, Sides::len))
    }

    /// Rows and columns, which may have more cells than a [`Size`](crate::Size) allows.
    pub fn get(&self, index: u64) -> (usize, usize) {
        match &self.cols {
            None => (self.rows.get(index), self.rows.get(index)),
            Some(cols) => (self.rows.get(index / cols.len()), cols.get(index % cols.len())),
        }
    }

    /// One shard's sizes. They are dealt as cards are, but each round starts at a random shard,
    /// since a size's cost depends on its remainders.
    pub fn dealt(self, share: Share) -> impl Iterator<Item = (usize, usize)> {
        let parts = u64::from(share.parts());
        let len = self.len();
        let in_round = move |round| {
            round * parts + (u64::from(share.part()) + Rng::new(round).word() % parts) % parts
        };
        let indices = (0..len.div_ceil(parts)).map(in_round).filter(move |&index| index < len);
        indices.map(move |index| self.get(index))
    }
}
