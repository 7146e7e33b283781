//! The boards of an input, read so that no answer waits for the next of them.
//!
//! Reading may block on someone who wants our last answer first. So before each read of the input,
//! a [`Feed`] hands on the boards that it has, and before waiting for more it sends out the answers.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::{self, JoinHandle};

use unlit::format::Case;

use crate::console::Console;

pub type CaseReader = Box<dyn Iterator<Item = unlit::Result<Case>>>;

/// Opens an input's cases, given what to do before each read of the input.
pub type Opener = Box<dyn FnOnce(Box<dyn FnMut()>) -> CaseReader + Send>;

/// An input that announces each read.
pub struct Announced<R> {
    pub bytes: R,
    pub before_read: Box<dyn FnMut()>,
}

impl<R: Read> Read for Announced<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_read)();
        self.bytes.read(buffer)
    }
}

/// It lends its cases, since freeing them on another thread than made them costs more than solving
/// a small one.
pub struct Feed {
    source: Source,
    cases: Vec<Case>,
    /// How many of the cases have been lent.
    lent: usize,
    console: Console,
}

enum Source {
    ThisThread(CaseReader),
    OtherThread {
        parcels: Receiver<Parcel>,
        spent: Sender<Vec<Case>>,
        reader: Option<JoinHandle<()>>,
    },
}

/// The cases that came between two reads of the input, or an error in the place of one.
type Parcel = unlit::Result<Vec<Case>>;

impl Feed {
    /// Reads each board when it is asked for.
    pub fn on_demand(open: Opener, console: &Console) -> Self {
        let flushed = console.clone();
        Self::new(Source::ThisThread(open(Box::new(move || send_answers(&flushed)))), console)
    }

    /// Reads on a thread of its own, a little ahead of what is asked for.
    pub fn ahead(open: Opener, console: &Console) -> Self {
        let ((to_solver, parcels), (spent, to_free)) = (mpsc::sync_channel(1), mpsc::channel());
        // The opener follows the thread, so that it is still ours if the system refuses that.
        let (to_reader, opener) = mpsc::channel();
        let read = move || {
            if let Ok(open) = opener.recv() {
                read_ahead(open, to_solver, to_free);
            }
        };
        let reader = thread::Builder::new().spawn(read).ok();
        match to_reader.send(open) {
            Ok(()) => Self::new(Source::OtherThread { parcels, spent, reader }, console),
            Err(refused) => Self::on_demand(refused.0, console),
        }
    }

    fn new(source: Source, console: &Console) -> Self {
        Self { source, cases: Vec::new(), lent: 0, console: console.clone() }
    }

    pub fn next(&mut self) -> Option<unlit::Result<&Case>> {
        if self.lent == self.cases.len() {
            self.lent = 0;
            if let Err(error) = self.refill()? {
                return Some(Err(error));
            }
        }
        self.lent += 1;
        Some(Ok(&self.cases[self.lent - 1]))
    }

    /// `None` at the end of the input.
    fn refill(&mut self) -> Option<unlit::Result<()>> {
        let Self { source, cases, console, .. } = self;
        console.doing("reading", || match source {
            Source::ThisThread(reader) => {
                cases.clear();
                Some(reader.next()?.map(|case| cases.push(case)))
            }
            Source::OtherThread { parcels, spent, reader } => {
                spent.send(std::mem::take(cases)).ok();
                let parcel = parcels.try_recv().or_else(|_| {
                    send_answers(console);
                    parcels.recv()
                });
                // A reader that broke down must not pass for the end of the input.
                if let Some(Err(panic)) = reader.take_if(|_| parcel.is_err()).map(JoinHandle::join)
                {
                    std::panic::resume_unwind(panic);
                }
                Some(parcel.ok()?.map(|parcel| *cases = parcel))
            }
        })
    }
}

/// A failure stays in the buffer, for the next write to report.
fn send_answers(console: &Console) {
    console.clone().flush().ok();
}

/// Reads to the end of the input, or until nobody listens.
fn read_ahead(open: Opener, parcels: SyncSender<Parcel>, spent: Receiver<Vec<Case>>) {
    let packer =
        Rc::new(RefCell::new(Packer { cases: Vec::new(), parcels, spent, is_heard: true }));
    let before_read = packer.clone();
    for case in open(Box::new(move || before_read.borrow_mut().send_cases())) {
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
