//! Pasted text and opened files.

use serde::{Deserialize, Serialize};
use unlit::format::{Description, Notes, Reader, read_pattern_noting};
use wasm_bindgen::prelude::wasm_bindgen;

use super::Game;
use crate::failure::{Failure, Fallible};
use crate::options::Options;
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
    warnings: Vec<Wording>,
}

#[derive(Serialize)]
struct Found {
    settings: Description,
    board: Option<Vec<u8>>,
    name: Option<String>,
}

/// Reads the bytes as their `content`, into the puzzle that the other options describe.
#[wasm_bindgen]
pub fn read(bytes: &[u8], options: &str) -> Fallible<String> {
    let (mut options, mut notes) = (Options::parse(options)?, Notes::default());
    let content = options.take("content")?.unwrap_or(Content::Board);
    let is_batch = options.take_flag("batch")?;
    let mut description = options.into_description(&mut notes)?;
    match content {
        Content::Board => return Reply::of(&boards(bytes, &description, is_batch)?),
        Content::Goal => description.read_goal(bytes, &mut notes)?,
        Content::Stencil => description.stencil = Some(read_pattern_noting(bytes, &mut notes)?),
        Content::Holes => description.read_holes(bytes, &mut notes)?,
        Content::Dead => description.read_dead(bytes, &mut notes)?,
        Content::Wiring => description.read_wiring(bytes, &mut notes)?,
        Content::Graph => description.read_graph(bytes, &mut notes)?,
        Content::Matrix => description.read_matrix(bytes, &mut notes)?,
        Content::Puzzle => description = Description::read(bytes)?,
    }
    let settings = Game::of(&description, description.builder()?.build()?)?.description;
    Reply::of(&Reading::of(vec![Found { settings, board: None, name: None }], &notes))
}

fn boards(bytes: &[u8], description: &Description, is_batch: bool) -> Fallible<Reading> {
    let mut reader =
        Reader::new(bytes, description.builder()?).notation(description.notation()).batch(is_batch);
    let mut found = Vec::new();
    for case in reader.by_ref().take(MOST_BOARDS) {
        let case = case?;
        let settings = Game::of(description, case.puzzle)?.description;
        found.push(Found { settings, board: Some(case.board.to_bytes()), name: case.name });
    }
    if found.is_empty() {
        return Err(Failure::input("there is no board"));
    }
    Ok(Reading { more: reader.next().is_some(), ..Reading::of(found, reader.notes()) })
}

impl Reading {
    fn of(found: Vec<Found>, notes: &Notes) -> Self {
        let warnings = Wording::of_warnings(notes);
        Self { found, more: false, remark: notes.summary().map(Wording), warnings }
    }
}
