//! Vectors over GF(2).

pub(super) mod bytes;
pub(crate) mod words;

use std::cmp::Ordering;
use std::fmt;
use std::ops::BitXorAssign;
use std::str::FromStr;

use bitvec::order::Lsb0;
use bitvec::view::BitView;

use crate::base::{Error, Result, Rng};
use words::words_for;

/// A vector over GF(2), packed 64 bits to a word.
///
/// Vectors of one length are ordered as their digits are: from bit 0 on, with 0 before 1.
///
/// ```
/// use unlit::gf2::Bits;
///
/// let mut sum = Bits::from_iter([true, true, false]);
/// sum ^= &Bits::from_iter([false, true, true]);
/// assert_eq!(sum.to_string(), "101");
/// ```
// The bits start at the first word's lowest bit, and the spare bits of the last word are always
// 0, so that every loop may work on whole words.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Bits {
    len: usize,
    words: Vec<u64>,
}

/// On a 32-bit target bitvec can neither store `u64` nor count past 2^29 bits, so it sees one word
/// at a time, in this form.
type NativeWords = [usize; 64 / usize::BITS as usize];

const _: () = assert!(
    usize::BITS == 64 || cfg!(target_endian = "little"),
    "the halves of a word must be in the order of their bits"
);

impl Bits {
    /// The zero vector of this length.
    pub fn zeros(len: usize) -> Self {
        Self::from_words(vec![0; words_for(len)], len)
    }

    /// The number of bits.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the length is 0.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The bit at `index`.
    ///
    /// # Panics
    /// If `index` is out of range.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        let word: &NativeWords = bytemuck::cast_ref(&self.words[self.word_of(index)]);
        word.view_bits::<Lsb0>()[index % 64]
    }

    /// Sets the bit at `index`.
    ///
    /// # Panics
    /// If `index` is out of range.
    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        let place = self.word_of(index);
        let word: &mut NativeWords = bytemuck::cast_mut(&mut self.words[place]);
        word.view_bits_mut::<Lsb0>().set(index % 64, value);
    }

    /// The number of bits that are 1.
    pub fn count_ones(&self) -> usize {
        words::count_ones(self.words()) as usize
    }

    /// The positions of the bits that are 1, in order.
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        words::ones(self.words())
    }

    /// The bits, in order.
    pub fn iter(&self) -> impl Iterator<Item = bool> + '_ {
        (0..self.len).map(|index| self.get(index))
    }

    /// The inner product.
    ///
    /// # Panics
    /// If the lengths differ.
    pub fn dot(&self, other: &Self) -> bool {
        assert_eq!(self.len(), other.len(), "the vectors' lengths differ");
        words::dot(self.words(), other.words())
    }

    /// The vector with a bit for each byte.
    ///
    /// # Errors
    /// If a byte is neither 0 nor 1.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let refuse = |index| Error::input(format!("entry {index} is neither 0 nor 1"));
        bytes::first_above_one(bytes)
            .map_or_else(|| Ok(Self::pack(bytes)), |index| Err(refuse(index)))
    }

    /// A byte for each bit, 0 or 1.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.len];
        bytes::unpack(&self.words, &mut bytes);
        bytes
    }

    /// From bytes that are each 0 or 1.
    pub(crate) fn pack(bytes: &[u8]) -> Self {
        Self { len: bytes.len(), words: bytes.chunks(64).map(bytes::pack).collect() }
    }

    /// The first `len` bits of `words`, lowest bit first, with zeros past their end.
    pub fn from_words(mut words: Vec<u64>, len: usize) -> Self {
        words.resize(words_for(len), 0);
        words::clear_spare(&mut words, len);
        Self { len, words }
    }

    /// The vector of this length that is 1 at these positions.
    ///
    /// # Panics
    /// If a position is out of range.
    pub fn from_ones(len: usize, ones: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::zeros(len);
        for index in ones {
            bits.set(index, true);
        }
        bits
    }

    /// From digits that begin at this place in a text.
    pub(super) fn parse_at(digits: &str, line: usize, first_column: usize) -> Result<Self> {
        let bit = |(digit, column)| match digit {
            '0' | '1' => Ok(digit == '1'),
            _ => Err(Error::input("a bit is neither 0 nor 1").at(line, column)),
        };
        digits.chars().zip(first_column..).map(bit).collect()
    }

    pub(crate) fn filled(len: usize, value: bool) -> Self {
        Self::from_words(vec![u64::from(value).wrapping_neg(); words_for(len)], len)
    }

    pub(crate) fn random(len: usize, rng: &mut Rng) -> Self {
        Self::from_words((0..words_for(len)).map(|_| rng.word()).collect(), len)
    }

    /// The packed form: bit `i` is bit `i % 64` of word `i / 64`. Bits past the end are 0.
    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The caller leaves the spare bits 0.
    #[inline(always)]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline(always)]
    fn word_of(&self, index: usize) -> usize {
        assert!(index < self.len, "bit {index} is out of range");
        index / 64
    }

    /// Whether every bit is 0.
    pub fn is_zero(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    pub(crate) fn flip(&mut self, index: usize) {
        self.set(index, !self.get(index));
    }

    pub(crate) fn inverted(&self) -> Self {
        Self::from_words(self.words().iter().map(|word| !word).collect(), self.len())
    }

    /// Clears the bits that are 0 in `mask`.
    pub(crate) fn keep(&mut self, mask: &Self) {
        for (word, mask) in self.words_mut().iter_mut().zip(mask.words()) {
            *word &= mask;
        }
    }

    /// The ones that every mask has. `None` stands for all ones, in a mask and in the result.
    pub(crate) fn common<const N: usize>(masks: [Option<Self>; N]) -> Option<Self> {
        let kept = masks.into_iter().flatten().reduce(|mut kept, mask| {
            kept.keep(&mask);
            kept
        });
        kept.filter(|kept| kept.count_ones() < kept.len())
    }

    pub(crate) fn slice(&self, start: usize, len: usize) -> Self {
        let mut run = vec![0; words_for(len)];
        words::read(self.words(), start, len, &mut run);
        Self::from_words(run, len)
    }

    /// Reads the bits as a row-major grid, and returns them column-major.
    pub(crate) fn transposed(&self, rows: usize, cols: usize) -> Self {
        if rows == 1 || cols == 1 {
            return self.clone();
        }
        Self::from_words(words::transposed(self.words(), rows, cols), self.len())
    }
}

/// # Panics
/// If the lengths differ.
impl BitXorAssign<&Self> for Bits {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: &Self) {
        assert_eq!(self.len(), other.len(), "the vectors' lengths differ");
        words::xor(self.words_mut(), other.words());
    }
}

impl FromIterator<bool> for Bits {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let mut writer = BitWriter::default();
        for bit in bits {
            writer.push(u64::from(bit), 1);
        }
        writer.finish()
    }
}

impl Ord for Bits {
    fn cmp(&self, other: &Self) -> Ordering {
        let difference = self.words().iter().zip(other.words()).find(|(a, b)| a != b);
        let by_digits = difference.map(|(a, b)| a.reverse_bits().cmp(&b.reverse_bits()));
        by_digits.unwrap_or(self.len().cmp(&other.len()))
    }
}

impl PartialOrd for Bits {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// From the digits `0` and `1`, as it displays.
impl FromStr for Bits {
    type Err = Error;

    fn from_str(digits: &str) -> Result<Self> {
        Self::parse_at(digits, 1, 1)
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|bit| f.write_str(if bit { "1" } else { "0" }))
    }
}

impl fmt::Debug for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bits({self})")
    }
}

/// Builds [`Bits`] up to a word at a time.
#[derive(Debug, Default)]
pub(crate) struct BitWriter {
    words: Vec<u64>,
    len: usize,
}

impl BitWriter {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Appends the `count` bits of `word`, from 1 to 64, above which it is 0.
    #[inline]
    pub fn push(&mut self, word: u64, count: usize) {
        let used = self.len % 64;
        self.len += count;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= word << used;
                if used + count > 64 {
                    self.words.push(word >> (64 - used));
                }
            }
            _ => self.words.push(word),
        }
    }

    /// Appends the `len` bits of `run`, above which it is 0.
    pub fn extend(&mut self, run: &[u64], len: usize) {
        self.words.resize(words_for(self.len + len), 0);
        words::xor_at(&mut self.words, self.len, run);
        self.len += len;
    }

    pub fn finish(self) -> Bits {
        Bits::from_words(self.words, self.len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AWKWARD: [usize; 8] = [1, 2, 63, 64, 65, 128, 130, 515];

    #[test]
    fn slices_and_joins_match_bit_by_bit_copies() {
        let bits = Bits::random(1100, &mut Rng::new(1));
        for (start, len) in AWKWARD.iter().flat_map(|&a| AWKWARD.map(|b| (a, b))) {
            let slice = bits.slice(start, len);
            assert_eq!(slice, bits.iter().skip(start).take(len).collect());
            let mut joined = BitWriter::default();
            joined.extend(bits.slice(0, start).words(), start);
            joined.extend(slice.words(), len);
            assert_eq!(joined.finish(), bits.slice(0, start + len));
        }
    }

    #[test]
    fn transposing_moves_each_bit() {
        for (rows, cols) in AWKWARD.iter().flat_map(|&a| AWKWARD.map(|b| (a, b))) {
            let bits = Bits::random(rows * cols, &mut Rng::new(2));
            let expected = (0..rows * cols).map(|i| bits.get(i % rows * cols + i / rows));
            assert_eq!(bits.transposed(rows, cols), expected.collect());
        }
    }

    #[test]
    fn order_is_that_of_the_digits() {
        let mut rng = Rng::new(3);
        for _ in 0..200 {
            let [a, b] = [(); 2].map(|()| Bits::from_ones(130, [rng.below(130), rng.below(130)]));
            assert_eq!(a.cmp(&b), a.to_string().cmp(&b.to_string()));
        }
    }
}
