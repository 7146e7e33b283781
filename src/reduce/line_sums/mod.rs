//! Rules made of whole lines, solved for the sums of the presses along those lines.
//!
//! Let `B` be the [`Incidence`] of the cells with the lines. A press reaches each other cell along
//! at most one line, and its own along all, so the puzzle's matrix is `B Bᵀ − e I`, where the
//! *excess* `e` is the lines through a cell less one. If `e` is a unit modulo K, the sums `s = Bᵀ x`
//! fix the presses, `x = (B s − b) / e`, and solve `(BᵀB − e I) s = Bᵀ b`. That system has an unknown
//! for a line and not for a cell. It is eliminated, unless it is a [`Rectangle`]'s.
//!
//! An open cell has no equation to fix its button, so `e x` there is one more unknown. A dead button
//! leaves its light's equation over, `B s = b` there, as one more equation. `B` has neither cell.
//!
//! For `l` lines it takes about l³ steps and a pass over the cells, where `gauss` would take the
//! cube of the cells. With two states and a whole `row-column` board, `parity` is quicker still.

mod incidence;
mod rectangle;

use incidence::Incidence;
use rectangle::Rectangle;

use super::reduction::{Reduction, Unknowns, Visit};
use crate::algebra::words::{self, words_for};
use crate::algebra::{Bits, Digits, Factored, Reduced};
use crate::base::{Error, Result, limits};
use crate::minimize::Columns;
use crate::puzzle::{Mechanism, Puzzle, Rule, Topology};
use crate::run::Call;

pub(crate) struct LineSums {
    incidence: Incidence,
    /// The cells that have an unknown and no equation, and those that have only an equation.
    open: Vec<usize>,
    dead: Vec<usize>,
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

    pub fn new(puzzle: &Puzzle, side: Unknowns, call: &Call) -> Result<Self> {
        let slopes = slopes(puzzle)?;
        let size = puzzle.size();
        let modulus = puzzle.modulus();
        limits::WIDE_CELLS.check(size.rows().max(size.cols()))?;
        // The matrix of the whole board is symmetric, so transposing only swaps the two kinds.
        let (unknowns, equations) = match side {
            Unknowns::Buttons => (puzzle.live(), puzzle.cared()),
            Unknowns::Lights => (puzzle.cared(), puzzle.live()),
        };
        let [open, dead] =
            [(unknowns, equations), (equations, unknowns)].map(|(has, lacks)| only_in(has, lacks));
        let incidence = Incidence::new(
            size,
            slopes,
            Bits::common([unknowns.cloned(), equations.cloned()]),
            modulus,
        );
        let excess = slopes.len() as u8 % modulus.get();
        let (orders, system) = if is_rectangle(puzzle, slopes) {
            let rectangle = Rectangle::new(size, modulus, call)?;
            (rectangle.orders(), System::Rectangle(rectangle))
        } else {
            let factored = incidence.system(excess, &open, &dead, call)?.factor(call)?;
            (factored.orders(), System::Eliminated(factored))
        };
        let inverse_excess =
            modulus.inverse(excess).ok_or_else(|| Error::internal("the excess is no unit"))?;
        let [open, dead] = [open, dead].map(|cells| cells.ones().collect());
        Ok(Self { incidence, open, dead, inverse_excess, system, orders })
    }

    /// The presses that have these values of the system's unknowns, and add `target` to the lights,
    /// or nothing.
    fn presses(&self, unknowns: &Digits, target: Option<&Digits>) -> Digits {
        let modulus = self.incidence.modulus;
        let mut scaled = Digits::zeros(unknowns.len(), modulus);
        scaled.add_scaled(unknowns, self.inverse_excess, modulus);
        let mut presses = self.on_cells(&scaled, &self.open);
        if let Some(target) = target {
            presses.add_scaled(target, modulus.neg(self.inverse_excess), modulus);
            for &cell in self.dead.iter() {
                presses.set(cell, 0);
            }
        }
        presses
    }

    /// Spreads the first digits along the lines, and puts the others at these cells.
    fn on_cells(&self, digits: &Digits, cells: &[usize]) -> Digits {
        let mut spread = self.incidence.spread(digits);
        for (&cell, index) in cells.iter().zip(self.incidence.line_count..) {
            spread.set(cell, digits.get(index));
        }
        spread
    }

    /// The right-hand side of the system.
    fn sides(&self, target: &Digits) -> Digits {
        if self.dead.is_empty() {
            return self.incidence.sums(target);
        }
        let mut within = target.clone();
        within.keep(self.incidence.cells.as_ref());
        let mut sides = self.incidence.sums(&within).values().into_owned();
        sides.extend(self.dead.iter().map(|&cell| target.get(cell)));
        Digits::from_values(sides, self.incidence.modulus)
    }
}

/// The cells that one mask has and another lacks. `None` stands for all cells.
fn only_in(has: Option<&Bits>, lacks: Option<&Bits>) -> Bits {
    let Some(mut cells) = lacks.map(Bits::inverted) else { return Bits::zeros(0) };
    has.inspect(|has| cells.keep(has));
    cells
}

/// The slopes of the lines other than rows, or why the method does not fit.
fn slopes(puzzle: &Puzzle) -> Result<&'static [isize]> {
    let why = match puzzle.mechanism() {
        Mechanism::Ruled { rule, .. } if ![Rule::ROW_COLUMN, Rule::QUEEN].contains(rule) => {
            "it needs row-column or queen"
        }
        Mechanism::Lines | Mechanism::Wired(_) => "it needs row-column or queen",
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
        let of_lines = self.sides(target);
        call.check()?;
        let reduced = match &self.system {
            System::Eliminated(factored) => factored.solve(&of_lines),
            System::Rectangle(rectangle) => rectangle.solve(&of_lines),
        };
        call.check()?;
        Ok(match reduced {
            Reduced::Solution(sums) => Reduced::Solution(self.presses(&sums, Some(target))),
            Reduced::Witness(weights) => Reduced::Witness(self.on_cells(&weights, &self.dead)),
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
        let incidence = &self.incidence;
        let width = words_for(self.generator_count());
        limits::KERNEL_BITS.check(((incidence.line_count + self.open.len()) as u128).pow(2))?;
        let kernel = factored.kernel_matrix(call)?;
        let of_lines = Vec::from_iter((0..kernel.rows()).map(|line| kernel.row(line)));
        let size = incidence.size;
        let mut column = vec![0; width];
        if width > 0 {
            for row in 0..size.rows() {
                call.check()?;
                for col in (0..size.cols()).filter(|&col| incidence.has_cell(row, col)) {
                    column.fill(0);
                    for line in incidence.lines_through(row, col) {
                        words::xor(&mut column, of_lines[line].words());
                    }
                    visit(Columns::single(row * size.cols() + col, &column))?;
                }
            }
        }
        for (&cell, column) in self.open.iter().zip(&of_lines[incidence.line_count..]) {
            visit(Columns::single(cell, column.words()))?;
        }
        Ok(())
    }

    fn transposed(&self, puzzle: &Puzzle, call: &Call) -> Result<Option<Box<dyn Reduction>>> {
        if puzzle.live() == puzzle.cared() {
            return Ok(None);
        }
        Ok(Some(Box::new(Self::new(puzzle, Unknowns::Lights, call)?)))
    }
}
