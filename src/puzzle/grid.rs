//! A small number at each cell: a board, a set of presses, or a witness.

use std::fmt;
use std::sync::Arc;

use bitvec::order::BitOrder;
use bitvec::slice::BitSlice;
use bitvec::store::BitStore;

use crate::algebra::{Bits, DigitWriter, Digits};
use crate::base::{Error, Result};
use crate::puzzle::{Size, Turning};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub size: Size,
    /// Row-major, in compact form.
    pub digits: Digits,
}

impl Grid {
    pub fn new(size: Size, digits: Digits) -> Self {
        Self { size, digits: digits.compact() }
    }

    fn checked(size: Size, digits: Digits) -> Result<Self> {
        if digits.len() != size.cells() {
            let cells = size.cells();
            let given = digits.len();
            return Err(Error::input(format!(
                "a grid of {size} needs {cells} entries, but got {given}"
            )));
        }
        Ok(Self::new(size, digits))
    }

    fn from_fn<T: Into<u8>>(size: Size, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut digits = DigitWriter::new();
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                digits.push(value(row, col).into());
            }
        }
        Self { size, digits: digits.finish() }
    }

    /// From rows of `0` and `1` of equal length, parted by `/`, as the source writes them.
    pub fn from_literal(rows: &str) -> Self {
        let bits: Bits =
            rows.bytes().filter(|&byte| byte != b'/').map(|byte| byte == b'1').collect();
        let height = rows.split('/').count();
        Self { size: Size::unchecked(height, bits.len() / height), digits: Digits::Binary(bits) }
    }

    pub fn check(&self, what: &str, size: Size, states: u8) -> Result<()> {
        if self.size != size {
            return Err(Error::input(format!(
                "the {what} is {}, but the puzzle needs {size}",
                self.size
            )));
        }
        match &self.digits {
            wide @ Digits::Wide(_) if wide.greatest() >= states => Err(Error::input(format!(
                "the {what} holds a {}, but there are only {states} states",
                wide.greatest()
            ))),
            _ => Ok(()),
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, between_rows: &str) -> fmt::Result {
        let between_cells = if self.digits.greatest() > 9 { " " } else { "" };
        (0..self.size.cells()).try_for_each(|cell| {
            let before = match self.size.position(cell) {
                (0, 0) => "",
                (_, 0) => between_rows,
                _ => between_cells,
            };
            write!(f, "{before}{}", self.digits.get(cell))
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, "/")
    }
}

macro_rules! grid_of {
    ($(#[$doc:meta])* $name:ident $([$extra:ty])*, $value:literal) => {
        $(#[$doc])*
        ///
        /// It displays as rows of digits, or on one line with `/` between the rows as `{:#}`.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $name(pub(crate) Grid $(, pub(crate) $extra)*);

        impl $name {
            fn of(grid: Grid) -> Self {
                Self(grid $(, <$extra>::default())*)
            }

            #[doc = concat!("From the ", $value, " at each place, row after row, as in a NumPy array of `uint8`.")]
            ///
            /// # Errors
            /// If there is not a byte for each place.
            pub fn from_bytes(size: Size, bytes: &[u8]) -> Result<Self> {
                Grid::checked(size, Digits::Wide(bytes.to_vec())).map(Self::of)
            }

            #[doc = concat!("The ", $value, " at each place, row after row.")]
            pub fn to_bytes(&self) -> Vec<u8> {
                self.0.digits.values().into_owned()
            }

            /// From a bit for each place, row after row with no gap.
            ///
            /// # Errors
            /// If there is not a bit for each place.
            pub fn from_bits(size: Size, bits: Bits) -> Result<Self> {
                Grid::checked(size, Digits::Binary(bits)).map(Self::of)
            }

            /// The bits that [`from_bits`](Self::from_bits) takes, unless some entry is above 1.
            pub fn as_bits(&self) -> Option<&Bits> {
                match &self.0.digits {
                    Digits::Binary(bits) => Some(bits),
                    Digits::Wide(_) => None,
                }
            }

            /// As [`from_bits`](Self::from_bits), from a slice of the bitvec crate.
            ///
            /// # Errors
            /// If there is not a bit for each place.
            pub fn from_bitslice<T: BitStore, O: BitOrder>(
                size: Size,
                bits: &BitSlice<T, O>,
            ) -> Result<Self> {
                Self::from_bits(size, bits.into())
            }

            /// As [`as_bits`](Self::as_bits), as a slice of bitvec, with no copy.
            pub fn as_bitslice(&self) -> Option<&BitSlice> {
                self.as_bits().map(Bits::as_bitslice)
            }

            /// The rows and columns.
            pub fn size(&self) -> Size {
                self.0.size
            }

            #[doc = concat!("The ", $value, " at `row` and `col`, both from 0.")]
            ///
            /// # Panics
            /// If either is out of range.
            pub fn get(&self, row: usize, col: usize) -> u8 {
                assert!(row < self.size().rows() && col < self.size().cols(), "the place is off the grid");
                self.0.digits.get(row * self.size().cols() + col)
            }

            #[doc = concat!("The row-major index and the ", $value, ", wherever that is not 0.")]
            pub fn nonzero(&self) -> impl Iterator<Item = (usize, u8)> + '_ {
                self.0.digits.nonzero()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.write(f, if f.alternate() { "/" } else { "\n" })
            }
        }
    };
}

grid_of! {
    /// The state of each light. With two states, 1 is on.
    ///
    /// It parses from text in any form that has one meaning: `"010/110/011".parse()`.
    Board, "state"
}

grid_of! {
    /// How often each button is pressed, from 0 to K − 1. Where buttons also turn backwards, K − 1
    /// is one step back: see [`turns`](Self::turns). Where their order matters, they also know that.
    Presses [Turning] [Option<Arc<[(usize, i16)]>>], "number of presses"
}

grid_of! {
    /// The proof that a board is unsolvable: weights on the lights, such that no press changes the
    /// weighted sum of their states modulo K, while the goal needs it changed.
    ///
    /// With two states, every button toggles an even number of these cells, and the board needs
    /// an odd number of them changed.
    Witness, "weight"
}

impl Board {
    /// The board whose states are `state(row, col)`, a `bool` or a `u8`.
    pub fn from_fn<T: Into<u8>>(size: Size, state: impl FnMut(usize, usize) -> T) -> Self {
        Self(Grid::from_fn(size, state))
    }

    /// The board with every light at 1.
    pub fn all_on(size: Size) -> Self {
        Self(Grid { size, digits: Digits::Binary(Bits::filled(size.cells(), true)) })
    }
}

impl Presses {
    /// Presses each button `times(row, col)` times, a `bool` or a `u8`.
    pub fn from_fn<T: Into<u8>>(size: Size, times: impl FnMut(usize, usize) -> T) -> Self {
        Self::of(Grid::from_fn(size, times))
    }

    /// The number of presses in all, with one for each step back.
    pub fn count(&self) -> u64 {
        match &self.2 {
            Some(runs) => runs.iter().map(|run| u64::from(run.1.unsigned_abs())).sum(),
            None => self.1.total(&self.0.digits),
        }
    }

    /// Each button that is pressed, with its number of steps. That is below 0 where the presses
    /// come from a reversible puzzle, and turn the button backwards. Where order matters they come in
    /// playing order, and a button may come more than once.
    pub fn turns(&self) -> impl Iterator<Item = (usize, i16)> + '_ {
        let by_button = self.nonzero().take(if self.is_ordered() { 0 } else { usize::MAX });
        let by_button = by_button.map(|(button, residue)| (button, self.1.steps(residue)));
        by_button.chain(self.2.as_deref().unwrap_or_default().iter().copied())
    }

    /// Whether they must be made in the order of [`turns`](Self::turns).
    pub fn is_ordered(&self) -> bool {
        self.2.is_some()
    }
}
