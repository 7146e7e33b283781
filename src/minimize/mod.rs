//! The second step of solving: from any one solution to the cheapest. In coding theory this is
//! *minimum-weight decoding*, which is NP-hard, so there are many searches and none always wins.
//!
//! The *kernel* is all the ways to press that change nothing, and its *generators* are a few from
//! which the rest are sums. One solution plus the kernel is a *coset*: all the solutions. This
//! module knows no boards, so it calls a solution a *vector*, and a button a *position*. A vector's
//! *cost* is the sum of a table entry for each position's value, and the *lightest* vector has the
//! least cost.
//!
//! A [`Problem`] is a [`Kernel`] modulo K, with [`Costs`] and, where there are any, the sparse
//! equations whose solutions the kernel is. [`minimize`] takes one vector of a coset, and finds the
//! multiples of the generators to add that make it lightest.
//!
//! Each search is a `Strategy`, and reports to an `Incumbent`: the best vector so far, with the best
//! lower bound. Some are *proofs*, whose cost is known beforehand. The others are *gradual*: they
//! improve a bound in each turn, and may close the gap. `schedule` first tries a few gradual ones,
//! in case a very light vector exists. Then `plan` splits the coset into independent parts, by
//! `presolve` and `split`, and finds the quickest proof for each. `rounds` gives the gradual
//! strategies their turns until that proof looks best. `portfolio` lists the strategies, and
//! `tuning` has the thresholds.
//!
//! | Strategies | Need |
//! |---|---|
//! | `tiny`, `descent` | Only the kernel |
//! | `binary` | Two states |
//! | `cyclic`, `orbits`, `trellis` | The kernel's generators; the trellis also works from the equations |
//! | `tree`, `syndromes`, `layers`, `packing`, `prices` | The equations |

mod binary;
mod coset;
mod costs;
pub(crate) mod cyclic;
mod descent;
mod equations;
mod hints;
mod incumbent;
mod kernel;
mod layers;
mod listing;
mod next_best;
mod orbits;
mod packing;
mod plan;
mod portfolio;
mod presolve;
mod prices;
mod problem;
mod rounds;
mod schedule;
mod spanned;
mod split;
mod strategy;
mod syndromes;
#[cfg(test)]
mod tests;
mod ties;
mod tiny;
mod tree;
mod trellis;
mod tuning;

pub(crate) use binary::SwitchGrid;
pub(crate) use costs::Costs;
pub(crate) use hints::{Hints, Key, Permutation, Placed};
pub(crate) use kernel::{Columns, Extent, Kernel, visit_rows};
pub(crate) use next_best::{Listing, lightest};
pub(crate) use problem::Problem;
pub(crate) use schedule::minimize;
pub(crate) use strategy::Division;
pub(crate) use tiny::NAME as ENUMERATION;
pub(crate) use tuning::TIES_DIMENSION;
use tuning::Tuning;

use crate::algebra::Digits;
use crate::base::named;
use crate::run::Share;

/// A way to search a puzzle's solutions for the one with the fewest presses.
///
/// All give the same count. Forcing one is for tests and benchmarks. Only the trellis can be forced
/// with more than two states; the others then stand for `Auto`.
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
    /// The Viterbi algorithm on a minimal trellis, for quiet patterns that overlap little.
    Trellis,
}

named!(Search, "search", {
    Auto => "auto",
    Gray => "gray",
    Transform => "transform",
    FourClass => "four-class",
    InformationSets => "information-sets",
    Trellis => "trellis",
});

/// How much of a search to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// All of it, for as long as there is time.
    Whole,
    /// All of it if it is quick, and otherwise no more than a quick search would take.
    IfQuick,
    /// One shard's share. How it is divided then depends on nothing but the coset.
    Shard(Share),
}

/// How to search.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub search: Search,
    pub scope: Scope,
    /// A cost that no vector of the coset is below.
    pub floor: u64,
    pub hints: &'a dyn Hints,
    /// A strategy that must not be used, so that another checks its result.
    pub excluded: Option<&'a str>,
    tuning: &'a Tuning,
}

impl<'a> Request<'a> {
    pub fn new(search: Search, scope: Scope, floor: u64, hints: &'a dyn Hints) -> Self {
        Self { search, scope, floor, hints, excluded: None, tuning: &Tuning::DEFAULT }
    }

    pub fn without(self, excluded: Option<&'a str>) -> Self {
        Self { excluded, ..self }
    }

    fn share(&self) -> Share {
        if let Scope::Shard(share) = self.scope { share } else { Share::WHOLE }
    }
}

/// The result of a search.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub best: Digits,
    /// No vector of the coset, in any share, costs less than this.
    pub lower: u64,
    /// Whether the scope was searched to its end. If all shards were, their best is the minimum.
    pub is_finished: bool,
    /// How the work was dealt to shards, unless each does all of it.
    pub division: Option<Division>,
    /// The strategy that ended the proof, if one did.
    pub search: Option<&'static str>,
}

/// What proves a vector that costs no more than the request's floor.
pub(crate) const COUNTING: &str = "counting";

impl Found {
    pub fn proven(best: Digits, cost: u64, search: Option<&'static str>) -> Self {
        Self { best, lower: cost, is_finished: true, division: None, search }
    }

    pub fn unsearched(best: Digits, lower: u64) -> Self {
        Self { best, lower, is_finished: false, division: None, search: None }
    }
}
