//! The sparse equations of a problem.

use crate::algebra::Sparse;

/// A sparse system, both ways round.
pub(super) struct Equations {
    pub by_position: Sparse,
    pub by_equation: Sparse,
}

impl Equations {
    pub fn new(by_position: Sparse) -> Self {
        Self { by_equation: by_position.transposed(), by_position }
    }

    /// The positions in breadth-first order from a far one, a connected set at a time, each with
    /// its distance. This is the order of Cuthill and McKee, which keeps equations short.
    pub fn breadth_first(&self) -> Vec<(u32, u32)> {
        let ends = self.breadth_first_from(0..self.by_position.rows() as u32);
        self.breadth_first_from(ends.into_iter().rev().map(|(position, _)| position))
    }

    /// Each position's place in that order.
    pub fn breadth_first_ranks(&self) -> Vec<u32> {
        let mut ranks = vec![0; self.by_position.rows()];
        self.breadth_first()
            .into_iter()
            .zip(0..)
            .for_each(|((position, _), rank)| ranks[position as usize] = rank);
        ranks
    }

    fn breadth_first_from(&self, roots: impl Iterator<Item = u32>) -> Vec<(u32, u32)> {
        let (mut has_position, mut has_equation) =
            (vec![false; self.by_position.rows()], vec![false; self.by_equation.rows()]);
        let mut order = Vec::new();
        let mut next = 0;
        for root in roots {
            if !std::mem::replace(&mut has_position[root as usize], true) {
                order.push((root, 0));
            }
            while let Some(&(position, distance)) = order.get(next) {
                next += 1;
                for (equation, _) in self.by_position.row(position as usize) {
                    if !std::mem::replace(&mut has_equation[equation], true) {
                        let new = self.by_equation.row(equation).filter(|&(other, _)| {
                            !std::mem::replace(&mut has_position[other], true)
                        });
                        order.extend(new.map(|(other, _)| (other as u32, distance + 1)));
                    }
                }
            }
        }
        order
    }
}
