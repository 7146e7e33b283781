//! Buttons with lists of lights, as in `left=+2 right`, or with a light in each cell.

use std::borrow::Cow;

use super::parts::Parts;
use crate::base::{Result, quoted};
use crate::format::names::{check_reserved, check_typed, name_of, respelled};
use crate::format::table::{Delimiter, Row, Token, outer_bytes};
use crate::format::text::{Notes, Span, integer, is_gap, plain_char};
use crate::puzzle::Wiring;

/// The name of the line that lists the lights.
const ORDER: [&str; 1] = ["lights"];

/// A line's button, and the text of its list.
pub struct Listing<'a> {
    pub line: Span<'a>,
    pub button: Token<'a>,
    pub list: Cow<'a, str>,
}

/// `are_cells` says that the listings come from CSV, whose quotes are its own.
pub fn read<'a>(
    listings: impl Iterator<Item = Result<Listing<'a>>>,
    are_cells: bool,
    notes: &mut Notes,
) -> Result<Wiring> {
    let listings = listings.collect::<Result<Vec<_>>>()?;
    let is_order = |listing: &&Listing| listing.button.is_any(&ORDER);
    // `(0, 1)` is a list of two lights, unless some list shows that lights are tuples.
    let has_tuples = listings.iter().filter(|it| it.list.contains('(')).any(|it| {
        let tokens = || Delimiter::Gaps.split(&it.list);
        tokens().nth(1).is_some() && tokens().any(|token| token.bracketed().is_some())
    });
    let has_commas = |listing: &Listing| mark_of(unbracketed(&listing.list, has_tuples)).is_some();
    let are_all_with_commas = listings.iter().filter(|it| !is_order(it)).any(has_commas);
    let mut parts = Parts::default();
    let mut orders = listings.iter().filter(is_order);
    if let Some(order) = orders.next() {
        let names = items(unbracketed(&order.list, has_tuples), has_commas(order));
        parts.list_lights(order.line, names.into_iter().map(name_of))?;
    }
    if let Some(second) = orders.next() {
        return Err(second.line.error("the lights are listed a second time"));
    }
    for Listing { line, button, list } in listings.iter().filter(|it| !is_order(it)) {
        match are_cells {
            true => {
                parts.add_button(*line, &respelled(button.text()), || check_cell(*line, *button))?
            }
            false => parts.add_button(*line, &name_of(*button), || check_name(*line, *button))?,
        }
        for item in items(unbracketed(list, has_tuples), are_all_with_commas) {
            let (light, amount) = with_amount(*line, item, &parts)?;
            if light.0.contains(' ')
                && light.quoted().or(light.bracketed()).is_none()
                && notes.made() < 3
            {
                notes.read_as(format!(
                    "only commas part names, so {} is one light",
                    quoted(light.0)
                ));
            }
            parts.connect(*line, &name_of(light), amount, || check_name(*line, light))?;
        }
    }
    parts.finish(are_cells)
}

/// Reads rows in which each cell after that of the button is one light.
pub fn read_cells(rows: &[Row], button: usize, notes: &mut Notes) -> Result<Wiring> {
    let mut parts = Parts::default();
    let is_order = |row: &&Row| row.cell(button).is_some_and(|name| name.is_any(&ORDER));
    if let Some(order) = rows.iter().find(is_order) {
        let names = (button + 1..order.end()).filter_map(|column| order.cell(column));
        parts.list_lights(order.line, names.map(|name| respelled(name.text())))?;
    }
    for row in rows.iter().filter(|row| !is_order(row)) {
        let line = row.line;
        let name = row.tokens[button - row.margin];
        parts.add_button(line, &respelled(name.text()), || check_cell(line, name))?;
        for cell in (button + 1..row.end()).filter_map(|column| row.cell(column)) {
            let text = cell.text();
            let (light, amount) = with_amount(line, Token(&text), &parts)?;
            parts.connect(line, &respelled(light.0.into()), amount, || check_cell(line, light))?;
        }
    }
    notes.read_as("a light in each cell");
    parts.finish(true)
}

/// A cell of CSV may be any name that is not reserved.
pub fn check_cell(line: Span, name: Token) -> Result<bool> {
    check_reserved(line, name.bare()).map(|()| true)
}

/// A name in quotes is beyond doubt.
fn check_name(line: Span, name: Token) -> Result<bool> {
    if name.quoted().is_some() {
        return Ok(false);
    } else if name
        .0
        .as_bytes()
        .windows(3)
        .any(|it| it[1] == b'-' && it[0].is_ascii_digit() && it[2].is_ascii_digit())
    {
        let error =
            line.error_at(name.0, format!("{} could be a range, or one name", quoted(name.0)));
        return Err(error.hint("list each light, or put the name in double quotes"));
    }
    check_typed(line, name.0).and_then(|()| check_cell(line, name))
}

fn unbracketed(list: &str, has_tuples: bool) -> &str {
    let list = list.trim_matches(is_gap);
    let is_tuple = has_tuples && list.starts_with('(');
    match Token(list).bracketed() {
        _ if list == "set()" => "",
        Some(inside) if !is_tuple => inside,
        _ => list,
    }
}

/// The comma or the semicolon that parts a list.
fn mark_of(list: &str) -> Option<u8> {
    memchr::memchr2(b',', b';', list.as_bytes())?;
    outer_bytes(list).map(|(_, byte)| byte).find(|byte| b",;".contains(byte))
}

/// The lights of a list, each with its amount. There may be spaces round an `=`.
fn items(list: &str, has_commas: bool) -> Vec<Token<'_>> {
    if has_commas {
        let tokens = Delimiter::Mark(mark_of(list).unwrap_or(b',')).split(list);
        return tokens.filter(|token| !token.0.is_empty()).collect();
    }
    let mut items = Vec::<Token>::new();
    for token in Delimiter::Spaces.split(list) {
        match items.last_mut() {
            Some(last) if last.0.ends_with('=') || token.0.starts_with('=') => {
                let rest = Span::new(1, list).starting_at(last.0);
                *last = Token(&rest.text[..rest.text.len() - rest.beyond(token.0).len()]);
            }
            _ => items.push(token),
        }
    }
    items
}

/// Parts `left=+2` into its light and its amount. A name that has been listed is never split.
fn with_amount<'a>(line: Span, item: Token<'a>, parts: &Parts) -> Result<(Token<'a>, i16)> {
    let split =
        item.0.rsplit_once('=').filter(|_| item.quoted().is_none() && !parts.is_listed(item.0));
    let amount_of = |text: &str| integer(&String::from_iter(text.trim().chars().map(plain_char)));
    match split.and_then(|(light, written)| Some((light.trim(), written, amount_of(written)?))) {
        None | Some(("", ..)) => Ok((item, 1)),
        Some((light, _, amount @ -255..=255)) => Ok((Token(light), amount as i16)),
        Some((_, written, _)) => {
            let error =
                line.error_at(item.0, format!("no light can be turned by {}", quoted(written)));
            Err(error.hint("a light has at most 255 states"))
        }
    }
}
