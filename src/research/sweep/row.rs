//! What a sweep gives for each puzzle.

use super::Measure;
use super::measure::Values;
use crate::algebra::Count;
use crate::research::Bounds;

/// Declares a row: the fields that say which puzzle it is of, and then the measures.
macro_rules! row {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])* ///
        /// A measure that is undefined, or was not asked for, is `None`.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $kind,)*
            /// Undefined for a composite number of states.
            pub nullity: Option<usize>,
            /// 0 where the all-on board is unsolvable.
            pub solutions: Option<Count>,
            /// Undefined where the all-on board is unsolvable.
            pub presses: Option<Bounds>,
            /// The worst case.
            pub worst: Option<Bounds>,
            /// The number of quiet patterns.
            pub quiet: Option<Count>,
            /// Undefined where there is no quiet pattern.
            pub distance: Option<Bounds>,
        }

        impl $name {
            pub(super) fn new($($field: $kind,)* values: Values) -> Self {
                let Values { nullity, solutions, presses, worst, quiet, distance } = values;
                Self { $($field,)* nullity, solutions, presses, worst, quiet, distance }
            }

            fn value(&self, measure: Measure) -> Option<Value<'_>> {
                match measure {
                    Measure::Nullity => self.nullity.map(|nullity| Value::Number(nullity as u64)),
                    Measure::Solutions => self.solutions.as_ref().map(Value::Count),
                    Measure::Presses => self.presses.map(Value::of_bounds),
                    Measure::Worst => self.worst.map(Value::of_bounds),
                    Measure::Distance => self.distance.map(Value::of_bounds),
                    Measure::Quiet => self.quiet.as_ref().map(Value::Count),
                }
            }
        }
    };
}

row! {
    /// The measures of one size.
    Row {
        /// The board's rows. It may have more cells than a [`Size`](crate::Size) allows.
        rows: usize,
        /// The board's columns.
        cols: usize,
    }
}

row! {
    /// The measures of one graph.
    GraphRow {
        /// Its place among the graphs, from 1.
        graph: u64,
        /// The number of vertices.
        vertices: usize,
        /// The number of edges, with the loops. One that is repeated counts once.
        edges: usize,
        /// Its line of graph6, sparse6 or digraph6, if it was given as one.
        code: Option<String>,
    }
}

/// A row of either kind of sweep.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum AnyRow<'a> {
    /// Of a [`Sweep`](super::Sweep).
    Size(&'a Row),
    /// Of a [`GraphSweep`](super::GraphSweep).
    Graph(&'a GraphRow),
}

impl<'a> From<&'a Row> for AnyRow<'a> {
    fn from(row: &'a Row) -> Self {
        Self::Size(row)
    }
}

impl<'a> From<&'a GraphRow> for AnyRow<'a> {
    fn from(row: &'a GraphRow) -> Self {
        Self::Graph(row)
    }
}

impl<'a> AnyRow<'a> {
    /// `None` where it is undefined.
    #[inline]
    pub(crate) fn value(self, measure: Measure) -> Option<Value<'a>> {
        match self {
            Self::Size(row) => row.value(measure),
            Self::Graph(row) => row.value(measure),
        }
    }
}

/// What is known of one measure.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value<'a> {
    Number(u64),
    Count(&'a Count),
    Unproven(Bounds),
}

impl Value<'_> {
    fn of_bounds(bounds: Bounds) -> Self {
        bounds.exact().map_or(Self::Unproven(bounds), Self::Number)
    }
}
