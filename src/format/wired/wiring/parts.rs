//! The buttons and lights of a wiring, while it is being read.

use crate::algebra::Sparse;
use crate::base::{Error, Result, limits, quoted};
use crate::format::names::{Register, Sorted, name_of};
use crate::format::text::{Field, Line};
use crate::puzzle::{Connections, Names, Wiring};

#[derive(Default)]
pub struct Parts {
    pub buttons: Register,
    pub lights: Register,
    /// The lights in their order, where the file gives one.
    pub order: Option<Register>,
    /// The first light that a button names twice.
    pub first_repeat: Option<Mention>,
    rows: Vec<ButtonRow>,
    /// What the buttons do, one after another.
    entries: Vec<Entry>,
    /// For each light, the last button that named it.
    last_buttons: Vec<u32>,
}

struct ButtonRow {
    line: usize,
    start: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub light: u32,
    pub amount: u8,
}

#[derive(Clone, Copy)]
pub struct Mention {
    pub line: usize,
    pub light: u32,
}

impl Parts {
    /// Adds a button with the lights that it toggles, or the line that orders the lights.
    pub fn add(&mut self, line: Line<&str>, button: &Field, lights: &[Field]) -> Result<()> {
        if button.text.eq_ignore_ascii_case("lights") {
            return if self.order.is_some() {
                Err(twice(line, button))
            } else {
                self.set_order(line, lights)
            };
        }
        self.begin_button(line, button)?;
        lights.iter().try_for_each(|light| self.connect(light, 1))
    }

    pub fn set_order(&mut self, line: Line<&str>, lights: &[Field]) -> Result<()> {
        let order = self.order.insert(Register::default());
        lights.iter().try_for_each(|light| add_new(order, line, light))
    }

    pub fn begin_button(&mut self, line: Line<&str>, name: &Field) -> Result<()> {
        if name.text.is_empty() {
            return Err(line.error("this button has no name"));
        }
        self.rows.push(ButtonRow { line: line.number, start: self.entries.len() });
        add_new(&mut self.buttons, line, name)
    }

    /// Connects a light to the last button, unless it already is.
    pub fn connect(&mut self, name: &Field, amount: u8) -> Result<()> {
        let (light, button) = (self.lights.number(&name_of(name))?, self.rows.len() as u32 - 1);
        self.last_buttons.resize(self.lights.len(), u32::MAX);
        if std::mem::replace(&mut self.last_buttons[light as usize], button) == button {
            self.first_repeat.get_or_insert(Mention { line: self.line_of(button), light });
        } else {
            self.entries.push(Entry { light, amount });
        }
        limits::CONNECTIONS.check(self.entries.len())
    }

    pub fn line_of(&self, button: u32) -> usize {
        self.rows[button as usize].line
    }

    pub fn entries_of(&self, button: u32) -> &[Entry] {
        let end = self.rows.get(button as usize + 1).map_or(self.entries.len(), |next| next.start);
        &self.entries[self.rows[button as usize].start..end]
    }

    /// Where a light is first named.
    pub fn first_line_with(&self, light: u32) -> usize {
        let has_it =
            |&button: &u32| self.entries_of(button).iter().any(|entry| entry.light == light);
        (0..self.rows.len() as u32).find(has_it).map_or(1, |button| self.line_of(button))
    }

    pub fn finish(self) -> Result<Wiring> {
        let Sorted { names: lights, places } = match &self.order {
            Some(order) => self.sorted_by(order)?,
            None => self.lights.sorted(),
        };
        let (mut by_button, mut row) = (Sparse::new(lights.len()), Vec::new());
        for button in 0..self.rows.len() as u32 {
            let placed = |entry: &Entry| (places[entry.light as usize] as usize, entry.amount);
            row.extend(self.entries_of(button).iter().map(placed));
            row.sort_unstable();
            by_button.push_row(row.drain(..))?;
        }
        let buttons = self.buttons.names().map(String::from).collect();
        Wiring::from_parts(Connections::Sparse(by_button), Some(Names::Listed { lights, buttons }))
    }

    fn sorted_by(&self, order: &Register) -> Result<Sorted> {
        let place = |(name, light)| {
            let unlisted = || Error::input(format!("the line of lights lacks {}", quoted(name)));
            order.find(name).ok_or_else(|| unlisted().at(self.first_line_with(light), 1))
        };
        let places = self.lights.names().zip(0..).map(place).collect::<Result<_>>()?;
        Ok(Sorted { names: order.names().map(String::from).collect(), places })
    }
}

fn add_new(register: &mut Register, line: Line<&str>, name: &Field) -> Result<()> {
    let due = register.len() as u32;
    if register.number(&name_of(name))? == due { Ok(()) } else { Err(twice(line, name)) }
}

fn twice(line: Line<&str>, name: &Field) -> Error {
    line.error_at(name.raw, format!("{} is listed twice", quoted(&name.text)))
}
