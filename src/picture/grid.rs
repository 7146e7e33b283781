//! Drawing one grid: as tiles while they can be told apart, and as a mosaic beyond that.

use super::color::{INK, WHITE};
use super::scene::{Element, Mosaic, Point, Rect, Scene};
use super::text::{Anchor, Text};
use super::tile::Tile;
use crate::puzzle::Size;

/// The side, in pixels, that a board aims for.
pub const BOARD_SIDE: f64 = 400.0;

/// Past this many cells, names are left out.
const MOST_NAMED: usize = 200;

/// The pitch of tiles is the distance between their centers, in pixels.
const LEAST_PITCH: f64 = 6.0;
const MOST_PITCH: f64 = 48.0;

/// A grid with up to this many cells each way may grow to twice its side to keep its tiles.
const MOST_TILES_ACROSS: f64 = 100.0;

/// The tile of each cell, or `None` for a hole.
type Tiles<'a> = &'a dyn Fn(usize) -> Option<Tile>;

/// A grid about `side` across, or up to twice that if it has many cells.
pub fn draw(size: Size, side: f64, tiles: Tiles) -> Scene {
    let is_named = |tile: Tile| tile.name.is_some();
    if size.cells() <= MOST_NAMED && (0..size.cells()).filter_map(tiles).any(is_named) {
        return named(size, tiles);
    }
    let longest = size.rows().max(size.cols()) as f64;
    let mut pitch = (side / longest).min(MOST_PITCH);
    if longest <= MOST_TILES_ACROSS {
        pitch = pitch.max(2.0 * side / MOST_TILES_ACROSS);
    }
    if pitch < LEAST_PITCH {
        mosaic(size, longest.clamp(side, 2.0 * side), tiles)
    } else {
        tiled(size, pitch.floor(), tiles)
    }
}

fn tiled(size: Size, pitch: f64, tiles: Tiles) -> Scene {
    let mut scene = Scene::blank(size.cols() as f64 * pitch, size.rows() as f64 * pitch);
    for cell in 0..size.cells() {
        if let Some(tile) = tiles(cell) {
            let (row, col) = size.position(cell);
            let center = Point::new((col as f64 + 0.5) * pitch, (row as f64 + 0.5) * pitch);
            tile.draw(&mut scene, center, pitch);
        }
    }
    scene
}

/// Each tile over its name. A single row wraps.
fn named(size: Size, tiles: Tiles) -> Scene {
    const PITCH: f64 = 44.0;
    const NAME_HEIGHT: f64 = 18.0;
    const GAP: f64 = 6.0;
    const WRAP_WIDTH: f64 = 720.0;
    let tiles: Vec<Option<Tile>> = (0..size.cells()).map(tiles).collect();
    let width = tiles.iter().flatten().map(|tile| name_of(tile).width()).fold(PITCH, f64::max);
    let scenes = tiles.iter().map(|tile| {
        let mut scene = Scene::blank(width, PITCH + NAME_HEIGHT);
        if let Some(tile) = tile {
            tile.draw(&mut scene, Point::new(width / 2.0, PITCH / 2.0), PITCH);
            scene.write_level(Point::new(width / 2.0, PITCH + NAME_HEIGHT / 2.0), name_of(tile));
        }
        scene
    });
    let most_width = if size.rows() > 1 { size.cols() as f64 * (width + GAP) } else { WRAP_WIDTH };
    Scene::flow(scenes, GAP, most_width)
}

fn name_of(tile: &Tile) -> Text {
    const MOST_CHARACTERS: usize = 60;
    let name = tile.name.as_deref().unwrap_or_default();
    let shown = match name.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => &format!("{}…", &name[..cut]),
        None => name,
    };
    Text::new(shown, 12.0, INK).anchored(Anchor::Middle)
}

/// Where cells outnumber the pixels, evenly spaced cells stand for the rest.
fn mosaic(size: Size, side: f64, tiles: Tiles) -> Scene {
    const LEAST_THICKNESS: f64 = 12.0;
    let [rows, cols] = [size.rows(), size.cols()].map(|count| count.min(side as usize));
    let sample = |patch: usize, patches: usize, cells: usize| {
        (patch as u64 * cells as u64 / patches as u64) as usize
    };
    let colors = (0..rows * cols).map(|patch| {
        let row = sample(patch / cols, rows, size.rows());
        let col = sample(patch % cols, cols, size.cols());
        tiles(row * size.cols() + col).map_or(WHITE, |tile| tile.pixel)
    });
    // In halves of a pixel, which are whole pixels of a PNG, so that all patches come out alike.
    let pitch = (2.0 * side / rows.max(cols) as f64).floor() / 2.0;
    let [width, height] = [cols, rows].map(|count| (count as f64 * pitch).max(LEAST_THICKNESS));
    let rect = Rect { left: 0.0, top: 0.0, width, height };
    let mosaic = Mosaic { rect, cols, colors: colors.collect() };
    Scene { width, height, elements: vec![Element::Mosaic(mosaic)] }
}
