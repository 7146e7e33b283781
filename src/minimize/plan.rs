//! Splitting a coset into independent parts, and finding the cheapest proof for each.

use super::Scope;
use super::coset::Coset;
use super::portfolio::Portfolio;
use super::split::Splitter;
use super::strategy::{Planned, Planner};
use crate::algebra::Digits;
use crate::run::{Call, Share};

/// A part, with the cheapest proof that has been planned for it.
pub(super) struct Job<'a> {
    pub coset: Coset<'a>,
    pub start_cost: u64,
    pub proof: Planned,
    /// What that proof takes, or infinity.
    pub cycles: f64,
}

impl<'a> Job<'a> {
    pub fn new(coset: Coset<'a>, portfolio: &Portfolio, call: &Call) -> Self {
        let mut job = Self {
            start_cost: coset.problem.costs.total(&coset.start),
            coset,
            proof: None,
            cycles: f64::INFINITY,
        };
        job.consider(portfolio.plain_proofs, call);
        job
    }

    /// Adds the jobs that this one comes to. Whatever splitting settles is written to `whole`.
    pub fn plan(
        mut self,
        portfolio: &Portfolio,
        splitters: &[Splitter],
        whole: &mut Digits,
        jobs: &mut Vec<Self>,
        call: &Call,
    ) {
        for (index, splitter) in splitters.iter().enumerate() {
            if let Some(split) = splitter(&self.coset, self.planning_allowance(), call) {
                self.coset.write(split.start, whole);
                for part in split.parts {
                    Self::new(part, portfolio, call).plan(
                        portfolio,
                        &splitters[index + 1..],
                        whole,
                        jobs,
                        call,
                    );
                }
                return;
            }
        }
        self.consider(portfolio.measured_proofs, call);
        if self.proof.is_none() && self.coset.request.share() != Share::WHOLE {
            self.consider(portfolio.last_resort, call);
        }
        jobs.push(self);
    }

    fn consider(&mut self, planners: &[Planner], call: &Call) {
        for planner in planners {
            let planned = planner(&self.coset, self.planning_allowance(), call);
            if let Some(proof) = planned.filter(|it| Some(it.name()) != self.coset.request.excluded)
            {
                let cycles = proof.cycles_to_prove(self.start_cost);
                if self.proof.is_none() || cycles < self.cycles {
                    (self.proof, self.cycles) = (Some(proof), cycles);
                }
            }
        }
    }

    /// A small share of the best proof so far, and never much more than reading the problem takes.
    fn planning_allowance(&self) -> f64 {
        const CYCLES_PER_ENTRY: f64 = 1000.0;
        let problem = &self.coset.problem;
        let tuning = self.coset.tuning();
        let entries = problem.extent().map_or(problem.len as u64, |extent| extent.entries);
        let most = match self.coset.request.scope {
            Scope::IfQuick => tuning.brief / 8.0,
            _ => tuning.most_planning + CYCLES_PER_ENTRY * entries as f64,
        };
        most.min(self.cycles / tuning.planning_ratio)
    }
}
