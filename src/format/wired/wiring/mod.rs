//! Named buttons and lights, a button a line.
//!
//! One grammar reads the whole input: `colons` for lines such as `A: left middle`, or `columns` for
//! a table. `lists` cuts a button's lights into names for both, and `signs` finds their amounts. They add to [`Parts`], in which
//! `doubts` then looks for signs that the writer meant something else.

mod amounts;
mod colons;
mod columns;
mod doubts;
mod lists;
mod parts;
mod signs;

use std::io::Read;

use parts::Parts;

use crate::base::{Error, Result, Setting, message};
use crate::format::Notes;
use crate::format::text::{Document, Line, Statements};
use crate::puzzle::Wiring;

/// Reads a button a line, as in `A: left middle` or `A: left=+2 right=-1`, or a table. The lights stand in the order of a
/// `lights: …` line or of a table's columns, or else in the natural order of their names.
/// [`Description::read_wiring`](crate::format::Description::read_wiring) also gives the notes.
///
/// # Errors
/// If the text is no such wiring, or past a limit.
pub fn read_wiring(input: impl Read) -> Result<Wiring> {
    read(input, 2, None, &mut Notes::default())
}

pub(in crate::format) fn read(
    input: impl Read,
    states: u8,
    header: Option<bool>,
    notes: &mut Notes,
) -> Result<Wiring> {
    let document = Document::read(input)?;
    let lines = document.statements();
    refuse_json(lines.clone())?;
    let parts = match columns::Table::of(&lines).filter(|_| !colons::is_its_form(&lines)) {
        Some(table) => table.read(states, header, notes)?,
        None => colons::read(lines, header, notes)?,
    };
    doubts::raise(&parts, states, notes);
    parts.finish()
}

fn refuse_json(mut lines: Statements) -> Result<()> {
    let opens_object = |line: &Line<&str>| {
        let inside = line.text.trim().trim_start_matches('[').strip_prefix('{');
        inside.is_some_and(|inside| {
            inside.trim_start().chars().next().is_none_or(|next| "\"'".contains(next))
        })
    };
    match lines.next().filter(opens_object) {
        Some(line) => {
            Err(line.error("this is JSON or a dictionary, and no wiring").hint(message![
                "write a button a line, as in A: left middle; a puzzle file is read with ",
                Setting::Puzzle
            ]))
        }
        None => Ok(()),
    }
}

fn no_colon(line: Line<&str>) -> Error {
    line.error("this line has no colon after a button's name").hint("write it as in A: left middle")
}
