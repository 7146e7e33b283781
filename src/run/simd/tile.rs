//! Products of small integers, in tiles that are summed in registers.
//!
//! Each factor is a list with an item for every two steps along the side that the factors share,
//! since one instruction multiplies two such pairs and adds the results.

use super::{Backend, Level, portable};

pub const ROWS: usize = 6;

/// Two neighboring entries from each row of the left factor.
pub type Rows<E> = [[E; 2]; ROWS];
/// Two neighboring entries from each column of the right factor.
pub type Cols<E, const COLS: usize> = [[E; 2]; COLS];

/// An integer type that holds an entry.
pub trait Lane: Copy + Default + PartialEq + From<u8> + Send + Sync {}

impl Lane for u8 {}
impl Lane for u16 {}

/// A lane that makes a tile `COLS` wide. Its sums have twice the bits.
pub trait TileLane<const COLS: usize>: Lane {
    type Sum: Copy;

    fn product(
        backend: Backend,
        left: &[Rows<Self>],
        right: &[Cols<Self, COLS>],
    ) -> [[Self::Sum; COLS]; ROWS];
}

macro_rules! entry {
    ($(#[$doc:meta])* $entry:ty, $sum:ty, $cols:literal, $product:ident) => {
        $(#[$doc])*
        impl TileLane<$cols> for $entry {
            type Sum = $sum;

            #[inline(always)]
            fn product(backend: Backend, left: &[Rows<Self>], right: &[Cols<Self, $cols>]) -> [[$sum; $cols]; ROWS] {
                match backend.0 {
                    Level::Portable => portable::$product(left, right),
                    #[cfg(target_arch = "aarch64")]
                    Level::Neon(_) => portable::$product(left, right),
                    #[cfg(target_arch = "x86_64")]
                    Level::Avx2(cpu) => cpu.$product(left, right),
                    #[cfg(target_arch = "x86_64")]
                    Level::Avx512(cpu) => cpu.$product(left, right),
                }
            }
        }
    };
}

entry! {
    /// For entries below 128.
    u8, u16, 32, narrow_tile
}

entry! {
    /// For entries below 256.
    u16, u32, 16, wide_tile
}
