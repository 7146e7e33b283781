//! Measuring many puzzles on all threads, in order and in constant memory.
//!
//! A *window* of puzzles is dealt out, each to one thread. A long search waits for its turn, and
//! then has all the threads.

use std::time::Duration;

use web_time::Instant;

use super::measure::Effort;
use crate::base::Result;
use crate::run::Call;

/// A window lasts long enough to fill the threads, and short enough to stream.
const DURATION: Duration = Duration::from_millis(200);
const MOST_PER_THREAD: usize = 1 << 11;

/// A thread takes several puzzles at once where a window has more than this many for each.
const TASKS_PER_THREAD: usize = 32;

/// The puzzles of a sweep.
pub(super) trait Source {
    type Item;

    fn next(&mut self) -> Option<Result<Self::Item>>;

    /// Whether the next may be slow to come, so that those before it should not wait.
    fn may_block(&mut self) -> bool {
        false
    }
}

impl<T, I: Iterator<Item = Result<T>>> Source for I {
    type Item = T;

    fn next(&mut self) -> Option<Result<T>> {
        Iterator::next(self)
    }
}

/// A puzzle, with its row once it has one.
struct Slot<T, R> {
    /// Among all the puzzles, from 1.
    place: u64,
    item: T,
    row: Option<Result<R>>,
}

/// A row for each puzzle. `measure` gets its place too, and gives no row where that needs more
/// effort. The rows end with an error if the source has one, or if the call is cancelled.
pub(super) fn in_order<S: Source<Item: Send>, R: Send>(
    source: S,
    call: Call,
    measure: impl Fn(u64, &mut S::Item, Effort, &Call) -> Result<Option<R>> + Sync,
) -> impl Iterator<Item = Result<R>> {
    let mut source = Some(source);
    let mut fault = None;
    let mut taken = 0;
    let mut slots = Vec::new();
    let mut window = call.threads;
    let mut given = 0;
    std::iter::from_fn(move || {
        if given == slots.len() {
            call.resume();
            let started = Instant::now();
            slots.clear();
            given = 0;
            while let Some(open) = &mut source
                && (slots.is_empty() || slots.len() < window && !open.may_block())
            {
                match open.next() {
                    Some(Ok(item)) => {
                        taken += 1;
                        slots.push(Slot { place: taken, item, row: None });
                    }
                    end => (source, fault) = (None, end.and_then(Result::err)),
                }
            }
            if !slots.is_empty()
                && let Some(cancelled) = call.check().err()
            {
                (source, fault, slots) = (None, Some(cancelled), Vec::new());
            }
            measure_briefly(&mut slots, &call, &measure);
            window = match started.elapsed() < DURATION {
                true => (2 * window).min(MOST_PER_THREAD * call.threads),
                false => (window / 2).max(4 * call.threads),
            };
        }
        let Some(Slot { place, item, row }) = slots.get_mut(given) else {
            return fault.take().map(Err);
        };
        given += 1;
        if row.is_none() {
            call.resume();
            call.advance(1);
            *row = measure(*place, item, Effort::Any, &call.unwatched()).transpose();
        }
        row.take()
    })
}

fn measure_briefly<T: Send, R: Send>(
    slots: &mut [Slot<T, R>],
    call: &Call,
    measure: &(impl Fn(u64, &mut T, Effort, &Call) -> Result<Option<R>> + Sync),
) {
    if slots.len() > 1 {
        let serial = call.for_subtask();
        let at_once = slots.len().div_ceil(TASKS_PER_THREAD * call.threads);
        call.unlimited().deal(
            slots.chunks_mut(at_once),
            || (),
            |(), slots| {
                for Slot { place, item, row } in &mut *slots {
                    *row = measure(*place, item, Effort::Brief, &serial).transpose();
                }
                call.advance(slots.iter().filter(|slot| slot.row.is_some()).count() as u64);
            },
        );
    }
}
