//! The boards of an input, read so that no answer waits for the next of them.
//!
//! Reading may block on someone who wants our last answer first. So before each read of the input,
//! a [`Feed`] hands on the boards that it has, and before waiting for more it sends out the answers.

use std::cell::RefCell;
use std::io::{self, Read};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::{self, JoinHandle};

use super::given::Wait;
use super::{Stream, Text};
use crate::base::{Error, Result};
use crate::format::Case;
use crate::run::Budget;

pub(super) type CaseReader<'a> = Box<dyn Iterator<Item = Result<Case>> + 'a>;

/// Makes cases of an input's bytes.
pub(super) type Opener = Box<dyn FnOnce(Box<dyn Read>) -> CaseReader<'static> + Send>;

/// An input that announces each read.
struct Announced<R> {
    bytes: R,
    before_read: Box<dyn FnMut()>,
}

impl<R: Read> Read for Announced<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_read)();
        self.bytes.read(buffer)
    }
}

/// It lends its cases, since freeing them on another thread than made them costs more than solving
/// a small one.
pub(super) struct Feed<'a> {
    source: Source<'a>,
    cases: Vec<Case>,
    /// How many of the cases have been lent.
    lent: usize,
}

enum Source<'a> {
    ThisThread(CaseReader<'a>),
    OtherThread {
        parcels: Receiver<Parcel>,
        spent: Sender<Vec<Case>>,
        reader: Option<JoinHandle<()>>,
        wait: Wait,
        budget: Budget,
    },
}

/// The cases that came between two reads of the input, or an error in the place of one.
type Parcel = Result<Vec<Case>>;

impl<'a> Feed<'a> {
    /// Reads each board when it is asked for.
    pub fn on_demand(reader: CaseReader<'a>) -> Self {
        Self { source: Source::ThisThread(reader), cases: Vec::new(), lent: 0 }
    }

    /// Reads on a thread of its own, a little ahead of what is asked for.
    pub fn ahead(stream: Stream, open: Opener, budget: &Budget) -> Self {
        let (to_solver, parcels) = mpsc::sync_channel(1);
        let (spent, to_free) = mpsc::channel();
        // The input follows the thread, so that it is still ours if the system refuses that.
        let (to_reader, input) = mpsc::channel::<(Stream, Opener)>();
        let read = move || {
            if let Ok((stream, open)) = input.recv() {
                read_ahead(stream.bytes, open, to_solver, to_free);
            }
        };
        let reader = thread::Builder::new().spawn(read).ok();
        let wait = stream.wait.clone();
        match to_reader.send((stream, open)) {
            Ok(()) => {
                let budget = budget.clone();
                let source = Source::OtherThread { parcels, spent, reader, wait, budget };
                Self { source, cases: Vec::new(), lent: 0 }
            }
            Err(mpsc::SendError((stream, open))) => {
                Self::on_demand(open(Text::Stream(stream).awaited(budget)))
            }
        }
    }

    /// Moves on to the next case. `None` at the end of the input.
    #[inline]
    pub fn advance(&mut self) -> Option<Result<()>> {
        if self.lent == self.cases.len() {
            self.lent = 0;
            if let Err(error) = self.refill()? {
                return Some(Err(error));
            }
        }
        self.lent += 1;
        Some(Ok(()))
    }

    /// The case that [`advance`](Self::advance) has moved on to.
    #[inline]
    pub fn current(&self) -> &Case {
        &self.cases[self.lent - 1]
    }

    fn refill(&mut self) -> Option<Result<()>> {
        let cases = &mut self.cases;
        match &mut self.source {
            Source::ThisThread(reader) => {
                cases.clear();
                Some(reader.next()?.map(|case| cases.push(case)))
            }
            Source::OtherThread { parcels, spent, reader, wait, budget } => {
                spent.send(std::mem::take(cases)).ok();
                let mut parcel = parcels.try_recv().ok();
                if parcel.is_none() {
                    wait(&mut || {
                        parcel = match budget.is_cancelled() {
                            true => Some(Err(Error::interrupted("interrupted"))),
                            false => parcels.recv().ok(),
                        }
                    });
                }
                // A reader that broke down must not pass for the end of the input.
                if let Some(Err(panic)) = reader.take_if(|_| parcel.is_none()).map(JoinHandle::join)
                {
                    std::panic::resume_unwind(panic);
                }
                Some(parcel?.map(|parcel| *cases = parcel))
            }
        }
    }
}

/// Reads to the end of the input, or until nobody listens.
fn read_ahead(
    bytes: Box<dyn Read + Send>,
    open: Opener,
    parcels: SyncSender<Parcel>,
    spent: Receiver<Vec<Case>>,
) {
    let packer =
        Rc::new(RefCell::new(Packer { cases: Vec::new(), parcels, spent, is_heard: true }));
    let shared = packer.clone();
    let before_read = Box::new(move || shared.borrow_mut().send_cases());
    for case in open(Box::new(Announced { bytes, before_read })) {
        let mut packer = packer.borrow_mut();
        match case {
            Ok(case) => packer.cases.push(case),
            Err(error) => {
                packer.send_cases();
                packer.send(Err(error));
            }
        }
        if !packer.is_heard {
            return;
        }
    }
    packer.borrow_mut().send_cases();
}

struct Packer {
    cases: Vec<Case>,
    parcels: SyncSender<Parcel>,
    spent: Receiver<Vec<Case>>,
    is_heard: bool,
}

impl Packer {
    fn send_cases(&mut self) {
        if !self.cases.is_empty() {
            let mut empty = self.spent.try_iter().last().unwrap_or_default();
            empty.clear();
            let cases = std::mem::replace(&mut self.cases, empty);
            self.send(Ok(cases));
        }
    }

    fn send(&mut self, parcel: Parcel) {
        self.is_heard &= self.parcels.send(parcel).is_ok();
    }
}
