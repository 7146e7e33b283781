//! Which ways a button turns, and so what a residue costs in presses.

use crate::algebra::{Digits, Modulus};
use crate::base::Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Turning {
    #[default]
    Forwards,
    /// On a dial with this many states. A residue is then reached the shorter way round.
    BothWays(u8),
}

impl Turning {
    /// With two states, a step back is a step forwards.
    pub fn new(is_reversible: bool, modulus: Modulus) -> Self {
        if is_reversible && !modulus.is_two() {
            Self::BothWays(modulus.get())
        } else {
            Self::Forwards
        }
    }

    /// The steps that make a residue, below 0 if they go backwards. Half a turn goes forwards.
    pub fn steps(self, residue: u8) -> i16 {
        match self {
            Self::BothWays(states) if residue > states / 2 => {
                i16::from(residue) - i16::from(states)
            }
            _ => residue.into(),
        }
    }

    pub fn cost(self, residue: u8) -> u64 {
        self.steps(residue).unsigned_abs().into()
    }

    /// The cost of each residue, times a weight.
    pub fn costs(self, modulus: Modulus, weight: u64) -> Vec<u64> {
        (0..modulus.get()).map(|residue| weight * self.cost(residue)).collect()
    }

    /// The least residue that costs the most, which is also its cost.
    pub fn dearest(self, modulus: Modulus) -> u8 {
        match self {
            Self::Forwards => modulus.neg(1),
            Self::BothWays(states) => states / 2,
        }
    }

    /// A residue that costs one press more, if there is one. Only a choice of ways draws a number.
    pub fn further(self, residue: u8, modulus: Modulus, rng: &mut Rng) -> Option<u8> {
        let is_back =
            self.steps(residue) < 0 || self != Self::Forwards && residue == 0 && rng.below(2) == 1;
        let next = modulus.add(residue, if is_back { modulus.neg(1) } else { 1 });
        (self.cost(next) > self.cost(residue)).then_some(next)
    }

    /// The residue that costs one press less than this one, which is not 0.
    pub fn nearer(self, residue: u8, modulus: Modulus) -> u8 {
        modulus.add(residue, if self.steps(residue) < 0 { 1 } else { modulus.neg(1) })
    }

    pub fn total(self, residues: &Digits) -> u64 {
        match self {
            Self::Forwards => residues.sum(),
            Self::BothWays(_) => residues.nonzero().map(|(_, residue)| self.cost(residue)).sum(),
        }
    }
}
