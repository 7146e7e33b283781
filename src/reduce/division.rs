//! Long division by a window, on a flat board.
//!
//! Read row by row, a press adds the window shifted to its button, so the presses times the window
//! are the change in the lights, as with polynomials. The window's first cell is its leading term:
//! no later button reaches it, so each light in turn settles one button. The remainder must be 0.
//!
//! Where the goal leaves that light open, the button is a *symbol*. Each symbol costs one more
//! division, and they make a small dense system. A division takes a step for each live button and
//! each run of cells in the window, and lists no connections. For a small window, or many symbols,
//! the chase of a stencil wins.

use super::reduction::{Reduction, Unknowns, Visit, visit_generators};
use crate::algebra::{Dense, Digits, Factored, Reduced, Sums};
use crate::base::Result;
use crate::puzzle::{Mechanism, Puzzle, Topology};
use crate::run::{Budget, Call};

pub(super) struct Division {
    divisor: Divisor,
    /// A row for each cell, and a column for each symbol: the remainder that it leaves.
    remainders: Factored,
    orders: Vec<u8>,
}

struct Divisor {
    puzzle: Puzzle,
    /// The window's cells, as runs of neighbors: how far after the button each starts, and its length.
    runs: Vec<(usize, usize)>,
    symbols: Vec<usize>,
}

impl Divisor {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let Mechanism::Ruled { rule, offsets, surface } = puzzle.mechanism() else { return None };
        if !rule.is_window() || surface.topology != Topology::Plane || offsets.is_empty() {
            return None;
        }
        let cols = puzzle.size().cols();
        let runs = offsets.chunk_by(|&(down, right), &next| next == (down, right + 1));
        let runs = runs.map(|run| (run[0].0 as usize * cols + run[0].1 as usize, run.len()));
        let mut divisor =
            Self { puzzle: puzzle.clone(), runs: runs.collect(), symbols: Vec::new() };
        divisor.symbols =
            puzzle.live_buttons().filter(|&button| divisor.light_of(button).is_none()).collect();
        Some(divisor)
    }

    /// The light that settles a live button, unless it is a symbol.
    fn light_of(&self, button: usize) -> Option<usize> {
        let light = button + self.runs[0].0;
        self.puzzle.cared().is_none_or(|cared| cared.get(light)).then_some(light)
    }

    /// The presses and the remainder, for a target and these values of the symbols.
    fn divide(&self, target: Digits, symbols: &Digits, call: &Call) -> Result<(Digits, Digits)> {
        let modulus = self.puzzle.modulus();
        let mut presses = Digits::zeros(target.len(), modulus);
        for (index, times) in symbols.nonzero() {
            presses.set(self.symbols[index], times);
        }
        let mut rest = Sums::from(target, modulus);
        for (turn, button) in self.puzzle.live_buttons().enumerate() {
            call.pace(turn)?;
            let times =
                self.light_of(button).map_or(presses.get(button), |light| rest.digits.get(light));
            presses.set(button, times);
            for &(start, len) in self.runs.iter().take_while(|_| times != 0) {
                rest.add_to_each(button + start, len, modulus.neg(times));
            }
        }
        rest.digits.keep(self.puzzle.cared());
        Ok((presses, rest.digits))
    }

    /// Extends weights on the remainder so that each settled button cancels, last first.
    fn witness(&self, mut weights: Digits, call: &Call) -> Result<Digits> {
        let modulus = self.puzzle.modulus();
        let mut adder = Sums::new(0, self.puzzle.modulus());
        weights.keep(self.puzzle.cared());
        for button in (0..weights.len()).rev().filter(|&button| self.puzzle.is_live(button)) {
            call.pace(button)?;
            let Some(light) = self.light_of(button) else { continue };
            let totals =
                self.runs.iter().map(|&(start, len)| adder.total(&weights, button + start, len));
            let total = totals.fold(0, |sum, total| modulus.add(sum, total));
            weights.set(light, modulus.sub(weights.get(light), total));
        }
        Ok(weights)
    }
}

impl Division {
    /// Whether the puzzle has a large window on a flat board, and few symbols.
    pub fn is_worthwhile(puzzle: &Puzzle) -> bool {
        const LEAST_CELLS: u64 = 100;
        let has_few_symbols = |divisor: Divisor| {
            divisor.symbols.len() as u64 * divisor.runs.len() as u64 <= 4 * puzzle.reach()
        };
        puzzle.reach() >= LEAST_CELLS && Divisor::of(puzzle).is_some_and(has_few_symbols)
    }

    /// `None` unless the puzzle has a window on a flat board.
    pub fn new(puzzle: &Puzzle, call: &Call) -> Result<Option<Self>> {
        let Some(divisor) = Divisor::of(puzzle) else { return Ok(None) };
        let cells = puzzle.size().cells();
        let count = divisor.symbols.len();
        let modulus = puzzle.modulus();
        let mut matrix = Dense::blank(cells, count, modulus, call)?;
        call.begin("dividing", (count * puzzle.live_count()) as u64);
        for symbol in 0..count {
            let unit = Digits::unit(count, symbol, modulus);
            let (_, rest) = divisor.divide(Digits::zeros(cells, modulus), &unit, call)?;
            for (cell, amount) in rest.nonzero() {
                matrix.set(cell, symbol, modulus.neg(amount));
            }
        }
        let remainders = matrix.factor(call)?;
        Ok(Some(Self { divisor, orders: remainders.orders(), remainders }))
    }
}

impl Reduction for Division {
    fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        let no_symbols = Digits::zeros(0, self.divisor.puzzle.modulus());
        let (presses, rest) = self.divisor.divide(target.clone(), &no_symbols, call)?;
        Ok(match self.remainders.solve(&rest) {
            Reduced::Solution(symbols) if symbols.is_zero() => Reduced::Solution(presses),
            Reduced::Solution(symbols) => {
                Reduced::Solution(self.divisor.divide(target.clone(), &symbols, call)?.0)
            }
            Reduced::Witness(weights) => Reduced::Witness(self.divisor.witness(weights, call)?),
        })
    }

    fn generator_count(&self) -> usize {
        self.orders.len()
    }

    fn order(&self, generator: usize) -> u8 {
        self.orders[generator]
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        let puzzle = &self.divisor.puzzle;
        let blank = Digits::zeros(puzzle.size().cells(), puzzle.modulus());
        let call = Budget::new().call();
        let divided =
            self.divisor.divide(blank.clone(), &self.remainders.kernel_vector(coefficients), &call);
        // Nothing can cancel that call.
        divided.map_or(blank, |(presses, _)| presses)
    }

    fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        visit_generators(self, self.divisor.puzzle.size().cells(), call, visit)
    }

    fn transposed(&self, puzzle: &Puzzle, call: &Call) -> Result<Option<Box<dyn Reduction>>> {
        super::choice::chase(puzzle, Unknowns::Lights, call).map(Some)
    }
}
