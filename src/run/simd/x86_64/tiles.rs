//! Tiles of integer products. A row of a tile's sums fills two registers with AVX2, and one with
//! AVX-512.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Avx2, Avx512};
use crate::run::tile::{Cols, ROWS, Rows};

/// Defines a tile's product from the instructions that repeat a pair, multiply pairs, and add.
macro_rules! tile {
    ($cpu:ident($features:literal), $name:ident: [$entry:ty => $sum:ty; $cols:literal] in [$register:ty; $count:literal],
     $repeat:ident, $multiply:ident, $add:ident) => {
        impl $cpu {
            pub fn $name(
                self,
                left: &[Rows<$entry>],
                right: &[Cols<$entry, $cols>],
            ) -> [[$sum; $cols]; ROWS] {
                #[inline(never)]
                #[target_feature(enable = $features)]
                fn product(
                    left: &[Rows<$entry>],
                    right: &[Cols<$entry, $cols>],
                ) -> [[$sum; $cols]; ROWS] {
                    let mut sums = [[$repeat(0); $count]; ROWS];
                    for (rows, &cols) in left.iter().zip(right) {
                        let parts: [$register; $count] = cast(cols);
                        for (sums, &pair) in sums.iter_mut().zip(rows) {
                            let factor = $repeat(cast(pair));
                            for (sum, part) in sums.iter_mut().zip(parts) {
                                *sum = $add(*sum, $multiply(factor, part));
                            }
                        }
                    }
                    cast(sums)
                }
                // SAFETY: `self` exists, so the CPU has these features.
                unsafe { product(left, right) }
            }
        }
    };
}

tile!(Avx2("avx2"), narrow_tile: [u8 => u16; 32] in [__m256i; 2],
    _mm256_set1_epi16, _mm256_maddubs_epi16, _mm256_add_epi16);
tile!(Avx2("avx2"), wide_tile: [u16 => u32; 16] in [__m256i; 2],
    _mm256_set1_epi32, _mm256_madd_epi16, _mm256_add_epi32);
tile!(Avx512("avx512f,avx512bw"), narrow_tile: [u8 => u16; 32] in [__m512i; 1],
    _mm512_set1_epi16, _mm512_maddubs_epi16, _mm512_add_epi16);
tile!(Avx512("avx512f,avx512bw"), wide_tile: [u16 => u32; 16] in [__m512i; 1],
    _mm512_set1_epi32, _mm512_madd_epi16, _mm512_add_epi32);
