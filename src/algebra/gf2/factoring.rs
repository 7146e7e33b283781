//! Blocked, recursive Gaussian elimination: the PLE decomposition of M4RI (Albrecht, Bard and
//! Pernet, 2011).
//!
//! The pivots of one strip of 512 columns make a [`Panel`], whose row operations are applied to
//! each later strip by one product. That takes about n³/3 bit operations. A large matrix is first
//! cut into a left and a right half, so that all the left half's row operations are one large
//! product, which Strassen–Winograd steps make about an eighth cheaper. For a matrix with few
//! entries, `sparse_elimination` wins.

use super::panel::Panel;
use super::product::Multiplier;
use super::workspace::Workspace;
use crate::algebra::memory;
use crate::base::Result;
use crate::run::{CacheLine, Call};

type Strip = Vec<CacheLine>;

/// An elimination under way, from left to right.
pub(super) struct Factoring<'a> {
    /// One for each strip that has been factored.
    pub panels: Vec<Panel>,
    cols: usize,
    multiplier: Multiplier,
    call: &'a Call,
}

impl<'a> Factoring<'a> {
    pub fn new(strips: usize, cols: usize, call: &'a Call) -> Result<Self> {
        let multiplier = Multiplier::new(call.unwatched());
        Ok(Self { panels: memory::reserved(strips)?, cols, multiplier, call })
    }

    /// Factors the next strips, to which all earlier panels have been applied.
    pub fn factor(&mut self, strips: &mut [Strip]) -> Result<()> {
        let Some(rows) = strips.first().map(Vec::len) else { return Ok(()) };
        let half = strips.len() / 2;
        let rows_below = rows.saturating_sub(self.next_row() + half * CacheLine::BITS);
        if !self.multiplier.saves_work(rows_below, half, half) {
            return self.factor_in_turn(strips);
        }
        let (left, right) = strips.split_at_mut(half);
        let first = self.panels.len();
        self.factor(left)?;
        let panels = &self.panels[first..];
        if panels.iter().all(|panel| panel.pivots.len() == CacheLine::BITS) {
            self.apply_together(panels, left, right)?;
        } else {
            for (panel, multipliers) in panels.iter().zip(left) {
                panel.apply_to_all(multipliers, right, self.call)?;
            }
        }
        self.call.advance((half * right.len()) as u64);
        self.factor(right)
    }

    /// The first row that has no pivot yet.
    fn next_row(&self) -> usize {
        self.panels.last().map_or(0, Panel::end_row)
    }

    /// The columns of the next strip.
    fn next_width(&self) -> usize {
        CacheLine::BITS.min(self.cols - self.panels.len() * CacheLine::BITS)
    }

    fn factor_in_turn(&mut self, strips: &mut [Strip]) -> Result<()> {
        let call = self.call;
        let space = &mut Workspace::new(call);
        self.panels.push(Panel::factor(&mut strips[0], self.next_row(), self.next_width(), space)?);
        for next in 1..strips.len() {
            let (done, later) = strips.split_at_mut(next);
            let panel = &self.panels[self.panels.len() - 1];
            let multipliers = &done[next - 1];
            if panel.end_row() == multipliers.len() && panel.pivots.is_empty() {
                // Every row has its pivot, so the later strips are finished.
                self.panels.push(panel.clone());
                call.check()?;
                continue;
            }
            let affected = if panel.pivots.is_empty() { 1 } else { later.len() };
            let operations = panel.operations(multipliers, affected, call.backend);
            let width = self.next_width();
            // The next panel is factored while the other threads are still applying this one.
            let (states, _) = call.deal(
                later[..affected].iter_mut().enumerate(),
                || (Workspace::new(call), None),
                |(space, factored), (index, strip)| {
                    operations.apply(strip, space);
                    if index == 0 {
                        *factored = Some(Panel::factor(strip, panel.end_row(), width, space));
                    }
                },
            );
            call.check()?;
            call.advance(later.len() as u64);
            self.panels.extend(states.into_iter().find_map(|(_, factored)| factored).transpose()?);
        }
        Ok(())
    }

    /// Applies panels that have a pivot in every column, and whose strips are `left`.
    fn apply_together(
        &self,
        panels: &[Panel],
        left: &mut [Strip],
        right: &mut [Strip],
    ) -> Result<()> {
        // A panel's multipliers stand in the order that the rows had at its turn. For one product
        // they must all stand in the last order, and afterwards they are put back.
        let swaps_from = |index: usize| panels[index..].iter().flat_map(|panel| &panel.swaps);
        for strip in right.iter_mut() {
            for &(a, b) in swaps_from(0) {
                strip.swap(a, b);
            }
        }
        for (index, strip) in left.iter_mut().enumerate() {
            for &(a, b) in swaps_from(index + 1) {
                strip.swap(a, b);
            }
        }
        self.apply_down_to(left[0].len(), panels, left, right)?;
        for (index, strip) in left.iter_mut().enumerate() {
            swaps_from(index + 1).rev().for_each(|&(a, b)| strip.swap(a, b));
        }
        Ok(())
    }

    /// The panels' row operations, after their swaps, on the rows above `end_row`. The pivots' own
    /// rows come first, half of the panels at a time, and the rest are then one product.
    fn apply_down_to(
        &self,
        end_row: usize,
        panels: &[Panel],
        left: &[Strip],
        right: &mut [Strip],
    ) -> Result<()> {
        let own_rows = panels[0].first_row..panels[panels.len() - 1].end_row();
        if let [panel] = panels {
            let operations =
                panel.operations(&left[0][..own_rows.end], right.len(), self.call.backend);
            let reduce = |space: &mut Workspace, strip: &mut Strip| {
                operations.reduce_chosen(&mut strip[own_rows.clone()], space);
            };
            self.call.deal(right.iter_mut(), || Workspace::new(self.call), reduce);
        } else {
            let half = panels.len() / 2;
            self.apply_down_to(own_rows.end, &panels[..half], &left[..half], right)?;
            self.apply_down_to(own_rows.end, &panels[half..], &left[half..], right)?;
        }
        self.multiplier.add_to_lower_rows(right, left, own_rows.clone(), own_rows.end..end_row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::gf2::Matrix;
    use crate::run::{Backend, Budget};

    #[test]
    fn halving_gives_the_same_factors_as_going_in_turn() {
        // A repeated column leaves a panel short of a pivot.
        let shapes = [(2100, 2100, None), (3700, 3100, None), (3600, 4200, Some(700))];
        for backend in Backend::available() {
            for (threads, (rows, cols, repeated)) in (1..).zip(shapes) {
                let call = &Budget::new().threads(threads % 2 + 1).unwrap().backend(backend).call();
                let mut matrix = Matrix::random(rows, cols, 7).unwrap();
                if let Some(col) = repeated {
                    for row in 0..rows {
                        matrix.set(row, col, matrix.get(row, 0));
                    }
                }
                let [halved, plain] = [CacheLine::BITS / 2, usize::MAX].map(|least_half| {
                    let mut factors = matrix.clone();
                    let mut factoring = Factoring::new(factors.strips.len(), cols, call).unwrap();
                    factoring.multiplier = Multiplier { least_half, call: call.for_subtask() };
                    factoring.factor(&mut factors.strips).unwrap();
                    (factors, format!("{:?}", factoring.panels))
                });
                assert!(halved == plain, "{backend}, {rows}×{cols}");
            }
        }
    }
}
