//! From an input to its boards, each fitted to a puzzle.

use std::fmt;
use std::io::Read;

use super::board::{self, Key, Notation, Outline, Typed, plain_char, several_boards};
use super::flip::Id;
use super::judges::{Frame, Framed};
use super::lines::{Line, Lines, Source};
use super::{Case, pbm};
use crate::bits::Bits;
use crate::digits::Digits;
use crate::error::{Error, Result, counted};
use crate::geometry::Size;
use crate::puzzle::preset::Framing;
use crate::puzzle::{Board, Grid, Puzzle, PuzzleBuilder};

/// The boards of an input: text in any form that has one meaning, PBM images, Flip IDs, or a
/// judge's file if the builder has its preset. It streams, so an input may be endless.
///
/// In a batch, a board that cannot be read is an error in its place, and the rest follow.
pub struct Reader<'a> {
    state: State<'a>,
    fitter: Fitter,
    notation: Notation,
    is_batch: bool,
}

enum State<'a> {
    Unopened(Box<dyn Read + 'a>),
    Open(Box<Opened<'a>>),
    Ended,
}

struct Opened<'a> {
    source: Source<'a>,
    key: Key,
    frame: Option<Frame>,
    place: Place,
}

/// What the last board of a batch was.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Start,
    AfterLine,
    AfterBlock,
}

impl<'a> Reader<'a> {
    /// A reader of one board. Where the builder sets no size, the board does.
    pub fn new(input: impl Read + 'a, builder: PuzzleBuilder) -> Self {
        Self {
            state: State::Unopened(Box::new(input)),
            fitter: Fitter { builder, last: None },
            notation: Notation::new(),
            is_batch: false,
        }
    }

    /// Says how symbols are read.
    #[must_use]
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Reads many boards: parted by blank lines, or one a line where a line is a whole board.
    #[must_use]
    pub fn batch(self, is_batch: bool) -> Self {
        Self { is_batch, ..self }
    }

    fn open(&self, input: Box<dyn Read + 'a>) -> Result<State<'a>> {
        let builder = &self.fitter.builder;
        if let (Some(rows), Some(cols)) = (builder.rows, builder.cols) {
            Size::new(rows, cols)?;
        }
        let (key, mut source) = (Key::new(builder, &self.notation)?, Source::open(input)?);
        let frame = if let Source::Text(lines) = &mut source {
            Frame::detect(lines, builder, &key)?
        } else {
            None
        };
        Ok(State::Open(Box::new(Opened { source, key, frame, place: Place::Start })))
    }

    fn read(&mut self) -> Result<Option<Case>> {
        // The state is put back only where the input can go on.
        let state = match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(input) => self.open(input)?,
            state => state,
        };
        let State::Open(mut opened) = state else { return Ok(None) };
        let (Opened { source, key, frame, place }, fitter) = (&mut *opened, &mut self.fitter);
        let case = match (source, frame) {
            (Source::Image(bytes), _) => {
                if pbm::is_at_end(bytes)? {
                    return Ok(None);
                }
                let image = pbm::read_image(bytes)?;
                if !self.is_batch {
                    pbm::expect_end(bytes)?;
                }
                fitter.fit(Typed::of_image(image))
            }
            (Source::Text(lines), Some(frame)) => match frame.next(lines, &fitter.builder, key)? {
                Some(Framed::Board(typed, name)) => {
                    fitter.fit(typed).map(|case| Case { name, ..case })
                }
                Some(Framed::Machine(case)) => Ok(case),
                None => return Ok(None),
            },
            (Source::Text(lines), None) if self.is_batch => {
                match next_of_batch(lines, fitter, key, place)? {
                    Some(case) => case,
                    None => return Ok(None),
                }
            }
            (Source::Text(lines), None) => return fitter.read_block(lines, key).map(Some),
        };
        self.state = State::Open(opened);
        case.map(Some)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("builder", &self.fitter.builder).finish_non_exhaustive()
    }
}

/// The outer error ends the batch, and the inner is one board's.
fn next_of_batch(
    lines: &mut Lines,
    fitter: &mut Fitter,
    key: &Key,
    place: &mut Place,
) -> Result<Option<Result<Case>>> {
    let cells = fitter.known_cells();
    let is_whole = |line: &Line| {
        let outline = Outline::of(&line.text, key);
        outline.is_whole_board()
            || Some(outline.cells) == cells && !outline.is_prose()
            || Id::find(line).is_some()
    };
    let (before, is_first) = (lines.count, *place == Place::Start);
    let first = loop {
        match lines.next_filled()? {
            Some(title)
                if is_first
                    && Outline::of(&title.text, key).is_prose()
                    && Id::find(&title).is_none() => {}
            Some(line) => break line,
            None if is_first => return Err(lines.error_at_end("there is no board")),
            None => return Ok(None),
        }
    };
    if *place == Place::AfterLine && first.number <= before + 1 || is_whole(&first) {
        *place = Place::AfterLine;
        return Ok(Some(fitter.read_block(&mut std::iter::once(Ok(first)), key)));
    }
    *place = Place::AfterBlock;
    // Below a table's first row, `|---|---|` is its ruling and no board.
    let is_table = first.text.contains('|');
    let is_ruling = |line: &Line| is_table && board::is_drawn(&line.text);
    let rest = std::iter::from_fn(|| match lines.next()? {
        Ok(line) if line.is_blank() => None,
        Ok(line) if is_whole(&line) && !is_ruling(&line) => {
            lines.put_back(line);
            None
        }
        line => Some(line),
    });
    let mut block = std::iter::once(Ok(first)).chain(rest.fuse());
    let case = fitter.read_block(&mut block, key);
    block.try_for_each(|line| line.map(drop))?;
    Ok(Some(case))
}

/// Gives each board its puzzle.
struct Fitter {
    builder: PuzzleBuilder,
    /// The last puzzle that had no holes of its own, which the next board is likely to share.
    last: Option<Puzzle>,
}

impl Fitter {
    /// The number of cells, where the user has said it.
    fn known_cells(&self) -> Option<usize> {
        let builder = &self.builder;
        let by_size = builder.rows.zip(builder.cols).map(|(rows, cols)| rows.saturating_mul(cols));
        by_size
            .or(builder.wiring.as_ref().map(|wiring| wiring.lights().cells()))
            .or(builder.preset.map(|preset| preset.0.size.cells()))
    }

    fn read_block(
        &mut self,
        lines: &mut impl Iterator<Item = Result<Line>>,
        key: &Key,
    ) -> Result<Case> {
        const LOOKAHEAD: usize = 40;
        let (mut start, mut bytes) = (Vec::new(), 0);
        while let Some(line) = (start.len() < LOOKAHEAD && bytes < 1 << 16)
            .then(|| lines.next())
            .flatten()
            .transpose()?
        {
            let is_title = |line: &Line| line.is_blank() || Outline::of(&line.text, key).is_prose();
            if let Some(id) = Id::find(&line).filter(|_| start.iter().all(is_title)) {
                let more =
                    lines.find(|line| !line.as_ref().is_ok_and(Line::is_blank)).transpose()?;
                let case = id.read(&self.builder)?;
                return more.map_or(Ok(case), |more| Err(several_boards(more.number)));
            }
            bytes += line.text.len();
            start.push(line);
        }
        if let Some(line) =
            (start.len() < LOOKAHEAD && bytes < 1 << 16).then(|| self.reflowed(&start)).flatten()
        {
            start = vec![line];
        }
        let typed = board::read(&mut start.into_iter().map(Ok).chain(lines), key)?;
        self.fit(typed)
    }

    /// The signs as one line, for the judge that reads them with no regard to whitespace.
    fn reflowed(&self, lines: &[Line]) -> Option<Line> {
        self.builder.preset.filter(|preset| preset.0.framing == Framing::Reflowed)?;
        let text: String = lines
            .iter()
            .flat_map(|line| line.text.chars())
            .filter(|symbol| !symbol.is_whitespace())
            .map(plain_char)
            .collect();
        let fits = Some(text.len()) == self.known_cells()
            && text.bytes().all(|sign| b"+-".contains(&sign));
        fits.then(|| Line { number: lines[0].number, text })
    }

    fn fit(&mut self, mut typed: Typed) -> Result<Case> {
        let placed = |error: Error| error.at(typed.line, 1);
        let size = self.size_for(&typed).map_err(placed)?;
        let puzzle = match (typed.marked.take(), &self.last) {
            (None, Some(last)) if last.size() == size => last.clone(),
            (None, _) => self.last.insert(self.sized(size).build().map_err(placed)?).clone(),
            (Some(mut holes), _) => {
                let without = self.sized(size).build().map_err(placed)?;
                without
                    .lights()
                    .map(Bits::inverted)
                    .iter()
                    .flat_map(Bits::ones)
                    .for_each(|hole| holes.set(hole, true));
                self.sized(size)
                    .holes(Board(Grid { size, digits: Digits::Binary(holes) }))
                    .build()
                    .map_err(placed)?
            }
        };
        typed.board.0.size = size;
        Ok(Case { puzzle, board: typed.board, name: None, lit: typed.lit })
    }

    /// A wiring gets a grid only from the user, not from how its lights were typed.
    fn sized(&self, size: Size) -> PuzzleBuilder {
        let builder = self.builder.clone();
        if builder.wiring.is_some() { builder } else { builder.size(size) }
    }

    fn size_for(&self, typed: &Typed) -> Result<Size> {
        let (builder, found) = (&self.builder, typed.board.size());
        if let Some(lights) = builder
            .wiring
            .as_ref()
            .map(|wiring| wiring.lights().cells())
            .filter(|&lights| lights != found.cells())
        {
            return Err(Error::input(format!(
                "the board has {}, but the wiring has {}",
                counted(found.cells(), "cell"),
                counted(lights, "light")
            )));
        }
        let is_shapeless = builder.wiring.is_some() && builder.rows.or(builder.cols).is_none();
        if typed.is_flat || is_shapeless {
            return builder.size_of_line(found.cells());
        }
        let wanted =
            Size::new(builder.rows.unwrap_or(found.rows()), builder.cols.unwrap_or(found.cols()))?;
        if wanted != found {
            return Err(Error::input(format!(
                "the board is {found}, but the size given is {wanted}"
            ))
            .hint("--size has the rows first, and may be left out"));
        }
        Ok(found)
    }
}
