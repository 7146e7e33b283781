//! Named buttons and lights, a button a line.

use std::io::Read;

use super::names::Register;
use crate::algebra::Sparse;
use crate::base::{Error, Result, limits, quoted};
use crate::format::text::{Line, Source, content, fields};
use crate::puzzle::{Connections, Names, Wiring};

/// Reads a button a line, as in `A: left middle`. The lights stand in the order of a `lights: …`
/// line, or else in the natural order of their names.
///
/// # Errors
/// If the text is no such wiring, or past a limit.
pub fn read_wiring(input: impl Read) -> Result<Wiring> {
    let mut lines = Source::open(input)?.into_lines();
    let (mut parts, mut undecided) = (Parts::default(), Vec::new());
    while let Some(line) = lines.next_filled()? {
        match split_at_colon(content(&line.text)) {
            _ if content(&line.text).is_empty() => {}
            Some((name, lights)) => parts.add(&line, name, lights)?,
            None if parts.buttons.len() == 0 => undecided.push(line),
            None => return Err(no_colon(&line)),
        }
        limits::WIRED.check(undecided.len())?;
    }
    if parts.buttons.len() == 0 {
        // A spreadsheet has the button in its first column.
        let is_heading = |line: &Line| {
            let first = fields(content(&line.text)).next().unwrap_or_default();
            ["button", "buttons", "name"].contains(&&*first.to_lowercase())
        };
        let above = match undecided.iter().position(|line| {
            fields(&line.text).count() > 1 && !line.text.contains(' ') || is_heading(line)
        }) {
            Some(first_row) if is_heading(&undecided[first_row]) => first_row + 1,
            _ => 0,
        };
        for line in &undecided[above..] {
            let (name, lights) =
                content(&line.text).split_once([',', ';', '\t']).ok_or_else(|| no_colon(line))?;
            parts.add(line, unquoted(name), lights)?;
        }
    } else if let Some(line) = undecided.iter().find(|line| {
        fields(content(&line.text))
            .skip(1)
            .last()
            .is_some_and(|word| parts.lights.find(word).is_some())
    }) {
        // What stands above the buttons is a title, unless it ends as a button's line does.
        return Err(no_colon(line));
    }
    parts.finish()
}

fn no_colon(line: &Line) -> Error {
    line.error("this line has no colon after a button's name").hint("write it as in A: left middle")
}

fn unquoted(name: &str) -> &str {
    name.trim_matches(|symbol: char| symbol.is_whitespace() || "\",;".contains(symbol))
}

fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    let in_quotes = text.strip_prefix('"').and_then(|rest| rest.split_once("\":"));
    let (name, lights) = in_quotes
        .or_else(|| [":", "：", "->", "→"].iter().find_map(|mark| text.split_once(mark)))?;
    // A spreadsheet may have quoted the name with its colon.
    Some((
        unquoted(name),
        if name.matches('"').count() == 1 { lights.trim_start_matches('"') } else { lights },
    ))
}

#[derive(Default)]
struct Parts {
    buttons: Register,
    lights: Register,
    /// Where each light is first named.
    first_lines: Vec<usize>,
    order: Option<Register>,
    entries: Vec<(u32, u32, u8)>,
}

impl Parts {
    fn add(&mut self, line: &Line, name: &str, lights: &str) -> Result<()> {
        let twice = |name: &str| line.error_at(name, format!("{} is listed twice", quoted(name)));
        if name.eq_ignore_ascii_case("lights") {
            let mut order = Register::default();
            for (light, place) in fields(lights).zip(0..) {
                (order.number(light)? == place).then_some(()).ok_or_else(|| twice(light))?;
            }
            return self.order.replace(order).map_or(Ok(()), |_| Err(twice(name)));
        } else if name.is_empty() {
            return Err(line.error("this button has no name"));
        } else if self.buttons.find(name).is_some() {
            return Err(twice(name));
        }
        let button = self.buttons.number(name)?;
        for light in fields(lights) {
            if light.ends_with(':') {
                return Err(line
                    .error_at(light, "a second button begins on this line")
                    .hint("give each button a line"));
            }
            self.entries.push((button, self.lights.number(light)?, 1));
            self.first_lines.resize(self.lights.len(), line.number);
        }
        limits::CONNECTIONS.check(self.entries.len())
    }

    fn finish(mut self) -> Result<Wiring> {
        let (lights, places) = match self.order {
            None => self.lights.into_sorted(),
            Some(order) => {
                let unlisted = |name: &str, line| {
                    Error::input(format!("the line of lights lacks {}", quoted(name))).at(line, 1)
                };
                let place = |(name, line): (&String, usize)| {
                    order.find(name).ok_or_else(|| unlisted(name, line))
                };
                let places = self
                    .lights
                    .into_list()
                    .iter()
                    .zip(self.first_lines)
                    .map(place)
                    .collect::<Result<_>>()?;
                (order.into_list(), places)
            }
        };
        self.entries.iter_mut().for_each(|entry| entry.1 = places[entry.1 as usize]);
        let by_button = Sparse::from_entries(self.buttons.len(), lights.len(), self.entries)?;
        Wiring::from_parts(
            Connections::Sparse(by_button),
            Some(Names::Listed { lights, buttons: self.buttons.into_list() }),
        )
    }
}
