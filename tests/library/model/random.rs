//! Drawing a variant at random.

use quickcheck::{Arbitrary, Gen};
use unlit::{Rule, Shape, Topology};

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
        let shape =
            dice.pick(&[Some(Shape::Triangle), Some(Shape::Hexagon)]).filter(|_| dice.one_in(8));
        let (height, width) = match shape {
            Some(Shape::Hexagon) if most >= 7 => (3, 3),
            Some(Shape::Triangle) => {
                [(2, 2), (3, 3), (4, 4)][usize::from(most >= 6) + usize::from(most >= 10)]
            }
            _ => (height, width),
        };
        let shape = shape.filter(|&shape| shape == Shape::Triangle || most >= 7);
        let press = match shape {
            Some(_) => {
                Press::Named(dice.pick(&[Rule::HEX, Rule::HEX, Rule::HEX, Rule::PLUS, Rule::QUEEN]))
            }
            None => any_press(dice, height * width, most, states),
        };
        let is_ruled = !press.is_wired();
        let has_edges = is_ruled && shape.is_none() && !matches!(press, Press::Lines);
        let goal = dice.pick(&["off", "off", "on", "uniform", "pattern", "pattern"]);
        let (has_holes, has_dead, has_free) = (
            is_ruled && dice.one_in(4),
            is_ruled && !matches!(press, Press::Lines) && dice.one_in(4),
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
            if has_edges && dice.one_in(2) { dice.pick(Topology::ALL) } else { Topology::Plane };
        let (seed, is_reversible) = (dice.below(1 << 20) as u64, dice.one_in(2));
        Self {
            states,
            seed,
            is_reversible,
            rows,
            press,
            topology,
            shape,
            has_symbols: dice.one_in(4),
            goal,
        }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        if self.shape.is_some() || matches!(self.press, Press::Signed(_) | Press::Graph { .. }) {
            return quickcheck::empty_shrinker();
        }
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

fn any_press(dice: &mut Dice, lights: usize, most_buttons: usize, states: u8) -> Press {
    let (buttons, states) = (1 + dice.below(most_buttons), usize::from(states));
    match dice.below(12) {
        0 => Press::Stencil(dice.table(1, 15, |dice| dice.one_in(3)).concat()),
        1 => Press::Matrix(
            dice.table(buttons, lights, |dice| dice.below(2 * states).saturating_sub(states) as u8),
        ),
        2 => {
            Press::Signed(dice.table(buttons, lights, |dice| {
                dice.below(2 * states - 1) as i32 + 1 - states as i32
            }))
        }
        3 => {
            let (rows, cols) = (1 + dice.below(2), 1 + dice.below(3));
            Press::Window(dice.table(rows, cols, |dice| !dice.one_in(4)))
        }
        4 => Press::Lines,
        5 => Press::Graph {
            edges: (0..lights + buttons).map(|_| [(); 2].map(|()| dice.below(lights))).collect(),
            is_directed: dice.one_in(2),
            is_open: dice.one_in(2),
        },
        6 => Press::Named(Rule::PLUS),
        7 => Press::Named(Rule::ROW_COLUMN),
        _ => Press::Named(dice.pick(Rule::ALL)),
    }
}
