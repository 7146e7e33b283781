//! Joining a whole set of shards.

use super::Shard;
use super::set::{Named, whole_set};
use super::stored::{Cells, Description, Job, Work, inconsistent};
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
        /// The answer, which has been replayed. It is proven if every shard finished, or if
        /// the bounds meet.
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
    /// If any is damaged, foreign, repeated or missing, or they divided different searches. The message names them all.
    pub fn merge(shards: impl IntoIterator<Item = (String, Result<Self>)>) -> Result<Merged> {
        let by_part = whole_set(shards)?;
        let Some((_, first)) = by_part.first() else {
            return Err(Error::input("there are no shards to merge"));
        };
        match first.job.clone() {
            Job::Solve { method, puzzle, board, .. } => {
                join_search(&puzzle, &board, method.parse()?, by_part)
            }
            Job::Sweep { sample, rows, cols, measures, .. } => {
                let measures =
                    measures.iter().map(|name| name.parse()).collect::<Result<Vec<_>>>()?;
                let rows = join_rows(by_part, rows, cols)?;
                Ok(Merged::Sweep { title: sample.to_puzzle()?.family(), measures, rows })
            }
        }
    }
}

/// The rows in order, which must be those of the sweep's sizes, each once.
fn join_rows(
    shards: Vec<Named>,
    [first, last]: [usize; 2],
    cols: Option<[usize; 2]>,
) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for (_, shard) in shards {
        let Work::Rows(own) = shard.work else { return Err(inconsistent()) };
        rows.extend(own.into_iter().map(Row::try_from).collect::<Result<Vec<_>>>()?);
    }
    rows.sort_by_key(|row| (row.rows, row.cols));
    let sizes = (first..=last).flat_map(|side| {
        let [left, right] = cols.unwrap_or([side; 2]);
        (left..=right.max(left)).map(move |across| (side, across))
    });
    rows.iter().map(|row| (row.rows, row.cols)).eq(sizes).then_some(rows).ok_or_else(inconsistent)
}

fn join_search(
    puzzle: &Description,
    board: &Cells,
    method: Method,
    shards: Vec<Named>,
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
                let presses = Presses(presses.to_grid(puzzle.button_size())?, puzzle.turning());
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
        // Bounds that meet are a proof, whatever was left unfinished.
        (Some(best), None) => {
            Outcome::of(Solution { lower_bound: lower_bound.min(best.presses.count()), ..best })
        }
        (None, Some(unsolvable)) => unsolvable,
        _ => return Err(inconsistent()),
    };
    Ok(Merged::Solve { case, outcome, unfinished })
}
