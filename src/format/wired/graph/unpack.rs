//! From the code of a small graph straight to its adjacency matrix, as a word for each vertex.

use std::sync::LazyLock;

use super::code::{Code, Kind};

/// Whole families are only ever made of graphs this small.
const TABLED_VERTICES: usize = u16::BITS as usize;

type SmallMatrix = [u16; TABLED_VERTICES];

/// For each place in graph6 and each six bits there, the edges that they stand for. The pairs come
/// in the same order for any number of vertices.
static EDGES: LazyLock<Vec<[SmallMatrix; 64]>> = LazyLock::new(|| {
    let pairs = Vec::from_iter((1..TABLED_VERTICES).flat_map(|b| (0..b).map(move |a| [a, b])));
    let matrix = |pairs: &[[usize; 2]], six: usize| {
        let mut matrix = SmallMatrix::default();
        for (&[a, b], _) in pairs.iter().zip((0..6).rev()).filter(|(_, bit)| six >> bit & 1 == 1) {
            (matrix[a], matrix[b]) = (matrix[a] | 1 << b, matrix[b] | 1 << a);
        }
        matrix
    };
    pairs.chunks(6).map(|pairs| std::array::from_fn(|six| matrix(pairs, six))).collect()
});

/// Sets, in the word of each vertex, a bit for each vertex that an edge leads to, and counts the
/// edges. There are at most 64 vertices. `None` for sparse6, which holds no matrix.
#[inline(always)]
pub fn unpack(code: &Code, words: &mut [u64]) -> Option<usize> {
    match code.kind {
        Kind::Sparse => return None,
        Kind::Dense if words.len() <= TABLED_VERTICES => return Some(by_table(code, words)),
        Kind::Dense => {
            let mut take = bit_reader(code);
            for later in 1..words.len() {
                words[later] = take(later);
                for earlier in 0..later {
                    words[earlier] |= (words[later] >> earlier & 1) << later;
                }
            }
        }
        Kind::Directed => {
            let mut take = bit_reader(code);
            words.fill_with(|| take(code.vertices as usize));
        }
    }
    let ends: u32 = words.iter().map(|word| word.count_ones()).sum();
    Some(ends as usize / if code.is_directed() { 1 } else { 2 })
}

#[inline(always)]
fn by_table(code: &Code, words: &mut [u64]) -> usize {
    let mut matrix = SmallMatrix::default();
    let mut edges = 0;
    let mut pairs_left = words.len() * words.len().saturating_sub(1) / 2;
    for (six, table) in code.sixes().zip(&*EDGES) {
        // The last may be padded.
        let six = six & 63 & !(63 >> pairs_left.min(6));
        matrix = std::array::from_fn(|vertex| matrix[vertex] | table[usize::from(six)][vertex]);
        (edges, pairs_left) = (edges + six.count_ones() as usize, pairs_left.saturating_sub(6));
    }
    for (word, row) in words.iter_mut().zip(matrix) {
        *word = row.into();
    }
    edges
}

/// Gives so many of the next bits, with the first lowest.
fn bit_reader(code: &Code) -> impl FnMut(usize) -> u64 {
    let mut sixes = code.sixes();
    let mut held = 0u128;
    let mut held_bits = 0;
    move |count| {
        while held_bits < count {
            held |= u128::from(sixes.next().unwrap_or(0).reverse_bits() >> 2) << held_bits;
            held_bits += 6;
        }
        let taken = (held & ((1 << count) - 1)) as u64;
        (held, held_bits) = (held >> count, held_bits - count);
        taken
    }
}
