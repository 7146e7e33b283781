//! What each button toggles.

use std::io::Write;

use num_bigint::BigUint;

use super::{Format, Writer};
use crate::base::{Error, Result, Setting, message, named};
use crate::format::wired::write_matrix;
use crate::puzzle::{Board, Puzzle};

/// How the buttons' masks are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MaskFormat {
    /// A grid for each button.
    #[default]
    Grid,
    /// An integer for each button, with bit 0 at the top left.
    Numbers,
    /// Matrix Market.
    Mtx,
}

named!(MaskFormat, "format of masks", {
    Grid => "grid",
    Numbers => "numbers",
    Mtx => "mtx",
});

/// Writes what each button toggles. It makes many small writes, so give it a buffer.
///
/// # Errors
/// If writing fails, or the format cannot show the amounts.
pub fn write_masks(mut out: impl Write, puzzle: &Puzzle, format: MaskFormat) -> Result<()> {
    match format {
        MaskFormat::Grid => grids(puzzle, &mut out),
        MaskFormat::Numbers => numbers(puzzle, &mut out),
        MaskFormat::Mtx => Ok(write_matrix(out, puzzle)?),
    }
}

/// A hole or a dead button keeps its place, and toggles nothing.
fn all_toggles(puzzle: &Puzzle) -> impl Iterator<Item = Vec<(usize, u8)>> {
    (0..puzzle.button_size().cells()).map(|button| puzzle.toggles(button))
}

fn grids(puzzle: &Puzzle, out: &mut impl Write) -> Result<()> {
    let mut writer = Writer::new(out, Format::Grid);
    let size = puzzle.size();
    for toggles in all_toggles(puzzle) {
        let mut toggles = toggles.into_iter().peekable();
        let mask = Board::from_fn(size, |row, col| {
            toggles
                .next_if(|toggle| toggle.0 == row * size.cols() + col)
                .map_or(0, |toggle| toggle.1)
        });
        writer.begin(Format::Grid)?;
        writer.grid(puzzle, &mask.0)?;
    }
    Ok(())
}

fn numbers(puzzle: &Puzzle, out: &mut impl Write) -> Result<()> {
    if puzzle.states() > 2 && all_toggles(puzzle).flatten().any(|(_, amount)| amount > 1) {
        return Err(Error::unsupported("a bit cannot show that a press adds more than 1")
            .hint(message!["use ", Setting::Format.set_to(MaskFormat::Grid), " or mtx"]));
    }
    for toggles in all_toggles(puzzle) {
        let mut mask = BigUint::ZERO;
        toggles.iter().rev().for_each(|&(cell, _)| mask.set_bit(cell as u64, true));
        writeln!(out, "{mask}")?;
    }
    Ok(())
}
