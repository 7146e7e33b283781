//! Lists and grids of digits.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;

use crate::algebra::{Digits, words};
use crate::base::printable;
use crate::format::board::Notation;
use crate::puzzle::{Grid, Presses, Puzzle, Size, Turning};

/// What ends the line of a step backwards.
pub(in crate::format) const BACK: &str = " back";

const CHUNK: usize = 1 << 16;

/// Room for the answer to a small board, so that a batch of them allocates once for each.
const SMALL_ANSWER: usize = 256;

fn push_number(text: &mut Vec<u8>, number: usize, after: u8) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    text.push(after);
}

fn drain_if_full(out: &mut impl Write, text: &mut Vec<u8>) -> io::Result<()> {
    if text.len() >= CHUNK {
        out.write_all(text)?;
        text.clear();
    }
    Ok(())
}

pub(super) fn list(out: &mut impl Write, puzzle: &Puzzle, presses: &Presses) -> io::Result<()> {
    let mut text = Vec::with_capacity(SMALL_ANSWER);
    push_number(&mut text, presses.count() as usize, b'\n');
    let repeated = |(button, steps): (usize, i16)| {
        std::iter::repeat_n((button, steps < 0), steps.unsigned_abs().into())
    };
    for (button, is_back) in presses.turns().flat_map(repeated) {
        if let Some(name) = puzzle.button_name(button) {
            writeln!(text, "{}", printable(&name))?;
        } else if puzzle.has_grid() {
            let (row, col) = presses.size().position(button);
            push_number(&mut text, row + 1, b' ');
            push_number(&mut text, col + 1, b'\n');
        } else {
            push_number(&mut text, button + 1, b'\n');
        }
        if is_back {
            text.pop();
            writeln!(text, "{BACK}")?;
        }
        drain_if_full(out, &mut text)?;
    }
    out.write_all(&text)
}

/// A grid of presses, in which a backward turn is below 0.
pub(super) fn turns(out: &mut impl Write, presses: &Presses, is_spaced: bool) -> io::Result<()> {
    match presses.1 {
        Turning::Forwards => grid(out, &presses.0, is_spaced),
        turning => spelled_grid(out, presses.size(), " ", |button| {
            turning.steps(presses.0.digits.get(button))
        }),
    }
}

/// A board, so that it reads back under the same notation and symbols. Lights that have no evident
/// order are named.
pub(super) fn board(
    out: &mut impl Write,
    puzzle: &Puzzle,
    board: &Grid,
    notation: &Notation,
) -> io::Result<()> {
    let is_inverted = notation.is_inverted() && puzzle.states() == 2;
    let spelled = |light| match notation.hole_mark {
        Some(mark) if !puzzle.is_light(light) => mark.to_string().into(),
        _ => puzzle.state_name(board.digits.get(light) ^ u8::from(is_inverted)),
    };
    if puzzle.has_arbitrary_order() {
        let pair = |light| {
            let name = puzzle.light_name(light).unwrap_or_default();
            let state = spelled(light);
            match name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_') {
                true => format!("{name}={state}"),
                false => format!("\"{}\"={state}", printable(&name).replace('"', "\"\"")),
            }
        };
        return writeln!(out, "{}", Vec::from_iter((0..board.size.cells()).map(pair)).join(" "));
    }
    let is_spaced = puzzle.symbols().is_some() || is_spaced(puzzle.states());
    if puzzle.symbols().is_none() && notation.hole_mark.is_none() && !is_inverted {
        return grid(out, board, is_spaced);
    }
    spelled_grid(out, board.size, if is_spaced { " " } else { "" }, spelled)
}

fn spelled_grid<T: Display>(
    out: &mut impl Write,
    size: Size,
    gap: &str,
    spelled: impl Fn(usize) -> T,
) -> io::Result<()> {
    let mut text = Vec::with_capacity(SMALL_ANSWER);
    for cell in 0..size.cells() {
        let after = if (cell + 1).is_multiple_of(size.cols()) { "\n" } else { gap };
        write!(text, "{}{after}", spelled(cell))?;
        drain_if_full(out, &mut text)?;
    }
    out.write_all(&text)
}

/// Whether a text is just how these presses are written as a grid.
pub(in crate::format) fn is_own_grid(text: &str, presses: &Presses, puzzle: &Puzzle) -> bool {
    let mut own = Vec::new();
    turns(&mut own, presses, is_spaced(puzzle.states())).is_ok()
        && own.trim_ascii() == text.trim().as_bytes()
}

/// Past 10 states, a number may have two digits.
pub(super) fn is_spaced(states: u8) -> bool {
    states > 10
}

pub(super) fn grid(out: &mut impl Write, grid: &Grid, is_spaced: bool) -> io::Result<()> {
    rows(out, grid, 0..grid.size.rows(), is_spaced)
}

pub(super) fn rows(
    out: &mut impl Write,
    Grid { size, digits }: &Grid,
    rows: Range<usize>,
    is_spaced: bool,
) -> io::Result<()> {
    let mut text = Vec::with_capacity(SMALL_ANSWER);
    for start in rows.map(|row| row * size.cols()) {
        let end = start + size.cols();
        for first in (start..end).step_by(64) {
            let cells = first..end.min(first + 64);
            match digits {
                _ if is_spaced => {
                    cells.for_each(|cell| push_number(&mut text, digits.get(cell).into(), b' '))
                }
                Digits::Wide(values) => text.extend(values[cells].iter().map(|value| b'0' + value)),
                Digits::Binary(bits) => {
                    let bytes = words::word_at(bits.words(), first).to_le_bytes().map(as_digits);
                    text.extend_from_slice(&bytes.as_flattened()[..cells.len()]);
                }
            }
            if first + 64 >= end {
                text.truncate(text.len() - usize::from(is_spaced));
                text.push(b'\n');
            }
            drain_if_full(out, &mut text)?;
        }
    }
    out.write_all(&text)
}

/// Copies the byte into each lane, keeps one bit in each, and carries that bit to the top.
fn as_digits(byte: u8) -> [u8; 8] {
    const LANES: u64 = 0x0101_0101_0101_0101;
    let picked = (u64::from(byte) * LANES) & 0x8040_2010_0804_0201;
    (((picked + 0x7f * LANES) >> 7 & LANES) | (u64::from(b'0') * LANES)).to_le_bytes()
}
