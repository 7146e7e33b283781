//! The searches that need two states.
//!
//! With `d` generators, a solution is named by a *choice*: `d` bits that say which generators to
//! add to the first solution. A position's *column* is the `d` bits that say which generators flip
//! it. Positions with equal columns always flip together, so they are merged into one weighted
//! *term*. A term *agrees* with a choice that leaves it in its cheaper state. The *agreement* of a
//! choice is the weight that agrees less the weight that does not, so the best choice has the
//! greatest.
//!
//! [`Choices`] makes the terms of an `Objective`, in `Coordinates` under which the least choice is
//! the least vector. `Code` is the same objective as bit vectors, and `strategies` hands each
//! search to the scheduler.
//!
//! | Search | Steps | Wins where |
//! |---|---|---|
//! | `gray` | 2^d × the words of a vector | Never: it is the plain version, for tests |
//! | `transform` | 2^d | `d` is up to about 35 |
//! | `four_class` | From 2^(d/2) | The terms fall into four classes of low rank, as under `plus` |
//! | `information_sets` | d^w, for a minimum near `w` in each set | The minimum is small |
//! | `switching` | 2^(the shorter side) | The rule is `row-column` |
//! | `local`, `partition` | As many as it is given | Nothing can prove the minimum |

mod choices;
mod code;
mod coordinates;
mod four_class;
mod gray;
mod information_sets;
mod local;
mod merge;
mod objective;
mod partition;
mod strategies;
mod switching;
#[cfg(test)]
mod tests;
mod transform;

pub(super) use choices::{Choices, lightest};
pub(super) use strategies::{
    plan_four_class, plan_gray, plan_information_sets, plan_local_search, plan_partition,
    plan_transform,
};
pub(crate) use switching::SwitchGrid;
pub(super) use switching::{plan_column_flips, plan_strips};
pub(super) use transform::cycles as transform_cycles;
