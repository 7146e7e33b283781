//! The product of two matrices: Strassen–Winograd steps above the strip product.
//!
//! A step cuts each matrix into quarters, and makes do with seven products of quarters instead of
//! eight, at the price of sixteen sums.

use std::ops::Range;

use super::matrix::Matrix;
use super::workspace::Workspace;
use crate::base::Result;
use crate::run::{CacheLine, Call, LeftFactor, vectorized};

/// The most rows and strips of a [`Task`].
const BAND_ROWS: usize = 4096;
const MOST_STRIPS: usize = 8;
const TASKS_PER_HELPER: usize = 3;

impl Matrix {
    /// The product, for shapes that fit.
    pub(crate) fn times(&self, right: &Self, call: &Call) -> Result<Self> {
        call.begin("multiplying", 0);
        Multiplier::new(call.clone()).product(self, right)
    }

    fn block(&self) -> Block<'_> {
        Block(self.strips.iter().map(Vec::as_slice).collect())
    }

    fn block_mut(&mut self) -> BlockMut<'_> {
        BlockMut(self.strips.iter_mut().map(Vec::as_mut_slice).collect())
    }
}

/// The same rows of some neighboring strips.
struct Block<'a>(Vec<&'a [CacheLine]>);

struct BlockMut<'a>(Vec<&'a mut [CacheLine]>);

impl Block<'_> {
    fn part(&self, rows: Range<usize>, strips: Range<usize>) -> Self {
        Self(self.0[strips].iter().map(|strip| &strip[rows.clone()]).collect())
    }

    /// Four parts of this size: the upper two, then the lower two.
    fn quarters(&self, rows: usize, strips: usize) -> [Self; 4] {
        [(0, 0), (0, strips), (rows, 0), (rows, strips)]
            .map(|(top, left)| self.part(top..top + rows, left..left + strips))
    }
}

impl BlockMut<'_> {
    fn shared(&self) -> Block<'_> {
        Block(self.0.iter().map(|strip| &**strip).collect())
    }

    fn part(&mut self, rows: Range<usize>, strips: Range<usize>) -> BlockMut<'_> {
        BlockMut(self.0[strips].iter_mut().map(|strip| &mut strip[rows.clone()]).collect())
    }

    fn quarters(&mut self, rows: usize, strips: usize) -> [BlockMut<'_>; 4] {
        let mut quarters = [(); 4].map(|()| BlockMut(Vec::new()));
        for (index, strip) in self.0[..2 * strips].iter_mut().enumerate() {
            let (upper, lower) = strip[..2 * rows].split_at_mut(rows);
            quarters[index / strips].0.push(upper);
            quarters[2 + index / strips].0.push(lower);
        }
        quarters
    }
}

/// The size of a product.
#[derive(Clone, Copy)]
struct Sides {
    rows: usize,
    /// The strips of the left factor.
    inner: usize,
    /// The strips of the right factor, and of the result.
    outer: usize,
}

/// Some rows of a few strips of a product. The strips share each strip of the left factor.
struct Task<'a> {
    rows: Range<usize>,
    sums: Vec<&'a mut [CacheLine]>,
    right: &'a [&'a [CacheLine]],
}

impl Task<'_> {
    fn run(mut self, left: &Block, space: &mut Workspace) {
        let call = space.call;
        for (index, strip) in left.0.iter().enumerate().take_while(|_| !call.is_spent()) {
            let left = LeftFactor::new(&strip[self.rows.clone()], self.sums.len(), call.backend);
            for (sums, right) in self.sums.iter_mut().zip(self.right) {
                space.load_rows(
                    &right[index * CacheLine::BITS..right.len().min((index + 1) * CacheLine::BITS)],
                );
                space.add_multiple(sums, &left);
            }
        }
        call.advance(1);
    }
}

pub(super) struct Multiplier {
    /// A step is taken only if each side of each quarter has this many bits.
    pub least_half: usize,
    pub call: Call,
}

impl Multiplier {
    pub fn new(call: Call) -> Self {
        // The quicker the strip product, the later the sums pay.
        let least_half = if call.backend.multiplies_bit_blocks() { 8192 } else { 2048 };
        Self { least_half, call }
    }

    /// Whether a product takes a step, with so many rows, and so many strips in each factor.
    pub fn saves_work(&self, rows: usize, inner: usize, outer: usize) -> bool {
        self.is_worth_a_step(Sides { rows: rows / 2, inner: inner / 2, outer: outer / 2 })
    }

    /// `strips[lower] += left[lower] · strips[upper]`, where the brackets pick rows.
    pub fn add_to_lower_rows(
        &self,
        strips: &mut [Vec<CacheLine>],
        left: &[Vec<CacheLine>],
        upper: Range<usize>,
        lower: Range<usize>,
    ) -> Result<()> {
        let (mut right, mut sums) = (Block(Vec::new()), BlockMut(Vec::new()));
        for strip in strips {
            let (above, below) = strip[..lower.end].split_at_mut(lower.start);
            right.0.push(&above[upper.clone()]);
            sums.0.push(below);
        }
        let left = Block(left.iter().map(|strip| &strip[lower.clone()]).collect());
        self.add_product(&mut sums, &left, &right, &mut Vec::new())?;
        self.call.check()
    }

    fn product(&self, left: &Matrix, right: &Matrix) -> Result<Matrix> {
        let mut product = Matrix::blank(left.rows(), right.cols(), &self.call)?;
        self.add_product(&mut product.block_mut(), &left.block(), &right.block(), &mut Vec::new())?;
        Ok(product)
    }

    /// `sums += left · right`. The seven products of a step have one shape, so they hand on their
    /// `spares`: two quarters for each deeper step, the next one's last.
    fn add_product(
        &self,
        sums: &mut BlockMut,
        left: &Block,
        right: &Block,
        spares: &mut Vec<[Matrix; 2]>,
    ) -> Result<()> {
        let (Some(rows), Some(depth)) = (left.0.first(), right.0.first()) else { return Ok(()) };
        let rows = rows.len();
        let depth = depth.len();
        let inner = left.0.len();
        let outer = right.0.len();
        let half = Sides { rows: rows / 2, inner: depth / CacheLine::BITS / 2, outer: outer / 2 };
        if !self.is_worth_a_step(half) {
            return self.add_by_strips(sums, left, right);
        }
        self.add_by_quarters(sums, left, right, half, spares)?;
        // What the quarters leave out: the last of the inner strips, the outer strips and the rows.
        let even = Sides { rows: 2 * half.rows, inner: 2 * half.inner, outer: 2 * half.outer };
        let covered = even.inner * CacheLine::BITS;
        let early = 0..even.inner;
        let late = even.inner..inner;
        self.add_by_strips(sums, &left.part(0..rows, late), &right.part(covered..depth, 0..outer))?;
        self.add_by_strips(
            &mut sums.part(0..rows, even.outer..outer),
            &left.part(0..rows, early.clone()),
            &right.part(0..covered, even.outer..outer),
        )?;
        self.add_by_strips(
            &mut sums.part(even.rows..rows, 0..even.outer),
            &left.part(even.rows..rows, early),
            &right.part(0..covered, 0..even.outer),
        )
    }

    fn is_worth_a_step(&self, half: Sides) -> bool {
        let least_side = half.rows.min(half.inner.min(half.outer) * CacheLine::BITS);
        least_side >= self.least_half
            && half.rows.div_ceil(BAND_ROWS) * half.outer >= self.least_tasks()
    }

    /// Winograd's seven products. Four of them belong in several quarters of the result, so they
    /// are added to one quarter each, and then spread. The same spreading in reverse comes first,
    /// so that what the quarters already held ends up where it was.
    fn add_by_quarters(
        &self,
        sums: &mut BlockMut,
        left: &Block,
        right: &Block,
        half: Sides,
        spares: &mut Vec<[Matrix; 2]>,
    ) -> Result<()> {
        let depth = half.inner * CacheLine::BITS;
        let [a11, a12, a21, a22] = &left.quarters(half.rows, half.inner);
        let [b11, b12, b21, b22] = &right.quarters(depth, half.outer);
        let quarters = &mut sums.quarters(half.rows, half.outer);
        let blank = |rows, strips| Matrix::blank(rows, strips * CacheLine::BITS, &self.call);
        let mut spare = match spares.pop() {
            Some(spare) => spare,
            None => [blank(half.rows, half.inner)?, blank(depth, half.outer)?],
        };
        let [s, t] = &mut spare.each_mut().map(Matrix::block_mut);

        self.mix(quarters, |[c11, c12, c21, c22]| {
            *c22 ^= c21;
            *c12 ^= c22;
            *c21 ^= c12;
            *c12 ^= c11;
        })?;
        let [c11, c12, c21, c22] = quarters;
        self.set_sum(s, a11, a21)?;
        self.set_sum(t, b12, b22)?;
        self.add_product(c21, &s.shared(), &t.shared(), spares)?;
        self.set_sum(s, a21, a22)?;
        self.set_sum(t, b11, b12)?;
        self.add_product(c22, &s.shared(), &t.shared(), spares)?;
        self.add(s, a11)?;
        self.add(t, b22)?;
        self.add_product(c12, &s.shared(), &t.shared(), spares)?;
        self.add_product(c11, a11, b11, spares)?;

        self.mix(quarters, |[c11, c12, c21, c22]| {
            *c12 ^= c11;
            *c21 ^= c12;
            *c12 ^= c22;
            *c22 ^= c21;
        })?;
        let [c11, c12, c21, _] = quarters;
        self.add(s, a12)?;
        self.add_product(c12, &s.shared(), b22, spares)?;
        self.add(t, b21)?;
        self.add_product(c21, a22, &t.shared(), spares)?;
        self.add_product(c11, a12, b21, spares)?;
        spares.push(spare);
        Ok(())
    }

    fn add_by_strips(&self, sums: &mut BlockMut, left: &Block, right: &Block) -> Result<()> {
        let rows = left.0.first().map_or(0, |strip| strip.len());
        if rows == 0 {
            return Ok(());
        }
        let bands = rows.div_ceil(BAND_ROWS);
        let band_rows = rows.div_ceil(bands);
        let group = (bands * right.0.len() / self.least_tasks()).clamp(1, MOST_STRIPS);
        let mut tasks = Vec::new();
        for (strips, right) in sums.0.chunks_mut(group).zip(right.0.chunks(group)) {
            let mut by_strip =
                Vec::from_iter(strips.iter_mut().map(|strip| strip.chunks_mut(band_rows)));
            for top in (0..rows).step_by(band_rows) {
                let sums = by_strip.iter_mut().flat_map(Iterator::next).collect();
                tasks.push(Task { rows: top..rows.min(top + band_rows), sums, right });
            }
        }
        self.call.deal(
            tasks.into_iter(),
            || Workspace::new(&self.call),
            |space, task| task.run(left, space),
        );
        self.call.check()
    }

    /// Fewer tasks would leave threads idle at the end of each product.
    fn least_tasks(&self) -> usize {
        1 + TASKS_PER_HELPER * (self.call.threads - 1)
    }

    /// Shows `change` the lines in each place of four quarters.
    fn mix(
        &self,
        quarters: &mut [BlockMut; 4],
        change: impl Fn([&mut CacheLine; 4]) + Sync,
    ) -> Result<()> {
        let [a, b, c, d] = quarters.each_mut().map(|quarter| quarter.0.iter_mut());
        self.call.deal(
            a.zip(b).zip(c.zip(d)),
            || (),
            |(), ((a, b), (c, d))| {
                let places = a.iter_mut().zip(&mut **b).zip(c.iter_mut().zip(&mut **d));
                vectorized!(self.call.backend, {
                    for ((a, b), (c, d)) in places {
                        let mut lines = [*a, *b, *c, *d];
                        change(lines.each_mut());
                        [*a, *b, *c, *d] = lines;
                    }
                });
            },
        );
        self.call.check()
    }

    fn add(&self, sums: &mut BlockMut, terms: &Block) -> Result<()> {
        self.combine(sums, terms, terms, |sum, term, _| *sum = xor(sum, term))
    }

    fn set_sum(&self, sums: &mut BlockMut, first: &Block, second: &Block) -> Result<()> {
        self.combine(sums, first, second, |sum, first, second| {
            *sum = xor(first, second);
        })
    }

    /// Shows `change` each line of `targets`, with the lines in the same place of two other blocks.
    fn combine(
        &self,
        targets: &mut BlockMut,
        first: &Block,
        second: &Block,
        change: impl Fn(&mut CacheLine, &CacheLine, &CacheLine) + Sync,
    ) -> Result<()> {
        let strips = targets.0.iter_mut().zip(&first.0).zip(&second.0);
        self.call.deal(
            strips,
            || (),
            |(), ((targets, first), second)| {
                vectorized!(self.call.backend, {
                    for ((target, first), second) in targets.iter_mut().zip(*first).zip(*second) {
                        change(target, first, second);
                    }
                });
            },
        );
        self.call.check()
    }
}

#[inline(always)]
fn xor(first: &CacheLine, second: &CacheLine) -> CacheLine {
    let mut sum = *first;
    sum ^= second;
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::{Backend, Budget};

    #[test]
    fn steps_agree_with_the_strip_product_whatever_is_left_over() {
        let shapes =
            [(1024, 1024, 1024), (1025, 1537, 1100), (2051, 2100, 2600), (1100, 3073, 1024)];
        for (backend, (rows, depth, cols)) in
            Backend::available().flat_map(|backend| shapes.map(|shape| (backend, shape)))
        {
            let call = &Budget::new().threads(1).unwrap().backend(backend).call();
            let (left, right) =
                (Matrix::random(rows, depth, 1).unwrap(), Matrix::random(depth, cols, 2).unwrap());
            let [stepped, plain] = [CacheLine::BITS, usize::MAX].map(|least_half| {
                Multiplier { least_half, call: call.clone() }.product(&left, &right).unwrap()
            });
            assert!(stepped == plain, "{backend}, {rows}×{depth}×{cols}");
        }
    }
}
