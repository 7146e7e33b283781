//! The native half of the Python package, `unlit._native`.
//!
//! The half in `unlit/` checks keywords, and turns Python's objects into text, lists and arrays of
//! bytes. This half hands those to the library, without the GIL wherever that may take long.

mod analysis;
mod answer;
mod arrays;
mod description;
mod errors;
mod generate;
mod gf2;
mod picture;
mod puzzle;
mod solver;
mod sweep;
mod values;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        analysis::{analyze, draw_findings},
        answer::Answer,
        description::{Description, option_names, presets},
        generate::{draw_levels, generate},
        gf2::{Matrix, SparseFactors},
        picture::{Picture, WholeFile},
        puzzle::{Case, Puzzle, apply, explain, export},
        solver::Solver,
        sweep::{draw_table, sweep},
        work::Work,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
