//! Finding *twins*: vectors that are equal, such as the columns of buttons that do the same thing.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

/// A hash set of vectors that holds only their numbers. The caller has the vectors already, in
/// whatever form suits it, so millions of them take no second copy and no allocation each.
#[derive(Default)]
pub struct Twins(HashTable<u32>);

impl Twins {
    pub fn with_capacity(vectors: usize) -> Self {
        Self(HashTable::with_capacity(vectors))
    }

    /// The number of the first vector seen that equals `vector`. If there is none, that is `number`.
    /// `earlier` gives the entries of any vector whose number was returned before.
    #[inline]
    pub fn first<T: Hash + Eq, I: Iterator<Item = T>>(
        &mut self,
        number: usize,
        vector: impl Iterator<Item = T> + Clone,
        earlier: impl Fn(usize) -> I,
    ) -> usize {
        let is_twin = |&other: &u32| earlier(other as usize).eq(vector.clone());
        let rehash = |&other: &u32| hash(earlier(other as usize));
        *self.0.entry(hash(vector.clone()), is_twin, rehash).or_insert(number as u32).get() as usize
    }
}

#[inline]
fn hash(entries: impl Iterator<Item: Hash>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for entry in entries {
        entry.hash(&mut hasher);
    }
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    #[test]
    fn the_first_twin_is_that_of_a_linear_search() {
        let mut rng = Rng::new(1);
        let random_vector = |_| Vec::from_iter((0..rng.below(6)).map(|_| rng.below(3)));
        let vectors = Vec::from_iter((0..500).map(random_vector));
        let mut twins = Twins::default();
        for (number, vector) in vectors.iter().enumerate() {
            let first = twins.first(number, vector.iter(), |other| vectors[other].iter());
            assert_eq!(Some(first), vectors.iter().position(|other| other == vector));
        }
    }
}
