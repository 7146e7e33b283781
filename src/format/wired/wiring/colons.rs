//! Wirings as people type them: `A: left middle`, or `A -> left middle`.

use super::lists::Lists;
use super::parts::Listing;
use super::{Parts, doubts, no_colon};
use crate::base::Result;
use crate::format::Notes;
use crate::format::table::{Guess, delimiter_of, has_header};
use crate::format::text::{Field, Line, Statements, is_gap, unquoted_bytes, unwrapped};

/// What may follow a button's name, the likeliest first.
const MARKS: [&str; 4] = [":", "：", "->", "→"];

/// A line, parted at its mark.
pub struct Parted<'a> {
    pub button: Field<'a>,
    pub lights: &'a str,
}

pub fn parted(text: &str) -> Option<Parted<'_>> {
    let text = unwrapped(text);
    let outside_quotes = MARKS.iter().find_map(|mark| {
        let is_mark = |&start: &usize| text.as_bytes()[start..].starts_with(mark.as_bytes());
        let start = unquoted_bytes(text).map(|unquoted| unquoted.0).find(is_mark)?;
        Some((&text[..start], &text[start + mark.len()..]))
    });
    // A spreadsheet may have quoted the name with its colon.
    let (raw, lights) = outside_quotes.or_else(|| text.strip_prefix('"')?.split_once(":\""))?;
    let raw = raw.trim_matches(is_gap);
    Some(Parted { button: Field { text: raw.trim_matches('"').trim().into(), raw }, lights })
}

/// A colon in a table's cell, or in a title above it, does not make the table this form.
pub fn is_its_form(lines: &Statements) -> bool {
    let (mut buttons, mut doubtful, mut rows_above, mut rows_below) = (0, 0, 0, 0);
    for line in lines.clone() {
        match parted(line.text) {
            Some(parted) if delimiter_of(parted.button.raw).is_none() => buttons += 1,
            Some(_) => doubtful += 1,
            None if delimiter_of(unwrapped(line.text)).is_none() => {}
            None if buttons == 0 => rows_above += 1,
            None => rows_below += 1,
        }
    }
    if buttons == 0 { doubtful > 0 && rows_above == 0 } else { buttons >= rows_below }
}

pub fn read(mut lines: Statements, said: Option<bool>, notes: &mut Notes) -> Result<Parts> {
    if let Some(first) = lines.clone().next()
        && has_header(first.number, said, Guess::Data, notes)
    {
        lines.next();
    }
    let titles = lines.clone().take_while(|line| parted(line.text).is_none());
    let body = lines.clone().skip_while(|line| parted(line.text).is_none());
    if let (Some(first), None) = (lines.clone().next(), body.clone().next()) {
        return Err(no_colon(first));
    }
    let list_of = |line: Line<_>| Some(Line { text: parted(line.text)?.lights, ..line });
    let lists = Lists::new(body.clone().filter_map(list_of), &lines, notes);
    let parts = Parts::of(body.map(|line| {
        let Parted { button, lights } = parted(line.text).ok_or_else(|| no_colon(line))?;
        let lights = lists.lights(lights);
        if let Some(second) =
            lights.iter().find(|light| !light.is_quoted() && light.raw.ends_with(':'))
        {
            return Err(line
                .error_at(second.raw, "a second button begins on this line")
                .hint("give each button a line"));
        }
        Ok(Listing { line, button, lights })
    }))?;
    doubts::set_titles_aside(titles, &parts, notes)?;
    Ok(parts)
}
