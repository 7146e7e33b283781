//! The search of one part: rounds of the gradual strategies, and then its proof.

use super::Scope;
use super::coset::Coset;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planner, Strategy, Turn};
use crate::run::{Call, Share};

/// A search whose cost is known beforehand, with the share of it to do.
pub(super) struct Proof {
    pub strategy: Box<dyn Strategy>,
    pub cycles: f64,
    pub share: Share,
}

/// A gradual strategy's place in the rounds. It is planned once a turn is long enough for that.
enum Seat {
    Waiting(Planner),
    /// With whether its last turn improved neither bound.
    Taken {
        strategy: Box<dyn Strategy>,
        was_idle: bool,
    },
    Left,
}

impl Seat {
    fn for_each(planners: &[Planner]) -> Vec<Self> {
        planners.iter().copied().map(Self::Waiting).collect()
    }
}

pub(super) struct Rounds<'a, 'b> {
    pub coset: &'a Coset<'a>,
    pub incumbent: &'a Incumbent<'b>,
    pub call: &'a Call,
}

impl Rounds<'_, '_> {
    /// Gives each of these strategies one turn.
    pub fn once(&mut self, planners: &[Planner], cycles: f64) {
        self.round(&mut Seat::for_each(planners), cycles);
    }

    /// Rounds of growing length improve the bounds, until the proof looks best. Every shard does
    /// those whole, so one that ends there has proven the minimum alone.
    ///
    /// Says whether the proof's share was finished.
    pub fn search(&mut self, proof: Option<Proof>, gradual: &[Planner]) -> bool {
        /// No strategy that is still waiting at a turn this long will ever be planned.
        const ENDLESS: f64 = 1e15;
        let (tuning, scope) = (self.coset.tuning(), self.coset.request.scope);
        let mut proof =
            proof.filter(|proof| scope != Scope::IfQuick || proof.cycles <= tuning.brief);
        if let Some(proof) =
            proof.take_if(|proof| gradual.is_empty() || proof.cycles <= tuning.quick)
        {
            return self.prove(proof);
        }
        let proof_cycles = proof
            .as_ref()
            .map_or(f64::INFINITY, |proof| proof.cycles / f64::from(proof.share.parts()));
        let (mut seats, mut turn) =
            (Seat::for_each(gradual), tuning.first_turn.min(proof_cycles / tuning.opening_ratio));
        let longest_turn = if scope == Scope::IfQuick { tuning.brief / 16.0 } else { ENDLESS };
        while turn <= longest_turn && !self.call.is_spent() {
            let favorite = self.favorite(&mut seats, proof_cycles);
            let has_favorite = favorite.is_some();
            match favorite {
                Some(seat) => self.round(std::slice::from_mut(seat), turn),
                None => self.round(&mut seats, turn),
            }
            if self.incumbent.is_proven() && (proof.is_none() || !self.coset.keeps_ties) {
                return true;
            }
            let is_stale = !has_favorite && self.favorite(&mut seats, proof_cycles).is_none();
            if proof.is_some()
                && (self.coset.keeps_ties || is_stale && self.is_time_to_prove(proof_cycles, turn))
            {
                break;
            }
            turn *= 2.0;
        }
        proof.is_some_and(|proof| !self.call.is_spent() && self.prove(proof))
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

    /// The gradual strategy that promises to prove the minimum sooner than the proof would.
    fn favorite<'s>(&self, seats: &'s mut [Seat], proof_cycles: f64) -> Option<&'s mut Seat> {
        let cycles = |seat: &Seat| match seat {
            Seat::Taken { strategy, .. } => strategy.cycles_to_prove(self.incumbent.cost()),
            _ => f64::INFINITY,
        };
        let most = proof_cycles.min(self.coset.tuning().most_undivided);
        let seat = seats.iter_mut().min_by(|a, b| cycles(a).total_cmp(&cycles(b)))?;
        (cycles(seat) < most && self.call.may_afford(cycles(seat))).then_some(seat)
    }

    fn round(&mut self, seats: &mut [Seat], cycles: f64) {
        for seat in seats {
            if self.incumbent.is_proven() || self.call.is_spent() {
                return;
            }
            if let Seat::Waiting(planner) = *seat
                && let Some(strategy) = planner(self.coset, cycles, self.call)
            {
                *seat = Seat::Taken { strategy, was_idle: false };
            }
            let Seat::Taken { strategy, was_idle } = seat else { continue };
            let before = (self.incumbent.lower(), self.incumbent.cost());
            let cycles = if *was_idle { cycles * self.coset.tuning().idle_turn } else { cycles };
            match self.advance(&mut **strategy, Turn { cycles, share: Share::WHOLE }) {
                Advance::Exhausted => *seat = Seat::Left,
                _ => *was_idle = before == (self.incumbent.lower(), self.incumbent.cost()),
            }
        }
    }

    fn prove(&mut self, mut proof: Proof) -> bool {
        let turn = Turn { cycles: f64::INFINITY, share: proof.share };
        self.advance(&mut *proof.strategy, turn) == Advance::Finished
    }

    fn advance(&mut self, strategy: &mut dyn Strategy, turn: Turn) -> Advance {
        let advance = strategy.advance(self.coset, turn, self.incumbent, self.call);
        if advance == Advance::Finished && turn.share == Share::WHOLE {
            self.incumbent.raise(u64::MAX);
        }
        advance
    }
}
