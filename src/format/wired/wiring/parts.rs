//! The buttons and lights of a wiring, while it is being read.

use crate::base::{Error, Result, limits, quoted};
use crate::format::names::{Roster, Sorted, is_missing, is_prose};
use crate::format::table::Token;
use crate::format::text::Span;
use crate::puzzle::{Names, Order, Wiring};

#[derive(Default)]
pub struct Parts {
    buttons: Roster,
    lights: Roster,
    /// Whether the file has listed its lights, in their order.
    is_listed: bool,
    /// Each button's lights and amounts, one button after another, and where each button starts.
    toggles: Vec<(u32, i16)>,
    starts: Vec<usize>,
    /// For each light, how many buttons there were when it was last named.
    last_named: Vec<usize>,
}

impl Parts {
    /// A listed light may have any name.
    pub fn list_lights<'a>(
        &mut self,
        line: Span,
        names: impl Iterator<Item = impl AsRef<str> + 'a>,
    ) -> Result<()> {
        self.is_listed = true;
        for (name, due) in names.zip(0..) {
            if self.lights.add(name.as_ref(), line.number, || Ok(false))? != due {
                return Err(twice(line, name.as_ref()));
            }
        }
        Ok(())
    }

    pub fn is_listed(&self, name: &str) -> bool {
        self.is_listed && self.lights.register.find(name).is_some()
    }

    /// `check` is as for [`Roster::add`].
    pub fn add_button(
        &mut self,
        line: Span,
        name: &str,
        check: impl FnOnce() -> Result<bool>,
    ) -> Result<()> {
        if name.is_empty() {
            return Err(line.error("this button has no name"));
        } else if (self.buttons.add(name, line.number, check)? as usize) < self.starts.len() {
            return Err(twice(line, name));
        }
        self.starts.push(self.toggles.len());
        Ok(())
    }

    /// Connects a light to the last button.
    pub fn connect(
        &mut self,
        line: Span,
        name: &str,
        amount: i16,
        check: impl FnOnce() -> Result<bool>,
    ) -> Result<()> {
        let unlisted = || line.error_at(name, format!("the line of lights lacks {}", quoted(name)));
        let no_name = || {
            let error = line.error_at(name, format!("{} could be a light, or none", quoted(name)));
            error.hint("delete it, or add a line 'lights: …' that has it")
        };
        let light = self.lights.add(name, line.number, || {
            let is_doubtful = if self.is_listed { Err(unlisted()) } else { check() }?;
            let is_no_name = is_missing(Token(name)) || is_prose(Token(name));
            if is_doubtful && is_no_name { Err(no_name()) } else { Ok(is_doubtful) }
        })?;
        self.last_named.resize(self.lights.register.len(), 0);
        if std::mem::replace(&mut self.last_named[light as usize], self.starts.len())
            == self.starts.len()
        {
            return Err(twice(line, name).hint(
                "name it once, with its amount as in left=+2; a table of amounts needs a header",
            ));
        }
        self.toggles.push((light, amount));
        limits::CONNECTIONS.check(self.toggles.len())
    }

    /// `are_cells` says that the buttons' names are cells of CSV, and were not ended by a colon.
    pub fn finish(mut self, are_cells: bool) -> Result<Wiring> {
        let register = &self.lights.register;
        self.lights.check_case()?;
        self.buttons.check_case()?;
        self.lights.check_spaces(register)?;
        if are_cells {
            self.buttons.check_spaces(register)?;
        }
        let has_one_each = self.starts.iter().copied().eq(0..self.toggles.len())
            && self.toggles.iter().all(|it| it.1 == 1);
        if let Some((name, line)) =
            self.lights.doubtful().find(|(name, _)| has_one_each && name.chars().count() > 1)
        {
            let reason = format!(
                "each button has just one light, so {} could be several that run together",
                quoted(name)
            );
            return Err(Error::input(reason)
                .at(line, 1)
                .hint("part them with spaces, or add a line 'lights: …'"));
        }
        let Sorted { names: lights, places, order } = match self.is_listed {
            true => Sorted {
                names: register.names().map(String::from).collect(),
                places: (0..register.len() as u32).collect(),
                order: Order::Given,
            },
            false => register.sorted(),
        };
        self.starts.push(self.toggles.len());
        let amounts = self.starts.windows(2).map(|ends| {
            let placed = |&(light, amount): &(u32, i16)| (places[light as usize] as usize, amount);
            let mut amounts = Vec::from_iter(self.toggles[ends[0]..ends[1]].iter().map(placed));
            amounts.sort_unstable();
            amounts
        });
        let buttons = self.buttons.register.names().map(String::from).collect();
        Wiring::from_amounts(lights.len(), amounts, Some(Names::Listed { lights, buttons, order }))
    }
}

fn twice(line: Span, name: &str) -> Error {
    line.error_at(name, format!("{} is listed twice", quoted(name)))
}
