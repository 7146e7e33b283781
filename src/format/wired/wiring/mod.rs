//! Named buttons and lights, a button a line.
//!
//! The first line that is no title shows the form: `A: left middle`, or a table. A table has a list
//! in its second column, a light in each cell, or `amounts` below the names of the lights. All of
//! them add to [`Parts`].

mod amounts;
mod lists;
mod parts;

use std::io::Read;

use lists::Listing;

use crate::base::Result;
use crate::format::names::check_reserved;
use crate::format::signature::Signature;
use crate::format::table::{
    self, Contents, Delimiter, Frame, Said, Table, Token, outer_bytes, statements,
};
use crate::format::text::{Document, Notes, Source, Span, is_gap, unwrapped};
use crate::puzzle::Wiring;

/// Reads a button a line, as in `A: left middle` or `A: left=+2 right=-1`, or a table. The lights
/// stand in the order of a `lights: …` line or of a table's columns, or else in the natural order
/// of their names. [`Description::read_wiring`](crate::format::Description::read_wiring) also gives
/// the notes.
///
/// # Errors
/// If the text is no such wiring, could be two, or is past a limit.
pub fn read_wiring(input: impl Read) -> Result<Wiring> {
    read(input, Said::default(), &mut Notes::default())
}

pub(in crate::format) fn read(input: impl Read, said: Said, notes: &mut Notes) -> Result<Wiring> {
    let document = Document::read(Source::open(input)?.into_lines())?;
    if let Some((signature, line)) = Signature::find(document.span())
        .filter(|found| parted(found.1).is_none() || found.0 == Signature::Json)
    {
        return Err(signature.refusal(line));
    }
    let lines = Vec::from_iter(statements(document.span()));
    let mut data = lines.iter().copied().filter(|line| !table::is_heading(line.text));
    let has_colons =
        data.clone().take(2).any(|line| parted(line).is_some()) || data.next().is_none();
    let table =
        if has_colons { Table::new(lines, Delimiter::Spaces) } else { Table::of_names(lines) };
    let read = |frame: &Frame, notes: &mut Notes| match has_colons {
        true => lists::read(
            frame.body.iter().map(|&line| parted(line).ok_or_else(|| no_colon(line))),
            false,
            notes,
        ),
        false => read_table(&table, frame, notes),
    };
    let fits = |frame: &Frame| {
        let wiring = read(frame, &mut Notes::default())?;
        Ok(format!("{} buttons and {} lights", wiring.buttons().cells(), wiring.lights().cells()))
    };
    read(&table::frame(&table, Contents::Buttons, said, notes, fits)?, notes)
}

/// A line such as `A: left middle` or `A -> left middle`. A mark that follows a delimiter stands in
/// a table's cell.
fn parted(line: Span) -> Option<Listing> {
    const MARKS: [&str; 4] = [":", "：", "->", "→"];
    let text = unwrapped(line.text);
    let mark_at = |(start, _)| {
        Some((start, MARKS.iter().find(|it| text.as_bytes()[start..].starts_with(it.as_bytes()))?))
    };
    let (start, mark) = outer_bytes(text).find_map(mark_at)?;
    let button = Token(text[..start].trim_matches(is_gap));
    let is_in_cell = button.quoted().is_none() && button.0.contains([',', ';', '\t', '|']);
    (!is_in_cell).then(|| Listing { line, button, list: text[start + mark.len()..].into() })
}

fn no_colon(line: Span) -> crate::base::Error {
    line.error("this line has no colon after a button's name")
        .hint("write it as in A: left middle; a title ends in a colon, or begins with #")
}

fn read_table<'a>(table: &Table<'a>, frame: &Frame<'_, 'a>, notes: &mut Notes) -> Result<Wiring> {
    let rows = Vec::from_iter(table.rows(frame.body));
    let Some(first) = rows.first().filter(|_| table.is_delimited() || frame.has_corner) else {
        return Err(no_colon(frame.body.first().copied().unwrap_or(Span::new(1, ""))));
    };
    rows.iter().try_for_each(|row| row.check_closed().and_then(|()| frame.check_row(row.line)))?;
    let button = first.margin + usize::from(frame.has_index);
    // The labels of the columns after that of the buttons.
    let labels =
        frame.labels().get(usize::from(!frame.has_corner || frame.has_index)..).unwrap_or_default();
    if let Some(header) = &frame.header {
        labels.iter().try_for_each(|label| check_reserved(header.line, label.bare()))?;
        let is_misplaced = |it: &&Token| {
            it.is_any(&["button", "buttons"]) || labels.len() > 1 && it.is_any(&["lights"])
        };
        if let Some(label) = labels.iter().find(is_misplaced) {
            let error =
                header.line.error_at(label.0, "this column stands in another place than expected");
            return Err(error.hint("put the buttons first, and nothing after a column of lists"));
        }
        if amounts::are_in(&rows, button, labels, frame.has_corner && !frame.has_index) {
            notes.read_as("a table of buttons against lights");
            return amounts::read(header, labels, &rows, button);
        }
    }
    let name = |row: &table::Row<'_>| {
        row.cell(button).map(|_| ()).ok_or_else(|| row.line.error("this button has no name"))
    };
    rows.iter().try_for_each(name)?;
    if rows.iter().all(|row| row.end() <= button + 2) && labels.len() < 2 {
        let listing = |row: &table::Row<'a>| Listing {
            line: row.line,
            button: row.tokens[button - row.margin],
            list: row.cell(button + 1).map(Token::text).unwrap_or_default(),
        };
        return lists::read(rows.iter().map(|row| Ok(listing(row))), true, notes);
    }
    lists::read_cells(&rows, button, notes)
}
