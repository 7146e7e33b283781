//! What a sweep left open.

use crate::research::{AnyRow, Measure, Value};

/// How many rows there were, and how many lack a proven value.
#[derive(Clone, Debug)]
pub(super) struct Gaps {
    pub rows: u64,
    pub unproven: u64,
    /// For each measure, the rows in which it is undefined.
    pub undefined: Vec<(Measure, u64)>,
}

impl Gaps {
    pub fn new(measures: &[Measure]) -> Self {
        Self { rows: 0, unproven: 0, undefined: measures.iter().map(|&it| (it, 0)).collect() }
    }

    #[inline]
    pub fn add(&mut self, row: AnyRow) {
        let mut is_unproven = false;
        for (measure, undefined) in &mut self.undefined {
            let value = row.value(*measure);
            *undefined += u64::from(value.is_none());
            is_unproven |= matches!(value, Some(Value::Unproven(_)));
        }
        self.rows += 1;
        self.unproven += u64::from(is_unproven);
    }
}
