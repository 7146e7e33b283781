//! Elimination modulo a prime power `q = p^e`.
//!
//! Plain elimination loses solutions modulo 4, for it divides by what may be a zero divisor. Here
//! each pivot is an entry that the fewest powers of `p` divide among all that are left, so it
//! divides the rest of its row and its column. That gives what the Howell form does, and also
//! splits the kernel into cyclic groups.

use super::modulus::Modulus;
use crate::base::Result;
use crate::run::{Call, vectorized};

#[derive(Clone, Debug)]
pub(super) struct PrimePowerForm {
    pub modulus: Modulus,
    cols: usize,
    row_count: usize,
    pivots: Vec<Pivot>,
    /// For each cyclic factor of the kernel: a column, and the factor's order.
    pub kernel: Vec<(usize, u8)>,
}

#[derive(Clone, Debug)]
struct Pivot {
    col: usize,
    /// The row that was swapped into this place.
    source: usize,
    /// The power of `p` in the pivot.
    divisor: u8,
    /// The unit that scales the pivot to `divisor`.
    scale: u8,
    /// The scaled row over `divisor`.
    row: Vec<u8>,
    /// How many times the scaled row was added to each row below it.
    multipliers: Vec<u8>,
}

impl PrimePowerForm {
    pub fn new(
        entries: &[Vec<u8>],
        cols: usize,
        prime: u8,
        modulus: Modulus,
        call: &Call,
    ) -> Result<Self> {
        let q = modulus.get();
        let mut rows: Vec<Vec<u8>> =
            entries.iter().map(|row| row.iter().map(|x| x % q).collect()).collect();
        let mut pivots: Vec<Pivot> = Vec::new();
        let mut open_cols: Vec<usize> = (0..cols).collect();
        call.begin("eliminating", rows.len().min(cols) as u64);
        let mut divisor = 1;
        while divisor < q {
            for col in std::mem::take(&mut open_cols) {
                call.check()?;
                let place = pivots.len();
                match (place..rows.len())
                    .find(|&row| !rows[row][col].is_multiple_of(divisor * prime))
                {
                    None => open_cols.push(col),
                    Some(source) => {
                        rows.swap(place, source);
                        pivots.push(clear_below(
                            &mut rows[place..],
                            col,
                            source,
                            divisor,
                            modulus,
                            call,
                        ));
                        call.advance(1);
                    }
                }
            }
            divisor *= prime;
        }
        let torsion =
            pivots.iter().filter(|pivot| pivot.divisor > 1).map(|pivot| (pivot.col, pivot.divisor));
        let kernel = open_cols.iter().map(|&col| (col, q)).chain(torsion).collect();
        Ok(Self { modulus, cols, row_count: rows.len(), pivots, kernel })
    }

    /// A solution, or else a witness.
    pub fn solve(&self, target: &[u8]) -> Result<Vec<u8>, Vec<u8>> {
        let modulus = self.modulus;
        let mut sides: Vec<u8> = target.iter().map(|x| x % modulus.get()).collect();
        for (place, pivot) in self.pivots.iter().enumerate() {
            sides.swap(place, pivot.source);
            let side = modulus.mul(sides[place], pivot.scale);
            sides[place] = side;
            modulus.add_scaled(&mut sides[place + 1..], &pivot.multipliers, side);
        }
        let mut solution = vec![0; self.cols];
        for (place, &side) in sides.iter().enumerate() {
            let pivot = self.pivots.get(place);
            let divisor = pivot.map_or(modulus.get(), |pivot| pivot.divisor);
            if !side.is_multiple_of(divisor) {
                return Err(self.origin_of(place, modulus.get() / divisor));
            }
            if let Some(pivot) = pivot {
                solution[pivot.col] = side / divisor;
            }
        }
        Ok(self.back_substitute(solution))
    }

    /// The kernel vector with these coefficients on the cyclic factors.
    pub fn kernel_vector(&self, coefficients: &[u8]) -> Vec<u8> {
        let mut vector = vec![0; self.cols];
        for (&(col, order), &coefficient) in self.kernel.iter().zip(coefficients) {
            vector[col] = self.modulus.mul(coefficient, self.modulus.get() / order);
        }
        self.back_substitute(vector)
    }

    /// Takes the free values, with each pivot's column holding what its row must sum to.
    fn back_substitute(&self, mut values: Vec<u8>) -> Vec<u8> {
        for pivot in self.pivots.iter().rev() {
            let side = std::mem::take(&mut values[pivot.col]);
            values[pivot.col] = self.modulus.sub(side, self.modulus.dot(&pivot.row, &values));
        }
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
            weights.swap(place, pivot.source);
        }
        weights
    }
}

/// Makes the first of `rows` a pivot row, and clears `col` in the others.
fn clear_below(
    rows: &mut [Vec<u8>],
    col: usize,
    source: usize,
    divisor: u8,
    modulus: Modulus,
    call: &Call,
) -> Pivot {
    let original = std::mem::take(&mut rows[0]);
    // The caller chose the entry so that this is a unit.
    let scale = modulus.inverse(original[col] / divisor).unwrap_or(1);
    let mut scaled = vec![0; original.len()];
    modulus.add_scaled(&mut scaled, &original, scale);
    let start = scaled.iter().position(|&entry| entry != 0).unwrap_or(0);
    let multipliers: Vec<u8> =
        rows[1..].iter().map(|row| modulus.neg(row[col] / divisor)).collect();
    vectorized!(call.backend, {
        for (row, &multiplier) in rows[1..].iter_mut().zip(&multipliers) {
            modulus.add_scaled(&mut row[start..], &scaled[start..], multiplier);
        }
    });
    scaled.iter_mut().for_each(|entry| *entry /= divisor);
    Pivot { col, source, divisor, scale, row: scaled, multipliers }
}
