//! The boards that a generator made.

use super::grid::{self, BOARD_SIDE};
use super::scene::Scene;
use super::tile::Tile;
use crate::base::counted;
use crate::research::Level;

pub fn draw(levels: &[Level]) -> Scene {
    const MOST_SHOWN: usize = 200;
    let shown = &levels[..levels.len().min(MOST_SHOWN)];
    let heading = match levels.len() {
        count @ ..=MOST_SHOWN => counted(count, "board"),
        count => format!("The first {MOST_SHOWN} of {count} boards"),
    };
    let side = if shown.len() == 1 { BOARD_SIDE } else { 140.0 };
    let panel = |(number, level): (usize, &Level)| {
        let label = match level.presses() {
            Some(presses) => format!("{number}: {}", counted(presses.count(), "press")),
            None => number.to_string(),
        };
        let tiles = |cell| Tile::of_light(level.puzzle(), level.board(), cell);
        grid::draw(level.board().size(), side, &tiles).labelled(&label)
    };
    let about = levels.first().map(|level| level.puzzle().to_string());
    Scene::gallery((1..).zip(shown).map(panel).collect()).titled(&heading, about.as_deref())
}
