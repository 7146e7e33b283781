//! The chase of the rule `lines` on a whole board, which needs no list of its connections.
//!
//! Leave the first row's button alone. The first row of the target then gives each column's presses,
//! and the first column gives each row's. Where those leave a cell wrong, it makes a rectangle with
//! the top left cell, and every line adds nothing to the alternating sum of those four corners.
//!
//! It takes one pass over the cells. With holes or dead buttons, the general `chase` takes over.

use super::Chase;
use super::reduction::{Reduction, Unknowns, Visit};
use crate::algebra::{Digits, Reduced};
use crate::base::Result;
use crate::minimize::Columns;
use crate::puzzle::{Puzzle, effect};
use crate::run::Call;

pub(super) struct Margins(Puzzle);

impl Margins {
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        (puzzle.has_line_buttons() && puzzle.is_whole()).then(|| Self(puzzle.clone()))
    }

    fn presses(&self, of_row: impl Fn(usize) -> u8, of_column: impl Fn(usize) -> u8) -> Digits {
        let size = self.0.size();
        let values = (0..size.rows()).map(of_row).chain((0..size.cols()).map(of_column));
        Digits::from_values(values.collect(), self.0.modulus())
    }
}

impl Reduction for Margins {
    fn solve(&self, target: &Digits, _: &Call) -> Result<Reduced> {
        let (size, modulus) = (self.0.size(), self.0.modulus());
        let of_row = |row| modulus.add(target.get(row * size.cols()), modulus.neg(target.get(0)));
        let presses = self.presses(of_row, |col| target.get(col));
        let mut errors = effect(&self.0, &presses);
        errors.subtract(target, modulus);
        let Some((wrong, _)) = errors.nonzero().next() else {
            return Ok(Reduced::Solution(presses));
        };
        let col = wrong % size.cols();
        let minus_one = modulus.neg(1);
        errors.clear();
        for (corner, weight) in [(0, 1), (col, minus_one), (wrong - col, minus_one), (wrong, 1)] {
            errors.set(corner, weight);
        }
        Ok(Reduced::Witness(errors))
    }

    /// A step forwards on every row undoes a step back on every column.
    fn generator_count(&self) -> usize {
        1
    }

    fn order(&self, _: usize) -> u8 {
        self.0.states()
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        let steps = coefficients.get(0);
        self.presses(|_| steps, |_| self.0.modulus().neg(steps))
    }

    fn visit_kernel(&self, _: &Call, visit: Visit) -> Result<()> {
        (0..self.0.button_size().cells())
            .try_for_each(|button| visit(Columns::single(button, &[1])))
    }

    fn transposed(&self, puzzle: &Puzzle, call: &Call) -> Result<Option<Box<dyn Reduction>>> {
        Ok(Some(Box::new(Chase::new(puzzle, Unknowns::Lights, call)?)))
    }
}
