//! The settings that a program gives as data, whose meaning depends on the other settings.

use serde::Deserialize;

use super::Description;
use super::forms::Form;
use super::wired::{Button, GraphForm, MatrixForm, WiringForm};
use crate::base::{Error, Result, Setting, message};
use crate::format::board::{Contour, Key, Typed};
use crate::format::data::{CellData, Item, Layout, Places};
use crate::format::names::{Directory, Register};
use crate::format::wired::of_grid;
use crate::puzzle::{Board, Rule, Wiring};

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
        Ok(self.into_board(&Key::plain(2))?.board)
    }

    /// A puzzle file packs the digits of a row whatever the number of states.
    fn into_rows(mut self, key: Key) -> Result<Typed> {
        if let (true, Layout::List(rows)) = (self.are_states, &mut self.layout) {
            rows.iter_mut().for_each(Item::unpack_digits);
        }
        self.into_board(&key)
    }
}

impl Description {
    pub(crate) fn take_wiring(&mut self, WiringData { lights, buttons }: WiringData) -> Result<()> {
        let in_natural_order = || -> Result<_> {
            let mut register = Register::default();
            for (light, _) in buttons.iter().flat_map(|button| &button.toggles) {
                register.number(light)?;
            }
            Ok(register.sorted().names)
        };
        let lights = lights.map_or_else(in_natural_order, Ok)?;
        self.forget_press().wiring = Some(WiringForm { lights, buttons }.value()?);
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
            MatrixData::Dense(rows) => {
                Wiring::from_parts(of_grid(rows.into_rows(Key::plain(states))?.board.0)?, None)?
            }
        });
        Ok(())
    }

    pub(crate) fn take_holes(&mut self, holes: CellData) -> Result<()> {
        let builder = self.builder()?;
        let (contour, rows, wiring) = (Contour::of(&builder)?, builder.rows, builder.wiring);
        self.holes = Some(holes.into_board(&Key { contour, rows, wiring, ..Key::plain(2) })?.board);
        Ok(())
    }

    pub(crate) fn take_dead(&mut self, dead: CellData) -> Result<()> {
        self.dead = None;
        let builder = self.builder()?;
        let has_names = matches!(dead.layout, Layout::Named(_) | Layout::Set(_));
        if has_names && self.rule == Some(Rule::LINES) && builder.rows.and(builder.cols).is_none() {
            return Err(Error::input("rows and columns have no names until their number is known")
                .hint(message!["also give ", Setting::Size]));
        }
        let puzzle =
            (has_names || builder.wiring.is_some()).then(|| builder.build()).transpose()?;
        let directory = puzzle.as_ref().map(Directory::of_buttons).transpose()?.flatten();
        let size = puzzle.map_or(builder.base().0.size, |puzzle| puzzle.button_size());
        let (contour, rows, wiring) = (self.contour_of_buttons()?, builder.rows, builder.wiring);
        let key = Key { contour, rows, wiring, ..Key::plain(2) };
        let places = Places { directory: directory.as_ref(), size, noun: "button" };
        self.dead = Some(dead.into_typed(&key, &places)?.board);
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
