//! A subspace that grows a vector at a time.
//!
//! Its vectors have any length, and a caller may stop at any rank. For a whole matrix whose columns
//! each fit in a word, [`one_word`](super::one_word) is quicker.

use crate::algebra::words;

/// The span of up to 128 vectors, which gives coordinates in terms of those vectors.
#[derive(Clone, Debug, Default)]
pub(crate) struct Span {
    /// Each is 0 at the pivots of those before it.
    basis: Vec<BasisVector>,
}

#[derive(Clone, Debug)]
struct BasisVector {
    vector: Vec<u64>,
    pivot: usize,
    coordinates: u128,
}

impl Span {
    pub fn rank(&self) -> usize {
        self.basis.len()
    }

    /// Splits `vector` into the coordinates of a part within the span, and a remainder. Both are
    /// linear in `vector`, and the remainder is 0 exactly within the span.
    pub fn split(&self, vector: &[u64]) -> (u128, Vec<u64>) {
        let mut coordinates = 0;
        let mut remainder = vector.to_vec();
        for member in &self.basis {
            if words::get(&remainder, member.pivot) {
                words::xor(&mut remainder, &member.vector);
                coordinates ^= member.coordinates;
            }
        }
        (coordinates, remainder)
    }

    /// The coordinates of `vector`, which becomes the next basis vector if it lies outside.
    pub fn insert(&mut self, vector: &[u64]) -> u128 {
        let (coordinates, vector) = self.split(vector);
        let Some(pivot) = words::ones(&vector).next() else { return coordinates };
        let own = 1 << self.rank();
        self.basis.push(BasisVector { vector, pivot, coordinates: coordinates ^ own });
        own
    }
}
