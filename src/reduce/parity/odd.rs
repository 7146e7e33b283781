//! Both sides odd: the Gale–Berlekamp game. Choose the columns to flip, and each row follows.

use foldhash::HashSet;

use super::lines::Lines;
use super::strip::{self, Strip};
use crate::algebra::Bits;
use crate::base::Rng;
use crate::minimize::{Found, Request, TIES_DIMENSION};
use crate::run::{Call, Share};

/// There are at least as many rows as columns.
pub(super) fn minimize(lines: &Lines, request: Request, call: &Call) -> Found<Bits> {
    let (rows, cols, share) = (lines.size.rows(), lines.size.cols(), request.share);
    let mut game =
        Game { lines, best: lines.settle(Bits::zeros(cols)), lower: request.floor, call };
    let cycles = Strip::cycles(rows, cols);
    if cycles > 1e7 {
        game.try_untouched_rows();
    }
    let ties_matter = rows + cols - 2 <= TIES_DIMENSION;
    let finished = if !ties_matter && game.is_proven() {
        true
    } else if cols <= strip::MAX_WIDTH
        && (share != Share::WHOLE || ties_matter || call.may_afford(cycles))
    {
        game.narrow_bounds(cycles / 64.0);
        game.exhaust(ties_matter, share)
    } else {
        game.narrow_bounds(f64::INFINITY);
        false
    };
    call.show_bounds(None);
    let (weight, flips) = game.best;
    Found::new(lines.clone().flipped(&flips), weight, game.lower, finished, share)
}

struct Game<'a> {
    lines: &'a Lines,
    best: (u64, [Bits; 2]),
    lower: u64,
    call: &'a Call,
}

impl Game<'_> {
    fn is_proven(&self) -> bool {
        self.lower >= self.best.0
    }

    fn offer(&mut self, settled: (u64, [Bits; 2])) {
        if settled.0 < self.best.0 {
            self.best = settled;
        }
        self.call.show_bounds(Some((self.lower, self.best.0)));
    }

    /// With fewer presses than rows, some row has none, and that row shows the columns to flip.
    fn try_untouched_rows(&mut self) {
        let (rows, call) = (self.lines.size.rows(), self.call.portion(0.25));
        let mut tried = HashSet::default();
        for row in (0..rows).map(|row| self.lines.row(row)) {
            if call.is_spent() {
                return;
            } else if tried.insert(row.clone()) {
                self.offer(self.lines.settle(row));
            }
        }
        self.lower = self.lower.max(self.best.0.min(rows as u64));
    }

    /// Alternates local search with ever wider strips, whose own minima sum to a bound.
    fn narrow_bounds(&mut self, allowance: f64) {
        let (rows, cols) = (self.lines.size.rows(), self.lines.size.cols());
        let (mut rng, mut transposed) = (Rng::new(0), None);
        for width in (9..).step_by(2).map(|width: usize| width.min(strip::MAX_WIDTH)) {
            let cycles = Strip::cycles(rows, width) * cols.div_ceil(width) as f64;
            if cycles > allowance || self.is_proven() || self.call.is_spent() {
                return;
            }
            self.call.begin("improving", 0);
            let transposed = transposed.get_or_insert_with(|| self.lines.transposed());
            let per_descent = self.lines.size.cells() as f64 / 4.0 + 400.0 * rows as f64;
            for _ in (0..=(cycles / per_descent) as u64).take_while(|_| !self.call.is_spent()) {
                self.descend(transposed, &mut rng);
            }
            let starts = (0..cols).step_by(width).take_while(|_| !self.call.is_spent());
            let minima = starts.filter_map(|start| {
                Strip::new(self.lines, start..cols.min(start + width)).free_minimum(self.call)
            });
            self.lower = self.lower.max(minima.sum());
        }
    }

    /// Shakes the best columns, and then settles rows and columns in turn for as long as it helps.
    fn descend(&mut self, transposed: &Lines, rng: &mut Rng) {
        let mut cols = self.best.1[1].clone();
        (0..1 + rng.below(cols.len())).for_each(|_| cols.flip(rng.below(cols.len())));
        let mut current = self.lines.settle(cols);
        while !self.call.is_spent() {
            let [cols, _] = transposed.settle(current.1[0].clone()).1;
            match self.lines.settle(cols) {
                better if better.0 < current.0 => current = better,
                _ => break,
            }
        }
        self.offer(current);
    }

    fn exhaust(&mut self, ties_matter: bool, share: Share) -> bool {
        let cols = self.lines.size.cols();
        // So few choices are not worth interrupting, or dividing.
        let (share, call) =
            if ties_matter { (Share::WHOLE, &self.call.unlimited()) } else { (share, self.call) };
        let (choices, finished) = Strip::new(self.lines, 0..cols).best_choices(share, call);
        let settled = choices
            .into_iter()
            .map(|choice| self.lines.settle(Bits::from_words(vec![choice], cols)));
        let best =
            settled.min_by_key(|(weight, flips)| (*weight, self.lines.clone().flipped(flips)));
        if let Some(best) = best.filter(|best| best.0 <= self.best.0) {
            self.best = best;
        }
        finished
    }
}
