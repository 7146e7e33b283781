//! How one light or button looks.

use super::color::{Color, INK, LIT, MUTED, OFF, RED, WHITE};
use super::scene::{Element, Outline, Pen, Point, Rect, Scene};
use super::text::{Anchor, Text};
use crate::puzzle::{Board, Presses, Puzzle};

/// Below this pitch, in pixels, a tile's text could not be read.
const LEAST_PITCH_FOR_TEXT: f64 = 14.0;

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
    Pressed,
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
        let (state, states) = (board.get(row, col), puzzle.states());
        puzzle.is_light(cell).then(|| {
            let is_dead = states == 2 && puzzle.has_grid() && !puzzle.is_live(cell);
            Self {
                mark: is_dead.then_some(Mark::Dead),
                text: (states > 2).then(|| state.to_string()),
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
        let (row, col) = presses.size().position(button);
        let (times, states) = (presses.get(row, col), puzzle.states());
        let mark = match times {
            0 => (!puzzle.is_live(button)).then_some(Mark::Dead),
            _ => Some(Mark::Pressed),
        };
        Some(Self {
            pixel: Color::along(&[OFF, INK], f64::from(times) / f64::from(states - 1)),
            mark,
            text: (times > 0 && states > 2).then(|| times.to_string()),
            name: puzzle.button_name(button).map(String::from),
            ..Self::plain(OFF)
        })
    }

    pub fn ringed(self) -> Self {
        Self { is_ringed: true, pixel: RED, ..self }
    }

    /// With a light showing faintly through it.
    pub fn over(self, light: &Self) -> Self {
        Self { fill: Color::along(&[light.fill, WHITE], 0.35), ..self }
    }

    /// With a press filling the whole tile, so that many presses read as a pattern.
    pub fn solid(self) -> Self {
        Self { fill: self.pixel, mark: self.mark.filter(|&mark| mark != Mark::Pressed), ..self }
    }

    /// `pitch` is the distance from one tile's center to the next.
    pub fn draw(&self, scene: &mut Scene, center: Point, pitch: f64) {
        let rect = Rect::square(center, 0.9 * pitch);
        scene.elements.push(Element::Filled {
            outline: Outline::Rounded { rect, radius: pitch / 7.0 },
            fill: self.fill,
            border: self.is_ringed.then_some(Pen { color: RED, width: pitch / 14.0 }),
        });
        self.draw_mark(scene, center, pitch);
        if let Some(text) = self.text.as_ref().filter(|_| pitch >= LEAST_PITCH_FOR_TEXT) {
            let ground = if self.mark == Some(Mark::Pressed) { INK } else { self.fill };
            let size = pitch * if text.len() > 2 { 0.28 } else { 0.4 };
            let text = Text::new(text, size, ground.contrast()).anchored(Anchor::Middle);
            scene.write_level(center, text);
        }
    }

    fn draw_mark(&self, scene: &mut Scene, center: Point, pitch: f64) {
        match self.mark {
            Some(Mark::Pressed) => {
                let radius = pitch * if self.text.is_some() { 0.33 } else { 0.24 };
                scene.fill(Outline::Circle { center, radius }, INK);
            }
            Some(Mark::Dead) => {
                let (arm, pen) = (pitch / 6.0, Pen { color: MUTED, width: pitch / 21.0 });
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
