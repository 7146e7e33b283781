//! The working for one board, as data.

use serde::Serialize;

use super::rows::{Operation, Rows, combinations};
use crate::algebra::Digits;
use crate::base::{Error, Result};
use crate::format::Case;
use crate::puzzle::{Mechanism, Outcome, Puzzle, Rule};

/// With more lights or buttons, a table no longer fits a terminal.
pub(super) const MOST_SHOWN: usize = 30;
/// More solutions than this are not listed.
pub(super) const MOST_LISTED: u64 = 64;

/// A board's equations, their elimination, and what follows. Buttons, lights and rows count from 1.
#[derive(Debug, Serialize)]
pub struct Lesson {
    /// The board and its puzzle.
    #[serde(skip)]
    pub case: Case,
    /// What the solver found, which the working must agree with.
    #[serde(skip)]
    pub outcome: Outcome,
    /// The same, as JSON.
    answer: serde_json::Value,
    /// Whether the board is too large for its working to be shown.
    outline: bool,
    #[serde(flatten)]
    pub(super) working: Option<Working>,
}

#[derive(Debug, Serialize)]
pub(super) struct Working {
    /// The button of each column, and the light of each equation.
    pub buttons: Vec<usize>,
    pub lights: Vec<usize>,
    /// Each equation's coefficients, and then what they must add up to.
    pub equations: Vec<Vec<u8>>,
    pub steps: Vec<Step>,
    pub quiet_patterns: Vec<QuietPattern>,
    /// All of them, unless they are too many. The first is read straight from the last table.
    pub solutions: Vec<Listed>,
    /// The presses of the best, for each column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub impossible: Option<Impossible>,
    /// For each cell, the wrong lights in its row and its column, where their parity solves the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parity_counts: Option<Vec<u8>>,
}

/// The clearing of one button's column.
#[derive(Debug, Serialize)]
pub(super) struct Step {
    pub button: usize,
    /// The row of its pivot. With none, the button is free.
    pub row: Option<usize>,
    pub operations: Vec<Operation>,
    /// The same in words.
    pub text: String,
    /// The table afterwards.
    pub equations: Vec<Vec<u8>>,
}

#[derive(Debug, Serialize)]
pub(super) struct QuietPattern {
    /// The button that it was made from.
    pub button: usize,
    pub presses: Vec<u8>,
    /// Adding it from none to one less than this many times gives different solutions.
    pub choices: u8,
}

#[derive(Debug, Serialize)]
pub(super) struct Listed {
    /// How often each quiet pattern is added to the first solution.
    pub added: Vec<u8>,
    pub presses: Vec<u8>,
    pub count: u64,
    pub cost: u64,
}

/// A row that says that 0 is something else.
#[derive(Debug, Serialize)]
pub(super) struct Impossible {
    pub row: usize,
    /// How often each of the first equations is in it.
    pub weights: Vec<u8>,
}

impl Lesson {
    pub(crate) fn new(case: Case, outcome: Outcome) -> Result<Self> {
        let is_small = case.puzzle.size().cells() <= 4 * MOST_SHOWN
            && case.puzzle.cared_count().max(case.puzzle.live_count()) <= MOST_SHOWN;
        let working = is_small.then(|| Working::new(&case, &outcome)).transpose()?;
        let answer = serde_json::to_value(crate::format::json::headline(&case, &outcome));
        let answer = answer.map_err(|error| Error::internal(error.to_string()))?;
        Ok(Self { case, outcome, answer, outline: !is_small, working })
    }
}

impl Working {
    fn new(Case { puzzle, board, .. }: &Case, outcome: &Outcome) -> Result<Self> {
        let modulus = puzzle.modulus();
        let solution = outcome.solution();
        let target = puzzle.target(board, solution.and_then(|it| it.final_state()));
        let (buttons, lights) =
            (Vec::from_iter(puzzle.live_buttons()), Vec::from_iter(puzzle.cared_cells()));
        let unknowns = buttons.len();

        // After its right side, each row keeps count of the equations that it is made of.
        let row_of = |&light: &usize| {
            let amount = |&button: &usize| {
                puzzle.toggles(button).iter().find(|it| it.0 == light).map_or(0, |it| it.1)
            };
            let own = lights.iter().map(|&other| u8::from(other == light));
            Vec::from_iter(buttons.iter().map(amount).chain([target.get(light)]).chain(own))
        };
        let mut rows = Rows::new(lights.iter().map(row_of).collect(), modulus);
        let table =
            |rows: &Rows| Vec::from_iter(rows.rows.iter().map(|row| row[..=unknowns].to_vec()));
        let equations = table(&rows);
        let mut steps = Vec::new();
        for (col, &button) in buttons.iter().enumerate() {
            let operations = rows.clear_column(col);
            let row = (rows.pivots.last() == Some(&col)).then_some(rows.pivots.len());
            let text = super::lesson_text::step_in_words(button + 1, row, &operations);
            steps.push(Step { button: button + 1, row, operations, text, equations: table(&rows) });
        }

        let quiet_pattern = |col: usize| {
            let choices = rows.choices(col);
            let mut presses = vec![0; unknowns];
            presses[col] = modulus.get() / choices;
            rows.back_substitute(&mut presses, col, |_| 0);
            (choices > 1).then_some(QuietPattern { button: buttons[col] + 1, presses, choices })
        };
        let quiet_patterns = Vec::from_iter(
            (0..unknowns).filter(|&col| rows.choices(col) > 1).filter_map(quiet_pattern),
        );
        let impossible =
            (rows.pivots.len()..rows.rows.len()).find(|&row| rows.rows[row][unknowns] != 0).map(
                |row| Impossible { row: row + 1, weights: rows.rows[row][unknowns + 1..].to_vec() },
            );
        let mut solutions = Vec::new();
        if impossible.is_none() {
            let mut first = vec![0; unknowns];
            rows.back_substitute(&mut first, unknowns, |row| row[unknowns]);
            solutions = list(&first, &quiet_patterns, &buttons, puzzle);
        }
        let least = solutions.iter().map(|listed| listed.cost).min();
        if least.is_some() != solution.is_some()
            || solution.is_some_and(|it| least < Some(it.lower_bound()))
        {
            return Err(Error::internal("the working disagrees with the solver"));
        }
        let from_one = |places: &[usize]| places.iter().map(|place| place + 1).collect();
        Ok(Self {
            winner: solution
                .map(|it| buttons.iter().map(|&button| it.presses.0.digits.get(button)).collect()),
            parity_counts: parity_counts(puzzle, &target),
            buttons: from_one(&buttons),
            lights: from_one(&lights),
            equations,
            steps,
            quiet_patterns,
            solutions,
            impossible,
        })
    }
}

/// The first solution, and all the others if they are few.
fn list(
    first: &[u8],
    patterns: &[QuietPattern],
    buttons: &[usize],
    puzzle: &Puzzle,
) -> Vec<Listed> {
    let bounds = Vec::from_iter(patterns.iter().map(|pattern| pattern.choices));
    let count = bounds.iter().fold(1, |count: u64, &bound| count.saturating_mul(bound.into()));
    let listed = |added: Vec<u8>| {
        let mut presses = first.to_vec();
        for (pattern, &times) in patterns.iter().zip(&added) {
            puzzle.modulus().add_scaled(&mut presses, &pattern.presses, times);
        }
        let mut by_button = Digits::zeros(puzzle.button_size().cells(), puzzle.modulus());
        for (&button, &times) in buttons.iter().zip(&presses) {
            by_button.set(button, times);
        }
        let whole = puzzle.presses(by_button);
        Listed { added, presses, count: whole.count(), cost: puzzle.cost(&whole) }
    };
    let all =
        if count <= MOST_LISTED { combinations(&bounds) } else { vec![vec![0; bounds.len()]] };
    all.into_iter().map(listed).collect()
}

fn parity_counts(puzzle: &Puzzle, target: &Digits) -> Option<Vec<u8>> {
    let Mechanism::Ruled { rule, surface, .. } = puzzle.mechanism() else { return None };
    let fits = *rule == Rule::ROW_COLUMN
        && !surface.topology.is_twisted()
        && puzzle.states() == 2
        && puzzle.is_whole();
    let count = |cell| puzzle.toggles(cell).iter().map(|&(light, _)| target.get(light)).sum();
    fits.then(|| (0..target.len()).map(count).collect())
}
