//! Telling the library about a variant.

use unlit::format::{Description, Notes};
use unlit::{Board, Goal, Puzzle, Rule, Shape, Size};

use super::{Cell, Press, Variant};

impl Variant {
    fn size(&self) -> Size {
        let rows = if self.press.is_wired() { 1 } else { self.rows.len() };
        Size::new(rows, self.cells().len() / rows).unwrap()
    }

    /// It is drawn from the cells as they were made, so a shape's holes are left to the library.
    fn grid(&self, value: impl Fn(Cell) -> u8) -> Board {
        Board::from_bytes(self.size(), &Vec::from_iter(self.rows.concat().into_iter().map(value)))
            .unwrap()
    }

    pub fn board(&self) -> Board {
        self.grid(|cell| cell.state)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.description().builder().unwrap().build().unwrap()
    }

    pub fn description(&self) -> Description {
        let mut own = Description::default();
        (own.states, own.reversible) = (Some(self.states), Some(self.is_reversible));
        (own.shape, own.topology) = (self.shape, Some(self.topology));
        own.symbols =
            self.has_symbols.then(|| (1..=self.states).map(|name| name.to_string()).collect());
        own.goal = Some(match self.goal {
            "off" => Goal::Off,
            "on" => Goal::On,
            "uniform" => Goal::Uniform,
            _ => Goal::Partial {
                board: self.grid(|cell| cell.goal),
                free: self.grid(|cell| cell.is_free.into()),
            },
        });
        if !self.press.is_wired() {
            let side = Size::square(self.rows.len().div_ceil(2)).ok();
            own.size = side.filter(|_| self.shape == Some(Shape::Hexagon)).or(Some(self.size()));
            own.holes = Some(self.grid(|cell| cell.is_hole.into()));
            own.dead = (!matches!(self.press, Press::Lines))
                .then(|| self.grid(|cell| cell.is_dead.into()));
        }
        self.describe_press(&mut own).unwrap();
        own
    }

    fn describe_press(&self, own: &mut Description) -> unlit::Result<()> {
        let (lights, notes) = (self.cells().len(), &mut Notes::default());
        let pattern = |rows, cells: &[bool]| {
            let size = Size::new(rows, cells.len() / rows).unwrap();
            Some(Board::from_fn(size, |row, col| cells[row * size.cols() + col]))
        };
        match &self.press {
            Press::Named(rule) => own.rule = Some(rule.clone()),
            Press::Lines => own.rule = Some(Rule::LINES),
            Press::Stencil(cells) => own.stencil = pattern(3, cells),
            Press::Window(rows) => own.window = pattern(rows.len(), &rows.concat()),
            Press::Matrix(buttons) => {
                let amounts = buttons.iter().flat_map(|button| &button[..lights]);
                let entries = String::from_iter(amounts.map(|amount| format!("{amount}\n")));
                let head = "%%MatrixMarket matrix array integer general";
                own.read_matrix(
                    format!("{head}\n{lights} {}\n{entries}", buttons.len()).as_bytes(),
                    notes,
                )?
            }
            Press::Signed(buttons) => {
                let line = |(button, amounts): (usize, &Vec<i32>)| {
                    let toggles = amounts
                        .iter()
                        .enumerate()
                        .map(|(light, amount)| format!(" dial{light}={amount:+}"));
                    format!("knob{button}:{}\n", String::from_iter(toggles))
                };
                let names = String::from_iter((0..lights).map(|light| format!(" dial{light}")));
                let lines = String::from_iter(buttons.iter().enumerate().map(line));
                own.read_wiring(format!("lights:{names}\n{lines}").as_bytes(), notes)?
            }
            Press::Graph { edges, is_directed, is_open } => {
                (own.directed, own.rule) = (Some(*is_directed), is_open.then_some(Rule::NEIGHBORS));
                let vertices = (0..lights).map(|vertex| format!("v{vertex}\n"));
                let lines =
                    edges.iter().map(|[from, to]| format!("v{from} v{to}\n")).chain(vertices);
                own.read_graph(String::from_iter(lines).as_bytes(), notes)?
            }
        }
        Ok(())
    }
}
