//! Reading presses back from any format that answers are written in, or from a program's data.

use std::io::Read;

use serde::Deserialize;

use super::json;
use super::tally::Tally;
use crate::base::{Error, Result, Setting, counted, message};
use crate::format::board::data::{CellData, Item, Layout};
use crate::format::board::{self, Contour, Key, Typed};
use crate::format::names::Places;
use crate::format::pbm;
use crate::format::table::{Origin, Said};
use crate::format::text::{Document, Line, Lines, Notes, Source, natural};
use crate::format::write::{self, Format, pretty};
use crate::puzzle::{Presses, Puzzle};

/// A button of an answer in JSON, counted from 1, with its number of steps.
#[derive(Clone, Debug, Deserialize)]
pub struct Turn {
    button: usize,
    times: i64,
    name: Option<String>,
    row: Option<usize>,
    col: Option<usize>,
}

impl Turn {
    /// Its name and its place show whether it is from an answer to this puzzle.
    fn check_is_of(&self, puzzle: &Puzzle) -> Result<()> {
        let button = self.button - 1;
        let (row, col) = puzzle.button_size().position(button);
        let names = self.name.as_ref().zip(puzzle.button_name(button));
        let place = self.row.zip(self.col).filter(|_| puzzle.has_grid());
        if names.is_none_or(|(said, own)| *said == own)
            && place.is_none_or(|said| said == (row + 1, col + 1))
        {
            return Ok(());
        }
        let reason = format!("button {} has another name or place in this puzzle", self.button);
        Err(Error::input(reason).hint("give the flags that the answer was found with"))
    }
}

/// Reads the first answer in anything that a [`Writer`](crate::format::Writer) wrote, but a bare
/// count. A list may also be typed without its count, as `1 1/2 3`, `(1,1) (2,3)` or by names.
///
/// # Errors
/// If it holds no presses of this puzzle.
pub fn read_presses(input: impl Read, puzzle: &Puzzle, notes: &mut Notes) -> Result<Presses> {
    let presses = match Source::open(input)? {
        Source::Image(mut bytes) => {
            fitted(Typed::of_image(pbm::read_image(&mut bytes, true, notes)?), puzzle)
        }
        Source::Text(lines) => read_text(lines, puzzle, notes)?,
    };
    puzzle.check_presses(&presses).map(|()| presses)
}

fn read_text(mut lines: Lines, puzzle: &Puzzle, notes: &mut Notes) -> Result<Presses> {
    let none = lines.error_at_end("there are no presses").hint("write 0 for none");
    let mut first = lines.next_filled()?.ok_or(none)?;
    if first.text.trim().eq_ignore_ascii_case("impossible") {
        let is_witness = |line: &Line| line.text.contains('│') && !pretty::is_heading(&line.text);
        let unsolvable = first
            .error("an unsolvable board has no presses")
            .hint(message!["solve it with ", Setting::Nearest]);
        first = lines.next_filled()?.filter(|line| !is_witness(line)).ok_or(unsolvable)?;
    }
    let tally = Tally::new(puzzle);
    if first.text.trim() == pretty::IN_ORDER {
        return read_runs(lines, tally);
    }
    let second = lines.next().transpose()?;
    if let Some(line) = second.clone() {
        lines.put_back(line);
    }
    let second = second.as_ref().filter(|line| !line.is_blank());
    let has_key =
        |line: &Line| line.text.contains("\"status\"") || line.text.contains("\"presses\"");
    let is_json = first.text.trim_start().starts_with('{')
        && (has_key(&first) || second.is_some_and(has_key));
    let is_count =
        |&count: &usize| second.map_or(count == 0, |second| tally.is_press(second.span()));
    if let Some(count) = natural(first.text.trim()).filter(is_count) {
        return read_counted(count, lines, puzzle);
    }
    let mut text = Document::default();
    if pretty::is_heading(&first.text) {
        pretty::presses_panel(&mut lines).try_for_each(|line| text.push(line?.span()))?;
        return read_grid(text, puzzle, notes);
    }
    lines.put_back(first);
    if is_json {
        return read_json(&Document::read(lines)?, puzzle);
    }
    read_uncounted(lines, tally, puzzle, notes)
}

fn read_counted(count: usize, mut lines: Lines, puzzle: &Puzzle) -> Result<Presses> {
    let mut tally = Tally::new(puzzle);
    add_lines(count, &mut lines, &mut tally)?;
    let Some(extra) = lines.next_filled()? else { return tally.finish() };
    // A whole list may follow, as from `--all`. It is no shorter, unless buttons have costs.
    let next = natural(extra.text.trim()).filter(|&next| next >= count || puzzle.costs().is_some());
    if next.is_some_and(|next| add_lines(next, &mut lines, &mut Tally::new(puzzle)).is_ok()) {
        return tally.finish();
    }
    let promised = counted(count, "press");
    let error = extra.error(format!("the list goes on after the {promised} that it promises"));
    Err(error.hint("if its first line is no count, put all the presses on one line"))
}

fn add_lines(count: usize, lines: &mut Lines, tally: &mut Tally) -> Result<()> {
    for done in 0..count {
        let line = lines.next_filled()?;
        let ended =
            || lines.error_at_end(format!("the list ends after {done} of its {count} presses"));
        tally.add_line(line.ok_or_else(ended)?.span())?;
    }
    Ok(())
}

/// A drawing has its runs of presses between the first two empty lines.
fn read_runs(lines: Lines, mut tally: Tally) -> Result<Presses> {
    let is_filled = |line: &Result<Line>| !line.as_ref().is_ok_and(Line::is_blank);
    for line in lines.skip_while(is_filled).skip(1).take_while(is_filled) {
        let line = line?;
        let run = line
            .text
            .rsplit_once(pretty::TIMES)
            .and_then(|(press, times)| Some((press, times.parse::<u8>().ok()?)));
        let (press, times) = run.unwrap_or((&line.text, 1));
        (0..times).try_for_each(|_| tally.add_line(line.span().part(press)))?;
    }
    tally.finish()
}

/// A grid, or a list with no count above it, whichever alone fits. An empty line ends a grid, since
/// another answer may follow, but a list goes on.
fn read_uncounted(
    mut lines: Lines,
    mut tally: Tally,
    puzzle: &Puzzle,
    notes: &mut Notes,
) -> Result<Presses> {
    let mut listed = Document::default();
    let mut as_list = Ok(());
    while as_list.is_ok()
        && let Some(line) = lines.next_filled()?
    {
        listed.push(line.span())?;
        as_list = tally.add_line(line.span());
    }
    let is_list = as_list.is_ok();
    if is_list && puzzle.is_ordered() {
        return tally.finish();
    }
    let listed = listed.span();
    let taken = Vec::from_iter(listed.text.split('\n').zip(listed.number..));
    for (text, number) in taken.into_iter().rev() {
        lines.put_back(Line::new(number, text.into()));
    }
    let text = Document::begin(lines.until_blank())?;
    let start = text.span();
    let list_text = is_list.then(|| start.text.to_owned());
    let is_count = natural(start.text.trim()).is_some();
    let is_like_list = start.text.contains(|it: char| {
        it.is_alphabetic() || ('2'..='9').contains(&it) && puzzle.states() == 2
    });
    let mut grid_notes = notes.clone();
    let as_grid = read_grid(text, puzzle, &mut grid_notes).and_then(|grid| {
        grid.0.check("grid of presses", puzzle.button_size(), puzzle.states()).map(|()| grid)
    });
    match (as_grid, as_list) {
        (Ok(grid), _) => {
            // Nobody lists presses that cancel out, and our own grids must read back.
            let could_be_list = !tally.has_cancelled
                && list_text.is_some_and(|text| !write::is_own_grid(&text, &grid, puzzle));
            if could_be_list && !tally.finish().is_ok_and(|list| list == grid) {
                let error = Error::input("this could be a list of presses, or a grid of them");
                return Err(error.at(listed.number, 1).hint(message![
                    "put the number of presses on a line above a list, or write a grid as ",
                    Setting::Format.set_to(Format::Grid),
                    " does"
                ]));
            }
            *notes = grid_notes;
            Ok(grid)
        }
        _ if is_list => tally.finish(),
        (Err(error), _) if is_count => {
            Err(error.hint("a count alone does not say which buttons to press"))
        }
        (_, Err(error)) if is_like_list => Err(error),
        (Err(error), _) => Err(error),
    }
}

fn read_grid(text: Document, puzzle: &Puzzle, notes: &mut Notes) -> Result<Presses> {
    let size = puzzle.button_size();
    let shape = if puzzle.has_grid() { puzzle.shape() } else { None };
    let key = Key {
        rows: Some(size.rows()),
        cols: Some(size.cols()),
        contour: shape.map(|shape| Contour { shape, side: shape.side(size).ok() }),
        has_signs: puzzle.is_reversible(),
        said: Said { origin: Origin::Typed, ..Said::default() },
        ..Key::plain(puzzle.states())
    };
    board::read_document(text, &key, notes).map(|typed| fitted(typed, puzzle))
}

fn fitted(typed: Typed, puzzle: &Puzzle) -> Presses {
    let mut grid = typed.board.0;
    let size = puzzle.button_size();
    if grid.size.cells() == size.cells() && (typed.is_flat || !puzzle.has_grid()) {
        grid.size = size;
    }
    Presses(grid, puzzle.turning(), None)
}

fn read_json(text: &Document, puzzle: &Puzzle) -> Result<Presses> {
    #[derive(Deserialize)]
    struct Answer {
        presses: Option<Vec<Turn>>,
        nearest: Option<Box<Answer>>,
    }
    let value = json::first_value(text.span())?;
    let answer: Answer = serde_json::from_str(value.text)
        .map_err(|error| value.error(format!("this is no answer in JSON: {error}")))?;
    let advice = message!["solve an unsolvable board with ", Setting::Nearest];
    let turns = answer.presses.or(answer.nearest.and_then(|nearest| nearest.presses));
    let turns = turns.ok_or_else(|| value.error("this answer has no presses").hint(advice))?;
    presses_of_turns(&turns, puzzle).map_err(|error| error.at(value.number, 1))
}

pub(crate) fn presses_of_turns(turns: &[Turn], puzzle: &Puzzle) -> Result<Presses> {
    let mut tally = Tally::new(puzzle);
    for turn in turns {
        tally.turn(turn.button.wrapping_sub(1), turn.times)?;
        turn.check_is_of(puzzle)?;
    }
    tally.finish()
}

impl CellData {
    /// How often each button is pressed. A number below 0 turns it backwards.
    pub(crate) fn into_presses(self, puzzle: &Puzzle) -> Result<Presses> {
        let size = puzzle.button_size();
        let places = Places::buttons(puzzle);
        let mut tally = Tally::new(puzzle);
        let mut turn = |button, item: &Item| match item {
            Item::Number(steps) => tally.turn(button, *steps),
            _ => Err(Error::input("expected a number of presses for each button")),
        };
        let is_number = |item: &Item| matches!(item, Item::Number(_));
        let is_whole_row = |item: &Item| matches!(item, Item::Row(row) if row.len() == size.cols());
        match (&self.layout, &places) {
            (Layout::Named(pairs), Some(places)) => {
                pairs.iter().try_for_each(|(name, item)| turn(places.expect(name)?, item))?
            }
            (Layout::List(items), _)
                if items.len() == size.cells() && items.iter().all(is_number)
                    || items.len() == size.rows() && items.iter().all(is_whole_row) =>
            {
                items
                    .iter()
                    .flat_map(Item::cells)
                    .enumerate()
                    .try_for_each(|(button, item)| turn(button, item))?
            }
            _ => {
                // A button that is pressed K times is not pressed at all, so any count will do.
                let states =
                    if matches!(self.layout, Layout::List(_)) { puzzle.states() } else { u8::MAX };
                let rows = puzzle.has_grid().then_some(size.rows());
                // An array of presses is in the puzzle's own order, as in a result.
                let is_flat = matches!(self.layout, Layout::Flat(_));
                let places = places.filter(|_| !is_flat);
                let key = Key { rows, states, ..Key::of_pattern(None, places) };
                let given = fitted(Self { are_states: true, ..self }.into_typed(&key)?, puzzle);
                given.0.check("grid of presses", size, u8::MAX)?;
                given.nonzero().try_for_each(|(button, times)| tally.turn(button, times.into()))?;
            }
        }
        Ok(tally.into_counts())
    }
}
