//! One step of blocked elimination: the pivots of one strip, and their effect on the others.

use super::workspace::Workspace;
use crate::base::Result;
use crate::run::{Backend, CacheLine, Call, LeftFactor, vectorized};

/// Rows that are reduced against each other by plain row operations. All else is products.
const BATCH: usize = 64;
/// The most rows that one product looks through for new pivots.
const LONGEST_STRIDE: usize = 4096;

/// The row operations that clear one strip below its pivots.
///
/// Rows are swapped so that the chosen ones come first, in the order of their pivots; `recipes`
/// turns those into reduced rows; and every other row subtracts the reduced rows at whose pivots
/// it has a 1. Those other rows stay in the strip as they were, for they are the multipliers.
#[derive(Clone, Debug)]
pub(super) struct Panel {
    /// The rows above this belong to earlier panels.
    pub first_row: usize,
    /// The pivots' columns within the strip, ascending.
    pub pivots: Vec<usize>,
    pub swaps: Vec<(usize, usize)>,
    /// For each reduced row, the chosen rows that sum to it, each named by its pivot.
    pub recipes: Vec<CacheLine>,
}

impl Panel {
    /// Finds the pivots among the rows of `strip` from `first_row` on, which are `width` wide.
    pub fn factor(
        strip: &mut [CacheLine],
        first_row: usize,
        width: usize,
        space: &mut Workspace,
    ) -> Result<Self> {
        let mut basis = Basis::default();
        let (mut next, mut stride) = (first_row, BATCH);
        while next < strip.len() && basis.pivots.len() < width {
            if stride == LONGEST_STRIDE {
                space.call.check()?;
            }
            let candidates = &strip[next..strip.len().min(next + stride)];
            let mut batch = basis.outside_span(candidates, next, space);
            // Where new pivots are rare, look through many rows with one product.
            (next, stride) = match batch.sources.get(BATCH - 1) {
                Some(last) => (last + 1, BATCH),
                None => (next + candidates.len(), (2 * stride).min(LONGEST_STRIDE)),
            };
            if !batch.sources.is_empty() {
                let originals: Vec<CacheLine> =
                    batch.sources.iter().map(|&row| strip[row]).collect();
                space.load(&basis.pivots, &basis.recipes);
                space.add_product(&mut batch.recipes, &originals);
                basis.absorb(vectorized!(space.call.backend, batch.reduced()), space);
            }
        }
        Ok(basis.into_panel(strip, first_row))
    }

    pub fn end_row(&self) -> usize {
        self.first_row + self.pivots.len()
    }

    /// The row operations, ready for so many other strips, given the strip that was factored.
    pub fn operations<'a>(
        &'a self,
        factored: &'a [CacheLine],
        strips: usize,
        backend: Backend,
    ) -> Operations<'a> {
        let uses = if self.pivots.is_empty() { 0 } else { strips };
        Operations {
            panel: self,
            recipes: LeftFactor::new(&self.recipes, uses, backend),
            multipliers: LeftFactor::new(&factored[self.end_row()..], uses, backend),
        }
    }

    /// Does the row operations on other strips, given the strip that was factored.
    pub fn apply_to_all(
        &self,
        factored: &[CacheLine],
        strips: &mut [Vec<CacheLine>],
        call: &Call,
    ) -> Result<()> {
        if !self.pivots.is_empty() {
            let operations = self.operations(factored, strips.len(), call.backend);
            let apply =
                |space: &mut Workspace, strip: &mut Vec<CacheLine>| operations.apply(strip, space);
            call.deal(strips.iter_mut(), || Workspace::new(call), apply);
        }
        call.check()
    }
}

pub(super) struct Operations<'a> {
    panel: &'a Panel,
    recipes: LeftFactor<'a>,
    multipliers: LeftFactor<'a>,
}

impl Operations<'_> {
    pub fn apply(&self, strip: &mut [CacheLine], space: &mut Workspace) {
        let Panel { first_row, pivots, swaps, .. } = self.panel;
        if pivots.is_empty() {
            return;
        }
        for &(a, b) in swaps.iter() {
            strip.swap(a, b);
        }
        let (chosen, others) = strip[*first_row..].split_at_mut(pivots.len());
        self.reduce_chosen(chosen, space);
        space.load(pivots, chosen);
        space.add_multiple(others, &self.multipliers);
    }

    /// Turns the chosen rows of a strip into the reduced ones.
    pub fn reduce_chosen(&self, chosen: &mut [CacheLine], space: &mut Workspace) {
        space.load(&self.panel.pivots, chosen);
        chosen.fill(CacheLine::ZERO);
        space.add_multiple(chosen, &self.recipes);
    }
}

/// Rows in reduced echelon form, in the order in which they were found.
#[derive(Default)]
struct Basis {
    rows: Vec<CacheLine>,
    recipes: Vec<CacheLine>,
    pivots: Vec<usize>,
    sources: Vec<usize>,
}

impl Basis {
    /// The remainders of the first few candidates that this basis does not span.
    fn outside_span(
        &self,
        candidates: &[CacheLine],
        first_row: usize,
        space: &mut Workspace,
    ) -> Self {
        let mut remainders = candidates.to_vec();
        space.load(&self.pivots, &self.rows);
        space.add_product(&mut remainders, candidates);
        let nonzero = (first_row..).zip(remainders).filter(|(_, row)| !row.is_zero());
        let (sources, rows): (Vec<_>, Vec<_>) = nonzero.take(BATCH).unzip();
        Self { recipes: vec![CacheLine::ZERO; rows.len()], rows, sources, pivots: Vec::new() }
    }

    /// Gauss-Jordan elimination, which finds the pivots and drops the rows that have none.
    #[inline(always)]
    fn reduced(mut self) -> Self {
        let mut kept = Vec::with_capacity(BATCH);
        for index in 0..self.rows.len() {
            let Some(pivot) = self.rows[index].first_one() else { continue };
            self.recipes[index].flip_if(pivot, true);
            let (row, recipe) = (self.rows[index], self.recipes[index]);
            for (other, other_recipe) in self.rows.iter_mut().zip(&mut self.recipes) {
                let has_pivot = other.get(pivot);
                other.add_if(&row, has_pivot);
                other_recipe.add_if(&recipe, has_pivot);
            }
            (self.rows[index], self.recipes[index]) = (row, recipe);
            self.pivots.push(pivot);
            kept.push(index);
        }
        Self {
            rows: picked(&self.rows, &kept),
            recipes: picked(&self.recipes, &kept),
            sources: picked(&self.sources, &kept),
            pivots: self.pivots,
        }
    }

    fn absorb(&mut self, batch: Self, space: &mut Workspace) {
        let multipliers = self.rows.clone();
        for (ours, theirs) in [(&mut self.rows, batch.rows), (&mut self.recipes, batch.recipes)] {
            space.load(&batch.pivots, &theirs);
            space.add_product(ours, &multipliers);
            ours.extend(theirs);
        }
        self.pivots.extend(batch.pivots);
        self.sources.extend(batch.sources);
    }

    fn into_panel(self, strip: &mut [CacheLine], first_row: usize) -> Panel {
        let mut order: Vec<usize> = (0..self.pivots.len()).collect();
        order.sort_unstable_by_key(|&index| self.pivots[index]);
        let mut swaps: Vec<(usize, usize)> = Vec::with_capacity(order.len());
        for (target, &index) in (first_row..).zip(&order) {
            // A row that stood above the target has been swapped away, perhaps more than once.
            let mut source = self.sources[index];
            while source < target {
                source = swaps[source - first_row].1;
            }
            swaps.push((target, source));
            strip.swap(target, source);
            strip[target] = self.rows[index];
        }
        let (pivots, recipes) = (picked(&self.pivots, &order), picked(&self.recipes, &order));
        Panel { first_row, pivots, swaps, recipes }
    }
}

fn picked<T: Copy>(items: &[T], indices: &[usize]) -> Vec<T> {
    indices.iter().map(|&index| items[index]).collect()
}
