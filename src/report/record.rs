//! The rows of a sweep or a tally, as named columns.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::algebra::Count;
use crate::research::{AnyRow, Measure, Tally, Value};

/// A sweep's row with the measures that were asked for. It serializes as one flat object.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    row: AnyRow<'a>,
    measures: &'a [Measure],
}

/// What a sweep varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Sizes,
    Graphs,
}

#[derive(Clone, Copy)]
pub(super) enum Cell<'a> {
    /// Undefined, or not proven.
    Blank,
    Number(u64),
    /// It may pass 2^53, so JSON holds it as a string.
    Count(&'a Count),
}

impl<'a> Record<'a> {
    /// The record of a row that has these measures.
    pub fn new(row: impl Into<AnyRow<'a>>, measures: &'a [Measure]) -> Self {
        Self { row: row.into(), measures }
    }

    /// The names of the cells.
    pub(super) fn names(
        subject: Subject,
        measures: &[Measure],
    ) -> impl Iterator<Item = &'static str> {
        let own: &[_] = match subject {
            Subject::Sizes => &["rows", "cols"],
            Subject::Graphs => &["graph", "vertices", "edges"],
        };
        let with_bounds = |&measure: &Measure| {
            std::iter::once(measure.name()).chain(names_of_bounds(measure).into_iter().flatten())
        };
        own.iter().copied().chain(measures.iter().flat_map(with_bounds))
    }

    #[inline]
    pub(super) fn try_for_each_cell<E>(
        self,
        mut visit: impl FnMut(Cell<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        let own: &[u64] = match self.row {
            AnyRow::Size(row) => &[row.rows as u64, row.cols as u64],
            AnyRow::Graph(row) => &[row.graph, row.vertices as u64, row.edges as u64],
        };
        own.iter().try_for_each(|&number| visit(Cell::Number(number)))?;
        for &measure in self.measures {
            let value = self.row.value(measure);
            visit(value.into())?;
            if names_of_bounds(measure).is_some() {
                let bounds = match value {
                    Some(Value::Unproven(it)) => [it.lower(), it.upper()].map(Cell::Number),
                    _ => [value.into(); 2],
                };
                bounds.into_iter().try_for_each(&mut visit)?;
            }
        }
        Ok(())
    }
}

fn names_of_bounds(measure: Measure) -> Option<[&'static str; 2]> {
    match measure {
        Measure::Presses => Some(["presses_lower", "presses_upper"]),
        Measure::Worst => Some(["worst_lower", "worst_upper"]),
        Measure::Distance => Some(["distance_lower", "distance_upper"]),
        Measure::Nullity | Measure::Solutions | Measure::Quiet => None,
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (subject, code) = match self.row {
            AnyRow::Size(_) => (Subject::Sizes, None),
            AnyRow::Graph(row) => (Subject::Graphs, row.code.as_deref()),
        };
        let mut names = Self::names(subject, self.measures);
        let mut object = serializer.serialize_map(None)?;
        self.try_for_each_cell(|cell| object.serialize_entry(names.next().unwrap_or(""), &cell))?;
        code.map_or(Ok(()), |code| object.serialize_entry("code", code))?;
        object.end()
    }
}

/// One row of a tally: its cells, with their names.
pub(super) struct Tallied<'a>(pub Vec<(&'static str, Cell<'a>)>);

impl<'a> Tallied<'a> {
    pub fn names(subject: Subject, measures: &[Measure]) -> impl Iterator<Item = &'static str> {
        let vertices = (subject == Subject::Graphs).then_some("vertices");
        vertices.into_iter().chain(measures.iter().map(|measure| measure.name())).chain(["count"])
    }

    pub fn rows(tally: &'a Tally) -> impl Iterator<Item = Self> {
        tally.counts.iter().map(|(key, &count)| {
            let subject = key.vertices.map_or(Subject::Sizes, |_| Subject::Graphs);
            let vertices = key.vertices.map(|vertices| Cell::Number(vertices as u64));
            let values = key.values.iter().map(|exact| exact.value().into());
            let cells = vertices.into_iter().chain(values).chain([Cell::Number(count)]);
            Self(Self::names(subject, &tally.measures).zip(cells).collect())
        })
    }
}

impl Serialize for Tallied<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(Tallied::rows(self))
    }
}

impl<'a> From<Option<Value<'a>>> for Cell<'a> {
    fn from(value: Option<Value<'a>>) -> Self {
        match value {
            Some(Value::Number(number)) => Self::Number(number),
            Some(Value::Count(count)) => Self::Count(count),
            Some(Value::Unproven(_)) | None => Self::Blank,
        }
    }
}

impl Serialize for Cell<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Blank => serializer.serialize_none(),
            Self::Number(number) => number.serialize(serializer),
            Self::Count(count) => serializer.collect_str(count),
        }
    }
}
