//! Several questions about one puzzle, answered together.

use super::{Analysis, Distance, QuietPattern, Worst};
use crate::algebra::Count;
use crate::base::Result;

/// What to find out, beyond the rank and the counts. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Questions {
    /// A basis of the quiet patterns.
    pub quiet_patterns: bool,
    /// How many boards need each number of presses.
    pub distribution: bool,
    /// The hardest board.
    pub worst: bool,
    /// The shortest quiet pattern.
    pub distance: bool,
}

/// The answers to [`Questions`]. One that was not asked is `None`.
///
/// It displays as the text of the command line, and serializes as its JSON.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings {
    /// The rank and the counts.
    pub analysis: Analysis,
    /// See [`Analysis::quiet_patterns`].
    pub quiet_patterns: Option<Vec<QuietPattern>>,
    /// See [`Analysis::distribution`].
    pub distribution: Option<Vec<Count>>,
    /// See [`Analysis::worst`].
    pub worst: Option<Worst>,
    /// See [`Analysis::distance`].
    pub distance: Option<Option<Distance>>,
}

impl Analysis {
    /// Answers all the questions.
    ///
    /// # Errors
    /// If any of them fails.
    pub fn findings(&self, questions: Questions) -> Result<Findings> {
        let quiet_patterns = || -> Result<Vec<_>> {
            let call = self.budget.call();
            self.quiet_patterns()?.map(|pattern| call.check().map(|()| pattern)).collect()
        };
        let distribution = questions.distribution.then(|| self.distribution()).transpose()?;
        // Whatever could count all the boards can find the hardest in about as long.
        let worst = || match distribution {
            Some(_) => self.under(&self.budget.clone().time_limit(None)).worst(),
            None => self.worst(),
        };
        Ok(Findings {
            quiet_patterns: questions.quiet_patterns.then(quiet_patterns).transpose()?,
            worst: questions.worst.then(worst).transpose()?,
            distance: questions.distance.then(|| self.distance()).transpose()?,
            distribution,
            analysis: self.clone(),
        })
    }
}
