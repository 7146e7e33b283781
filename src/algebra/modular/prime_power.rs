//! Elimination modulo a prime power `q = p^e`.
//!
//! Plain elimination loses solutions modulo 4, for it divides by what may be a zero divisor. Here
//! each pivot is an entry that the fewest powers of `p` divide among all that are left, so it
//! divides the rest of its row and its column. That gives what the Howell form does, and also
//! splits the kernel into cyclic groups.

use super::matrix::Matrix;
use super::modulus::Modulus;
use super::panel::{self, Pivot, Round};
use crate::algebra::memory;
use crate::base::Result;
use crate::run::{Backend, Call, vectorized};

#[derive(Clone, Debug)]
pub(super) struct PrimePowerForm {
    pub modulus: Modulus,
    row_count: usize,
    pub pivots: Vec<Pivot>,
    /// For each pivot, its scaled row over its divisor.
    pub echelon: Matrix,
    /// The columns that have no pivot.
    free_cols: Vec<u32>,
    backend: Backend,
}

impl PrimePowerForm {
    /// The entries are residues of `modulus`, which is a power of `prime`.
    pub fn new(mut matrix: Matrix, prime: u8, modulus: Modulus, call: &Call) -> Result<Self> {
        let row_count = matrix.rows;
        let mut pivots = Vec::new();
        let mut free_cols = memory::reserved(matrix.cols)?;
        free_cols.extend(0..matrix.cols as u32);
        call.begin("eliminating", row_count.min(matrix.cols) as u64);
        let mut divisor = 1;
        while divisor < modulus.get() {
            let round = Round::new(modulus, prime, divisor, call);
            let earlier = pivots.len();
            for cols in free_cols.chunks(panel::WIDTH) {
                if pivots.len() < row_count {
                    let found = round.eliminate(&mut matrix, pivots.len(), cols)?;
                    call.advance(found.len() as u64);
                    pivots.extend(found);
                }
            }
            let mut taken = pivots[earlier..].iter().map(|pivot| pivot.col).peekable();
            free_cols.retain(|&col| taken.next_if_eq(&(col as usize)).is_none());
            divisor *= prime;
        }
        matrix.truncate(pivots.len());
        for (place, pivot) in pivots.iter().enumerate().filter(|(_, pivot)| pivot.divisor > 1) {
            call.check()?;
            for entry in matrix.row_mut(place).iter_mut() {
                *entry /= pivot.divisor;
            }
        }
        Ok(Self { modulus, row_count, pivots, echelon: matrix, free_cols, backend: call.backend })
    }

    /// For each cyclic factor of the kernel: a column, and the factor's order.
    pub fn kernel(&self) -> impl Iterator<Item = (usize, u8)> + '_ {
        let free = self.free_cols.iter().map(|&col| (col as usize, self.modulus.get()));
        let torsion = self.pivots.iter().filter(|pivot| pivot.divisor > 1);
        free.chain(torsion.map(|pivot| (pivot.col, pivot.divisor)))
    }

    /// A solution, or else a witness.
    pub fn solve(&self, target: &[u8]) -> Result<Vec<u8>, Vec<u8>> {
        let sides = self.replayed(target);
        for (place, side) in sides.iter().enumerate() {
            let divisor = self.pivots.get(place).map_or(self.modulus.get(), |pivot| pivot.divisor);
            if !side.is_multiple_of(divisor) {
                return Err(self.origin_of(place, self.modulus.get() / divisor));
            }
        }
        Ok(self.solve_replayed(&sides))
    }

    /// A right-hand side after the elimination's row operations.
    pub fn replayed(&self, target: &[u8]) -> Vec<u8> {
        let reducer = self.modulus.reducer();
        let mut sides: Vec<u32> = target.iter().map(|&side| side.into()).collect();
        vectorized!(self.backend, panel::replay(&self.pivots, &mut sides, self.modulus));
        sides.into_iter().map(|side| reducer.reduce(side)).collect()
    }

    /// Satisfies each pivot's row, as far as the pivot divides its side.
    pub fn solve_replayed(&self, sides: &[u8]) -> Vec<u8> {
        let mut solution = vec![0; self.echelon.cols];
        for (pivot, side) in self.pivots.iter().zip(sides) {
            solution[pivot.col] = side / pivot.divisor;
        }
        self.back_substitute(solution)
    }

    /// The kernel vector with the next coefficients on the cyclic factors.
    pub fn kernel_vector(&self, coefficients: impl Iterator<Item = u8>) -> Vec<u8> {
        let mut vector = vec![0; self.echelon.cols];
        for ((col, order), coefficient) in self.kernel().zip(coefficients) {
            vector[col] = self.modulus.mul(coefficient, self.modulus.get() / order);
        }
        self.back_substitute(vector)
    }

    /// Takes the free values, with each pivot's column holding what its row must sum to.
    fn back_substitute(&self, mut values: Vec<u8>) -> Vec<u8> {
        vectorized!(self.backend, {
            for (place, pivot) in self.pivots.iter().enumerate().rev() {
                let side = std::mem::take(&mut values[pivot.col]);
                let others = self.modulus.dot(self.echelon.row(place), &values);
                values[pivot.col] = self.modulus.sub(side, others);
            }
        });
        values
    }

    /// The weights on the original rows that give `weight` times a row of the echelon form.
    fn origin_of(&self, row: usize, weight: u8) -> Vec<u8> {
        let modulus = self.modulus;
        let mut weights = vec![0; self.row_count];
        weights[row] = weight;
        for (place, pivot) in self.pivots.iter().enumerate().rev() {
            let through_others = modulus.dot(&weights[place + 1..], &pivot.multipliers);
            weights[place] = modulus.mul(modulus.add(weights[place], through_others), pivot.scale);
            weights.swap(place, place + pivot.distance);
        }
        weights
    }
}
