//! How many boards need each number of presses.

use std::collections::HashMap;
use std::ops::AddAssign;

use num_bigint::{BigInt, BigUint};
use num_traits::{NumAssignRef, Pow};

use super::Analysis;
use super::groups::Groups;
use super::profiles::{Lanes, Profiles, combinations, minima, picked};
use crate::algebra::Count;
use crate::base::{ErrorKind, Result, Setting, limits, message};
use crate::run::{Call, Share, vectorized};

impl Analysis {
    /// Entry `k` counts the boards that need exactly `k` presses. The time limit does not apply.
    ///
    /// # Errors
    /// If the count would take too many steps, or is cancelled.
    pub fn distribution(&self) -> Result<Vec<Count>> {
        self.distribution_within(f64::INFINITY, &self.budget.call()).map_err(|error| {
            match error.kind() {
                ErrorKind::Limit => {
                    error.within("the distribution is out of reach").hint(message![
                        "it needs a small nullity or a small rank; ",
                        Setting::Worst,
                        " gives bounds"
                    ])
                }
                _ => error,
            }
        })
    }

    /// Refuses past this many cycles, as it does past the limit.
    pub(super) fn distribution_within(&self, most_cycles: f64, call: &Call) -> Result<Vec<Count>> {
        let puzzle = &self.puzzle;
        let states = self.puzzle.states();
        let grouped = limits::COUNTING_BUTTONS
            .check(puzzle.live_count() as u64 * u64::from(states - 1))
            .and_then(|()| {
                let groups = Groups::new(self, call)?;
                let profiles = Profiles::new(&groups)?;
                let words =
                    |buttons: usize| (buttons as f64 * f64::from(states).log2() / 63.0).ceil();
                let busy = puzzle.live_count() - groups.idle.len();
                let idle = groups.idle.len();
                let big_sums = if words(busy) > 1.0 {
                    profiles.count() * (20.0 + words(busy)) * 4.0
                } else {
                    0.0
                };
                let convolution = (busy * idle) as f64
                    * f64::from(states).powi(2)
                    * (50.0 + words(busy) * words(idle));
                let cycles = profiles.cycles() + big_sums + convolution;
                if cycles > most_cycles || !limits::COUNTING_STEPS.allows(cycles as u64) {
                    return Err(limits::COUNTING_STEPS.passed());
                }
                Ok((profiles, idle, words(busy) <= 1.0, cycles))
            });
        let by_bfs = self.bfs_cycles();
        let counts = if by_bfs < grouped.as_ref().map_or(most_cycles, |grouped| grouped.3) {
            self.bfs(call)?.layer_sizes.into_iter().map(BigUint::from).collect()
        } else {
            let (profiles, idle, fits_word, _) = grouped?;
            let busy = if fits_word {
                tally::<u64>(&profiles, call)
            } else {
                tally::<BigUint>(&profiles, call)
            };
            convolve(&busy?, &by_weight(idle, &puzzle.turning().costs(puzzle.modulus(), 1)), call)?
        };
        // A free cell may start in any state, and a uniform goal may be any.
        let copies = BigUint::from(states)
            .pow(puzzle.light_count() - puzzle.cared_count() + usize::from(self.shift.is_some()));
        Ok(counts.into_iter().map(|count| Count::from_number(count * &copies)).collect())
    }
}

/// The distribution over the buttons that are in groups, counted in numbers of type `T`.
fn tally<T>(profiles: &Profiles, call: &Call) -> Result<Vec<BigUint>>
where
    T: NumAssignRef + Clone + TryFrom<BigUint> + Into<BigUint> + Send + Sync,
{
    let choices = profiles.choices(call)?;
    let mut binomials = Binomials::default();
    let mut ways = Vec::new();
    for level in &choices {
        let level = level.iter().map(|choice| {
            call.check()?;
            Ok(T::try_from(binomials.multinomial(&choice.counts)).unwrap_or_else(|_| T::zero()))
        });
        ways.push(level.collect::<Result<Vec<T>>>()?);
    }
    let product = |levels: &[Vec<T>], number| {
        picked(levels, number).fold(T::one(), |mut product, factor| {
            product *= factor;
            product
        })
    };
    let (inner, outer) = profiles.split(&ways);
    let inner: Vec<T> = (0..combinations(inner)).map(|entry| product(inner, entry)).collect();
    let walk = profiles.walk(&choices, call)?;
    call.begin("counting", walk.task_count());
    let tallies = walk.run(
        Share::WHOLE,
        call,
        || (Vec::<T>::new(), Vec::<T>::new(), vec![Lanes::default(); walk.runs().len()]),
        |(totals, in_block, runs), block, weights| {
            vectorized!(call.backend, {
                for (least, rows) in runs.iter_mut().zip(walk.runs()) {
                    *least = minima(rows, weights);
                }
            });
            let minima = &runs.as_flattened()[..walk.block_len];
            let (least, most) = minima.iter().fold((u16::MAX, 0), |(least, most), &minimum| {
                (least.min(minimum), most.max(minimum))
            });
            let span = usize::from(least)..usize::from(most) + 1;
            if totals.len() < span.end {
                totals.resize(span.end, T::zero());
                in_block.resize(span.end, T::zero());
            }
            minima
                .iter()
                .zip(&inner)
                .for_each(|(&minimum, ways)| in_block[usize::from(minimum)] += ways);
            let factor = product(outer, block);
            for (total, count) in totals[span.clone()].iter_mut().zip(&mut in_block[span]) {
                *count *= &factor;
                *total += &*count;
                count.set_zero();
            }
        },
    )?;
    let mut sums = Vec::new();
    tallies
        .into_iter()
        .for_each(|(totals, ..)| add_at(&mut sums, 0, totals.into_iter().map(T::into)));
    Ok(sums)
}

/// The rows of Pascal's triangle that have been needed.
#[derive(Default)]
struct Binomials(HashMap<usize, Vec<BigUint>>);

impl Binomials {
    fn multinomial(&mut self, counts: &[u16]) -> BigUint {
        let mut placed = 0;
        let mut product = BigUint::from(1u8);
        for count in counts.iter().map(|&count| usize::from(count)) {
            placed += count;
            if count < placed {
                product *=
                    &self.0.entry(placed).or_insert_with(|| by_weight(placed, &[0, 1]))[count];
            }
        }
        product
    }
}

/// The ways to press free buttons, by weight: the coefficients of `pⁿ`, where `p` has a term `xᶜ` for
/// the cost of each residue. The recurrence is J. C. P. Miller's, from `p q' = n p' q` for `q = pⁿ`.
fn by_weight(buttons: usize, costs: &[u64]) -> Vec<BigUint> {
    let mut ways = vec![BigInt::from(1)];
    for weight in 1..=buttons as i64 * costs.iter().copied().fold(0, u64::max) as i64 {
        let steps = costs[1..].iter().map(|&cost| cost as i64).filter(|&step| step <= weight);
        let term = |step| &ways[(weight - step) as usize] * (step * (buttons as i64 + 1) - weight);
        ways.push(steps.map(term).sum::<BigInt>() / weight);
    }
    ways.into_iter().map(|ways| ways.into_parts().1).collect()
}

fn convolve(left: &[BigUint], right: &[BigUint], call: &Call) -> Result<Vec<BigUint>> {
    let mut sums = Vec::new();
    for (offset, factor) in left.iter().enumerate() {
        call.check()?;
        add_at(&mut sums, offset, right.iter().map(|term| term * factor));
    }
    Ok(sums)
}

fn add_at(sums: &mut Vec<BigUint>, offset: usize, terms: impl ExactSizeIterator<Item = BigUint>) {
    sums.resize(sums.len().max(offset + terms.len()), BigUint::ZERO);
    for (sum, term) in sums[offset..].iter_mut().zip(terms) {
        sum.add_assign(term);
    }
}
