//! Runs of bits held in `u64` words, lowest bit first.

#[inline(always)]
pub fn words_for(bits: usize) -> usize {
    bits.div_ceil(64)
}

/// A word whose lowest `count` bits are set; all of them from 64 on.
#[inline(always)]
pub fn low_mask(count: usize) -> u64 {
    if count >= 64 { !0 } else { (1 << count) - 1 }
}

/// Clears what lies past the first `len` bits in the word that holds the last of them.
#[inline(always)]
pub fn clear_spare(words: &mut [u64], len: usize) {
    if !len.is_multiple_of(64) {
        words[len / 64] &= low_mask(len % 64);
    }
}

#[inline(always)]
pub fn get(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
}

#[inline(always)]
pub fn flip(words: &mut [u64], bit: usize) {
    words[bit / 64] ^= 1 << (bit % 64);
}

#[inline(always)]
pub fn xor(sum: &mut [u64], term: &[u64]) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum ^= term;
    }
}

#[inline(always)]
pub fn count_ones(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// The number of bits in which two runs differ.
#[inline(always)]
pub fn distance(left: &[u64], right: &[u64]) -> u64 {
    left.iter().zip(right).map(|(a, b)| u64::from((a ^ b).count_ones())).sum()
}

#[inline(always)]
pub fn parity(words: &[u64]) -> bool {
    words.iter().fold(0, |sum, word| sum ^ word).count_ones() % 2 == 1
}

#[inline(always)]
pub fn dot(left: &[u64], right: &[u64]) -> bool {
    parity(&[left.iter().zip(right).fold(0, |sum, (a, b)| sum ^ a & b)])
}

/// The positions of the set bits, in order.
#[inline(always)]
pub fn ones(words: &[u64]) -> impl Iterator<Item = usize> + '_ {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let mut rest = word;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| 64 * index + rest.trailing_zeros() as usize);
            rest &= rest.wrapping_sub(1);
            bit
        })
    })
}

/// The 64 bits from `start` on, with zeros past the end.
#[inline(always)]
pub fn word_at(words: &[u64], start: usize) -> u64 {
    let word = |index: usize| words.get(index).copied().unwrap_or(0);
    funnel(word(start / 64), word(start / 64 + 1), start % 64)
}

/// Bits `shift..shift + 64` of the two words, for a `shift` below 64.
#[inline(always)]
fn funnel(low: u64, high: u64, shift: usize) -> u64 {
    low >> shift | high << 1 << (63 - shift)
}

/// Copies `len` bits from `start` on into `run`, which has just the words for them.
#[inline(always)]
pub fn read(words: &[u64], start: usize, len: usize, run: &mut [u64]) {
    let Some((last, body)) = run.split_last_mut() else { return };
    let source = &words[start / 64..];
    for ((word, &low), &high) in body.iter_mut().zip(source).zip(&source[1..]) {
        *word = funnel(low, high, start % 64);
    }
    *last = word_at(words, start + 64 * body.len()) & low_mask(len - 64 * body.len());
}

/// Adds `run` to the bits from `start` on. Its set bits must fall within `words`.
#[inline(always)]
pub fn xor_at(words: &mut [u64], start: usize, run: &[u64]) {
    let target = &mut words[start / 64..];
    let shift = start % 64;
    let (Some(first), Some(last)) = (run.first(), run.last()) else { return };
    if shift == 0 {
        return xor(target, run);
    }
    target[0] ^= first << shift;
    for ((word, &low), &high) in target[1..].iter_mut().zip(run).zip(&run[1..]) {
        *word ^= funnel(low, high, 64 - shift);
    }
    if let Some(word) = target.get_mut(run.len()) {
        *word ^= last >> (64 - shift);
    }
}

/// Transposes a 64×64 block by swapping off-diagonal halves, then quarters, and so on.
#[inline(always)]
pub fn transpose_block(block: &mut [u64; 64]) {
    #[inline(always)]
    fn swap<const WIDTH: usize>(block: &mut [u64; 64]) {
        let mask = u64::MAX / ((1 << WIDTH) + 1);
        for pair in block.chunks_exact_mut(2 * WIDTH) {
            let (upper, lower) = pair.split_at_mut(WIDTH);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change = (*upper >> WIDTH ^ *lower) & mask;
                *upper ^= change << WIDTH;
                *lower ^= change;
            }
        }
    }
    swap::<32>(block);
    swap::<16>(block);
    swap::<8>(block);
    swap::<4>(block);
    swap::<2>(block);
    swap::<1>(block);
}

/// Transposes `rows` runs of `cols` bits each, which follow one another with no gap.
pub fn transposed(words: &[u64], rows: usize, cols: usize) -> Vec<u64> {
    const TILE: usize = 512;
    let mut turned = vec![0; words_for(rows * cols)];
    for (tile_top, tile_left) in corners(0..rows, 0..cols, TILE) {
        let (bottom, right) = (rows.min(tile_top + TILE), cols.min(tile_left + TILE));
        for (top, left) in corners(tile_top..bottom, tile_left..right, 64) {
            let mut block = [0; 64];
            for (word, row) in block.iter_mut().zip(top..rows) {
                *word = word_at(words, row * cols + left);
            }
            transpose_block(&mut block);
            for (&word, col) in block.iter().zip(left..cols) {
                xor_at(&mut turned, col * rows + top, &[word]);
            }
        }
    }
    turned
}

type Span = std::ops::Range<usize>;

fn corners(rows: Span, cols: Span, side: usize) -> impl Iterator<Item = (usize, usize)> {
    rows.step_by(side).flat_map(move |top| cols.clone().step_by(side).map(move |left| (top, left)))
}
