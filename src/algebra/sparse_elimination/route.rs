//! The order of a chase, which depends on the matrix alone.

use std::collections::VecDeque;

use crate::algebra::{Modulus, Sparse};
use crate::base::Result;
use crate::run::Call;

#[derive(Clone, Copy)]
pub(super) enum Step {
    Symbol {
        unknown: u32,
    },
    /// `unknown` is the last that `equation` lacks, and `inverse` undoes its coefficient.
    Solve {
        unknown: u32,
        equation: u32,
        inverse: u8,
    },
    /// Every unknown of `equation` was found elsewhere, so it is left over.
    Check {
        equation: u32,
    },
}

pub(super) struct Route {
    pub by_equation: Sparse,
    pub by_unknown: Sparse,
    pub modulus: Modulus,
    pub steps: Vec<Step>,
    pub symbol_count: usize,
    /// The leftover equations, in the order of their steps.
    pub checks: Vec<u32>,
}

impl Route {
    /// Always turns to an equation with the fewest unknowns left, and of those to the one that
    /// has waited longest. So the front stays compact, and few symbols are needed.
    pub fn new(
        by_equation: Sparse,
        by_unknown: Sparse,
        unknowns: impl Iterator<Item = usize>,
        modulus: Modulus,
        call: &Call,
    ) -> Result<Self> {
        let inverses: Vec<Option<u8>> =
            (0..modulus.get()).map(|entry| modulus.inverse(entry)).collect();
        let mut waiting = Waiting::new(
            (0..by_equation.rows())
                .map(|equation| by_equation.row(equation).len() as u32)
                .collect(),
        );
        let mut is_known = vec![false; by_unknown.rows()];
        let mut unknowns = unknowns;
        let mut steps = Vec::with_capacity(by_unknown.rows());
        let mut checks = Vec::new();
        let mut symbol_count = 0;
        // How many of each equation's first entries are known, so that a long one is read once.
        let mut known_entries = vec![0u32; by_equation.rows()];
        call.begin("planning the chase", by_unknown.rows() as u64);
        for turn in 0.. {
            call.pace(turn)?;
            let (unknown, solver) = if let Some((equation, left)) = waiting.pop() {
                let known = &mut known_entries[equation as usize];
                let mut rest = by_equation
                    .row_from(equation as usize, *known as usize)
                    .inspect(|_| *known += 1);
                let Some((unknown, entry)) = rest.find(|&(unknown, _)| !is_known[unknown]) else {
                    continue;
                };
                (
                    unknown,
                    inverses[usize::from(entry)]
                        .filter(|_| left == 1)
                        .map(|inverse| (equation, inverse)),
                )
            } else if let Some(unknown) = unknowns.find(|&unknown| !is_known[unknown]) {
                (unknown, None)
            } else {
                break;
            };
            is_known[unknown] = true;
            symbol_count += usize::from(solver.is_none());
            steps.push(match solver {
                Some((equation, inverse)) => {
                    Step::Solve { unknown: unknown as u32, equation, inverse }
                }
                None => Step::Symbol { unknown: unknown as u32 },
            });
            for equation in by_unknown.row(unknown).map(|(equation, _)| equation as u32) {
                if waiting.count_down(equation) == 0
                    && solver.is_none_or(|(own, _)| own != equation)
                {
                    steps.push(Step::Check { equation });
                    checks.push(equation);
                }
            }
        }
        Ok(Self { by_equation, by_unknown, modulus, steps, symbol_count, checks })
    }

    /// Every unknown is a symbol, and every equation that has one is left over.
    pub fn without_chasing(by_equation: Sparse, modulus: Modulus) -> Self {
        let (by_unknown, symbol_count) = (by_equation.transposed(), by_equation.cols());
        let is_filled = |&equation: &u32| by_equation.row(equation as usize).len() > 0;
        let checks = Vec::from_iter((0..by_equation.rows() as u32).filter(is_filled));
        let symbols = (0..symbol_count as u32).map(|unknown| Step::Symbol { unknown });
        let steps =
            symbols.chain(checks.iter().map(|&equation| Step::Check { equation })).collect();
        Self { by_equation, by_unknown, modulus, steps, symbol_count, checks }
    }

    /// Whether the symbols are the unknowns themselves, in order.
    pub fn is_without_chasing(&self) -> bool {
        let is_own = |(step, place): (&Step, u32)| matches!(*step, Step::Symbol { unknown } if unknown == place);
        self.symbol_count == self.by_unknown.rows()
            && self.steps.iter().zip(0..self.symbol_count as u32).all(is_own)
    }
}

/// The equations, queued by their number of unknowns left. Stale entries are dropped when met.
struct Waiting {
    left: Vec<u32>,
    queues: Vec<VecDeque<u32>>,
    /// The queues before this are empty.
    shortest: usize,
}

impl Waiting {
    fn new(left: Vec<u32>) -> Self {
        let mut queues =
            vec![VecDeque::new(); left.iter().max().map_or(1, |&most| most as usize + 1)];
        for (equation, &left) in (0..).zip(&left) {
            queues[left as usize].push_back(equation);
        }
        Self { left, queues, shortest: 1 }
    }

    fn count_down(&mut self, equation: u32) -> u32 {
        let left = &mut self.left[equation as usize];
        *left -= 1;
        if *left > 0 {
            self.queues[*left as usize].push_back(equation);
            self.shortest = self.shortest.min(*left as usize);
        }
        *left
    }

    fn pop(&mut self) -> Option<(u32, usize)> {
        loop {
            match self.queues.get_mut(self.shortest)?.pop_front() {
                Some(equation) if self.left[equation as usize] as usize == self.shortest => {
                    return Some((equation, self.shortest));
                }
                Some(_) => {}
                None => self.shortest += 1,
            }
        }
    }
}
