//! Which of a board's solutions a call asks for.

use std::num::NonZeroUsize;

use unlit::Solver;
use unlit::format::Case;
use unlit::report::Answer;

use crate::failure::{Failure, Fallible};
use crate::options::Options;
use crate::reply::Reply;
use crate::wording::Wording;

#[derive(Clone, Copy)]
pub enum Wanted {
    Fewest,
    Any,
    Nearest,
    Listed { limit: Option<NonZeroUsize> },
}

impl Wanted {
    pub fn take(options: &mut Options) -> Fallible<Self> {
        let limit = options.take("limit")?;
        let is_listed = options.take_flag("all")? || limit.is_some();
        match (options.take_flag("any")?, options.take_flag("nearest")?, is_listed) {
            (false, false, false) => Ok(Self::Fewest),
            (true, false, false) => Ok(Self::Any),
            (false, true, false) => Ok(Self::Nearest),
            (false, false, true) => Ok(Self::Listed { limit }),
            _ => Err(Failure::input("any, nearest and a list of solutions exclude each other")),
        }
    }

    pub fn answer(self, solver: &Solver, case: &Case, warnings: &[Wording]) -> Fallible<String> {
        let mut reply = Reply::starting_with(&warnings)?;
        let mut add = |outcome: unlit::Result<_>| reply.add(&Answer::new(case, &outcome?));
        match self {
            Self::Fewest => add(solver.solve(&case.board)),
            Self::Any => add(solver.solve_any(&case.board)),
            Self::Nearest => add(solver.solve_nearest(&case.board)),
            Self::Listed { limit } => {
                solver.solve_all(&case.board, limit.map(usize::from))?.try_for_each(add)
            }
        }?;
        Ok(reply.finish())
    }
}
