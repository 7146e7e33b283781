//! What only the page needs. None of it is published, so it may change with the page.
//!
//! A [`Game`] is a puzzle that the page can hold. Its quick methods run as the player points, and
//! those that search run in a worker. `reading` makes games of pasted text.

mod command;
mod deal;
mod layout;
mod reading;

use layout::Layout;
use serde_json::{Value, json};
use unlit::format::Description;
use unlit::picture::Picture;
use unlit::service::{
    self, Analyze, Answer, Boards, CellData, Explain, Given, Question, Request, Service, Setup,
    Solve,
};
use unlit::{Board, Budget, ErrorKind, Outcome, Puzzle};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Fallible};
use crate::reply::Reply;

/// Past this a board cannot be drawn, let alone played.
const MOST_SIDE: usize = 200;
const EXPLAINING_SECONDS: f64 = 1.0;

/// A puzzle with all its settings written out. A board is a byte for each cell.
#[wasm_bindgen]
pub struct Game {
    description: Description,
    puzzle: Puzzle,
    setup: Setup,
    /// It factors the puzzle when it is first asked, since only a worker may take the time.
    service: Service,
}

#[wasm_bindgen]
impl Game {
    /// From the JSON of a puzzle file.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str) -> Fallible<Self> {
        let description: Description =
            serde_path_to_error::deserialize(serde_json::from_str::<Value>(settings)?)?;
        let setup = Setup::from(description);
        Self::of(&setup, setup.puzzle()?)
    }

    /// All that it takes to draw the puzzle.
    pub fn layout(&self) -> Fallible<String> {
        Reply::of(&Layout::of(&self.description, &self.puzzle))
    }

    /// The lights that a button changes, each with the amount.
    pub fn toggles(&self, button: usize) -> Fallible<String> {
        Reply::of(&self.puzzle.amounts(button))
    }

    /// The board after each of the buttons in turn is turned by its number of steps.
    pub fn play(&self, board: &[u8], buttons: &[u32], steps: &[i16]) -> Fallible<Vec<u8>> {
        let turns = buttons.iter().map(|&button| button as usize).zip(steps.iter().copied());
        Ok(self.puzzle.apply(&self.board(board)?, &self.puzzle.sequence(turns)?)?.to_bytes())
    }

    /// Whether the board meets the goal.
    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self, board: &[u8]) -> Fallible<bool> {
        Ok(self.puzzle.is_solved(&self.board(board)?))
    }

    /// The command that solves this board.
    pub fn command(&self, board: &[u8]) -> Fallible<String> {
        command::solving(&self.description, &self.puzzle, &self.board(board)?)
    }

    /// The best answer that this many seconds find, with its picture.
    pub fn solve(&self, board: &[u8], seconds: f64) -> Fallible<String> {
        self.with_answer(self.board(board)?, !self.puzzle.is_ordered(), seconds, |answer| {
            let Answer { case, outcome, .. } = answer;
            let nearest = if let Outcome::Unsolvable(why) = outcome { why.nearest() } else { None };
            Reply::of(&Solved {
                answer,
                nearest_board: nearest.map(|near| service::nearest_board(case, near).to_bytes()),
                picture: Picture::of_answer(case, outcome).to_svg(),
            })
        })?
    }

    /// The working for a board: by elimination, or by chasing.
    pub fn explain(&self, board: &[u8], chase: bool) -> Fallible<String> {
        let question = Explain { board: Some(boards_of(self.board(board)?)), chase, all_on: false };
        Reply::of(&self.ask(question, EXPLAINING_SECONDS)?)
    }

    /// The rank and the counts, and the first few quiet patterns. They are those of the buttons
    /// alone, with no costs and in any order.
    pub fn analyze(&self, most_patterns: usize) -> Fallible<String> {
        let plain = self.changed(|it| (it.costs, it.stops, it.lit_only) = (None, None, None))?;
        let findings = plain.ask(Analyze::default(), f64::INFINITY)?;
        let patterns = findings.analysis.quiet_patterns()?;
        let count = patterns.len();
        let shown =
            patterns.take(most_patterns).map(|pattern| Vec::from_iter(pattern.presses.turns()));
        Reply::of(&json!({
            "findings": findings,
            "patternCount": count,
            "patterns": Vec::from_iter(shown),
        }))
    }

    /// A new board that is `easy`, `medium` or `hard`.
    pub fn deal(&self, difficulty: &str, seed: u32) -> Fallible<Vec<u8>> {
        let difficulty = serde_json::from_value(difficulty.into())?;
        Ok(deal::board(&self.changed(|it| it.costs = None)?, difficulty, seed.into())?.to_bytes())
    }
}

impl Game {
    fn of(setup: &Setup, puzzle: Puzzle) -> Fallible<Self> {
        let size = puzzle.size();
        let buttons = puzzle.button_size().cells();
        let is_list = size.rows() == 1 && !puzzle.has_grid();
        let side = if is_list { 0 } else { size.rows().max(size.cols()) };
        if side > MOST_SIDE || size.cells().max(buttons) > MOST_SIDE * MOST_SIDE {
            let limit = format!("this page holds no more than {MOST_SIDE}×{MOST_SIDE} lights");
            return Err(too_large(&puzzle, &limit));
        }
        let mut description = setup.written_out(&puzzle);
        // These say how a text is read, and the page holds boards that have been read.
        (description.lit, description.hole_mark) = (None, None);
        Ok(Self {
            setup: description.clone().into(),
            description,
            puzzle,
            service: Service::default(),
        })
    }

    fn changed(&self, change: impl FnOnce(&mut Description)) -> Fallible<Self> {
        let mut description = self.description.clone();
        change(&mut description);
        let setup = Setup::from(description);
        Ok(Self { service: self.service.clone(), ..Self::of(&setup, setup.puzzle()?)? })
    }

    fn board(&self, states: &[u8]) -> Fallible<Board> {
        Ok(Board::from_bytes(self.puzzle.size(), states)?)
    }

    fn ask<Q: Question>(&self, question: Q, seconds: f64) -> Fallible<Q::Result> {
        let budget = Budget::new().seconds(seconds)?;
        Ok(self.service.answer(Request { setup: self.setup.clone(), question, budget })?.result)
    }

    fn with_answer<T>(
        &self,
        board: Board,
        nearest: bool,
        seconds: f64,
        take: impl FnOnce(Answer) -> T,
    ) -> Fallible<T> {
        let question = Solve { board: Some(boards_of(board)), nearest, ..Solve::default() };
        match self
            .ask(question, seconds)?
            .next()
            .ok_or_else(|| Failure::input("there is no board"))?
        {
            Ok(answer) => Ok(take(answer)),
            Err(error) if error.kind() == ErrorKind::Limit && !self.puzzle.is_ordered() => Err(
                too_large(&self.puzzle, "this page cannot solve so large a puzzle of this kind"),
            ),
            Err(error) => Err(error.into()),
        }
    }
}

fn boards_of(board: Board) -> Boards<'static> {
    Boards::One(Given::Data(CellData { layout: service::Layout::Grid(board), are_states: true }))
}

fn too_large(puzzle: &Puzzle, reason: &str) -> Failure {
    Failure::limit(format!("{puzzle}: {reason}; the unlit command line solves larger ones"))
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Solved<'a> {
    answer: Answer<'a>,
    nearest_board: Option<Vec<u8>>,
    picture: String,
}
