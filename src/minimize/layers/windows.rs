//! Large neighborhood search: solve a window of a few layers exactly, with the rest held still, and
//! then move the window. It improves the best vector, and proves nothing.
//!
//! A window costs one sweep of the `trellis`, which is exponential in its height. So windows start
//! thin, and grow when a pass gains nothing. On a board that few presses solve, `prices` is
//! quicker.

use super::{Layers, equations, equations_trellis};
use crate::base::Rng;
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::strategy::{Advance, Planned, Strategy, Turn};
use crate::minimize::trellis::Effort;
use crate::run::{Call, Share};

const FIRST_HEIGHT: usize = 4;
const PLANNING_CYCLES_PER_ENTRY: f64 = 1000.0;

pub(in crate::minimize) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    // A window of a large board is as cheap as one of a small, so only the equations must be waited for.
    let layerings = Layers::all(coset, Some(equations(coset, 8.0 * allowance, call)?));
    let windows = Windows {
        layerings,
        height: FIRST_HEIGHT,
        layering: 0,
        top: 0,
        has_gained: false,
        was_slow: false,
        rng: Rng::new(0),
    };
    (!windows.layerings.is_empty()).then(|| Box::new(windows) as _)
}

struct Windows {
    layerings: Vec<Layers>,
    /// It grows after a pass along every layering, unless that was slow and gained something.
    height: usize,
    /// Where the next window is.
    layering: usize,
    top: usize,
    has_gained: bool,
    /// Whether sweeping a window of this pass took longer than planning it.
    was_slow: bool,
    rng: Rng,
}

impl Windows {
    /// Windows overlap by about half, and by chance, so that no two passes have the same edges.
    fn move_on(&mut self) {
        if self.top + self.height < self.layerings[self.layering].count() {
            self.top += 1 + self.height / 4 + self.rng.below(self.height / 2);
            return;
        }
        (self.top, self.layering) = (0, (self.layering + 1) % self.layerings.len());
        if self.layering == 0 {
            if !(self.has_gained && self.was_slow) {
                self.height += 1 + self.height / 16;
            }
            (self.has_gained, self.was_slow) = (false, false);
        }
    }
}

impl Strategy for Windows {
    fn name(&self) -> &'static str {
        "windows"
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        let problem = &coset.problem;
        let mut vector = incumbent.best();
        let mut left = turn.cycles;
        let Some(equations) = equations(coset, f64::INFINITY, call) else {
            return Advance::Exhausted;
        };
        call.begin("improving windows", 0);
        let is_exhausted =
            |windows: &Self| windows.layerings.iter().all(|layers| windows.height > layers.count());
        while left > 0.0 && !is_exhausted(self) {
            let layers = &self.layerings[self.layering];
            let positions = layers.positions(
                &(self.top.min(layers.count())..layers.count().min(self.top + self.height)),
            );
            let Ok(by_position) = equations.by_position.restricted(&positions, |_| true) else {
                break;
            };
            let planning = PLANNING_CYCLES_PER_ENTRY * (by_position.entry_count() + 1) as f64;
            let trellis = equations_trellis(
                coset,
                by_position,
                &positions,
                &mut Effort::new(turn.cycles, call),
            );
            // A window that is too wide waits for a longer turn.
            let Some(trellis) = trellis.filter(|trellis| trellis.cycles <= turn.cycles / 2.0)
            else {
                break;
            };
            left -= planning + trellis.cycles;
            self.was_slow |= trellis.cycles > planning;
            let cost = |position, shift| {
                problem.costs.of(position, problem.modulus.add(vector.get(position), shift)) as i64
            };
            let before: i64 = positions.iter().map(|&position| cost(position as usize, 0)).sum();
            let Some(lightest) = trellis
                .lightest(&cost, Share::WHOLE, &call.unwatched())
                .lightest
                .filter(|lightest| lightest.cost <= before)
            else {
                break;
            };
            self.has_gained |= lightest.cost < before;
            lightest.apply(&mut vector, problem.modulus);
            self.move_on();
        }
        coset.offer(incumbent, vector);
        if is_exhausted(self) { Advance::Exhausted } else { Advance::Paused }
    }
}
