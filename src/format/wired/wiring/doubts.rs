//! Signs that a wiring's writer meant something else than it says. Each is a warning.

use super::{Parts, no_colon};
use crate::base::{Result, Setting, limits, message, quoted};
use crate::format::Notes;
use crate::format::names::name_of;
use crate::format::text::{Field, Line, names, unwrapped};

pub fn raise(parts: &Parts, states: u8, notes: &mut Notes) {
    if parts.lights.len() == 0 {
        return;
    }
    if let Some(repeat) = parts.first_repeat.filter(|_| states > 2) {
        let name = parts.lights.name(repeat.light);
        let light = quoted(name);
        let doubt =
            format!("{light} is named twice, but a press adds 1 to it; for 2, write {name}=+2");
        notes.warn(repeat.line, doubt);
    }
    // A line that lists the lights settles what their names are, and their order.
    if parts.order.is_some() {
        return;
    }
    if let Some(light) = parts.first_unsigned {
        let doubt = "is read as a light's name, but could give an amount; if so, give that its sign, as in left=+2";
        notes.warn(
            parts.first_line_with(light),
            format!("{} {doubt}", quoted(parts.lights.name(light))),
        );
    } else if let Some(light) = drawn_light(parts) {
        let doubt = format!(
            "{} is read as a light's name, but could show which lights are toggled; if so, use ",
            quoted(parts.lights.name(light))
        );
        notes.warn(parts.first_line_with(light), message![doubt, Setting::Matrix]);
    } else if let Some(light) = run_together(parts) {
        let doubt = "is read as one light, but could be a light for each character; if so, put spaces between them";
        notes.warn(
            parts.first_line_with(light),
            format!("{} {doubt}", quoted(parts.lights.name(light))),
        );
    }
    if let Some(light) = ["and", "&", "+"].iter().find_map(|word| parts.lights.find(word)) {
        let doubt = "is read as a light's name; if it only joins two, delete it";
        notes.warn(
            parts.first_line_with(light),
            format!("{} {doubt}", quoted(parts.lights.name(light))),
        );
    }
    if let Some(button) = out_of_order(parts) {
        let doubt = "the lights have the buttons' names, but a board lists them in sorted order; to choose the order, add a line of the form lights: …";
        notes.warn(parts.line_of(button), doubt);
    }
}

/// A "light" such as `110/011`, or the 0 and 1 of a row such as `1 1 0`.
fn drawn_light(parts: &Parts) -> Option<u32> {
    let is_drawn = |name: &str| name.bytes().all(|byte| b"01#./|".contains(&byte));
    let width = parts.lights.name(0).len();
    let are_rows = || width > 2 && parts.lights.names().all(|name| name.len() == width);
    let is_bit = |&light: &u32| matches!(parts.lights.name(light), "0" | "1");
    let repeated_bit = parts.first_repeat.map(|repeat| repeat.light).filter(is_bit);
    repeated_bit.or((parts.lights.names().all(is_drawn) && are_rows()).then_some(0))
}

/// A "light" such as `ABDE`, where no button has two, and each is a set of a few characters.
fn run_together(parts: &Parts) -> Option<u32> {
    let buttons = parts.buttons.len();
    (0..buttons as u32).all(|button| parts.entries_of(button).len() <= 1).then_some(())?;
    let (mut alphabet, mut are_shared, mut all_ascend) = (0u128, false, true);
    for name in parts.lights.names().map(str::as_bytes) {
        let is_all = |class: fn(&u8) -> bool| name.iter().all(class);
        (is_all(u8::is_ascii_alphabetic) || is_all(u8::is_ascii_digit)).then_some(())?;
        let set = name.iter().fold(0u128, |set, byte| set | 1 << byte);
        (set.count_ones() as usize == name.len()).then_some(())?;
        (are_shared, all_ascend) =
            (are_shared || alphabet & set != 0, all_ascend && name.is_sorted());
        alphabet |= set;
    }
    let has_lowercase = alphabet >> b'a' != 0;
    let is_likely = are_shared
        && (all_ascend || !has_lowercase || alphabet.count_ones() as usize <= buttons + 1);
    parts
        .lights
        .names()
        .position(|name| name.len() > 1)
        .filter(|_| is_likely)
        .map(|light| light as u32)
}

/// The first button that does not stand where the light of its name will.
fn out_of_order(parts: &Parts) -> Option<u32> {
    let lights = parts.buttons.names().map(|name| parts.lights.find(name));
    let lights =
        lights.collect::<Option<Vec<_>>>().filter(|lights| lights.len() == parts.lights.len())?;
    let places = parts.lights.sorted().places;
    (0..).zip(lights).find(|&(button, light)| places[light as usize] != button).map(|found| found.0)
}

/// A table's rows such as `k1 flips t1, t2`, whose first light has run into the button's name.
pub fn check_button_names(parts: &Parts, notes: &mut Notes) {
    let ends_in_light = |name: &str| {
        name.rsplit_once(' ').is_some_and(|(_, last)| {
            last.contains(char::is_alphabetic) && parts.lights.find(last).is_some()
        })
    };
    let verb_of = |name| str::split(name, ' ').nth(1).filter(|_| name.matches(' ').count() > 1);
    let mut names = parts.buttons.names();
    let Some(first) = names.next() else { return };
    let share_verb = verb_of(first).is_some()
        && parts.buttons.len() > 1
        && names.all(|name| verb_of(name) == verb_of(first));
    if let Some(button) = parts.buttons.names().position(ends_in_light).or(share_verb.then_some(0))
    {
        let doubt = "is read as a button's name, but could end in its first light; if so, put a colon after the name";
        notes.warn(
            parts.line_of(button as u32),
            format!("{} {doubt}", quoted(parts.buttons.name(button as u32))),
        );
    }
}

/// What stands above the buttons is a title, unless it ends as a button's line does. One that
/// begins as theirs do, or names a light, gets a warning.
pub fn set_titles_aside<'a>(
    titles: impl Iterator<Item = Line<&'a str>>,
    parts: &Parts,
    notes: &mut Notes,
) -> Result<()> {
    const COMPARED: usize = 100;
    for (title, count) in titles.zip(1..) {
        limits::TITLE_LINES.check(count).map_err(|error| error.at(title.number, 1))?;
        let words = Vec::from_iter(names(unwrapped(title.text)));
        let is_light = |word: &Field| parts.lights.find(&name_of(word)).is_some();
        let [first, rest @ ..] = &words[..] else { continue };
        if rest.last().is_some_and(is_light) {
            return Err(no_colon(title));
        }
        let shape = shape_of(&first.text);
        let is_alike =
            |name: &str| name.split(' ').next().is_some_and(|word| shape_of(word) == shape);
        if rest.iter().any(is_light) || parts.buttons.names().take(COMPARED).any(is_alike) {
            notes.warn(title.number, "this is read as a title, but could be a button; put a colon after its name, or # before a title");
        }
        notes.set_aside(title.number);
    }
    Ok(())
}

/// `Aa` for `Red`, and `a9` for `k12`: names of one kind have one shape.
pub fn shape_of(name: &str) -> Vec<char> {
    let class = |symbol: char| match symbol {
        _ if symbol.is_numeric() => '9',
        _ if symbol.is_uppercase() => 'A',
        _ if symbol.is_alphabetic() => 'a',
        _ => symbol,
    };
    let mut shape = Vec::from_iter(name.chars().map(class));
    shape.dedup();
    shape
}
