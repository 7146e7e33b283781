//! What each button toggles, and what it is called.

use std::borrow::Cow;

use super::{Names, Order, Puzzle, Rule, Size, Surface, Topology, Wiring};
use crate::base::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mechanism {
    /// `offsets` are those of the rule's stencil.
    Ruled {
        rule: Rule,
        offsets: Vec<(i64, i64)>,
        surface: Box<Surface>,
    },
    /// A button for each row, and then one for each column.
    Lines,
    Wired(Wiring),
}

impl Mechanism {
    pub(super) fn ruled(rule: Rule, size: Size, topology: Topology) -> Self {
        if rule == Rule::LINES {
            return Self::Lines;
        }
        Self::Ruled {
            offsets: rule.offsets(),
            rule,
            surface: Box::new(Surface::new(size, topology)),
        }
    }

    /// The size of a set of presses, unless a button stands at each cell.
    pub(super) fn buttons_in_a_row(&self, size: Size) -> Option<Size> {
        match self {
            Self::Ruled { .. } => None,
            Self::Lines => Some(Size::unchecked(1, size.rows() + size.cols())),
            Self::Wired(wiring) => Some(wiring.buttons()),
        }
    }
}

impl Puzzle {
    /// Whether the lights have been sorted by name, in an order that the user did not give.
    pub(crate) fn has_arbitrary_order(&self) -> bool {
        let names = self.wiring().and_then(Wiring::names);
        matches!(names, Some(Names::Listed { order: Order::Arbitrary, .. }))
    }

    /// The name that a wiring or graph gave a light.
    pub fn light_name(&self, cell: usize) -> Option<Cow<'_, str>> {
        match self.wiring()?.names()? {
            Names::Numbered(first) => {
                (cell < self.size().cells()).then(|| (first + cell).to_string().into())
            }
            Names::Listed { lights, .. } => lights.get(cell).map(Cow::from),
        }
    }

    /// The name that a wiring or graph gave a button, or one such as `row 1` or `column 1`.
    pub fn button_name(&self, button: usize) -> Option<Cow<'_, str>> {
        if self.has_line_buttons() {
            let name = match button.checked_sub(self.size().rows()) {
                None => format!("row {}", button + 1),
                Some(col) if col < self.size().cols() => format!("column {}", col + 1),
                Some(_) => return None,
            };
            return Some(name.into());
        }
        match self.wiring()?.names()? {
            Names::Numbered(_) => self.light_name(button),
            Names::Listed { buttons, .. } => buttons.get(button).map(Cow::from),
        }
    }

    /// A light's name, its place or its number, for a message.
    pub(crate) fn light_label(&self, cell: usize) -> String {
        label(self.light_name(cell), self.has_rows().then(|| self.size()), "light", cell)
    }

    /// The same for a button.
    pub(crate) fn button_label(&self, button: usize) -> String {
        label(self.button_name(button), self.has_grid().then(|| self.size()), "button", button)
    }

    /// Each light that a button changes, in order, with the amount that one press adds to it.
    pub fn toggles(&self, button: usize) -> Vec<(usize, u8)> {
        let mut toggles = Vec::new();
        self.list_toggles(button, &mut toggles);
        toggles
    }

    /// [`toggles`](Self::toggles), into a list that is reused.
    pub(crate) fn list_toggles(&self, button: usize, toggles: &mut Vec<(usize, u8)>) {
        toggles.clear();
        match self.mechanism() {
            _ if !self.is_live(button) => {}
            Mechanism::Wired(wiring) => wiring.list_toggles(button, toggles),
            Mechanism::Lines => {
                let (rows, cols) = (self.size().rows(), self.size().cols());
                let (first, step, len) = match button.checked_sub(rows) {
                    None => (button * cols, 1, cols),
                    Some(col) => (col, cols, rows),
                };
                toggles.extend((0..len).map(|index| (first + index * step, 1)));
            }
            Mechanism::Ruled { rule, offsets, surface } => {
                let directions =
                    rule.lines().iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
                let far = directions.flat_map(|direction| surface.ray(button, direction));
                toggles.extend(surface.around(button, offsets).chain(far).map(|cell| (cell, 1)));
                // A cell that is reached twice changes once.
                toggles.sort_unstable();
                toggles.dedup();
            }
        }
        if let Some(lights) = self.lights() {
            toggles.retain(|&(cell, _)| lights.get(cell));
        }
    }

    /// A button's column in the linear system: its toggles of the lights that the goal fixes.
    pub(crate) fn list_column(&self, button: usize, column: &mut Vec<(usize, u8)>) {
        self.list_toggles(button, column);
        if let Some(cared) = self.cared() {
            column.retain(|&(cell, _)| cared.get(cell));
        }
    }

    /// A number that the amounts of one press do not sum past.
    pub(crate) fn reach(&self) -> u64 {
        let size = self.size();
        match self.mechanism() {
            Mechanism::Wired(wiring) => wiring.reach(),
            Mechanism::Lines => size.rows().max(size.cols()) as u64,
            Mechanism::Ruled { rule, offsets, surface } => {
                let is_flat = surface.topology == Topology::Plane;
                let line = if is_flat { size.rows().max(size.cols()) - 1 } else { size.cells() };
                let toggles = offsets.len() as u64 + rule.lines().len() as u64 * line as u64;
                toggles.min(size.cells() as u64)
            }
        }
    }
}

fn label(name: Option<Cow<str>>, grid: Option<Size>, noun: &str, index: usize) -> String {
    match (name, grid.map(|grid| grid.position(index))) {
        (Some(name), _) => printable(&name).to_string(),
        (None, Some((row, col))) => format!("row {}, column {}", row + 1, col + 1),
        (None, None) => format!("{noun} {}", index + 1),
    }
}
