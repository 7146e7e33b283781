//! Evenly spaced digits of a vector, read and written as bytes.

use crate::algebra::{Digits, words};

/// The places `first`, `first + step`, and so on.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub first: usize,
    pub step: isize,
}

impl Stride {
    pub fn from(first: usize) -> Self {
        Self { first, step: 1 }
    }

    #[inline(always)]
    pub fn place(self, index: usize) -> usize {
        self.first.wrapping_add_signed(self.step * index as isize)
    }

    /// Fills `values` from these places.
    pub fn read(self, digits: &Digits, values: &mut [u8]) {
        let places = values.iter_mut().enumerate().map(|(index, value)| (value, self.place(index)));
        match digits {
            Digits::Binary(bits) => {
                let bits = bits.words();
                for (value, place) in places {
                    *value = words::get(bits, place).into();
                }
            }
            Digits::Wide(digits) => places.for_each(|(value, place)| *value = digits[place]),
        }
    }

    /// Puts `values` in these places, which must hold 0.
    pub fn write(self, values: impl Iterator<Item = u8>, digits: &mut Digits) {
        let places = values.enumerate().map(|(index, value)| (value, self.place(index)));
        match digits {
            Digits::Binary(bits) => {
                let bits = bits.words_mut();
                for (bit, place) in places {
                    bits[place / 64] |= u64::from(bit) << (place % 64);
                }
            }
            Digits::Wide(digits) => places.for_each(|(value, place)| digits[place] = value),
        }
    }
}
