//! Sweeping a trellis for its least cost, and tracing the digits that give it.

use std::ops::Range;

use super::steps::{Digit, Step, Steps, count};
use super::table::{Addends, CHUNK, Chunk, Decisions, Metric, Table};
use super::{Generator, Lightest, Swept, Trellis};
use crate::run::{Call, Share};

/// Tracing a task of fewer cycles is done even when time is up, so that its result is not lost.
const SHORT_TRACE: f64 = 1e8;

/// Adding up the costs looks at the clock after so many places.
const CHECKED_EVERY: usize = 64;

pub(super) fn lightest(
    trellis: &Trellis,
    cost: &dyn Fn(usize, u8) -> i64,
    share: Share,
    call: &Call,
) -> Swept {
    let modulus = trellis.modulus;
    let members = &trellis.members;
    // Each place's costs, less their least, so that the narrowest numbers will do.
    let mut costs = Vec::new();
    let mut base = 0;
    let mut range = 0;
    for place in 0..members.rows() {
        if place % CHECKED_EVERY == 0 && call.is_spent() {
            return Swept { lightest: None, is_finished: false };
        }
        let of_shift = |shift| {
            members
                .row(place)
                .map(|(position, unit)| cost(position, modulus.mul(unit, shift)))
                .sum::<i64>()
        };
        let own = Vec::from_iter((0..modulus.get()).map(of_shift));
        let least = own.iter().copied().fold(i64::MAX, i64::min);
        range += own.iter().map(|cost| cost.abs_diff(least)).fold(0, u64::max);
        costs.extend(own.iter().map(|cost| cost.abs_diff(least)));
        base += least;
    }
    let mut swept = if range <= u16::MAX.into() {
        Sweep::<u16>::new(trellis, costs).run(share, call)
    } else if range <= u32::MAX.into() {
        Sweep::<u32>::new(trellis, costs).run(share, call)
    } else {
        Sweep::<u64>::new(trellis, costs).run(share, call)
    };
    for lightest in swept.lightest.iter_mut() {
        lightest.cost += base;
    }
    swept
}

struct Sweep<'a, T> {
    trellis: &'a Trellis,
    steps: Steps,
    /// By place and then by shift.
    costs: Vec<T>,
}

/// What a thread keeps from one task to the next.
#[derive(Default)]
struct Worker<T> {
    table: Table<T>,
    addends: Addends<T>,
    /// What the outer generators add to each place.
    shifts: Vec<u8>,
}

impl<'a, T: Metric> Sweep<'a, T> {
    fn new(trellis: &'a Trellis, costs: Vec<u64>) -> Self {
        let costs =
            costs.into_iter().map(|cost| T::try_from(cost).unwrap_or(T::max_value())).collect();
        Self { trellis, steps: Steps::new(trellis), costs }
    }

    fn run(&self, share: Share, call: &Call) -> Swept {
        let all_tasks = self.trellis.task_count();
        let steps = self.steps.steps.len() as u64;
        let tasks = share.task_count(all_tasks);
        call.begin("sweeping the trellis", (tasks + u64::from(tasks > 1)).saturating_mul(steps));
        let (best, is_finished) = if tasks > 1 {
            self.best_task(share, call)
        } else {
            (share.tasks(all_tasks).next(), true)
        };
        let Some(task) = best else { return Swept { lightest: None, is_finished } };
        let is_short = tasks > 1 && self.trellis.cycles / (all_tasks as f64) < SHORT_TRACE;
        let lightest = self.trace(task, &if is_short { call.unlimited() } else { call.clone() });
        Swept { is_finished: is_finished && lightest.is_some(), lightest }
    }

    /// Also says whether there was time for every task.
    fn best_task(&self, share: Share, call: &Call) -> (Option<u64>, bool) {
        // Threads take a task each while the tables are small, and else share each table.
        let is_wide = self
            .steps
            .layouts
            .iter()
            .any(|layout| CHUNK * layout.chunks() >= self.trellis.tuning.threaded_states);
        let (over_tasks, within_task) =
            if is_wide { (&call.for_subtask(), call) } else { (call, &call.for_subtask()) };
        let new_worker = || (Worker::default(), None::<(T, u64)>, true);
        let (workers, is_dealt) = over_tasks.deal(
            share.tasks(self.trellis.task_count()),
            new_worker,
            |(worker, best, is_whole), task| {
                self.begin(task, worker);
                match self.forward::<false>(
                    0..self.steps.steps.len(),
                    worker,
                    &within_task.unwatched(),
                ) {
                    Some(_) => {
                        *best = best.iter().copied().chain([(self.least(worker), task)]).min()
                    }
                    None => *is_whole = false,
                }
                call.advance(self.steps.steps.len() as u64);
            },
        );
        let best = workers.iter().filter_map(|&(_, best, _)| best).min();
        (best.map(|(_, task)| task), is_dealt && workers.iter().all(|&(.., is_whole)| is_whole))
    }

    fn begin(&self, mut task: u64, worker: &mut Worker<T>) {
        worker.table.load(&[Chunk::default()]);
        worker.shifts.clear();
        worker.shifts.resize(self.trellis.members.rows(), 0);
        for Generator { span, radix } in &self.trellis.outer {
            span.add_to(&mut worker.shifts, (task % u64::from(*radix)) as u8, self.trellis.modulus);
            task /= u64::from(*radix);
        }
    }

    /// After the last step, the table has one state.
    fn least(&self, worker: &Worker<T>) -> T {
        worker.table.entries(&self.steps.layouts[0])[0][0]
    }

    /// Takes the table through these steps. Gives each one's decisions, or `None` if time ran out.
    fn forward<const DECIDES: bool>(
        &self,
        steps: Range<usize>,
        worker: &mut Worker<T>,
        call: &Call,
    ) -> Option<Vec<Decisions>> {
        let serial = call.for_subtask();
        let mut decisions = Vec::new();
        for index in steps {
            let before = &self.steps.layouts[index];
            let after = &self.steps.layouts[index + 1];
            let workers = if CHUNK * before.chunks() >= self.trellis.tuning.threaded_states {
                call
            } else {
                &serial
            };
            let mut decided = Decisions::new();
            match &self.steps.steps[index] {
                Step::Open { radix } => worker.table.open(before, *radix, workers),
                Step::Add(places) => {
                    self.prepare(places.clone(), index, worker);
                    worker.table.add(before, &worker.addends, workers);
                }
                Step::Close { digit, stride } => {
                    decided = worker.table.close::<DECIDES>(after, digit.radix, *stride, workers)
                }
                Step::Rearrange => worker.table.rearrange(before, after, workers),
            }
            decisions.extend(DECIDES.then_some(decided));
            call.advance(1);
            // A step that was cut short has left the table wrong.
            call.check().ok()?;
        }
        Some(decisions)
    }

    /// A place's shift is the sum of what the lane, the row and the task give it.
    fn prepare(
        &self,
        places: Range<usize>,
        step: usize,
        Worker { addends, shifts, .. }: &mut Worker<T>,
    ) {
        let layout = &self.steps.layouts[step];
        let states = usize::from(self.trellis.modulus.get());
        let width = layout.row_chunks();
        let rows = count(&layout.rows);
        (addends.places, addends.states, addends.table_rows) = (places.len(), states, rows);
        addends.rows.resize(places.len() * states * width, Chunk::default());
        addends.residues.clear();
        let (mut by_lane, mut twice) = (Vec::new(), Vec::new());
        for (place, own_rows) in places.clone().zip(addends.rows.chunks_mut(states * width)) {
            self.push_shifts(&layout.rows, place, shifts[place], &mut addends.residues);
            by_lane.clear();
            self.push_shifts(&layout.lanes, place, 0, &mut by_lane);
            twice.clear();
            twice.extend([&self.costs[place * states..][..states]; 2].into_iter().flatten());
            let by_row = &addends.residues[addends.residues.len() - rows..];
            for (residue, row) in own_rows
                .chunks_mut(width)
                .enumerate()
                .filter(|&(residue, _)| by_row.contains(&(residue as u8)))
            {
                let costs: &[T] = &twice[residue..];
                for (cost, &shift) in row.as_flattened_mut().iter_mut().zip(&by_lane) {
                    *cost = costs[usize::from(shift)];
                }
            }
        }
    }

    /// Appends what each value of these digits adds to `first` at a place.
    fn push_shifts(&self, digits: &[Digit], place: usize, first: u8, shifts: &mut Vec<u8>) {
        let modulus = self.trellis.modulus;
        let start = shifts.len();
        shifts.push(first);
        for digit in digits {
            let entry = self.trellis.inner[digit.generator].span.at(place);
            let lower = shifts.len() - start;
            for _ in 1..digit.radix {
                let end = shifts.len();
                shifts.extend_from_within(end - lower..);
                if entry != 0 {
                    for shift in shifts[end..].iter_mut() {
                        *shift = modulus.add(*shift, entry);
                    }
                }
            }
        }
    }

    fn trace(&self, task: u64, call: &Call) -> Option<Lightest> {
        let Trellis { inner, members, modulus, .. } = self.trellis;
        let mut worker = Worker::default();
        let mut digits = vec![0; inner.len()];
        self.begin(task, &mut worker);
        self.trace_steps(0..self.steps.steps.len(), &mut worker, &mut digits, call)?;
        let mut shifts = worker.shifts;
        inner
            .iter()
            .zip(digits)
            .for_each(|(generator, digit)| generator.span.add_to(&mut shifts, digit, *modulus));
        let costs = self
            .costs
            .chunks(modulus.get().into())
            .zip(&shifts)
            .map(|(costs, &shift)| costs[usize::from(shift)].into());
        let moved = shifts.iter().enumerate().filter(|&(_, &shift)| shift != 0);
        let spread = |(place, &shift)| {
            members.row(place).map(move |(position, unit)| (position, modulus.mul(unit, shift)))
        };
        Some(Lightest { cost: costs.sum::<u64>() as i64, shifts: moved.flat_map(spread).collect() })
    }

    /// Finds the digits that close in these steps, given those that close later. Where the decisions
    /// would take too much memory, it traces the second half and then the first again.
    fn trace_steps(
        &self,
        steps: Range<usize>,
        worker: &mut Worker<T>,
        digits: &mut [u8],
        call: &Call,
    ) -> Option<()> {
        let bytes = |index: usize| match self.steps.steps[index] {
            Step::Close { .. } => (CHUNK * self.steps.layouts[index + 1].chunks()) as u64,
            _ => 0,
        };
        let total: u64 = steps.clone().map(bytes).sum();
        if total > self.trellis.tuning.trellis_decisions as u64 && steps.len() > 1 {
            let mut sum = 0;
            let first_half = steps.clone().take_while(|&index| {
                sum += bytes(index);
                2 * sum <= total
            });
            let middle = (steps.start + first_half.count()).clamp(steps.start + 1, steps.end - 1);
            let checkpoint = worker.table.entries(&self.steps.layouts[steps.start]).to_vec();
            self.forward::<false>(steps.start..middle, worker, &call.unwatched())?;
            self.trace_steps(middle..steps.end, worker, digits, call)?;
            worker.table.load(&{ checkpoint });
            return self.trace_steps(steps.start..middle, worker, digits, call);
        }
        let decisions = self.forward::<true>(steps.clone(), worker, call)?;
        for (index, decisions) in steps.zip(decisions).rev() {
            if let Step::Close { digit, .. } = self.steps.steps[index] {
                let strides = self.steps.layouts[index + 1].strides();
                let state: usize = strides
                    .map(|(other, stride)| stride * usize::from(digits[other.generator]))
                    .sum();
                digits[digit.generator] = decisions[state / CHUNK][state % CHUNK];
            }
        }
        Some(())
    }
}
