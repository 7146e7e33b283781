//! A reduction's kernel, as the minimizer sees it.

use std::sync::{Arc, OnceLock};

use super::{Chase, Reduction, columns};
use crate::algebra::{Digits, Sparse};
use crate::base::Result;
use crate::minimize::{Columns, Kernel, Shape};
use crate::puzzle::Puzzle;
use crate::run::Call;

pub(crate) struct QuietPatterns {
    reduction: Arc<dyn Reduction>,
    puzzle: Puzzle,
    shape: OnceLock<Shape>,
}

impl QuietPatterns {
    pub fn new(reduction: Arc<dyn Reduction>, puzzle: &Puzzle) -> Self {
        Self { reduction, puzzle: puzzle.clone(), shape: OnceLock::new() }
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

    fn shape(&self) -> Option<Shape> {
        Some(*self.shape.get_or_init(|| Shape {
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
