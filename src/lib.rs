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
//! | [`format`](mod@format) | Reading boards, wirings, graphs and matrices; writing answers |
//! | `picture` | Results as SVG, with the feature `svg`, and as PNG, with `png` |
//! | [`gf2`] | Matrices and elimination over GF(2) |
//! | [`nalgebra_0_35`] | Conversions to and from nalgebra |
//!
//! The library never prints or exits, and bad input is an [`Error`]. Only an index out of range or
//! a vector of the wrong length panics, where a function says so. Turn off the default `cli`
//! feature to leave out the command line's dependencies.

// The layers. Each imports only from the groups above its own.
mod base;

mod run;

mod algebra;

mod minimize;
mod puzzle;

pub mod format;
mod reduce;
mod verify;

mod solve;

mod explain;
pub mod research;

#[cfg(feature = "svg")]
pub mod picture;
mod report;
mod shard;

#[doc(hidden)]
pub mod service;

pub use algebra::{Count, gf2, nalgebra_0_35};
pub use base::{Error, ErrorKind, Message, Result};
pub use puzzle::{
    Board, Goal, Method, Nearest, Outcome, Preset, Presses, Puzzle, PuzzleBuilder, Rule, Shape,
    Size, Solution, Topology, Unsolvable, Wiring, Witness,
};
pub use run::{Backend, Budget, Monitor, Progress};
pub use solve::Solver;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct GuideExamples;
