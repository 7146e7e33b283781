//! A board beside its presses, or beside the witness that no presses solve it.

use super::color::OFF;
use super::grid::{self, BOARD_SIDE};
use super::scene::Scene;
use super::tile::Tile;
use crate::base::counted;
use crate::format::Case;
use crate::puzzle::{Nearest, Outcome, Presses, Solution, Witness};

/// A goal of any one state has a witness for each state.
const MOST_WITNESSES: usize = 4;

pub fn draw(case: &Case, outcome: &Outcome) -> Scene {
    match outcome {
        Outcome::Fewest(solution) => solved(case, solution, ", proven fewest"),
        Outcome::Feasible(solution) => {
            solved(case, solution, &format!("; at least {} are needed", solution.lower_bound()))
        }
        Outcome::Unsolvable(why) => match why.nearest() {
            Some(nearest) => nearly_solved(case, nearest),
            None => unsolvable(case, why.witnesses()),
        },
    }
}

fn solved(case: &Case, solution: &Solution, worth: &str) -> Scene {
    let heading = counted(solution.presses().count(), "press") + worth;
    let panels = vec![board_panel(case), presses_panel(case, solution.presses())];
    page(case, &heading, None, panels)
}

fn nearly_solved(case: &Case, nearest: &Nearest) -> Scene {
    let wrong = nearest.wrong_cells();
    let ring_if_wrong =
        |cell, tile: Tile| if wrong.binary_search(&cell).is_ok() { tile.ringed() } else { tile };
    let panels = vec![
        lights(case, ring_if_wrong).labelled("Board, with the cells left wrong ringed"),
        presses_panel(case, nearest.presses()),
    ];
    page(case, &format!("Unsolvable; {} left wrong", wrong.len()), None, panels)
}

fn unsolvable(case: &Case, witnesses: &[Witness]) -> Scene {
    let mut panels = vec![board_panel(case)];
    for (state, witness) in witnesses.iter().take(MOST_WITNESSES).enumerate() {
        let label = match witnesses.len() {
            1 => "Witness",
            _ => &format!("Witness for all {state}"),
        };
        panels.push(weighted_lights(case, witness).labelled(label));
    }
    let reason = match case.puzzle.states() {
        2 => "Each button toggles an even number of ringed cells; an odd number must change.",
        _ => "No press changes the weighted sum of the ringed cells, but it must change.",
    };
    page(case, "Unsolvable", (!witnesses.is_empty()).then_some(reason), panels)
}

/// The panels stand side by side, unless each is a single row.
fn page(case: &Case, heading: &str, remark: Option<&str>, panels: Vec<Scene>) -> Scene {
    const GAP: f64 = 32.0;
    const MOST_WIDTH: f64 = 1700.0;
    let panels = match case.puzzle.size().rows() {
        1 => Scene::column(panels, GAP),
        _ => Scene::flow(panels, GAP, MOST_WIDTH),
    };
    panels.titled(heading, [case.puzzle.to_string().as_str()].into_iter().chain(remark))
}

fn board_panel(case: &Case) -> Scene {
    lights(case, |_, tile| tile).labelled("Board")
}

fn presses_panel(Case { puzzle, board, .. }: &Case, presses: &Presses) -> Scene {
    let tiles = |button| {
        let tile = Tile::of_button(puzzle, presses, button)?;
        if puzzle.has_grid() {
            Some(tile.over(&Tile::of_light(puzzle, board, button)?))
        } else {
            Some(tile)
        }
    };
    grid::draw(presses.size(), BOARD_SIDE, &tiles).labelled("Presses")
}

/// The board with the cells of a witness ringed, and their weights in place of their states.
fn weighted_lights(case: &Case, witness: &Witness) -> Scene {
    lights(case, |cell, tile| {
        let (row, col) = witness.size().position(cell);
        match witness.get(row, col) {
            0 => Tile { text: None, pixel: OFF, ..tile },
            weight => {
                let text = (case.puzzle.states() > 2).then(|| format!("×{weight}"));
                Tile { text, ..tile.ringed() }
            }
        }
    })
}

/// The board, with each cell's tile changed by `restyle`.
fn lights(Case { puzzle, board, .. }: &Case, restyle: impl Fn(usize, Tile) -> Tile) -> Scene {
    let tiles = |cell| Some(restyle(cell, Tile::of_light(puzzle, board, cell)?));
    grid::draw(board.size(), BOARD_SIDE, &tiles)
}
