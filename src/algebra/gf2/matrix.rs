//! The packed matrix.

use std::fmt;

use crate::algebra::words::{self, words_for};
use crate::algebra::{Bits, memory};
use crate::base::{Error, Result, limits};
use crate::run::{Backend, Budget, CacheLine, Call, vectorized};

/// So many rows of a strip take a few milliseconds at most, whatever is done to them.
pub(super) const ROWS_PER_CHECK: usize = 1 << 16;
/// About what the allocator adds to a strip, which matters where there are few rows.
const STRIP_OVERHEAD_LINES: usize = 3;

/// A dense matrix over GF(2).
///
/// One that the system has no memory for is refused, like one past the size limit.
// It is cut into strips of 512 columns, each holding a cache line per row. Elimination works on
// two strips at a time, so its memory traffic is sequential and threads share no line. Bits past
// the last column are 0.
#[derive(Clone, PartialEq, Eq)]
pub struct Matrix {
    rows: usize,
    cols: usize,
    pub(super) strips: Vec<Vec<CacheLine>>,
}

impl Matrix {
    /// The zero matrix.
    ///
    /// # Errors
    /// If it would be past the size limit.
    pub fn zeros(rows: usize, cols: usize) -> Result<Self> {
        Self::blank(rows, cols, &Budget::new().call())
    }

    /// [`zeros`](Self::zeros), within a call.
    pub(crate) fn blank(rows: usize, cols: usize, call: &Call) -> Result<Self> {
        Self::check_size(rows, cols)?;
        let count = cols.div_ceil(CacheLine::BITS);
        memory::check_room(count * (rows + STRIP_OVERHEAD_LINES) * size_of::<CacheLine>())?;
        let mut strips = memory::reserved(count)?;
        for index in 0..count {
            if index > 0 {
                call.check()?;
            }
            strips.push(memory::filled(rows, CacheLine::ZERO, call)?);
        }
        Ok(Self { rows, cols, strips })
    }

    /// A clone that can be cancelled, or refused for lack of memory.
    pub(crate) fn copied(&self, call: &Call) -> Result<Self> {
        let mut copy = Self::blank(self.rows, self.cols, call)?;
        for (target, source) in copy.strips.iter_mut().zip(&self.strips) {
            for (target, source) in
                target.chunks_mut(ROWS_PER_CHECK).zip(source.chunks(ROWS_PER_CHECK))
            {
                call.check()?;
                target.copy_from_slice(source);
            }
        }
        Ok(copy)
    }

    /// The matrix whose entries are `entry(row, col)`.
    ///
    /// # Errors
    /// If it would be past the size limit.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut entry: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self> {
        Self::from_row_fn(rows, cols, |row| (0..cols).map(|col| entry(row, col)).collect())
    }

    /// The matrix whose rows are `bits_of(row)`, each of `cols` bits.
    pub(super) fn from_row_fn(
        rows: usize,
        cols: usize,
        mut bits_of: impl FnMut(usize) -> Bits,
    ) -> Result<Self> {
        let mut matrix = Self::zeros(rows, cols)?;
        for row in 0..rows {
            matrix.set_row(row, bits_of(row).words());
        }
        Ok(matrix)
    }

    /// The matrix with these rows.
    ///
    /// # Errors
    /// If their lengths differ, or it would be past the size limit.
    pub fn from_rows(rows: &[Bits]) -> Result<Self> {
        let mut matrix = Self::zeros(rows.len(), rows.first().map_or(0, Bits::len))?;
        for (index, row) in rows.iter().enumerate() {
            if row.len() != matrix.cols {
                return Err(Error::input(format!("row {index} is not as long as row 0")));
            }
            matrix.set_row(index, row.words());
        }
        Ok(matrix)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    /// Whether every entry is 0.
    pub fn is_zero(&self) -> bool {
        self.strips.iter().flatten().all(CacheLine::is_zero)
    }

    /// The entry at `row` and `col`, both from 0.
    ///
    /// # Panics
    /// If either is out of range.
    pub fn get(&self, row: usize, col: usize) -> bool {
        assert!(col < self.cols, "column {col} is out of range");
        self.strips[col / CacheLine::BITS][row].get(col % CacheLine::BITS)
    }

    /// Sets the entry at `row` and `col`, both from 0.
    ///
    /// # Panics
    /// If either is out of range.
    pub fn set(&mut self, row: usize, col: usize, value: bool) {
        let differs = self.get(row, col) != value;
        self.strips[col / CacheLine::BITS][row].flip_if(col % CacheLine::BITS, differs);
    }

    /// A copy of a row.
    ///
    /// # Panics
    /// If `row` is out of range.
    pub fn row(&self, row: usize) -> Bits {
        let mut words = Vec::with_capacity(self.strips.len() * CacheLine::WORDS);
        for strip in self.strips.iter() {
            words.extend_from_slice(&strip[row].0);
        }
        Bits::from_words(words, self.cols)
    }

    /// The product with a column vector.
    ///
    /// # Panics
    /// If `vector` has not a bit for each column.
    pub fn mul_vector(&self, vector: &Bits) -> Bits {
        assert_eq!(vector.len(), self.cols, "the vector needs a bit for each column");
        let mut product = vec![0; words_for(self.rows)];
        for (index, strip) in self.strips.iter().enumerate() {
            let part = CacheLine::of(vector.words(), index);
            for (row, line) in strip.iter().enumerate() {
                product[row / 64] ^= u64::from(line.dot(&part)) << (row % 64);
            }
        }
        Bits::from_words(product, self.rows)
    }

    /// The transpose.
    ///
    /// # Errors
    /// If it would be past the size limit, which counts rows as padded.
    pub fn transpose(&self) -> Result<Self> {
        self.transposed(&Budget::new().call())
    }

    pub(crate) fn transposed(&self, call: &Call) -> Result<Self> {
        let mut turned = Self::blank(self.cols, self.rows, call)?;
        for (strip_index, strip) in self.strips.iter().enumerate() {
            for (band, lines) in strip.chunks(64).enumerate() {
                if (64 * band).is_multiple_of(ROWS_PER_CHECK) {
                    call.check()?;
                }
                let targets =
                    &mut turned.strips[band / CacheLine::WORDS][strip_index * CacheLine::BITS..];
                for (word, targets) in targets.chunks_mut(64).take(CacheLine::WORDS).enumerate() {
                    let mut block = [0; 64];
                    for (bits, line) in block.iter_mut().zip(lines) {
                        *bits = line.0[word];
                    }
                    words::transpose_block(&mut block);
                    for (target, bits) in targets.iter_mut().zip(block) {
                        target.0[band % CacheLine::WORDS] = bits;
                    }
                }
            }
        }
        Ok(turned)
    }

    pub(super) fn check_fit(&self, fits: bool, verb: &str, other: &Self) -> Result<()> {
        if fits {
            return Ok(());
        }
        let [ours, theirs] =
            [self, other].map(|matrix| format!("{}×{}", matrix.rows(), matrix.cols()));
        Err(Error::input(format!("cannot {verb} matrices of {ours} and {theirs}")))
    }

    pub(super) fn check_square(&self, wanted: &str) -> Result<()> {
        match self.shape() {
            (rows, cols) if rows == cols => Ok(()),
            (rows, cols) => Err(Error::input(format!(
                "a matrix of {rows}×{cols} is not square, so it has no {wanted}"
            ))),
        }
    }

    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<()> {
        let padded = cols.max(1).div_ceil(CacheLine::BITS) as u128 * CacheLine::BITS as u128;
        limits::MATRIX_BITS.check(padded.saturating_mul(rows.max(1) as u128))
    }

    /// The bits of `words` past the last column must be 0.
    pub(crate) fn set_row(&mut self, row: usize, words: &[u64]) {
        for (index, strip) in self.strips.iter_mut().enumerate() {
            strip[row] = CacheLine::of(words, index);
        }
    }

    /// A line for each row, with the 512 columns from `512 · index` on.
    pub(crate) fn strip(&self, index: usize) -> &[CacheLine] {
        &self.strips[index]
    }

    /// The caller leaves the bits past the last column 0.
    pub(crate) fn strip_mut(&mut self, index: usize) -> &mut [CacheLine] {
        &mut self.strips[index]
    }

    /// Adds a row, for a reader that cannot trust a header. The caller has checked the size.
    pub(crate) fn push_row(&mut self, words: &[u64], claimed_rows: usize) {
        // Growing copies every line, so it goes in steps of 16 times that end at the claim.
        let steps = std::iter::successors(Some(claimed_rows), |rows| Some(rows / 16));
        let room = steps.take_while(|&rows| rows > self.rows).last().unwrap_or(self.rows);
        for (index, strip) in self.strips.iter_mut().enumerate() {
            strip.reserve_exact(room - self.rows);
            strip.push(CacheLine::of(words, index));
        }
        self.rows += 1;
    }

    pub(crate) fn count_ones(&self) -> u64 {
        vectorized!(
            Backend::default(),
            self.strips.iter().flatten().map(|line| words::count_ones(&line.0)).sum()
        )
    }

    pub(crate) fn reverse_rows(&mut self) {
        for strip in self.strips.iter_mut() {
            strip.reverse();
        }
    }

    /// The rows in which a column has a 1.
    pub(crate) fn ones_in_column(&self, col: usize) -> impl Iterator<Item = usize> + '_ {
        let strip = &self.strips[col / CacheLine::BITS];
        (0..self.rows).filter(move |&row| strip[row].get(col % CacheLine::BITS))
    }
}

/// Rows of digits, a line each.
impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.rows)
            .try_for_each(|row| write!(f, "{}{}", if row > 0 { "\n" } else { "" }, self.row(row)))
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.rows).map(|row| self.row(row))).finish()
    }
}
