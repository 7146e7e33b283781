//! The weighted terms that every search on choices minimizes.

use crate::algebra::words::words_for;

/// A group of positions. It *agrees* with a choice `u` when it has its fewer presses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    /// The presses where `column · u` is 1, less those where it is 0. Never 0.
    pub bias: i32,
    pub class: u8,
    /// One of the group's positions.
    pub position: u32,
}

/// The *cost* of a choice is the sum of `|bias|` over the terms that disagree with it. Its
/// *agreement* is `Σ bias · (−1)^(column · u)`, which is the total less twice the cost.
#[derive(Clone, Debug)]
pub(super) struct Objective {
    pub dimension: usize,
    pub terms: Vec<Term>,
    columns: Vec<u64>,
}

impl Objective {
    pub fn new(dimension: usize) -> Self {
        Self { dimension, terms: Vec::new(), columns: Vec::new() }
    }

    pub fn push(&mut self, column: &[u64], term: Term) {
        self.columns.extend_from_slice(column);
        self.terms.push(term);
    }

    pub fn column(&self, term: usize) -> &[u64] {
        let width = words_for(self.dimension);
        &self.columns[term * width..][..width]
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u64], &Term)> {
        self.terms.iter().enumerate().map(|(index, term)| (self.column(index), term))
    }

    pub fn total(&self) -> u64 {
        self.terms.iter().map(|term| u64::from(term.bias.unsigned_abs())).sum()
    }

    #[cfg(test)]
    pub fn cost(&self, choice: &[u64]) -> u64 {
        let disagrees = |(column, term): &(&[u64], &Term)| {
            crate::algebra::words::dot(column, choice) == (term.bias > 0)
        };
        self.iter().filter(disagrees).map(|(_, term)| u64::from(term.bias.unsigned_abs())).sum()
    }
}
