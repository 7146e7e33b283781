//! From any solution to the one with the fewest presses: handing a board's coset to the minimizer.

use std::sync::Arc;

use super::Solver;
use super::hints::GridHints;
use crate::algebra::Digits;
use crate::base::Result;
use crate::minimize::cyclic::Generator;
use crate::minimize::{self, COUNTING, ENUMERATION, Found, Hints, Problem, Request, Scope};
use crate::run::Call;

impl Solver {
    /// The shortest solution within a scope, given any other. With no scope, there is no search.
    pub(super) fn minimum(
        &self,
        presses: Digits,
        target: &Digits,
        scope: Option<Scope>,
        call: &Call,
    ) -> Result<Found> {
        // BFS and DFS give the minimum, and with no kernel there is only one solution.
        let Some(problem) = self.problem().ok().filter(|problem| problem.coset_size() > 1) else {
            let count = self.problem().map_or_else(
                |_| self.puzzle().turning().total(&presses),
                |problem| problem.cost(&presses),
            );
            let search = if self.linear().is_ok() { ENUMERATION } else { self.method().name() };
            return Ok(Found::proven(presses, count, Some(search)));
        };
        let Some(scope) = scope else {
            let search = Some(COUNTING);
            return Ok(Found { search, ..Found::unsearched(presses, self.floor(target)) });
        };
        self.with_request(target, scope, |request| {
            minimize::minimize(problem, presses, request, call)
        })
    }

    /// Runs a search with all that the solver knows of a target's coset.
    pub(super) fn with_request<T>(
        &self,
        target: &Digits,
        scope: Scope,
        search: impl FnOnce(Request) -> Result<T>,
    ) -> Result<T> {
        let has_equal_costs = self.puzzle().costs().is_none();
        let switch_grid = if has_equal_costs { self.reduction()?.switch_grid() } else { None };
        let grid = GridHints {
            size: self.puzzle().size(),
            target,
            switch_grid,
            costs: self.puzzle().costs(),
        };
        let hints: &dyn Hints = if self.puzzle().has_grid() { &grid } else { &() };
        let request = Request::new(self.search, scope, self.floor(target), hints);
        search(request.without(self.excluded.as_deref()))
    }

    /// What must be added to the lights, over the most that one press adds, at the least cost.
    pub(super) fn floor(&self, target: &Digits) -> u64 {
        self.puzzle().turning().total(target).div_ceil(self.prepared.reach)
            * self.prepared.least_cost
    }

    /// The quiet patterns, with what each press costs.
    pub(super) fn problem(&self) -> Result<&Arc<Problem>> {
        self.linear().map(|linear| &linear.problem)
    }

    /// The kernel's generators, a byte to a button.
    pub(crate) fn generators(&self, call: &Call) -> Result<&[Generator]> {
        self.problem()?.generators(call)
    }
}
