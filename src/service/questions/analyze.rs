//! What holds of all a puzzle's boards.

use crate::base::Result;
use crate::research::{Analysis, Findings, Questions};
use crate::service::options::options;
use crate::service::{Question, Remarks, Request, Service};

options! {
    /// Asks for a puzzle's rank and counts, and for more on request.
    Analyze {
        /// Find a basis of the presses that change nothing.
        quiet_patterns: bool as "boolean",
        /// Count the boards that need each number of presses.
        distribution: bool as "boolean",
        /// Find the hardest board, or bounds on it.
        worst: bool as "boolean",
        /// Find the shortest quiet pattern, or bounds on it.
        distance: bool as "boolean",
    }
}

impl Question for Analyze {
    type Result = Findings;

    fn answer(request: Request<Self>, _: &Service, _: &Remarks) -> Result<Findings> {
        let Self { quiet_patterns, distribution, worst, distance } = request.question;
        let analysis = Analysis::new(&request.setup.puzzle()?, &request.budget)?;
        analysis.findings(Questions { quiet_patterns, distribution, worst, distance })
    }
}
