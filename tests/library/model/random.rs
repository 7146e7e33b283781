//! Drawing a variant at random.

use quickcheck::{Arbitrary, Gen};
use unlit::{Rule, Topology};

use super::{Cell, Press, Variant};
use crate::seeded::Dice;

impl Arbitrary for Variant {
    fn arbitrary(source: &mut Gen) -> Self {
        let dice = &mut Dice::from_gen(source);
        let states = dice.pick(&[2, 2, 2, 2, 2, 2, 2, 3, 4, 5, 6, 8, 9, 12]);
        let most = 12_000usize.ilog(states.into()) as usize;
        let height = 1 + dice.below(most.min(4));
        let width = (most / height).saturating_sub(dice.pick(&[0, 0, 0, 1, 2])).max(1);
        let (height, width) = if dice.one_in(2) { (height, width) } else { (width, height) };
        let press = match dice.below(8) {
            0 => Press::Stencil((0..15).map(|_| dice.one_in(3)).collect()),
            1 => Press::Matrix(
                (0..1 + dice.below(most))
                    .map(|_| {
                        (0..height * width)
                            .map(|_| {
                                dice.below(2 * usize::from(states)).saturating_sub(states.into())
                                    as u8
                            })
                            .collect()
                    })
                    .collect(),
            ),
            2 => Press::Named(Rule::PLUS),
            3 => Press::Named(Rule::ROW_COLUMN),
            _ => Press::Named(dice.pick(Rule::ALL)),
        };
        let is_ruled = !matches!(press, Press::Matrix(_));
        let goal = dice.pick(&["off", "off", "on", "uniform", "pattern", "pattern"]);
        let (has_holes, has_dead, has_free) = (
            is_ruled && dice.one_in(4),
            is_ruled && dice.one_in(4),
            goal == "pattern" && dice.one_in(2),
        );
        let mut cell = |_| Cell {
            state: dice.below(states.into()) as u8,
            goal: dice.below(states.into()) as u8,
            is_hole: has_holes && dice.one_in(4),
            is_dead: has_dead && dice.one_in(4),
            is_free: has_free && dice.one_in(4),
        };
        let rows = (0..height).map(|_| (0..width).map(&mut cell).collect()).collect();
        let topology =
            if is_ruled && dice.one_in(2) { dice.pick(Topology::ALL) } else { Topology::Plane };
        let (seed, is_reversible) = (dice.below(1 << 20) as u64, dice.one_in(2));
        Self { states, seed, is_reversible, rows, press, topology, goal }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let with_rows = |rows| Self { rows, ..self.clone() };
        let plain = |cell: &Cell| Cell { state: cell.state, goal: cell.goal, ..Cell::default() };
        let smaller = [
            self.rows[1..].to_vec(),
            self.rows.iter().map(|row| row[1..].to_vec()).collect(),
            self.rows.iter().map(|row| row.iter().map(plain).collect()).collect(),
        ];
        let mut variants: Vec<Self> = smaller
            .into_iter()
            .filter(|rows| *rows != self.rows && !rows.concat().is_empty())
            .map(with_rows)
            .collect();
        variants.extend(
            (self.topology != Topology::Plane)
                .then(|| Self { topology: Topology::Plane, ..self.clone() }),
        );
        Box::new(variants.into_iter())
    }
}
