//! A board beside its presses, or beside the witness that no presses solve it.

use super::color::OFF;
use super::scene::Scene;
use super::stage::{BOARD_SIDE, Stage};
use super::tile::Tile;
use crate::algebra::Digits;
use crate::format::{Case, pretty};
use crate::puzzle::{Board, Nearest, Outcome, Presses, Solution, Witness};

/// A goal of any one state has a witness for each state.
const MOST_WITNESSES: usize = 4;
const MOST_RUNS: usize = 60;

pub fn draw(Case { puzzle, board, .. }: &Case, outcome: &Outcome) -> Scene {
    let page = Page { stage: Stage::new(puzzle, BOARD_SIDE), board };
    match outcome {
        Outcome::Fewest(solution) => {
            page.solved(solution, &format!(", {}", pretty::proven(puzzle)))
        }
        Outcome::Feasible(solution) => {
            page.solved(solution, &format!("; at least {} are needed", solution.lower_bound()))
        }
        Outcome::Unsolvable(why) => match why.nearest() {
            Some(nearest) => page.nearly_solved(nearest),
            None => page.unsolvable(why.witnesses()),
        },
    }
}

struct Page<'a> {
    stage: Stage<'a>,
    board: &'a Board,
}

impl Page<'_> {
    fn solved(&self, solution: &Solution, worth: &str) -> Scene {
        let presses = solution.presses();
        let heading = pretty::in_words(self.stage.puzzle, presses, solution.final_state()) + worth;
        if presses.is_ordered() {
            return self.whole(&heading, None, self.board_panel(), self.panels_in_order(presses));
        }
        self.whole(&heading, None, self.board_panel(), [self.presses_panel(presses)])
    }

    /// A small panel for each run of one button, on the board as it then stands.
    fn panels_in_order(&self, presses: &Presses) -> Vec<Scene> {
        let puzzle = self.stage.puzzle;
        let mut board = self.board.clone();
        let stage = Stage::new(puzzle, BOARD_SIDE / 3.0);
        let mut panels = Vec::new();
        for ((button, steps), number) in presses.turns().zip(1..).take(MOST_RUNS) {
            let Ok(run) = puzzle.sequence([(button, steps)]) else { break };
            let label =
                format!("{number}. {}", pretty::with_steps(&puzzle.button_label(button), steps));
            let marked = puzzle.presses(Digits::unit(
                puzzle.button_size().cells(),
                button,
                puzzle.modulus(),
            ));
            panels.push(stage.presses(&marked, &board).labelled(&label));
            board = puzzle.apply(&board, &run).unwrap_or(board);
        }
        let unshown = presses.turns().count() - panels.len();
        panels.extend(
            (unshown > 0)
                .then(|| stage.board(&board).labelled(&format!("And {unshown} more, from here"))),
        );
        panels
    }

    fn nearly_solved(&self, nearest: &Nearest) -> Scene {
        let wrong = nearest.wrong_cells();
        let ring_if_wrong = |cell, tile: Tile| {
            if wrong.binary_search(&cell).is_ok() { tile.ringed() } else { tile }
        };
        let board = self
            .stage
            .restyled(self.board, ring_if_wrong)
            .labelled("Board, with the cells left wrong ringed");
        let heading = format!("Unsolvable; {} left wrong", wrong.len());
        self.whole(&heading, None, board, [self.presses_panel(nearest.presses())])
    }

    fn unsolvable(&self, witnesses: &[Witness]) -> Scene {
        let puzzle = self.stage.puzzle;
        let panels = witnesses.iter().take(MOST_WITNESSES).enumerate().map(|(state, witness)| {
            let symbol = puzzle.symbols().and_then(|symbols| symbols.get(state).cloned());
            let label = match witnesses.len() {
                1 => "Witness",
                _ => &format!("Witness for all {}", symbol.unwrap_or_else(|| state.to_string())),
            };
            self.weighted_lights(witness).labelled(label)
        });
        let reason = match puzzle.states() {
            2 => "Each button toggles an even number of ringed cells; an odd number must change.",
            _ => "No press changes the weighted sum of the ringed cells, but it must change.",
        };
        self.whole(
            "Unsolvable",
            (!witnesses.is_empty()).then_some(reason),
            self.board_panel(),
            panels,
        )
    }

    fn whole(
        &self,
        heading: &str,
        remark: Option<&str>,
        board: Scene,
        others: impl IntoIterator<Item = Scene>,
    ) -> Scene {
        let panels = [board].into_iter().chain(self.stage.goal()).chain(others).collect();
        Scene::panels(panels)
            .titled(heading, [&*self.stage.puzzle.to_string()].into_iter().chain(remark))
    }

    fn board_panel(&self) -> Scene {
        self.stage.board(self.board).labelled("Board")
    }

    fn presses_panel(&self, presses: &Presses) -> Scene {
        let goes_back =
            self.stage.puzzle.is_reversible() && presses.turns().any(|(_, steps)| steps < 0);
        let label = if goes_back { "Presses; − turns backwards" } else { "Presses" };
        self.stage.presses(presses, self.board).labelled(label)
    }

    /// The board with the cells of a witness ringed, and their weights in place of their states.
    fn weighted_lights(&self, witness: &Witness) -> Scene {
        self.stage.restyled(self.board, |cell, tile| match witness.0.digits.get(cell) {
            0 => Tile { text: None, pixel: OFF, ..tile },
            weight => {
                let text = (self.stage.puzzle.states() > 2).then(|| format!("×{weight}"));
                Tile { text, ..tile.ringed() }
            }
        })
    }
}
