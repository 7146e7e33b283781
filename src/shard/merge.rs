//! Joining a whole set of shards.

use foldhash::HashMap;

use super::Shard;
use super::set::{Named, place, whole_set};
use super::stored::{Cells, Description, Job, StoredRow, Work, inconsistent};
use crate::base::{Error, Result};
use crate::format::Case;
use crate::puzzle::{Board, Method, Origin, Outcome, Solution, Unsolvable, Witness};
use crate::research::{Measure, Row, Sizes};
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
        /// The sizes that were to be measured.
        sizes: Sizes,
        /// The rows, in order.
        rows: Vec<Row>,
        /// The names of the shards that were stopped before they had all their rows.
        lacking: Vec<String>,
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
            Job::Sweep { sample, measures, .. } => {
                let measures =
                    measures.iter().map(|name| name.parse()).collect::<Result<Vec<_>>>()?;
                let stopped = by_part.iter().filter(|(_, shard)| shard.missing > 0);
                let lacking = stopped.map(|(file, shard)| format!("{file} ({})", place(shard)));
                let sizes = first.job.sizes()?;
                Ok(Merged::Sweep {
                    title: sample.to_puzzle()?.family(),
                    measures,
                    lacking: lacking.collect(),
                    rows: join_rows(&sizes, by_part)?,
                    sizes,
                })
            }
        }
    }
}

/// The rows in the order of the sizes. Each size must have one, unless a shard says that it lacks
/// some.
fn join_rows(sizes: &Sizes, shards: Vec<Named>) -> Result<Vec<Row>> {
    let mut by_size = HashMap::<(usize, usize), StoredRow>::default();
    let (mut stored, mut missing) = (0, 0u64);
    for (_, shard) in shards {
        missing = missing.saturating_add(shard.missing);
        for row in shard.into_rows() {
            // A size that is listed twice may have been proven only once.
            by_size.entry(row.size.into()).and_modify(|kept| kept.narrow(&row)).or_insert(row);
            stored += 1;
        }
    }
    if missing.saturating_add(stored) != sizes.len() {
        return Err(inconsistent());
    }
    let rows = (0..sizes.len()).filter_map(|index| by_size.get(&sizes.get(index)).cloned());
    let rows = rows.map(Row::try_from).collect::<Result<Vec<_>>>()?;
    if (rows.len() as u64) < stored { Err(inconsistent()) } else { Ok(rows) }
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
    let mut solutions = Vec::new();
    let mut unfinished = Vec::new();
    let mut refuted = None;
    for (file, shard) in shards {
        let name_and_place = format!("{file} ({})", place(&shard));
        let prover = Some("shards").into();
        let outcome = match shard.work {
            Work::Solution { finished, nullity, lower_bound, final_state, presses, name } => {
                unfinished.extend((!finished).then_some(name_and_place));
                let presses = puzzle.presses(presses.to_grid(puzzle.button_size())?.digits);
                case.name = name;
                Outcome::Feasible(Solution {
                    cost: puzzle.cost(&presses),
                    presses,
                    lower_bound,
                    ending: final_state,
                    origin: Origin { method, nullity },
                    prover,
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
            Outcome::Fewest(Solution { lower_bound: best.cost, ..best })
        }
        // Bounds that meet are a proof, whatever was left unfinished.
        (Some(best), None) => {
            Outcome::of(Solution { lower_bound: lower_bound.min(best.cost), ..best })
        }
        (None, Some(unsolvable)) => unsolvable,
        _ => return Err(inconsistent()),
    };
    Ok(Merged::Solve { case, outcome, unfinished })
}
