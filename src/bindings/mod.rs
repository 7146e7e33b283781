//! What this project's own bindings need beyond the public interface. It is hidden from the
//! documentation, and may change in any release.

mod findings;
mod outcome;
pub mod page;
mod puzzle;
#[cfg(feature = "svg")]
mod table;

pub use findings::StoredFindings;
pub use outcome::StoredOutcome;
pub use puzzle::StoredPuzzle;
use serde::Serialize;
#[cfg(feature = "svg")]
pub use table::draw_table;

use crate::algebra::Count;
use crate::base::{Error, Result};
use crate::format::{self, Case, json};
use crate::puzzle::{Board, Outcome, Presses, Puzzle, PuzzleBuilder};
use crate::research::Level;

/// The case that a reader would make of this board. A flat one has no shape of its own.
///
/// # Errors
/// If it is no board of the builder's puzzle.
pub fn case_of(builder: PuzzleBuilder, board: Board, is_flat: bool) -> Result<Case> {
    let case = format::case_of(builder, board, is_flat)?;
    case.puzzle.check_board(&case.board).map(|()| case)
}

/// Whether it has a graph, a wiring or a matrix, and so knows its lights before any board.
pub fn is_wired(builder: &PuzzleBuilder) -> bool {
    builder.wiring.is_some()
}

/// Whether the lights stand in rows and columns, even if the buttons do not.
pub fn has_rows(puzzle: &Puzzle) -> bool {
    puzzle.has_rows()
}

/// The presses that have these residues.
///
/// # Errors
/// If they are no presses of this puzzle.
pub fn presses(puzzle: &Puzzle, residues: &[u8]) -> Result<Presses> {
    let presses = Presses(Presses::from_bytes(puzzle.button_size(), residues)?.0, puzzle.turning());
    puzzle.check_presses(&presses).map(|()| presses)
}

/// A level, to be drawn.
pub fn level(case: &Case, presses: Option<Presses>) -> Level {
    Level { puzzle: case.puzzle.clone(), board: case.board.clone(), presses }
}

/// An answer's JSON without its lists, which may be as long as the board.
pub fn headline<'a>(case: &'a Case, outcome: &'a Outcome) -> impl Serialize + 'a {
    json::headline(case, outcome)
}

/// The names, in the order in which a wiring file would have them as its lights.
///
/// # Errors
/// Past the limit.
pub fn in_natural_order(names: &[String]) -> Result<Vec<String>> {
    let mut register = format::Register::default();
    names.iter().try_for_each(|name| register.number(name).map(drop))?;
    Ok(register.sorted().names)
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
