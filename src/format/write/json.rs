//! Answers as JSON. Positions count from 1.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::DigitRows;
use crate::algebra::{Bits, Digits};
use crate::base::Error;
use crate::format::case::Case;
use crate::puzzle::{Board, Goal, Grid, Outcome, Presses, Puzzle, Witness};

/// A struct that is written without its fields that are `None`.
macro_rules! object {
    ($name:ident$(<$life:lifetime>)? { $($field:ident: $kind:ty,)* }) => {
        #[derive(Default, serde::Serialize)]
        struct $name$(<$life>)? {
            $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$kind>,)*
        }
    };
}
pub(crate) use object;

object!(Answer<'a> {
    status: &'a str,
    message: String,
    name: &'a str,
    rows: usize,
    cols: usize,
    states: u8,
    count: u64,
    cost: u64,
    lower_bound: u64,
    rank: usize,
    nullity: usize,
    method: &'a str,
    search: Option<&'a str>,
    goal: u8,
    ordered: bool,
    presses: Places<'a>,
    witness: Places<'a>,
    witnesses: Vec<Answer<'a>>,
    nearest: Nearest<'a>,
    board: DigitRows<'a>,
    lights: Vec<Cow<'a, str>>,
    holes: DigitRows<'a>,
});

object!(Nearest<'a> {
    wrong: usize,
    lower_bound: u64,
    goal: u8,
    cells: Places<'a>,
    presses: Places<'a>,
});

object!(Place<'a> {
    button: usize,
    cell: usize,
    row: usize,
    col: usize,
    name: Cow<'a, str>,
    times: i16,
    weight: u8,
});

/// A list that is written as it is walked, since it may be as long as the board.
pub(crate) enum Places<'a> {
    Presses(&'a Puzzle, &'a Presses),
    Witness(&'a Puzzle, &'a Witness),
    Cells(&'a Puzzle, &'a [usize]),
}

impl Serialize for Places<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self::Presses(puzzle, _) | Self::Witness(puzzle, _) | Self::Cells(puzzle, _)) = *self;
        let has_position =
            if let Self::Presses(..) = self { puzzle.has_grid() } else { puzzle.has_rows() };
        let at = |index| {
            let position = has_position.then(|| puzzle.size().position(index));
            Place {
                row: position.map(|place| place.0 + 1),
                col: position.map(|place| place.1 + 1),
                ..Place::default()
            }
        };
        let light =
            |cell| Place { cell: Some(cell + 1), name: puzzle.light_name(cell), ..at(cell) };
        let press = |(button, times)| Place {
            button: Some(button + 1),
            name: puzzle.button_name(button),
            times: Some(times),
            ..at(button)
        };
        match self {
            Self::Presses(_, presses) => serializer.collect_seq(presses.turns().map(press)),
            Self::Witness(_, witness) => serializer.collect_seq(
                witness
                    .nonzero()
                    .map(|(cell, weight)| Place { weight: Some(weight), ..light(cell) }),
            ),
            Self::Cells(_, cells) => serializer.collect_seq(cells.iter().copied().map(light)),
        }
    }
}

fn about(puzzle: &Puzzle) -> Answer<'_> {
    let size = puzzle.has_rows().then(|| puzzle.size());
    Answer {
        rows: size.map(|size| size.rows()),
        cols: size.map(|size| size.cols()),
        states: Some(puzzle.states()),
        ..Answer::default()
    }
}

pub(crate) fn answer<'a>(case: &'a Case, outcome: &'a Outcome) -> impl Serialize + 'a {
    whole_answer(case, outcome)
}

/// An answer without its lists of places.
pub(crate) fn headline<'a>(case: &'a Case, outcome: &'a Outcome) -> impl Serialize + 'a {
    let whole = whole_answer(case, outcome);
    let nearest = whole.nearest.map(|nearest| Nearest { cells: None, presses: None, ..nearest });
    Answer { presses: None, witness: None, witnesses: None, nearest, ..whole }
}

fn whole_answer<'a>(case: &'a Case, outcome: &'a Outcome) -> Answer<'a> {
    let puzzle = &case.puzzle;
    let name = case.name.as_deref();
    let nullity = outcome.nullity();
    let rank = nullity.map(|nullity| puzzle.live_count().saturating_sub(nullity));
    let mut answer = Answer {
        name,
        rank,
        nullity,
        method: Some(outcome.method().name()),
        search: Some(outcome.search()),
        ..about(puzzle)
    };
    match outcome {
        Outcome::Fewest(solution) | Outcome::Feasible(solution) => {
            answer.status = Some(if outcome.fewest().is_some() { "optimal" } else { "feasible" });
            (answer.count, answer.lower_bound) =
                (Some(solution.presses.count()), Some(solution.lower_bound));
            answer.cost = puzzle.costs().and(Some(solution.cost));
            answer.ordered = puzzle.is_ordered().then_some(true);
            (answer.goal, answer.presses) =
                (solution.ending, Some(Places::Presses(puzzle, &solution.presses)));
        }
        Outcome::Unsolvable(unsolvable) => {
            answer.status = Some("unsolvable");
            let mut witnesses =
                unsolvable.witnesses.iter().map(|witness| Places::Witness(puzzle, witness));
            if *puzzle.goal() == Goal::Uniform && witnesses.len() > 0 {
                let for_goal = |(witness, goal)| Answer {
                    goal: Some(goal),
                    witness: Some(witness),
                    ..Answer::default()
                };
                answer.witnesses = Some(witnesses.zip(0..=u8::MAX).map(for_goal).collect());
            } else {
                answer.witness = witnesses.next();
            }
            answer.nearest = unsolvable.nearest().map(|nearest| Nearest {
                wrong: Some(nearest.wrong_cells.len()),
                lower_bound: Some(nearest.lower_bound),
                goal: nearest.ending,
                cells: Some(Places::Cells(puzzle, &nearest.wrong_cells)),
                presses: Some(Places::Presses(puzzle, &nearest.presses)),
            });
        }
    }
    answer
}

pub(super) fn error(error: &Error) -> impl Serialize {
    Answer { status: Some("error"), message: Some(error.to_string()), ..Answer::default() }
}

pub(crate) fn board<'a>(puzzle: &'a Puzzle, board: &'a Board) -> impl Serialize + 'a {
    level(puzzle, board, None)
}

/// A board, with its solution if that is known.
pub(crate) fn level<'a>(
    puzzle: &'a Puzzle,
    board: &'a Board,
    presses: Option<&'a Presses>,
) -> impl Serialize + 'a {
    let holes = |lights: &Bits| Grid::new(puzzle.size(), Digits::Binary(lights.inverted()));
    Answer {
        count: presses.map(Presses::count),
        ordered: presses.is_some_and(Presses::is_ordered).then_some(true),
        presses: presses.map(|presses| Places::Presses(puzzle, presses)),
        board: Some(DigitRows::new(&board.0, puzzle.states())),
        lights: puzzle.has_arbitrary_order().then(|| {
            (0..puzzle.size().cells()).filter_map(|light| puzzle.light_name(light)).collect()
        }),
        holes: puzzle.lights().map(|lights| DigitRows::owning(holes(lights), 2)),
        ..about(puzzle)
    }
}

/// JSON lets the control characters from DEL on stand as they are, but a terminal obeys them.
struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (start, control) in text.char_indices().filter(|(_, symbol)| symbol.is_control()) {
            write!(out, "{}\\u{:04x}", &text[written..start], u32::from(control))?;
            written = start + control.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

/// Writes one line of JSON.
///
/// # Errors
/// If writing fails.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    // serde writes a token at a time, and each write to `out` may take a lock.
    let mut line = io::BufWriter::with_capacity(1 << 10, out);
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut line, Printable))?;
    writeln!(line)?;
    line.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}
