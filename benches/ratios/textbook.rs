//! Textbook methods on packed rows, as baselines for the benchmarks and the tests.

use unlit::gf2::Bits;

pub fn packed(bits: &Bits) -> Vec<u64> {
    let mut words = vec![0; bits.len().div_ceil(64)];
    bits.ones().for_each(|bit| words[bit / 64] |= 1 << (bit % 64));
    words
}

/// Gaussian elimination, a pivot at a time. It also clears above the pivots if `is_reduced`.
pub fn eliminate(rows: &mut [Vec<u64>], cols: usize, is_reduced: bool) -> Vec<usize> {
    let mut pivots = Vec::new();
    for col in 0..cols {
        let (rank, word) = (pivots.len(), col / 64);
        let has_bit = |row: &[u64]| row[word] >> (col % 64) & 1 == 1;
        let Some(found) = (rank..rows.len()).find(|&row| has_bit(&rows[row])) else { continue };
        rows.swap(rank, found);
        let pivot = std::mem::take(&mut rows[rank]);
        for row in rows[if is_reduced { 0 } else { rank }..]
            .iter_mut()
            .filter(|row| !row.is_empty() && has_bit(row))
        {
            row[word..].iter_mut().zip(&pivot[word..]).for_each(|(sum, term)| *sum ^= term);
        }
        rows[rank] = pivot;
        pivots.push(col);
    }
    pivots
}

/// The least weight in a coset, by Gray-code order.
#[allow(dead_code, reason = "the tests share this file, and have their own enumeration")]
pub fn least_weight(mut vector: Vec<u64>, basis: &[Vec<u64>]) -> u32 {
    let weight = |vector: &[u64]| vector.iter().map(|word| word.count_ones()).sum::<u32>();
    (1..1u64 << basis.len()).fold(weight(&vector), |least, step| {
        let term = &basis[step.trailing_zeros() as usize];
        vector.iter_mut().zip(term).for_each(|(sum, term)| *sum ^= term);
        least.min(weight(&vector))
    })
}

/// The product, as the sums of the rows of `right` that each row of `left` picks.
#[allow(dead_code, reason = "the benchmarks share this file, and have M4RI's product")]
pub fn product(left: &[Bits], right: &[Bits], cols: usize) -> Vec<Bits> {
    let times = |row: &Bits| {
        let mut sum = Bits::zeros(cols);
        row.ones().for_each(|index| sum ^= &right[index]);
        sum
    };
    left.iter().map(times).collect()
}
