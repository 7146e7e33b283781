//! Gaussian elimination for a matrix of at most 64 rows and columns, with a word for each column.
//!
//! It is for millions of small systems in a row, where setting up a [`Matrix`](super::Matrix) would
//! cost more than the elimination. It allocates nothing, and no branch depends on the entries.

/// A matrix in column echelon form, with the column operations that led there.
pub struct Echelon<'a> {
    /// Each column's lowest bit is its *pivot*, and is 0 in all later columns.
    columns: &'a [u64],
    /// For each of those, a bit for each original column that went into it.
    combinations: [u64; 64],
}

impl<'a> Echelon<'a> {
    /// Works in place.
    #[inline(always)]
    pub fn new(columns: &'a mut [u64]) -> Self {
        let mut combinations = std::array::from_fn(|column| 1 << column);
        eliminate(columns, |pivot, later, mask| combinations[later] ^= combinations[pivot] & mask);
        Self { columns, combinations }
    }

    /// Returns `x` and a remainder, with `A x + remainder = target`. The remainder is 0 at every
    /// pivot, so it is 0 altogether exactly if `A x = target` has a solution.
    #[inline(always)]
    pub fn reduce(&self, target: u64) -> (u64, u64) {
        let mut solution = 0;
        let mut remainder = target;
        for (&column, combination) in self.columns.iter().zip(&self.combinations) {
            let mask = mask_if_at_pivot(remainder, column);
            solution ^= combination & mask;
            remainder ^= column & mask;
        }
        (solution, remainder)
    }

    /// A basis of the kernel: the combinations that came to 0.
    #[inline(always)]
    pub fn kernel(&self) -> impl Iterator<Item = u64> {
        let pairs = self.columns.iter().zip(&self.combinations);
        pairs.filter(|&(&column, _)| column == 0).map(|(_, &combination)| combination)
    }
}

/// The dimension of the kernel, which needs no record of the column operations. Works in place.
#[inline(always)]
pub fn nullity(columns: &mut [u64]) -> usize {
    eliminate(columns, |_, _, _| {});
    columns.iter().filter(|&&column| column == 0).count()
}

/// Clears each column's pivot from all later columns. `on_step` gets the indices of the two, and a
/// mask that is all ones if the earlier was added to the later.
#[inline(always)]
fn eliminate(columns: &mut [u64], mut on_step: impl FnMut(usize, usize, u64)) {
    for index in 0..columns.len() {
        let column = columns[index];
        for (later, other) in columns.iter_mut().enumerate().skip(index + 1) {
            let mask = mask_if_at_pivot(*other, column);
            *other ^= column & mask;
            on_step(index, later, mask);
        }
    }
}

/// All ones if `vector` has the lowest bit of `column`, and otherwise 0.
#[inline(always)]
fn mask_if_at_pivot(vector: u64, column: u64) -> u64 {
    let pivot = column & column.wrapping_neg();
    u64::from(vector & pivot != 0).wrapping_neg()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::gf2::Matrix;
    use crate::algebra::words;
    use crate::base::Rng;
    use crate::run::Budget;

    fn rank(vectors: &[u64]) -> usize {
        let matrix = Matrix::from_words(vectors.len(), 64, vectors).unwrap();
        matrix.eliminate(&Budget::new()).unwrap().rank()
    }

    #[test]
    fn it_agrees_with_the_general_elimination() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let rows = words::low_mask(1 + rng.below(64));
            let columns = Vec::from_iter((0..=rng.below(64)).map(|_| rng.word() & rows));
            let product = |x| words::ones(&[x]).fold(0, |sum, index| sum ^ columns[index]);
            let expected_nullity = columns.len() - rank(&columns);
            assert_eq!(nullity(&mut columns.clone()), expected_nullity);

            let mut scratch = columns.clone();
            let echelon = Echelon::new(&mut scratch);
            let target = rng.word() & rows;
            let (solution, remainder) = echelon.reduce(target);
            assert_eq!(product(solution) ^ remainder, target);
            assert_eq!(remainder == 0, rank(&[&columns[..], &[target]].concat()) == rank(&columns));

            let kernel = Vec::from_iter(echelon.kernel());
            assert_eq!([kernel.len(), rank(&kernel)], [expected_nullity; 2]);
            assert!(kernel.iter().all(|&vector| product(vector) == 0));
        }
    }
}
