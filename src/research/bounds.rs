//! A number of presses, as far as it is known.

use std::fmt;

/// Proven bounds on a number of presses. They are equal where the number itself is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub(crate) lower: u64,
    pub(crate) upper: u64,
}

impl Bounds {
    /// The number is at least this.
    pub fn lower(self) -> u64 {
        self.lower
    }

    /// The number is at most this.
    pub fn upper(self) -> u64 {
        self.upper
    }

    /// The number, if it is proven.
    pub fn exact(self) -> Option<u64> {
        (self.lower == self.upper).then_some(self.lower)
    }
}

/// `15`, or `between 190 and 196`.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(number) => number.fmt(f),
            None => write!(f, "between {} and {}", self.lower, self.upper),
        }
    }
}
