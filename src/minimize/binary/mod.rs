//! The searches that need two states.
//!
//! They work on a *choice*: the bits that say which generators to add. [`Choices`] merges the
//! positions that have equal columns into the weighted terms of an `Objective`, in `Coordinates`
//! under which the least choice is the least vector. `Code` is the same objective as bit vectors.
//! `strategies` hands each search to the scheduler, and `switching` has those of the row-column rule.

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
