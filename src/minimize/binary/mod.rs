//! The searches that need two states.

mod code;
mod coordinates;
mod four_class;
mod gray;
mod incumbent;
mod information_sets;
mod local;
mod merge;
mod objective;
mod partition;
pub(super) mod plan;
pub(super) mod search;
pub(crate) mod syndrome;
#[cfg(test)]
mod tests;
mod transform;

use super::*;
