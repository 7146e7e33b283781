//! The lightest vector in a coset. Nothing here knows of boards.
//!
//! A solution is `x + Σ uᵢ kᵢ` for a kernel basis `k`. The search is over the *choice* `u`.

mod binary;
pub(crate) mod cyclic;
mod kernel;

pub(crate) use binary::plan::TIES_DIMENSION;
pub(crate) use binary::search::{lightest, minimize};
pub(crate) use binary::syndrome;
pub(crate) use kernel::{Columns, Kernel, visit_rows};

use crate::base::named;
use crate::run::Share;

/// A way to search a two-state puzzle's solutions for the one with the fewest presses.
///
/// All give the same count. Forcing one is for tests and benchmarks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Search {
    /// Whichever is estimated to cost least.
    #[default]
    Auto,
    /// Every solution in turn, in Gray-code order.
    Gray,
    /// Every solution's weight at once, by the Walsh–Hadamard transform.
    Transform,
    /// Pairs of good entries from four classes of buttons, which halves the exponent.
    FourClass,
    /// Brouwer–Zimmermann enumeration, for few presses. Of equal solutions it may give any.
    InformationSets,
}

named!(Search, "search", {
    Auto => "auto",
    Gray => "gray",
    Transform => "transform",
    FourClass => "four-class",
    InformationSets => "information-sets",
});

/// What the caller guesses about the positions. Wrong guesses cost time but never correctness.
pub(crate) trait Hints: Sync {
    /// One of four classes, each of which may see only part of a choice.
    fn class(&self, _position: usize) -> u8 {
        0
    }

    /// A key under which positions with dependent columns sort near each other.
    fn locality(&self, position: usize) -> u64 {
        position as u64
    }

    /// Permutations of the positions that may map solutions to solutions.
    fn symmetries(&self) -> Vec<Box<dyn Fn(usize) -> usize>> {
        Vec::new()
    }
}

impl Hints for () {}

/// How to search.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub search: Search,
    pub share: Share,
    /// A weight that no solution is below.
    pub floor: u64,
    pub hints: &'a dyn Hints,
}

impl Request<'_> {
    pub fn plain(floor: u64) -> Self {
        Self { search: Search::Auto, share: Share::WHOLE, floor, hints: &() }
    }
}

/// The result of a search.
#[derive(Clone, Debug)]
pub(crate) struct Found<T> {
    pub best: T,
    /// No solution, in any share, is lighter than this.
    pub lower: u64,
    /// Whether the share was searched to its end. If all were, the lightest `best` is the minimum.
    pub finished: bool,
}

impl<T> Found<T> {
    /// The result of searching one share of the solutions, with `floor` known beforehand.
    pub fn new(best: T, weight: u64, floor: u64, finished: bool, share: Share) -> Self {
        let lower = if finished && share == Share::WHOLE { weight } else { floor.min(weight) };
        Self { best, lower, finished: finished || lower == weight }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Found<U> {
        Found { best: convert(self.best), lower: self.lower, finished: self.finished }
    }
}
