//! Toggle puzzles.
#![allow(dead_code, unused_imports)]
mod bits;
mod budget;
mod coset;
mod count;
mod digits;
mod error;
mod geometry;
pub mod gf2;
mod limits;
mod linear;
mod modular;
mod monitor;
pub mod nalgebra_0_35;
mod names;
mod rng;
mod share;
mod simd;
pub use budget::Budget;
pub use error::{Error, ErrorKind, Result};
pub use simd::Backend;
