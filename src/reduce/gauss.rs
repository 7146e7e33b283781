//! Gaussian elimination on the whole matrix, which has a row for each light and a column for each
//! button.
//!
//! It fits every puzzle, and takes about n³ steps and n² digits of memory for `n` buttons. So it is
//! for small or dense puzzles, and is the plain version that the other methods are tested against.

use super::reduction::{Reduction, Unknowns, Visit};
use crate::algebra::{Dense, Digits, Factored, Modulus, Reduced};
use crate::base::Result;
use crate::minimize::visit_rows;
use crate::puzzle::{Connections, Puzzle, Wiring};
use crate::run::Call;

pub(crate) struct Gauss {
    factored: Factored,
    orders: Vec<u8>,
    equations: Selection,
    unknowns: Selection,
}

/// The cells, or the buttons, that have a row or a column in the matrix.
struct Selection {
    members: Vec<usize>,
    among: usize,
    modulus: Modulus,
}

impl Selection {
    fn is_all(&self) -> bool {
        self.members.len() == self.among
    }

    fn index_of(&self, member: usize) -> usize {
        if self.is_all() { member } else { self.members.partition_point(|&other| other < member) }
    }

    fn gather(&self, whole: &Digits) -> Digits {
        if self.is_all() {
            return whole.clone();
        }
        Digits::from_values(
            self.members.iter().map(|&member| whole.get(member)).collect(),
            self.modulus,
        )
    }

    fn scatter(&self, part: Digits) -> Digits {
        if self.is_all() {
            return part;
        }
        let mut whole = Digits::zeros(self.among, self.modulus);
        for (index, value) in part.nonzero() {
            whole.set(self.members[index], value);
        }
        whole
    }
}

impl Gauss {
    pub fn new(puzzle: &Puzzle, side: Unknowns, call: &Call) -> Result<Self> {
        let modulus = puzzle.modulus();
        Dense::check_size(puzzle.cared_count(), puzzle.live_count(), modulus)?;
        let lights = Selection {
            members: puzzle.cared_cells().collect(),
            among: puzzle.size().cells(),
            modulus,
        };
        let buttons = Selection {
            members: puzzle.live_buttons().collect(),
            among: puzzle.button_size().cells(),
            modulus,
        };
        let matrix = match puzzle.wiring().map(Wiring::connections) {
            Some(Connections::Dense(matrix)) if modulus.is_two() && puzzle.is_whole() => {
                Dense::Binary(if side == Unknowns::Buttons {
                    matrix.copied(call)?
                } else {
                    matrix.transposed(call)?
                })
            }
            Some(by_light @ (Connections::Dense(_) | Connections::Amounts(_)))
                if puzzle.is_whole() && side == Unknowns::Buttons =>
            {
                let mut matrix = Dense::blank(lights.among, buttons.among, modulus, call)?;
                for (light, row) in
                    (0..lights.among).filter_map(|light| by_light.row(light)).enumerate()
                {
                    call.check()?;
                    matrix.set_row(light, &row);
                }
                matrix
            }
            _ => fill(puzzle, &lights, &buttons, side, call)?,
        };
        let factored = matrix.factor(call)?;
        let (equations, unknowns) =
            if side == Unknowns::Buttons { (lights, buttons) } else { (buttons, lights) };
        Ok(Self { orders: factored.orders(), factored, equations, unknowns })
    }

    /// With two states, the unknowns whose columns are independent of those before them.
    pub fn pivots(&self) -> Option<impl Iterator<Item = usize>> {
        let Factored::Binary(factored) = &self.factored else { return None };
        Some(factored.pivots().map(|pivot| self.unknowns.members[pivot]))
    }
}

fn fill(
    puzzle: &Puzzle,
    lights: &Selection,
    buttons: &Selection,
    side: Unknowns,
    call: &Call,
) -> Result<Dense> {
    let oriented =
        |light, button| if side == Unknowns::Buttons { (light, button) } else { (button, light) };
    let (rows, cols) = oriented(lights.members.len(), buttons.members.len());
    let mut matrix = Dense::blank(rows, cols, puzzle.modulus(), call)?;
    let mut column = Vec::new();
    call.begin("building the matrix", buttons.members.len() as u64);
    for (index, &button) in buttons.members.iter().enumerate() {
        call.check()?;
        call.advance(1);
        puzzle.list_column(button, &mut column);
        for &(cell, amount) in &column {
            let (row, col) = oriented(lights.index_of(cell), index);
            matrix.set(row, col, amount);
        }
    }
    Ok(matrix)
}

impl Reduction for Gauss {
    fn solve(&self, target: &Digits, _: &Call) -> Result<Reduced> {
        Ok(match self.factored.solve(&self.equations.gather(target)) {
            Reduced::Solution(values) => Reduced::Solution(self.unknowns.scatter(values)),
            Reduced::Witness(weights) => Reduced::Witness(self.equations.scatter(weights)),
        })
    }

    fn generator_count(&self) -> usize {
        self.orders.len()
    }

    fn order(&self, generator: usize) -> u8 {
        self.orders[generator]
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        self.unknowns.scatter(self.factored.kernel_vector(coefficients))
    }

    fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        visit_rows(
            &self.factored.kernel_matrix(call)?,
            self.unknowns.members.iter().copied(),
            visit,
        )
    }

    fn transposed(&self, puzzle: &Puzzle, call: &Call) -> Result<Option<Box<dyn Reduction>>> {
        Ok(Some(Box::new(Self::new(puzzle, Unknowns::Lights, call)?)))
    }
}
