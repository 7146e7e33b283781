//! The bound that some prices prove, in integers.
//!
//! Costs are scaled up, and each position's prices are rounded so that they sum to its scaled cost
//! exactly. Any vector then costs the sum of what its equations pay, and no equation pays less than
//! its minimum. So the bound holds however the prices came about.

use super::ascent::Ascent;
use super::system::System;
use crate::minimize::Costs;

pub struct Bound {
    scale: i64,
    states: usize,
    /// For each term and value.
    prices: Vec<i64>,
    /// The least that each equation can pay and be satisfied.
    pub minima: Vec<i64>,
}

impl Bound {
    pub fn new(system: &System, ascent: &Ascent, costs: &Costs) -> Self {
        const FINEST: i64 = 1 << 16;
        /// No sum of prices passes this.
        const GREATEST: i64 = 1 << 58;
        let states = system.states();
        let positions = 0..system.position_count();
        let dearest =
            positions.clone().flat_map(|position| costs.table(position)).fold(1, |a, &b| b.max(a))
                as i64;
        let widest = GREATEST / (2 * system.entry_count() as i64 + 1);
        let scale = (widest / dearest / 64).clamp(1, FINEST);
        let mut prices = vec![0; system.entry_count() * states];
        for position in positions {
            let mut numbers = system.of_position(position);
            let Some(last) = numbers.next_back() else { continue };
            for (value, &cost) in costs.table(position).iter().enumerate().skip(1) {
                let mut left = cost as i64 * scale;
                for index in numbers.clone().map(|number| number * states + value) {
                    prices[index] =
                        ((ascent.price(index) * scale as f64) as i64).clamp(-widest, widest);
                    left -= prices[index];
                }
                prices[last * states + value] = left;
            }
        }
        let mut bound = Self { scale, states, prices, minima: Vec::new() };
        let mut tables = [vec![0; states], vec![0; states]];
        bound.minima =
            (0..system.equation_count()).map(|it| bound.minimum(system, it, &mut tables)).collect();
        bound
    }

    /// Walks along an equation with the least price of each partial sum.
    fn minimum(&self, system: &System, equation: usize, [least, next]: &mut [Vec<i64>; 2]) -> i64 {
        const UNREACHED: i64 = 1 << 61;
        least.fill(UNREACHED);
        least[0] = 0;
        for (number, term) in system.of_equation(equation) {
            next.copy_from_slice(least);
            let mut step = 0;
            for value in 1..system.modulus.get() {
                step = system.modulus.add(step, term.coefficient);
                for (&price, sum) in least.iter().zip(0..=u8::MAX) {
                    let reached = &mut next[usize::from(system.modulus.add(sum, step))];
                    *reached = (*reached).min(price + self.price(number, value));
                }
            }
            std::mem::swap(least, next);
        }
        least[usize::from(system.sums[equation])]
    }

    #[inline]
    pub fn price(&self, number: usize, value: u8) -> i64 {
        self.prices[number * self.states + usize::from(value)]
    }

    /// What an equation pays under these values.
    pub fn paid(&self, system: &System, equation: usize, values: &[u8]) -> i64 {
        system
            .of_equation(equation)
            .map(|(number, term)| self.price(number, values[term.position as usize]))
            .sum()
    }

    pub fn total(&self) -> i64 {
        self.minima.iter().sum()
    }

    /// The least whole cost that a scaled bound allows.
    pub fn in_presses(&self, scaled: i64) -> u64 {
        (scaled.max(0) as u64).div_ceil(self.scale as u64)
    }
}
