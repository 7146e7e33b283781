//! Playing presses on a board.

use serde::Deserialize;

use crate::base::{Error, Result, Setting};
use crate::format::data::CellData;
use crate::format::presses::{Turn, presses_of_turns};
use crate::format::read_presses;
use crate::report::Played;
use crate::service::options::options;
use crate::service::{Boards, Cases, Given, Question, Remarks, Request, Service};

options! {
    /// Asks for the board after some presses.
    Apply<'a> {
        /// In the place of a board, the one with every light on.
        all_on: bool as "boolean",
        ;
        /// The board.
        board: Option<Boards<'a>>,
        /// The presses.
        presses: Option<Given<PressData>>,
    }
}

/// Presses that a program gives.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected the presses of an answer, or a number for each button")]
pub enum PressData {
    /// As an answer lists them.
    Turns(Vec<Turn>),
    /// How often each button is pressed.
    Counts(CellData),
}

impl Question for Apply<'_> {
    type Result = Played;

    fn answer(request: Request<Self>, _: &Service, remarks: &Remarks) -> Result<Played> {
        let Request { setup, question: Self { all_on, board, presses }, budget } = request;
        let case = Cases::open(board, all_on, false, &setup, &budget, remarks)?.only_one()?;
        let puzzle = &case.puzzle;
        let presses = match presses {
            Some(Given::Text(text)) => text
                .read(Setting::Presses, remarks, |bytes, notes| read_presses(bytes, puzzle, notes)),
            Some(Given::Data(PressData::Turns(turns))) => presses_of_turns(&turns, puzzle),
            Some(Given::Data(PressData::Counts(counts))) => counts.into_presses(puzzle),
            None => Err(Error::input("there are none")),
        };
        let played = presses.and_then(|presses| Played::new(puzzle, &case.board, &presses));
        played.map_err(|error| error.about(Setting::Presses))
    }
}
