//! Which lines pass through which cells: the matrix `B`, which is never built.

use crate::algebra::{Bits, Dense, Digits, Modulus};
use crate::base::Result;
use crate::puzzle::Size;
use crate::reduce::stride::Stride;
use crate::run::Call;

pub(super) struct Incidence {
    pub size: Size,
    /// The rows come first, and then the columns.
    families: Vec<Family>,
    pub line_count: usize,
    /// The cells that have both an unknown and an equation, unless all have.
    pub cells: Option<Bits>,
    pub modulus: Modulus,
}

/// Parallel lines, numbered on from those of the families before.
#[derive(Clone, Copy)]
enum Family {
    Rows,
    /// Lines that cross each row, in order. These are the ones through the first column.
    Crossing(Stride),
}

impl Family {
    fn line(self, row: usize, col: usize) -> usize {
        match self {
            Self::Rows => row,
            Self::Crossing(at_left) => at_left.place(row) + col,
        }
    }
}

impl Incidence {
    /// The rows, and the lines that go right by each of `slopes` with each step down.
    pub fn new(size: Size, slopes: &[isize], cells: Option<Bits>, modulus: Modulus) -> Self {
        let mut families = vec![Family::Rows];
        let mut line_count = size.rows();
        for &slope in slopes {
            let drift = slope.unsigned_abs() * (size.rows() - 1);
            let first = line_count + if slope > 0 { drift } else { 0 };
            families.push(Family::Crossing(Stride { first, step: -slope }));
            line_count += size.cols() + drift;
        }
        Self { size, families, line_count, cells, modulus }
    }

    pub fn lines_through(&self, row: usize, col: usize) -> impl Iterator<Item = usize> + '_ {
        self.families.iter().map(move |family| family.line(row, col))
    }

    pub fn has_cell(&self, row: usize, col: usize) -> bool {
        self.cells.as_ref().is_none_or(|cells| cells.get(row * self.size.cols() + col))
    }

    /// `Bᵀ v`: the sum along each line.
    pub fn sums(&self, vector: &Digits) -> Digits {
        let cols = self.size.cols();
        let modulus = self.modulus;
        let mut sums = vec![0; self.line_count];
        let mut values = vec![0; cols];
        for row in 0..self.size.rows() {
            Stride::from(row * cols).read(vector, &mut values);
            for family in &self.families {
                let sums = &mut sums[family.line(row, 0)..];
                match family {
                    Family::Rows => {
                        let total: u64 = values.iter().map(|&value| u64::from(value)).sum();
                        sums[0] = (total % u64::from(modulus.get())) as u8;
                    }
                    Family::Crossing(_) => modulus.add_scaled(sums, &values, 1),
                }
            }
        }
        Digits::from_values(sums, modulus)
    }

    /// `B s`: for each cell, the sum of its lines' values.
    pub fn spread(&self, of_lines: &Digits) -> Digits {
        let cols = self.size.cols();
        let of_lines = of_lines.values();
        let mut spread = Digits::zeros(self.size.cells(), self.modulus);
        let mut values = vec![0; cols];
        for row in 0..self.size.rows() {
            for family in &self.families {
                let of_lines = &of_lines[family.line(row, 0)..];
                match family {
                    Family::Rows => values.fill(of_lines[0]),
                    Family::Crossing(_) => self.modulus.add_scaled(&mut values, of_lines, 1),
                }
            }
            Stride::from(row * cols).write(values.iter().copied(), &mut spread);
        }
        spread.keep(self.cells.as_ref());
        spread
    }

    /// `BᵀB − excess · I`, where each entry of `BᵀB` counts the cells that two lines share. After it
    /// come a column for each open cell and a row for each dead one, with a 1 at each of its lines.
    pub fn system(&self, excess: u8, open: &Bits, dead: &Bits, call: &Call) -> Result<Dense> {
        let (count, modulus) = (self.line_count, self.modulus);
        let (rows, cols) = (count + dead.count_ones(), count + open.count_ones());
        let mut matrix = Dense::blank(rows, cols, modulus, call)?;
        call.begin("crossing the lines", count as u64);
        for line in 0..count {
            call.check()?;
            call.advance(1);
            let mut entries = Digits::zeros(cols, modulus);
            let mut own = modulus.neg(excess);
            for (row, col) in self.cells_on(line) {
                for other in self.lines_through(row, col) {
                    entries.set(other, 1);
                }
                own = modulus.add(own, 1);
            }
            entries.set(line, own);
            matrix.set_row(line, &entries);
        }
        for (cell, index) in open.ones().zip(count..) {
            let (row, col) = self.size.position(cell);
            for line in self.lines_through(row, col) {
                matrix.set(line, index, 1);
            }
        }
        for (cell, index) in dead.ones().zip(count..) {
            let (row, col) = self.size.position(cell);
            for line in self.lines_through(row, col) {
                matrix.set(index, line, 1);
            }
        }
        Ok(matrix)
    }

    fn cells_on(&self, line: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let along_row = (0..if line < rows { cols } else { 0 }).map(move |col| (line, col));
        let across_rows = self.families[1..].iter().flat_map(move |family| {
            (0..rows).filter_map(move |row| Some((row, line.checked_sub(family.line(row, 0))?)))
        });
        along_row
            .chain(across_rows)
            .filter(move |&(row, col)| col < cols && self.has_cell(row, col))
    }
}
