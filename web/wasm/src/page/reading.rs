//! Pasted text and opened files.

use serde::{Deserialize, Serialize};
use unlit::Budget;
use unlit::format::Description;
use unlit::service::{
    Boards, Given, Options, ReadBoards, Request, Response, Service, Settings, Setup, Text,
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::Game;
use crate::failure::{Failure, Fallible};
use crate::reply::Reply;
use crate::wording::Wording;

/// Of a batch or a judge's file, the page offers only so many boards.
const MOST_BOARDS: usize = 100;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Content {
    Board,
    Goal,
    Stencil,
    Holes,
    Dead,
    Wiring,
    Graph,
    Matrix,
    Puzzle,
}

#[derive(Serialize)]
struct Reading {
    found: Vec<Found>,
    /// Whether there are boards past those.
    more: bool,
    remark: Option<Wording>,
}

#[derive(Serialize)]
struct Found {
    settings: Description,
    board: Option<Vec<u8>>,
    name: Option<String>,
}

/// Reads the bytes as their `content`, into the puzzle that the other options describe.
#[wasm_bindgen]
pub fn read(bytes: Vec<u8>, content: &str, is_batch: bool, options: &str) -> Fallible<String> {
    let mut settings: Settings = Options::new(serde_json::from_str(options)?)?.take()?;
    match serde_json::from_value(content.into())? {
        Content::Board => return Reply::of(&boards(bytes, settings.resolve()?, is_batch)?),
        Content::Goal => settings.goal = Some(Given::text(bytes)),
        Content::Stencil => settings.stencil = Some(Given::text(bytes)),
        Content::Holes => settings.holes = Some(Given::text(bytes)),
        Content::Dead => settings.dead = Some(Given::text(bytes)),
        Content::Wiring => settings.wiring = Some(Given::text(bytes)),
        Content::Graph => settings.graph = Some(Given::text(bytes)),
        Content::Matrix => settings.matrix = Some(Given::text(bytes)),
        Content::Puzzle => settings.puzzle = Some(Given::text(bytes)),
    }
    let setup = settings.resolve()?;
    let settings = Game::of(&setup, setup.puzzle()?)?.description;
    let found = vec![Found { settings, board: None, name: None }];
    Reply::of(&Reading { found, more: false, remark: setup.remarks().line().map(Wording) })
}

fn boards(bytes: Vec<u8>, setup: Setup, batch: bool) -> Fallible<Reading> {
    let question = ReadBoards { board: Boards::All(Text::Inline(bytes)), batch };
    let request = Request { setup: setup.clone(), question, budget: Budget::new() };
    let Response { result: mut cases, remarks } = Service::default().answer(request)?;
    let mut found = Vec::new();
    while found.len() < MOST_BOARDS
        && let Some(case) = cases.next()
    {
        let case = case?;
        let settings = Game::of(&setup, case.puzzle.clone())?.description;
        found.push(Found { settings, board: Some(case.board.to_bytes()), name: case.name.clone() });
    }
    if found.is_empty() {
        return Err(Failure::input("there is no board"));
    }
    let more = found.len() == MOST_BOARDS && cases.next().is_some();
    Ok(Reading { found, more, remark: remarks.line().map(Wording) })
}
