//! Puzzles with no grid: named wirings, graphs and matrices.
//!
//! Each reader ends in a [`Wiring`](crate::Wiring), which lists the lights that each button
//! toggles. Wirings and graphs number their names in a `Register` as they come, and sort them at
//! the end. A matrix has no names.

mod graph;
mod matrix;
mod wiring;

pub use graph::read_graph;
pub(super) use graph::wire;
pub(super) use matrix::of_grid;
pub use matrix::{read_matrix, write_matrix};
pub use wiring::read_wiring;
