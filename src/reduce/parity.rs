//! The closed form for the row-column rule.
//!
//! With `R` and `C` the parities of the presses in each row and column, a solution for the target
//! `b` is `x[i][j] = b[i][j] + R[i] + C[j]`. Summing that along a line of even length gives the
//! line's own parity. Along a line of odd length it cancels, and leaves a condition on the board:
//! the line's parity in `b` must be that of all the presses.
//!
//! It takes a few passes over the board's words. With holes or more states, `line_sums` takes over.

use super::reduction::{Reduction, Visit, visit_generators};
use crate::algebra::{Bits, Digits, Reduced};
use crate::base::{Error, Result};
use crate::minimize::SwitchGrid;
use crate::puzzle::{Mechanism, Puzzle, Rule, Size};
use crate::run::Call;

pub(crate) struct Parity {
    size: Size,
}

impl Parity {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        match puzzle.mechanism() {
            Mechanism::Ruled { rule, surface, .. }
                if *rule == Rule::ROW_COLUMN
                    && !surface.topology.is_twisted()
                    && puzzle.modulus().is_two()
                    && puzzle.is_whole() =>
            {
                Ok(Self { size: puzzle.size() })
            }
            _ => Err(Error::unsupported(
                "it needs the row-column rule and two states on a whole rectangle with no twist",
            )),
        }
    }

    /// The number of rows, and of columns.
    fn counts(&self) -> [usize; 2] {
        [self.size.rows(), self.size.cols()]
    }

    /// Whether the rows have odd length, and whether the columns have.
    fn is_odd(&self) -> [bool; 2] {
        [self.size.cols() % 2 == 1, self.size.rows() % 2 == 1]
    }

    /// Any two odd lines of one direction make a quiet pattern: so many are independent.
    fn free_lines(&self) -> [usize; 2] {
        [0, 1].map(|side| if self.is_odd()[side] { self.counts()[side] - 1 } else { 0 })
    }

    fn grid(&self, bits: Bits) -> SwitchGrid {
        SwitchGrid::new(bits, self.size.rows(), self.size.cols())
    }

    fn whole_lines(&self, lines: &[Bits; 2]) -> Bits {
        self.grid(Bits::zeros(self.size.cells())).flipped(lines)
    }

    /// The odd rows and the odd columns whose parity is not `parity`.
    fn faults(&self, parities: &[Bits; 2], parity: bool) -> [Bits; 2] {
        [0, 1].map(|side| match (self.is_odd()[side], parity) {
            (false, _) => Bits::zeros(self.counts()[side]),
            (true, false) => parities[side].clone(),
            (true, true) => parities[side].inverted(),
        })
    }
}

impl Reduction for Parity {
    fn solve(&self, target: &Digits, _: &Call) -> Result<Reduced> {
        let board = self.grid(target.support().into_owned());
        let parities = board.parities();
        let Some(first_odd) = self.is_odd().iter().position(|&is_odd| is_odd) else {
            return Ok(Reduced::Solution(Digits::Binary(board.flipped(&parities))));
        };
        let parity = parities[first_odd].get(0);
        let mut flips = self.counts().map(Bits::zeros);
        for (side, faults) in self.faults(&parities, parity).iter().enumerate() {
            // With both sides odd, rows that agree give the columns their parity in sum.
            if let Some(fault) = faults.ones().next() {
                let sound = faults.inverted().ones().next().unwrap_or(fault);
                flips[side] = Bits::from_ones(faults.len(), [fault, sound]);
                return Ok(Reduced::Witness(Digits::Binary(self.whole_lines(&flips))));
            }
        }
        for side in 0..2 {
            match (self.is_odd()[side], parity) {
                (true, _) => flips[side].set(0, parity),
                (false, false) => flips[side] = parities[side].clone(),
                (false, true) => flips[side] = parities[side].inverted(),
            }
        }
        Ok(Reduced::Solution(Digits::Binary(board.flipped(&flips))))
    }

    fn generator_count(&self) -> usize {
        self.free_lines().iter().sum()
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        let [rows, _] = self.free_lines();
        let mut flips = self.counts().map(Bits::zeros);
        for (index, _) in coefficients.nonzero() {
            let (lines, line) =
                if index < rows { (&mut flips[0], index) } else { (&mut flips[1], index - rows) };
            lines.flip(line);
            lines.flip(lines.len() - 1);
        }
        Digits::Binary(self.whole_lines(&flips))
    }

    fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        visit_generators(self, self.size.cells(), call, visit)
    }

    fn switch_grid(&self) -> Option<[usize; 2]> {
        Some(self.counts())
    }

    /// One change mends a row and a column. Faults left over are even in number where the other
    /// side matters, so they can all be mended in its first line.
    fn fewest_corrections(&self, target: &Bits) -> Option<Bits> {
        let parities = self.grid(target.clone()).parities();
        let cost = |faults: &[Bits; 2]| faults[0].count_ones().max(faults[1].count_ones());
        let faults = [false, true]
            .map(|parity| self.faults(&parities, parity))
            .into_iter()
            .min_by_key(cost)?;
        let [rows, cols] =
            faults.each_ref().map(|faults| faults.ones().chain(std::iter::repeat(0)));
        let cells =
            rows.zip(cols).take(cost(&faults)).map(|(row, col)| row * self.size.cols() + col);
        Some(Bits::from_ones(self.size.cells(), cells))
    }
}
