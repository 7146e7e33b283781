//! Drawing one grid: as tiles while they can be told apart, and as a mosaic beyond that.

use super::color::WHITE;
use super::scene::{Element, Mosaic, Point, Rect, Scene};
use super::tile::{Form, Tile, Tiles};
use crate::puzzle::Size;

/// The pitch of tiles is the distance between their centers, in pixels.
const LEAST_PITCH: f64 = 6.0;
const MOST_PITCH: f64 = 48.0;

/// A grid with up to this many cells each way may grow to twice its side to keep its tiles.
const MOST_TILES_ACROSS: f64 = 100.0;

/// The distance between rows of hexagons, in pitches.
const HEXAGON_ROW: f64 = 0.866;

/// How large the cells are drawn.
#[derive(Clone, Copy)]
pub enum Scale {
    Tiles {
        pitch: f64,
    },
    /// Where cells outnumber the patches, evenly spaced cells stand for the rest.
    Patches {
        pitch: f64,
        per_cell: f64,
    },
}

impl Scale {
    /// For a grid about `side` across, or up to twice that if it has many cells.
    pub fn new(size: Size, side: f64) -> Self {
        let longest = size.rows().max(size.cols()) as f64;
        let mut pitch = (side / longest).min(MOST_PITCH);
        if longest <= MOST_TILES_ACROSS {
            pitch = pitch.max(2.0 * side / MOST_TILES_ACROSS);
        }
        if pitch >= LEAST_PITCH {
            return Self::Tiles { pitch: pitch.floor() };
        }
        let side = longest.clamp(side, 2.0 * side);
        let patches = longest.min(side.floor());
        // In halves of a pixel, which are whole pixels of a PNG, so that all patches come out alike.
        Self::Patches { pitch: (2.0 * side / patches).floor() / 2.0, per_cell: patches / longest }
    }

    pub fn draw(self, size: Size, form: Form, tiles: Tiles) -> Scene {
        match self {
            Self::Tiles { pitch } => tiled(size, pitch, form, tiles),
            Self::Patches { pitch, per_cell } => mosaic(size, pitch, per_cell, form, tiles),
        }
    }
}

fn tiled(size: Size, pitch: f64, form: Form, tiles: Tiles) -> Scene {
    let is_hexagonal = form == Form::Hexagon;
    let place = |cell| {
        let (row, col) = size.position(cell);
        let (row, col) = (row as f64, col as f64);
        let place = if is_hexagonal {
            Point::new(col - row / 2.0, row * HEXAGON_ROW)
        } else {
            Point::new(col, row)
        };
        place * pitch
    };
    let present =
        Vec::from_iter((0..size.cells()).filter_map(|cell| Some((place(cell), tiles(cell)?))));
    // A shape has holes where its grid's corners would stick out.
    let [near, far] = match is_hexagonal {
        true => Point::corners(present.iter().map(|(place, _)| *place)),
        false => [0, size.cells() - 1].map(place),
    };
    let margin = Point::new(0.5, if is_hexagonal { 0.56 } else { 0.5 }) * pitch;
    let corner = far - near + margin * 2.0;
    let mut scene = Scene::blank(corner.x, corner.y);
    present
        .iter()
        .for_each(|(place, tile)| tile.draw(&mut scene, *place - near + margin, pitch, form));
    scene
}

fn mosaic(size: Size, pitch: f64, per_cell: f64, form: Form, tiles: Tiles) -> Scene {
    const LEAST_THICKNESS: f64 = 12.0;
    let (slant, squeeze) = if form == Form::Hexagon { (0.5, HEXAGON_ROW) } else { (0.0, 1.0) };
    let overhang = slant * (size.rows() - 1) as f64;
    let cells = [size.rows() as f64, size.cols() as f64 + overhang];
    let [rows, cols] = cells.map(|cells| ((cells * per_cell).round() as usize).max(1));
    let color = |row: usize, col: usize| {
        let row = (row as f64 * cells[0] / rows as f64).floor();
        let col = col as f64 * cells[1] / cols as f64 - overhang + slant * row;
        let is_on_board = (0.0..size.cols() as f64).contains(&col);
        let tile = is_on_board.then(|| tiles(row as usize * size.cols() + col as usize));
        tile.flatten().map_or(WHITE, |tile| tile.pixel)
    };
    let is_shown =
        |&col: &usize| form != Form::Hexagon || (0..rows).any(|row| color(row, col) != WHITE);
    let shown = (0..cols).find(is_shown).unwrap_or(0)..=(0..cols).rfind(is_shown).unwrap_or(0);
    let colors = (0..rows).flat_map(|row| shown.clone().map(move |col| color(row, col)));
    let cols = shown.clone().count();
    let [width, height] =
        [cols as f64, rows as f64 * squeeze].map(|count| (count * pitch).max(LEAST_THICKNESS));
    let rect = Rect { left: 0.0, top: 0.0, width, height };
    let mosaic = Mosaic { rect, cols, colors: colors.collect() };
    Scene { width, height, elements: vec![Element::Mosaic(mosaic)] }
}

/// Each tile over its name. A single row wraps. `None` if they have no names, or are too many.
pub fn named(size: Size, tiles: Tiles) -> Option<Scene> {
    const MOST_NAMED: usize = 200;
    const PITCH: f64 = 44.0;
    const NAME_HEIGHT: f64 = 18.0;
    const GAP: f64 = 6.0;
    const WRAP_WIDTH: f64 = 720.0;
    let tiles: Vec<Option<Tile>> =
        (size.cells() <= MOST_NAMED).then(|| (0..size.cells()).map(tiles).collect())?;
    tiles.iter().flatten().find(|tile| tile.name.is_some())?;
    let width = tiles.iter().flatten().map(|tile| tile.caption().width()).fold(PITCH, f64::max);
    let scenes = tiles.iter().map(|tile| {
        let mut scene = Scene::blank(width, PITCH + NAME_HEIGHT);
        if let Some(tile) = tile {
            tile.draw(&mut scene, Point::new(width / 2.0, PITCH / 2.0), PITCH, Form::Square);
            scene.write_level(Point::new(width / 2.0, PITCH + NAME_HEIGHT / 2.0), tile.caption());
        }
        scene
    });
    let most_width = if size.rows() > 1 { size.cols() as f64 * (width + GAP) } else { WRAP_WIDTH };
    Some(Scene::flow(scenes, GAP, most_width))
}
