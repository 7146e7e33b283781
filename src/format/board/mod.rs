//! The last stage of reading a board: from tokens to states.
//!
//! A [`Key`] holds what is known beforehand, such as the number of states. `forms` picks the form of
//! a text: lights by name (`named`), an array, panels, or plain rows. `style` tells the rows from
//! the prose round them, and `grid` gathers them. `cells` stores the `symbols`, and `meanings`
//! decides what they mean, by the user's `alphabet` if there is one. The result is a [`Typed`]
//! board, which has no puzzle yet. A program's arrays and lists come in through `data`.

mod alphabet;
mod cells;
pub(crate) mod data;
mod forms;
mod grid;
mod key;
mod meanings;
mod named;
mod pattern;
mod shaped;
mod style;
mod symbols;
mod typed;

pub(super) use cells::Cells;
pub(super) use forms::{BoardForm, read, read_document};
pub(super) use key::Key;
pub use key::Notation;
pub(super) use named::{names_lights, pairs, placed_by};
pub(super) use pattern::read_cells;
pub use pattern::{read_goal, read_pattern};
pub(super) use shaped::Contour;
pub(super) use style::{delimiter_of, set_aside};
pub(super) use typed::{Typed, several_boards};
