//! The steps of a sweep, and how its table is laid out between them.
//!
//! A table is rows of *lanes*, and each step does the same to a whole row, so that it vectorizes.
//! A digit that closes must be part of the row's index, so that taking its minimum compares whole
//! rows. So the lanes belong to the generators that end last. They are picked anew when one of
//! those closes, or when there is room in the lanes for another.

use std::cmp::Reverse;
use std::ops::Range;

use super::Trellis;
use super::table::CHUNK;

/// An open generator's place in a table's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Digit {
    pub generator: usize,
    pub radix: usize,
}

/// The digits that pick a lane, and those that pick a row, each from the least significant on.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub lanes: Vec<Digit>,
    pub rows: Vec<Digit>,
}

pub(super) enum Step {
    /// A new most significant digit, on which nothing depends yet.
    Open {
        radix: usize,
    },
    /// Adds the costs of these places.
    Add(Range<usize>),
    /// Takes the least over a digit, whose unit is `stride` rows.
    Close {
        digit: Digit,
        stride: usize,
    },
    Rearrange,
}

pub(super) struct Steps {
    pub steps: Vec<Step>,
    /// Before each step, and after the last.
    pub layouts: Vec<Layout>,
}

pub(super) fn count(digits: &[Digit]) -> usize {
    digits.iter().map(|digit| digit.radix).product()
}

impl Layout {
    /// A row is padded to whole chunks.
    pub fn row_chunks(&self) -> usize {
        count(&self.lanes).div_ceil(CHUNK)
    }

    pub fn chunks(&self) -> usize {
        self.row_chunks() * count(&self.rows)
    }

    /// Each digit, with how many entries apart its values are.
    pub fn strides(&self) -> impl Iterator<Item = (Digit, usize)> {
        fn from(digits: &[Digit], unit: usize) -> impl Iterator<Item = (Digit, usize)> {
            digits
                .iter()
                .enumerate()
                .map(move |(index, &digit)| (digit, unit * count(&digits[..index])))
        }
        from(&self.lanes, 1).chain(from(&self.rows, CHUNK * self.row_chunks()))
    }
}

impl Steps {
    pub fn new(trellis: &Trellis) -> Self {
        /// So many costs, at a row each, stay in the first-level cache.
        const COSTS_AT_ONCE: usize = 48;
        let inner = &trellis.inner;
        let places = trellis.members.rows();
        let digits = || {
            (0..inner.len())
                .map(|generator| Digit { generator, radix: inner[generator].radix.into() })
        };
        let start = |digit: &Digit| inner[digit.generator].span.start();
        let end = |digit: &Digit| inner[digit.generator].span.end();
        let (mut opening, mut closing) = (Vec::from_iter(digits()), Vec::from_iter(digits()));
        opening.sort_by_key(|digit| Reverse(start(digit)));
        closing.sort_by_key(|digit| Reverse((end(digit), digit.generator)));

        let mut steps = Self { steps: Vec::new(), layouts: vec![Layout::default()] };
        let mut place = 0;
        let group = (COSTS_AT_ONCE / usize::from(trellis.modulus.get())).max(1);
        while place < places {
            while let Some(digit) = opening.pop_if(|digit| start(digit) == place) {
                steps.push(Step::Open { radix: digit.radix }, |layout| layout.rows.push(digit));
            }
            let Layout { lanes, rows } = steps.layout();
            if rows.iter().any(|digit| count(lanes) * digit.radix <= trellis.tuning.trellis_lanes) {
                steps.rearrange(trellis, None);
            }
            let next_events = [opening.last().map(start), closing.last().map(end)];
            let until =
                next_events.into_iter().flatten().fold(places.min(place + group), usize::min);
            steps.push(Step::Add(place..until), |_| {});
            while let Some(digit) = closing.pop_if(|digit| end(digit) == until) {
                steps.close(digit, trellis);
            }
            place = until;
        }
        steps
    }

    fn layout(&self) -> &Layout {
        &self.layouts[self.steps.len()]
    }

    fn push(&mut self, step: Step, change: impl FnOnce(&mut Layout)) {
        let mut layout = self.layout().clone();
        change(&mut layout);
        self.steps.push(step);
        self.layouts.push(layout);
    }

    fn close(&mut self, digit: Digit, trellis: &Trellis) {
        if self.layout().lanes.contains(&digit) {
            self.rearrange(trellis, Some(digit));
        }
        let below = self.layout().rows.iter().take_while(|&&other| other != digit);
        let stride = below.map(|other| other.radix).product();
        self.push(Step::Close { digit, stride }, |layout| {
            layout.rows.retain(|&other| other != digit)
        });
    }

    /// Fills the lanes with the digits that close last, but for one that is about to.
    fn rearrange(&mut self, trellis: &Trellis, closing: Option<Digit>) {
        self.push(Step::Rearrange, |layout| {
            let mut all =
                [std::mem::take(&mut layout.lanes), std::mem::take(&mut layout.rows)].concat();
            let mut by_end = all.clone();
            by_end.sort_by_key(|digit| {
                Reverse((trellis.inner[digit.generator].span.end(), digit.generator))
            });
            for digit in by_end.into_iter().filter(|&digit| Some(digit) != closing) {
                if count(&layout.lanes) * digit.radix <= trellis.tuning.trellis_lanes {
                    layout.lanes.push(digit);
                }
            }
            // The old lanes stay lowest, so that neighboring rows are read from one cache line.
            all.retain(|digit| !layout.lanes.contains(digit));
            layout.rows = all;
        });
    }
}
