//! The plus rule by a plain symbolic chase, as the baseline for the polynomial method.

use unlit::{Board, Presses};

use crate::textbook;

/// A solution of a solvable board.
pub fn solve(board: &Board) -> Presses {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    // Each press is a sum of the top row's presses and, in bit `cols`, a constant.
    let blank = vec![vec![0u64; cols / 64 + 1]; cols + 2];
    let (mut above, mut here) = (blank.clone(), blank);
    (0..cols).for_each(|col| here[col + 1][col / 64] = 1 << (col % 64));
    for row in 0..rows {
        for (col, (below, near)) in above[1..].iter_mut().zip(here.windows(3)).enumerate() {
            for (((sum, left), middle), right) in
                below.iter_mut().zip(&near[0]).zip(&near[1]).zip(&near[2])
            {
                *sum ^= left ^ middle ^ right;
            }
            below[cols / 64] ^= u64::from(board.get(row, col)) << (cols % 64);
        }
        std::mem::swap(&mut above, &mut here);
    }
    // The row below the board must need no press.
    let equations = &mut here[1..=cols];
    let mut presses = vec![vec![0u8; cols + 2]; rows + 1];
    for (equation, pivot) in textbook::eliminate(equations, cols, true).into_iter().enumerate() {
        presses[1][pivot + 1] = (equations[equation][cols / 64] >> (cols % 64) & 1) as u8;
    }
    for row in 1..rows {
        for col in 1..=cols {
            let near = presses[row][col - 1] ^ presses[row][col] ^ presses[row][col + 1];
            presses[row + 1][col] = board.get(row - 1, col - 1) ^ presses[row - 1][col] ^ near;
        }
    }
    Presses::from_fn(board.size(), |row, col| presses[row + 1][col + 1])
}
