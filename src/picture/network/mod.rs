//! A graph as vertices and edges. `layout` finds a place for each vertex.

mod clutter;
mod layout;
mod rings;
mod stress;

use super::color::{EDGE, WHITE};
use super::scene::{Outline, Pen, Point, Rect, Scene};
use super::tile::{Form, Tile, Tiles};
use crate::puzzle::{Names, Puzzle};

/// Past these, a drawing would be a tangle.
const MOST_VERTICES: usize = 500;
const MOST_ARCS: usize = 10_000;

/// A vertex's diameter, where an edge is about 1 long.
const DIAMETER: f64 = 0.5;

pub struct Network {
    /// From each button to each other light that it toggles, in order.
    arcs: Vec<[usize; 2]>,
    /// From the origin on, where an edge is about 1 long.
    places: Vec<Point>,
    /// Whether each vertex has room for its name: it is short, and nothing else is drawn there.
    holds_names: bool,
}

impl Network {
    /// `None` unless each button is named for a light, as on a graph, and there are few enough.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let is_graph = match puzzle.wiring()?.names()? {
            Names::Numbered(_) => true,
            Names::Listed { lights, buttons, .. } => lights == buttons,
        };
        let vertices = puzzle.size().cells();
        if !is_graph || puzzle.has_grid() || vertices > MOST_VERTICES {
            return None;
        }
        let arcs_from = |from| puzzle.toggles(from).into_iter().map(move |(to, _)| [from, to]);
        let arcs =
            Vec::from_iter((0..vertices).flat_map(arcs_from).filter(|[from, to]| from != to));
        let is_short =
            |vertex| puzzle.light_name(vertex).is_none_or(|name| name.chars().count() <= 3);
        (arcs.len() <= MOST_ARCS).then(|| Self {
            places: layout::places(vertices, &arcs),
            arcs,
            holds_names: puzzle.states() == 2
                && puzzle.symbols().is_none()
                && puzzle.live() == puzzle.lights()
                && (0..vertices).all(is_short),
        })
    }

    /// About `side` across, or a few times that if the vertices are many.
    pub fn draw(&self, side: f64, tiles: Tiles) -> Scene {
        const LEAST_UNIT_FOR_NAMES: f64 = 26.0;
        const NAME_HEIGHT: f64 = 15.0;
        let mut tiles = Vec::from_iter((0..self.places.len()).map(tiles));
        if self.holds_names {
            for tile in tiles.iter_mut().flatten() {
                tile.text = tile.text.take().or(tile.name.take());
                tile.name = None;
            }
        }
        let name_width = |tile: &Tile| tile.name.as_ref().map_or(0.0, |_| tile.caption().width());
        let widest = tiles.iter().flatten().map(name_width).fold(0.0, f64::max);
        let [_, far] = Point::corners(self.places.iter().copied());
        let extent = far.x.max(far.y).max(1.0);
        let least_unit = if widest > 0.0 { (widest + 10.0).clamp(56.0, 130.0) } else { side / 8.0 };
        let unit = (side / extent).min(side / 4.0).max(least_unit).min(4.0 * side / extent);
        let pitch = (unit * DIAMETER).min(44.0);
        let has_names = widest > 0.0 && unit >= LEAST_UNIT_FOR_NAMES;

        let (widest, below) = if has_names { (widest, NAME_HEIGHT) } else { (0.0, 0.0) };
        let margin = Point::new(pitch.max(widest) / 2.0 + 2.0, pitch / 2.0 + 2.0);
        let center = |vertex: usize| margin + self.places[vertex] * unit;
        let corner = far * unit + margin * 2.0;
        let mut scene = Scene::blank(corner.x, corner.y + below);
        self.draw_edges(&mut scene, &center, pitch);
        let present =
            || tiles.iter().enumerate().filter_map(|(at, it)| Some((center(at), it.as_ref()?)));
        if has_names {
            for (center, tile) in present() {
                let name = tile.caption();
                let at = center.moved(0.0, (pitch + NAME_HEIGHT) / 2.0);
                // A white ground keeps the edges out of the name.
                let rect = Rect::around(at, name.width(), NAME_HEIGHT - 2.0);
                scene.fill(Outline::Rounded { rect, radius: 3.0 }, WHITE);
                scene.write_level(at, name);
            }
        }
        for (center, tile) in present() {
            tile.draw(&mut scene, center, pitch, Form::Round);
        }
        scene
    }

    /// They have arrows if any leads one way only.
    fn draw_edges(&self, scene: &mut Scene, center: &dyn Fn(usize) -> Point, pitch: f64) {
        let is_mutual = |&[from, to]: &[usize; 2]| self.arcs.binary_search(&[to, from]).is_ok();
        let pen = Pen { color: EDGE, width: (pitch / 22.0).max(0.6) };
        for [from, to] in self.arcs.iter().filter(|arc| arc[0] < arc[1] || !is_mutual(arc)) {
            scene.line(center(*from), center(*to), pen);
        }
        if !self.arcs.iter().all(is_mutual) {
            for [from, to] in self.arcs.iter().map(|arc| arc.map(center)) {
                let along = (to - from).unit() * pitch;
                let foot = to - along * 0.82;
                let across = Point::new(-along.y, along.x) * 0.13;
                scene.fill(
                    Outline::Polygon(vec![to - along * 0.48, foot + across, foot - across]),
                    EDGE,
                );
            }
        }
    }
}
