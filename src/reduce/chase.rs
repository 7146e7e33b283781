//! Light chasing, for any puzzle in which a press changes few lights.
//!
//! A few buttons are left as unknown *symbols*. Each other button is then settled by one light, as
//! a player settles a row by the row above it. The lights that are left over give a small dense
//! system in the symbols. With `s` symbols it takes about `s` passes over the connections, and s³
//! steps more.
//!
//! It lists every connection, so `stencil` wins on a large regular board. Where most buttons would
//! be symbols, `gauss` wins. The work is done in `algebra::sparse_elimination`.

use super::reduction::{Reduction, Unknowns, Visit};
use crate::algebra::{Digits, Reduced, Sparse, SparseElimination};
use crate::base::{Error, Result, limits};
use crate::minimize::Columns;
use crate::puzzle::{Mechanism, Puzzle};
use crate::run::Call;

pub(crate) struct Chase(SparseElimination);

impl Chase {
    /// How many pairs of a button and a light there are, at most; or why chasing does not fit.
    pub fn connection_count(puzzle: &Puzzle) -> Result<u64> {
        let why = match puzzle.mechanism() {
            Mechanism::Ruled { rule, offsets, .. } if rule.lines().is_empty() => {
                let buttons =
                    if rule.is_window() { puzzle.live_count() } else { puzzle.size().cells() };
                return Ok(offsets.len().max(1) as u64 * buttons as u64);
            }
            Mechanism::Ruled { .. } => "a press that toggles whole lines leaves nothing to chase",
            Mechanism::Lines => return Ok(2 * puzzle.size().cells() as u64),
            Mechanism::Wired(wiring) => return Ok(wiring.connections().count()),
        };
        Err(Error::unsupported(why))
    }

    pub fn new(puzzle: &Puzzle, side: Unknowns, call: &Call) -> Result<Self> {
        limits::CONNECTIONS.check(Self::connection_count(puzzle)?)?;
        let by_button = columns(puzzle, call)?;
        let (by_unknown, unknowns) = match side {
            Unknowns::Buttons => (by_button, puzzle.live()),
            Unknowns::Lights => (by_button.transposed(), puzzle.cared()),
        };
        SparseElimination::new(by_unknown, unknowns, puzzle.modulus(), call).map(Self)
    }
}

/// The puzzle's matrix, with a row for each button.
pub(crate) fn columns(puzzle: &Puzzle, call: &Call) -> Result<Sparse> {
    let mut by_button = Sparse::new(puzzle.size().cells());
    let mut column = Vec::new();
    call.begin("wiring", puzzle.button_size().cells() as u64);
    for button in 0..puzzle.button_size().cells() {
        call.pace(button)?;
        puzzle.list_column(button, &mut column);
        by_button.push_row(column.iter().copied())?;
    }
    Ok(by_button)
}

impl Reduction for Chase {
    fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        self.0.solve(target, call)
    }

    fn generator_count(&self) -> usize {
        self.0.orders().len()
    }

    fn order(&self, generator: usize) -> u8 {
        self.0.orders()[generator]
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        self.0.kernel_vector(coefficients)
    }

    fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        self.0.visit_kernel(call, &mut |unknown, column| visit(Columns::single(unknown, column)))
    }

    fn transposed(&self, puzzle: &Puzzle, call: &Call) -> Result<Option<Box<dyn Reduction>>> {
        Ok(Some(Box::new(Self::new(puzzle, Unknowns::Lights, call)?)))
    }
}
