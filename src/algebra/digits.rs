//! Vectors modulo K, packed into bits where K is 2.

use std::borrow::Cow;

use super::bits::bytes;
use crate::algebra::{BitWriter, Bits, Modulus, words};
use crate::base::Rng;

/// Arithmetic takes `Binary` operands modulo 2 and `Wide` ones otherwise; see [`Digits::modulo`].
/// Vectors of one form and length are ordered by their digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Digits {
    Binary(Bits),
    Wide(Vec<u8>),
}

impl Digits {
    pub fn filled(len: usize, value: u8, modulus: Modulus) -> Self {
        if modulus.is_two() {
            Self::Binary(Bits::filled(len, value == 1))
        } else {
            Self::Wide(vec![value; len])
        }
    }

    pub fn zeros(len: usize, modulus: Modulus) -> Self {
        Self::filled(len, 0, modulus)
    }

    pub fn unit(len: usize, index: usize, modulus: Modulus) -> Self {
        let mut digits = Self::zeros(len, modulus);
        digits.set(index, 1);
        digits
    }

    pub fn from_values(values: Vec<u8>, modulus: Modulus) -> Self {
        if modulus.is_two() { Self::Wide(values).compact() } else { Self::Wide(values) }
    }

    pub fn random(len: usize, modulus: Modulus, rng: &mut Rng) -> Self {
        if modulus.is_two() {
            return Self::Binary(Bits::random(len, rng));
        }
        Self::Wide((0..len).map(|_| rng.below(modulus.get().into()) as u8).collect())
    }

    /// The same digits as bits, if they fit. Equal vectors have equal compact forms.
    pub fn compact(self) -> Self {
        match self {
            Self::Wide(values) if bytes::first_above_one(&values).is_none() => {
                Self::Binary(Bits::pack(&values))
            }
            other => other,
        }
    }

    /// The same digits, all below `modulus`, in the form that its arithmetic takes.
    pub fn modulo(&self, modulus: Modulus) -> Cow<'_, Self> {
        if matches!(self, Self::Binary(_)) == modulus.is_two() {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self::from_values(self.values().into_owned(), modulus))
    }

    /// Which digits are not 0.
    pub fn support(&self) -> Cow<'_, Bits> {
        match self {
            Self::Binary(bits) => Cow::Borrowed(bits),
            Self::Wide(values) => Cow::Owned(values.iter().map(|&value| value != 0).collect()),
        }
    }

    pub fn into_support(self) -> Bits {
        match self {
            Self::Binary(bits) => bits,
            wide => wide.support().into_owned(),
        }
    }

    pub fn values(&self) -> Cow<'_, [u8]> {
        match self {
            Self::Binary(bits) => Cow::Owned(bits.to_bytes()),
            Self::Wide(values) => Cow::Borrowed(values),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Binary(bits) => bits.len(),
            Self::Wide(values) => values.len(),
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> u8 {
        match self {
            Self::Binary(bits) => u8::from(bits.get(index)),
            Self::Wide(values) => values[index],
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: u8) {
        match self {
            Self::Binary(bits) => bits.set(index, value == 1),
            Self::Wide(values) => values[index] = value,
        }
    }

    /// The position and value of each digit that is not 0.
    pub fn nonzero(&self) -> impl Iterator<Item = (usize, u8)> + '_ {
        let (bits, values) = match self {
            Self::Binary(bits) => (Some(bits), &[][..]),
            Self::Wide(values) => (None, &values[..]),
        };
        let ones = bits.into_iter().flat_map(Bits::ones).map(|index| (index, 1));
        ones.chain(values.iter().copied().enumerate().filter(|&(_, value)| value != 0))
    }

    /// The position of the first digit from `start` on that is not 0.
    #[inline(always)]
    pub fn next_nonzero(&self, start: usize) -> Option<usize> {
        match self {
            Self::Binary(bits) => (start..bits.len()).step_by(64).find_map(|first| {
                let word = words::word_at(bits.words(), first);
                (word != 0).then(|| first + word.trailing_zeros() as usize)
            }),
            Self::Wide(values) => (start..values.len()).find(|&index| values[index] != 0),
        }
    }

    pub fn nonzero_count(&self) -> usize {
        match self {
            Self::Binary(bits) => bits.count_ones(),
            Self::Wide(values) => values.iter().filter(|&&value| value != 0).count(),
        }
    }

    pub fn is_zero(&self) -> bool {
        self.greatest() == 0
    }

    pub fn greatest(&self) -> u8 {
        match self {
            Self::Binary(bits) => u8::from(!bits.is_zero()),
            Self::Wide(values) => values.iter().copied().fold(0, u8::max),
        }
    }

    pub fn sum(&self) -> u64 {
        match self {
            Self::Binary(bits) => bits.count_ones() as u64,
            Self::Wide(values) => values.iter().map(|&value| u64::from(value)).sum(),
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        match self {
            Self::Binary(bits) => bits.words_mut().fill(0),
            Self::Wide(values) => values.fill(0),
        }
    }

    /// `self += factor · other`.
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: u8, modulus: Modulus) {
        match (self, other) {
            _ if factor == 0 => {}
            (Self::Binary(sums), Self::Binary(terms)) => *sums ^= terms,
            (Self::Wide(sums), Self::Wide(terms)) => modulus.add_scaled(sums, terms, factor),
            _ => unreachable!("both operands have the form of their modulus"),
        }
    }

    pub fn subtract(&mut self, other: &Self, modulus: Modulus) {
        self.add_scaled(other, modulus.neg(1), modulus);
    }

    pub fn dot(&self, other: &Self, modulus: Modulus) -> u8 {
        match (self, other) {
            (Self::Binary(left), Self::Binary(right)) => u8::from(left.dot(right)),
            _ => modulus.dot(&self.values(), &other.values()),
        }
    }

    /// Clears the digits outside `mask`, if there is one.
    pub fn keep(&mut self, mask: Option<&Bits>) {
        match (self, mask) {
            (_, None) => {}
            (Self::Binary(bits), Some(mask)) => bits.keep(mask),
            (Self::Wide(values), Some(mask)) => {
                for index in mask.as_bitslice().iter_zeros() {
                    values[index] = 0;
                }
            }
        }
    }
}

/// Builds [`Digits`] in their compact form, with no byte per digit unless one passes 1.
#[derive(Debug)]
pub(crate) enum DigitWriter {
    Binary(BitWriter),
    Wide(Vec<u8>),
}

impl DigitWriter {
    pub fn new() -> Self {
        Self::Binary(BitWriter::default())
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Binary(bits) => bits.len(),
            Self::Wide(values) => values.len(),
        }
    }

    #[inline]
    pub fn push(&mut self, value: u8) {
        match self {
            Self::Binary(bits) if value <= 1 => bits.push(value.into(), 1),
            Self::Binary(bits) => {
                let earlier = std::mem::take(bits).finish();
                *self = Self::Wide(earlier.iter().map(u8::from).chain([value]).collect());
            }
            Self::Wide(values) => values.push(value),
        }
    }

    pub fn finish(self) -> Digits {
        match self {
            Self::Binary(bits) => Digits::Binary(bits.finish()),
            Self::Wide(values) => Digits::Wide(values),
        }
    }
}
