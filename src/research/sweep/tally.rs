//! Counting the rows of a sweep.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{AnyRow, Measure, Value};
use crate::algebra::Count;

/// How many rows of a sweep have each set of values. Graphs are also counted apart by their
/// vertices. It serializes as a list of the command line's JSON objects.
#[derive(Clone, Debug)]
pub struct Tally {
    pub(crate) measures: Vec<Measure>,
    pub(crate) counts: BTreeMap<Key, u64>,
    /// That of the last row, kept for its memory.
    key: Key,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub vertices: Option<usize>,
    /// One for each measure.
    pub values: Vec<Exact>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exact {
    Number(u64),
    Count(BySize),
    /// Undefined, or not proven.
    Blank,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BySize(pub Count);

impl Ord for BySize {
    fn cmp(&self, other: &Self) -> Ordering {
        // Only counts of about one size are worth expanding.
        match self.0.log10() - other.0.log10() {
            gap if gap.abs() > 1e-3 => gap.total_cmp(&0.0),
            _ if self == other => Ordering::Equal,
            _ => self.0.number().cmp(&other.0.number()),
        }
    }
}

impl PartialOrd for BySize {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Tally {
    /// An empty tally of rows that have these measures.
    pub fn new(measures: &[Measure]) -> Self {
        let measures = Measure::distinct(measures);
        Self { counts: BTreeMap::new(), key: Key::default(), measures }
    }

    /// Counts a row.
    pub fn add<'a>(&mut self, row: impl Into<AnyRow<'a>>) {
        let row = row.into();
        let key = &mut self.key;
        key.vertices = if let AnyRow::Graph(row) = row { Some(row.vertices) } else { None };
        key.values.clear();
        key.values.extend(self.measures.iter().map(|&measure| match row.value(measure) {
            Some(Value::Number(number)) => Exact::Number(number),
            Some(Value::Count(count)) => Exact::Count(BySize(count.clone())),
            Some(Value::Unproven(_)) | None => Exact::Blank,
        }));
        match self.counts.get_mut(key) {
            Some(count) => *count += 1,
            None => drop(self.counts.insert(key.clone(), 1)),
        }
    }
}

impl Exact {
    pub fn value(&self) -> Option<Value<'_>> {
        match self {
            Self::Number(number) => Some(Value::Number(*number)),
            Self::Count(count) => Some(Value::Count(&count.0)),
            Self::Blank => None,
        }
    }
}
