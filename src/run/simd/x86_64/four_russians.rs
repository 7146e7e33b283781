//! The Method of Four Russians with AVX2, laid out for a first-level cache of 32 KB.
//!
//! A pass takes one word of each row of the left factor. Its tables are about the size of that
//! cache, and all that streams past them is the sums and those words, gathered beforehand.

use std::arch::asm;
use std::arch::x86_64::*;

use crate::run::CacheLine;
use crate::run::simd::portable::tabulate;

/// So many rows of the sums stay in the second-level cache between passes.
const BLOCK_ROWS: usize = 4096;
/// The bits of a word that each table looks up, lowest first.
const TABLE_BITS: [usize; 11] = [6, 6, 6, 6, 6, 6, 6, 6, 6, 5, 5];
const TABLE_LINES: usize = 9 * (1 << 6) + 2 * (1 << 5);

type Tables = [CacheLine; TABLE_LINES];

/// `left` has word 0 of each row of the left factor, then word 1, and so on.
#[target_feature(enable = "avx2,bmi1,bmi2")]
pub fn add_product(
    sums: &mut [CacheLine],
    left: [&[u64]; CacheLine::WORDS],
    right: &[CacheLine],
    scratch: &mut Vec<CacheLine>,
) {
    scratch.resize(scratch.len().max(TABLE_LINES), CacheLine::ZERO);
    let tables = &mut scratch.as_chunks_mut().0[0];
    let block_rows = sums.len().div_ceil(sums.len().div_ceil(BLOCK_ROWS).max(1)).max(1);
    for (block, sums) in sums.chunks_mut(block_rows).enumerate() {
        for (words, rows) in left.iter().zip(right.as_chunks::<64>().0) {
            let factors = &words[block * block_rows..][..sums.len()];
            if !rows.iter().all(CacheLine::is_zero) && factors.iter().any(|&factor| factor != 0) {
                fill_tables(tables, rows);
                look_up(sums, factors, tables);
            }
        }
    }
}

#[inline(always)]
fn fill_tables(tables: &mut Tables, rows: &[CacheLine; 64]) {
    let (mut first_line, mut first_bit) = (0, 0);
    for bits in TABLE_BITS {
        tabulate(&mut tables[first_line..], &rows[first_bit..][..bits]);
        (first_line, first_bit) = (first_line + (1 << bits), first_bit + bits);
    }
}

/// It is kept apart so that one register addresses every table.
#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn look_up(sums: &mut [CacheLine], factors: &[u64], tables: &Tables) {
    const LINE_BYTES: usize = size_of::<CacheLine>();
    for (sum, &factor) in sums.iter_mut().zip(factors).filter(|(_, factor)| **factor != 0) {
        let [mut low, mut high] = bytemuck::cast::<_, [__m256i; 2]>(sum.0);
        let (mut first_line, mut first_bit) = (0, 0);
        for bits in TABLE_BITS {
            // One rotation both picks the bits and scales them to an offset in bytes.
            let turned = opaque(factor.rotate_right(first_bit + 64 - LINE_BYTES.ilog2())) as usize;
            let offset = turned & (((1 << bits) - 1) * LINE_BYTES);
            let table = tables[first_line..][..1 << bits].as_ptr();
            // SAFETY: `offset` is a whole number of lines, and fewer than the table has. A line is
            // as large as two vectors, and more strictly aligned.
            let entry = unsafe { table.byte_add(offset).cast::<[__m256i; 2]>().read() };
            (low, high) = (_mm256_xor_si256(low, entry[0]), _mm256_xor_si256(high, entry[1]));
            (first_line, first_bit) = (first_line + (1 << bits), first_bit + bits as u32);
        }
        sum.0 = bytemuck::cast([low, high]);
    }
}

/// Hides where a value came from. The compiler would otherwise turn a masked rotation into a copy
/// and a shift, and the loop is bound by its number of instructions.
#[inline(always)]
fn opaque(mut value: u64) -> u64 {
    // SAFETY: the assembly is only a comment.
    unsafe { asm!("/* {} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags)) };
    value
}
