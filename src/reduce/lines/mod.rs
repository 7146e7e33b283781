//! Rules made of whole lines, solved for the sums of the presses along those lines.
//!
//! Let `B` be the [`Incidence`] of the cells with the lines. A press reaches each other cell along
//! at most one line, and its own along all, so the puzzle's matrix is `B Bᵀ − e I`, where the
//! *excess* `e` is the lines through a cell less one. If `e` is a unit modulo K, the sums `s = Bᵀ x`
//! fix the presses, `x = (B s − b) / e`, and solve `(BᵀB − e I) s = Bᵀ b`. That system has an unknown
//! for a line and not for a cell. It is eliminated, unless it is a [`Rectangle`]'s.

mod incidence;
mod rectangle;

use incidence::Incidence;
use rectangle::Rectangle;

use super::reduction::{Reduction, Visit};
use crate::algebra::words::{self, words_for};
use crate::algebra::{Digits, Factored, Reduced};
use crate::base::{Error, Result, limits};
use crate::minimize::Columns;
use crate::puzzle::{Mechanism, Puzzle, Rule, Topology};
use crate::run::Call;

pub(crate) struct LineSums {
    incidence: Incidence,
    /// `1 / e`.
    inverse_excess: u8,
    system: System,
    orders: Vec<u8>,
}

/// The system in the lines' sums.
enum System {
    Eliminated(Factored),
    Rectangle(Rectangle),
}

impl LineSums {
    /// Whether the method fits the puzzle, and leaves less to eliminate than it has buttons.
    pub fn is_worthwhile(puzzle: &Puzzle) -> bool {
        let lines = |slopes: &[isize]| {
            let (rows, cols) = (puzzle.size().rows() as u64, puzzle.size().cols() as u64);
            slopes.len() as u64 * (rows + cols)
        };
        slopes(puzzle).is_ok_and(|slopes| {
            is_rectangle(puzzle, slopes) || lines(slopes) < puzzle.live_count() as u64
        })
    }

    pub fn new(puzzle: &Puzzle, call: &Call) -> Result<Self> {
        let (slopes, size, modulus) = (slopes(puzzle)?, puzzle.size(), puzzle.modulus());
        limits::WIDE_CELLS.check(size.rows().max(size.cols()))?;
        let incidence = Incidence::new(size, slopes, puzzle.live().cloned(), modulus);
        let excess = slopes.len() as u8 % modulus.get();
        let (orders, system) = if is_rectangle(puzzle, slopes) {
            let rectangle = Rectangle::new(size, modulus, call)?;
            (rectangle.orders(), System::Rectangle(rectangle))
        } else {
            let factored = incidence.crossings(excess, call)?.factor(call)?;
            (factored.orders(), System::Eliminated(factored))
        };
        let inverse_excess =
            modulus.inverse(excess).ok_or_else(|| Error::internal("the excess is no unit"))?;
        Ok(Self { incidence, inverse_excess, system, orders })
    }

    /// The presses that have these sums, and add `target` to the lights, or nothing.
    fn presses(&self, sums: &Digits, target: Option<&Digits>) -> Digits {
        let modulus = self.incidence.modulus;
        let mut scaled = Digits::zeros(sums.len(), modulus);
        scaled.add_scaled(sums, self.inverse_excess, modulus);
        let mut presses = self.incidence.spread(&scaled);
        if let Some(target) = target {
            presses.add_scaled(target, modulus.neg(self.inverse_excess), modulus);
        }
        presses
    }
}

/// The slopes of the lines other than rows, or why the method does not fit.
fn slopes(puzzle: &Puzzle) -> Result<&'static [isize]> {
    let why = match puzzle.mechanism() {
        Mechanism::Ruled { rule, .. } if ![Rule::ROW_COLUMN, Rule::QUEEN].contains(rule) => {
            "it needs row-column or queen"
        }
        Mechanism::Lines | Mechanism::Wired(_) => "it needs row-column or queen",
        _ if puzzle.live() != puzzle.cared() => "it takes no dead buttons and no open cells",
        Mechanism::Ruled { rule, surface, .. } if *rule == Rule::ROW_COLUMN => {
            if !surface.topology.is_twisted() {
                return Ok(&[0]);
            }
            "under row-column it needs a board with no twist"
        }
        Mechanism::Ruled { surface, .. } => {
            if surface.topology == Topology::Plane && !puzzle.states().is_multiple_of(3) {
                return Ok(&[0, 1, -1]);
            }
            "under queen it needs a flat board, and a number of states that 3 does not divide"
        }
    };
    Err(Error::unsupported(why))
}

/// Two states are left to elimination here, which gives their kernel as a matrix.
fn is_rectangle(puzzle: &Puzzle, slopes: &[isize]) -> bool {
    slopes.len() == 1 && puzzle.is_whole() && !puzzle.modulus().is_two()
}

impl Reduction for LineSums {
    fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        let of_lines = self.incidence.sums(target);
        call.check()?;
        let reduced = match &self.system {
            System::Eliminated(factored) => factored.solve(&of_lines),
            System::Rectangle(rectangle) => rectangle.solve(&of_lines),
        };
        call.check()?;
        Ok(match reduced {
            Reduced::Solution(sums) => Reduced::Solution(self.presses(&sums, Some(target))),
            Reduced::Witness(weights) => Reduced::Witness(self.incidence.spread(&weights)),
        })
    }

    fn generator_count(&self) -> usize {
        self.orders.len()
    }

    fn order(&self, generator: usize) -> u8 {
        self.orders[generator]
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        let sums = match &self.system {
            System::Eliminated(factored) => factored.kernel_vector(coefficients),
            System::Rectangle(rectangle) => rectangle.kernel_vector(coefficients),
        };
        self.presses(&sums, None)
    }

    /// A button's column is the sum of its lines' columns.
    fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        let System::Eliminated(factored) = &self.system else {
            return Err(Error::internal("kernel columns need two states"));
        };
        let (incidence, width) = (&self.incidence, words_for(self.generator_count()));
        limits::KERNEL_BITS.check((incidence.line_count as u128).pow(2))?;
        let kernel = factored.kernel_matrix(call)?;
        let of_lines = Vec::from_iter((0..kernel.rows()).map(|line| kernel.row(line)));
        let (size, mut column) = (incidence.size, vec![0; width]);
        for row in (0..size.rows()).filter(|_| width > 0) {
            call.check()?;
            for col in (0..size.cols()).filter(|&col| incidence.has_cell(row, col)) {
                column.fill(0);
                for line in incidence.lines_through(row, col) {
                    words::xor(&mut column, of_lines[line].words());
                }
                visit(Columns::single(row * size.cols() + col, &column))?;
            }
        }
        Ok(())
    }
}
