//! Picking a method, and taking a board through it.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::batch::{LazyTable, Wanted};
use crate::algebra::{Bits, Digits, Reduced};
use crate::base::{Error, ErrorKind, Result};
use crate::minimize::{Costs, Division, Problem, Scope, Search};
use crate::puzzle::{Board, Grid, Method, Origin, Outcome, Puzzle, Solution, Unsolvable, Witness};
use crate::reduce::{self, Gauss, QuietPatterns, Reduction, Unknowns};
use crate::run::{Budget, Call};
use crate::verify::{Bfs, Dfs, replay};

/// A puzzle that has been factored once, and now solves any number of boards. Clones share
/// the factoring.
///
/// ```
/// use unlit::{Board, Outcome, Puzzle, Rule, Solver};
///
/// let board: Board = "010/110/011".parse()?;
/// let solver = Solver::new(&Puzzle::new(Rule::PLUS, board.size()))?;
/// match solver.solve(&board)? {
///     Outcome::Fewest(solution) => assert_eq!(solution.presses().to_string(), "111\n000\n001"),
///     Outcome::Feasible(_) => unreachable!("ten seconds are enough"),
///     Outcome::Unsolvable(_) => unreachable!("every 3×3 board is solvable"),
/// }
/// # Ok::<(), unlit::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    pub(super) prepared: Arc<Prepared>,
    pub(crate) budget: Budget,
    pub(crate) search: Search,
    /// A search that must not be used, so that another checks its result.
    pub(super) excluded: Option<Arc<str>>,
}

/// What a solver's clones share.
pub(super) struct Prepared {
    puzzle: Puzzle,
    pub origin: Origin,
    engine: Engine,
    pub table: LazyTable,
    pub reach: u64,
    /// Of the buttons' costs for a step.
    pub least_cost: u64,
}

enum Engine {
    Linear(Linear),
    Bfs(Bfs),
    Dfs(Dfs),
}

pub(super) struct Linear {
    pub reduction: Arc<dyn Reduction>,
    pub problem: Arc<Problem>,
    /// The system whose kernel holds the witnesses, if it is another.
    pub transposed: OnceLock<Option<Box<dyn Reduction>>>,
}

impl Linear {
    fn new(reduction: Arc<dyn Reduction>, puzzle: &Puzzle) -> Self {
        let kernel = Arc::new(QuietPatterns::new(reduction.clone(), puzzle));
        let modulus = puzzle.modulus();
        let problem = Problem::new(kernel, puzzle.button_size().cells(), modulus, costs_of(puzzle));
        Self { reduction, problem: Arc::new(problem.reused()), transposed: OnceLock::new() }
    }
}

/// A table for each different cost of a step.
fn costs_of(puzzle: &Puzzle) -> Costs {
    let table = |step: u32| puzzle.turning().costs(puzzle.modulus(), step.into());
    let Some(steps) = puzzle.costs() else { return Costs::uniform(table(1)) };
    let mut different = steps.to_vec();
    different.sort_unstable();
    different.dedup();
    if let [only] = different[..] {
        return Costs::uniform(table(only));
    }
    let kinds = steps.iter().map(|step| different.partition_point(|other| other < step) as u32);
    Costs::by_position(&Vec::from_iter(different.iter().copied().map(table)), kinds.collect())
}

/// An outcome, with what a shard records of the search behind it.
pub(crate) struct Searched {
    pub outcome: Outcome,
    pub is_finished: bool,
    /// For each goal whose search was divided.
    pub divisions: Vec<Division>,
}

/// A way to one of the goals: the state that a uniform goal ends in, and any solution.
pub(super) type Start = (Option<u8>, Digits);

impl Solver {
    /// A solver with the best method and the default [`Budget`].
    ///
    /// # Errors
    /// If the puzzle is past the limits of every method.
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        Self::with_budget(puzzle, &Budget::new())
    }

    /// A solver with the best method and this budget.
    ///
    /// # Errors
    /// If the puzzle is past the limits of every method, or if the work is cancelled.
    pub fn with_budget(puzzle: &Puzzle, budget: &Budget) -> Result<Self> {
        Self::with_method(puzzle, Method::Auto, budget)
    }

    /// A solver with this method and budget.
    ///
    /// # Errors
    /// If the method does not fit the puzzle, past a limit, or if the work is cancelled.
    pub fn with_method(puzzle: &Puzzle, method: Method, budget: &Budget) -> Result<Self> {
        Self::prepare(puzzle, method, &budget.call())
    }

    pub(crate) fn prepare(puzzle: &Puzzle, method: Method, call: &Call) -> Result<Self> {
        let engine = match method {
            Method::Auto => return Self::prepare_any(puzzle, call),
            Method::Bfs => {
                puzzle.check_plain("it").and_then(|()| Bfs::new(puzzle, call)).map(Engine::Bfs)
            }
            Method::Dfs => {
                puzzle.check_plain("it").and_then(|()| Dfs::new(puzzle)).map(Engine::Dfs)
            }
            linear => reduce::prepare(puzzle, linear, call)
                .map(|reduction| Engine::Linear(Linear::new(reduction, puzzle))),
        };
        let engine = engine.map_err(|error| match error.kind() {
            ErrorKind::Unsupported | ErrorKind::Limit => {
                error.within(format!("method {method} does not fit {puzzle}"))
            }
            _ => error,
        })?;
        let nullity = match &engine {
            Engine::Linear(Linear { reduction, .. }) if puzzle.modulus().is_prime() => {
                Some(reduction.generator_count())
            }
            _ => None,
        };
        let prepared = Prepared {
            puzzle: puzzle.clone(),
            origin: Origin { method, nullity },
            engine,
            table: LazyTable::default(),
            reach: puzzle.reach().max(1),
            least_cost: puzzle
                .costs()
                .and_then(|costs| costs.iter().min())
                .map_or(1, |&cost| cost.into()),
        };
        Ok(Self {
            prepared: Arc::new(prepared),
            budget: call.budget().clone(),
            search: Search::Auto,
            excluded: None,
        })
    }

    /// By the first method that fits. If none does, the error is that of the most promising.
    fn prepare_any(puzzle: &Puzzle, call: &Call) -> Result<Self> {
        let mut first_refusal = None;
        for method in reduce::methods_for(puzzle) {
            match Self::prepare(puzzle, method, call) {
                Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::Limit) => {
                    first_refusal.get_or_insert(error);
                }
                prepared => return prepared,
            }
        }
        Err(first_refusal.unwrap_or_else(|| Error::internal("there is no method to try")))
    }

    /// This solver with another budget, as for one call. The two share their factoring.
    #[must_use]
    pub fn under(&self, budget: &Budget) -> Self {
        Self { budget: budget.clone(), ..self.clone() }
    }

    /// Forces a search for the minimum. It is for tests and benchmarks.
    #[doc(hidden)]
    #[must_use]
    pub fn with_search(self, search: Search) -> Self {
        Self { search, ..self }
    }

    /// The puzzle that this solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.prepared.puzzle
    }

    /// The method in use, which is never [`Method::Auto`].
    pub fn method(&self) -> Method {
        self.prepared.origin.method
    }

    /// The fewest presses, or the best found within the budget's time limit. Among up to 2²⁴
    /// solutions, a tie goes to the least grid, read row-major.
    ///
    /// # Errors
    /// If the board does not fit the puzzle, or if the work is cancelled before any solution is
    /// known. An unsolvable board is no error.
    pub fn solve(&self, board: &Board) -> Result<Outcome> {
        if let Some(outcome) = self.look_up(board, Wanted::Fewest) {
            return outcome;
        }
        Ok(self.solve_within(board, Some(Scope::Whole), &self.budget.call())?.outcome)
    }

    /// Any solution, with no search for the minimum.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_any(&self, board: &Board) -> Result<Outcome> {
        if let Some(outcome) = self.look_up(board, Wanted::Any) {
            return outcome;
        }
        Ok(self.solve_within(board, None, &self.budget.call())?.outcome)
    }

    /// The best within a scope. With none, there is no search for the minimum.
    pub(crate) fn solve_within(
        &self,
        board: &Board,
        scope: Option<Scope>,
        call: &Call,
    ) -> Result<Searched> {
        if let Engine::Dfs(dfs) = &self.prepared.engine {
            return self.search_depth_first(dfs, board, call);
        }
        let mut is_finished = true;
        let mut divisions = Vec::new();
        let outcome = match self.starts(board, &call.untimed())? {
            Err(unsolvable) => Outcome::Unsolvable(unsolvable),
            Ok(_) if self.puzzle().is_ordered() => {
                self.solve_in_order(board, scope.is_some(), &call.timed())?
            }
            Ok(starts) => {
                let clock = call.timed();
                let mut solutions = Vec::new();
                for (left, (ending, presses)) in (1..=starts.len()).rev().zip(starts) {
                    let call = if left == 1 { &clock } else { &clock.portion(1.0 / left as f64) };
                    let found =
                        self.minimum(presses, &self.puzzle().target(board, ending), scope, call)?;
                    is_finished &= found.is_finished;
                    divisions.extend(found.division);
                    solutions.push(self.solution(ending, found.best, found.lower, found.search));
                }
                let lower_bound =
                    solutions.iter().map(Solution::lower_bound).fold(u64::MAX, u64::min);
                let best = solutions.into_iter().min_by(Solution::order);
                let best =
                    best.ok_or_else(|| Error::internal("a solvable board has no solution"))?;
                Outcome::of(Solution { lower_bound, ..best })
            }
        };
        Ok(Searched { outcome: self.replayed(board, outcome)?, is_finished, divisions })
    }

    /// A solution for each goal that has one, or else why none has.
    pub(super) fn starts(
        &self,
        board: &Board,
        call: &Call,
    ) -> Result<Result<Vec<Start>, Unsolvable>> {
        self.puzzle().check_board(board)?;
        let (mut starts, mut witnesses) = (Vec::new(), Vec::new());
        for ending in self.puzzle().endings() {
            let target = self.puzzle().target(board, ending);
            let reduced = match &self.prepared.engine {
                Engine::Linear(linear) => Some(linear.reduction.solve(&target, call)?),
                Engine::Bfs(bfs) => bfs.solve(&target).map(Reduced::Solution),
                Engine::Dfs(_) => {
                    return Err(Error::internal("method dfs has no start but its answer"));
                }
            };
            match reduced {
                Some(Reduced::Solution(presses)) => starts.push((ending, presses)),
                Some(Reduced::Witness(weights)) => {
                    witnesses.push(Witness(Grid::new(self.puzzle().size(), weights)))
                }
                None => {}
            }
        }
        Ok(if starts.is_empty() {
            Err(Unsolvable { witnesses, nearest: None, origin: self.prepared.origin })
        } else {
            Ok(starts)
        })
    }

    pub(crate) fn reduction(&self) -> Result<&Arc<dyn Reduction>> {
        self.linear().map(|linear| &linear.reduction)
    }

    pub(super) fn linear(&self) -> Result<&Linear> {
        match &self.prepared.engine {
            Engine::Linear(linear) => Ok(linear),
            _ => Err(Error::unsupported(format!(
                "method {} finds one best solution and nothing else",
                self.method()
            ))
            .hint("choose another method")),
        }
    }

    /// With two states, a set of the lights whose states fix those of the rest on a solvable board.
    pub(crate) fn independent_lights(&self, call: &Call) -> Result<Option<Bits>> {
        let gauss = Gauss::new(self.puzzle(), Unknowns::Lights, call)?;
        Ok(gauss.pivots().map(|pivots| Bits::from_ones(self.puzzle().size().cells(), pivots)))
    }

    pub(super) fn solution(
        &self,
        ending: Option<u8>,
        presses: Digits,
        lower_bound: u64,
        search: Option<&'static str>,
    ) -> Solution {
        let presses = self.puzzle().presses(presses);
        Solution {
            cost: self.puzzle().cost(&presses),
            presses,
            lower_bound,
            ending,
            origin: self.prepared.origin,
            prover: search.into(),
        }
    }

    pub(super) fn replayed(&self, board: &Board, outcome: Outcome) -> Result<Outcome> {
        replay(self.puzzle(), board, &outcome).map(|()| outcome)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({}, by {})", self.puzzle(), self.method())
    }
}
