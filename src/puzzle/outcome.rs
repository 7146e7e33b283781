//! What every method returns.

use std::borrow::Cow;
use std::cmp::{Ordering, Reverse};

use crate::base::named;
use crate::puzzle::{Presses, Witness};

/// A way to solve. All that fit a puzzle give the same count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest that fits.
    #[default]
    Auto,
    /// Gaussian elimination on the whole matrix, for any puzzle.
    Gauss,
    /// The sums of the presses along whole lines, for the row-column and queen rules.
    Parity,
    /// Light chasing, for stencils and sparse wirings.
    Chase,
    /// Two chases round one polynomial gcd, for the plus rule on a whole rectangle.
    Polynomial,
    /// Breadth-first search over all boards.
    Bfs,
    /// Depth-first search that presses or skips each button.
    Dfs,
}

named!(Method, "method", {
    Auto => "auto",
    Gauss => "gauss",
    Parity => "parity",
    Chase => "chase",
    Polynomial => "polynomial",
    Bfs => "bfs",
    Dfs => "dfs",
});

/// The answer for one board. It has been replayed, by code that shares nothing with the method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solution that is proven to have the fewest presses, or with costs to be the cheapest.
    Fewest(Solution),
    /// A solution that may not have the fewest presses.
    Feasible(Solution),
    /// No presses reach the goal.
    Unsolvable(Unsolvable),
}

/// Presses that reach the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) presses: Presses,
    pub(crate) cost: u64,
    pub(crate) lower_bound: u64,
    pub(crate) ending: Option<u8>,
    pub(crate) origin: Origin,
    pub(crate) prover: Prover,
}

/// The name of the search that ended a proof. Which one gets there first is no part of an answer,
/// so all of these are equal.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Prover(pub Option<Cow<'static, str>>);

impl PartialEq for Prover {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl From<Option<&'static str>> for Prover {
    fn from(name: Option<&'static str>) -> Self {
        Self(name.map(Cow::from))
    }
}

/// Why a board cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsolvable {
    pub(crate) witnesses: Vec<Witness>,
    pub(crate) nearest: Option<Box<Nearest>>,
    pub(crate) origin: Origin,
}

/// The presses that bring an unsolvable board nearest to its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearest {
    pub(crate) presses: Presses,
    pub(crate) wrong_cells: Vec<usize>,
    pub(crate) lower_bound: u64,
    pub(crate) ending: Option<u8>,
}

/// The method, and what it learned of the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub method: Method,
    pub nullity: Option<usize>,
}

impl Outcome {
    /// The solution, proven fewest or not.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Fewest(solution) | Self::Feasible(solution) => Some(solution),
            Self::Unsolvable(_) => None,
        }
    }

    /// The presses, only if they are proven fewest.
    pub fn fewest(&self) -> Option<&Presses> {
        match self {
            Self::Fewest(solution) => Some(&solution.presses),
            _ => None,
        }
    }

    /// The method that found this, which is never [`Method::Auto`].
    pub fn method(&self) -> Method {
        self.origin().method
    }

    /// The name of the search that proved the minimum, if it is proven.
    pub fn search(&self) -> Option<&str> {
        match self {
            Self::Fewest(solution) => solution.prover.0.as_deref(),
            _ => None,
        }
    }

    /// The number of live buttons minus the rank of the puzzle's matrix. A solvable board has
    /// K to the power of this many solutions. BFS and DFS do not know it, and for a composite number of
    /// states it has no meaning.
    pub fn nullity(&self) -> Option<usize> {
        self.origin().nullity
    }

    /// `Fewest` exactly where the bound proves it.
    pub(crate) fn of(solution: Solution) -> Self {
        if solution.lower_bound == solution.cost {
            Self::Fewest(solution)
        } else {
            Self::Feasible(solution)
        }
    }

    fn origin(&self) -> Origin {
        match self {
            Self::Fewest(solution) | Self::Feasible(solution) => solution.origin,
            Self::Unsolvable(unsolvable) => unsolvable.origin,
        }
    }
}

impl Solution {
    /// How often to press each button.
    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    /// The same presses, if their order matters. [`Presses::turns`] lists them in playing order,
    /// and [`Puzzle::apply`](crate::Puzzle::apply) plays them so.
    pub fn sequence(&self) -> Option<&Presses> {
        self.presses.is_ordered().then_some(&self.presses)
    }

    /// What the presses cost. Unless the puzzle has costs, that is their number.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// It is proven that no solution has a lower [`cost`](Self::cost) than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Where the goal is uniform, the state that the lights end in.
    pub fn final_state(&self) -> Option<u8> {
        self.ending
    }

    /// The cheaper comes first, and then the least grid.
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        let later_is_less = |(button, times)| (Reverse(button), times);
        let [ours, theirs] =
            [self, other].map(|solution| solution.presses.nonzero().map(later_is_less));
        self.cost.cmp(&other.cost).then_with(|| ours.cmp(theirs))
    }
}

impl Unsolvable {
    /// The proof: one witness, or where the goal is uniform, one for each state in order. BFS and
    /// DFS give none, since they tried everything; nor has a board that only the order of presses
    /// makes unsolvable.
    pub fn witnesses(&self) -> &[Witness] {
        &self.witnesses
    }

    /// What [`Solver::solve_nearest`](crate::Solver::solve_nearest) found.
    pub fn nearest(&self) -> Option<&Nearest> {
        self.nearest.as_deref()
    }
}

impl Nearest {
    /// How often to press each button.
    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    /// The cells that the presses leave wrong, in order.
    pub fn wrong_cells(&self) -> &[usize] {
        &self.wrong_cells
    }

    /// It is proven that any presses leave at least this many cells wrong.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether no presses leave fewer cells wrong.
    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.wrong_cells.len() as u64
    }
}
