//! From an input to its boards.

mod case_maker;

use std::fmt;
use std::io::Read;

use crate::base::Result;
use crate::format::board::{self, Key, Notation, Outline, Typed};
use crate::format::flip::Id;
use crate::format::judges::{Frame, Framed};
use crate::format::text::{Line, Lines, Source};
use crate::format::{Case, pbm};
use crate::puzzle::{PuzzleBuilder, Size};
use case_maker::CaseMaker;

/// The boards of an input: text in any form that has one meaning, PBM images, Flip IDs, or a
/// judge's file if the builder has its preset. It streams, so an input may be endless.
///
/// In a batch, a board that cannot be read is an error in its place, and the rest follow.
pub struct Reader<'a> {
    state: State<'a>,
    maker: CaseMaker,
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
    /// The first word of a batch's first title, by which later titles are known.
    title_word: Option<String>,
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
            maker: CaseMaker::new(builder),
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
        let builder = &self.maker.builder;
        if let (Some(rows), Some(cols)) = (builder.rows, builder.cols) {
            Size::new(rows, cols)?;
        }
        let (key, mut source) = (Key::new(builder, &self.notation)?, Source::open(input)?);
        let frame = if let Source::Text(lines) = &mut source {
            Frame::detect(lines, builder, &key)?
        } else {
            None
        };
        Ok(State::Open(Box::new(Opened {
            source,
            key,
            frame,
            place: Place::Start,
            title_word: None,
        })))
    }

    fn read(&mut self) -> Result<Option<Case>> {
        // The state is put back only where the input can go on.
        let state = match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(input) => self.open(input)?,
            state => state,
        };
        let State::Open(mut opened) = state else { return Ok(None) };
        let (Opened { source, key, frame, place, title_word }, maker) =
            (&mut *opened, &mut self.maker);
        let case = match (source, frame) {
            (Source::Image(bytes), _) => {
                if pbm::is_at_end(bytes)? {
                    return Ok(None);
                }
                let image = pbm::read_image(bytes)?;
                if !self.is_batch {
                    pbm::expect_end(bytes)?;
                }
                maker.make(Typed::of_image(image))
            }
            (Source::Text(lines), Some(frame)) => match frame.next(lines, &maker.builder, key)? {
                Some(Framed::Board(typed, name)) => {
                    maker.make(typed).map(|case| Case { name, ..case })
                }
                Some(Framed::Machine(case)) => Ok(case),
                None => return Ok(None),
            },
            (Source::Text(lines), None) if self.is_batch => {
                match next_of_batch(lines, maker, key, place, title_word)? {
                    Some(case) => case,
                    None => return Ok(None),
                }
            }
            (Source::Text(lines), None) => return maker.read_block(lines, key).map(Some),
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
        f.debug_struct("Reader").field("builder", &self.maker.builder).finish_non_exhaustive()
    }
}

/// The outer error ends the batch, and the inner is one board's.
fn next_of_batch(
    lines: &mut Lines,
    maker: &mut CaseMaker,
    key: &Key,
    place: &mut Place,
    title_word: &mut Option<String>,
) -> Result<Option<Result<Case>>> {
    let cells = maker.known_cells();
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
                if (is_first || first_word(&title) == title_word.as_deref())
                    && Outline::of(&title.text, key).is_prose()
                    && Id::find(&title).is_none() =>
            {
                *title_word = first_word(&title).map(String::from);
            }
            Some(line) => break line,
            None if is_first => return Err(lines.error_at_end("there is no board")),
            None => return Ok(None),
        }
    };
    if *place == Place::AfterLine && first.number <= before + 1 || is_whole(&first) {
        *place = Place::AfterLine;
        return Ok(Some(maker.read_block(&mut std::iter::once(Ok(first)), key)));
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
    let case = maker.read_block(&mut block, key);
    block.try_for_each(|line| line.map(drop))?;
    Ok(Some(case))
}

fn first_word(line: &Line) -> Option<&str> {
    line.text.split_whitespace().next()
}
