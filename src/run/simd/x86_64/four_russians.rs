//! The Method of Four Russians with AVX2, laid out for a first-level cache of 32 KB.
//!
//! A pass takes one word of each row of the left factor. Its tables are about the size of that
//! cache, and all that streams past them is the sums and those words, gathered beforehand.

use std::arch::x86_64::*;

use crate::run::Line;
use crate::run::simd::portable::tabulate;

/// With fewer rows, smaller tables are quicker.
pub const LEAST_ROWS: usize = 192;
/// So many rows of the sums, and their factors, stay in the second-level cache between passes.
const BLOCK_ROWS: usize = 2048;
/// The bits of a word that each table looks up, lowest first.
const TABLE_BITS: [usize; 11] = [6, 6, 6, 6, 6, 6, 6, 6, 6, 5, 5];
const TABLE_LINES: usize = 9 * (1 << 6) + 2 * (1 << 5);

type Tables = [Line; TABLE_LINES];

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub fn add_product(sums: &mut [Line], left: &[Line], right: &[Line], scratch: &mut Vec<Line>) {
    let bands = right.as_chunks::<64>().0;
    let is_live: [bool; Line::WORDS] =
        std::array::from_fn(|word| !bands[word].iter().all(Line::is_zero));
    if !is_live.contains(&true) {
        return;
    }
    let block_rows = sums.len().div_ceil(sums.len().div_ceil(BLOCK_ROWS));
    // An odd number of lines keeps the runs from competing for the same places in the cache.
    let run_lines = block_rows.div_ceil(Line::WORDS) | 1;
    scratch.resize(scratch.len().max(TABLE_LINES + Line::WORDS * run_lines), Line::ZERO);
    let Some((tables, runs)) = scratch.split_first_chunk_mut() else { return };
    let (runs, run_len) = (words_of(runs), run_lines * Line::WORDS);
    for (sums, left) in sums.chunks_mut(block_rows).zip(left.chunks(block_rows)) {
        gather_words(left, runs, run_len);
        for word in (0..Line::WORDS).filter(|&word| is_live[word]) {
            let factors = &runs[word * run_len..][..left.len()];
            if factors.iter().any(|&factor| factor != 0) {
                fill_tables(tables, &bands[word]);
                look_up(sums, factors, tables);
            }
        }
    }
}

/// Makes run `w` of `runs` word `w` of each row.
#[inline(always)]
fn gather_words(rows: &[Line], runs: &mut [u64], run_len: usize) {
    let (fours, rest) = rows.as_chunks::<4>();
    for (index, four) in fours.iter().enumerate() {
        for word in 0..Line::WORDS {
            let words = [four[0].0[word], four[1].0[word], four[2].0[word], four[3].0[word]];
            runs[word * run_len + 4 * index..][..4].copy_from_slice(&words);
        }
    }
    for (index, row) in (4 * fours.len()..).zip(rest) {
        (0..Line::WORDS).for_each(|word| runs[word * run_len + index] = row.0[word]);
    }
}

#[inline(always)]
fn fill_tables(tables: &mut Tables, rows: &[Line; 64]) {
    let (mut first_line, mut first_bit) = (0, 0);
    for bits in TABLE_BITS {
        tabulate(&mut tables[first_line..], &rows[first_bit..][..bits]);
        (first_line, first_bit) = (first_line + (1 << bits), first_bit + bits);
    }
}

/// It is kept apart so that one register addresses every table.
#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn look_up(sums: &mut [Line], factors: &[u64], tables: &Tables) {
    const LINE_BYTES: usize = size_of::<Line>();
    for (sum, &factor) in sums.iter_mut().zip(factors).filter(|(_, factor)| **factor != 0) {
        let [mut low, mut high] = bytemuck::cast::<_, [__m256i; 2]>(sum.0);
        let (mut first_line, mut first_bit) = (0, 0);
        for bits in TABLE_BITS {
            // One rotation both picks the bits and scales them to an offset in bytes.
            let turned = factor.rotate_right(first_bit + 64 - LINE_BYTES.ilog2()) as usize;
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

fn words_of(lines: &mut [Line]) -> &mut [u64] {
    // SAFETY: a line is exactly its words, with no padding.
    unsafe { std::slice::from_raw_parts_mut(lines.as_mut_ptr().cast(), lines.len() * Line::WORDS) }
}
