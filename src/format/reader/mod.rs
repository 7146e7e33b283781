//! From an input to its boards.
//!
//! A [`Reader`] settles once what its input is: images, a judge's file, a `batch` or one board. A
//! `CaseMaker` reads each text, as `json`, a `flip` ID or a board, and gives it its puzzle. In a
//! batch, a `template` reads the boards that are laid out like the last.

mod batch;
mod block;
mod case_maker;
mod flip;
mod json;
mod judged;
pub(crate) mod presses;
mod tally;
mod template;

use std::fmt;
use std::io::Read;

use batch::Batch;
use case_maker::CaseMaker;
use judged::{Item, Judged};

use super::board::data::{CellData, Layout};
use super::board::{Notation, Typed};
use super::case::Case;
use super::pbm;
use super::text::{Bytes, Document, Lines, Notes, Source};
use crate::base::{Error, Result};
use crate::puzzle::{Puzzle, PuzzleBuilder, Size};

/// The boards of an input: text in any form that has one meaning, PBM images, Flip IDs, or a
/// judge's file if the builder has its preset. It streams, so an input may be endless.
///
/// In a batch, a board that cannot be read is an error in its place, and the rest follow.
pub struct Reader<'a> {
    state: State<'a>,
    builder: PuzzleBuilder,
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
    maker: CaseMaker,
}

enum Input<'a> {
    /// With the header of the last image.
    Images(Bytes<'a>, Option<pbm::Header>),
    Judged(Lines<'a>, Judged),
    Batch(Lines<'a>, Box<Batch>),
    Single(Document<'a>),
}

impl<'a> Reader<'a> {
    /// A reader of one board. Where the builder sets no size, the board does.
    pub fn new(input: impl Read + 'a, builder: PuzzleBuilder) -> Self {
        Self {
            state: State::Unopened(Box::new(input)),
            builder,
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
        let builder = &self.builder;
        if let (Some(rows), Some(cols)) = (builder.rows, builder.cols) {
            Size::new(rows, cols)?;
        }
        let maker = CaseMaker::new(builder.clone(), self.notation.clone(), self.is_batch)?;
        let input = match judged::open(input, builder)? {
            Source::Image(bytes) => Input::Images(bytes, None),
            Source::Text(mut lines) => match Judged::detect(&mut lines, builder)? {
                Some(judged) => Input::Judged(lines, judged),
                None if self.is_batch => Input::Batch(lines, Box::default()),
                None => Input::Single(Document::begin(lines)?),
            },
        };
        Ok(Box::new(Opened { input, maker }))
    }

    fn read(&mut self) -> Result<Option<Case>> {
        // The state is put back only where the input can go on.
        let mut opened = match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(input) => self.open(input)?,
            State::Open(opened) => opened,
            State::Ended => return Ok(None),
        };
        let Opened { input, maker } = &mut *opened;
        let notes = &mut self.notes;
        let case = match input {
            Input::Images(bytes, last) => pbm::next_image(bytes, last, self.is_batch, notes)?
                .map(|image| maker.make(Typed::of_image(image))),
            Input::Judged(lines, judged) => {
                judged.next(lines, &maker.builder, &maker.key, notes)?.map(|item| match item {
                    Item::Board(typed, name) => maker.make(typed).map(|case| Case { name, ..case }),
                    Item::Machine(case) => Ok(case),
                })
            }
            Input::Batch(lines, batch) => batch.next(lines, maker, notes)?,
            Input::Single(document) => {
                return maker.read_one(std::mem::take(document), notes).map(Some);
            }
        };
        if case.is_some() {
            self.state = State::Open(opened);
        }
        case.transpose()
    }
}

/// Gives boards that come as data their puzzles, as a [`Reader`] does for those of a text.
pub(crate) struct DataReader(CaseMaker);

impl DataReader {
    /// `likely` is the builder's puzzle, if that has been built already.
    pub fn new(
        builder: PuzzleBuilder,
        notation: &Notation,
        likely: Option<Puzzle>,
    ) -> Result<Self> {
        Ok(Self(CaseMaker { last: likely, ..CaseMaker::new(builder, notation.clone(), false)? }))
    }

    #[inline]
    pub fn case(&mut self, cells: CellData) -> Result<Case> {
        let CaseMaker { key, last, .. } = &self.0;
        let is_plain = key.places.is_none() && key.contour.is_none() && !key.respells_numbers();
        match (cells.layout, last) {
            // Most boards of a stack are states at the size of the last, and need no reading.
            (Layout::Grid(board), Some(last))
                if is_plain
                    && board.size() == last.size()
                    && board.0.digits.greatest() < key.states =>
            {
                Ok(Case::new(last.clone(), board))
            }
            (layout, _) => self.read(CellData { layout, ..cells }),
        }
    }

    fn read(&mut self, cells: CellData) -> Result<Case> {
        let typed = cells.into_typed(&self.0.key)?;
        self.0.make(typed).map_err(Error::unplaced)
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
        f.debug_struct("Reader").field("builder", &self.builder).finish_non_exhaustive()
    }
}
