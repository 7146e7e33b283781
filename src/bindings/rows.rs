//! A sweep's rows, read back from their JSON.

use serde::Deserialize;

use crate::algebra::Count;
use crate::base::{Error, Result};
use crate::research::{Bounds, Row};

/// The JSON of a [`Record`](crate::report::Record).
#[derive(Debug, Deserialize)]
pub struct StoredRow {
    rows: usize,
    cols: usize,
    nullity: Option<usize>,
    solutions: Option<String>,
    presses_lower: Option<u64>,
    presses_upper: Option<u64>,
    worst_lower: Option<u64>,
    worst_upper: Option<u64>,
}

impl StoredRow {
    /// The row.
    ///
    /// # Errors
    /// If a count is none.
    pub fn restore(self) -> Result<Row> {
        let bounds = |lower: Option<u64>, upper: Option<u64>| {
            lower.zip(upper).map(|(lower, upper)| Bounds { lower, upper })
        };
        Ok(Row {
            rows: self.rows,
            cols: self.cols,
            nullity: self.nullity,
            solutions: self.solutions.as_deref().map(count).transpose()?,
            presses: bounds(self.presses_lower, self.presses_upper),
            worst: bounds(self.worst_lower, self.worst_upper),
        })
    }
}

/// The count that displays as this text.
pub(super) fn count(text: &str) -> Result<Count> {
    let power = |factor: &str| {
        let (base, exponent) = factor.split_once('^')?;
        base.parse().ok().zip(exponent.parse().ok())
    };
    let powers = || text.split('*').map(power).collect::<Option<Vec<_>>>().map(Count::from_powers);
    let count = text.parse().ok().map(Count::from_number).or_else(powers);
    count.ok_or_else(|| Error::input("a stored count is no number"))
}
