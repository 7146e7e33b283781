//! The iterators that have no name: their items, their auto traits, and what they borrow.
//! These functions only have to build.

#![allow(dead_code)]

use std::panic::{RefUnwindSafe, UnwindSafe};

use unlit::gf2::{Bits, Elimination};
use unlit::research::{Analysis, Generator, QuietPattern, Row, Sweep};
use unlit::{Backend, Board, Budget, Outcome, Presses, Result, Solver, Witness};

use crate::traits::{Plain, Threaded};

fn back_ends() -> impl Iterator<Item = Backend> + Plain + 'static {
    Backend::available()
}

fn ones(bits: &Bits) -> impl Iterator<Item = usize> + Plain {
    bits.ones()
}

fn bools(bits: &Bits) -> impl Iterator<Item = bool> + Unpin + UnwindSafe + RefUnwindSafe {
    bits.iter()
}

fn pivots(elimination: &Elimination) -> impl Iterator<Item = usize> + Plain {
    elimination.pivots()
}

fn kernel(elimination: &Elimination) -> impl Iterator<Item = Bits> + Plain {
    elimination.kernel()
}

fn lit(board: &Board) -> impl Iterator<Item = (usize, u8)> + Plain {
    board.nonzero()
}

fn pressed(presses: &Presses) -> impl Iterator<Item = (usize, u8)> + Plain {
    presses.nonzero()
}

fn weighted(witness: &Witness) -> impl Iterator<Item = (usize, u8)> + Plain {
    witness.nonzero()
}

fn quiet_patterns(
    analysis: &Analysis,
) -> Result<impl ExactSizeIterator<Item = QuietPattern> + Threaded> {
    analysis.quiet_patterns()
}

fn boards(
    generator: Generator,
    count: u64,
) -> Result<impl Iterator<Item = Result<Board>> + Threaded + 'static> {
    generator.boards(count)
}

/// The rows outlive the budget.
fn rows(sweep: &Sweep) -> impl Iterator<Item = Result<Row>> + Threaded {
    sweep.run(&Budget::new())
}

fn solutions<'a>(
    solver: &'a Solver,
    board: &'a Board,
    limit: Option<usize>,
) -> Result<impl Iterator<Item = Result<Outcome>> + Unpin + 'a> {
    solver.solve_all(board, limit)
}
