//! The matrix of the leftover system: what each symbol adds to each check.

use std::ops::Range;
use std::sync::Mutex;

use super::plan::{Plan, Source};
use super::window::{Residues, Value, Window};
use crate::algebra::{Dense, Modulus};
use crate::base::Result;
use crate::run::{CacheLine, Call, locked};

pub(super) fn matrix(plan: &Plan, modulus: Modulus, call: &Call) -> Result<Dense> {
    let mut matrix = Dense::blank(plan.checks.len(), plan.symbol_count, modulus, call)?;
    match &mut matrix {
        Dense::Binary(matrix) => chase_blocks::<CacheLine>(plan, modulus, call, |symbols, sums| {
            matrix.strip_mut(symbols.start / CacheLine::BITS).copy_from_slice(sums);
        }),
        wide => chase_blocks::<Residues>(plan, modulus, call, |symbols, sums| {
            for (check, sum) in sums.iter().enumerate() {
                symbols
                    .clone()
                    .zip(sum.0)
                    .for_each(|(symbol, entry)| wide.set(check, symbol, entry));
            }
        }),
    }?;
    Ok(matrix)
}

/// A value for each of as many symbols as fill a cache line.
trait Block: Value {
    const SYMBOLS: usize;

    fn unit(index: usize) -> Self;
}

impl Block for CacheLine {
    const SYMBOLS: usize = Self::BITS;

    fn unit(index: usize) -> Self {
        let mut unit = Self::ZERO;
        unit.flip_if(index, true);
        unit
    }
}

impl Block for Residues {
    const SYMBOLS: usize = Self::COUNT;

    fn unit(index: usize) -> Self {
        Self(std::array::from_fn(|other| u8::from(other == index)))
    }
}

/// Deals the blocks of symbols to the threads, and shows `store` each one's sums at the checks.
fn chase_blocks<B: Block>(
    plan: &Plan,
    modulus: Modulus,
    call: &Call,
    store: impl FnMut(Range<usize>, &[B]) + Send,
) -> Result<()> {
    let store = Mutex::new(store);
    let firsts = (0..plan.symbol_count).step_by(B::SYMBOLS);
    call.begin("chasing", firsts.len() as u64);
    call.deal(
        firsts,
        || (),
        |(), first| {
            let symbols = first..plan.symbol_count.min(first + B::SYMBOLS);
            let sums = chase_block(plan, &symbols, modulus, call);
            locked(&store)(symbols, &sums);
            call.advance(1);
        },
    );
    call.check()
}

/// It stops short if the call is spent.
fn chase_block<B: Block>(
    plan: &Plan,
    symbols: &Range<usize>,
    modulus: Modulus,
    call: &Call,
) -> Vec<B> {
    let mut window = Window::new(plan, modulus, call.backend);
    let mut sums = vec![B::ZERO; plan.checks.len()];
    // Every value is 0 until the block's first symbol.
    let steps = plan.steps_until(|| call.is_spent()).skip_while(|(run, _)| {
        !matches!(run.source, Source::Symbols { first } if first + run.positions.len() > symbols.start)
    });
    for (run, terms) in steps {
        match &run.source {
            Source::Absent => window.set(&run.positions, |_| B::ZERO),
            Source::Symbols { first } => window.set(&run.positions, |index| {
                let is_own = symbols.contains(&(first + index));
                if is_own { B::unit(first + index - symbols.start) } else { B::ZERO }
            }),
            Source::Equations { lags, .. } => {
                window.solve(&run.positions, &plan.lags[lags.clone()], |_| B::ZERO)
            }
        }
        for term in terms {
            sums[term.check] = sums[term.check].minus(window.get(term.position), modulus);
        }
    }
    sums.into_iter().map(|negated| B::ZERO.minus(negated, modulus)).collect()
}
