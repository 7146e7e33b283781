//! Where a puzzle's lights and buttons stand: on a grid, on a graph, or in a row.

use super::grid::{self, Scale};
use super::network::Network;
use super::scene::{Point, Scene};
use super::tile::{Form, Tile, Tiles};
use crate::puzzle::{Board, Goal, Presses, Puzzle, Size};

/// The side, in pixels, that a board aims for.
pub const BOARD_SIDE: f64 = 400.0;

/// Draws any number of boards and presses of one puzzle, all alike.
pub struct Stage<'a> {
    pub puzzle: &'a Puzzle,
    side: f64,
    network: Option<Network>,
}

impl<'a> Stage<'a> {
    /// For drawings about `side` across.
    pub fn new(puzzle: &'a Puzzle, side: f64) -> Self {
        let network = Network::of(puzzle);
        // A graph's vertices take less of its room than tiles do.
        let side = if network.is_some() { side.max(240.0) } else { side };
        Self { puzzle, side, network }
    }

    pub fn board(&self, board: &Board) -> Scene {
        self.restyled(board, |_, tile| tile)
    }

    /// A board, with each cell's tile changed by `restyle`.
    pub fn restyled(&self, board: &Board, restyle: impl Fn(usize, Tile) -> Tile) -> Scene {
        let lights = |cell| Some(restyle(cell, Tile::of_light(self.puzzle, board, cell)?));
        if self.puzzle.has_line_buttons() {
            return self.with_line_buttons(&lights, &|button| {
                Some(Tile::of_unpressed(self.puzzle, button))
            });
        }
        self.draw(board.size(), &lights)
    }

    /// The goal under its label, if it is a pattern.
    pub fn goal(&self) -> Option<Scene> {
        let (Goal::Pattern(board) | Goal::Partial { board, .. }) = self.puzzle.goal() else {
            return None;
        };
        let is_free = |cell| self.puzzle.cared().is_some_and(|cared| !cared.get(cell));
        Some(
            self.restyled(board, |cell, tile| if is_free(cell) { tile.free() } else { tile })
                .labelled("Goal"),
        )
    }

    /// The presses, with the board showing faintly where each button has a light.
    pub fn presses(&self, presses: &Presses, board: &Board) -> Scene {
        let light = |cell| Tile::of_light(self.puzzle, board, cell);
        let button = |button| Tile::of_button(self.puzzle, presses, button);
        if self.puzzle.has_line_buttons() {
            self.with_line_buttons(&|cell| light(cell).map(Tile::faint), &button)
        } else if self.puzzle.has_grid() || self.network.is_some() {
            self.draw(presses.size(), &|place| Some(button(place)?.over(light(place)?)))
        } else {
            self.draw(presses.size(), &button)
        }
    }

    /// The presses alone, each filling its tile.
    pub fn pattern(&self, presses: &Presses) -> Scene {
        let buttons = |button| Tile::of_button(self.puzzle, presses, button).map(Tile::solid);
        if self.puzzle.has_line_buttons() {
            return self
                .with_line_buttons(&|cell| self.puzzle.is_light(cell).then(Tile::blank), &buttons);
        }
        self.draw(presses.size(), &buttons)
    }

    fn draw(&self, size: Size, tiles: Tiles) -> Scene {
        if let Some(network) = &self.network {
            return network.draw(self.side, tiles);
        }
        let form = if self.puzzle.is_hexagonal() { Form::Hexagon } else { Form::Square };
        grid::named(size, tiles)
            .unwrap_or_else(|| Scale::new(size, self.side).draw(size, form, tiles))
    }

    /// A button stands left of each row, and one above each column.
    fn with_line_buttons(&self, lights: Tiles, buttons: Tiles) -> Scene {
        const GAP: f64 = 4.0;
        let size = self.puzzle.size();
        let scale = Scale::new(size, self.side);
        let strip = |rows, cols, first: usize| {
            let draw = |strip| scale.draw(strip, Form::Round, &|place| buttons(first + place));
            Size::new(rows, cols).map(draw).unwrap_or_default()
        };
        let left = strip(size.rows(), 1, 0);
        let top = strip(1, size.cols(), size.rows());
        let corner = Point::new(left.width + GAP, top.height + GAP);
        let mut scene = Scene::default();
        scene.place(Point::new(0.0, corner.y), left);
        scene.place(Point::new(corner.x, 0.0), top);
        scene.place(corner, scale.draw(size, Form::Square, lights));
        scene
    }
}
