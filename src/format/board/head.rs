//! Finding where a board's rows begin, and how they are written.

use std::borrow::Cow;

use super::outline::Outline;
use super::prose::Likeness;
use super::rows::Syntax;
use super::rulings::Rulings;
use super::{Key, Sample, Typed, margins, printed};
use crate::base::{Error, Result, Setting, limits, message};
use crate::format::Notes;
use crate::format::table::{Guess, has_header};
use crate::format::text::Line;
use crate::puzzle::Size;

pub(super) struct Head {
    /// The place in the sample from which the lines are the board's.
    pub start: usize,
    pub syntax: Syntax,
    pub likeness: Likeness,
    pub size_line: Option<SizeLine>,
    pub count_line: Option<CountLine>,
}

/// A line of the sample that has cells or words.
pub(super) struct Written<'a> {
    /// In the sample.
    pub place: usize,
    pub line: &'a Line,
    pub plain: Cow<'a, str>,
    pub outline: Outline,
}

impl Head {
    pub fn find(sample: &Sample, key: &Key, notes: &mut Notes) -> Result<Self> {
        let mut written = written_lines(sample, key);
        let rulings = Rulings::of(&written, key);
        written.retain(|line| !rulings.is_ruling(&line.plain));
        printed::refuse_elided(&written, key)?;
        // What follows the last line that is not made of words may be prose.
        let last = written.iter().rposition(|line| !line.outline.is_wordy(key));
        let last = last.or(written.len().checked_sub(1)).ok_or_else(|| no_board(sample))?;
        let (likeness, mut first) = Likeness::learn(&written[..=last], key);
        limits::TITLE_LINES.check(first)?;

        let table = margins::find(&written, first, key, notes)?;
        let mut size_line = None;
        let header = if table.header.is_some() {
            table.header
        } else if let Some(place) = size_line_among(&written[..=last], first, sample.is_all, key)? {
            size_line = SizeLine::of(&written[place], &written[place + 1])?;
            Some(place)
        } else {
            let is_said = first == 0
                && written.len() > 1
                && has_header(written[0].line.number, key.header, Guess::Data, notes);
            is_said.then_some(0)
        };
        first = header.map_or(first, |header| header + 1);
        let titles = &written[..header.unwrap_or(first)];
        titles.iter().for_each(|title| notes.set_aside(title.line.number));
        let touching = titles
            .last()
            .filter(|title| header.is_none() && title.place + 1 == written[first].place);
        if let Some(title) = touching {
            likeness.check_title(title, key, notes)?;
        }

        let rows = &written[first..=last.max(first)];
        let splitter = table
            .splitter
            .filter(|splitter| table.has_index || margins::is_plain_table(rows, splitter));
        Ok(Self {
            start: first.checked_sub(1).map_or(0, |above| written[above].place + 1),
            syntax: Syntax {
                rulings,
                splitter,
                has_index: table.has_index,
                vector: printed::Vector::of(rows),
            },
            likeness,
            size_line,
            count_line: titles
                .last()
                .filter(|_| !key.is_batch && !key.has_signs)
                .and_then(CountLine::of),
        })
    }
}

fn written_lines<'a>(sample: &'a Sample, key: &Key) -> Vec<Written<'a>> {
    let written = |(place, line): (usize, &'a Line)| {
        let plain = key.plain_line(&line.text);
        Written { place, line, outline: Outline::of_plain(&plain, key), plain }
    };
    sample.lines.iter().enumerate().map(written).filter(|line| line.outline.cells > 0).collect()
}

fn no_board(sample: &Sample) -> Error {
    if !sample.is_all {
        return limits::TITLE_LINES.passed();
    }
    Error::input("there is no board")
        .at(sample.lines.last().map_or(1, |line| line.number), 1)
        .hint("type rows of 1 and 0, as in 010/110/011")
}

/// `R C`, `RxC` or a side, above the rows.
pub(super) struct SizeLine {
    size: Size,
    number: usize,
}

impl SizeLine {
    fn of(line: &Written, row: &Written) -> Result<Option<Self>> {
        let Some((rows, cols)) = claim(&line.outline, &row.outline) else { return Ok(None) };
        let number = line.line.number;
        Ok(Some(Self { size: Size::new(rows, cols).map_err(|error| error.at(number, 1))?, number }))
    }

    pub fn impose_on(&self, typed: &mut Typed) -> Result<()> {
        let (claimed, found) = (self.size, typed.board.size());
        if claimed != found && !(typed.is_flat && claimed.cells() == found.cells()) {
            let reason = format!("this line says {claimed}, but the board is {found}");
            return Err(Error::input(reason).at(self.number, 1).hint("rows come first"));
        }
        (typed.board.0.size, typed.is_flat) = (claimed, false);
        Ok(())
    }
}

/// A title that is only a number.
pub(super) struct CountLine {
    count: usize,
    number: usize,
}

impl CountLine {
    fn of(title: &Written) -> Option<Self> {
        let (count, None) = title.outline.size? else { return None };
        Some(Self { count, number: title.line.number })
    }

    pub fn check(&self, typed: &Typed, notes: &mut Notes) {
        let rows = typed.board.size().rows();
        if self.count > 1 && rows.is_multiple_of(self.count) && rows > self.count {
            let doubt =
                "this is read as a title, but could count the boards below it; if it does, say ";
            notes.warn(self.number, message![doubt, Setting::Batch]);
        }
    }
}

/// The size that a line gives the board below it. A lone number that does not fit is a title.
fn claim(line: &Outline, row: &Outline) -> Option<(usize, usize)> {
    match line.size? {
        (rows, Some(cols)) => Some((rows, cols)),
        (side, None) => {
            (side == row.width || side.checked_mul(side) == Some(row.cells)).then_some((side, side))
        }
    }
}

/// The place of the size line, which stands above the first line that looks like a row, or is that line.
fn size_line_among(
    lines: &[Written],
    first: usize,
    is_all: bool,
    key: &Key,
) -> Result<Option<usize>> {
    let claim_at = |place: usize| claim(&lines[place].outline, &lines.get(place + 1)?.outline);
    let fits = |place: usize| {
        let (rows, cols) = claim_at(place).unwrap_or_default();
        let below = &lines[place + 1..];
        let cells = || below.iter().map(|line| line.outline.cells).sum();
        rows > 0
            && (below[0].outline.width == cols || below.len() == 1)
            && (!is_all || rows.checked_mul(cols) == Some(cells()))
    };
    let above = first.checked_sub(1).filter(|&above| claim_at(above).is_some());
    let Some((rows, cols)) = claim_at(first).filter(|_| !above.is_some_and(fits)) else {
        return Ok(above);
    };
    let (line, next) = (&lines[first].outline, &lines[first + 1].outline);
    let could_be_row = line.has_only_states(key) && line.width == next.width;
    let is_size = match (key.header, key.rows) {
        _ if !fits(first) || !could_be_row => fits(first) || !line.has_only_states(key),
        (Some(said), _) => said,
        (None, Some(given)) => given == rows && key.cols.is_none_or(|given| given == cols),
        (None, None) => {
            return Err(Error::input("this line could be the board's size, or its first row")
                .at(lines[first].line.number, 1)
                .hint(message!["say which with ", Setting::Size, " or ", Setting::Header]));
        }
    };
    Ok(if is_size { Some(first) } else { above })
}
