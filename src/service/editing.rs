//! What the page needs in order to let people edit a puzzle.

use super::Setup;
use crate::algebra::{Bits, Digits};
use crate::format::{Case, Description};
use crate::puzzle::{Board, Goal, Grid, Mechanism, Nearest, Puzzle, Size, Topology};

impl Setup {
    /// The settings, with all written out that `puzzle` took from elsewhere: from a preset, or from
    /// the text of a board, as its size, its holes or the wiring in a Flip ID.
    pub fn written_out(&self, puzzle: &Puzzle) -> Description {
        let mut all = self.description().clone();
        (all.preset, all.rows, all.cols) = (None, None, None);
        let has_press = all.presses().next().is_some();
        match puzzle.mechanism() {
            Mechanism::Ruled { rule, surface, .. } => {
                all.rule = all.rule.or((!has_press).then(|| rule.clone()));
                all.topology = Some(surface.topology).filter(|&glued| glued != Topology::Plane);
            }
            Mechanism::Lines => {}
            Mechanism::Wired(_) if has_press => {}
            Mechanism::Wired(wiring) if wiring.names().is_some() => {
                all.wiring = Some(wiring.clone())
            }
            Mechanism::Wired(wiring) => all.matrix = Some(wiring.clone()),
        }
        let size = puzzle.size();
        all.size = match puzzle.shape() {
            Some(shape) => shape.side(size).and_then(Size::square).ok(),
            None => puzzle.has_rows().then_some(size),
        };
        all.states = Some(puzzle.states()).filter(|&states| states > 2);
        all.goal = all.goal.or(Some(puzzle.goal().clone())).filter(|goal| *goal != Goal::Off);
        let cells = if puzzle.lights().is_some() { size.cells() } else { 0 };
        let is_hole = |&cell: &usize| puzzle.is_inside(cell) && !puzzle.is_light(cell);
        let holes = Digits::Binary(Bits::from_ones(size.cells(), (0..cells).filter(is_hole)));
        all.holes = (!holes.is_zero()).then(|| Board(Grid::new(size, holes)));
        all
    }
}

/// The board that the nearest presses solve. It differs only in the cells that they leave wrong.
pub fn nearest_board(Case { puzzle, board, .. }: &Case, nearest: &Nearest) -> Board {
    let solved = puzzle.scrambled(&nearest.presses.0.digits, nearest.ending);
    let mut cells = board.0.digits.modulo(puzzle.modulus()).into_owned();
    for &cell in nearest.wrong_cells() {
        cells.set(cell, solved.0.digits.get(cell));
    }
    Board(Grid::new(puzzle.size(), cells))
}
