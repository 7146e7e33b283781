//! Solves toggle puzzles such as Lights Out in the fewest presses, and proves it.
//!
//! ```
//! use unlit::{Board, Puzzle, Rule, Solver};
//!
//! let board: Board = "-+--/----/----/-+--".parse()?;
//! let solver = Solver::new(&Puzzle::new(Rule::ROW_COLUMN, board.size()))?;
//! let outcome = solver.solve(&board)?;
//! assert_eq!(outcome.fewest().map(|presses| presses.count()), Some(6));
//! # Ok::<(), unlit::Error>(())
//! ```
//!
//! A [`Puzzle`] is a description, and a [`Solver`] factors it once for any number of boards. An
//! [`Outcome`] says in its type whether a count is proven, and an unsolvable board comes with a
//! [`Witness`]. Threads, time and cancellation are set by a [`Budget`].
//!
//! | Module | For |
//! |---|---|
//! | [`research`] | Counts, distributions, worst cases, sweeps and generated boards |
//! | [`format`](mod@format) | Reading boards, wirings, graphs and matrices; writing answers; shards |
//! | [`gf2`] | Matrices and elimination over GF(2) |
//! | [`nalgebra_0_35`] | Conversions to and from nalgebra |
//!
//! The library never prints or exits, and bad input is an [`Error`]. Only an index out of range or
//! a vector of the wrong length panics, where a function says so. Turn off the default `cli`
//! feature to leave out the command line's dependencies.

// The layers. Each imports only from those earlier in this list.
mod error;

mod limits;
mod monitor;
mod names;
mod rng;

mod share;
mod simd;

mod bits;
mod budget;
mod count;

mod geometry;
pub mod gf2;
mod modular;

mod digits;
pub mod nalgebra_0_35;

mod coset;
mod linear;

mod puzzle;

mod outcome;

mod oracle;

mod solve;

pub mod research;

pub mod format;

pub use budget::Budget;
pub use coset::Search;
pub use count::Count;
pub use error::{Error, ErrorKind, Result};
pub use geometry::{Size, Topology};
pub use monitor::{Monitor, Progress};
pub use outcome::{Method, Nearest, Outcome, Solution, Unsolvable};
pub use puzzle::{Board, Goal, Preset, Presses, Puzzle, PuzzleBuilder, Rule, Wiring, Witness};
pub use share::Share;
pub use simd::Backend;
pub use solve::Solver;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
