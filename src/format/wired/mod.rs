//! Puzzles with no grid: named wirings, graphs and matrices.

mod graph;
mod graph6;
mod matrix;
mod matrix_market;
mod names;
mod wiring;

pub use graph::read_graph;
pub use matrix::read_matrix;
pub use matrix_market::write_matrix;
pub use wiring::read_wiring;
