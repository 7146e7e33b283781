//! Handing a board's problem to another solver.

use crate::base::Result;
use crate::report::{ExportFormat, Exported};
use crate::service::options::options;
use crate::service::{Boards, Cases, Question, Remarks, Request, Service};

options! {
    /// Asks for a board's problem in the language of a general solver.
    Export<'a> {
        /// In the place of a board, the one with every light on.
        all_on: bool as "boolean",
        /// The language.
        format: ExportFormat as "string",
        ;
        /// The board.
        board: Option<Boards<'a>>,
    }
}

impl Question for Export<'_> {
    type Result = Exported;

    fn answer(request: Request<Self>, _: &Service, remarks: &Remarks) -> Result<Exported> {
        let Request { setup, question: Self { all_on, format, board }, budget } = request;
        let case = Cases::open(board, all_on, false, &setup, &budget, remarks)?.only_one()?;
        Exported::new(&case, format, &budget.call())
    }
}
