//! The least cost of each state, and the loops that take it from one step to the next.

use num_traits::{PrimInt, WrappingAdd};

use super::steps::Layout;
use crate::run::{Call, vectorized};

/// The entries that are always worked on together.
pub(super) const CHUNK: usize = 16;

/// One thread takes about this many chunks at a time.
const BLOCK_CHUNKS: usize = 1 << 12;

/// A number that is wide enough for every sum of costs.
pub(super) trait Metric:
    PrimInt + WrappingAdd + Default + Into<u64> + TryFrom<u64> + Send + Sync
{
}
impl Metric for u16 {}
impl Metric for u32 {}
impl Metric for u64 {}

pub(super) type Chunk<T> = [T; CHUNK];

/// For each state after a digit has closed, its best value.
pub(super) type Decisions = Vec<[u8; CHUNK]>;

/// Both buffers only grow, so that no step has to clear memory.
#[derive(Default)]
pub(super) struct Table<T> {
    chunks: Vec<Chunk<T>>,
    spare: Vec<Chunk<T>>,
}

/// For each of some places, and each shift that a row's digits can add to it: the cost in every lane.
#[derive(Default)]
pub(super) struct Addends<T> {
    pub places: usize,
    pub states: usize,
    /// By place and then by residue.
    pub rows: Vec<Chunk<T>>,
    /// The rows in the table.
    pub table_rows: usize,
    /// By place and then by row of the table.
    pub residues: Vec<u8>,
}

impl<T: Metric> Addends<T> {
    /// Several places at a time, since loading and storing the sums is most of the work. Only
    /// zipped slices give a loop with no bounds check, which vectorizes to its very end.
    #[inline(always)]
    fn add_to(&self, sums: &mut [Chunk<T>], row: usize) {
        let width = sums.len();
        let sums = sums.as_flattened_mut();
        let mut place = 0;
        while place + 4 <= self.places {
            let first = self.row(place, row, width).iter().zip(self.row(place + 1, row, width));
            let second =
                self.row(place + 2, row, width).iter().zip(self.row(place + 3, row, width));
            for (sum, ((a, b), (c, d))) in sums.iter_mut().zip(first.zip(second)) {
                *sum = sum.wrapping_add(&a.wrapping_add(b)).wrapping_add(&c.wrapping_add(d));
            }
            place += 4;
        }
        for place in place..self.places {
            for (sum, cost) in sums.iter_mut().zip(self.row(place, row, width)) {
                *sum = sum.wrapping_add(cost);
            }
        }
    }

    /// What a place adds to a row of the table.
    #[inline(always)]
    fn row(&self, place: usize, row: usize, width: usize) -> &[T] {
        let residue = usize::from(self.residues[place * self.table_rows + row]);
        self.rows[(place * self.states + residue) * width..][..width].as_flattened()
    }
}

fn grown<T: Metric>(buffer: &mut Vec<Chunk<T>>, len: usize) -> &mut [Chunk<T>] {
    buffer.reserve_exact(len.saturating_sub(buffer.len()));
    buffer.resize(buffer.len().max(len), Chunk::default());
    &mut buffer[..len]
}

/// The rows in a block.
fn block_rows(layout: &Layout) -> usize {
    BLOCK_CHUNKS.div_ceil(layout.row_chunks())
}

impl<T: Metric> Table<T> {
    /// Starts from a copy of these entries.
    pub fn load(&mut self, chunks: &[Chunk<T>]) {
        grown(&mut self.chunks, chunks.len()).copy_from_slice(chunks);
    }

    pub fn entries(&self, layout: &Layout) -> &[Chunk<T>] {
        &self.chunks[..layout.chunks()]
    }

    pub fn open(&mut self, layout: &Layout, radix: usize, call: &Call) {
        let len = layout.chunks();
        let (old, copies) = grown(&mut self.chunks, radix * len).split_at_mut(len);
        let blocks = copies
            .chunks_mut(len)
            .flat_map(|copy| copy.chunks_mut(BLOCK_CHUNKS).zip(old.chunks(BLOCK_CHUNKS)));
        call.deal(blocks, || (), |(), (copy, old)| copy.copy_from_slice(old));
    }

    pub fn add(&mut self, layout: &Layout, addends: &Addends<T>, call: &Call) {
        let (width, height) = (layout.row_chunks(), block_rows(layout));
        let blocks = self.chunks[..layout.chunks()].chunks_mut(height * width).enumerate();
        call.deal(
            blocks,
            || (),
            |(), (block, chunks)| {
                vectorized!(call.backend, {
                    for (row, sums) in (block * height..).zip(chunks.chunks_exact_mut(width)) {
                        addends.add_to(sums, row);
                    }
                });
            },
        );
    }

    /// Takes the least over a digit whose unit is `stride` rows. Decisions are given only if asked for.
    pub fn close<const DECIDES: bool>(
        &mut self,
        after: &Layout,
        radix: usize,
        stride: usize,
        call: &Call,
    ) -> Decisions {
        let run = stride * after.row_chunks();
        let old = &self.chunks;
        let mut decisions = vec![[0; CHUNK]; if DECIDES { after.chunks() } else { 0 }];
        let mut decided = decisions.chunks_mut(BLOCK_CHUNKS);
        let blocks = grown(&mut self.spare, after.chunks()).chunks_mut(BLOCK_CHUNKS).enumerate();
        let blocks = blocks.map(|(block, least)| {
            (block * BLOCK_CHUNKS, least, decided.next().unwrap_or_default())
        });
        call.deal(
            blocks,
            || (),
            |(), (first, least, decisions)| {
                vectorized!(call.backend, {
                    let mut done = 0;
                    while done < least.len() {
                        let (high, low) = ((first + done) / run, (first + done) % run);
                        let span = done..least.len().min(done + run - low);
                        let source =
                            |value: usize| &old[(high * radix + value) * run + low..][..span.len()];
                        let decisions =
                            if DECIDES { &mut decisions[span.clone()] } else { &mut [] };
                        least[span.clone()].copy_from_slice(source(0));
                        for value in 1..radix {
                            keep_least::<T, DECIDES>(
                                &mut least[span.clone()],
                                source(value),
                                decisions,
                                value as u8,
                            );
                        }
                        done = span.end;
                    }
                });
            },
        );
        std::mem::swap(&mut self.chunks, &mut self.spare);
        decisions
    }

    pub fn rearrange(&mut self, before: &Layout, after: &Layout, call: &Call) {
        /// The rows that are written side by side.
        const TILE: usize = 32;
        let strides = Vec::from_iter(before.strides());
        let [lanes, rows] = [&after.lanes, &after.rows].map(|digits| {
            let mut sources = vec![0];
            for (digit, stride) in
                digits.iter().filter_map(|digit| strides.iter().find(|old| old.0 == *digit))
            {
                let lower = sources.len();
                (0..lower * (digit.radix - 1))
                    .for_each(|index| sources.push(sources[index] + stride));
            }
            sources
        });
        let width = after.row_chunks();
        let height = block_rows(after);
        let old = self.chunks.as_flattened();
        let blocks = grown(&mut self.spare, after.chunks())
            .chunks_mut(height * width)
            .zip(rows.chunks(height));
        call.deal(
            blocks,
            || (),
            |(), (block, rows)| {
                for (tile, rows) in block.chunks_mut(TILE * width).zip(rows.chunks(TILE)) {
                    for (lane, lane_source) in lanes.iter().enumerate() {
                        for (row, row_source) in tile.chunks_exact_mut(width).zip(rows) {
                            let source = row_source + lane_source;
                            row.as_flattened_mut()[lane] = old[source];
                        }
                    }
                }
            },
        );
        std::mem::swap(&mut self.chunks, &mut self.spare);
    }
}

#[inline(always)]
fn keep_least<T: Metric, const DECIDES: bool>(
    least: &mut [Chunk<T>],
    others: &[Chunk<T>],
    decisions: &mut [[u8; CHUNK]],
    value: u8,
) {
    let pairs = least.as_flattened_mut().iter_mut().zip(others.as_flattened());
    if DECIDES {
        for ((least, &other), decision) in pairs.zip(decisions.as_flattened_mut()) {
            *decision = if other < *least { value } else { *decision };
            *least = other.min(*least);
        }
    } else {
        for (least, &other) in pairs {
            *least = other.min(*least);
        }
    }
}
