//! From an input to its boards.
//!
//! A [`Reader`] settles once what its input is: images, a judge's file, a `batch` or one board. The
//! boards themselves are read in `board`, and a `CaseMaker` then gives each its puzzle. A batch is
//! cut into `block`s of lines, and a `template` reads those that are laid out like the last.

mod batch;
mod block;
mod case_maker;
mod template;

use std::fmt;
use std::io::Read;

use batch::Batch;
use case_maker::CaseMaker;

use super::board::{Key, Notation, Typed};
use super::data::CellData;
use super::judges::{self, Frame, Framed};
use super::text::{Bytes, Lines, Source};
use super::{Case, Notes, pbm};
use crate::base::{Error, Result};
use crate::puzzle::{Puzzle, PuzzleBuilder, Size};

/// The boards of an input: text in any form that has one meaning, PBM images, Flip IDs, or a
/// judge's file if the builder has its preset. It streams, so an input may be endless.
///
/// In a batch, a board that cannot be read is an error in its place, and the rest follow.
pub struct Reader<'a> {
    state: State<'a>,
    maker: CaseMaker,
    notation: Notation,
    is_batch: bool,
    notes: Notes,
}

enum State<'a> {
    Unopened(Box<dyn Read + 'a>),
    Open(Box<Opened<'a>>),
    Ended,
}

struct Opened<'a> {
    input: Input<'a>,
    key: Key,
}

enum Input<'a> {
    /// With the header of the last image.
    Images(Bytes<'a>, Option<pbm::Header>),
    Judged(Lines<'a>, Frame),
    Batch(Lines<'a>, Box<Batch>),
    Single(Lines<'a>),
}

impl<'a> Reader<'a> {
    /// A reader of one board. Where the builder sets no size, the board does.
    pub fn new(input: impl Read + 'a, builder: PuzzleBuilder) -> Self {
        Self {
            state: State::Unopened(Box::new(input)),
            maker: CaseMaker::new(builder),
            notation: Notation::new(),
            is_batch: false,
            notes: Notes::default(),
        }
    }

    /// Says how symbols are read.
    #[must_use]
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Reads many boards: parted by blank lines, one a line where a line is a whole board, below a
    /// count or their sizes, or as a list in JSON.
    #[must_use]
    pub fn batch(self, is_batch: bool) -> Self {
        Self { is_batch, ..self }
    }

    /// The remarks on what has been read so far.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    fn open(&self, input: Box<dyn Read + 'a>) -> Result<Box<Opened<'a>>> {
        let builder = &self.maker.builder;
        if let (Some(rows), Some(cols)) = (builder.rows, builder.cols) {
            Size::new(rows, cols)?;
        }
        let key = Key { is_batch: self.is_batch, ..Key::new(builder, &self.notation)? };
        let input = match judges::open(input, builder)? {
            Source::Image(bytes) => Input::Images(bytes, None),
            Source::Text(mut lines) => match Frame::detect(&mut lines, builder, &key)? {
                Some(frame) => Input::Judged(lines, frame),
                None if self.is_batch => Input::Batch(lines, Box::default()),
                None => Input::Single(lines),
            },
        };
        Ok(Box::new(Opened { input, key }))
    }

    fn read(&mut self) -> Result<Option<Case>> {
        // The state is put back only where the input can go on.
        let mut opened = match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(input) => self.open(input)?,
            State::Open(opened) => opened,
            State::Ended => return Ok(None),
        };
        let (Opened { input, key }, maker, notes) =
            (&mut *opened, &mut self.maker, &mut self.notes);
        let case = match input {
            Input::Images(bytes, last) => pbm::next_image(bytes, last, self.is_batch, notes)?
                .map(|image| maker.make(Typed::of_image(image))),
            Input::Judged(lines, frame) => {
                frame.next(lines, &maker.builder, key, notes)?.map(|framed| match framed {
                    Framed::Board(typed, name) => {
                        maker.make(typed).map(|case| Case { name, ..case })
                    }
                    Framed::Machine(case) => Ok(case),
                })
            }
            Input::Batch(lines, batch) => batch.next(lines, maker, key, notes)?,
            Input::Single(lines) => return Ok(Some(maker.read(lines, key, notes)?.case)),
        };
        if case.is_some() {
            self.state = State::Open(opened);
        }
        case.transpose()
    }
}

/// Gives boards that come as data their puzzles, as a [`Reader`] does for those of a text.
pub(crate) struct DataReader {
    maker: CaseMaker,
    key: Key,
}

impl DataReader {
    /// `likely` is the builder's puzzle, if that has been built already.
    pub fn new(
        builder: PuzzleBuilder,
        notation: &Notation,
        likely: Option<Puzzle>,
    ) -> Result<Self> {
        let key = Key::new(&builder, notation)?;
        Ok(Self { maker: CaseMaker { builder, last: likely }, key })
    }

    #[inline]
    pub fn case(&mut self, cells: CellData) -> Result<Case> {
        let typed = cells.into_board(&self.key)?;
        self.maker.make(typed).map_err(Error::unplaced)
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
