//! Gauss–Jordan elimination as it is taught, which records each row operation.
//!
//! Where K is not prime, some entries cannot be divided by. Euclid's algorithm on the rows then
//! leaves a pivot that divides K, and the multiple of its row that clears the pivot is kept as a new
//! row. That is the Howell form (1986), in which values for the later unknowns that satisfy their
//! own rows can always be extended to the earlier ones.

use num_integer::Integer;
use serde::Serialize;

use crate::algebra::Modulus;

/// Rows count from 1, as they do for a reader.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "operation", rename_all = "snake_case")]
pub(super) enum Operation {
    Swap {
        row: usize,
        with: usize,
    },
    Multiply {
        row: usize,
        by: u8,
    },
    /// Adds a multiple of another row.
    Add {
        row: usize,
        from: usize,
        times: u8,
    },
    /// Makes a new last row of a multiple of another.
    Append {
        from: usize,
        times: u8,
    },
}

pub(super) struct Rows {
    pub rows: Vec<Vec<u8>>,
    /// The column of each of the first rows' pivots.
    pub pivots: Vec<usize>,
    modulus: Modulus,
}

impl Rows {
    pub fn new(rows: Vec<Vec<u8>>, modulus: Modulus) -> Self {
        Self { rows, pivots: Vec::new(), modulus }
    }

    /// Gives the next column its pivot if it can have one, and clears what it can of the rest.
    pub fn clear_column(&mut self, col: usize) -> Vec<Operation> {
        let top = self.pivots.len();
        let states = self.modulus.get();
        let mut done = Vec::new();
        // After each round, what is left below the pivot is less than the pivot.
        while let Some(best) = self.best_pivot(col) {
            if best != top {
                self.apply(Operation::Swap { row: top + 1, with: best + 1 }, &mut done);
            }
            let entry = self.rows[top][col];
            let pivot = entry.gcd(&states);
            let is_right = |&by: &u8| by.gcd(&states) == 1 && self.modulus.mul(entry, by) == pivot;
            if let Some(by @ 2..) = (1..states).find(is_right) {
                self.apply(Operation::Multiply { row: top + 1, by }, &mut done);
            }
            for row in (0..self.rows.len()).filter(|&row| row != top) {
                let times = self.modulus.neg(self.rows[row][col] / pivot);
                if times != 0 {
                    self.apply(Operation::Add { row: row + 1, from: top + 1, times }, &mut done);
                }
            }
            if self.rows[top + 1..].iter().all(|row| row[col] == 0) {
                self.pivots.push(col);
                if pivot > 1 {
                    self.apply(
                        Operation::Append { from: top + 1, times: states / pivot },
                        &mut done,
                    );
                }
                break;
            }
        }
        done
    }

    /// Of the rows without a pivot, the first whose entry has the least in common with K.
    fn best_pivot(&self, col: usize) -> Option<usize> {
        let candidates =
            (self.pivots.len()..self.rows.len()).filter(|&row| self.rows[row][col] != 0);
        candidates.min_by_key(|&row| self.rows[row][col].gcd(&self.modulus.get()))
    }

    fn apply(&mut self, operation: Operation, done: &mut Vec<Operation>) {
        done.push(operation);
        match operation {
            Operation::Swap { row, with } => self.rows.swap(row - 1, with - 1),
            Operation::Multiply { row, by } => self.rows[row - 1] = self.multiple(row - 1, by),
            Operation::Add { row, from, times } => {
                let terms = self.rows[from - 1].clone();
                self.modulus.add_scaled(&mut self.rows[row - 1], &terms, times);
            }
            Operation::Append { from, times } => self.rows.push(self.multiple(from - 1, times)),
        }
    }

    fn multiple(&self, row: usize, times: u8) -> Vec<u8> {
        self.rows[row].iter().map(|&entry| self.modulus.mul(entry, times)).collect()
    }

    /// How many values an unknown can take once the later ones are fixed.
    pub fn choices(&self, col: usize) -> u8 {
        self.pivots.binary_search(&col).map_or(self.modulus.get(), |row| self.rows[row][col])
    }

    /// Fills in the pivots' unknowns before `end`, last first, so that each row adds up to `side(row)`.
    pub fn back_substitute(&self, values: &mut [u8], end: usize, side: impl Fn(&[u8]) -> u8) {
        for (row, &col) in self.rows.iter().zip(&self.pivots).rev().filter(|(_, col)| **col < end) {
            let lacking = self.modulus.sub(side(row), self.modulus.dot(row, values));
            values[col] = lacking / row[col];
        }
    }
}

/// Every list of coefficients in which each is below its bound, the first counting fastest.
pub(super) fn combinations(bounds: &[u8]) -> Vec<Vec<u8>> {
    bounds.iter().fold(vec![Vec::new()], |lists, &bound| {
        let extended = |last: u8| lists.iter().map(move |list| [&list[..], &[last]].concat());
        (0..bound).flat_map(extended).collect()
    })
}
