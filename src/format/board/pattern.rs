//! Boards that stand by themselves: patterns, goals, and text that is parsed as a [`Board`].

use std::io::Read;
use std::str::FromStr;

use super::forms::read_document;
use super::key::{Key, Notation};
use super::typed::Typed;
use crate::base::{Error, Result};
use crate::format::pbm;
use crate::format::table::Said;
use crate::format::text::{Document, Notes, Source};
use crate::puzzle::{Board, Goal, PuzzleBuilder};

/// All of the input, as text or as an image.
pub fn read_cells(input: impl Read, key: &Key, notes: &mut Notes) -> Result<Typed> {
    match Source::open(input)? {
        Source::Text(lines) => read_document(Document::begin(lines)?, key, notes),
        Source::Image(mut bytes) => pbm::read_image(&mut bytes, false, notes).map(Typed::of_image),
    }
}

/// Reads a two-state board that marks cells: a stencil, holes or dead buttons. One flat line is
/// one row.
///
/// # Errors
/// If it is no such board.
pub fn read_pattern(input: impl Read, notes: &mut Notes) -> Result<Board> {
    Ok(read_cells(input, &Key::of_pattern(None, None), notes)?.board)
}

/// Reads the board to reach, in which `?` is "either". Digits mean themselves, unless the notation
/// names one as lit. Where lights have names, it may name them, as in `north=1 west=?`.
///
/// # Errors
/// If it is no board of the builder's puzzle.
pub fn read_goal(
    mut input: impl Read,
    builder: &PuzzleBuilder,
    notation: &Notation,
    notes: &mut Notes,
) -> Result<Goal> {
    let mut key = Key { said: Said::default(), ..Key::new(builder, notation)? };
    key.marks.push('?');
    let mut text = Vec::new();
    let typed = match key.lit.take() {
        None => read_cells(input, &key, notes)?,
        Some(lit) => {
            input.by_ref().take(crate::base::limits::LINE_BYTES.most).read_to_end(&mut text)?;
            let as_digits = read_cells(&text[..], &key, &mut Notes::default());
            let is_in_digits = as_digits.is_ok_and(|digits| digits.lit.as_deref() == Some("1"))
                && !lit.contains(['0', '1']);
            read_cells(
                text.chain(input),
                &Key { lit: (!is_in_digits).then_some(lit), ..key },
                notes,
            )?
        }
    };
    Ok(typed.into_goal())
}

/// Reads symbols as two states, and digits as themselves. Numbers above 9 could be packed digits,
/// so they need a [`Reader`](crate::format::Reader) that knows the states.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |states| read_cells(text.as_bytes(), &Key::plain(states), &mut Notes::default());
        let typed = read(2).or_else(|error| read(10).map_err(|_| error))?;
        Ok(typed.board)
    }
}
