//! Joining shards, and refusing a set that does not make a whole.

use std::collections::BTreeMap;

use super::Shard;
use super::stored::{Body, Description, Job, Work, inconsistent};
use crate::base::{Error, Result};
use crate::format::Case;
use crate::puzzle::{Board, Method, Origin, Outcome, Presses, Solution, Unsolvable, Witness};
use crate::research::{Measure, Row};
use crate::verify::replay;

/// What the whole run would have found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Merged {
    /// The shards were of one search.
    #[non_exhaustive]
    Solve {
        /// The puzzle and the board.
        case: Case,
        /// The answer, which has been replayed. It is not proven unless every shard finished.
        outcome: Outcome,
        /// The names of the shards that ran out of time.
        unfinished: Vec<String>,
    },
    /// The shards were of one sweep.
    #[non_exhaustive]
    Sweep {
        /// What the puzzles have in common, as a [`Sweep`](crate::research::Sweep) displays it.
        title: String,
        /// What was measured.
        measures: Vec<Measure>,
        /// Every row, in order.
        rows: Vec<Row>,
    },
}

impl Shard {
    /// Joins the shards of one job. Each comes with a name for messages, and as it was read.
    ///
    /// # Errors
    /// If any is damaged, foreign, repeated or missing. The message names them all.
    pub fn merge(shards: impl IntoIterator<Item = (String, Result<Self>)>) -> Result<Merged> {
        let mut by_part = whole_set(shards)?;
        let Some((_, first)) = by_part.first() else {
            return Err(Error::input("there are no shards to merge"));
        };
        match first.job.clone() {
            Job::Solve { method, puzzle, board, .. } => {
                join_search(&puzzle, &board, method.parse()?, by_part)
            }
            Job::Sweep { sample, measures, .. } => {
                let mut rows = Vec::new();
                for (_, shard) in by_part.drain(..) {
                    let Work::Rows(own) = shard.work else { return Err(inconsistent()) };
                    rows.extend(own.into_iter().map(Row::try_from).collect::<Result<Vec<_>>>()?);
                }
                rows.sort_by_key(|row| (row.rows, row.cols));
                let measures = measures.iter().map(|name| name.parse()).collect::<Result<_>>()?;
                Ok(Merged::Sweep { title: sample.to_puzzle()?.family(), measures, rows })
            }
        }
    }
}

/// The job that most of the shards belong to is the one that is meant.
fn whole_set(
    shards: impl IntoIterator<Item = (String, Result<Shard>)>,
) -> Result<Vec<(String, Body)>> {
    const NAMED: usize = 20;
    let (mut faults, mut jobs) = (Vec::new(), Vec::<Vec<(String, Body)>>::new());
    for (name, shard) in shards {
        let is_same = |job: &&mut Vec<(String, Body)>, body: &Body| {
            (&job[0].1.fingerprint, job[0].1.parts) == (&body.fingerprint, body.parts)
        };
        match shard {
            Err(error) => faults.push(format!("{name}: {error}")),
            Ok(Shard(body)) => match jobs.iter_mut().find(|job| is_same(job, &body)) {
                Some(job) => job.push((name, body)),
                None => jobs.push(vec![(name, body)]),
            },
        }
    }
    jobs.sort_by_key(|job| std::cmp::Reverse(job.len()));
    let (mut jobs, mut by_part) = (jobs.into_iter(), BTreeMap::<u32, (String, Body)>::new());
    for (name, body) in jobs.next().into_iter().flatten() {
        match by_part.get(&body.part) {
            Some((other, _)) => faults.push(format!(
                "{name}: repeated: {other} is shard {}/{} too",
                body.part, body.parts
            )),
            None => drop(by_part.insert(body.part, (name, body))),
        }
    }
    faults.extend(jobs.flatten().map(|(name, body)| {
        format!("{name}: foreign: it is shard {}/{} of another job", body.part, body.parts)
    }));
    let parts = by_part.values().next().map_or(0, |(_, body)| body.parts);
    let missing: Vec<u32> = (1..=parts).filter(|part| !by_part.contains_key(part)).collect();
    faults
        .extend(missing.iter().take(NAMED).map(|part| format!("shard {part}/{parts} is missing")));
    faults.extend(
        (missing.len() > NAMED).then(|| format!("{} more are missing", missing.len() - NAMED)),
    );
    if faults.is_empty() {
        return Ok(by_part.into_values().collect());
    }
    Err(Error::input(format!("these shards do not make a whole:\n  {}", faults.join("\n  "))))
}

fn join_search(
    puzzle: &Description,
    board: &super::stored::Cells,
    method: Method,
    shards: Vec<(String, Body)>,
) -> Result<Merged> {
    let puzzle = puzzle.to_puzzle()?;
    let mut case = Case::new(puzzle.clone(), Board(board.to_grid(puzzle.size())?));
    puzzle.check_board(&case.board)?;
    let (mut solutions, mut unfinished, mut refuted) = (Vec::new(), Vec::new(), None);
    for (file, shard) in shards {
        let outcome = match shard.work {
            Work::Solution { finished, nullity, lower_bound, final_state, presses, name } => {
                unfinished.extend(
                    (!finished).then(|| format!("{file} (shard {}/{})", shard.part, shard.parts)),
                );
                let presses = Presses(presses.to_grid(puzzle.button_size())?);
                case.name = name;
                Outcome::Feasible(Solution {
                    presses,
                    lower_bound,
                    ending: final_state,
                    origin: Origin { method, nullity },
                })
            }
            Work::Unsolvable { nullity, witnesses, name } => {
                let witnesses = witnesses
                    .iter()
                    .map(|cells| cells.to_grid(puzzle.size()).map(Witness))
                    .collect::<Result<_>>()?;
                case.name = name;
                Outcome::Unsolvable(Unsolvable {
                    witnesses,
                    nearest: None,
                    origin: Origin { method, nullity },
                })
            }
            Work::Rows(_) => return Err(inconsistent()),
        };
        replay(&puzzle, &case.board, &outcome)
            .map_err(|_| Error::input(format!("{file}: damaged: its answer fails its replay")))?;
        match outcome {
            Outcome::Feasible(solution) => solutions.push(solution),
            unsolvable => refuted = Some(unsolvable),
        }
    }
    let lower_bound = solutions.iter().map(Solution::lower_bound).fold(0, u64::max);
    let outcome = match (solutions.into_iter().min_by(Solution::order), refuted) {
        (Some(best), None) if unfinished.is_empty() => {
            Outcome::Fewest(Solution { lower_bound: best.presses.count(), ..best })
        }
        (Some(best), None) => Outcome::Feasible(Solution {
            lower_bound: lower_bound.min(best.presses.count()),
            ..best
        }),
        (None, Some(unsolvable)) => unsolvable,
        _ => return Err(inconsistent()),
    };
    Ok(Merged::Solve { case, outcome, unfinished })
}
