//! A stencil's equations, of which only those near an edge are ever listed.

use crate::algebra::Bits;
use crate::puzzle::{Mechanism, Puzzle, Size, span_of};
use crate::reduce::Unknowns;

/// The most terms that the rim's equations may have in all.
const RIM_TERMS: u64 = 1 << 24;

/// An equation and an unknown at each cell. Every coefficient is 1.
pub(super) struct Equations<'a> {
    pub size: Size,
    /// The steps from an inner equation to its unknowns.
    pub taps: Vec<(i64, i64)>,
    /// The rim is the cells with fewer than this many between them and an edge.
    pub depth: usize,
    pub rim: Vec<RimEquation>,
    pub masks: Masks<'a>,
}

/// An equation that an edge may cut short, or a seam lead elsewhere.
pub(super) struct RimEquation {
    pub cell: usize,
    pub unknowns: Vec<usize>,
}

/// The cells that have an equation, and those that have an unknown. `None` stands for all.
#[derive(Clone, Copy, Default)]
pub(super) struct Masks<'a> {
    equations: Option<&'a Bits>,
    unknowns: Option<&'a Bits>,
}

impl Masks<'_> {
    pub fn is_whole(self) -> bool {
        self.equations.is_none() && self.unknowns.is_none()
    }

    pub fn has_equation(self, cell: usize) -> bool {
        self.equations.is_none_or(|mask| mask.get(cell))
    }

    pub fn has_unknown(self, cell: usize) -> bool {
        self.unknowns.is_none_or(|mask| mask.get(cell))
    }
}

impl<'a> Equations<'a> {
    /// `None` unless the puzzle is a stencil, on a board that is more than a rim.
    pub fn new(puzzle: &'a Puzzle, side: Unknowns) -> Option<Self> {
        let Mechanism::Ruled { rule, offsets, .. } = puzzle.mechanism() else { return None };
        let size = puzzle.size();
        let depth = span_of(offsets);
        if !rule.lines().is_empty()
            || offsets.is_empty()
            || size.rows().min(size.cols()) <= 2 * depth
            || (2 * depth.max(1) * offsets.len()) as u64 * (size.rows() + size.cols()) as u64
                > RIM_TERMS
        {
            return None;
        }
        let (sense, masks) = match side {
            Unknowns::Buttons => (-1, Masks { equations: puzzle.cared(), unknowns: puzzle.live() }),
            Unknowns::Lights => (1, Masks { equations: puzzle.live(), unknowns: puzzle.cared() }),
        };
        let taps = offsets.iter().map(|(down, right)| (sense * down, sense * right)).collect();
        Some(Self { size, taps, depth, rim: list_rim(puzzle, side, depth, masks), masks })
    }
}

fn list_rim(puzzle: &Puzzle, side: Unknowns, depth: usize, masks: Masks) -> Vec<RimEquation> {
    let cells = puzzle.size().rim(depth).filter(|&cell| masks.has_equation(cell));
    let mut rim = Vec::from_iter(cells.map(|cell| RimEquation { cell, unknowns: Vec::new() }));
    let mut column = Vec::new();
    // No button further in reaches the rim.
    for button in puzzle.size().rim(2 * depth) {
        puzzle.list_column(button, &mut column);
        for &(light, _) in &column {
            let (cell, unknown) =
                if side == Unknowns::Buttons { (light, button) } else { (button, light) };
            if let Ok(index) = rim.binary_search_by_key(&cell, |equation| equation.cell) {
                rim[index].unknowns.push(unknown);
            }
        }
    }
    rim
}
