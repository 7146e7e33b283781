//! Seeded matrices and boards, and files that hold them.

use std::path::{Path, PathBuf};

use unlit::gf2::{Bits, Matrix};
use unlit::research::Generator;
use unlit::{Board, Budget, Puzzle, Rule, Size};

/// A generator that is linear over GF(2), such as xorshift, would give matrices of low rank.
pub fn random_bits(len: usize, seed: usize) -> Bits {
    let word = |index: usize| {
        let mut hasher = std::hash::DefaultHasher::new();
        std::hash::Hash::hash(&(seed, index), &mut hasher);
        std::hash::Hasher::finish(&hasher)
    };
    (0..)
        .map(word)
        .flat_map(|word| (0..64).map(move |bit| word >> bit & 1 == 1))
        .take(len)
        .collect()
}

pub fn random_below(bound: usize, key: impl std::hash::Hash) -> usize {
    let hasher = std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new();
    std::hash::BuildHasher::hash_one(&hasher, key) as usize % bound
}

/// Rows of which `independent` are random, and the rest are sums of a few of those.
pub fn random_rows(rows: usize, cols: usize, independent: usize) -> Vec<Bits> {
    let basis: Vec<Bits> = (0..independent).map(|row| random_bits(cols, row)).collect();
    let row = |row: usize| {
        let place = row * independent / rows;
        let mut sum = basis[place].clone();
        if row > 0 && (row - 1) * independent / rows == place {
            [7, 31].iter().for_each(|step| sum ^= &basis[row * step % independent]);
        }
        sum
    };
    (0..rows).map(row).collect()
}

pub fn matrix_file(matrix: &Matrix) -> PathBuf {
    let mut image = format!("P4\n{} {}\n", matrix.cols(), matrix.rows()).into_bytes();
    for row in 0..matrix.rows() {
        let start = image.len();
        image.resize(start + matrix.cols().div_ceil(8), 0);
        matrix.row(row).ones().for_each(|col| image[start + col / 8] |= 0x80 >> (col % 8));
    }
    scratch_file("matrix.pbm", &image)
}

pub fn scratch_file(name: &str, content: &[u8]) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).unwrap();
    path
}

pub fn square(rule: Rule, side: usize) -> Puzzle {
    Puzzle::new(rule, Size::square(side).unwrap())
}

pub fn solvable_board(puzzle: &Puzzle) -> Board {
    Generator::new(puzzle, 1, &Budget::new()).boards(1).unwrap().next().unwrap().unwrap()
}
