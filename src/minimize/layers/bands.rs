//! A lower bound: cut the layers into bands, and add up each band's own minimum.
//!
//! Neighboring bands share two layers, the *seam*, and each pays half of its costs. On top of that,
//! one band pays a *price* for each value there, which the other is paid. A vector of the coset costs
//! the same at any prices, so the sum is always a bound (a Lagrangian relaxation). Subgradient
//! steps raise it, by making dearer what one band chose and the other did not.
//!
//! A step costs one sweep of the `trellis` for each band, which is exponential in the band's
//! height. It gives the best bound on a heavy scramble of a grid. On a light one, `prices` is as
//! good and quicker.

use std::ops::Range;

use super::{Layers, equations, equations_trellis, slice_trellis};
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::strategy::{Advance, Planned, Strategy, Turn};
use crate::minimize::trellis::{Code, Effort, Lightest, Trellis};
use crate::run::{Call, Share};

/// Costs are multiplied by this, so that prices can be fine.
const SCALE: i64 = 64;
const FIRST_STEP: f64 = SCALE as f64 / 5.0;
/// Each step is this much of the last.
const DECAY: f64 = 0.93;
/// Bands grow only while a turn pays for this many steps.
const STEPS_PER_TURN: f64 = 16.0;
/// The most prices, and the most entries in the generators.
const MOST_HELD: f64 = (1 << 24) as f64;

pub(in crate::minimize) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    let problem = &coset.problem;
    let equations = equations(coset, allowance, call);
    let len = problem.len as f64;
    let states = f64::from(problem.modulus.get());
    // Generators tell a band all that the rest imposes on it, and equations only what lies within it.
    let has_generators = problem.dimension() as f64 <= 4.0 * len.sqrt()
        && problem.dimension() as f64 * len <= MOST_HELD;
    let is_ready =
        if has_generators { problem.generator_cycles() <= allowance } else { equations.is_some() };
    if !is_ready || len * states > MOST_HELD {
        return None;
    }
    let layers = Layers::all(coset, equations).into_iter().next()?;
    Some(Box::new(Bands { next_height: 2, layers, has_generators, cut: None, next_cut: None }))
}

struct Bands {
    layers: Layers,
    has_generators: bool,
    cut: Option<Cut>,
    /// The cut into fewer bands, which waits for a longer turn.
    next_cut: Option<Cut>,
    next_height: usize,
}

struct Cut {
    bands: Vec<Band>,
    /// For one step.
    cycles: f64,
    /// By position and then by shift.
    prices: Vec<i64>,
    step: f64,
}

struct Band {
    /// Its layers, but for the one that it has of each neighbor.
    own: Range<usize>,
    trellis: Trellis,
}

impl Bands {
    fn plan_cut(&self, coset: &Coset, effort: f64, call: &Call) -> Option<Cut> {
        let layers = self.layers.count();
        let problem = &coset.problem;
        let count = layers / self.next_height;
        let band = |index: usize| {
            let own = index * layers / count..(index + 1) * layers / count;
            let all = own.start.saturating_sub(1)..layers.min(own.end + 1);
            let positions = self.layers.positions(&all);
            let effort = &mut Effort::new(effort / count as f64, call);
            let trellis = if self.has_generators {
                slice_trellis(
                    coset,
                    &Code::of_generators(problem.generators(call).ok()?, &positions, problem)?,
                    None,
                    effort,
                )
            } else {
                let equations = equations(coset, f64::INFINITY, call)?;
                let is_within = |(position, _): (usize, u8)| {
                    all.contains(&(self.layers.numbers[position] as usize))
                };
                let by_position = equations.by_position.restricted(&positions, |equation| {
                    equations.by_equation.row(equation).all(is_within)
                });
                equations_trellis(coset, by_position.ok()?, &positions, effort)
            };
            Some(Band { own, trellis: trellis? })
        };
        let bands = (0..count).map(band).collect::<Option<Vec<_>>>()?;
        let prices = vec![0; problem.len * usize::from(problem.modulus.get())];
        Some(Cut {
            cycles: bands.iter().map(|band| band.trellis.cycles).sum(),
            bands,
            prices,
            step: FIRST_STEP,
        })
    }

    fn can_widen(&self) -> bool {
        2 * self.next_height <= self.layers.count()
    }

    /// Moves on to the widest bands that a turn pays for.
    fn widen(&mut self, coset: &Coset, cycles: f64, call: &Call) {
        loop {
            if self.next_cut.is_none() && self.can_widen() {
                self.next_cut = self.plan_cut(coset, cycles, call);
            }
            let Some(cut) = self.next_cut.take_if(|cut| STEPS_PER_TURN * cut.cycles <= cycles)
            else {
                return;
            };
            self.next_height = self.layers.count() / cut.bands.len() + 1;
            self.cut = Some(cut);
        }
    }
}

impl Band {
    /// 1 on the seam with the next band, −1 on that with the last, and otherwise 0.
    fn side(&self, position: usize, layers: &Layers) -> i64 {
        let layer = layers.numbers[position] as usize;
        i64::from(self.own.end < layers.count() && layer + 1 >= self.own.end)
            - i64::from(self.own.start > 0 && layer <= self.own.start)
    }
}

impl Cut {
    /// The bound at the present prices, which then take a step. `None` if time ran out.
    fn bound(&mut self, coset: &Coset, layers: &Layers, call: &Call) -> Option<u64> {
        let costs = &coset.problem.costs;
        let start = &coset.start;
        let modulus = coset.problem.modulus;
        let states = usize::from(modulus.get());
        let serial = call.for_subtask();
        let (solved, _) = call.deal(self.bands.iter(), Vec::new, |solved, band| {
            let cost = |position, shift| {
                let whole =
                    SCALE * costs.of(position, modulus.add(start.get(position), shift)) as i64;
                match band.side(position, layers) {
                    0 => whole,
                    side => whole / 2 + side * self.prices[position * states + usize::from(shift)],
                }
            };
            let swept = band.trellis.lightest(&cost, Share::WHOLE, &serial);
            solved.extend(
                swept.lightest.filter(|_| swept.is_finished).map(|lightest| (band, lightest)),
            );
        });
        let solved = Some(Vec::from_iter(solved.into_iter().flatten()))
            .filter(|solved| solved.len() == self.bands.len())?;
        // Where two bands agree their steps cancel, and so they do where neither moves a position.
        let mut sum = 0;
        let step = self.step.round() as i64;
        for (band, Lightest { cost, shifts }) in solved {
            sum += cost;
            for (position, shift) in shifts {
                let change = step * band.side(position, layers);
                self.prices[position * states + usize::from(shift)] += change;
                self.prices[position * states] -= change;
            }
        }
        self.step *= DECAY;
        Some((sum.max(0) as u64).div_ceil(SCALE as u64))
    }

    fn has_settled(&self) -> bool {
        self.step < 0.5
    }
}

impl Strategy for Bands {
    fn name(&self) -> &'static str {
        "bands"
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        self.widen(coset, turn.cycles, call);
        let can_widen = self.can_widen();
        let Some(cut) = &mut self.cut else { return Advance::Paused };
        call.begin("bounding by bands", 0);
        for _ in 0..(2.0 * turn.cycles / cut.cycles) as u64 {
            let Some(bound) =
                (!cut.has_settled()).then(|| cut.bound(coset, &self.layers, call)).flatten()
            else {
                break;
            };
            incumbent.raise(bound);
        }
        if cut.has_settled() && !can_widen { Advance::Exhausted } else { Advance::Paused }
    }
}
