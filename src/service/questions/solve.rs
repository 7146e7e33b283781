//! Solving boards.

use std::num::NonZeroUsize;
use std::sync::Arc;

use crate::base::{Error, ErrorKind, Message, Result, Setting, at_most_one};
use crate::minimize::Search;
use crate::puzzle::{Method, Outcome, Puzzle};
use crate::report::{Answer, Batch};
use crate::run::Budget;
use crate::service::options::options;
use crate::service::settings::Fixed;
use crate::service::solvers::Factored;
use crate::service::{Boards, Cases, Question, Remarks, Request, Service, Setup};
use crate::solve::{List, Solver};

options! {
    /// Asks for the fewest presses, or for other solutions.
    Solve<'a> {
        /// In the place of a board, the one with every light on.
        all_on: bool as "boolean",
        /// The text holds many boards.
        batch: bool as "boolean",
        /// Any solution, with no search for the fewest presses.
        any: bool as "boolean",
        /// For an unsolvable board, also the presses that leave the fewest lights wrong.
        nearest: bool as "boolean",
        /// List all the solutions, the shortest first.
        all: bool as "boolean",
        /// List only so many.
        limit: Option<NonZeroUsize> as "number",
        /// Also solve by every other method that fits and by a second search, and compare.
        cross_check: bool as "boolean",
        /// How to solve. By default, the fastest way that fits.
        method: Option<Method> as "Method",
        /// Forces one search for the minimum, for tests and benchmarks.
        search: Option<Search> as "Search",
        ;
        /// The board, or the boards.
        board: Option<Boards<'a>>,
        /// Whether the answer will be drawn.
        picture: bool,
    }
}

/// Which of a board's solutions are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Fewest,
    Any,
    Nearest,
    List { limit: Option<usize> },
}

impl Solve<'_> {
    /// The options that ask for something other than the fewest presses.
    pub(super) fn other_wishes(&self) -> [(Setting, bool); 3] {
        let list =
            if self.limit.is_some() { (Setting::Limit, true) } else { (Setting::All, self.all) };
        [(Setting::Any, self.any), (Setting::Nearest, self.nearest), list]
    }

    fn wanted(&self) -> Result<Wanted> {
        at_most_one(&self.other_wishes())?;
        at_most_one(&[(Setting::Batch, self.batch), (Setting::Picture, self.picture)])?;
        Ok(if self.any {
            Wanted::Any
        } else if self.nearest {
            Wanted::Nearest
        } else if self.all || self.limit.is_some() {
            Wanted::List { limit: self.limit.map(usize::from) }
        } else {
            Wanted::Fewest
        })
    }
}

impl<'a> Question for Solve<'a> {
    type Result = Answers<'a>;

    fn answer(request: Request<Self>, service: &Service, remarks: &Remarks) -> Result<Answers<'a>> {
        let Request { setup, question, budget } = request;
        let wanted = question.wanted()?;
        let fixed = setup.fixed();
        Ok(Answers {
            cases: Cases::open(
                question.board,
                question.all_on,
                question.batch,
                &setup,
                &budget,
                remarks,
            )?,
            service: service.clone(),
            budget,
            wanted,
            method: question.method.or(fixed.map(|fixed| fixed.method)).unwrap_or_default(),
            search: question.search.or(fixed.map(|fixed| fixed.search)).unwrap_or_default(),
            is_cross_checked: question.cross_check,
            has_default_rule: setup.description().has_default_rule(),
            ready: None,
            alternatives: None,
            outcome: None,
            remark: None,
            batch: Batch::default(),
            is_over: false,
        })
    }
}

/// The answers to a [`Solve`], each found when it is asked for.
pub struct Answers<'a> {
    cases: Cases<'a>,
    service: Service,
    budget: Budget,
    wanted: Wanted,
    method: Method,
    search: Search,
    is_cross_checked: bool,
    has_default_rule: bool,
    /// The last board's solver, under this request's budget.
    ready: Option<(Solver, Arc<Factored>)>,
    /// The rest of the last board's list of solutions.
    alternatives: Option<List>,
    outcome: Option<Outcome>,
    remark: Option<Message>,
    batch: Batch,
    is_over: bool,
}

impl Answers<'_> {
    /// The next answer: a board's best, and then the rest of its list if one was asked for. In a
    /// batch an error takes a board's place, and the other boards follow. If the work is cancelled
    /// with boards left out, an error of the kind [`Interrupted`](ErrorKind::Interrupted) ends it.
    #[allow(clippy::should_implement_trait, reason = "it lends its items")]
    #[inline]
    pub fn next(&mut self) -> Option<Result<Answer<'_>>> {
        if self.is_over {
            return None;
        }
        let alternative = self.alternatives.as_mut().and_then(|list| list.outcomes.next());
        let is_alternative = alternative.is_some();
        let outcome = match alternative.or_else(|| self.solve_next())? {
            Ok(outcome) => &*self.outcome.insert(outcome),
            Err(error) => {
                self.alternatives = None;
                self.is_over = !self.cases.is_batch || error.kind() == ErrorKind::Interrupted;
                if !self.is_over {
                    self.batch.add_error();
                }
                return Some(Err(error));
            }
        };
        let answer = Answer {
            case: self.cases.current(),
            outcome,
            is_alternative,
            list: self.alternatives.as_ref().filter(|_| !is_alternative).map(|list| list.proof),
            // Past the first of a list, a solution is not meant to be the shortest.
            accepts_any: self.wanted == Wanted::Any || is_alternative,
            was_interrupted: self.budget.is_cancelled(),
            has_default_rule: self.has_default_rule,
            remark: if is_alternative { None } else { self.remark.as_ref() },
        };
        if !is_alternative {
            self.batch.add(&answer);
        }
        Some(Ok(answer))
    }

    /// Whether the error that was just given has ended them.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// A count of the boards so far.
    pub fn batch(&self) -> &Batch {
        &self.batch
    }

    #[inline]
    fn solve_next(&mut self) -> Option<Result<Outcome>> {
        self.alternatives = None;
        if self.batch.boards() > 0 && self.budget.is_cancelled() {
            let has_more = self.cases.is_batch || self.cases.advance().is_some();
            return has_more.then(|| Err(Error::interrupted("interrupted")));
        }
        let outcome = self.cases.advance()?.and_then(|()| self.solve_current());
        Some(outcome.map_err(|error| {
            if self.cases.is_batch { error.about(self.cases.subject()) } else { error }
        }))
    }

    #[inline]
    fn solve_current(&mut self) -> Result<Outcome> {
        let (puzzle, board) = (&self.cases.current().puzzle, &self.cases.current().board);
        // The old solver goes first, since two large ones may not fit the memory.
        self.ready.take_if(|(solver, _)| solver.puzzle() != puzzle);
        let (solver, factored) = match &mut self.ready {
            Some(ready) => ready,
            none => {
                let factored = self.service.solvers.get(puzzle, self.method, &self.budget)?;
                none.insert((
                    factored.solver.under(&self.budget).with_search(self.search),
                    factored,
                ))
            }
        };
        let best = match self.wanted {
            Wanted::Fewest => solver.solve(board),
            Wanted::Any => solver.solve_any(board),
            Wanted::Nearest => solver.solve_nearest(board),
            Wanted::List { limit } => {
                let list =
                    self.alternatives.insert(solver.list(board, limit, &self.budget.call())?);
                list.outcomes.next().unwrap_or_else(|| solver.solve(board))
            }
        }?;
        self.remark = None;
        if self.is_cross_checked && !self.budget.is_cancelled() {
            self.remark = Some(factored.cross_check(board, &best, &self.budget)?);
        }
        Ok(best)
    }
}

options! {
    /// Asks for the puzzle to be factored now. The result is a setup that takes only boards of that
    /// very puzzle, so that the same service solves them without factoring again.
    Factor {
        /// How to solve. By default, the fastest way that fits.
        method: Option<Method> as "Method",
        /// Forces one search for the minimum, for tests and benchmarks.
        search: Option<Search> as "Search",
    }
}

impl Question for Factor {
    type Result = Setup;

    fn answer(request: Request<Self>, service: &Service, remarks: &Remarks) -> Result<Setup> {
        let Request { setup, question, budget } = request;
        let puzzle: Puzzle = setup.puzzle()?;
        let (method, search) =
            (question.method.unwrap_or_default(), question.search.unwrap_or_default());
        service.solvers.get(&puzzle, method, &budget)?;
        let mut description = setup.description().clone();
        // Boards are then read at the puzzle's size, even where a preset gave it.
        description.size = setup.written_out(&puzzle).size;
        Ok(Setup::new(description, remarks.copy(), Some(Fixed { puzzle, method, search })))
    }
}

/// Asks only for boards to be read, each with its puzzle.
pub struct ReadBoards<'a> {
    /// The board, or the boards.
    pub board: Boards<'a>,
    /// Whether a text holds many.
    pub batch: bool,
}

impl<'a> Question for ReadBoards<'a> {
    type Result = Cases<'a>;

    fn answer(request: Request<Self>, _: &Service, remarks: &Remarks) -> Result<Cases<'a>> {
        let Request { setup, question, budget } = request;
        Cases::open(Some(question.board), false, question.batch, &setup, &budget, remarks)
    }
}
