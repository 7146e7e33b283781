//! The last step of solving: checks that share no code with the methods or the searches.
//!
//! [`replay`] plays an answer's presses, or weighs its witness, on the puzzle alone, and every
//! answer passes through it, or through a [`WordPuzzle`], which does the same within a word.
//! [`Bfs`] and [`Dfs`] solve small puzzles with no algebra at all, so they
//! can confirm a minimum, which a replay cannot.

mod bfs;
mod dfs;
mod replay;
mod words;

pub(crate) use bfs::Bfs;
pub(crate) use dfs::Dfs;
pub(crate) use replay::replay;
pub(crate) use words::{WordPuzzle, as_word};
