//! Products for CPUs that have no instruction for them.

use super::CacheLine;
use super::tile::{Cols, ROWS, Rows};

/// The Method of Four Russians: tabulate every sum of a few rows of `right`, so that a few bits
/// of `left` cost one look-up.
#[inline(always)]
pub fn add_product(
    sums: &mut [CacheLine],
    left: &[CacheLine],
    right: &[CacheLine],
    tables: &mut Vec<CacheLine>,
) {
    // A table of 256 sums pays only when many rows use it.
    if sums.len() < 384 {
        four_russians::<4, 16>(sums, left, right, tables);
    } else {
        four_russians::<8, 256>(sums, left, right, tables);
    }
}

#[inline(always)]
fn four_russians<const BITS: usize, const ENTRIES: usize>(
    sums: &mut [CacheLine],
    left: &[CacheLine],
    right: &[CacheLine],
    tables: &mut Vec<CacheLine>,
) {
    let per_word = 64 / BITS;
    if tables.len() < per_word * ENTRIES {
        tables.resize(per_word * ENTRIES, CacheLine::ZERO);
    }
    let tables = &mut tables.as_chunks_mut::<ENTRIES>().0[..per_word];
    for (word, rows) in right.chunks(64).enumerate().take(CacheLine::WORDS) {
        if rows.iter().all(CacheLine::is_zero) || left.iter().all(|factors| factors.0[word] == 0) {
            continue;
        }
        for (table, rows) in tables.iter_mut().zip(rows.chunks(BITS)) {
            tabulate(table, rows);
        }
        for (sum, factors) in sums.iter_mut().zip(left) {
            let factors = factors.0[word];
            if factors != 0 {
                let mut total = *sum;
                for (group, table) in tables.iter().enumerate() {
                    total ^= &table[(factors >> (group * BITS)) as usize % ENTRIES];
                }
                *sum = total;
            }
        }
    }
}

/// Entry `i` becomes the sum of the rows that the bits of `i` pick.
#[inline(always)]
pub fn tabulate(table: &mut [CacheLine], rows: &[CacheLine]) {
    table[0] = CacheLine::ZERO;
    for (bit, &row) in rows.iter().enumerate() {
        let (without, with) = table.split_at_mut(1 << bit);
        for (with, without) in with.iter_mut().zip(without) {
            let mut sum = *without;
            sum ^= &row;
            *with = sum;
        }
    }
}

pub fn narrow_tile(left: &[Rows<u8>], right: &[Cols<u8, 32>]) -> [[u16; 32]; ROWS] {
    std::array::from_fn(|row| {
        let mut sums = [0; 32];
        for (rows, cols) in left.iter().zip(right) {
            let [first, second] = rows[row].map(u16::from);
            for (sum, &pair) in sums.iter_mut().zip(cols) {
                let pair = u16::from_le_bytes(pair);
                *sum = u16::wrapping_add(
                    *sum,
                    (first * (pair & 0xff)).wrapping_add(second * (pair >> 8)),
                );
            }
        }
        sums
    })
}

pub fn wide_tile(left: &[Rows<u16>], right: &[Cols<u16, 16>]) -> [[u32; 16]; ROWS] {
    std::array::from_fn(|row| {
        let mut sums = [0; 16];
        for (rows, cols) in left.iter().zip(right) {
            let factors = [rows[row]; 16];
            let (factors, cols) = (factors.as_flattened(), cols.as_flattened());
            let products: [u16; 32] = std::array::from_fn(|i| factors[i].wrapping_mul(cols[i]));
            let pairs: [u32; 16] = bytemuck::cast(products);
            for (sum, pair) in sums.iter_mut().zip(pairs) {
                *sum = u32::wrapping_add(*sum, (pair & 0xffff) + (pair >> 16));
            }
        }
        sums
    })
}

pub fn add_carryless_product(sum: &mut [u64], left: &[u64], right: &[u64]) {
    for (i, &factor) in left.iter().enumerate() {
        let mut multiples = [0u128; 16];
        for nibble in 1..16 {
            multiples[nibble] =
                multiples[nibble / 2] << 1 ^ u128::from(factor * (nibble as u64 % 2));
        }
        for (j, &word) in right.iter().enumerate() {
            let nibbles = (0..16).rev().map(|nibble| (word >> (4 * nibble)) as usize % 16);
            let product = nibbles.fold(0, |product, nibble| product << 4 ^ multiples[nibble]);
            sum[i + j] ^= product as u64;
            sum[i + j + 1] ^= (product >> 64) as u64;
        }
    }
}
