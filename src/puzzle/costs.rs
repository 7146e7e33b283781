//! Buttons that cost more than others to press.

use std::sync::Arc;

use super::{Presses, Puzzle};
use crate::base::{Error, Result, Setting, counted, limits, message};

impl Puzzle {
    /// What one step of each button costs, unless only the presses are counted.
    pub fn costs(&self) -> Option<&[u32]> {
        self.0.costs.as_deref()
    }

    /// What these presses cost in all. Without [`costs`](Self::costs), that is their number.
    pub fn cost(&self, presses: &Presses) -> u64 {
        if self.costs().is_none() {
            return presses.count();
        }
        let of_turn = |(button, steps): (usize, i16)| {
            self.step_cost(button) * u64::from(steps.unsigned_abs())
        };
        presses.turns().map(of_turn).sum()
    }

    pub(crate) fn step_cost(&self, button: usize) -> u64 {
        self.costs().and_then(|costs| costs.get(button)).map_or(1, |&cost| cost.into())
    }

    /// Refuses a job that only counts presses.
    pub(crate) fn check_no_costs(&self, job: &str) -> Result<()> {
        if self.costs().is_none() {
            return Ok(());
        }
        Err(Error::unsupported(message![
            format!("{job} counts presses, so it takes no "),
            Setting::Costs
        ]))
    }

    /// Refuses a job that only counts presses, in any order.
    pub(crate) fn check_plain(&self, job: &str) -> Result<()> {
        self.check_unordered(job).and(self.check_no_costs(job))
    }

    /// A cost for each button. In a shape, they may be given for the cells within it alone.
    pub(super) fn fitted_costs(&self, given: &[u32]) -> Result<Arc<[u32]>> {
        let count = self.button_size().cells();
        let most = limits::COST.most;
        let refusal = |why: String| Err(Error::input(why).about(Setting::Costs));
        if let Some(cost) = given.iter().find(|&&cost| cost == 0 || !limits::COST.allows(cost)) {
            return refusal(format!("a cost is {cost}, but must be from 1 to {most}"));
        } else if given.len() == count {
            return Ok(given.into());
        }
        let inside =
            Vec::from_iter((0..count).filter(|&button| !self.has_grid() || self.is_inside(button)));
        if given.len() != inside.len() {
            return refusal(format!(
                "found {} for {}",
                counted(given.len(), "cost"),
                counted(inside.len(), "button")
            ));
        }
        let mut costs = vec![1; count];
        for (button, &cost) in inside.into_iter().zip(given) {
            costs[button] = cost;
        }
        Ok(costs.into())
    }
}
