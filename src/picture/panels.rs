//! Drawing one grid: as tiles while they can be told apart, and as pixels beyond that.

use std::collections::BTreeMap;

use super::svg::{Color, Figure, INK, MUTED, RED, WHITE, centred, width_of};
use crate::puzzle::Size;

/// How one cell looks.
pub struct Tile {
    pub fill: Color,
    /// The colour that stands for the whole tile where it is too small for detail.
    pub pixel: Color,
    pub text: Option<String>,
    pub mark: Mark,
    pub is_ringed: bool,
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    Dot,
    Cross,
}

impl Tile {
    pub fn plain(fill: Color) -> Self {
        Self { fill, pixel: fill, text: None, mark: Mark::None, is_ringed: false, name: None }
    }

    fn draw(&self, [x, y]: [f64; 2], step: f64) -> String {
        let (side, centre, pen) = (0.9 * step, [x + step / 2.0, y + step / 2.0], step / 14.0);
        let [cx, cy] = centre;
        let ring = if self.is_ringed {
            format!(r#" stroke="{RED}" stroke-width="{pen:.1}""#)
        } else {
            String::new()
        };
        let tile = format!(
            r#"<rect x="{:.1}" y="{:.1}" width="{side:.1}" height="{side:.1}" rx="{:.1}" fill="{}"{ring}/>"#,
            cx - side / 2.0,
            cy - side / 2.0,
            step / 7.0,
            self.fill
        );
        let (arm, radius) = (step / 6.0, step * if self.text.is_some() { 0.33 } else { 0.24 });
        let (mark, ground) = match self.mark {
            Mark::None => (String::new(), self.fill),
            Mark::Dot => (
                format!(r#"<circle cx="{cx:.1}" cy="{cy:.1}" r="{radius:.1}" fill="{INK}"/>"#),
                INK,
            ),
            Mark::Cross => (
                format!(
                    r#"<path d="M{:.1} {:.1}l{2:.1} {2:.1}m0 -{2:.1}l-{2:.1} {2:.1}" stroke="{MUTED}" stroke-width="{3:.1}"/>"#,
                    cx - arm,
                    cy - arm,
                    2.0 * arm,
                    pen / 1.5
                ),
                self.fill,
            ),
        };
        let text = self.text.as_ref().filter(|_| step >= 14.0).map(|text| {
            centred(text, centre, step * if text.len() > 2 { 0.28 } else { 0.4 }, ground.contrast())
        });
        tile + &mark + &text.unwrap_or_default()
    }
}

/// A grid about `side` across at most. `tile` gives `None` for a hole.
pub fn grid(size: Size, side: f64, tile: &dyn Fn(usize) -> Option<Tile>) -> Figure {
    const MOST_NAMED: usize = 200;
    let longest = size.rows().max(size.cols()) as f64;
    let is_named = (0..size.cells().min(MOST_NAMED))
        .filter_map(tile)
        .next()
        .is_some_and(|tile| tile.name.is_some());
    if is_named && size.cells() <= MOST_NAMED {
        return named(size, tile);
    }
    let step = (side / longest).min(48.0).floor().max(if longest <= 100.0 {
        (side / 50.0).floor()
    } else {
        0.0
    });
    if step < 6.0 {
        return pixels(size, side.max(longest.min(2.0 * side)), tile);
    }
    let draw = |cell| {
        let (row, col) = size.position(cell);
        Some(tile(cell)?.draw([col as f64 * step, row as f64 * step], step))
    };
    Figure {
        width: size.cols() as f64 * step,
        height: size.rows() as f64 * step,
        body: (0..size.cells()).filter_map(draw).collect(),
    }
}

fn named(size: Size, tile: &dyn Fn(usize) -> Option<Tile>) -> Figure {
    const STEP: f64 = 44.0;
    const LONGEST: usize = 60;
    let tiles: Vec<Tile> =
        (0..size.cells()).map(|cell| tile(cell).unwrap_or(Tile::plain(WHITE))).collect();
    let name_of = |tile: &Tile| match tile.name.as_deref().unwrap_or_default() {
        long if long.chars().count() > LONGEST => long.chars().take(LONGEST).chain(['…']).collect(),
        name => name.to_owned(),
    };
    let width = tiles.iter().map(|tile| width_of(&name_of(tile), 12.0)).fold(STEP, f64::max);
    let labelled = tiles.iter().map(|tile| {
        let body = tile.draw([(width - STEP) / 2.0, 0.0], STEP)
            + &centred(&name_of(tile), [width / 2.0, STEP + 9.0], 12.0, INK);
        Figure { width, height: STEP + 18.0, body }
    });
    Figure::flow(
        labelled,
        6.0,
        if size.rows() > 1 { size.cols() as f64 * (width + 6.0) } else { 720.0 },
    )
}

/// Runs of one colour. Where cells outnumber the pixels, one cell stands for each pixel.
fn pixels(size: Size, side: f64, tile: &dyn Fn(usize) -> Option<Tile>) -> Figure {
    let [rows, cols] = [size.rows(), size.cols()].map(|count| count.min(side as usize));
    let (scale, mut paths) =
        ((side / rows.max(cols) as f64 * 2.0).floor() / 2.0, BTreeMap::<Color, String>::new());
    for row in 0..rows {
        let cell = |col| row * size.rows() / rows * size.cols() + col * size.cols() / cols;
        let colors: Vec<Color> =
            (0..cols).map(|col| tile(cell(col)).map_or(WHITE, |tile| tile.pixel)).collect();
        colors.chunk_by(Color::eq).fold(0, |start, run| {
            *paths.entry(run[0]).or_default() += &format!("M{start} {row}.5h{}", run.len());
            start + run.len()
        });
    }
    let paths: String = paths
        .iter()
        .map(|(color, path)| format!(r#"<path stroke="{color}" d="{path}"/>"#))
        .collect();
    let (down, width) =
        (scale.max(12.0 / rows as f64), cols as f64 * scale.max(12.0 / cols as f64));
    let body = format!(
        r#"<g transform="scale({} {down})" shape-rendering="crispEdges">{paths}</g>"#,
        width / cols as f64
    );
    Figure { width, height: rows as f64 * down, body }
}
