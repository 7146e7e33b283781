//! Lagrangian decomposition, with each equation as a subproblem of its own.
//!
//! Each position's cost is shared out among its equations, as *prices*. Every equation then finds
//! the cheapest way to be satisfied, with no regard to the others. The sum of those minima is a lower
//! bound at any prices, and at the best prices it is the bound of the linear relaxation (Feldman,
//! Wainwright and Karger, 2005). That is nearly always exact on a sparse puzzle that few presses solve.
//!
//! - `ascent` looks for good prices, in floating point. It only guides, and proves nothing.
//! - `bound` rounds them to integers, and computes the bound in integers.
//! - `conflicts` solves together the few equations that still disagree, which closes the gap.
//! - `repair` turns the ascent's beliefs into a solution, in case the gap stays open.
//!
//! A sweep costs about K² steps for each entry of the matrix, whatever the nullity. On a heavy
//! scramble the relaxation is loose, and `layers` does better.

mod ascent;
mod bound;
mod conflicts;
mod repair;
mod system;

use ascent::Ascent;
use bound::Bound;
use conflicts::Conflicts;
use system::System;

use super::coset::Coset;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planned, Strategy, Turn};
use crate::algebra::Digits;
use crate::run::Call;

/// The temperatures of the ascent, in units of the least cost, and the sweeps at each.
const STAGES: [(f64, usize); 8] = [
    (0.25, 6),
    (0.15, 12),
    (0.1, 24),
    (0.06, 40),
    (0.04, 60),
    (0.025, 100),
    (0.018, 200),
    (0.012, 300),
];

/// While no more than one equation in so many is in conflict, a proof is likely.
const PROMISING: usize = 6;

pub(super) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    /// The prices and the tables take 24 bytes for each entry and state.
    const MOST_PRICES: u64 = 1 << 24;
    let problem = &coset.problem;
    let states = f64::from(coset.problem.modulus.get());
    let entries = problem.extent()?.entries;
    let cycles_per_entry = 20.0 + 4.0 * states * states;
    if entries * states as u64 > MOST_PRICES {
        return None;
    }
    // A turn must have room for a few sweeps.
    let system =
        System::new(coset, problem.equations_within(4.0 * cycles_per_entry, allowance, call)?);
    let sweep_cycles =
        cycles_per_entry * system.entry_count() as f64 + 60.0 * (states - 1.0) * problem.len as f64;
    let ascent = Ascent::new(&system, &problem.costs, STAGES[0].0);
    Some(Box::new(Prices { system, ascent, sweep_cycles, stage: 0, sweeps: 0, is_promising: true }))
}

struct Prices {
    system: System,
    ascent: Ascent,
    sweep_cycles: f64,
    /// The stage that is under way, and its sweeps so far.
    stage: usize,
    sweeps: usize,
    is_promising: bool,
}

impl Strategy for Prices {
    fn name(&self) -> &'static str {
        "prices"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        match STAGES.get(self.stage) {
            Some(&(_, sweeps)) if self.is_promising => 4.0 * sweeps as f64 * self.sweep_cycles,
            _ => f64::INFINITY,
        }
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        call.begin("pricing", 0);
        let mut cycles = turn.cycles;
        while cycles > 0.0 && !call.is_spent() {
            self.ascent.sweep(&self.system, &coset.problem.costs);
            cycles -= self.sweep_cycles;
            self.sweeps += 1;
            if self.sweeps < STAGES[self.stage].1 {
                continue;
            }
            cycles -= self.end_stage(coset, turn, incumbent, call);
            self.stage += 1;
            self.sweeps = 0;
            match STAGES.get(self.stage) {
                _ if incumbent.is_proven() => return Advance::Finished,
                Some(&(temperature, _)) => self.ascent.cool(&self.system, temperature),
                None => return Advance::Exhausted,
            }
        }
        Advance::Paused
    }
}

impl Prices {
    /// Draws a bound and a solution from the prices, and says how many cycles that took.
    fn end_stage(&mut self, coset: &Coset, turn: Turn, incumbent: &Incumbent, call: &Call) -> f64 {
        let system = &self.system;
        let modulus = coset.problem.modulus;
        let bound = Bound::new(system, &self.ascent, &coset.problem.costs);
        incumbent.raise(bound.in_presses(bound.total()));
        let mut conflicts = Conflicts::new(system, &bound, self.ascent.likeliest());
        // The first stage is too warm to tell.
        self.is_promising =
            self.stage == 0 || PROMISING * conflicts.count() <= system.equation_count();
        let stage_cycles = STAGES[self.stage].1 as f64 * self.sweep_cycles;
        let is_last = self.stage + 1 == STAGES.len();
        let allowance =
            if is_last { turn.cycles.max(16.0 * stage_cycles) } else { stage_cycles.max(1e6) };
        if (self.stage > 0 && self.is_promising || is_last)
            && let Some(best) = conflicts.resolve(coset, incumbent, allowance, call)
        {
            coset.offer(incumbent, Digits::from_values(best, modulus));
            incumbent.raise(bound.in_presses(conflicts.total()));
            return allowance;
        }
        if self.stage > 1 {
            let repaired = repair::repaired(
                system,
                self.ascent.likeliest(),
                self.ascent.margins(),
                allowance,
                call,
            );
            if let Some(vector) = repaired {
                coset.offer(incumbent, vector);
            }
        }
        if self.is_promising { allowance } else { self.sweep_cycles }
    }
}
