//! Banded Gaussian elimination, for a stencil on a board that is long and narrow.
//!
//! Number the cells along the long side, so that a press changes only lights within `reach` places
//! of its button. Take the buttons in order, and subtract from each the earlier ones that lead at
//! its first light, until it leads at a new light or is gone. Nothing ever leaves the band, so the
//! work is at most cells × reach² and the memory cells × reach, however large the kernel is. On a
//! board that is nearer to a square, the chase of a stencil wins.

use std::ops::Range;

use super::reduction::{Reduction, Unknowns, Visit, visit_generators};
use crate::algebra::{Dense, Digits, Modulus, Reduced, Sums, memory};
use crate::base::Result;
use crate::puzzle::{Mechanism, Puzzle, Size, Topology, span_of};
use crate::run::{Call, vectorized};

/// Buttons and lights are both known by their *places* in the band. A light's place is `reach`
/// more than its button's, so that the lights of the button at `p` are from `p` to `p + 2 reach`.
pub(super) struct Band {
    order: Order,
    /// For each button, a digit for each of its lights. From its leading light on, they are what
    /// is left of the button. Before that, they are the multiples of the leaders that it lost.
    rows: Digits,
    /// For each light, the button that leads there, or [`NONE`].
    leaders: Vec<u32>,
    /// For each button, the light where it leads, or [`NONE`].
    leads: Vec<u32>,
    /// The live buttons that vanished. Each gives a quiet pattern.
    vanished: Vec<u32>,
    /// The inverse of each residue, or 0 if it has none.
    inverses: Vec<u8>,
    modulus: Modulus,
}

const NONE: u32 = u32::MAX;

/// The order of the cells: one short line after another.
#[derive(Clone, Copy)]
struct Order {
    size: Size,
    /// Where edges are glued, the lines are taken from both ends in turn, so that they stay near.
    is_folded: bool,
    reach: usize,
}

impl Order {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let Mechanism::Ruled { rule, offsets, surface } = puzzle.mechanism() else { return None };
        let size = puzzle.size();
        let span = span_of(offsets);
        let short = size.rows().min(size.cols());
        let is_folded = surface.topology != Topology::Plane;
        let reach = if is_folded { (2 * span + 2) * short } else { span * (short + 1) };
        rule.lines().is_empty().then_some(Self { size, is_folded, reach })
    }

    fn place(self, cell: usize) -> usize {
        let ((row, col), rows, cols) =
            (self.size.position(cell), self.size.rows(), self.size.cols());
        let (line, lines, within, short) =
            if rows >= cols { (row, rows, col, cols) } else { (col, cols, row, rows) };
        let turn = if self.is_folded { (2 * line).min(2 * (lines - line) - 1) } else { line };
        turn * short + within
    }

    fn cell(self, place: usize) -> usize {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let (turn, within) = (place / rows.min(cols), place % rows.min(cols));
        let line = match (self.is_folded, turn % 2) {
            (false, _) => turn,
            (true, 0) => turn / 2,
            (true, _) => rows.max(cols) - 1 - turn / 2,
        };
        if rows >= cols { line * cols + within } else { within * cols + line }
    }

    fn width(self) -> usize {
        2 * self.reach + 1
    }
}

impl Band {
    /// Whether the board is so long that a list of its connections, or the chase of its stencil
    /// along its edges, would be a burden.
    pub fn is_worthwhile(puzzle: &Puzzle) -> bool {
        const LEAST_CELLS: usize = 1 << 18;
        const LEAST_WIDTHS: usize = 8;
        let size = puzzle.size();
        let is_long = |order: Order| size.rows().max(size.cols()) >= LEAST_WIDTHS * order.width();
        size.cells() >= LEAST_CELLS && Order::of(puzzle).is_some_and(is_long)
    }

    /// `None` if the puzzle is no stencil, if its band is too large, or if K is composite and a
    /// button would lead with an amount that has no inverse.
    pub fn new(puzzle: &Puzzle, call: &Call) -> Result<Option<Self>> {
        let modulus = puzzle.modulus();
        let cells = puzzle.size().cells();
        let fits = |order: &Order| Dense::check_size(order.width(), cells, modulus).is_ok();
        let Some(order) = Order::of(puzzle).filter(fits) else { return Ok(None) };
        let width = order.width();
        memory::check_room(cells * (8 + if modulus.is_two() { width / 8 } else { width }))?;
        let mut band = Self {
            order,
            rows: Digits::zeros(0, modulus),
            leaders: vec![NONE; cells + width],
            leads: vec![NONE; cells],
            vanished: Vec::new(),
            inverses: (0..modulus.get()).map(|digit| modulus.inverse(digit).unwrap_or(0)).collect(),
            modulus,
        };
        let mut rows = Sums::new(cells * width, modulus);
        let mut row = Sums::new(width, modulus);
        let mut column = Vec::new();
        call.begin("eliminating", cells as u64);
        for button in (0..cells).filter(|&button| puzzle.is_live(order.cell(button))) {
            call.pace(button)?;
            puzzle.list_column(order.cell(button), &mut column);
            row.digits.clear();
            for &(cell, amount) in &column {
                row.digits.set(order.place(cell) + order.reach - button, amount);
            }
            match vectorized!(call.backend, band.reduce(button, &mut row, &rows.digits)) {
                None => band.vanished.push(button as u32),
                Some(offset) if band.inverses[usize::from(row.digits.get(offset))] == 0 => {
                    return Ok(None);
                }
                Some(offset) => {
                    band.leaders[button + offset] = button as u32;
                    band.leads[button] = (button + offset) as u32;
                }
            }
            rows.add_run(button * width, &row.digits, 0, width);
        }
        Ok(Some(Self { rows: rows.digits, ..band }))
    }

    /// Subtracts leaders from the lights in `row`, which start at the place `first`, and leaves each
    /// multiple where it cleared a light. It stops at the first light that has no leader.
    #[inline(always)]
    fn reduce(&self, first: usize, row: &mut Sums, rows: &Digits) -> Option<usize> {
        let mut next = 0;
        while let Some(offset) = row.digits.next_nonzero(next) {
            let Some(leader) = self.leader_at(first + offset) else { return Some(offset) };
            let inverse = self.inverses[usize::from(rows.get(leader.start))];
            let multiple = self.modulus.mul(row.digits.get(offset), inverse);
            row.add_scaled_run(offset, rows, leader, self.modulus.neg(multiple));
            row.digits.set(offset, multiple);
            next = offset + 1;
        }
        None
    }

    /// The digits of [`rows`](Self::rows) that are left of the button that leads at a light.
    #[inline(always)]
    fn leader_at(&self, light: usize) -> Option<Range<usize>> {
        let button = self.leaders[light] as usize;
        let width = self.order.width();
        (self.leaders[light] != NONE).then(|| button * width + light - button..(button + 1) * width)
    }

    /// The presses that make these multiples of the leaders, with the vanished buttons as given.
    /// Each button is its leader plus the multiples that it lost, so the last is settled first.
    fn presses(&self, mut multiples: Sums, of_vanished: &Digits) -> Digits {
        let width = self.order.width();
        let modulus = self.modulus;
        let mut presses = Digits::zeros(self.leads.len(), modulus);
        for (index, times) in of_vanished.nonzero() {
            presses.set(self.order.cell(self.vanished[index] as usize), times);
        }
        for (button, &lead) in self.leads.iter().enumerate().rev() {
            let cell = self.order.cell(button);
            let (times, lost) = match lead {
                NONE => (presses.get(cell), width),
                _ => (multiples.digits.get(lead as usize), lead as usize - button),
            };
            presses.set(cell, times);
            let start = button * width;
            multiples.add_scaled_run(button, &self.rows, start..start + lost, modulus.neg(times));
        }
        presses
    }

    /// Weighs a light that has no leader, and each earlier light so that its leader cancels.
    fn witness(&self, stuck: usize) -> Digits {
        let modulus = self.modulus;
        let mut by_place = Digits::unit(self.leaders.len(), stuck, modulus);
        for light in (0..stuck).rev() {
            let Some(leader) = self.leader_at(light) else { continue };
            let inverse = self.inverses[usize::from(self.rows.get(leader.start))];
            let terms = leader
                .zip(light..)
                .map(|(at, light)| u32::from(self.rows.get(at)) * u32::from(by_place.get(light)));
            let total = terms.map(u64::from).sum::<u64>() % u64::from(modulus.get());
            by_place.set(light, modulus.neg(modulus.mul(total as u8, inverse)));
        }
        let mut weights = Digits::zeros(self.leads.len(), modulus);
        for (light, weight) in by_place.nonzero() {
            weights.set(self.order.cell(light - self.order.reach), weight);
        }
        weights
    }
}

impl Reduction for Band {
    fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        let mut lights = Sums::new(self.leaders.len(), self.modulus);
        for (cell, amount) in target.nonzero() {
            lights.digits.set(self.order.place(cell) + self.order.reach, amount);
        }
        let stuck = self.reduce(0, &mut lights, &self.rows);
        call.check()?;
        Ok(match stuck {
            Some(light) => Reduced::Witness(self.witness(light)),
            None => Reduced::Solution(self.presses(lights, &Digits::zeros(0, self.modulus))),
        })
    }

    fn generator_count(&self) -> usize {
        self.vanished.len()
    }

    fn order(&self, _: usize) -> u8 {
        self.modulus.get()
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        self.presses(Sums::new(self.leaders.len(), self.modulus), coefficients)
    }

    fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        visit_generators(self, self.leads.len(), call, visit)
    }

    fn transposed(&self, puzzle: &Puzzle, call: &Call) -> Result<Option<Box<dyn Reduction>>> {
        super::choice::chase(puzzle, Unknowns::Lights, call).map(Some)
    }
}
