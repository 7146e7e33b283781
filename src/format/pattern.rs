//! Boards that stand by themselves: patterns, goals, and text that is parsed as a [`Board`].

use std::io::Read;
use std::str::FromStr;

use super::board::{self, Key, Notation, Typed};
use super::pbm;
use super::text::Source;
use crate::base::{Error, Result};
use crate::puzzle::{Board, Goal, PuzzleBuilder};

/// All of the input, as text or as an image.
pub(super) fn read_typed(source: Source, key: &Key) -> Result<Typed> {
    match source {
        Source::Text(mut lines) => board::read(&mut lines, key, &mut Default::default()),
        Source::Image(mut bytes) => {
            let image = pbm::read_image(&mut bytes)?;
            pbm::expect_end(&mut bytes).map(|()| Typed::of_image(image))
        }
    }
}

/// Reads a two-state board that marks cells: a stencil, holes or dead buttons. One flat line is
/// one row.
///
/// # Errors
/// If it is no such board.
pub fn read_pattern(input: impl Read) -> Result<Board> {
    Ok(read_typed(Source::open(input)?, &Key::plain(2))?.board)
}

/// Reads the board to reach, in which `?` is "either". Digits mean themselves, unless the notation
/// names one as lit.
///
/// # Errors
/// If it is no board of the builder's puzzle.
pub fn read_goal(
    mut input: impl Read,
    builder: &PuzzleBuilder,
    notation: &Notation,
) -> Result<Goal> {
    let mut key = Key::new(builder, notation)?;
    key.marks.push('?');
    let mut text = Vec::new();
    let typed = match key.lit.take() {
        None => read_typed(Source::open(input)?, &key)?,
        Some(lit) => {
            input.by_ref().take(crate::base::limits::LINE_BYTES.most).read_to_end(&mut text)?;
            let has_digit = lit.contains(['0', '1']);
            match read_typed(Source::open(&text[..])?, &key) {
                Ok(digits) if digits.lit.as_deref() == Some("1") && !has_digit => digits,
                _ => read_typed(Source::open(text.chain(input))?, &Key { lit: Some(lit), ..key })?,
            }
        }
    };
    Ok(match typed.marks() {
        Some(free) => Goal::Partial { board: typed.board, free },
        None => Goal::Pattern(typed.board),
    })
}

/// Reads symbols as two states, and digits as themselves. Numbers above 9 could be packed digits,
/// so they need a [`Reader`](super::Reader) that knows the states.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |states| read_typed(Source::open(text.as_bytes())?, &Key::plain(states));
        let typed = read(2).or_else(|error| read(10).map_err(|_| error))?;
        Ok(typed.board)
    }
}
