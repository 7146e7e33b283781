//! The product of bit matrices with AVX-512 and GFNI.

use std::arch::x86_64::*;
use std::array::from_fn;

use crate::run::CacheLine;

/// Rows of the product that one pass of the inner loop keeps in registers.
const TILE_ROWS: usize = 32;

/// `gf2p8affine` multiplies eight pairs of 8×8 bit blocks at once, each block being one word.
/// Both factors are cut into such blocks, and the product is put back into rows.
#[target_feature(enable = "avx512f,avx512bw,gfni")]
pub fn add_product(
    sums: &mut [CacheLine],
    left: &[CacheLine],
    right: &[CacheLine],
    packed: &mut Vec<CacheLine>,
) {
    packed.resize(CacheLine::BITS, CacheLine::ZERO);
    let packed = packed.as_chunks_mut::<16>().0;
    let live_bands = pack_right(right, packed);
    if live_bands == 0 {
        return;
    }
    let (whole_sums, last_sums) = sums.as_chunks_mut::<TILE_ROWS>();
    let (whole_left, last_left) = left.as_chunks::<TILE_ROWS>();
    for (sums, left) in whole_sums.iter_mut().zip(whole_left) {
        add_tile(sums, left, packed, live_bands);
    }
    if !last_sums.is_empty() {
        let padded = |rows: &[CacheLine]| from_fn(|row| rows.get(row).copied().unwrap_or_default());
        let mut tile = padded(last_sums);
        add_tile(&mut tile, &padded(last_left), packed, live_bands);
        last_sums.copy_from_slice(&tile[..last_sums.len()]);
    }
}

/// Cuts each band of 16 rows into transposed blocks, stored in the order in which [`to_blocks`]
/// leaves the left factor's columns. Returns a mask of the bands that are not zero.
#[target_feature(enable = "avx512f,avx512bw,gfni")]
fn pack_right(right: &[CacheLine], packed: &mut [[CacheLine; 16]]) -> u32 {
    let mirror = _mm512_set1_epi64(0x0102_0408_1020_4080);
    let mut live_bands = 0;
    for (band, rows) in right.as_chunks::<16>().0.iter().enumerate() {
        if are_zero(rows) {
            continue;
        }
        let place = band % 8 * 4 + band / 8;
        live_bands |= 1 << place;
        for half in [0, 8] {
            // The instruction numbers a matrix's rows from its last byte.
            let blocks = to_blocks(from_fn(|row| load(rows[half + 7 - row])));
            for (slot, blocks) in packed[place][half..].iter_mut().zip(blocks) {
                *slot = store(_mm512_gf2p8affine_epi64_epi8::<0>(mirror, blocks));
            }
        }
    }
    live_bands
}

#[target_feature(enable = "avx512f,avx512bw,gfni")]
fn add_tile(
    sums: &mut [CacheLine; TILE_ROWS],
    left: &[CacheLine; TILE_ROWS],
    packed: &[[CacheLine; 16]],
    live_bands: u32,
) {
    if are_zero(left) {
        return;
    }
    let mut factors = [[CacheLine::ZERO; 8]; 4];
    for (group, factors) in factors.iter_mut().enumerate() {
        *factors = to_blocks(from_fn(|row| load(left[8 * group + row]))).map(store);
    }
    let mut products = [[_mm512_setzero_si512(); 8]; 4];
    for half in [0, 4] {
        let mut totals = [[_mm512_setzero_si512(); 4]; 4];
        let mut bands = live_bands;
        while bands != 0 {
            let place = bands.trailing_zeros() as usize % 32;
            bands &= bands - 1;
            let band = &packed[place];
            // This loop is long enough to hide the wait for the rows that are needed after it.
            prefetch(if half == 0 { sums.as_ptr() } else { left.as_ptr_range().end }, place);
            for (totals, factors) in totals.iter_mut().zip(&factors) {
                let pair = &factors[place / 4].0[place % 4 * 2..];
                let (first, second) =
                    (_mm512_set1_epi64(pair[0] as i64), _mm512_set1_epi64(pair[1] as i64));
                for (i, total) in totals.iter_mut().enumerate() {
                    let first = _mm512_gf2p8affine_epi64_epi8::<0>(first, load(band[half + i]));
                    let second =
                        _mm512_gf2p8affine_epi64_epi8::<0>(second, load(band[half + 8 + i]));
                    *total = _mm512_ternarylogic_epi64::<0x96>(*total, first, second);
                }
            }
        }
        for (products, totals) in products.iter_mut().zip(totals) {
            products[half..half + 4].copy_from_slice(&totals);
        }
    }
    for (sums, blocks) in sums.as_chunks_mut::<8>().0.iter_mut().zip(products) {
        for (sum, row) in sums.iter_mut().zip(to_rows(blocks)) {
            *sum = store(_mm512_xor_si512(load(*sum), row));
        }
    }
}

/// Within a 128-bit lane, a byte's address is 3 bits of register and 4 of position. A riffle
/// rotates that address by one bit, so three gather each byte column into a word, and seven
/// change nothing.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn riffle(rows: [__m512i; 8]) -> [__m512i; 8] {
    let mut mixed = rows;
    for i in 0..4 {
        mixed[2 * i] = _mm512_unpacklo_epi8(rows[i], rows[i + 4]);
        mixed[2 * i + 1] = _mm512_unpackhi_epi8(rows[i], rows[i + 4]);
    }
    mixed
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn to_blocks(rows: [__m512i; 8]) -> [__m512i; 8] {
    riffle(riffle(riffle(rows)))
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn to_rows(blocks: [__m512i; 8]) -> [__m512i; 8] {
    riffle(to_blocks(blocks))
}

#[inline]
#[target_feature(enable = "avx512f")]
fn are_zero(rows: &[CacheLine]) -> bool {
    rows.iter().all(|&row| _mm512_test_epi64_mask(load(row), load(row)) == 0)
}

#[inline(always)]
#[allow(unused_unsafe, reason = "the oldest supported Rust needs it")]
fn prefetch(lines: *const CacheLine, index: usize) {
    // SAFETY: a prefetch is only a hint, so any address will do.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(lines.wrapping_add(index).cast()) }
}

#[inline(always)]
fn load(line: CacheLine) -> __m512i {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid for each.
    unsafe { std::mem::transmute(line) }
}

#[inline(always)]
fn store(vector: __m512i) -> CacheLine {
    // SAFETY: as for `load`.
    unsafe { std::mem::transmute(vector) }
}
