//! A puzzle in a few words.

use std::fmt;

use super::{Board, Goal, Mechanism, Puzzle, Rule, window};
use crate::base::counted;
use crate::puzzle::Topology;

impl Puzzle {
    /// What holds at every size, such as `torus, rule plus, 3 states`.
    pub(crate) fn family(&self) -> String {
        self.shape().map(|shape| format!("{shape}, ")).unwrap_or_default() + &self.details()
    }

    fn details(&self) -> String {
        let mut parts = match self.mechanism() {
            Mechanism::Ruled { rule, surface, .. } if surface.topology == Topology::Plane => {
                vec![in_brief(rule)]
            }
            Mechanism::Ruled { rule, surface, .. } => {
                vec![format!("{}, {}", surface.topology, in_brief(rule))]
            }
            Mechanism::Lines => vec![in_brief(&Rule::LINES)],
            Mechanism::Wired(_) if self.has_grid() => vec!["wired".into()],
            Mechanism::Wired(_) => vec![
                counted(self.size().cells(), "light"),
                counted(self.button_size().cells(), "button"),
            ],
        };
        let holes = self.size().cells() - self.light_count();
        let buttons = match window::places(self.mechanism(), self.lights()) {
            Some(places) => places.count_ones(),
            _ if self.has_line_buttons() => self.button_size().cells(),
            _ => self.button_size().cells() - holes,
        };
        let dead = buttons - self.live_count();
        let in_shape = self
            .shape()
            .map_or(self.size().cells(), |shape| shape.cells(self.size().rows()).count());
        parts.extend(
            [(in_shape - self.light_count(), "hole"), (dead, "dead button")]
                .into_iter()
                .filter(|part| part.0 > 0)
                .map(|(count, noun)| counted(count, noun)),
        );
        parts.extend(self.dials_and_goal());
        parts.join(", ")
    }

    /// What holds whatever a press toggles, such as `3 states` and `goal on`.
    pub(crate) fn dials_and_goal(&self) -> Vec<String> {
        const MOST_SYMBOLS: usize = 8;
        let mut parts = Vec::from_iter(match self.symbols() {
            Some(symbols @ [first, second, .., last]) if symbols.len() > MOST_SYMBOLS => {
                Some(format!("{} states {first} {second} … {last}", symbols.len()))
            }
            Some(symbols) => Some(format!("states {}", symbols.join(" "))),
            None => (self.states() > 2).then(|| format!("{} states", self.states())),
        });
        if self.has_stops() {
            let states = parts.pop().unwrap_or_else(|| "2 states".into());
            parts.push(states + " that stop at their ends");
        } else if let (Some(states), Some(_), 3..) =
            (parts.last_mut(), self.wiring(), self.states())
        {
            *states += " that wrap round";
        }
        parts.extend(self.is_reversible().then(|| "reversible".into()));
        parts.extend(self.is_lit_only().then(|| "lit-only".into()));
        parts.extend(self.costs().map(|_| "with costs".into()));
        parts.extend(match self.goal() {
            Goal::Off => None,
            Goal::On if self.states() == 2 && self.symbols().is_none() => Some("goal on".into()),
            Goal::On => Some(format!("goal all {}", self.state_name(1))),
            Goal::Uniform => Some("goal uniform".into()),
            Goal::Pattern(board) if is_one_state(board) => {
                Some(format!("goal all {}", self.state_name(board.get(0, 0))))
            }
            Goal::Pattern(_) | Goal::Partial { .. } => Some("goal a pattern".into()),
        });
        parts
    }
}

fn is_one_state(board: &Board) -> bool {
    (0..board.size().cells()).all(|cell| board.0.digits.get(cell) == board.get(0, 0))
}

/// A rule's name or its pattern, or only the size of a pattern that would fill a line.
fn in_brief(rule: &Rule) -> String {
    const MOST_CELLS: usize = 7 * 7;
    match rule.stencil().size {
        size if size.cells() > MOST_CELLS && rule.is_window() => format!("a window of {size}"),
        size if size.cells() > MOST_CELLS => format!("a stencil of {size}"),
        _ if rule.is_window() => format!("window {rule}"),
        _ => format!("rule {rule}"),
    }
}

/// A short description meant for people, such as `5×5 torus, rule plus, 3 states`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(shape) = self.shape() {
            let side = shape.side(self.size()).map_err(|_| fmt::Error)?;
            return write!(f, "{shape} of side {side}, {}", self.details());
        }
        match self.mechanism() {
            Mechanism::Ruled { surface, .. } if surface.topology != Topology::Plane => {
                write!(f, "{} ", self.size())?
            }
            _ if self.has_rows() => write!(f, "{}, ", self.size())?,
            _ => {}
        }
        f.write_str(&self.family())
    }
}
