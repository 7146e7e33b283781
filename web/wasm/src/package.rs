//! What the npm package publishes. Each reply has a line of JSON for each result.

use serde::de::DeserializeOwned;
use unlit::Budget;
use unlit::service::{
    Analyze, Apply, Boards, Explain, Factor, Generate, Options, Question, Report, Request, Service,
    Setup, Solve, Worth,
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Fallible};
use crate::reply::Reply;

fn parse_options(json: &str) -> Fallible<Options> {
    Ok(Options::new(serde_json::from_str(json)?)?)
}

/// An argument that is no option. `null` is none.
fn argument<T: DeserializeOwned>(name: &str, json: &str) -> Fallible<Option<T>> {
    let value: serde_json::Value = serde_json::from_str(json)?;
    serde_json::from_value(value).map_err(|error| Failure::input(format!("{name}: {error}")))
}

/// The result of a question, about the puzzle that the remaining options describe.
fn ask<Q: Question>(question: Q, mut options: Options) -> Fallible<Q::Result> {
    let budget = options.take_budget(&Budget::new())?;
    let request = Request { setup: options.into_setup()?, question, budget };
    Ok(Service::default().answer(request)?.result)
}

fn solving(board: &str, options: &mut Options) -> Fallible<Solve<'static>> {
    Ok(Solve { board: argument("board", board)?.map(Boards::One), ..options.take()? })
}

fn answers(mut answers: unlit::service::Answers) -> Fallible<String> {
    let mut reply = Reply::default();
    while let Some(answer) = answers.next() {
        reply.add(&answer?)?;
    }
    Ok(reply.finish())
}

/// Solves one board, which may also set the puzzle's size.
#[wasm_bindgen]
pub fn solve(board: &str, options: &str) -> Fallible<String> {
    let mut options = parse_options(options)?;
    answers(ask(solving(board, &mut options)?, options)?)
}

/// Plays presses on a board.
#[wasm_bindgen]
pub fn apply(board: &str, presses: &str, options: &str) -> Fallible<String> {
    let mut options = parse_options(options)?;
    let board = argument("board", board)?.map(Boards::One);
    let question = Apply { board, presses: argument("presses", presses)?, ..options.take()? };
    let played = ask(question, options)?;
    Reply::of(&(&played, played.worth() == Worth::Proven))
}

/// A line for each button, with what it adds to each light.
#[wasm_bindgen]
pub fn masks(options: &str) -> Fallible<String> {
    let puzzle = parse_options(options)?.into_setup()?.puzzle()?;
    let mut reply = Reply::default();
    for button in 0..puzzle.button_size().cells() {
        let mut mask = vec![0; puzzle.size().cells()];
        for (light, amount) in puzzle.toggles(button) {
            mask[light] = amount;
        }
        match puzzle.has_rows() {
            true => reply.add(&Vec::from_iter(mask.chunks(puzzle.size().cols())))?,
            false => reply.add(&mask)?,
        }
    }
    Ok(reply.finish())
}

/// The working, as data and as text.
#[wasm_bindgen]
pub fn explain(board: &str, options: &str) -> Fallible<String> {
    let mut options = parse_options(options)?;
    let question = Explain { board: argument("board", board)?.map(Boards::One), ..options.take()? };
    let explanation = ask(question, options)?;
    Reply::of(&(&explanation, explanation.to_string()))
}

/// The rank and the counts, and whatever else is asked.
#[wasm_bindgen]
pub fn analyze(options: &str) -> Fallible<String> {
    let mut options = parse_options(options)?;
    Reply::of(&ask(options.take::<Analyze>()?, options)?)
}

/// Boards from a seed, which comes as a text since JavaScript's numbers are too short for it.
#[wasm_bindgen]
pub fn generate(seed: &str, options: &str) -> Fallible<String> {
    let seed = seed
        .parse()
        .map_err(|_| Failure::input("seed: it is a whole number from 0, below 2^64"))?;
    let mut options = parse_options(options)?;
    let mut reply = Reply::default();
    for level in ask(Generate { seed: Some(seed), ..options.take()? }, options)? {
        reply.add(&level?)?;
    }
    Ok(reply.finish())
}

/// A puzzle that is factored once.
#[wasm_bindgen]
pub struct Solver {
    service: Service,
    setup: Setup,
    budget: Budget,
}

#[wasm_bindgen]
impl Solver {
    /// Factors the puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Fallible<Self> {
        let mut options = parse_options(options)?;
        let service = Service::default();
        let question: Factor = options.take()?;
        let budget = options.take_budget(&Budget::new())?;
        let request = Request { setup: options.into_setup()?, question, budget: budget.clone() };
        Ok(Self { setup: service.answer(request)?.result, service, budget })
    }

    /// Solves a board of this puzzle.
    pub fn solve(&self, board: &str, options: &str) -> Fallible<String> {
        let mut options = parse_options(options)?;
        let question = solving(board, &mut options)?;
        let budget = options.take_budget(&self.budget)?;
        options.finish()?;
        answers(
            self.service.answer(Request { setup: self.setup.clone(), question, budget })?.result,
        )
    }
}
