//! Playing presses.

use crate::algebra::words::{self, words_for};
use crate::algebra::{Bits, Digits};
use crate::base::Result;
use crate::puzzle::{Board, Connections, Grid, Mechanism, Presses, Puzzle, Rule, Size, Topology};
use crate::run::{Backend, vectorized};

impl Puzzle {
    /// The board after the presses. Holes are 0 in it.
    ///
    /// # Errors
    /// If the board or the presses do not fit the puzzle.
    pub fn apply(&self, board: &Board, presses: &Presses) -> Result<Board> {
        self.check_board(board)?;
        self.check_presses(presses)?;
        let mut cells = effect(self, &presses.0.digits);
        cells.add_scaled(&board.0.digits.modulo(self.modulus()), 1, self.modulus());
        cells.keep(self.lights());
        Ok(Board(Grid::new(self.size(), cells)))
    }

    /// The board that these presses solve.
    pub(crate) fn scrambled(&self, presses: &Digits, ending: Option<u8>) -> Board {
        let mut cells = self.goal_digits(ending);
        cells.subtract(&effect(self, presses), self.modulus());
        cells.keep(self.lights());
        Board(Grid::new(self.size(), cells))
    }

    /// Whether a board fits the puzzle and meets its goal.
    pub fn is_solved(&self, board: &Board) -> bool {
        self.check_board(board).is_ok()
            && self.endings().into_iter().any(|ending| self.target(board, ending).is_zero())
    }
}

/// What the presses add to each light. What they add to a hole is unspecified.
pub(crate) fn effect(puzzle: &Puzzle, presses: &Digits) -> Digits {
    by_words(puzzle, presses, 1).unwrap_or_else(|| effect_by_buttons(puzzle, presses))
}

/// For each live button, what one press adds to the weighted sum of the lights.
pub(crate) fn weighed_effects(puzzle: &Puzzle, weights: &Digits) -> Digits {
    let mut sums =
        by_words(puzzle, weights, -1).unwrap_or_else(|| weighed_by_buttons(puzzle, weights));
    sums.keep(puzzle.live());
    sums
}

fn effect_by_buttons(puzzle: &Puzzle, presses: &Digits) -> Digits {
    let (modulus, mut toggles) = (puzzle.modulus(), Vec::new());
    let mut cells = Digits::zeros(puzzle.size().cells(), modulus);
    for (button, times) in presses.nonzero() {
        puzzle.list_toggles(button, &mut toggles);
        for &(cell, amount) in &toggles {
            cells.set(cell, modulus.add(cells.get(cell), modulus.mul(amount, times)));
        }
    }
    cells
}

fn weighed_by_buttons(puzzle: &Puzzle, weights: &Digits) -> Digits {
    let (modulus, mut toggles) = (puzzle.modulus(), Vec::new());
    let mut sums = Digits::zeros(puzzle.button_size().cells(), modulus);
    for button in puzzle.live_buttons() {
        puzzle.list_toggles(button, &mut toggles);
        let terms = toggles.iter().map(|&(cell, amount)| modulus.mul(amount, weights.get(cell)));
        sums.set(button, terms.fold(0, |sum, term| modulus.add(sum, term)));
    }
    sums
}

/// The product with the puzzle's matrix, or with its transpose if `sense` is −1, where that can be
/// done a word at a time.
fn by_words(puzzle: &Puzzle, vector: &Digits, sense: i64) -> Option<Digits> {
    let (size, vector) = (puzzle.size(), puzzle.modulus().is_two().then(|| vector.support())?);
    let product = match puzzle.mechanism() {
        Mechanism::Ruled { rule, offsets, surface }
            if rule.lines().is_empty() && surface.topology == Topology::Plane =>
        {
            vectorized!(Backend::default(), by_stencil(size, &vector, offsets, sense))
        }
        Mechanism::Ruled { rule, surface, .. }
            if *rule == Rule::ROW_COLUMN && !surface.topology.is_twisted() =>
        {
            by_lines(size, &vector)
        }
        Mechanism::Ruled { .. } => return None,
        Mechanism::Wired(wiring) => match wiring.connections() {
            Connections::Dense(matrix) if sense == 1 => matrix.mul_vector(&vector),
            Connections::Dense(matrix) => {
                vector.ones().fold(Bits::zeros(matrix.cols()), |mut sum, light| {
                    sum ^= &matrix.row(light);
                    sum
                })
            }
            Connections::Sparse(_) => return None,
        },
    };
    Some(Digits::Binary(product))
}

#[inline(always)]
fn by_stencil(size: Size, presses: &Bits, offsets: &[(i64, i64)], sense: i64) -> Bits {
    let (rows, cols) = (size.rows() as i64, size.cols() as i64);
    let (mut cells, mut buffer) = (Bits::zeros(size.cells()), vec![0; words_for(size.cols())]);
    for row in 0..rows {
        for (down, right) in offsets.iter().map(|(down, right)| (sense * down, sense * right)) {
            if (0..rows).contains(&(row + down)) && right.abs() < cols {
                let (start, len) = (row * cols + (-right).max(0), (cols - right.abs()) as usize);
                let run = &mut buffer[..words_for(len)];
                words::read(presses.words(), start as usize, len, run);
                words::xor_at(cells.words_mut(), (start + down * cols + right) as usize, run);
            }
        }
    }
    cells
}

/// A cell changes once for each press in its row or its column, and its own is in both.
fn by_lines(size: Size, presses: &Bits) -> Bits {
    let (cols, mut cells) = (size.cols(), presses.clone());
    let (whole_row, mut in_columns) = (Bits::filled(cols, true), Bits::zeros(cols));
    for start in (0..size.cells()).step_by(cols) {
        let row = presses.slice(start, cols);
        in_columns ^= &row;
        if words::parity(row.words()) {
            words::xor_at(cells.words_mut(), start, whole_row.words());
        }
    }
    for start in (0..size.cells()).step_by(cols) {
        words::xor_at(cells.words_mut(), start, in_columns.words());
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::Modulus;
    use crate::algebra::gf2::Matrix;
    use crate::base::Rng;
    use crate::puzzle::Wiring;

    #[test]
    fn pressing_by_words_matches_pressing_by_buttons() {
        let rng = &mut Rng::new(1);
        for (rows, cols) in [(1, 1), (1, 70), (70, 1), (2, 2), (3, 63), (4, 64), (5, 65), (3, 130)]
        {
            let size = Size::new(rows, cols).unwrap();
            let lopsided =
                Rule::from_stencil(&Board::from_fn(Size::small(3, 5), |_, _| rng.below(2) == 0))
                    .unwrap();
            let matrix = Matrix::from_fn(cols, rows, |_, _| rng.below(2) == 0).unwrap();
            let wired =
                Puzzle::builder().wiring(Wiring::from_matrix(matrix).unwrap()).build().unwrap();
            for puzzle in [Rule::ROW_COLUMN, Rule::KNIGHT, lopsided]
                .map(|rule| Puzzle::new(rule, size))
                .into_iter()
                .chain([wired])
            {
                let presses = Digits::random(puzzle.button_size().cells(), Modulus::TWO, rng);
                assert_eq!(
                    by_words(&puzzle, &presses, 1),
                    Some(effect_by_buttons(&puzzle, &presses))
                );
                let weights = Digits::random(puzzle.size().cells(), Modulus::TWO, rng);
                assert_eq!(
                    by_words(&puzzle, &weights, -1),
                    Some(weighed_by_buttons(&puzzle, &weights))
                );
            }
        }
    }
}
