//! The forms of a board's text, and which of them a text has.
//!
//! ```text
//! board = title* (names with states | array | panels | table) prose*
//! ```

use super::grid::Rows;
use super::key::Key;
use super::named;
use super::style::{Style, set_aside};
use super::typed::Typed;
use crate::base::{Error, Result};
use crate::format::names::check_reserved;
use crate::format::signature::Signature;
use crate::format::table::arrays::{self, Array};
use crate::format::table::{
    self, Contents, Delimiter, Frame, Row, Said, Table, Token, panels, plain,
};
use crate::format::text::{Document, Lines, Notes, Span, words};

/// The form of a board, with the text from its first line on.
pub enum BoardForm<'a> {
    Named(Span<'a>),
    Panels(Span<'a>),
    /// With the code before its first bracket.
    Array(Span<'a>, Span<'a>),
    Table,
}

impl<'a> BoardForm<'a> {
    /// The first line that is no title shows it.
    pub fn of(text: Span<'a>, key: &Key) -> Self {
        for line in text.lines() {
            let from_here = || text.starting_at(line.text);
            let has_cells = |array: &&str| {
                let first_list = array.split([')', ']', '}']).next().unwrap_or_default();
                !key.is_prose(&first_list.replace("vec!", ""))
            };
            if named::names_lights(line, key) {
                return Self::Named(from_here());
            } else if panels::caption(line.text).is_some() {
                return Self::Panels(from_here());
            } else if let Some(array) = arrays::opening(line.text).filter(has_cells) {
                let code = Span { text: &line.text[..line.text.len() - array.len()], ..line };
                return Self::Array(code, from_here().starting_at(array));
            } else if !key.is_prose(line.text) && !line.text.starts_with("```") {
                break;
            }
        }
        Self::Table
    }
}

/// Reads a text as one board.
pub fn read(text: Span, key: &Key, notes: &mut Notes) -> Result<Typed> {
    read_parts(text, None, key, notes)
}

/// The same for a text whose end may not have been read yet. Only plain rows are read in parts.
pub fn read_document(mut document: Document, key: &Key, notes: &mut Notes) -> Result<Typed> {
    if !matches!(BoardForm::of(document.span(), key), BoardForm::Table) {
        document = document.completed()?;
    }
    let rest = document.take_rest();
    read_parts(document.span(), rest, key, notes)
}

fn read_parts(raw: Span, rest: Option<Lines>, key: &Key, notes: &mut Notes) -> Result<Typed> {
    let above = |text: Span<'_>, start: usize, notes: &mut Notes| {
        set_aside(text.lines().take_while(|line| line.number < start), key, notes)
    };
    // A name may have any characters, so it is read before they are made plain.
    if let (Some(_), BoardForm::Named(pairs)) = (&key.places, BoardForm::of(raw, key)) {
        above(raw, pairs.number, notes)?;
        return named::read_pairs(pairs, key, notes);
    }
    let made_plain = plain(raw.text, key.has_in_cells('>'));
    let text = Span { text: &made_plain, ..raw };
    let notes_before = key.places.is_some().then(|| notes.clone());
    let typed = match BoardForm::of(text, key) {
        BoardForm::Array(code, array) => {
            above(text, array.number, notes).and_then(|()| read_array(code, array, key, notes))
        }
        BoardForm::Panels(panels) => {
            above(text, panels.number, notes).and_then(|()| read_panels(panels, key, notes))
        }
        _ => read_table(text, rest, key, notes),
    };
    match typed {
        Ok(typed) => named::in_order(typed, key),
        Err(error) => {
            // As a table, a line of names has been taken for a title.
            if let Some(before) = notes_before {
                *notes = before;
            }
            named::read_lit_names(raw, key).ok_or_else(|| true_cause(raw, key).unwrap_or(error))
        }
    }
}

/// Why a text is no board, where that is not what the first fault in it suggests.
fn true_cause(text: Span, key: &Key) -> Option<Error> {
    if let Some((signature, line)) = Signature::find(text) {
        return Some(signature.refusal(line));
    }
    let has_numbers = text.text.contains(['0', '1']) || text.text.contains("False");
    let dots = words(text.text)
        .find(|word| has_numbers && !key.has_in_cells('.') && matches!(*word, ".." | "..."))?;
    let error = text.error_at(
        dots,
        "this is NumPy's or pandas' elided print, in which '...' stands for data left out",
    );
    Some(error.hint("write all of it, with numpy.savetxt or DataFrame.to_csv"))
}

fn read_array(code: Span, text: Span, key: &Key, notes: &mut Notes) -> Result<Typed> {
    let array = Array::read(code, text)?;
    let (lines, is_flat) = array.rows()?;
    let typed = read_bare_rows(text.number, lines, !is_flat, key)?;
    set_aside(array.below.lines(), key, notes).map(|()| typed)
}

fn read_panels(text: Span, key: &Key, notes: &mut Notes) -> Result<Typed> {
    let is_in_panel =
        |line: &Span| panels::caption(line.text).is_some() || !key.is_prose(line.text);
    let joined = panels::join(text.lines().take_while(is_in_panel))?;
    set_aside(text.lines().skip_while(is_in_panel), key, notes)?;
    read_bare_rows(text.number, joined.iter().map(|line| line.span()).collect(), true, key)
}

/// Reads what is known to be rows, with nothing round them.
fn read_bare_rows(
    first_line: usize,
    lines: Vec<Span>,
    has_shape: bool,
    key: &Key,
) -> Result<Typed> {
    let frame = Frame::default();
    let mut rows = Rows::new(key, &frame, first_line);
    let has_several = lines.len() > 1;
    for line in lines {
        let row = Row::new(line, Delimiter::Gaps);
        // Several rows in each item make a list of boards.
        if let ([first, _, ..], true) = (&row.tokens[..], has_several)
            && !key.is_one_cell(first.bare())
            && key.takes_packed_cells()
        {
            return Err(line.error_at(first.0, "expected a cell").hint("a row is a list of cells"));
        }
        rows.add_row(row, false, false)?;
    }
    rows.finish(has_shape)
}

fn read_table(text: Span, mut rest: Option<Lines>, key: &Key, notes: &mut Notes) -> Result<Typed> {
    let (style, table) = Style::of(Style::lines(text, key), key);
    // The rows of a shape differ in length, so nothing but titles may stand above them.
    let no = key.contour.and(Some(false));
    let said = Said { header: no.or(key.said.header), index: no.or(key.said.index), ..key.said };
    let is_whole = rest.is_none();
    let fits = |frame: &Frame| {
        let mut rows = Rows::new(key, frame, text.number);
        rows.add_lines(frame.body, &table, &style, &mut Notes::default())?;
        let typed = rows.finish(false)?;
        let size = typed.board.size();
        if !is_whole {
            return Ok(format!("{} columns", size.cols()));
        }
        key.check_size(&named::placed_by_labels(typed, key)?.0).map(|()| size.to_string())
    };
    let frame = table::frame(&table, Contents::States(&style), said, notes, fits)?;
    check_labels(&table, &frame, key)?;
    let mut rows = Rows::new(key, &frame, text.number);
    rows.add_lines(frame.body, &table, &style, notes)?;
    while let Some(lines) = rest {
        let mut part = Document::begin(lines)?;
        rest = part.take_rest();
        let made_plain = plain(part.span().text, key.has_in_cells('>'));
        let lines = Style::lines(Span { text: &made_plain, ..part.span() }, key);
        rows.add_lines(&lines, &table, &style, notes)?;
    }
    rows.finish(false)
}

/// A label such as `total` heads something other than cells, unless a light has that name.
fn check_labels(table: &Table, frame: &Frame, key: &Key) -> Result<()> {
    let check = |line: Span, label: &Token| {
        let is_light = key.places.as_ref().is_some_and(|it| it.find(&label.text()).is_some());
        if is_light { Ok(()) } else { check_reserved(line, label.bare()) }
    };
    if let Some(header) = &frame.header {
        header.tokens.iter().try_for_each(|label| check(header.line, label))?;
    }
    let mut indexed = table.rows(frame.body).take_while(|_| frame.has_index);
    indexed.try_for_each(|row| row.tokens.first().map_or(Ok(()), |label| check(row.line, label)))
}
