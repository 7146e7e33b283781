//! A reduction's kernel, as the minimizer sees it.

use std::sync::{Arc, OnceLock};

use super::{Chase, Reduction, columns};
use crate::algebra::{Digits, Sparse};
use crate::base::Result;
use crate::minimize::{Columns, Extent, Kernel};
use crate::puzzle::Puzzle;
use crate::run::Call;

pub(crate) struct QuietPatterns {
    reduction: Arc<dyn Reduction>,
    puzzle: Puzzle,
    extent: OnceLock<Extent>,
}

impl QuietPatterns {
    pub fn new(reduction: Arc<dyn Reduction>, puzzle: &Puzzle) -> Self {
        Self { reduction, puzzle: puzzle.clone(), extent: OnceLock::new() }
    }
}

impl Kernel for QuietPatterns {
    fn dimension(&self) -> usize {
        self.reduction.generator_count()
    }

    fn order(&self, generator: usize) -> u8 {
        self.reduction.order(generator)
    }

    fn combine(&self, coefficients: &Digits) -> Digits {
        self.reduction.quiet_pattern(coefficients)
    }

    fn visit_columns(
        &self,
        call: &Call,
        visit: &mut dyn FnMut(Columns) -> Result<()>,
    ) -> Result<()> {
        self.reduction.visit_kernel(call, visit)
    }

    fn extent(&self) -> Option<Extent> {
        Some(*self.extent.get_or_init(|| Extent {
            equations: self.puzzle.cared_count(),
            entries: entry_bound(&self.puzzle),
        }))
    }

    fn equations(&self, call: &Call) -> Result<Sparse> {
        columns(&self.puzzle, &call.unwatched())
    }
}

/// A number that the entries of the puzzle's matrix do not pass.
pub(crate) fn entry_bound(puzzle: &Puzzle) -> u64 {
    Chase::connection_count(puzzle).unwrap_or_else(|_| puzzle.reach() * puzzle.live_count() as u64)
}
