//! Puzzles with no grid: named wirings, graphs and matrices.
//!
//! Each has a folder, whose `read` picks one grammar for the whole input. All end in a
//! [`Wiring`](crate::Wiring), which lists the lights that each button toggles.

pub(super) mod graph;
pub(super) mod matrix;
pub(super) mod wiring;

pub(crate) use graph::GraphStream;
pub use graph::{GraphFormat, NumberedGraph, read_graph};
pub use matrix::{read_matrix, write_matrix};
pub use wiring::read_wiring;
