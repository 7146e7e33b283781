//! What the npm package publishes. Each reply is a line of warnings, and then a line for each result.

mod board;
mod wanted;

use serde::Deserialize;
use serde_json::Value;
use unlit::format::{Case, Description, Notes};
use unlit::research::{Analysis, Generator, Questions};
use unlit::{Board, Budget, Puzzle, bindings};
use wanted::Wanted;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Fallible};
use crate::options::Options;
use crate::reply::Reply;
use crate::wording::Wording;

/// Solves one board, which may also set the puzzle's size.
#[wasm_bindgen]
pub fn solve(board: &str, options: &str) -> Fallible<String> {
    let (board, mut options): (Value, _) = (serde_json::from_str(board)?, Options::parse(options)?);
    let is_all_on = options.take_flag("all_on")?;
    if is_all_on != board.is_null() {
        return Err(Failure::input("give either a board, or null and all_on: true"));
    }
    let (wanted, budget) = (Wanted::take(&mut options)?, options.take_budget(&Budget::new())?);
    let (method, mut notes) = (options.take_named("method")?, Notes::default());
    let description = options.into_description(&mut notes)?;
    let (case, warnings) = if is_all_on {
        let puzzle = description.builder()?.build()?;
        (Case::new(puzzle.clone(), Board::all_on(puzzle.size())), Vec::new())
    } else {
        board::read(&board, &description)?
    };
    let solver = unlit::Solver::with_method(&case.puzzle, method.unwrap_or_default(), &budget)?;
    wanted.answer(&solver, &case, &[Wording::of_warnings(&notes), warnings].concat())
}

/// The rank and the counts, and whatever else is asked.
#[wasm_bindgen]
pub fn analyze(options: &str) -> Fallible<String> {
    let (mut options, mut notes) = (Options::parse(options)?, Notes::default());
    let mut questions = Questions::default();
    questions.quiet_patterns = options.take_flag("quiet_patterns")?;
    questions.distribution = options.take_flag("distribution")?;
    questions.worst = options.take_flag("worst")?;
    let budget = options.take_budget(&Budget::new())?;
    let puzzle = options.into_description(&mut notes)?.builder()?.build()?;
    let mut reply = Reply::starting_with(&Wording::of_warnings(&notes))?;
    reply.add(&Analysis::new(&puzzle, &budget)?.findings(questions)?)?;
    Ok(reply.finish())
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it is a number of presses, or [least, most]")]
enum Fewest {
    Exactly(u64),
    Within([u64; 2]),
}

/// Boards from a seed, which comes as a text since JSON's numbers are too short for it.
#[wasm_bindgen]
pub fn generate(seed: &str, options: &str) -> Fallible<String> {
    let seed = seed
        .parse()
        .map_err(|_| Failure::input("seed: it is a whole number from 0, below 2^64"))?;
    let (mut options, mut notes) = (Options::parse(options)?, Notes::default());
    let count = options.take("count")?.unwrap_or(1);
    let (fewest, budget) = (options.take("fewest")?, options.take_budget(&Budget::new())?);
    let (is_unique, is_distinct) = (options.take_flag("unique")?, options.take_flag("distinct")?);
    let puzzle = options.into_description(&mut notes)?.builder()?.build()?;
    let generator = Generator::new(&puzzle, seed, &budget).unique(is_unique).distinct(is_distinct);
    let generator = match fewest {
        Some(Fewest::Exactly(presses)) => generator.fewest(presses)?,
        Some(Fewest::Within([least, most])) => generator.fewest_in(least..=most)?,
        None => generator,
    };
    let mut reply = Reply::starting_with(&Wording::of_warnings(&notes))?;
    for level in generator.levels(count)? {
        reply.add(&level?)?;
    }
    Ok(reply.finish())
}

/// A puzzle that is factored once.
#[wasm_bindgen]
pub struct Solver {
    solver: unlit::Solver,
    description: Description,
    /// What a board in numbers is read as.
    without_symbols: Puzzle,
    budget: Budget,
    notes: Notes,
}

#[wasm_bindgen]
impl Solver {
    /// Factors the puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Fallible<Self> {
        let (mut options, mut notes) = (Options::parse(options)?, Notes::default());
        let (method, budget) =
            (options.take_named("method")?, options.take_budget(&Budget::new())?);
        let mut description = options.into_description(&mut notes)?;
        let puzzle = description.builder()?.build()?;
        // Boards are then read at the puzzle's size, even where a preset gave it.
        description.size = bindings::page::written_out(&description, &puzzle).size;
        let solver = unlit::Solver::with_method(&puzzle, method.unwrap_or_default(), &budget)?;
        let without_symbols = board::without_symbols(&description).builder()?.build()?;
        Ok(Self { solver, description, without_symbols, budget, notes })
    }

    /// A reply with no result.
    pub fn warnings(&self) -> Fallible<String> {
        Reply::of(&Wording::of_warnings(&self.notes))
    }

    /// Solves a board of this puzzle.
    pub fn solve(&self, board: &str, options: &str) -> Fallible<String> {
        let mut options = Options::parse(options)?;
        let (wanted, budget) = (Wanted::take(&mut options)?, options.take_budget(&self.budget)?);
        options.finish()?;
        let (case, warnings) = board::read(&serde_json::from_str(board)?, &self.description)?;
        if case.puzzle != self.without_symbols && case.puzzle != *self.solver.puzzle() {
            return Err(Failure::input("the board has holes or a wiring that the solver has not"));
        }
        wanted.answer(&self.solver.under(&budget), &case, &warnings)
    }
}
