//! `unlit masks`.

use std::io::{BufWriter, Write};

use num_bigint::BigUint;
use unlit::format::{Format, Writer, write_matrix};
use unlit::{Board, Puzzle};

use crate::args::{MaskFormat, MasksArgs};
use crate::console::Console;
use crate::status::{Failure, Fallible};

pub fn masks(args: &MasksArgs, console: &Console) -> Fallible {
    args.work.budget(console)?;
    let puzzle = args.puzzle.puzzle(&args.size, console)?;
    let mut out = BufWriter::new(console.clone());
    console.doing("writing", || match args.format {
        MaskFormat::Grid => grids(&puzzle, &mut out),
        MaskFormat::Numbers => numbers(&puzzle, &mut out),
        MaskFormat::Mtx => Ok(write_matrix(&mut out, &puzzle)?),
    })?;
    Ok(out.flush()?)
}

/// A hole or a dead button keeps its place, and toggles nothing.
fn all_toggles(puzzle: &Puzzle) -> impl Iterator<Item = Vec<(usize, u8)>> {
    (0..puzzle.button_size().cells()).map(|button| puzzle.toggles(button))
}

fn grids(puzzle: &Puzzle, out: &mut impl Write) -> Fallible {
    let (mut writer, size) = (Writer::new(out, Format::Grid), puzzle.size());
    for toggles in all_toggles(puzzle) {
        let mut toggles = toggles.into_iter().peekable();
        let mask = Board::from_fn(size, |row, col| {
            toggles
                .next_if(|toggle| toggle.0 == row * size.cols() + col)
                .map_or(0, |toggle| toggle.1)
        });
        writer.board(puzzle, &mask)?;
    }
    Ok(())
}

fn numbers(puzzle: &Puzzle, out: &mut impl Write) -> Fallible {
    if puzzle.states() > 2 && all_toggles(puzzle).flatten().any(|(_, amount)| amount > 1) {
        return Err(Failure::usage(
            "a bit cannot show that a press adds more than 1; use --format grid or mtx",
        ));
    }
    for toggles in all_toggles(puzzle) {
        let mut mask = BigUint::ZERO;
        toggles.iter().rev().for_each(|&(cell, _)| mask.set_bit(cell as u64, true));
        writeln!(out, "{mask}")?;
    }
    Ok(())
}
