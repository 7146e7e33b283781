//! One step of blocked elimination: the pivots of a few columns, and their effect on the rest.
//!
//! The pivots are those that elimination a column at a time would pick. They are found on a copy of
//! the columns, and then two products do all their row operations on the matrix.

use super::matrix::Matrix;
use super::modulus::{Modulus, Reducible};
use super::product::{Left, Right, add_product};
use crate::algebra::memory;
use crate::base::{Result, limits};
use crate::run::tile::{Lane, TileLane};
use crate::run::{Call, vectorized};

/// The most columns in a panel. More would reduce less often, but make the pivots dearer to find.
pub(super) const WIDTH: usize = 128;
/// So many columns of the pivots' rows stay in the second-level cache.
const SPAN: usize = 1024;

/// A row operation: swap a row into the next place, scale it, and add it to the rows below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pivot {
    pub col: usize,
    /// How far below the place its row stood.
    pub distance: usize,
    /// The power of `p` in the pivot.
    pub divisor: u8,
    /// The unit that scales the pivot to `divisor`.
    pub scale: u8,
    /// How many times the scaled row was added to each row below it.
    pub multipliers: Vec<u8>,
}

// A sum in `replay` gains one product of residues for each pivot.
const _: () = assert!((limits::WIDE_MATRIX.most.isqrt() + 1) * 255 * 255 < u32::MAX as u64);

/// Does the row operations on a column that begins at the first pivot's place. Only the entries at
/// the pivots' places end up reduced.
#[inline(always)]
pub(super) fn replay(pivots: &[Pivot], column: &mut [u32], modulus: Modulus) {
    let reducer = modulus.reducer();
    for (place, pivot) in pivots.iter().enumerate() {
        column.swap(place, place + pivot.distance);
        let factor =
            reducer.reduce(u32::from(reducer.reduce(column[place])) * u32::from(pivot.scale));
        column[place] = factor.into();
        if factor != 0 {
            for (sum, &multiplier) in column[place + 1..].iter_mut().zip(&pivot.multipliers) {
                *sum = sum.wrapping_add(u32::from(multiplier) * u32::from(factor));
            }
        }
    }
}

/// The search for pivots that have exactly one power of `p`, once none is left with a lower one.
pub(super) struct Round<'a> {
    modulus: Modulus,
    divisor: u8,
    next_divisor: u8,
    /// For each entry, the multiple of a scaled row that clears it.
    clearing: Vec<u8>,
    call: &'a Call,
}

impl<'a> Round<'a> {
    pub fn new(modulus: Modulus, prime: u8, divisor: u8, call: &'a Call) -> Self {
        let clearing = (0..modulus.get()).map(|entry| modulus.neg(entry / divisor)).collect();
        Self { modulus, divisor, next_divisor: divisor * prime, clearing, call }
    }

    /// Eliminates those of `cols` that have a pivot among the rows from `top` on.
    pub fn eliminate(&self, matrix: &mut Matrix, top: usize, cols: &[u32]) -> Result<Vec<Pivot>> {
        let pivots = self.find_pivots(matrix, top, cols)?;
        let greatest = usize::from(self.modulus.neg(1));
        let greatest_sum = pivots.len() * greatest * greatest + greatest;
        match pivots.len() {
            0 => {}
            _ if greatest < 128 && greatest_sum <= u16::MAX.into() => {
                self.apply::<u8, 32>(&pivots, matrix, top)?
            }
            _ => self.apply::<u16, 16>(&pivots, matrix, top)?,
        }
        Ok(pivots)
    }

    fn find_pivots(&self, matrix: &Matrix, top: usize, cols: &[u32]) -> Result<Vec<Pivot>> {
        let height = matrix.rows - top;
        let reducer = self.modulus.reducer();
        let mut columns = self.gather(matrix, top, cols)?;
        let mut sums = memory::filled(height, 0u32, self.call)?;
        let mut pivots = Vec::new();
        for (&col, column) in cols.iter().zip(columns.chunks_mut(height)) {
            self.call.check()?;
            vectorized!(self.call.backend, {
                for (sum, &entry) in sums.iter_mut().zip(&*column) {
                    *sum = entry.into();
                }
                replay(&pivots, &mut sums, self.modulus);
                for (entry, &sum) in column.iter_mut().zip(&sums) {
                    *entry = reducer.reduce(sum);
                }
            });
            let pivot = self.pivot_of(col as usize, &mut column[pivots.len()..])?;
            pivots.extend(pivot);
        }
        Ok(pivots)
    }

    /// The columns from row `top` down, one after another.
    fn gather(&self, matrix: &Matrix, top: usize, cols: &[u32]) -> Result<Vec<u8>> {
        const ROWS_AT_ONCE: usize = 8;
        const ROWS_PER_CHECK: usize = 1 << 12;
        let height = matrix.rows - top;
        let mut columns = memory::filled(height * cols.len(), 0, self.call)?;
        for first in (0..height).step_by(ROWS_AT_ONCE) {
            if first.is_multiple_of(ROWS_PER_CHECK) {
                self.call.check()?;
            }
            let rows = &matrix.entries[(top + first) * matrix.cols..];
            for (&col, column) in cols.iter().zip(columns.chunks_mut(height)) {
                let run = column[first..].iter_mut().take(ROWS_AT_ONCE).enumerate();
                for (row, entry) in run {
                    *entry = rows[row * matrix.cols + col as usize];
                }
            }
        }
        Ok(columns)
    }

    /// The pivot at the first fit entry of a column that begins at the next place.
    fn pivot_of(&self, col: usize, column: &mut [u8]) -> Result<Option<Pivot>> {
        let is_fit = |&entry: &u8| entry != 0 && !entry.is_multiple_of(self.next_divisor);
        let Some(distance) = column.iter().position(is_fit) else { return Ok(None) };
        column.swap(0, distance);
        // A fit entry over the divisor is a unit.
        let scale = self.modulus.inverse(column[0] / self.divisor).unwrap_or(1);
        let mut multipliers = memory::reserved(column.len() - 1)?;
        multipliers.extend(column[1..].iter().map(|&entry| self.clearing[usize::from(entry)]));
        Ok(Some(Pivot { col, distance, divisor: self.divisor, scale, multipliers }))
    }

    fn apply<E: TileLane<COLS, Sum: Reducible>, const COLS: usize>(
        &self,
        pivots: &[Pivot],
        matrix: &mut Matrix,
        top: usize,
    ) -> Result<()> {
        for (place, pivot) in (top..).zip(pivots) {
            matrix.swap_rows(place, place + pivot.distance);
        }
        let (among_chosen, multipliers) = self.after_swaps::<E>(pivots, matrix.rows - top)?;
        let recipes = self.recipes(&among_chosen)?;
        let cols = matrix.cols;
        let (chosen, others) = matrix.entries[top * cols..].split_at_mut(pivots.len() * cols);
        for span in (0..cols).step_by(SPAN).map(|start| start..cols.min(start + SPAN)) {
            let before = Right::<E, COLS>::new(chosen, cols, span.clone());
            for row in chosen.chunks_mut(cols) {
                row[span.clone()].fill(0);
            }
            add_product(chosen, &recipes, &before, self.modulus, self.call)?;
            let after = Right::<E, COLS>::new(chosen, cols, span);
            add_product(others, &multipliers, &after, self.modulus, self.call)?;
        }
        Ok(())
    }

    /// The row operations as the rows stand after all the swaps: whole among the chosen rows, and
    /// as a matrix of multipliers for the others.
    fn after_swaps<E: Lane>(
        &self,
        pivots: &[Pivot],
        height: usize,
    ) -> Result<(Vec<Pivot>, Left<E>)> {
        let mut for_others = Left::zeros(height - pivots.len(), pivots.len(), self.call)?;
        let mut among_chosen = Vec::new();
        let mut column = memory::reserved(height)?;
        for (index, pivot) in pivots.iter().enumerate() {
            self.call.check()?;
            column.clone_from(&pivot.multipliers);
            let later = &pivots[index + 1..];
            for (place, later) in later.iter().enumerate() {
                column.swap(place, place + later.distance);
            }
            let (chosen, others) = column.split_at(later.len());
            among_chosen.push(Pivot { distance: 0, multipliers: chosen.to_vec(), ..*pivot });
            for_others.set_column(index, others);
        }
        Ok((among_chosen, for_others))
    }

    /// The matrix that turns the chosen rows into the scaled ones: their row operations, done on
    /// the identity.
    fn recipes<E: Lane>(&self, steps: &[Pivot]) -> Result<Left<E>> {
        let mut recipes = Left::zeros(steps.len(), steps.len(), self.call)?;
        for index in 0..steps.len() {
            let mut column = vec![0; steps.len()];
            column[index] = 1;
            vectorized!(
                self.call.backend,
                replay(&steps[index..], &mut column[index..], self.modulus)
            );
            // Every entry is at a pivot's place, where it has been reduced.
            recipes.set_column(index, &Vec::from_iter(column.iter().map(|&entry| entry as u8)));
        }
        Ok(recipes)
    }
}
