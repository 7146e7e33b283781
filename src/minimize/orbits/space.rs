//! Subspaces and affine maps modulo a prime, with a byte for each coordinate. They are all small.

use crate::algebra::Modulus;

/// A subspace, by its basis in reduced row echelon form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subspace {
    rows: Vec<Vec<u8>>,
    /// For each row, ascending, the coordinate at which it is 1 and the others are 0.
    pub pivots: Vec<usize>,
    modulus: Modulus,
}

impl Subspace {
    pub fn spanned_by(vectors: impl IntoIterator<Item = Vec<u8>>, modulus: Modulus) -> Self {
        let mut subspace = Self { rows: Vec::new(), pivots: Vec::new(), modulus };
        for vector in vectors {
            subspace.insert(vector);
        }
        subspace
    }

    pub fn rows(&self) -> &[Vec<u8>] {
        &self.rows
    }

    /// The vector of its coset that is 0 at every pivot.
    pub fn reduced(&self, mut vector: Vec<u8>) -> Vec<u8> {
        for (row, &pivot) in self.rows.iter().zip(&self.pivots) {
            let factor = self.modulus.neg(vector[pivot]);
            self.modulus.add_scaled(&mut vector, row, factor);
        }
        vector
    }

    pub fn contains(&self, vector: Vec<u8>) -> bool {
        self.reduced(vector).iter().all(|&entry| entry == 0)
    }

    /// Says whether the subspace has grown.
    pub fn insert(&mut self, vector: Vec<u8>) -> bool {
        let modulus = self.modulus;
        let mut vector = self.reduced(vector);
        let with_inverse = |(pivot, &entry)| Some((pivot, modulus.inverse(entry)?));
        let Some((pivot, inverse)) =
            vector.iter().enumerate().filter(|it| *it.1 != 0).find_map(with_inverse)
        else {
            return false;
        };
        for entry in vector.iter_mut() {
            *entry = modulus.mul(*entry, inverse);
        }
        for row in &mut self.rows {
            let factor = modulus.neg(row[pivot]);
            modulus.add_scaled(row, &vector, factor);
        }
        let place = self.pivots.partition_point(|&other| other < pivot);
        self.rows.insert(place, vector);
        self.pivots.insert(place, pivot);
        true
    }
}

/// `sum` plus these multiples of the vectors.
pub fn combined(
    mut sum: Vec<u8>,
    vectors: &[Vec<u8>],
    factors: &[u8],
    modulus: Modulus,
) -> Vec<u8> {
    for (vector, &factor) in vectors.iter().zip(factors).filter(|(_, factor)| **factor != 0) {
        modulus.add_scaled(&mut sum, vector, factor);
    }
    sum
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AffineMap {
    /// The image of each unit vector under the linear part.
    pub images: Vec<Vec<u8>>,
    pub shift: Vec<u8>,
}

impl AffineMap {
    pub fn linear_part(&self, vector: &[u8], modulus: Modulus) -> Vec<u8> {
        combined(vec![0; self.shift.len()], &self.images, vector, modulus)
    }

    pub fn keeps(&self, subspace: &Subspace) -> bool {
        subspace.rows.iter().all(|row| subspace.contains(self.linear_part(row, subspace.modulus)))
    }
}
