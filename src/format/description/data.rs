//! The settings that a program gives as data, whose meaning depends on the other settings.

use serde::Deserialize;

use super::forms::Plain;
use super::settings::Description;
use super::wired::{Button, GraphForm, MatrixForm, WiringForm};
use crate::algebra::Modulus;
use crate::base::{Error, Result, Setting, message};
use crate::format::board::data::{CellData, Item, Layout};
use crate::format::board::{Key, Typed};
use crate::format::names::Register;
use crate::puzzle::{Board, Connections, Order, Rule, Wiring};

/// A wiring as in a puzzle file. Without a list of `lights`, they stand in their natural order.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a wiring, with lights and buttons")]
pub struct WiringData {
    lights: Option<Vec<String>>,
    buttons: Vec<Button>,
}

/// A graph as in a puzzle file.
#[derive(Clone, Debug, Deserialize)]
pub struct GraphData(GraphForm);

/// A row for each light and a column for each button.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a matrix is a list of rows, or has a size and entries"
)]
pub enum MatrixData {
    /// The entries that are not 0. One below 0 is taken modulo the number of states.
    Sparse {
        /// The rows and the columns.
        size: [usize; 2],
        /// Each is a row and a column, both from 1, and a value.
        entries: Vec<(u32, u32, i32)>,
    },
    /// Every entry.
    Dense(CellData),
}

impl CellData {
    /// A pattern of 0 and 1 that marks no named places.
    pub(crate) fn into_pattern(self) -> Result<Board> {
        Ok(self.into_typed(&Key::of_pattern(None, None))?.board)
    }

    /// A puzzle file packs the digits of a row whatever the number of states.
    fn into_rows(mut self, key: Key) -> Result<Typed> {
        if let (true, Layout::List(rows)) = (self.are_states, &mut self.layout) {
            rows.iter_mut().for_each(Item::unpack_digits);
        }
        self.into_typed(&key)
    }
}

impl Description {
    pub(crate) fn take_wiring(&mut self, WiringData { lights, buttons }: WiringData) -> Result<()> {
        let (lights, order) = match lights {
            Some(lights) => (lights, Order::Given),
            None => {
                let mut register = Register::default();
                for (light, _) in buttons.iter().flat_map(|button| &button.toggles) {
                    register.number(light)?;
                }
                let sorted = register.sorted();
                (sorted.names, sorted.order)
            }
        };
        self.forget_press().wiring = Some(WiringForm { lights, buttons }.in_order(order)?);
        Ok(())
    }

    pub(crate) fn take_graph(&mut self, graph: GraphData) -> Result<()> {
        self.forget_press().graph = Some(graph.0.value()?);
        Ok(())
    }

    pub(crate) fn take_matrix(&mut self, matrix: MatrixData) -> Result<()> {
        let states = self.forget_press().builder()?.state_count();
        let residue = |(row, col, value): (u32, u32, i32)| {
            if value >= states.into() {
                let fault = format!("an entry is {value}, but there are only {states} states");
                return Err(Error::input(fault).hint(message!["check ", Setting::States]));
            }
            Ok((row, col, value.rem_euclid(states.into()) as u8))
        };
        self.matrix = Some(match matrix {
            MatrixData::Sparse { size, entries } => {
                let entries = entries.into_iter().map(residue).collect::<Result<_>>()?;
                MatrixForm::Sparse { size, entries }.value()?
            }
            MatrixData::Dense(rows) => Wiring::from_parts(
                Connections::of_grid(
                    rows.into_rows(Key::plain(Modulus::of_states(states)?.get()))?.board.0,
                )?,
                None,
            )?,
        });
        Ok(())
    }

    pub(crate) fn take_holes(&mut self, holes: CellData) -> Result<()> {
        self.holes = Some(holes.into_typed(&self.key_of_lights()?)?.board);
        Ok(())
    }

    pub(crate) fn take_dead(&mut self, dead: CellData) -> Result<()> {
        let has_names = matches!(dead.layout, Layout::Named(_) | Layout::Set(_));
        let has_size = self.size.is_some() || self.rows.and(self.cols).is_some();
        if has_names && self.rule == Some(Rule::LINES) && !has_size {
            return Err(Error::input("rows and columns have no names until their number is known")
                .hint(message!["also give ", Setting::Size]));
        }
        self.dead = Some(dead.into_typed(&self.key_of_buttons(has_names)?)?.board);
        Ok(())
    }

    pub(crate) fn take_goal(&mut self, goal: CellData) -> Result<()> {
        self.goal = None;
        let mut key = Key::new(&self.builder()?, &self.notation())?;
        key.marks.push('?');
        self.goal = Some(goal.into_rows(key)?.into_goal());
        Ok(())
    }
}
