//! The least cost for each set of digits in a bag, from the leaves to the roots and back.
//!
//! A table's index has the bag's own node as its lowest digit, and then its others in order.

use super::order::Bag;
use crate::algebra::{Digits, Modulus};
use crate::base::Result;
use crate::run::Call;

const IMPOSSIBLE: u64 = u64::MAX;

/// A join looks at the clock after so many entries.
const CHECKED_EVERY: usize = 64;

/// The kernel vector that costs least, where `cost(position, shift)` may be any numbers.
pub(super) fn lightest(
    bags: &[Bag],
    positions: usize,
    modulus: Modulus,
    cost: &dyn Fn(usize, u8) -> u64,
    call: &Call,
) -> Result<Digits> {
    let tree = Tree { positions, modulus, states: modulus.get().into() };
    // For each bag: its least costs by its others' digits; its own digit for each of those; and
    // which of those each entry of its parent's table took.
    let mut messages = vec![Vec::new(); bags.len()];
    let mut own_digits = Vec::new();
    let mut taken = vec![Vec::new(); bags.len()];
    call.begin("eliminating along a tree", bags.len() as u64);
    for (index, bag) in bags.iter().enumerate() {
        call.pace(index)?;
        let mut table = tree.own_table(bag, cost);
        for child in bag.children.iter().map(|&child| child as usize) {
            (table, taken[child]) =
                tree.join(bag, &table, &bags[child], &std::mem::take(&mut messages[child]), call)?;
        }
        // An equation has now had all its terms, and they must sum to 0.
        let allowed = if tree.is_position(bag.node) { tree.states } else { 1 };
        let best = table.chunks(tree.states).map(|costs| {
            costs[..allowed].iter().copied().zip(0u8..).min().unwrap_or((IMPOSSIBLE, 0))
        });
        let digits: Vec<u8>;
        (messages[index], digits) = best.unzip();
        own_digits.push(digits);
    }

    let mut shifts = Digits::zeros(positions, modulus);
    let mut chosen = vec![0; bags.len()];
    for (index, bag) in bags.iter().enumerate().rev() {
        let own = own_digits[index][chosen[index]];
        if tree.is_position(bag.node) {
            shifts.set(bag.node, own);
        }
        let mut entry = chosen[index] * tree.states + usize::from(own);
        for child in bag.children.iter().rev().map(|&child| child as usize) {
            chosen[child] = taken[child][entry] as usize;
            for link in tree.links(bag, &bags[child]).filter(|link| link.is_sum) {
                let sum = tree.digit(entry, link.stride);
                let term = tree.digit(chosen[child], link.child_stride);
                entry = entry - usize::from(sum) * link.stride
                    + usize::from(modulus.sub(sum, term)) * link.stride;
            }
        }
    }
    Ok(shifts)
}

/// How to read the tables.
struct Tree {
    positions: usize,
    modulus: Modulus,
    states: usize,
}

/// Where a digit of a child's message stands in its parent's table.
struct Link {
    slot: usize,
    stride: usize,
    child_stride: usize,
    /// An equation's digits add, while a position's must be equal.
    is_sum: bool,
}

impl Tree {
    fn is_position(&self, node: usize) -> bool {
        node < self.positions
    }

    fn digit(&self, index: usize, stride: usize) -> u8 {
        (index / stride % self.states) as u8
    }

    /// Counts on by one, in base K.
    fn step(&self, digits: &mut [u8]) {
        for digit in digits {
            *digit = self.modulus.add(*digit, 1);
            if *digit != 0 {
                return;
            }
        }
    }

    fn links(&self, parent: &Bag, child: &Bag) -> impl Iterator<Item = Link> {
        child.others.iter().zip(0..).map(move |(other, child_slot)| {
            let slot = parent
                .others
                .iter()
                .position(|own| own.node == other.node)
                .map_or(0, |index| index + 1);
            Link {
                slot,
                stride: self.states.pow(slot as u32),
                child_stride: self.states.pow(child_slot),
                is_sum: !self.is_position(other.node),
            }
        })
    }

    /// The bag's own cost, and the terms on the edges that go with its node.
    fn own_table(&self, bag: &Bag, cost: &dyn Fn(usize, u8) -> u64) -> Vec<u64> {
        let modulus = self.modulus;
        let mut digits = vec![0; 1 + bag.others.len()];
        let entry = |_| {
            let own = digits[0];
            let others = bag.others.iter().zip(&digits[1..]);
            // An equation node gives no other equation a term, and there `entry` is 0.
            let has_terms = others.clone().all(|(other, &digit)| {
                self.is_position(other.node) || digit == modulus.mul(other.entry, own)
            });
            let cost = match self.is_position(bag.node) {
                _ if !has_terms => IMPOSSIBLE,
                true => cost(bag.node, own),
                false
                    if others.fold(0, |sum, (other, &digit)| {
                        modulus.add(sum, modulus.mul(other.entry, digit))
                    }) == own =>
                {
                    0
                }
                false => IMPOSSIBLE,
            };
            self.step(&mut digits);
            cost
        };
        (0..self.states.pow(1 + bag.others.len() as u32)).map(entry).collect()
    }

    /// The table with a child's message added, and which entry of the message each of its own took.
    fn join(
        &self,
        bag: &Bag,
        table: &[u64],
        child: &Bag,
        message: &[u64],
        call: &Call,
    ) -> Result<(Vec<u64>, Vec<u32>)> {
        let (sums, equals): (Vec<_>, Vec<_>) = self.links(bag, child).partition(|link| link.is_sum);
        let (mut joined, mut taken) = (vec![IMPOSSIBLE; table.len()], vec![0; table.len()]);
        let mut digits = vec![0; 1 + bag.others.len()];
        let mut terms = vec![0; sums.len()];
        for (index, &cost) in table.iter().enumerate() {
            if index % CHECKED_EVERY == CHECKED_EVERY - 1 {
                call.check()?;
            }
            let agreeing: usize =
                equals.iter().map(|link| usize::from(digits[link.slot]) * link.child_stride).sum();
            if cost != IMPOSSIBLE {
                for _ in 0..self.states.pow(sums.len() as u32) {
                    let (mut source, mut target) = (agreeing, index);
                    for (link, &term) in sums.iter().zip(&terms) {
                        source += usize::from(term) * link.child_stride;
                        target +=
                            usize::from(self.modulus.add(digits[link.slot], term)) * link.stride;
                        target -= usize::from(digits[link.slot]) * link.stride;
                    }
                    if cost.saturating_add(message[source]) < joined[target] {
                        (joined[target], taken[target]) = (cost + message[source], source as u32);
                    }
                    self.step(&mut terms);
                }
            }
            self.step(&mut digits);
        }
        Ok((joined, taken))
    }
}
