//! Products of a tall matrix and a wide one modulo K, a tile at a time.

use std::ops::Range;

use super::modulus::{Modulus, Reducer, Reducible};
use crate::algebra::memory;
use crate::base::Result;
use crate::run::tile::{self, Lane, TileLane};
use crate::run::{Call, vectorized};

/// A task has about this many multiplications, which outweigh the cost of dealing it.
const TASK_PRODUCTS: usize = 1 << 22;

/// The left factor, packed for tiles.
pub(super) struct Left<E> {
    /// Half the columns, rounded up.
    pairs: usize,
    tiles: Vec<tile::Rows<E>>,
}

impl<E: Lane> Left<E> {
    pub fn zeros(rows: usize, cols: usize, call: &Call) -> Result<Self> {
        let pairs = cols.div_ceil(2);
        let len = rows.div_ceil(tile::ROWS) * pairs;
        Ok(Self { pairs, tiles: memory::filled(len, tile::Rows::<E>::default(), call)? })
    }

    pub fn set_column(&mut self, col: usize, entries: &[u8]) {
        for (tile, entries) in self.tiles.chunks_mut(self.pairs).zip(entries.chunks(tile::ROWS)) {
            for (pair, &entry) in tile[col / 2].iter_mut().zip(entries) {
                pair[col % 2] = entry.into();
            }
        }
    }
}

/// Some columns of the right factor, packed for tiles. Tiles of zeros are left out.
pub(super) struct Right<E, const COLS: usize> {
    /// The length of a row, of this factor and of the sums.
    cols: usize,
    /// The first column of each tile.
    starts: Vec<usize>,
    tiles: Vec<tile::Cols<E, COLS>>,
}

impl<E: Lane, const COLS: usize> Right<E, COLS> {
    /// The columns `span` of the rows in `entries`.
    pub fn new(entries: &[u8], cols: usize, span: Range<usize>) -> Self {
        let mut right = Self { cols, starts: Vec::new(), tiles: Vec::new() };
        for start in span.clone().step_by(COLS) {
            let part = |row: &[u8]| padded::<COLS>(&row[start..span.end]);
            if entries.chunks(cols).any(|row| part(row) != [0; COLS]) {
                right.starts.push(start);
                right.tiles.extend(entries.chunks(2 * cols).map(|rows| {
                    let (upper, lower) = rows.split_at(cols);
                    let upper = part(upper);
                    let lower = if lower.is_empty() { [0; COLS] } else { part(lower) };
                    std::array::from_fn(|col| [upper[col].into(), lower[col].into()])
                }));
            }
        }
        right
    }
}

/// The first entries, as many as a tile is wide, with zeros past the end.
#[inline(always)]
fn padded<const COLS: usize>(entries: &[u8]) -> [u8; COLS] {
    entries.first_chunk().copied().unwrap_or_else(|| {
        let mut all = [0; COLS];
        all[..entries.len()].copy_from_slice(entries);
        all
    })
}

/// `sums += left · right`, in the columns that `right` has. The sums are whole rows.
pub(super) fn add_product<E: TileLane<COLS, Sum: Reducible>, const COLS: usize>(
    sums: &mut [u8],
    left: &Left<E>,
    right: &Right<E, COLS>,
    modulus: Modulus,
    call: &Call,
) -> Result<()> {
    if right.starts.is_empty() {
        return call.check();
    }
    let per_band = TASK_PRODUCTS.div_ceil(2 * tile::ROWS * COLS * right.tiles.len());
    let band_len = right.cols.saturating_mul(per_band * tile::ROWS);
    let bands = sums.chunks_mut(band_len).zip(left.tiles.chunks(per_band * left.pairs));
    call.deal(
        bands,
        || modulus.reducer(),
        |&mut reducer, (sums, tiles)| {
            for (sums, rows) in
                sums.chunks_mut(tile::ROWS * right.cols).zip(tiles.chunks(left.pairs))
            {
                if rows.iter().any(|pairs| *pairs != tile::Rows::<E>::default()) {
                    vectorized!(call.backend, add_tiles(sums, rows, right, reducer, call));
                }
            }
        },
    );
    call.check()
}

/// One row of tiles.
#[inline(always)]
fn add_tiles<E: TileLane<COLS, Sum: Reducible>, const COLS: usize>(
    sums: &mut [u8],
    rows: &[tile::Rows<E>],
    right: &Right<E, COLS>,
    reducer: Reducer,
    call: &Call,
) {
    let height = sums.len() / right.cols;
    for (&start, cols) in right.starts.iter().zip(right.tiles.chunks(rows.len())) {
        for (row, products) in E::product(call.backend, rows, cols).iter().enumerate().take(height)
        {
            let sums = &mut sums[row * right.cols..][start..right.cols];
            let mut totals = padded::<COLS>(sums);
            for (total, product) in totals.iter_mut().zip(products) {
                *total = product.add_to(*total, reducer);
            }
            match sums.first_chunk_mut() {
                Some(whole) => *whole = totals,
                None => sums.copy_from_slice(&totals[..sums.len()]),
            }
        }
    }
}
