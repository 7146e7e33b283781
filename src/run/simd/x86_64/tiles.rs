//! Tiles of integer products with AVX2. A tile's sums fill twelve of the sixteen registers.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Avx2;
use crate::run::tile::{Cols, ROWS, Rows};

impl Avx2 {
    pub fn narrow_tile(self, left: &[Rows<u8>], right: &[Cols<u8, 32>]) -> [[u16; 32]; ROWS] {
        // SAFETY: `self` exists, so the CPU has AVX2.
        unsafe { narrow_tile(left, right) }
    }

    pub fn wide_tile(self, left: &[Rows<u16>], right: &[Cols<u16, 16>]) -> [[u32; 16]; ROWS] {
        // SAFETY: `self` exists, so the CPU has AVX2.
        unsafe { wide_tile(left, right) }
    }
}

#[inline(never)]
#[target_feature(enable = "avx2")]
fn narrow_tile(left: &[Rows<u8>], right: &[Cols<u8, 32>]) -> [[u16; 32]; ROWS] {
    let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
    for (rows, &cols) in left.iter().zip(right) {
        let halves: [__m256i; 2] = cast(cols);
        for (sums, &pair) in sums.iter_mut().zip(rows) {
            let factor = _mm256_set1_epi16(cast(pair));
            for (sum, half) in sums.iter_mut().zip(halves) {
                *sum = _mm256_add_epi16(*sum, _mm256_maddubs_epi16(factor, half));
            }
        }
    }
    cast(sums)
}

#[inline(never)]
#[target_feature(enable = "avx2")]
fn wide_tile(left: &[Rows<u16>], right: &[Cols<u16, 16>]) -> [[u32; 16]; ROWS] {
    let mut sums = [[_mm256_setzero_si256(); 2]; ROWS];
    for (rows, &cols) in left.iter().zip(right) {
        let halves: [__m256i; 2] = cast(cols);
        for (sums, &pair) in sums.iter_mut().zip(rows) {
            let factor = _mm256_set1_epi32(cast(pair));
            for (sum, half) in sums.iter_mut().zip(halves) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(factor, half));
            }
        }
    }
    cast(sums)
}
