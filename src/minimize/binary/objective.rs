//! The weighted problem that every search solves.

use crate::algebra::Bits;
use crate::algebra::words::{self, words_for};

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

/// A problem on some of the coordinates of a larger one.
pub(super) struct Component {
    pub objective: Objective,
    /// Ascending, so that the order of choices is kept.
    pub coordinates: Vec<usize>,
}

impl Component {
    /// This component's part of a choice or column of the larger problem.
    pub fn restrict(&self, whole: &[u64]) -> Bits {
        self.coordinates.iter().map(|&bit| words::get(whole, bit)).collect()
    }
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

    pub fn cost(&self, choice: &[u64]) -> u64 {
        let disagreeing =
            self.iter().filter(|(column, term)| words::dot(column, choice) == (term.bias > 0));
        disagreeing.map(|(_, term)| u64::from(term.bias.unsigned_abs())).sum()
    }

    /// Splits into problems that share no coordinate. Coordinates in no term are left out.
    pub fn into_components(self) -> Vec<Component> {
        let (owners, members) = self.linked_coordinates();
        if members.iter().any(|set| set.count_ones() == self.dimension) {
            return vec![Component { coordinates: (0..self.dimension).collect(), objective: self }];
        }
        let mut components: Vec<Component> = members
            .iter()
            .map(|set| Component {
                objective: Self::new(set.count_ones()),
                coordinates: set.ones().collect(),
            })
            .collect();
        for (column, &term) in self.iter() {
            let Some(first) = words::ones(column).next() else { continue };
            let component = &mut components[owners[first]];
            let own = component.restrict(column);
            component.objective.push(own.words(), term);
        }
        components.retain(|component| !component.objective.terms.is_empty());
        components
    }

    /// The set that owns each coordinate, and each set's members.
    fn linked_coordinates(&self) -> (Vec<usize>, Vec<Bits>) {
        let mut owners: Vec<usize> = (0..self.dimension).collect();
        let mut members: Vec<Bits> =
            owners.iter().map(|&bit| Bits::from_ones(self.dimension, [bit])).collect();
        for (column, _) in self.iter() {
            let Some(owner) = words::ones(column).next().map(|first| owners[first]) else {
                continue;
            };
            for (index, word) in column.iter().enumerate() {
                while let outside @ 1.. = word & !members[owner].words()[index] {
                    let joining = std::mem::take(
                        &mut members[owners[64 * index + outside.trailing_zeros() as usize]],
                    );
                    joining.ones().for_each(|bit| owners[bit] = owner);
                    members[owner] ^= &joining;
                }
            }
        }
        (owners, members)
    }
}
