//! Meet in the middle: a short way to a syndrome is two ways of half its length.
//!
//! List every syndrome that `r` single steps reach from 0, for `r` = 0, 1 and so on. If two of them
//! add up to the wanted one, perhaps with one more step between, their ways together are a
//! solution, and the first to be found is the shortest.
//!
//! With `n` positions and a minimum of `w`, time and memory are about `n` choose `w/2`. So it wins
//! where the minimum is very small and the equations are too dense for `prices`.

use foldhash::HashMap;

use super::{columns, syndrome};
use crate::algebra::{Digits, Modulus};
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::strategy::{Advance, Planned, Strategy, Turn};
use crate::run::Call;

const CYCLES_PER_LOOK_UP: f64 = 30.0;

/// A syndrome's digits side by side. Two halves keep the table's entries small.
type Packed = [u64; 2];

/// Arithmetic on all the digits of a syndrome at once. Each has a spare bit on top, but for two states.
struct Packing {
    modulus: Modulus,
    bits: u32,
    /// A 1 in each digit.
    ones: u128,
}

impl Packing {
    fn new(modulus: Modulus, digits: usize) -> Option<Self> {
        let bits = if modulus.is_two() { 1 } else { (modulus.get() - 1).ilog2() + 2 };
        (digits as u64 * u64::from(bits) <= 128).then(|| Self {
            modulus,
            bits,
            ones: (0..digits).fold(0, |ones, _| ones << bits | 1),
        })
    }

    fn pack(&self, digits: &[u8]) -> u128 {
        digits.iter().fold(0, |packed, &digit| packed << self.bits | u128::from(digit))
    }

    #[inline]
    fn add(&self, a: u128, b: u128) -> u128 {
        if self.modulus.is_two() {
            return a ^ b;
        }
        // The spare bit is set exactly where a sum has reached K.
        let states = u128::from(self.modulus.get());
        let spare = self.bits - 1;
        let reached = (a + b + self.ones * ((1 << spare) - states)) >> spare & self.ones;
        a + b - reached * states
    }

    #[inline]
    fn sub(&self, a: u128, b: u128) -> u128 {
        if self.modulus.is_two() {
            a ^ b
        } else {
            self.add(a, self.ones * u128::from(self.modulus.get()) - b)
        }
    }
}

fn halves(syndrome: u128) -> Packed {
    [syndrome as u64, (syndrome >> 64) as u64]
}

pub(in crate::minimize) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    let problem = &coset.problem;
    let modulus = coset.problem.modulus;
    let extent = problem.extent().filter(|extent| 50.0 * extent.entries as f64 <= allowance)?;
    let packing = Packing::new(modulus, extent.equations)?;
    let values = problem.costs.unit_steps()?;
    let columns = columns(problem, call)?;
    let mut steps = Vec::new();
    for (position, &value) in
        (0..problem.len).flat_map(|position| values.iter().map(move |value| (position, value)))
    {
        steps.push(Step {
            position,
            value,
            syndrome: packing.pack(&syndrome(&columns, [(position, value)], modulus)),
        });
    }
    let kernel_bits: f64 =
        (0..problem.dimension()).map(|index| f64::from(problem.kernel.order(index)).log2()).sum();
    Some(Box::new(Meeting {
        goal: packing.pack(&syndrome(&columns, coset.start.nonzero(), modulus)),
        syndrome_count: (problem.len as f64 * f64::from(modulus.get()).log2() - kernel_bits).exp2(),
        most_entries: coset.tuning().meeting_entries,
        packing,
        steps,
        ball: HashMap::from_iter([([0; 2], 0)]),
        rim: vec![0],
        next_rim: Vec::new(),
        radius: 0,
        phase: Phase::Even,
        done: 0,
    }))
}

/// A change of one position that costs 1.
struct Step {
    position: usize,
    value: u8,
    syndrome: u128,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Looking for a way of twice the radius.
    Even,
    /// Looking for one with a further step in the middle.
    Odd,
    Growing,
}

struct Meeting {
    packing: Packing,
    steps: Vec<Step>,
    goal: u128,
    syndrome_count: f64,
    most_entries: usize,
    /// For each sum of up to `radius` steps, the last of them.
    ball: HashMap<Packed, u32>,
    /// The sums that need all of `radius` steps.
    rim: Vec<u128>,
    next_rim: Vec<u128>,
    radius: u64,
    phase: Phase,
    /// How much of the rim this phase has been through.
    done: usize,
}

impl Meeting {
    /// Every way has at least this many steps.
    fn bound(&self) -> u64 {
        2 * self.radius + self.phase as u64
    }

    /// The steps of a way through this point of the rim, if this phase finds one.
    fn try_point(&mut self, point: u128) -> Option<Vec<usize>> {
        let left = self.packing.sub(self.goal, point);
        let is_near = |syndrome| self.ball.contains_key(&halves(syndrome));
        let beyond = |step: usize| self.packing.sub(left, self.steps[step].syndrome);
        match self.phase {
            Phase::Even => {
                is_near(left).then(|| self.way_to(point).chain(self.way_to(left)).collect())
            }
            Phase::Odd => {
                let step = (0..self.steps.len()).find(|&step| is_near(beyond(step)))?;
                Some(self.way_to(point).chain([step]).chain(self.way_to(beyond(step))).collect())
            }
            Phase::Growing => {
                for (step, index) in self.steps.iter().zip(0..) {
                    let sum = self.packing.add(point, step.syndrome);
                    self.ball.entry(halves(sum)).or_insert_with(|| {
                        self.next_rim.push(sum);
                        index
                    });
                }
                None
            }
        }
    }

    fn way_to(&self, mut point: u128) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let step = (point != 0).then(|| self.ball[&halves(point)] as usize)?;
            point = self.packing.sub(point, self.steps[step].syndrome);
            Some(step)
        })
    }

    fn next_phase(&mut self) {
        self.done = 0;
        self.phase = match self.phase {
            Phase::Even => Phase::Odd,
            Phase::Odd => Phase::Growing,
            Phase::Growing => {
                (self.rim, self.radius) = (std::mem::take(&mut self.next_rim), self.radius + 1);
                Phase::Even
            }
        };
    }

    /// About how many sums so many steps have.
    fn sums(&self, steps: u64) -> f64 {
        (0..steps)
            .map(|taken| (self.steps.len() as f64 - taken as f64).max(1.0) / (taken + 1) as f64)
            .product()
    }
}

impl Strategy for Meeting {
    fn name(&self) -> &'static str {
        "meet-in-the-middle"
    }

    fn cycles_to_prove(&self, best: u64) -> f64 {
        const LONGEST: u64 = 64;
        // A typical syndrome is reached once there are as many sums as syndromes.
        let typical =
            (self.bound()..LONGEST).find(|&steps| self.sums(steps) >= self.syndrome_count);
        let length = typical.unwrap_or(LONGEST).min(best.saturating_sub(1));
        if self.sums(length / 2) > self.most_entries as f64 {
            return f64::INFINITY;
        }
        CYCLES_PER_LOOK_UP * self.sums(length.div_ceil(2)) * length as f64
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        let modulus = coset.problem.modulus;
        let mut look_ups = turn.cycles / CYCLES_PER_LOOK_UP;
        call.begin("meeting in the middle", 0);
        while look_ups > 0.0 && !incumbent.is_proven() {
            let Some(&point) = self.rim.get(self.done) else {
                self.next_phase();
                incumbent.raise(self.bound());
                continue;
            };
            if self.phase == Phase::Growing && self.ball.len() > self.most_entries {
                return Advance::Exhausted;
            } else if (self.phase != Phase::Even || self.done.is_multiple_of(1 << 12))
                && call.is_spent()
            {
                break;
            } else if let Some(way) = self.try_point(point) {
                let mut vector = Digits::zeros(coset.problem.len, modulus);
                for &Step { position, value, .. } in way.into_iter().map(|step| &self.steps[step]) {
                    vector.set(position, modulus.add(vector.get(position), value));
                }
                coset.offer(incumbent, vector);
                return Advance::Finished;
            }
            self.done += 1;
            look_ups -= if self.phase == Phase::Even { 1.0 } else { self.steps.len() as f64 };
        }
        Advance::Paused
    }
}
