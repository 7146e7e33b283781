//! What a sweep costs, and which generators to hold still so that its tables stay small.

use super::Generator;
use crate::algebra::Modulus;
use crate::minimize::Tuning;

/// So many bits of tasks can be counted.
const MOST_OUTER_BITS: f64 = 62.0;

pub(super) struct Widths<'a> {
    generators: &'a [Generator],
    /// For each place, the base-2 logarithm of the entries in its table.
    bits: Vec<f64>,
    /// For each place, how many spans start or end there.
    events: Vec<f64>,
    /// The number of states of a light, K.
    states: f64,
}

pub(super) struct Loops {
    /// The generators to hold still.
    pub outer: Vec<usize>,
    /// For all tasks together.
    pub cycles: f64,
}

impl<'a> Widths<'a> {
    pub fn new(generators: &'a [Generator], places: usize, modulus: Modulus) -> Self {
        let mut bits = vec![0.0; places + 1];
        let mut events = vec![0.0; places];
        for Generator { span, radix } in generators {
            bits[span.start()] += f64::from(*radix).log2();
            bits[span.end()] -= f64::from(*radix).log2();
            events[span.start()] += 1.0;
            events[span.end() - 1] += 1.0;
        }
        bits.pop();
        for place in 1..places {
            bits[place] += bits[place - 1];
        }
        Self { generators, bits, events, states: modulus.get().into() }
    }

    fn cycles_at(&self, place: usize) -> f64 {
        /// A table of more bits than this leaves the cache, and slows with each further one.
        const CACHED_BITS: f64 = 16.0;
        let bits = self.bits[place].min(500.0);
        let events = self.events[place];
        let per_state =
            (0.08 + 0.12 * events) * (1.0 + 0.15 * (bits - CACHED_BITS).clamp(0.0, 8.0));
        let preparing = 300.0 + 1000.0 * events + 1.5 * bits.exp2().min(256.0 * self.states);
        preparing + per_state * bits.exp2()
    }

    /// Roughly the cycles that one sweep takes.
    pub fn cycles(&self) -> f64 {
        (0..self.bits.len()).map(|place| self.cycles_at(place)).sum()
    }

    /// Holds still the generator that spans the most work, until the tables fit, and then for as long
    /// as that makes a shard quicker. `None` if the tasks would be too many.
    pub fn outer_loop(mut self, shards: u32, tuning: &Tuning) -> Option<Loops> {
        let mut outer = Vec::new();
        let mut tasks = 1f64;
        let mut best = None::<(f64, Loops)>;
        let most_bits = tuning.trellis_states.log2() + 1e-6;
        while tasks.log2() <= MOST_OUTER_BITS {
            let widest = self.bits.iter().copied().fold(0.0, f64::max);
            if widest + tasks.log2() > most_bits + MOST_OUTER_BITS {
                break;
            }
            let mut before = vec![0.0];
            (0..self.bits.len())
                .for_each(|place| before.push(before[place] + self.cycles_at(place)));
            let sweep = before[self.bits.len()];
            if widest <= most_bits {
                let per_shard = sweep * (tasks / f64::from(shards)).ceil();
                if best.as_ref().is_some_and(|best| best.0 <= per_shard) {
                    break;
                }
                best = Some((per_shard, Loops { outer: outer.clone(), cycles: sweep * tasks }));
            }
            let spanned = |&index: &usize| {
                before[self.generators[index].span.end()]
                    - before[self.generators[index].span.start()]
            };
            let inner = (0..self.generators.len()).filter(|index| !outer.contains(index));
            let Some(index) = inner.max_by(|a, b| spanned(a).total_cmp(&spanned(b))) else { break };
            tasks *= f64::from(self.generators[index].radix);
            self.hold_still(index);
            outer.push(index);
        }
        best.map(|(_, loops)| loops)
    }

    fn hold_still(&mut self, index: usize) {
        let Generator { span, radix } = &self.generators[index];
        self.bits[span.start()..span.end()]
            .iter_mut()
            .for_each(|bits| *bits -= f64::from(*radix).log2());
        self.events[span.start()] -= 1.0;
        self.events[span.end() - 1] -= 1.0;
    }
}
