//! The traits of every type, auto traits included.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::ops::{Add, AddAssign, BitXorAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use num_traits::{One, Zero};
use unlit::format::{Case, Format, Merged, Notation, Reader, Shard, Writer};
use unlit::gf2::{Bits, Elimination, Inconsistent, Matrix};
use unlit::nalgebra_0_35::Gf2;
use unlit::nalgebra_0_35::nalgebra::{DMatrix, DVector};
use unlit::research::{Analysis, Bounds, Generator, Measure, QuietPattern, Row, Sweep, Worst};
use unlit::{
    Backend, Board, Budget, Count, Error, ErrorKind, Goal, Method, Monitor, Nearest, Outcome,
    Preset, Presses, Progress, Puzzle, PuzzleBuilder, Result, Rule, Search, Share, Size, Solution,
    Solver, Topology, Unsolvable, Wiring, Witness,
};

/// The auto traits of what crosses threads.
pub trait Threaded: Send + Sync + Unpin {}

impl<T: Send + Sync + Unpin> Threaded for T {}

/// Every auto trait.
pub trait Plain: Threaded + UnwindSafe + RefUnwindSafe {}

impl<T: Threaded + UnwindSafe + RefUnwindSafe> Plain for T {}

/// Builds only if each type has its traits.
macro_rules! implements {
    ($($kind:ty: [$($bounds:tt)*];)*) => {
        $(const _: () = {
            const fn check<T: $($bounds)*>() {}
            check::<$kind>();
        };)*
    };
}

implements! {
    Analysis: [Debug + Threaded];
    Backend: [Copy + Debug + Default + Display + Eq + FromStr<Err = Error> + Plain];
    Bits: [Clone + Debug + Default + Display + Eq + Hash + Ord + FromStr<Err = Error> + Plain];
    Board: [Clone + Debug + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Bounds: [Copy + Debug + Display + Eq + Hash + Plain];
    Budget: [Clone + Debug + Default + Threaded];
    Case: [Clone + Debug + Eq + Plain];
    Count: [Clone + Debug + Display + Eq + Plain];
    Elimination: [Clone + Debug + Plain];
    Error: [std::error::Error + Plain];
    ErrorKind: [Copy + Debug + Eq + Hash + Plain];
    Format: [Copy + Debug + Default + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Generator: [Debug + Threaded];
    Gf2: [Copy + Debug + Default + Display + Eq + Hash + Ord + Plain];
    Goal: [Clone + Debug + Default + Eq + Plain];
    Inconsistent: [Clone + Eq + std::error::Error + Plain];
    Matrix: [Clone + Debug + Display + Eq + Plain];
    Measure: [Copy + Debug + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Merged: [Clone + Debug + Plain];
    Method: [Copy + Debug + Default + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Monitor: [Clone + Debug + Default + Plain];
    Nearest: [Clone + Debug + Eq + Plain];
    Notation: [Clone + Debug + Default + Eq + Plain];
    Outcome: [Clone + Debug + Eq + Plain];
    Preset: [Copy + Debug + Default + Display + Eq + FromStr<Err = Error> + Plain];
    Presses: [Clone + Debug + Display + Eq + Hash + Plain];
    Progress: [Copy + Debug + Default + Eq + Plain];
    Puzzle: [Clone + Debug + Display + Eq + Plain];
    PuzzleBuilder: [Clone + Debug + Default + Plain];
    QuietPattern: [Clone + Debug + Eq + Plain];
    Reader<'static>: [Debug + Unpin];
    Row: [Clone + Debug + Eq + Plain];
    Rule: [Clone + Debug + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Search: [Copy + Debug + Default + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Shard: [Clone + Debug + Plain];
    Share: [Copy + Debug + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Size: [Copy + Debug + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Solution: [Clone + Debug + Eq + Plain];
    Solver: [Debug + Threaded];
    Sweep: [Clone + Debug + Display + Plain];
    Topology: [Copy + Debug + Default + Display + Eq + Hash + FromStr<Err = Error> + Plain];
    Unsolvable: [Clone + Debug + Eq + Plain];
    Wiring: [Clone + Debug + Eq + Plain];
    Witness: [Clone + Debug + Display + Eq + Hash + Plain];
    Worst: [Clone + Debug + Eq + Plain];
    Writer<Vec<u8>>: [Debug + Plain];
}

// Operators and conversions.
implements! {
    Bits: [FromIterator<bool> + for<'a> BitXorAssign<&'a Bits> + for<'a> From<&'a DVector<Gf2>>];
    Error: [From<io::Error> + From<Inconsistent>];
    Gf2: [Add<Output = Gf2> + Sub<Output = Gf2> + Mul<Output = Gf2> + Neg<Output = Gf2>];
    Gf2: [AddAssign + SubAssign + MulAssign + Zero + One + From<bool>];
    Matrix: [for<'a> TryFrom<&'a DMatrix<Gf2>, Error = Error>];
    Reader<'static>: [Iterator<Item = Result<Case>>];
    Writer<Box<dyn io::Write>>: [Unpin];
    bool: [From<Gf2>];
    DMatrix<Gf2>: [for<'a> From<&'a Matrix>];
    DVector<Gf2>: [for<'a> From<&'a Bits>];
}
