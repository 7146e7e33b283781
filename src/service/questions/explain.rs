//! Showing the working.

use crate::base::Result;
use crate::explain::{Chase, Explanation, Lesson};
use crate::format::Case;
use crate::puzzle::Method;
use crate::service::options::options;
use crate::service::{Boards, Cases, Question, Remarks, Request, Service};

options! {
    /// Asks how a board is solved.
    Explain<'a> {
        /// In the place of a board, the one with every light on.
        all_on: bool as "boolean",
        /// The method that players use by hand, in the place of elimination. It needs no board.
        chase: bool as "boolean",
        ;
        /// The board.
        board: Option<Boards<'a>>,
    }
}

impl Question for Explain<'_> {
    type Result = Explanation;

    fn answer(request: Request<Self>, service: &Service, remarks: &Remarks) -> Result<Explanation> {
        let Request { setup, question: Self { all_on, chase, board }, budget } = request;
        let solve = |case: &Case| {
            let factored = service.solvers.get(&case.puzzle, Method::Auto, &budget)?;
            factored.solver.under(&budget).solve(&case.board)
        };
        let needs_board = !chase || all_on || board.is_some();
        let read = || Cases::open(board, all_on, false, &setup, &budget, remarks)?.only_one();
        let case = needs_board.then(read).transpose()?;
        let puzzle =
            case.as_ref().map_or_else(|| setup.puzzle(), |case| Ok(case.puzzle.clone()))?;
        puzzle.check_unordered("an explanation")?;
        Ok(match case {
            Some(case) if !chase => {
                let outcome = solve(&case)?;
                Explanation::Lesson(Lesson::new(case, outcome)?.into())
            }
            case => Explanation::Chase(Chase::new(puzzle, case, solve, &budget.call())?.into()),
        })
    }
}
