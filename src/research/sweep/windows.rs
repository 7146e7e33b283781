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

/// A puzzle, with its result once it has one.
type Slot<T, R> = (T, Option<Result<R>>);

/// Each puzzle with its result. `measure` gives none where it needs more effort. The results end
/// with an error if the source has one, or if the call is cancelled.
pub(super) fn in_order<S: Source<Item: Send>, R: Send>(
    source: S,
    call: Call,
    measure: impl Fn(&S::Item, Effort, &Call) -> Result<Option<R>> + Sync,
) -> impl Iterator<Item = Result<(S::Item, R)>> {
    let (mut source, mut fault) = (Some(source), None);
    let (mut ready, mut window) = (Vec::<Slot<S::Item, R>>::new().into_iter(), call.threads);
    std::iter::from_fn(move || {
        if ready.len() == 0 {
            call.resume();
            let (started, mut slots) = (Instant::now(), Vec::with_capacity(window));
            while let Some(open) = &mut source
                && (slots.is_empty() || slots.len() < window && !open.may_block())
            {
                match open.next() {
                    Some(Ok(item)) => slots.push((item, None)),
                    end => (source, fault) = (None, end.and_then(Result::err)),
                }
            }
            if let Some(cancelled) = call.check().err().filter(|_| !slots.is_empty()) {
                (source, fault, slots) = (None, Some(cancelled), Vec::new());
            }
            measure_briefly(&mut slots, &call, &measure);
            window = match started.elapsed() < DURATION {
                true => (2 * window).min(MOST_PER_THREAD * call.threads),
                false => (window / 2).max(4 * call.threads),
            };
            ready = slots.into_iter();
        }
        let Some((item, result)) = Iterator::next(&mut ready) else { return fault.take().map(Err) };
        let result = result.or_else(|| {
            call.resume();
            call.advance(1);
            measure(&item, Effort::Any, &call.unwatched()).transpose()
        });
        Some(result?.map(|result| (item, result)))
    })
}

fn measure_briefly<T: Send, R: Send>(
    slots: &mut [Slot<T, R>],
    call: &Call,
    measure: &(impl Fn(&T, Effort, &Call) -> Result<Option<R>> + Sync),
) {
    if slots.len() > 1 {
        let (serial, at_once) =
            (call.for_subtask(), slots.len().div_ceil(TASKS_PER_THREAD * call.threads));
        call.unlimited().deal(
            slots.chunks_mut(at_once),
            || (),
            |(), slots| {
                for (item, result) in &mut *slots {
                    *result = measure(item, Effort::Brief, &serial).transpose();
                }
                call.advance(slots.iter().filter(|slot| slot.1.is_some()).count() as u64);
            },
        );
    }
}
