//! Telling the library about a variant.

use unlit::{Board, Goal, Puzzle, Rule, Size};

use super::{Cell, Press, Variant};

impl Variant {
    fn grid(&self, value: impl Fn(Cell) -> u8) -> Board {
        let size = if let Press::Matrix(_) = self.press {
            Size::new(1, self.cells().len())
        } else {
            Size::new(self.rows.len(), self.rows[0].len())
        }
        .unwrap();
        Board::from_fn(size, |row, col| value(self.cells()[row * size.cols() + col]))
    }

    pub fn board(&self) -> Board {
        self.grid(|cell| cell.state)
    }

    pub fn puzzle(&self) -> Puzzle {
        let builder = Puzzle::builder()
            .states(self.states)
            .reversible(self.is_reversible)
            .topology(self.topology)
            .goal(match self.goal {
                "off" => Goal::Off,
                "on" => Goal::On,
                "uniform" => Goal::Uniform,
                _ => Goal::Partial {
                    board: self.grid(|cell| cell.goal),
                    free: self.grid(|cell| cell.is_free.into()),
                },
            });
        let rule = match &self.press {
            Press::Named(rule) => rule.clone(),
            Press::Stencil(cells) => {
                Rule::from_stencil(&Board::from_fn(Size::new(3, 5).unwrap(), |row, col| {
                    cells[5 * row + col]
                }))
                .unwrap()
            }
            Press::Matrix(buttons) => {
                let entries: String = buttons
                    .iter()
                    .flat_map(|button| &button[..self.cells().len()])
                    .map(|amount| format!("{amount}\n"))
                    .collect();
                let text = format!(
                    "%%MatrixMarket matrix array integer general\n{} {}\n{entries}",
                    self.cells().len(),
                    buttons.len()
                );
                return builder
                    .wiring(unlit::format::read_matrix(text.as_bytes(), self.states).unwrap())
                    .build()
                    .unwrap();
            }
        };
        builder
            .rule(rule)
            .holes(self.grid(|cell| cell.is_hole.into()))
            .dead(self.grid(|cell| cell.is_dead.into()))
            .size(self.board().size())
            .build()
            .unwrap()
    }
}
