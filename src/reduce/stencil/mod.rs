//! Light chasing for a stencil on a large board, with no list of connections.
//!
//! Read the board row by row, in the [`Frame`](frame::Frame) that suits the stencil. Nearly every
//! equation then gives its last unknown from earlier ones. A [`Plan`] says so for whole runs of
//! cells, and names what is left: the unknowns that are *symbols*, and the equations that are
//! *checks*. Those lie at the edges, the seams and the holes, and make a small dense system. A chase
//! keeps only a [`Window`] of the rows that the stencil spans, so it stays in cache while a block of
//! symbols goes through the board.
//!
//! A square of side `n` has some `n` symbols, so the time grows with n³ and the memory with n². On
//! a long narrow board `band` wins, and with many holes the general `chase`.

mod equations;
mod frame;
mod leftover;
mod plan;
mod window;

use equations::Equations;
use plan::{Plan, Run, Source};
use window::Window;

use super::reduction::{Reduction, Unknowns, Visit};
use super::stride::Stride;
use crate::algebra::words::words_for;
use crate::algebra::{Dense, Digits, Factored, Modulus, Reduced};
use crate::base::{Result, limits};
use crate::minimize::Columns;
use crate::puzzle::Puzzle;
use crate::run::{Backend, CacheLine, Call};

/// A listed connection takes about this many bits. Where the leftover matrix would be larger than
/// that list, as with many holes, the board is better taken as any sparse system.
const CONNECTION_BITS: u64 = 64;

pub(crate) struct Stencil {
    plan: Plan,
    leftover: Factored,
    orders: Vec<u8>,
    modulus: Modulus,
    backend: Backend,
}

impl Stencil {
    /// `None` if the puzzle is no stencil, or would leave too large a system.
    pub fn new(puzzle: &Puzzle, side: Unknowns, call: &Call) -> Result<Option<Self>> {
        let modulus = puzzle.modulus();
        let plan = Equations::new(puzzle, side).and_then(|equations| {
            let connections = equations.taps.len() as u64 * equations.size.cells() as u64;
            Plan::best(&equations, (CONNECTION_BITS * connections).isqrt() as usize)
        });
        let fits =
            |plan: &Plan| Dense::check_size(plan.checks.len(), plan.symbol_count, modulus).is_ok();
        let Some(plan) = plan.filter(fits) else { return Ok(None) };
        let leftover = leftover::matrix(&plan, modulus, call)?.factor(call)?;
        Ok(Some(Self { plan, orders: leftover.orders(), leftover, modulus, backend: call.backend }))
    }

    /// Chases from these symbols to a target, or to 0, and shows `visit` each run when it is found.
    /// Returns what each check then lacks.
    fn chase(
        &self,
        symbols: &Digits,
        target: Option<&Digits>,
        is_stopped: impl Fn() -> bool,
        mut visit: impl FnMut(&Run, &Window<u8>),
    ) -> Digits {
        let plan = &self.plan;
        let modulus = self.modulus;
        let wanted = |&cell: &usize| target.map_or(0, |target| target.get(cell));
        let mut lacking = Vec::from_iter(plan.checks.iter().map(wanted));
        let mut window = Window::new(plan, modulus, self.backend);
        let mut sums = vec![0; plan.frame.size().cols()];
        for (run @ Run { positions, source }, terms) in plan.steps_until(is_stopped) {
            match source {
                Source::Absent => window.set(positions, |_| 0),
                Source::Symbols { first } => {
                    window.set(positions, |index| symbols.get(first + index))
                }
                Source::Equations { first, lags } => {
                    let sums = &mut sums[..positions.len()];
                    target.inspect(|target| plan.frame.cells(*first).read(target, sums));
                    window.solve(positions, &plan.lags[lags.clone()], |index| sums[index]);
                }
            }
            for term in terms {
                lacking[term.check] = modulus.sub(lacking[term.check], window.get(term.position));
            }
            visit(run, &window);
        }
        Digits::from_values(lacking, modulus)
    }

    fn unknowns(
        &self,
        symbols: &Digits,
        target: Option<&Digits>,
        is_stopped: impl Fn() -> bool,
    ) -> Digits {
        let frame = self.plan.frame;
        let mut unknowns = Digits::zeros(frame.size().cells(), self.modulus);
        self.chase(symbols, target, is_stopped, |Run { positions, .. }, window| {
            frame.cells(positions.start).write(window.values(positions).copied(), &mut unknowns);
        });
        unknowns
    }

    /// Extends weights on the checks so that each solved unknown cancels, last first.
    fn witness(&self, on_checks: &Digits, call: &Call) -> Result<Digits> {
        let plan = &self.plan;
        let modulus = self.modulus;
        let mut weights = Digits::zeros(plan.frame.size().cells(), modulus);
        for (check, weight) in on_checks.nonzero() {
            weights.set(plan.checks[check], weight);
        }
        // A ring, with each unknown's coefficient in the equations that have been weighed so far.
        let mut owed = vec![0; plan.window_len().next_power_of_two()];
        let mask = owed.len() - 1;
        let mut of_run = Vec::new();
        let add = |sum: &mut u8, term| *sum = modulus.add(*sum, term);
        for (Run { positions, source }, terms) in Vec::from_iter(plan.steps()).into_iter().rev() {
            call.check()?;
            for term in terms {
                add(&mut owed[term.position & mask], on_checks.get(term.check));
            }
            let Source::Equations { first, lags } = source else {
                for position in positions.clone() {
                    owed[position & mask] = 0;
                }
                continue;
            };
            for position in positions.clone().rev() {
                let weight = modulus.neg(std::mem::take(&mut owed[position & mask]));
                for lag in &plan.lags[lags.clone()] {
                    add(&mut owed[(position - lag) & mask], weight);
                }
                of_run.push(weight);
            }
            plan.frame.cells(*first).write(of_run.drain(..).rev(), &mut weights);
        }
        Ok(weights)
    }
}

impl Reduction for Stencil {
    fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        let zeros = Digits::zeros(self.plan.symbol_count, self.modulus);
        let is_spent = || call.is_spent();
        call.begin("chasing", 0);
        let lacking = self.chase(&zeros, Some(target), is_spent, |_, _| {});
        call.check()?;
        let reduced = match self.leftover.solve(&lacking) {
            Reduced::Solution(symbols) => {
                Reduced::Solution(self.unknowns(&symbols, Some(target), is_spent))
            }
            Reduced::Witness(on_checks) => Reduced::Witness(self.witness(&on_checks, call)?),
        };
        call.check().map(|()| reduced)
    }

    fn generator_count(&self) -> usize {
        self.orders.len()
    }

    fn order(&self, generator: usize) -> u8 {
        self.orders[generator]
    }

    fn quiet_pattern(&self, coefficients: &Digits) -> Digits {
        self.unknowns(&self.leftover.kernel_vector(coefficients), None, || false)
    }

    /// Chases all the quiet patterns at once, with a window for each block of them.
    fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        let plan = &self.plan;
        let width = words_for(self.generator_count());
        limits::KERNEL_BITS.check(plan.checks.len() as u128 * plan.symbol_count as u128)?;
        let symbols = self.leftover.kernel_matrix(call)?;
        let new_window = |_| Window::new(plan, self.modulus, call.backend);
        let mut windows = Vec::from_iter((0..width.div_ceil(CacheLine::WORDS)).map(new_window));
        let mut words = Vec::new();
        if width > 0 {
            for Run { positions, source } in plan.runs.iter() {
                call.check()?;
                let cells = plan.frame.cells(positions.start);
                words.resize(positions.len() * width, 0);
                for (block, window) in windows.iter_mut().enumerate() {
                    match source {
                        Source::Absent => window.set(positions, |_| CacheLine::ZERO),
                        Source::Symbols { first } => {
                            window.set(positions, |index| symbols.strip(block)[first + index])
                        }
                        Source::Equations { lags, .. } => {
                            window.solve(positions, &plan.lags[lags.clone()], |_| CacheLine::ZERO)
                        }
                    }
                    for (column, line) in words.chunks_mut(width).zip(window.values(positions)) {
                        let words = column[block * CacheLine::WORDS..].iter_mut();
                        for (word, bits) in words.zip(&line.0) {
                            *word = *bits;
                        }
                    }
                }
                if !matches!(source, Source::Absent) {
                    visit(ascending(cells, &mut words, width))?;
                }
            }
        }
        Ok(())
    }

    fn transposed(&self, puzzle: &Puzzle, call: &Call) -> Result<Option<Box<dyn Reduction>>> {
        super::choice::chase(puzzle, Unknowns::Lights, call).map(Some)
    }
}

/// The columns of these cells, each of `width` words, from the least cell on.
fn ascending(cells: Stride, words: &mut [u64], width: usize) -> Columns<'_> {
    let last = cells.place(words.len() / width - 1);
    if cells.step < 0 {
        words.reverse();
        words.chunks_mut(width).for_each(<[u64]>::reverse);
    }
    Columns { first: cells.first.min(last), stride: cells.step.unsigned_abs(), words }
}
