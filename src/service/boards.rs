//! From the boards of a request to cases, each with its puzzle.

use std::io::Read;

use super::feed::{CaseReader, Feed, Opener};
use super::{Given, Remarks, Setup, Text};
use crate::base::{Error, Result, Setting, Subject, at_most_one, message};
use crate::format::data::CellData;
use crate::format::{Case, DataReader, Notation, Origin, Reader};
use crate::puzzle::{Board, Puzzle, PuzzleBuilder};
use crate::run::Budget;

/// The boards that a question is about.
pub enum Boards<'a> {
    /// Exactly one, unless it is the text of a batch.
    One(Given<CellData>),
    /// As many as the text has. Even without a batch, a judge's input may have several.
    All(Text),
    /// A batch that a program gives one board at a time.
    Each(Box<dyn Iterator<Item = Given<CellData>> + Send + 'a>),
}

/// The boards of a request, read as they are asked for.
pub struct Cases<'a> {
    feed: Feed<'a>,
    subject: Subject,
    /// The one puzzle that they must belong to, if there is one.
    puzzle: Option<Puzzle>,
    pub(super) is_batch: bool,
    count: u64,
}

impl<'a> Cases<'a> {
    pub(super) fn open(
        boards: Option<Boards<'a>>,
        is_all_on: bool,
        is_batch: bool,
        setup: &Setup,
        budget: &Budget,
        remarks: &Remarks,
    ) -> Result<Self> {
        at_most_one(&[(Setting::Board, boards.is_some()), (Setting::AllOn, is_all_on)])?;
        at_most_one(&[(Setting::Batch, is_batch), (Setting::AllOn, is_all_on)])?;
        let subject = match &boards {
            Some(Boards::One(Given::Text(text)) | Boards::All(text)) => {
                text.subject(Setting::Board)
            }
            _ => Setting::Board.into(),
        };
        let is_batch = is_batch || matches!(boards, Some(Boards::Each(_)));
        let puzzle = setup.fixed().map(|fixed| fixed.puzzle.clone());
        let builder = setup.builder()?;
        let notation = setup.description().notation();
        let reading =
            Reading { builder, notation, subject: subject.clone(), remarks: remarks.clone() };
        let is_single = !is_batch && matches!(boards, Some(Boards::One(_)));
        let feed = match boards {
            None if is_all_on => {
                let puzzle = setup.puzzle()?;
                let board = Board::all_on(puzzle.size());
                Feed::on_demand(Box::new([Ok(Case::new(puzzle, board))].into_iter()))
            }
            None => {
                let error = Error::input(message!["give one, or say ", Setting::AllOn]);
                return Err(error.about(Setting::Board));
            }
            Some(Boards::One(Given::Text(text)) | Boards::All(text)) if !is_single => {
                let origin = text.origin();
                let open: Opener = Box::new(move |bytes| reading.cases(bytes, origin, is_batch));
                match text {
                    Text::Stream(stream) if is_batch && budget.call().threads > 1 => {
                        Feed::ahead(stream, open, budget)
                    }
                    text => Feed::on_demand(open(text.awaited(budget))),
                }
            }
            Some(Boards::All(text)) => Feed::on_demand(reading.cases_of_one(text, budget)),
            Some(Boards::One(board)) => {
                reading.each([board].into_iter(), puzzle.clone(), budget)?
            }
            Some(Boards::Each(boards)) => reading.each(boards, puzzle.clone(), budget)?,
        };
        Ok(Self { feed, subject, puzzle, is_batch, count: 0 })
    }

    /// The next case. In a batch, one that cannot be read is an error, and the rest follow.
    #[allow(clippy::should_implement_trait, reason = "it lends its items")]
    pub fn next(&mut self) -> Option<Result<&Case>> {
        Some(self.advance()?.map(|()| self.current()))
    }

    #[inline]
    pub(super) fn advance(&mut self) -> Option<Result<()>> {
        let read = self.feed.advance()?;
        self.count += 1;
        Some(read.and_then(|()| self.check_puzzle()).map_err(|error| error.about(self.subject())))
    }

    #[inline]
    pub(super) fn current(&self) -> &Case {
        self.feed.current()
    }

    /// The board that was read last.
    pub(super) fn subject(&self) -> Subject {
        Subject {
            item: if self.is_batch { self.count.checked_sub(1) } else { None },
            ..self.subject.clone()
        }
    }

    pub(super) fn only_one(mut self) -> Result<Case> {
        let first = self.next().map(|case| case.cloned());
        only_one(first, || self.next().is_some()).map_err(|error| error.about(self.subject))
    }

    fn check_puzzle(&self) -> Result<()> {
        match (&self.current().puzzle, &self.puzzle) {
            (own, Some(fixed)) if own != fixed => {
                Err(Error::input(format!("its puzzle ({own}) is not the solver's ({fixed})"))
                    .hint(message!["give the solver the board's ", Setting::Holes]))
            }
            _ => Ok(()),
        }
    }
}

fn only_one(first: Option<Result<Case>>, has_more: impl FnOnce() -> bool) -> Result<Case> {
    let case = first.ok_or_else(|| Error::input("there is no board"))??;
    if has_more() {
        return Err(Error::input("this takes one board, but there are more").hint(message![
            "only ",
            Setting::Batch,
            " solves several"
        ]));
    }
    Ok(case)
}

/// All that it takes to read boards.
struct Reading {
    builder: PuzzleBuilder,
    notation: Notation,
    subject: Subject,
    remarks: Remarks,
}

impl Reading {
    fn cases_of_one(&self, text: Text, budget: &Budget) -> CaseReader<'static> {
        let origin = text.origin();
        self.cases(text.awaited(budget), origin, false)
    }

    fn cases(&self, bytes: Box<dyn Read>, origin: Origin, is_batch: bool) -> CaseReader<'static> {
        let mut notation = self.notation.clone();
        notation.said.origin = origin;
        let mut reader =
            Reader::new(bytes, self.builder.clone()).notation(notation).batch(is_batch);
        let (subject, remarks) = (self.subject.clone(), self.remarks.clone());
        let mut has_begun = false;
        Box::new(std::iter::from_fn(move || {
            let case = reader.next();
            // A summary follows the first board or the last.
            if !has_begun || case.is_none() {
                remarks.note(&subject, reader.notes());
            }
            has_begun = true;
            case
        }))
    }

    /// Each item is one board. `likely` is the builder's puzzle, if that has been built already.
    fn each<'a>(
        self,
        boards: impl Iterator<Item = Given<CellData>> + 'a,
        likely: Option<Puzzle>,
        budget: &Budget,
    ) -> Result<Feed<'a>> {
        let mut data_reader = DataReader::new(self.builder.clone(), &self.notation, likely)?;
        let budget = budget.clone();
        Ok(Feed::on_demand(Box::new(boards.map(move |board| match board {
            Given::Data(cells) => data_reader.case(cells),
            Given::Text(text) => {
                let mut cases = self.cases_of_one(text, &budget);
                only_one(cases.next(), || cases.next().is_some())
            }
        }))))
    }
}
