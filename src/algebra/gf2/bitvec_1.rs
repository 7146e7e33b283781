//! Conversions to and from [bitvec] 1.
//!
//! The module is named for the version that it re-exports, so that one for a later version can
//! stand beside it.
//!
//! | Type | From bitvec | To bitvec |
//! |---|---|---|
//! | [`Bits`] | `From<&BitSlice>`, `From<BitVec>` | [`as_bitslice`](Bits::as_bitslice), [`as_mut_bitslice`](Bits::as_mut_bitslice), `Into<BitVec>` |
//! | [`Matrix`] | [`from_bitslices`](Matrix::from_bitslices) | [`row`](Matrix::row), which is `Bits` |
//! | `Board`, `Presses`, `Witness` | `from_bitslice` | `as_bitslice` |
//!
//! Bits come in from any storage and bit order, and keep their indices. They go out in bitvec's
//! default, `usize` and `Lsb0`, which is how they are held here. So a view copies nothing, and bits
//! in that form come in a word at a time.
//!
//! ```
//! use unlit::gf2::Bits;
//! use unlit::gf2::bitvec_1::bitvec::prelude::*;
//!
//! let mut bits = Bits::from(0b1100_0001u8.view_bits::<Msb0>());
//! bits.as_mut_bitslice()[2..4].fill(true);
//! assert_eq!(bits.to_string(), "11110001");
//! assert_eq!(bits.as_bitslice().first_zero(), Some(4));
//! ```

pub use bitvec;
use bitvec::order::BitOrder;
use bitvec::slice::BitSlice;
use bitvec::store::BitStore;
use bitvec::vec::BitVec;

use super::{Bits, Matrix};
use crate::base::Result;

impl Bits {
    /// The same bits as bitvec's slice, with no copy.
    ///
    /// # Panics
    /// On a 32-bit target, past 2^29 − 64 bits, which is about all that bitvec can address there.
    pub fn as_bitslice(&self) -> &BitSlice {
        &BitSlice::from_slice(bytemuck::cast_slice(self.words()))[..self.len()]
    }

    /// As [`as_bitslice`](Self::as_bitslice), to change the bits in place.
    ///
    /// # Panics
    /// As that does.
    pub fn as_mut_bitslice(&mut self) -> &mut BitSlice {
        // The slice ends at the length, so the spare bits of the last word stay 0.
        let len = self.len();
        &mut BitSlice::from_slice_mut(bytemuck::cast_slice_mut(self.words_mut()))[..len]
    }
}

impl<T: BitStore, O: BitOrder> From<&BitSlice<T, O>> for Bits {
    fn from(slice: &BitSlice<T, O>) -> Self {
        let mut bits = Self::zeros(slice.len());
        bits.as_mut_bitslice().clone_from_bitslice(slice);
        bits
    }
}

impl<T: BitStore, O: BitOrder> From<BitVec<T, O>> for Bits {
    fn from(vector: BitVec<T, O>) -> Self {
        vector.as_bitslice().into()
    }
}

/// # Panics
/// As [`Bits::as_bitslice`] does.
impl From<Bits> for BitVec {
    fn from(bits: Bits) -> Self {
        bits.as_bitslice().to_bitvec()
    }
}

impl Matrix {
    /// The matrix with these rows. For one long slice, row after row, pass its `chunks(cols)`.
    ///
    /// # Errors
    /// If their lengths differ, or it would be past the size limit.
    pub fn from_bitslices<'a, T: BitStore, O: BitOrder>(
        rows: impl IntoIterator<Item = &'a BitSlice<T, O>>,
    ) -> Result<Self> {
        Self::from_rows(&Vec::from_iter(rows.into_iter().map(Bits::from)))
    }
}
