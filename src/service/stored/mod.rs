//! Results as plain data, for Python's pickles. Users keep those, so a field never changes its
//! meaning.

mod findings;
mod outcome;
mod puzzle;
#[cfg(feature = "svg")]
mod table;

pub use findings::StoredFindings;
pub use outcome::StoredOutcome;
pub use puzzle::StoredPuzzle;
#[cfg(feature = "svg")]
pub use table::draw_table;

use crate::algebra::Count;
use crate::base::{Error, Result};
use crate::format::Case;
use crate::puzzle::{Presses, Puzzle};
use crate::research::Level;

/// The presses that have these residues.
///
/// # Errors
/// If they are no presses of this puzzle.
pub fn presses(puzzle: &Puzzle, residues: &[u8]) -> Result<Presses> {
    let presses =
        Presses(Presses::from_bytes(puzzle.button_size(), residues)?.0, puzzle.turning(), None);
    puzzle.check_presses(&presses).map(|()| presses)
}

/// A level, to be drawn.
pub fn level(case: &Case, presses: Option<Presses>) -> Level {
    Level { puzzle: case.puzzle.clone(), board: case.board.clone(), presses }
}

/// The count that displays as this text.
fn count(text: &str) -> Result<Count> {
    let power = |factor: &str| {
        let (base, exponent) = factor.split_once('^')?;
        base.parse().ok().zip(exponent.parse().ok())
    };
    let powers = || text.split('*').map(power).collect::<Option<Vec<_>>>().map(Count::from_powers);
    let count = text.parse().ok().map(Count::from_number).or_else(powers);
    count.ok_or_else(|| Error::input("a stored count is no number"))
}
