//! What each value costs at each position.

use std::sync::Arc;

use crate::algebra::Digits;

/// A table of K costs for each position.
///
/// In the tables of a [`Problem`](super::Problem), 0 costs nothing, and the sum of two values costs
/// no more than the two do.
#[derive(Clone, Debug)]
pub(crate) struct Costs {
    states: usize,
    /// One table after another.
    tables: Arc<[u64]>,
    /// Which table each position has, unless there is only one.
    kinds: Option<Vec<u32>>,
    is_residue: bool,
}

impl Costs {
    /// Each value costs itself, as presses do.
    #[cfg(test)]
    pub fn residues(modulus: crate::algebra::Modulus) -> Self {
        Self::uniform((0..modulus.get().into()).collect())
    }

    pub fn uniform(table: Vec<u64>) -> Self {
        let is_residue = table.iter().copied().eq(0..table.len() as u64);
        Self { states: table.len(), tables: table.into(), kinds: None, is_residue }
    }

    /// `kinds` says which of the tables each position has.
    pub fn by_position(tables: &[Vec<u64>], kinds: Vec<u32>) -> Self {
        Self {
            states: tables[0].len(),
            tables: tables.concat().into(),
            kinds: Some(kinds),
            is_residue: false,
        }
    }

    pub(super) fn is_residue(&self) -> bool {
        self.is_residue
    }

    /// The table of every position, if they have only one.
    pub(super) fn common_table(&self) -> Option<&[u64]> {
        self.kinds.is_none().then_some(&self.tables)
    }

    #[inline]
    pub(super) fn table(&self, position: usize) -> &[u64] {
        let kind = self.kinds.as_ref().map_or(0, |kinds| kinds[position] as usize);
        &self.tables[kind * self.states..][..self.states]
    }

    #[inline]
    pub(super) fn of(&self, position: usize, value: u8) -> u64 {
        self.table(position)[usize::from(value)]
    }

    pub fn total(&self, vector: &Digits) -> u64 {
        if self.is_residue {
            return vector.sum();
        }
        vector.nonzero().map(|(position, value)| self.of(position, value)).sum()
    }

    /// The values may be padded with zeros.
    #[inline(always)]
    pub(super) fn total_of(&self, values: &[u8]) -> u64 {
        if self.is_residue {
            // No chunk can overflow, and narrow sums vectorize well.
            let sum = |chunk: &[u8]| {
                chunk.iter().fold(0u16, |sum, &value| sum.wrapping_add(value.into()))
            };
            return values.chunks(256).map(|chunk| u64::from(sum(chunk))).sum();
        }
        let nonzero = values.iter().enumerate().filter(|&(_, &value)| value != 0);
        nonzero.map(|(position, &value)| self.of(position, value)).sum()
    }

    pub(super) fn restricted(&self, positions: &[u32]) -> Self {
        let kinds = self
            .kinds
            .as_ref()
            .map(|kinds| positions.iter().map(|&position| kinds[position as usize]).collect());
        Self { kinds, tables: self.tables.clone(), ..*self }
    }

    /// The values that cost 1, if there is one table, and it counts how many of them make a value.
    pub(super) fn unit_steps(&self) -> Option<Vec<u8>> {
        let table = self.common_table()?;
        let states = self.states;
        let steps = Vec::from_iter((1..states).filter(|&value| table[value] == 1));
        let is_counted = |value: usize| {
            steps.iter().any(|step| table[(value + states - step) % states] + 1 == table[value])
        };
        (1..states).all(is_counted).then(|| steps.iter().map(|&step| step as u8).collect())
    }
}
