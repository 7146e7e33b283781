//! The nullity of a family of puzzles with no board, from one polynomial gcd or less.
//!
//! A [`Formula`] is found for one puzzle, and then holds at every size. [`plus`] has the quickest,
//! for the plus rule with two states. [`Symmetric`] takes any 3×3 stencil that mirroring leaves
//! alone, on the plane, with a prime number of states. `docs/proofs.md` derives both.

mod plus;
mod symmetric;

use plus::Blocks;
use symmetric::Symmetric;

use crate::base::Result;
use crate::puzzle::{Puzzle, Topology};
use crate::reduce::is_plus;
use crate::run::Call;

/// A family of puzzles whose nullity has a formula.
#[derive(Clone, Copy, Debug)]
pub(super) enum Formula {
    PlusOnPlane,
    PlusOnTorus,
    Symmetric(Symmetric),
}

impl Formula {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if is_plus(puzzle, Topology::Plane) {
            Some(Self::PlusOnPlane)
        } else if is_plus(puzzle, Topology::Torus) {
            Some(Self::PlusOnTorus)
        } else {
            Symmetric::of(puzzle).map(Self::Symmetric)
        }
    }

    /// With two states, a symmetric matrix has its diagonal in its image.
    pub fn can_toggle_all(self) -> bool {
        match self {
            Self::PlusOnPlane | Self::PlusOnTorus => true,
            Self::Symmetric(stencil) => stencil.has_centre && stencil.prime.is_two(),
        }
    }

    /// `None` for a torus so narrow that a press reaches a cell twice.
    pub fn nullity(self, rows: usize, cols: usize, call: &Call) -> Result<Option<usize>> {
        let blocks = match self {
            Self::Symmetric(stencil) => return stencil.nullity(rows, cols, call).map(Some),
            Self::PlusOnPlane => Blocks::of_path,
            Self::PlusOnTorus if rows.min(cols) >= 3 => Blocks::of_cycle,
            Self::PlusOnTorus => return Ok(None),
        };
        plus::nullity(&blocks(rows), &blocks(cols), call).map(Some)
    }
}
