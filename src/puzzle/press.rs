//! Playing presses.

use std::ops::Range;

use super::loops::by_loops;
use crate::algebra::gf2::Matrix;
use crate::algebra::{Bits, Digits, Modulus, Sums};
use crate::base::Result;
use crate::puzzle::{
    Board, Connections, Grid, Mechanism, Presses, Puzzle, Rule, Size, Surface, Topology, span_of,
};
use crate::run::{Backend, vectorized};

impl Puzzle {
    /// The board after the presses. Holes are 0 in it.
    ///
    /// # Errors
    /// If the board or the presses do not fit the puzzle, or if a press is not allowed at its turn.
    pub fn apply(&self, board: &Board, presses: &Presses) -> Result<Board> {
        self.check_board(board)?;
        self.check_presses(presses)?;
        self.check_order(board, presses)?;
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
    in_bulk(puzzle, presses, 1).unwrap_or_else(|| effect_by_buttons(puzzle, presses))
}

/// For each live button, what one press adds to the weighted sum of the lights.
pub(crate) fn weighed_effects(puzzle: &Puzzle, weights: &Digits) -> Digits {
    let mut sums =
        in_bulk(puzzle, weights, -1).unwrap_or_else(|| weighed_by_buttons(puzzle, weights));
    sums.keep(puzzle.live());
    sums
}

fn effect_by_buttons(puzzle: &Puzzle, presses: &Digits) -> Digits {
    let modulus = puzzle.modulus();
    let mut toggles = Vec::new();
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
    let modulus = puzzle.modulus();
    let mut toggles = Vec::new();
    let mut sums = Digits::zeros(puzzle.button_size().cells(), modulus);
    for button in puzzle.live_buttons() {
        puzzle.list_toggles(button, &mut toggles);
        let terms = toggles.iter().map(|&(cell, amount)| modulus.mul(amount, weights.get(cell)));
        sums.set(button, terms.fold(0, |sum, term| modulus.add(sum, term)));
    }
    sums
}

/// The product with the puzzle's matrix, or with its transpose if `sense` is −1, where that can be
/// done for many cells at a time.
fn in_bulk(puzzle: &Puzzle, vector: &Digits, sense: i64) -> Option<Digits> {
    let (size, modulus) = (puzzle.size(), puzzle.modulus());
    let vector = || vector.modulo(modulus);
    match puzzle.mechanism() {
        Mechanism::Ruled { rule, offsets, surface } if rule.lines().is_empty() => {
            // On a smaller board, a press may reach a cell twice, and then changes it only once.
            let is_roomy = size.rows().min(size.cols()) > 2 * span_of(offsets);
            (is_roomy || surface.topology == Topology::Plane)
                .then(|| by_stencil(puzzle, surface, &vector(), offsets, sense))
        }
        Mechanism::Ruled { rule, surface, .. } => {
            let lines_meet_once = surface.topology == Topology::Plane
                || *rule == Rule::ROW_COLUMN && !surface.topology.is_twisted();
            if lines_meet_once {
                Some(by_lines(size, &vector(), rule.lines(), modulus))
            } else {
                by_loops(surface, &vector(), rule.lines(), modulus)
            }
        }
        Mechanism::Lines if sense == 1 => Some(by_margins(size, &vector(), modulus)),
        Mechanism::Lines => Some(to_margins(size, &vector(), modulus)),
        Mechanism::Wired(wiring) => match wiring.connections() {
            Connections::Dense(matrix) if modulus.is_two() => {
                Some(Digits::Binary(by_matrix(matrix, &vector().support(), sense)))
            }
            by_light if sense == 1 => {
                let presses = vector();
                let change = |light| Some(by_light.row(light)?.dot(&presses, modulus));
                Some(Digits::from_values(
                    (0..size.cells()).map(change).collect::<Option<_>>()?,
                    modulus,
                ))
            }
            _ => None,
        },
    }
}

/// The presses are those of the rows, and then of the columns.
fn by_margins(size: Size, presses: &Digits, modulus: Modulus) -> Digits {
    let mut cells = Sums::new(size.cells(), modulus);
    let cols = size.cols();
    for row in 0..size.rows() {
        cells.add_run(row * cols, presses, size.rows(), cols);
        cells.add_to_each(row * cols, cols, presses.get(row));
    }
    cells.digits
}

/// The sum of each row, and then of each column.
fn to_margins(size: Size, weights: &Digits, modulus: Modulus) -> Digits {
    let mut sums = Sums::new(size.rows() + size.cols(), modulus);
    let cols = size.cols();
    for row in 0..size.rows() {
        let in_row = sums.total(weights, row * cols, cols);
        sums.add(row, in_row);
        sums.add_run(size.rows(), weights, row * cols, cols);
    }
    sums.digits
}

fn by_matrix(matrix: &Matrix, vector: &Bits, sense: i64) -> Bits {
    if sense == 1 {
        return matrix.mul_vector(vector);
    }
    vector.ones().fold(Bits::zeros(matrix.cols()), |mut sum, light| {
        sum ^= &matrix.row(light);
        sum
    })
}

fn by_stencil(
    puzzle: &Puzzle,
    surface: &Surface,
    vector: &Digits,
    offsets: &[(i64, i64)],
    sense: i64,
) -> Digits {
    let size = surface.size;
    let modulus = puzzle.modulus();
    let (rows, cols) = (size.rows() as i64, size.cols() as i64);
    let mut sums = Sums::new(size.cells(), modulus);
    vectorized!(Backend::default(), {
        for row in 0..rows {
            // Under a large window, most rows have no live button, and the others only a few.
            let live = live_columns(puzzle, row as usize);
            for &(down, right) in offsets.iter().take_while(|_| !live.is_empty()) {
                let first = live.start.max(-right);
                let end = live.end.min(cols - right);
                if (0..rows).contains(&(row + down)) && first < end {
                    let button = row * cols + first;
                    let light = button + down * cols + right;
                    let (to, from) = if sense == 1 { (light, button) } else { (button, light) };
                    sums.add_run(to as usize, vector, from as usize, (end - first) as usize);
                }
            }
        }
    });
    let depth = if surface.topology == Topology::Plane { 0 } else { span_of(offsets) };
    for button in size.rim(depth).filter(|&button| puzzle.is_live(button)) {
        let (row, col) = size.position(button);
        let crosses_an_edge = |(down, right): &&(i64, i64)| {
            !(0..rows).contains(&(row as i64 + down)) || !(0..cols).contains(&(col as i64 + right))
        };
        for offset in offsets.iter().filter(crosses_an_edge) {
            for cell in surface.around(button, std::slice::from_ref(offset)) {
                let (to, from) = if sense == 1 { (cell, button) } else { (button, cell) };
                sums.add(to, vector.get(from));
            }
        }
    }
    sums.digits
}

/// The columns from the first live button of a row to the last.
fn live_columns(puzzle: &Puzzle, row: usize) -> Range<i64> {
    let cols = puzzle.size().cols();
    let Some(live) = puzzle.live() else { return 0..cols as i64 };
    let in_row = &live.as_bitslice()[row * cols..][..cols];
    in_row.first_one().unwrap_or(0) as i64..in_row.last_one().map_or(0, |last| last as i64 + 1)
}

/// A cell changes once for each press on each of its lines. That counts its own press once for each
/// line, so all but one of those are taken back.
fn by_lines(size: Size, presses: &Digits, lines: &[(i64, i64)], modulus: Modulus) -> Digits {
    let (rows, cols) = (size.rows(), size.cols());
    let mut cells = Sums::new(size.cells(), modulus);
    for _ in 1..lines.len() {
        cells.digits.subtract(presses, modulus);
    }
    for &(down, right) in lines {
        if down == 0 {
            for start in (0..size.cells()).step_by(cols) {
                let in_row = cells.total(presses, start, cols);
                cells.add_to_each(start, cols, in_row);
            }
            continue;
        }
        // Number the lines so that those through a row are consecutive.
        let first_line =
            |row: usize| if right > 0 { rows - 1 - row } else { row * -right as usize };
        let mut on_lines = Sums::new(rows + cols, modulus);
        for row in 0..rows {
            on_lines.add_run(first_line(row), presses, row * cols, cols);
        }
        (0..rows)
            .for_each(|row| cells.add_run(row * cols, &on_lines.digits, first_line(row), cols));
    }
    cells.digits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;
    use crate::puzzle::Wiring;

    const SIZES: [(usize, usize); 12] = [
        (1, 1),
        (1, 70),
        (70, 1),
        (2, 2),
        (3, 63),
        (4, 64),
        (5, 65),
        (3, 130),
        (9, 5),
        (6, 7),
        (6, 6),
        (6, 9),
    ];

    /// Whether the puzzle is pressed in bulk, which must then agree with pressing by buttons.
    fn check_in_bulk(puzzle: &Puzzle, rng: &mut Rng) -> bool {
        let presses = Digits::random(puzzle.button_size().cells(), puzzle.modulus(), rng);
        let Some(cells) = in_bulk(puzzle, &presses, 1) else { return false };
        assert_eq!(cells, effect_by_buttons(puzzle, &presses), "{puzzle}");
        let weights = Digits::random(puzzle.size().cells(), puzzle.modulus(), rng);
        let expected = weighed_by_buttons(puzzle, &weights);
        assert_eq!(in_bulk(puzzle, &weights, -1), Some(expected), "{puzzle}");
        true
    }

    #[test]
    fn pressing_in_bulk_matches_pressing_by_buttons() {
        let rng = &mut Rng::new(1);
        for (rows, cols) in SIZES {
            let matrix = Matrix::from_fn(cols, rows, |_, _| rng.below(2) == 0).unwrap();
            let wired = Puzzle::builder().wiring(Wiring::from_matrix(matrix).unwrap());
            assert!(check_in_bulk(&wired.build().unwrap(), rng));
            for states in [2, 6] {
                let lines = Puzzle::builder()
                    .rule(Rule::LINES)
                    .rows(rows)
                    .cols(cols)
                    .states(states)
                    .build()
                    .unwrap();
                assert!(check_in_bulk(&lines, rng));
            }
            for &topology in Topology::ALL {
                let pattern = Board::from_fn(Size::small(3, 5), |_, _| rng.below(2) == 0);
                let lopsided = Rule::from_stencil(&pattern).unwrap();
                for rule in Rule::ALL.iter().chain([&lopsided]) {
                    let builder = Puzzle::builder().rows(rows).cols(cols).topology(topology);
                    let states = [2, 2, 3, 4, 255][rng.below(5)];
                    let puzzle = builder.rule(rule.clone()).states(states).build().unwrap();
                    let must_be_bulk = topology == Topology::Plane
                        || (*rule != Rule::QUEEN || !topology.is_twisted()) && rows.min(cols) >= 5;
                    assert!(check_in_bulk(&puzzle, rng) || !must_be_bulk, "{puzzle}");
                }
            }
        }
    }
}
