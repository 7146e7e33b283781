//! The boards that a generator made.

use super::scene::Scene;
use super::stage::{BOARD_SIDE, Stage};
use crate::base::counted;
use crate::research::Level;

pub fn draw(levels: &[Level]) -> Scene {
    const MOST_SHOWN: usize = 200;
    const MOST_CELLS: usize = 1 << 19;
    let cells = levels.first().map_or(1, |level| level.board().size().cells());
    let shown = &levels[..levels.len().min((MOST_CELLS / cells).clamp(10, MOST_SHOWN))];
    let heading = match levels.len() {
        count if count == shown.len() => counted(count, "board"),
        count => format!("The first {} of {count} boards", shown.len()),
    };
    let side = if shown.len() == 1 { BOARD_SIDE } else { 140.0 };
    let mut panels = Vec::new();
    let mut numbers = 1..;
    for alike in shown.chunk_by(|a, b| a.puzzle() == b.puzzle()) {
        let stage = Stage::new(alike[0].puzzle(), side);
        panels.extend(stage.goal());
        panels.extend(alike.iter().zip(&mut numbers).map(|(level, number)| {
            let label = match level.presses() {
                Some(presses) => format!("{number}: {}", counted(presses.count(), "press")),
                None => number.to_string(),
            };
            stage.board(level.board()).labelled(&label)
        }));
    }
    let about = levels.first().map(|level| level.puzzle().to_string());
    Scene::gallery(panels).titled(&heading, about.as_deref())
}
