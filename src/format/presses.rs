//! Reading presses back from any format that answers are written in.

use std::io::Read;

use serde::Deserialize;

use super::board::{self, Contour, Key, Stream, Typed};
use super::data::{Turn, presses_of_turns};
use super::names::Directory;
use super::text::{Field, Line, Lines, Source, expect_natural, names, natural, words};
use super::write::{BACK, pretty};
use super::{Notes, pbm};
use crate::algebra::Digits;
use crate::base::{Error, Result, Setting, limits, message, quoted};
use crate::puzzle::{Presses, Puzzle};

/// Reads the first answer in anything that a [`Writer`](super::Writer) wrote, but a bare count. A
/// list may also be typed without its count, as `1 1/2 3`, `(1,1) (2,3)` or by names.
///
/// # Errors
/// If it holds no presses of this puzzle.
pub fn read_presses(input: impl Read, puzzle: &Puzzle, notes: &mut Notes) -> Result<Presses> {
    let presses = match Source::open(input)? {
        Source::Image(mut bytes) => {
            fitted(Typed::of_image(pbm::read_image(&mut bytes, true, notes)?), puzzle)
        }
        Source::Text(mut lines) => read_text(&mut lines, puzzle, notes)?,
    };
    puzzle.check_presses(&presses).map(|()| presses)
}

fn read_text(lines: &mut Lines, puzzle: &Puzzle, notes: &mut Notes) -> Result<Presses> {
    let mut first = lines
        .next_filled()?
        .ok_or_else(|| lines.error_at_end("there are no presses").hint("write 0 for none"))?;
    if first.text.trim().eq_ignore_ascii_case("impossible") {
        let is_witness = |line: &Line| line.text.contains('│') && !pretty::is_heading(&line.text);
        first = lines.next_filled()?.filter(|line| !is_witness(line)).ok_or_else(|| {
            first
                .error("an unsolvable board has no presses")
                .hint(message!["solve it with ", Setting::Nearest])
        })?;
    }
    let (mut tally, second) = (Tally::new(puzzle)?, lines.next_filled()?);
    let has_key =
        |line: &Line| line.text.contains("\"status\"") || line.text.contains("\"presses\"");
    let is_json = first.text.trim_start().starts_with('{')
        && (has_key(&first) || second.as_ref().is_some_and(has_key));
    let count = natural(first.text.trim())
        .filter(|&count| second.as_ref().map_or(count == 0, |second| tally.is_press(second)));
    let is_alone = second.is_none();
    second.into_iter().for_each(|line| lines.put_back(line));
    if let Some(count) = count {
        for done in 0..count {
            let line = lines.next_filled()?.ok_or_else(|| {
                lines.error_at_end(format!("the list ends after {done} of its {count} presses"))
            })?;
            tally.add_line(&line, line.text.trim())?;
        }
        if let Some(extra) = lines
            .next_filled()?
            .filter(|line| natural(line.text.trim()).is_none_or(|next| next < count))
        {
            return Err(
                extra.error(format!("the list goes on after the {count} presses that it promises"))
            );
        }
    } else if is_json {
        return tally.read_json(first, lines);
    } else if pretty::is_heading(&first.text) {
        return read_grid(&mut pretty::presses_panel(lines), puzzle, notes);
    } else {
        return read_uncounted(first, lines, tally, is_alone, notes);
    }
    Ok(tally.finish())
}

/// A grid if it can be one, and else a list.
fn read_uncounted(
    first: Line,
    lines: &mut Lines,
    mut tally: Tally,
    is_alone: bool,
    notes: &mut Notes,
) -> Result<Presses> {
    let (puzzle, size) = (tally.puzzle, tally.puzzle.button_size());
    let (mut kept, mut kept_bytes) = (Vec::new(), 0);
    let is_count = is_alone && natural(first.text.trim()).is_some();
    let block = std::iter::once(Ok(first))
        .chain(lines.take_while(|line| !line.as_ref().is_ok_and(Line::is_blank)));
    let mut block = block.inspect(|line| {
        kept_bytes += line.as_ref().map_or(0, |line| line.text.len());
        kept.extend(line.as_ref().ok().filter(|_| kept_bytes < 1 << 20).cloned());
    });
    let mut grid_notes = notes.clone();
    let as_grid = read_grid(&mut block, puzzle, &mut grid_notes).and_then(|presses| {
        presses.0.check("grid of presses", size, puzzle.states()).map(|()| presses)
    });
    let Err(not_a_grid) = as_grid else {
        *notes = grid_notes;
        return as_grid;
    };
    block.try_for_each(|line| line.map(drop))?;
    let as_list = kept.iter().try_for_each(|line| tally.add_line(line, line.text.trim()));
    match as_list {
        Ok(()) if kept_bytes < 1 << 20 => Ok(tally.finish()),
        Err(_) if is_count => {
            Err(not_a_grid.hint("a count alone does not say which buttons to press"))
        }
        Err(not_a_list)
            if kept[0].text.contains(|symbol: char| {
                symbol.is_alphabetic() || ('2'..='9').contains(&symbol) && puzzle.states() == 2
            }) =>
        {
            Err(not_a_list)
        }
        _ => Err(not_a_grid),
    }
}

fn read_grid(lines: &mut Stream, puzzle: &Puzzle, notes: &mut Notes) -> Result<Presses> {
    let size = puzzle.button_size();
    let (rows, cols) = (Some(size.rows()), Some(size.cols()));
    let shape = puzzle.shape().filter(|_| puzzle.has_grid());
    let contour = shape.map(|shape| Contour { shape, side: shape.side(size).ok() });
    let key = Key {
        rows,
        cols,
        contour,
        has_signs: puzzle.is_reversible(),
        ..Key::plain(puzzle.states())
    };
    board::read(lines, &key, notes).map(|typed| fitted(typed, puzzle))
}

pub(super) fn fitted(typed: Typed, puzzle: &Puzzle) -> Presses {
    let (mut grid, size) = (typed.board.0, puzzle.button_size());
    if grid.size.cells() == size.cells() && (typed.is_flat || !puzzle.has_grid()) {
        grid.size = size;
    }
    Presses(grid, puzzle.turning())
}

/// Presses that come one at a time.
pub(super) struct Tally<'a> {
    puzzle: &'a Puzzle,
    times: Digits,
    by_name: Option<Directory>,
}

impl<'a> Tally<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Result<Self> {
        let buttons = puzzle.button_size().cells();
        let by_name = Directory::of_buttons(puzzle)?;
        Ok(Self { puzzle, times: Digits::zeros(buttons, puzzle.modulus()), by_name })
    }

    fn named(&self, name: &Field) -> Option<usize> {
        self.by_name.as_ref()?.find(name)
    }

    fn is_press(&self, line: &Line) -> bool {
        let (text, _) = self.directed(line.text.trim());
        match words(text).map(natural).take(3).collect::<Vec<_>>()[..] {
            _ if self.by_name.is_some() => self.named(&Field::bare(text)).is_some(),
            [Some(_), Some(_)] => self.puzzle.has_grid(),
            [Some(_)] => !self.puzzle.has_grid(),
            _ => false,
        }
    }

    /// The text without the word that makes it a step back, and the step.
    fn directed<'t>(&self, text: &'t str) -> (&'t str, i16) {
        let is_name = |text| self.named(&Field::bare(text)).is_some();
        match text.strip_suffix(BACK).filter(|_| !is_name(text) && !is_name(BACK.trim())) {
            Some(rest) => (rest.trim_end(), -1),
            None => (text, 1),
        }
    }

    pub fn turn(&mut self, button: usize, steps: i64) -> Result<()> {
        if button >= self.times.len() {
            let (number, count) = (button.wrapping_add(1), self.times.len());
            return Err(Error::input(format!("there is no button {number} among {count}")));
        } else if steps < 0 && !self.puzzle.is_reversible() && self.puzzle.states() > 2 {
            let advice = message!["if they also turn backwards, say ", Setting::Reversible];
            return Err(Error::input("these buttons only turn forwards").hint(advice));
        }
        let modulus = self.puzzle.modulus();
        let residue = steps.rem_euclid(modulus.get().into()) as u8;
        self.times.set(button, modulus.add(self.times.get(button), residue));
        Ok(())
    }

    /// A line may have several presses. The word for a step back holds for the one before it.
    fn add_line(&mut self, line: &Line, text: &str) -> Result<()> {
        let is_name = self.named(&Field::bare(self.directed(text).0)).is_some();
        let ends = text.match_indices(BACK).map(|(start, word)| start + word.len());
        let ends_word = |&end: &usize| !text[end..].starts_with(char::is_alphanumeric);
        let mut start = 0;
        for end in ends.filter(|end| !is_name && ends_word(end)).chain([text.len()]) {
            let part = &text[std::mem::replace(&mut start, end)..end];
            let (part, last_step) = self.directed(part.trim());
            let buttons = self.buttons_in(line, part)?;
            for (left, &button) in (1..=buttons.len()).rev().zip(&buttons) {
                let steps = if left == 1 { last_step } else { 1 };
                self.turn(button, steps.into()).map_err(|error| error.at(line.number, 1))?;
            }
        }
        Ok(())
    }

    fn buttons_in(&self, line: &Line, text: &str) -> Result<Vec<usize>> {
        let whole = self.named(&Field::bare(text)).map(|button| vec![button]);
        let items = text.split([',', ';', '/']).map(str::trim).filter(|item| !item.is_empty());
        let by_name = whole
            .or_else(|| names(text).map(|name| self.named(&name)).collect())
            .or_else(|| items.map(|item| self.named(&Field::bare(item))).collect());
        if let Some(buttons) = by_name {
            return Ok(buttons);
        }
        let (size, mut buttons) = (self.puzzle.button_size(), Vec::new());
        let mut words = text.split(['/', '(', ')', '[', ']']).flat_map(words);
        while let Some(word) = words.next() {
            let place = |word, what, count| match expect_natural(line, word, what)? {
                place if (1..=count).contains(&place) => Ok(place - 1),
                _ => Err(line
                    .error_at(word.unwrap_or(text), format!("expected {what} from 1 to {count}"))),
            };
            buttons.push(match self.named(&Field::bare(word)) {
                Some(button) => button,
                None if self.by_name.is_some() => {
                    return Err(line.error_at(word, format!("no button is named {}", quoted(word))));
                }
                None if self.puzzle.has_grid() => {
                    place(Some(word), "a row", size.rows())? * size.cols()
                        + place(words.next(), "a column", size.cols())?
                }
                None => place(Some(word), "a button", size.cells())?,
            });
        }
        Ok(buttons)
    }

    fn read_json(&self, first: Line, lines: &mut Lines) -> Result<Presses> {
        #[derive(Deserialize)]
        struct Answer {
            presses: Option<Vec<Turn>>,
            nearest: Option<Box<Answer>>,
        }
        let mut text = first.text.clone();
        // An object is on one line, unless it has been pretty-printed.
        while !text.ends_with('}') || !first.text.ends_with('}') && !text.ends_with("\n}") {
            let Some(line) = lines.next().transpose()? else { break };
            limits::LINE_BYTES.check(text.len() + line.text.len())?;
            text.extend(["\n", line.text.trim_end()]);
        }
        let answer: Answer = serde_json::from_str(&text).map_err(|error| {
            Error::input(format!("this is no answer in JSON: {error}")).at(first.number, 1)
        })?;
        let presses = answer.presses.or(answer.nearest.and_then(|nearest| nearest.presses));
        let turns = presses.ok_or_else(|| {
            first
                .error("this answer has no presses")
                .hint(message!["solve an unsolvable board with ", Setting::Nearest])
        })?;
        presses_of_turns(&turns, self.puzzle).map_err(|error| error.at(first.number, 1))
    }

    pub fn finish(self) -> Presses {
        self.puzzle.presses(self.times)
    }
}
