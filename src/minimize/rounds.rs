//! The search of one part: rounds of the gradual strategies, and then its proof.
//!
//! A *gradual* strategy can stop and go on later, and improves the best vector or the lower bound
//! as it goes. In a round, each of them gets one turn.

use std::cell::Cell;

use web_time::Instant;

use super::Scope;
use super::coset::Coset;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planner, Strategy, Turn};
use crate::run::{Call, Gain, Share};

/// A search whose cost is known beforehand, with the share of it to do.
pub(super) struct Proof {
    pub strategy: Box<dyn Strategy>,
    pub cycles: f64,
    pub share: Share,
}

/// Where a gradual strategy stands. It is planned once a turn is long enough for that.
enum Status {
    Unplanned(Planner),
    Running {
        strategy: Box<dyn Strategy>,
        /// Whether its last turn improved neither bound.
        was_idle: bool,
    },
    Exhausted,
}

fn unplanned(planners: &[Planner]) -> Vec<Status> {
    planners.iter().copied().map(Status::Unplanned).collect()
}

pub(super) struct Rounds<'a> {
    coset: &'a Coset<'a>,
    incumbent: &'a Incumbent<'a>,
    call: &'a Call,
    /// The strategy that ended the proof.
    pub prover: Cell<Option<&'static str>>,
}

impl<'a> Rounds<'a> {
    pub fn new(coset: &'a Coset<'a>, incumbent: &'a Incumbent<'a>, call: &'a Call) -> Self {
        Self { coset, incumbent, call, prover: Cell::new(None) }
    }

    /// Gives each of these strategies one turn, and more while it expects to prove the minimum
    /// within `patience` cycles.
    pub fn open(&self, planners: &[Planner], cycles: f64, patience: f64) {
        for mut status in unplanned(planners) {
            let status = std::slice::from_mut(&mut status);
            let mut turn = cycles;
            self.round(status, turn);
            while turn < patience && self.quicker_than_proof(status, patience).is_some() {
                turn *= 2.0;
                self.round(status, turn);
            }
        }
    }

    /// Rounds of growing length improve the bounds, until the proof looks best. Every shard does
    /// those whole, so one that ends there has proven the minimum alone.
    ///
    /// Says whether the proof's share was finished.
    pub fn search(&self, proof: Option<Proof>, gradual: &[Planner]) -> bool {
        /// No strategy that is still unplanned at a turn this long will ever be planned.
        const ENDLESS: f64 = 1e15;
        let tuning = self.coset.tuning();
        let must_be_quick = self.coset.request.scope == Scope::IfQuick;
        let mut proof = proof.filter(|proof| !must_be_quick || proof.cycles <= tuning.brief);
        if let Some(proof) =
            proof.take_if(|proof| gradual.is_empty() || proof.cycles <= tuning.quick)
        {
            return self.prove(proof);
        }
        let proof_cycles = proof
            .as_ref()
            .map_or(f64::INFINITY, |proof| proof.cycles / f64::from(proof.share.parts()));
        let mut statuses = unplanned(gradual);
        let mut turn = tuning.first_turn.min(proof_cycles / tuning.opening_ratio);
        let longest_turn = if must_be_quick { tuning.brief / 16.0 } else { ENDLESS };
        // Only the proof is sure to find the least of several lightest vectors.
        let proof_must_break_ties = proof.is_some() && self.coset.keeps_ties;
        while turn <= longest_turn && !self.call.is_spent() {
            let quicker = self.quicker_than_proof(&statuses, proof_cycles);
            match quicker {
                Some(index) => self.round(&mut statuses[index..=index], turn),
                None => self.round(&mut statuses, turn),
            }
            if proof_must_break_ties {
                break;
            }
            if self.incumbent.is_proven() {
                return true;
            }
            let none_is_quicker =
                quicker.is_none() && self.quicker_than_proof(&statuses, proof_cycles).is_none();
            if proof.is_some() && none_is_quicker && self.is_time_to_prove(proof_cycles, turn) {
                break;
            }
            turn *= 2.0;
        }
        match proof {
            Some(proof) if !self.call.is_spent() => self.prove(proof),
            _ => false,
        }
    }

    fn is_time_to_prove(&self, cycles: f64, turn: f64) -> bool {
        /// [`Call::may_afford`] is generous by about this much.
        const MARGIN: f64 = 4.0;
        let tuning = self.coset.tuning();
        let ratio = if self.call.may_afford(MARGIN * cycles) {
            tuning.opening_ratio
        } else {
            tuning.doubtful_opening_ratio
        };
        // An unfinished share is still what a shard was asked for.
        let is_worth_trying =
            self.call.may_afford(cycles) || self.coset.request.share() != Share::WHOLE;
        is_worth_trying && turn >= (cycles / ratio).min(tuning.longest_opening)
    }

    /// Which gradual strategy, if any, expects to prove the minimum sooner than the proof would.
    fn quicker_than_proof(&self, statuses: &[Status], proof_cycles: f64) -> Option<usize> {
        let estimates = statuses.iter().map(|status| match status {
            Status::Running { strategy, .. } => strategy.cycles_to_prove(self.incumbent.cost()),
            _ => f64::INFINITY,
        });
        let (index, cycles) = estimates.enumerate().min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        let most = proof_cycles.min(self.coset.tuning().most_undivided);
        (cycles < most && self.call.may_afford(cycles)).then_some(index)
    }

    fn round(&self, statuses: &mut [Status], cycles: f64) {
        let bounds = || (self.incumbent.lower(), self.incumbent.cost());
        for status in statuses {
            if self.incumbent.is_proven() || self.call.is_spent() {
                return;
            }
            if let Status::Unplanned(planner) = *status
                && let Some(strategy) = planner(self.coset, cycles, self.call)
            {
                *status = match Some(strategy.name()) == self.coset.request.excluded {
                    true => Status::Exhausted,
                    false => Status::Running { strategy, was_idle: false },
                };
            }
            let Status::Running { strategy, was_idle } = status else { continue };
            let before = bounds();
            let cycles = if *was_idle { cycles * self.coset.tuning().idle_turn } else { cycles };
            match self.advance(&mut **strategy, Turn { cycles, share: Share::WHOLE }) {
                Advance::Exhausted => *status = Status::Exhausted,
                _ => *was_idle = before == bounds(),
            }
        }
    }

    fn prove(&self, mut proof: Proof) -> bool {
        let turn = Turn { cycles: f64::INFINITY, share: proof.share };
        self.advance(&mut *proof.strategy, turn) == Advance::Finished
    }

    fn advance(&self, strategy: &mut dyn Strategy, turn: Turn) -> Advance {
        let incumbent = self.incumbent;
        let started = Instant::now();
        let (lower, upper) = (incumbent.lower(), incumbent.cost());
        let advance = strategy.advance(self.coset, turn, incumbent, self.call);
        if advance == Advance::Finished && turn.share == Share::WHOLE {
            incumbent.raise(u64::MAX);
        }
        if incumbent.is_proven() {
            self.prover.set(Some(strategy.name()));
        }
        let gain = Gain {
            time: started.elapsed(),
            lower: incumbent.lower() - lower,
            upper: upper - incumbent.cost(),
        };
        self.call.record(strategy.name(), gain);
        advance
    }
}
