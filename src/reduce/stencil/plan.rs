//! Which equation gives each unknown, told for whole runs of them at once.

use std::cmp::Reverse;
use std::ops::Range;

use super::equations::{Equations, Masks, RimEquation};
use super::frame::Frame;

/// Neighbors in one row of the frame, whose unknowns are all found in the same way.
#[derive(Clone)]
pub(super) struct Run {
    pub positions: Range<usize>,
    pub source: Source,
}

#[derive(Clone)]
pub(super) enum Source {
    /// The cells have no unknowns, and count as 0.
    Absent,
    /// They are the symbols from this one on.
    Symbols { first: usize },
    /// Each is the last unknown of an equation, from the one at position `first` on. `lags` is the
    /// part of [`Plan::lags`] that says how far back the others lie.
    Equations { first: usize, lags: Range<usize> },
}

/// A term of a leftover equation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Term {
    pub position: usize,
    pub check: usize,
}

pub(super) struct Plan {
    pub frame: Frame,
    /// Every position, in order.
    pub runs: Vec<Run>,
    pub lags: Vec<usize>,
    pub symbol_count: usize,
    /// The cells of the leftover equations.
    pub checks: Vec<usize>,
    /// In the order of their positions.
    terms: Vec<Term>,
}

impl Plan {
    /// The plan in the frame that needs the fewest symbols. `None` if it needs more than `most`
    /// symbols, or leaves more checks.
    pub fn best(equations: &Equations, most: usize) -> Option<Self> {
        // Holes cost much the same in every frame, so only the best is planned with them.
        let drafts = distinct_frames(equations)
            .filter_map(|frame| Planner::new(equations, frame, Masks::default(), most).plan());
        let draft = drafts.min_by_key(|plan| plan.symbol_count)?;
        if equations.masks.is_whole() {
            return Some(draft);
        }
        Planner::new(equations, draft.frame, equations.masks, most).plan()
    }

    /// Each run, with the terms that lie in it.
    pub fn steps(&self) -> impl Iterator<Item = (&Run, &[Term])> {
        let mut later = &self.terms[..];
        self.runs.iter().map(move |run| {
            let own;
            let count = later.iter().take_while(|term| term.position < run.positions.end).count();
            (own, later) = later.split_at(count);
            (run, own)
        })
    }

    /// The steps, until `is_stopped` says so. It is asked about once in each row.
    pub fn steps_until(
        &self,
        is_stopped: impl Fn() -> bool,
    ) -> impl Iterator<Item = (&Run, &[Term])> {
        let cols = self.frame.size().cols();
        let mut next_question = 0;
        self.steps().take_while(move |(run, _)| {
            if run.positions.start < next_question {
                return true;
            }
            next_question = run.positions.start + cols;
            !is_stopped()
        })
    }

    /// How many of the latest values a chase must keep.
    pub fn window_len(&self) -> usize {
        self.lags.iter().copied().fold(self.frame.size().cols(), usize::max)
    }
}

/// Mirroring maps every surface to itself, so it matters only if it changes the stencil.
fn distinct_frames(equations: &Equations) -> impl Iterator<Item = Frame> {
    let mut seen = Vec::new();
    Frame::all(equations.size).filter(move |&frame| {
        let look = (frame.is_transposed, distances(equations, frame));
        let is_new = !seen.contains(&look);
        seen.push(look);
        is_new
    })
}

/// How far an inner equation's unknowns lie after it, ascending.
fn distances(equations: &Equations, frame: Frame) -> Vec<i64> {
    let mut distances = Vec::from_iter(equations.taps.iter().map(|&tap| frame.distance(tap)));
    distances.sort_unstable();
    distances
}

/// Each equation claims its last unknown. One that does not get it is a check, and an unknown that
/// nothing claims is a symbol.
struct Planner<'a> {
    equations: &'a Equations<'a>,
    masks: Masks<'a>,
    most: usize,
    claims: Vec<Run>,
    plan: Plan,
}

impl<'a> Planner<'a> {
    fn new(equations: &'a Equations, frame: Frame, masks: Masks<'a>, most: usize) -> Self {
        let (runs, lags, checks, terms) = Default::default();
        let plan = Plan { frame, runs, lags, symbol_count: 0, checks, terms };
        Self { equations, masks, most, claims: Vec::new(), plan }
    }

    fn plan(mut self) -> Option<Plan> {
        self.claim_inside()?;
        for equation in self.equations.rim.iter() {
            self.claim_on_rim(equation);
        }
        let mut claims = std::mem::take(&mut self.claims);
        claims.sort_by_key(|claim| (claim.positions.start, Reverse(claim.positions.len())));
        let mut planned = 0;
        for claim in claims {
            match claim.source {
                // The inner claims are disjoint and come first, so this is a single one of the rim.
                Source::Equations { first, lags } if claim.positions.start < planned => {
                    self.refuse(first, claim.positions.start, lags)
                }
                _ => {
                    self.leave_unclaimed(planned..claim.positions.start)?;
                    planned = claim.positions.end;
                    self.plan.runs.push(claim);
                }
            }
        }
        self.leave_unclaimed(planned..self.equations.size.cells())?;
        self.plan.terms.sort_unstable();
        (self.plan.checks.len() <= self.most).then_some(self.plan)
    }

    fn claim_inside(&mut self) -> Option<()> {
        let frame = self.plan.frame;
        let depth = self.equations.depth;
        let masks = self.masks;
        let (rows, cols) = (frame.size().rows(), frame.size().cols());
        let distances = distances(self.equations, frame);
        let (&lead, others) = distances.split_last()?;
        let lags = self.add_lags(others.iter().map(|other| (lead - other) as usize));
        let last_unknown = |equation: usize| equation.wrapping_add_signed(lead as isize);
        for row in depth..rows - depth {
            let mut first = row * cols + depth;
            let end = (row + 1) * cols - depth;
            while first < end {
                let cells = frame.cells(first);
                let unknowns = frame.cells(last_unknown(first));
                let is_broken = |&index: &usize| {
                    !masks.has_equation(cells.place(index))
                        || !masks.has_unknown(unknowns.place(index))
                };
                let searched = if masks.is_whole() { 0 } else { end - first };
                let len = (0..searched).find(is_broken).unwrap_or(end - first);
                if len > 0 {
                    let positions = last_unknown(first)..last_unknown(first) + len;
                    let source = Source::Equations { first, lags: lags.clone() };
                    self.claims.push(Run { positions, source });
                } else if masks.has_equation(cells.first) {
                    self.refuse(first, last_unknown(first), lags.clone());
                }
                first += len.max(1);
                if self.plan.checks.len() > self.most || self.claims.len() > rows + 2 * self.most {
                    return None;
                }
            }
        }
        Some(())
    }

    fn claim_on_rim(&mut self, RimEquation { cell, unknowns }: &RimEquation) {
        let frame = self.plan.frame;
        let mut positions = Vec::from_iter(unknowns.iter().map(|&cell| frame.position(cell)));
        positions.sort_unstable();
        // An equation that joins the first rows to the last would keep the whole board in the window.
        let longest_lag = (2 * self.equations.depth + 1) * frame.size().cols();
        match positions.split_last() {
            Some((&last, others)) if last - positions[0] <= longest_lag => {
                let lags = self.add_lags(others.iter().map(|other| last - other));
                let source = Source::Equations { first: frame.position(*cell), lags };
                self.claims.push(Run { positions: last..last + 1, source });
            }
            _ => self.add_check(*cell, positions),
        }
    }

    fn add_lags(&mut self, lags: impl Iterator<Item = usize>) -> Range<usize> {
        let start = self.plan.lags.len();
        self.plan.lags.extend(lags);
        start..self.plan.lags.len()
    }

    /// Makes a check of the equation that claimed the position `last`.
    fn refuse(&mut self, equation: usize, last: usize, lags: Range<usize>) {
        let positions = self.plan.lags[lags].iter().map(|lag| last - lag).chain([last]).collect();
        self.add_check(self.plan.frame.cells(equation).first, positions);
    }

    fn add_check(&mut self, cell: usize, positions: Vec<usize>) {
        let check = self.plan.checks.len();
        self.plan.checks.push(cell);
        self.plan.terms.extend(positions.into_iter().map(|position| Term { position, check }));
    }

    fn leave_unclaimed(&mut self, Range { mut start, end }: Range<usize>) -> Option<()> {
        let frame = self.plan.frame;
        while start < end {
            let in_row = end.min((start + 1).next_multiple_of(frame.size().cols())) - start;
            let cells = frame.cells(start);
            let has_unknown = |index| self.masks.has_unknown(cells.place(index));
            let len = (0..in_row).take_while(|&index| has_unknown(index) == has_unknown(0)).count();
            let mut source = Source::Absent;
            if has_unknown(0) {
                source = Source::Symbols { first: self.plan.symbol_count };
                self.plan.symbol_count += len;
            }
            self.plan.runs.push(Run { positions: start..start + len, source });
            start += len;
            if self.plan.symbol_count > self.most {
                return None;
            }
        }
        Some(())
    }
}
