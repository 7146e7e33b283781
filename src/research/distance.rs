//! The shortest quiet pattern: the minimum distance of the code that the quiet patterns form.

use super::{Analysis, Bounds};
use crate::base::Result;
use crate::puzzle::Presses;
use crate::run::Call;

/// The fewest presses that change nothing, apart from no press at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distance {
    pub(crate) lower: u64,
    pub(crate) pattern: Presses,
}

impl Distance {
    /// The count, or proven bounds on it.
    pub fn presses(&self) -> Bounds {
        Bounds { lower: self.lower, upper: self.pattern.count() }
    }

    /// A quiet pattern with as many presses as the upper bound.
    pub fn pattern(&self) -> &Presses {
        &self.pattern
    }
}

impl Analysis {
    /// The shortest quiet pattern, or bounds and the shortest that was found within the time limit.
    /// It is `None` where any presses change something.
    ///
    /// # Errors
    /// Past a limit of the solver.
    pub fn distance(&self) -> Result<Option<Distance>> {
        self.find_distance(&self.budget.call())
    }

    pub(super) fn find_distance(&self, call: &Call) -> Result<Option<Distance>> {
        if self.nullity() == Some(0) {
            return Ok(None);
        }
        let shortest = self.solver(call)?.shortest_quiet_pattern(&call.timed())?;
        Ok(shortest.map(|(pattern, lower)| Distance { lower, pattern }))
    }
}
