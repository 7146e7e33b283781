//! The last few rows of a chase, and the loop that finds the next.

use std::cell::Cell;
use std::ops::Range;

use super::plan::Plan;
use crate::algebra::Modulus;
use crate::run::{Backend, CacheLine, vectorized};

/// What a chase carries at each position: one residue, or one for each of a block of symbols.
pub(super) trait Value: Copy {
    const ZERO: Self;

    fn minus(self, other: Self, modulus: Modulus) -> Self;
}

impl Value for u8 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn minus(self, other: Self, modulus: Modulus) -> Self {
        let borrowed = u8::from(self < other).wrapping_neg() & modulus.get();
        self.wrapping_sub(other).wrapping_add(borrowed)
    }
}

impl Value for CacheLine {
    const ZERO: Self = Self::ZERO;

    #[inline(always)]
    fn minus(mut self, other: Self, _: Modulus) -> Self {
        self ^= &other;
        self
    }
}

/// A cache line of residues.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Residues(pub [u8; Self::COUNT]);

impl Residues {
    pub const COUNT: usize = 64;
}

impl Value for Residues {
    const ZERO: Self = Self([0; Self::COUNT]);

    #[inline(always)]
    fn minus(mut self, other: Self, modulus: Modulus) -> Self {
        for index in 0..Self::COUNT {
            self.0[index] = self.0[index].minus(other.0[index], modulus);
        }
        self
    }
}

/// A ring of values, in which each new one takes the slot of the oldest.
pub(super) struct Window<V> {
    slots: Vec<V>,
    modulus: Modulus,
    backend: Backend,
}

impl<V: Value> Window<V> {
    pub fn new(plan: &Plan, modulus: Modulus, backend: Backend) -> Self {
        Self { slots: vec![V::ZERO; plan.window_len()], modulus, backend }
    }

    pub fn get(&self, position: usize) -> V {
        self.slots[position % self.slots.len()]
    }

    /// The values of the latest run.
    pub fn values(&self, positions: &Range<usize>) -> impl Iterator<Item = &V> {
        let (wrapped, rest) = self.slots.split_at(positions.start % self.slots.len());
        let len = positions.len().min(rest.len());
        rest[..len].iter().chain(&wrapped[..positions.len() - len])
    }

    /// Gives a run the values `value(0)`, `value(1)`, and so on.
    pub fn set(&mut self, positions: &Range<usize>, value: impl Fn(usize) -> V) {
        let first = positions.start % self.slots.len();
        let (wrapped, rest) = self.slots.split_at_mut(first);
        let slots = rest.iter_mut().chain(wrapped).take(positions.len());
        for (index, slot) in slots.enumerate() {
            *slot = value(index);
        }
    }

    /// Gives a run the values that sum, with those `lags` before each, to `sum(0)`, `sum(1)`, and
    /// so on.
    pub fn solve(&mut self, positions: &Range<usize>, lags: &[usize], sum: impl Fn(usize) -> V) {
        let ring = Cell::from_mut(&mut self.slots[..]).as_slice_of_cells();
        let modulus = self.modulus;
        let mut done = 0;
        while done < positions.len() {
            let slot = (positions.start + done) % ring.len();
            let back = |lag: usize| if lag <= slot { slot - lag } else { slot + ring.len() - lag };
            // A stretch ends where the run, or what it reads, comes to the end of the ring.
            let furthest = lags.iter().map(|&lag| back(lag)).fold(slot, usize::max);
            let len = (positions.len() - done).min(ring.len() - furthest);
            let stretch =
                Stretch { slots: &ring[slot..slot + len], modulus, backend: self.backend };
            let tap = |index: usize| &ring[back(lags[index])..];
            let sum = |index| sum(done + index);
            match lags.len() {
                1 => stretch.solve::<1>(tap, sum),
                2 => stretch.solve::<2>(tap, sum),
                3 => stretch.solve::<3>(tap, sum),
                4 => stretch.solve::<4>(tap, sum),
                5 => stretch.solve::<5>(tap, sum),
                6 => stretch.solve::<6>(tap, sum),
                7 => stretch.solve::<7>(tap, sum),
                8 => stretch.solve::<8>(tap, sum),
                count => stretch.solve_with(&Vec::from_iter((0..count).map(tap)), sum),
            }
            done += len;
        }
    }
}

/// Slots to fill in order. They are cells, since a tap in the same row reads those just filled.
struct Stretch<'a, V> {
    slots: &'a [Cell<V>],
    modulus: Modulus,
    backend: Backend,
}

impl<'a, V: Value> Stretch<'a, V> {
    /// With their number known, the taps stay in registers and need no bounds checks.
    fn solve<const TAPS: usize>(
        self,
        tap: impl Fn(usize) -> &'a [Cell<V>],
        sum: impl Fn(usize) -> V,
    ) {
        let taps: [_; TAPS] = std::array::from_fn(tap);
        vectorized!(self.backend, {
            let (Self { slots, modulus, .. }, mut taps) = (self, taps);
            for tap in &mut taps {
                *tap = &tap[..slots.len()];
            }
            subtract_taps(slots, &taps, sum, modulus);
        });
    }

    fn solve_with(self, taps: &[&[Cell<V>]], sum: impl Fn(usize) -> V) {
        vectorized!(self.backend, subtract_taps(self.slots, taps, sum, self.modulus));
    }
}

#[inline(always)]
fn subtract_taps<V: Value>(
    slots: &[Cell<V>],
    taps: &[&[Cell<V>]],
    sum: impl Fn(usize) -> V,
    modulus: Modulus,
) {
    for (index, slot) in slots.iter().enumerate() {
        let mut value = sum(index);
        for tap in taps {
            value = value.minus(tap[index].get(), modulus);
        }
        slot.set(value);
    }
}
