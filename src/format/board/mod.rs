//! Reading one board, as people type it and as their tools print it.
//!
//! A [`Key`] holds what is known beforehand, such as the number of states. The first lines, a
//! [`Sample`], settle the form of the whole: lights by name (`named`), JSON or another list
//! (`levels`), columns printed in `panels`, or plain rows. The result is a [`Typed`] board, which has
//! no puzzle yet. All forms but the first come down to rows, which are read in five steps:
//!
//! 1. `decoration` makes a line plain, and blanks what a language wraps round an array.
//! 2. `pieces` cuts it into words, gaps, brackets and row ends, and `outline` sums those up.
//! 3. `head` finds where the rows begin. `prose` tells them from the text above and below, and
//!    `margins` from a table's header and index.
//! 4. `rows` gathers words into rows of equal length.
//! 5. `cells` stores the `symbols`, and `meanings` decides what they mean, by the user's `alphabet`
//!    if there is one.
//!
//! The rows of a hexagon or a triangle differ in length, so `shaped` takes steps 3 and 4 for them.

mod alphabet;
mod cells;
mod decoration;
mod head;
mod key;
mod levels;
mod margins;
mod meanings;
mod named;
mod outline;
mod panels;
mod pieces;
mod printed;
mod prose;
mod rows;
mod rulings;
mod shaped;
mod symbols;

pub(super) use cells::Cells;
pub(super) use decoration::{plain, plain_char};
use head::Head;
pub(super) use key::Key;
pub use key::Notation;
pub(super) use levels::{Level, Opening, Passage};
pub(super) use named::names_lights;
pub(super) use outline::Outline;
pub(super) use panels::caption;
use prose::Below;
use rows::Rows;
pub(super) use rulings::is_drawn;
pub(super) use shaped::{Contour, Row};

use super::Notes;
use super::text::Line;
use crate::algebra::{Bits, Digits};
use crate::base::{Error, Result, Setting, limits, message};
use crate::puzzle::{Board, Goal, Grid, Size};

/// The lines of one board, as they arrive.
pub(super) type Stream<'a> = dyn Iterator<Item = Result<Line>> + 'a;

/// A board as it was typed, before it meets a puzzle.
pub(super) struct Typed {
    pub board: Board,
    /// Whether it is one line with nothing to show its shape.
    pub is_flat: bool,
    /// The cells that had a mark in the place of a state.
    pub marked: Option<Bits>,
    pub lit: Option<String>,
    /// The characters for off and on, if the board has both and they are a known pair.
    pub pair: Option<[u8; 2]>,
    /// The line where it begins.
    pub line: usize,
}

impl Typed {
    pub fn of_image((size, bits): (Size, Bits)) -> Self {
        Self::of_board(Board(Grid { size, digits: Digits::Binary(bits) }))
    }

    pub fn of_board(board: Board) -> Self {
        Self { board, is_flat: false, marked: None, lit: None, pair: None, line: 1 }
    }

    /// The goal in which each marked cell may end in any state.
    pub fn into_goal(self) -> Goal {
        let size = self.board.size();
        match self.marked {
            Some(marked) => {
                let free = Board(Grid { size, digits: Digits::Binary(marked) });
                Goal::Partial { board: self.board, free }
            }
            None => Goal::Pattern(self.board),
        }
    }
}

/// The first lines of a board: enough for any title and a few rows, but not all of a huge board.
pub(super) struct Sample {
    pub lines: Vec<Line>,
    pub is_all: bool,
}

impl Sample {
    pub fn take(stream: &mut Stream) -> Result<Self> {
        const ENOUGH_BYTES: usize = 1 << 18;
        const ENOUGH_LINES: usize = 16;
        let (mut lines, mut bytes) = (Vec::<Line>::new(), 0);
        for line in stream {
            let line = line?;
            if line.is_blank() && lines.last().is_none_or(Line::is_blank) {
                continue;
            }
            bytes += line.text.len();
            lines.push(line);
            if lines.len() as u64 > 2 * limits::TITLE_LINES.most
                || bytes > ENOUGH_BYTES && lines.len() > ENOUGH_LINES
            {
                return Ok(Self { lines, is_all: false });
            }
        }
        Ok(Self { lines, is_all: true })
    }

    /// The place of the first line that `opens` a form, if only titles stand above it.
    pub fn start(&self, key: &Key, opens: impl Fn(&[Line]) -> bool) -> Option<usize> {
        const SEARCHED: usize = 40;
        let start =
            (0..self.lines.len().min(SEARCHED)).find(|&place| opens(&self.lines[place..]))?;
        self.lines[..start]
            .iter()
            .all(|line| Outline::of(&line.text, key).is_caption(key))
            .then_some(start)
    }

    /// Sets aside the titles above `start`, and gives all lines from there on.
    pub fn lines_from<'a>(
        self,
        start: usize,
        rest: &'a mut Stream,
        notes: &mut Notes,
    ) -> impl Iterator<Item = Result<Line>> + use<'a> {
        self.lines[..start].iter().for_each(|title| prose::set_aside(title, notes));
        self.lines.into_iter().skip(start).map(Ok).chain(rest as &mut Stream<'a>)
    }
}

/// Reads all of `stream` as one board.
pub(super) fn read(stream: &mut Stream, key: &Key, notes: &mut Notes) -> Result<Typed> {
    read_sampled(Sample::take(stream)?, stream, key, notes)
}

pub(super) fn read_sampled(
    sample: Sample,
    rest: &mut Stream,
    key: &Key,
    notes: &mut Notes,
) -> Result<Typed> {
    if let Some(start) = sample.start(key, |lines| named::opens(lines, key)) {
        named::read(&mut sample.lines_from(start, rest, notes), key, notes)
    } else if let Some(start) = sample.start(key, |lines| Opening::of(lines).is_list()) {
        levels::read_only_one(&mut sample.lines_from(start, rest, notes), key, notes)
    } else if let Some(start) = sample.start(key, |lines| caption(&lines[0].text).is_some()) {
        let joined = panels::join(&mut sample.lines_from(start, rest, notes), notes)?;
        read_lines(joined, key, notes)
    } else {
        named::check_order(&sample.lines, key, notes);
        read_rows(sample, rest, key, notes)
    }
}

/// Reads lines that are known to be rows.
fn read_lines(lines: Vec<Line>, key: &Key, notes: &mut Notes) -> Result<Typed> {
    let stream = &mut lines.into_iter().map(Ok);
    read_rows(Sample::take(stream)?, stream, key, notes)
}

fn read_rows(sample: Sample, rest: &mut Stream, key: &Key, notes: &mut Notes) -> Result<Typed> {
    if let Some(contour) = key.contour {
        return contour.read(&mut sample.lines_from(0, rest, notes), key, notes);
    }
    let Head { start, syntax, likeness, size_line, count_line } = Head::find(&sample, key, notes)?;
    let (mut rows, mut below) = (Rows::new(key, syntax), Below::new(likeness));
    for line in sample.lines.into_iter().skip(start).map(Ok).chain(rest) {
        let line = line?;
        if !below.has_begun() && rows.feed_packed(&line)?
            || below.takes(&line, &rows, key, notes)?
        {
            continue;
        }
        let is_first = rows.is_empty();
        rows.feed(&line).map_err(|error| {
            prose::stray_text(&line, key).filter(|_| !is_first).unwrap_or(error)
        })?;
    }
    let mut typed = rows.finish()?;
    if let Some(size_line) = size_line {
        size_line.impose_on(&mut typed)?;
    } else if let Some(count_line) = count_line {
        count_line.check(&typed, notes);
    }
    Ok(typed)
}

pub(super) fn several_boards(line: usize, key: &Key) -> Error {
    let advice = match key.is_batch {
        true => "leave an empty line between boards".into(),
        false => message!["say ", Setting::Batch, " to read several"],
    };
    Error::input("another board seems to begin here").at(line, 1).hint(advice)
}
