//! Light chasing, for any sparse system.
//!
//! A few unknowns are made symbols, and each other unknown follows from one equation. The
//! equations left over are a small dense system in the symbols.

use super::Visit;
use super::route::{Route, Step};
use crate::algebra::{Dense, Digits, Factored, Reduced, memory};
use crate::base::Result;
use crate::run::{Call, vectorized};

pub(super) struct Chase {
    route: Route,
    leftover: Factored,
}

impl Chase {
    pub fn new(route: Route, call: &Call) -> Result<Self> {
        let modulus = route.modulus;
        let mut matrix = Dense::blank(route.checks.len(), route.symbol_count, modulus, call)?;
        if route.is_without_chasing() {
            for (row, &equation) in route.checks.iter().enumerate() {
                route
                    .by_equation
                    .row(equation as usize)
                    .for_each(|(col, entry)| matrix.set(row, col, entry));
            }
        } else {
            let unit = |symbol| Digits::unit(route.symbol_count, symbol, modulus);
            let mut row = 0;
            run_symbolic(&route, route.symbol_count, unit, call, |step, value| {
                if let Step::Check { .. } = step {
                    matrix.set_row(row, value);
                    row += 1;
                }
                Ok(())
            })?;
        }
        let leftover = matrix.factor(call)?;
        Ok(Self { route, leftover })
    }

    pub fn solve(&self, target: &Digits, call: &Call) -> Result<Reduced> {
        let Route { by_equation, symbol_count, modulus, .. } = &self.route;
        if let Some((stuck, _)) =
            target.nonzero().find(|&(equation, _)| by_equation.row(equation).len() == 0)
        {
            return Ok(Reduced::Witness(Digits::unit(target.len(), stuck, *modulus)));
        }
        let (_, lacking) =
            self.run(&Digits::zeros(*symbol_count, *modulus), |equation| target.get(equation));
        call.check()?;
        Ok(match self.leftover.solve(&lacking) {
            Reduced::Solution(symbols) => {
                Reduced::Solution(self.run(&symbols, |equation| target.get(equation)).0)
            }
            Reduced::Witness(weights) => Reduced::Witness(self.witness(&weights)),
        })
    }

    pub fn solve_pivot_rows(&self, target: &Digits) -> Digits {
        let side = |equation| target.get(equation);
        let (_, lacking) =
            self.run(&Digits::zeros(self.route.symbol_count, self.route.modulus), side);
        self.run(&self.leftover.solve_pivot_rows(&lacking), side).0
    }

    pub fn orders(&self) -> Vec<u8> {
        self.leftover.orders()
    }

    pub fn kernel_vector(&self, coefficients: &Digits) -> Digits {
        self.run(&self.leftover.kernel_vector(coefficients), |_| 0).0
    }

    pub fn visit_kernel(&self, call: &Call, visit: Visit) -> Result<()> {
        let symbols = self.leftover.kernel_matrix(call)?;
        run_symbolic(
            &self.route,
            symbols.cols(),
            |symbol| Digits::Binary(symbols.row(symbol)),
            call,
            |step, value| match step {
                Step::Symbol { unknown } | Step::Solve { unknown, .. } => {
                    visit(unknown as usize, value.support().words())
                }
                Step::Check { .. } => Ok(()),
            },
        )
    }

    /// The unknowns that these symbols lead to, and what each leftover equation then lacks.
    fn run(&self, symbols: &Digits, target: impl Fn(usize) -> u8) -> (Digits, Digits) {
        let Route { by_equation, steps, modulus, .. } = &self.route;
        let mut values = vec![0; by_equation.cols()];
        let mut lacking = Vec::new();
        let mut next_symbol = 0;
        let lack = |equation: u32, values: &[u8]| {
            modulus.sub(
                target(equation as usize),
                by_equation.dot(equation as usize, values, *modulus),
            )
        };
        for &step in steps {
            match step {
                Step::Symbol { unknown } => {
                    (values[unknown as usize], next_symbol) =
                        (symbols.get(next_symbol), next_symbol + 1)
                }
                Step::Solve { unknown, equation, inverse } => {
                    values[unknown as usize] = modulus.mul(inverse, lack(equation, &values))
                }
                Step::Check { equation } => lacking.push(lack(equation, &values)),
            }
        }
        (Digits::from_values(values, *modulus), Digits::from_values(lacking, *modulus))
    }

    /// Extends weights on the leftover equations so that each solved unknown cancels, last first.
    fn witness(&self, on_checks: &Digits) -> Digits {
        let Route { by_unknown, steps, checks, modulus, .. } = &self.route;
        let mut weights = vec![0; by_unknown.cols()];
        for (index, weight) in on_checks.nonzero() {
            weights[checks[index] as usize] = weight;
        }
        for &step in steps.iter().rev() {
            if let Step::Solve { unknown, equation, inverse } = step {
                weights[equation as usize] = modulus.neg(
                    modulus.mul(inverse, by_unknown.dot(unknown as usize, &weights, *modulus)),
                );
            }
        }
        Digits::from_values(weights, *modulus)
    }
}

/// Chases with vectors of `width` digits for values, and shows `visit` each step's result. Only
/// the values that some equation has yet to read are kept.
fn run_symbolic(
    route: &Route,
    width: usize,
    symbol: impl Fn(usize) -> Digits,
    call: &Call,
    mut visit: impl FnMut(Step, &Digits) -> Result<()>,
) -> Result<()> {
    let Route { by_equation, by_unknown, steps, modulus, .. } = route;
    // For each unknown, where its value is kept and how many equations have yet to read it.
    let mut held = vec![(0u32, 0u32); by_unknown.rows()];
    let (mut slots, mut vacant) = (Vec::<Digits>::new(), Vec::<u32>::new());
    let mut value = Digits::zeros(width, *modulus);
    let mut symbols = 0..;
    call.begin("chasing", steps.len() as u64);
    vectorized!(call.backend, {
        for (index, &step) in steps.iter().enumerate() {
            call.pace(index)?;
            let (unknown, equation, factor) = match step {
                Step::Symbol { unknown } => (Some(unknown as usize), None, 1),
                Step::Solve { unknown, equation, inverse } => {
                    (Some(unknown as usize), Some(equation), modulus.neg(inverse))
                }
                Step::Check { equation } => (None, Some(equation), 1),
            };
            if let Some(equation) = equation {
                value.clear();
                for (other, entry) in
                    by_equation.row(equation as usize).filter(|&(other, _)| Some(other) != unknown)
                {
                    let (slot, readers) = &mut held[other];
                    value.add_scaled(
                        &slots[*slot as usize],
                        if factor == 1 { entry } else { modulus.mul(entry, factor) },
                        *modulus,
                    );
                    *readers -= 1;
                    vacant.extend((*readers == 0).then_some(*slot));
                }
            } else {
                value = symbol(symbols.next().unwrap_or_default());
            }
            visit(step, &value)?;
            let Some(unknown) = unknown else { continue };
            let readers = by_unknown.row(unknown).len() as u32 - u32::from(equation.is_some());
            if readers > 0 {
                let slot = vacant.pop().unwrap_or(slots.len() as u32);
                if slot as usize == slots.len() {
                    Dense::check_size(slots.len() + 1, width, *modulus)?;
                    if slots.len().is_power_of_two() {
                        let bits = if modulus.is_two() { width } else { 8 * width };
                        memory::check_room(slots.len() * (bits / 8 + 3 * size_of::<Digits>()))?;
                    }
                    slots.push(Digits::zeros(width, *modulus));
                }
                std::mem::swap(&mut slots[slot as usize], &mut value);
                held[unknown] = (slot, readers);
            }
        }
        Ok(())
    })
}
