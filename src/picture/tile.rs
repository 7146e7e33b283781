//! How one light or button looks.

use std::f64::consts::TAU;

use super::color::{BLUE, Color, EDGE, INK, LIT, MUTED, OFF, RED, WHITE};
use super::scene::{Element, Outline, Pen, Point, Rect, Scene};
use super::text::{Anchor, Text};
use crate::puzzle::{Board, Presses, Puzzle};

/// Below this size, in pixels, a tile's text could not be read.
const LEAST_TEXT_SIZE: f64 = 5.5;

/// The tile of each cell or button, or `None` for a hole.
pub type Tiles<'a> = &'a dyn Fn(usize) -> Option<Tile>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Square,
    /// With a corner at the top.
    Hexagon,
    Round,
}

pub struct Tile {
    pub fill: Color,
    /// The color that stands for the whole tile where it is too small for detail.
    pub pixel: Color,
    pub mark: Option<Mark>,
    pub is_ringed: bool,
    /// Written on the tile.
    pub text: Option<String>,
    /// Written under it.
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// With the color that tells its direction.
    Pressed(Color),
    /// A button that cannot be pressed.
    Dead,
}

impl Tile {
    fn plain(fill: Color) -> Self {
        Self { fill, pixel: fill, mark: None, is_ringed: false, text: None, name: None }
    }

    /// `None` for a hole.
    pub fn of_light(puzzle: &Puzzle, board: &Board, cell: usize) -> Option<Self> {
        let (row, col) = board.size().position(cell);
        let state = board.get(row, col);
        let states = puzzle.states();
        puzzle.is_light(cell).then(|| {
            let symbol =
                puzzle.symbols().and_then(|symbols| symbols.get(usize::from(state)).cloned());
            let text = symbol.or_else(|| (states > 2).then(|| state.to_string()));
            let is_dead = text.is_none() && puzzle.has_grid() && !puzzle.is_live(cell);
            Self {
                mark: is_dead.then_some(Mark::Dead),
                text,
                name: puzzle.light_name(cell).map(String::from),
                ..Self::plain(color_of_state(state, states))
            }
        })
    }

    /// `None` for a hole.
    pub fn of_button(puzzle: &Puzzle, presses: &Presses, button: usize) -> Option<Self> {
        if puzzle.has_grid() && !puzzle.is_light(button) {
            return None;
        }
        let steps = puzzle.turning().steps(presses.0.digits.get(button));
        let color = if steps < 0 { BLUE } else { INK };
        let distance = steps.unsigned_abs();
        let text = match steps {
            _ if steps == 0 || puzzle.states() == 2 => None,
            ..0 => Some(format!("−{distance}")),
            _ if puzzle.is_reversible() => Some(format!("+{distance}")),
            _ => Some(distance.to_string()),
        };
        let unpressed = Self::of_unpressed(puzzle, button);
        Some(Self {
            pixel: Color::along(
                &[OFF, color],
                f64::from(distance) / f64::from(puzzle.longest_turn()),
            ),
            mark: if steps == 0 { unpressed.mark } else { Some(Mark::Pressed(color)) },
            text,
            ..unpressed
        })
    }

    pub fn of_unpressed(puzzle: &Puzzle, button: usize) -> Self {
        Self {
            mark: (!puzzle.is_live(button)).then_some(Mark::Dead),
            name: puzzle.button_name(button).map(String::from),
            ..Self::plain(OFF)
        }
    }

    /// For a light whose state is not the point.
    pub fn blank() -> Self {
        Self::plain(Color::along(&[OFF, WHITE], 0.6))
    }

    /// For a light that may end in any state.
    pub fn free(self) -> Self {
        Self { text: Some("?".into()), name: self.name, pixel: EDGE, ..Self::blank() }
    }

    pub fn ringed(self) -> Self {
        Self { is_ringed: true, pixel: RED, ..self }
    }

    /// With a light showing faintly through it.
    pub fn over(self, light: Self) -> Self {
        Self { fill: light.faint().fill, ..self }
    }

    /// A pale copy of its color alone.
    pub fn faint(self) -> Self {
        Self::plain(Color::along(&[self.fill, WHITE], 0.35))
    }

    /// With a press filling the whole tile, so that many presses read as a pattern.
    pub fn solid(self) -> Self {
        Self { fill: self.pixel, mark: self.mark.filter(|&mark| mark == Mark::Dead), ..self }
    }

    /// Its name, to be written under it.
    pub fn caption(&self) -> Text {
        const MOST_CHARACTERS: usize = 60;
        let name = self.name.as_deref().unwrap_or_default();
        let shown = match name.char_indices().nth(MOST_CHARACTERS) {
            Some((cut, _)) => &format!("{}…", &name[..cut]),
            None => name,
        };
        Text::new(shown, 12.0, INK).anchored(Anchor::Middle)
    }

    /// `pitch` is the distance from one tile's center to the next.
    pub fn draw(&self, scene: &mut Scene, center: Point, pitch: f64, form: Form) {
        let outline = match form {
            Form::Square => Outline::Rounded {
                rect: Rect::around(center, 0.9 * pitch, 0.9 * pitch),
                radius: pitch / 7.0,
            },
            Form::Hexagon => {
                let corner = |turn| {
                    center + Point::new(0.0, 0.53 * pitch).turned(TAU * f64::from(turn) / 6.0)
                };
                Outline::Polygon((0..6).map(corner).collect())
            }
            Form::Round => Outline::Circle { center, radius: 0.46 * pitch },
        };
        let border = match form {
            _ if self.is_ringed => Some(Pen { color: RED, width: pitch / 14.0 }),
            Form::Round => Some(Pen { color: EDGE, width: pitch / 36.0 }),
            Form::Square | Form::Hexagon => None,
        };
        scene.elements.push(Element::Filled { outline, fill: self.fill, border });
        self.draw_mark(scene, center, pitch);
        if let Some(text) = &self.text {
            let (ground, room) = match self.mark {
                Some(Mark::Pressed(color)) => (color, 0.6 * pitch),
                _ => (self.fill, 0.78 * pitch),
            };
            let size = pitch * if text.chars().count() > 3 { 0.24 } else { 0.4 };
            let text =
                Text::new(text, size, ground.contrast()).anchored(Anchor::Middle).within(room);
            if text.size >= LEAST_TEXT_SIZE {
                scene.write_level(center, text);
            }
        }
    }

    fn draw_mark(&self, scene: &mut Scene, center: Point, pitch: f64) {
        match self.mark {
            Some(Mark::Pressed(color)) => {
                let radius = pitch * if self.text.is_some() { 0.35 } else { 0.24 };
                scene.fill(Outline::Circle { center, radius }, color);
            }
            Some(Mark::Dead) => {
                let arm = pitch / 6.0;
                let pen = Pen { color: MUTED, width: pitch / 21.0 };
                scene.line(center.moved(-arm, -arm), center.moved(arm, arm), pen);
                scene.line(center.moved(arm, -arm), center.moved(-arm, arm), pen);
            }
            None => {}
        }
    }
}

fn color_of_state(state: u8, states: u8) -> Color {
    if state == 0 {
        return OFF;
    }
    let stops = &LIT[..usize::from(states - 1).min(LIT.len())];
    Color::along(stops, f64::from(state - 1) / f64::from((states - 2).max(1)))
}
