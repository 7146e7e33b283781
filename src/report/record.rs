//! One row of a sweep, as named columns.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::algebra::Count;
use crate::research::{Bounds, Measure, Row};

/// A sweep's row with the measures that were asked for. It serializes as one flat object.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    row: &'a Row,
    measures: &'a [Measure],
}

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Number(u64),
    /// It may pass 2^53, so JSON holds it as a string.
    Count(&'a Count),
}

/// The value is `None` where it is undefined or not proven.
pub(super) type Column<'a> = (String, Option<Value<'a>>);

impl<'a> Record<'a> {
    /// The record of a row that has these measures.
    pub fn new(row: &'a Row, measures: &'a [Measure]) -> Self {
        Self { row, measures }
    }

    /// The measure's value, if it is proven.
    pub(super) fn value(self, measure: Measure) -> Option<Value<'a>> {
        match measure {
            Measure::Nullity => self.row.nullity.map(|nullity| Value::Number(nullity as u64)),
            Measure::Solutions => self.row.solutions.as_ref().map(Value::Count),
            Measure::Presses | Measure::Worst => self.bounds(measure)?.exact().map(Value::Number),
        }
    }

    pub(super) fn bounds(self, measure: Measure) -> Option<Bounds> {
        match measure {
            Measure::Presses => self.row.presses,
            Measure::Worst => self.row.worst,
            _ => None,
        }
    }

    pub(super) fn is_proven(self) -> bool {
        self.measures
            .iter()
            .filter_map(|&measure| self.bounds(measure))
            .all(|bounds| bounds.exact().is_some())
    }

    pub(super) fn columns(self) -> Vec<Column<'a>> {
        let side = |name: &str, side: usize| (name.into(), Some(Value::Number(side as u64)));
        let mut columns = vec![side("rows", self.row.rows), side("cols", self.row.cols)];
        for &measure in self.measures {
            columns.push((measure.to_string(), self.value(measure)));
            if matches!(measure, Measure::Presses | Measure::Worst) {
                let bounds = self.bounds(measure);
                columns.push((
                    format!("{measure}_lower"),
                    bounds.map(Bounds::lower).map(Value::Number),
                ));
                columns.push((
                    format!("{measure}_upper"),
                    bounds.map(Bounds::upper).map(Value::Number),
                ));
            }
        }
        columns
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.columns())
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Count(count) => serializer.collect_str(count),
        }
    }
}

/// The alternate form is always decimal.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Count(count) => count.fmt(f),
        }
    }
}
