//! The buttons and lights of a wiring, while it is being read.

use std::ops::Range;

use super::signs::{self, Mentioned};
use crate::base::{Error, Result, limits, quoted};
use crate::format::names::{Register, Sorted, name_of};
use crate::format::text::{Field, Line};
use crate::puzzle::{Names, Wiring};

#[derive(Default)]
pub struct Parts {
    pub buttons: Register,
    pub lights: Register,
    /// The lights in their order, where the file gives one.
    pub order: Option<Register>,
    /// The first light that a button names twice.
    pub first_repeat: Option<Mention>,
    /// The first light with a name such as `left=2`.
    pub first_unsigned: Option<u32>,
    rows: Vec<ButtonRow>,
    /// What the buttons do, one after another.
    entries: Vec<Entry>,
    /// For each light, the last button that named it.
    last_buttons: Vec<u32>,
}

/// A line's button, and the fields of its list.
pub struct Listing<'a> {
    pub line: Line<&'a str>,
    pub button: Field<'a>,
    pub lights: Vec<Field<'a>>,
}

struct ButtonRow {
    line: usize,
    entries: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub light: u32,
    pub amount: i16,
}

#[derive(Clone, Copy)]
pub struct Mention {
    pub line: usize,
    pub light: u32,
}

impl Parts {
    /// From each line's button and lights. One of the lines may order the lights.
    pub fn of<'a>(lines: impl Iterator<Item = Result<Listing<'a>>>) -> Result<Self> {
        let (mut parts, mut waiting) = (Self::default(), Vec::new());
        for listing in lines {
            let Listing { line, button, lights } = listing?;
            if button.text.eq_ignore_ascii_case("lights") {
                parts.order.as_ref().map_or(Ok(()), |_| Err(twice(line, &button)))?;
                parts.set_order(line, &lights)?;
                continue;
            }
            let button = parts.add_button(line, &button)?;
            if signs::may_have_amounts(&lights) {
                waiting.push((line, button, lights));
            } else {
                lights.iter().try_for_each(|light| parts.connect(button, light, 1).map(drop))?;
            }
        }
        for (line, button, lights) in waiting {
            parts.connect_with_amounts(line, button, &lights)?;
        }
        Ok(parts)
    }

    fn connect_with_amounts(
        &mut self,
        line: Line<&str>,
        button: u32,
        fields: &[Field],
    ) -> Result<()> {
        let mentions = signs::mentions(line, fields, self.order.as_ref())?;
        let has_amounts = mentions.iter().any(|mention| mention.amount.is_some());
        for Mentioned { light, amount } in mentions {
            if !self.connect(button, &light, amount.unwrap_or(1))? && has_amounts {
                return Err(twice(line, &light).hint("give the sum of its amounts once"));
            } else if !light.is_quoted()
                && signs::lacks_sign(light.raw)
                && self.first_unsigned.is_none()
            {
                self.first_unsigned = self.lights.find(&name_of(&light));
            }
        }
        Ok(())
    }

    pub fn set_order(&mut self, line: Line<&str>, lights: &[Field]) -> Result<()> {
        let order = self.order.insert(Register::default());
        lights.iter().try_for_each(|light| add_new(order, line, light))
    }

    pub fn add_button(&mut self, line: Line<&str>, name: &Field) -> Result<u32> {
        if name.text.is_empty() {
            return Err(line.error("this button has no name"));
        }
        self.rows.push(ButtonRow { line: line.number, entries: 0..0 });
        add_new(&mut self.buttons, line, name).map(|()| self.rows.len() as u32 - 1)
    }

    /// Connects a light to a button, and says whether that is new. One button's lights must come
    /// together.
    pub fn connect(&mut self, button: u32, name: &Field, amount: i16) -> Result<bool> {
        let light = self.lights.number(&name_of(name))?;
        self.last_buttons.resize(self.lights.len(), u32::MAX);
        if std::mem::replace(&mut self.last_buttons[light as usize], button) == button {
            self.first_repeat.get_or_insert(Mention { line: self.line_of(button), light });
            return Ok(false);
        }
        self.entries.push(Entry { light, amount });
        let (own, end) = (&mut self.rows[button as usize].entries, self.entries.len());
        *own = end - own.len() - 1..end;
        limits::CONNECTIONS.check(end).map(|()| true)
    }

    pub fn line_of(&self, button: u32) -> usize {
        self.rows[button as usize].line
    }

    pub fn entries_of(&self, button: u32) -> &[Entry] {
        &self.entries[self.rows[button as usize].entries.clone()]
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
        let amounts = |button| {
            let placed = |entry: &Entry| (places[entry.light as usize] as usize, entry.amount);
            let mut amounts = Vec::from_iter(self.entries_of(button).iter().map(placed));
            amounts.sort_unstable();
            amounts
        };
        let buttons = self.buttons.names().map(String::from).collect();
        Wiring::from_amounts(
            lights.len(),
            (0..self.rows.len() as u32).map(amounts),
            Names::Listed { lights, buttons },
        )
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
