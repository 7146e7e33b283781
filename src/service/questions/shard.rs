//! One machine's share of a long job, and joining the shares.

use super::{Rows, Solve, Sweep};
use crate::base::{Error, Message, Result, Setting, at_most_one, message};
use crate::format::Case;
use crate::puzzle::Outcome;
use crate::report::{Answer, Table};
use crate::run::Share;
use crate::service::{Cases, Question, Remarks, Request, Service};
use crate::shard::{Merged, Shard};

/// Asks for one share of a [`Solve`] or a [`Sweep`].
pub struct Sharded<'a, Q> {
    /// The whole job.
    pub whole: Q,
    /// Which part of it.
    pub share: Share,
    /// Reads the shard that the result will replace, if there is one. It is called before the work
    /// and again after it, since another run may have ended meanwhile.
    pub earlier: &'a dyn Fn() -> Option<Shard>,
}

/// What became of a [`Sharded`] question.
#[derive(Debug)]
pub enum ShardRun {
    /// An earlier run had finished this very shard, so nothing was done.
    AlreadyFinished,
    /// The best of this run and any earlier one, and the error that cut a sweep short, if one did.
    Ran(Box<Shard>, Option<Error>),
}

impl ShardRun {
    fn of(shard: Shard, earlier: Option<Shard>, failure: Option<Error>) -> Result<Self> {
        let best = earlier.into_iter().try_fold(shard, Shard::keeping)?;
        Ok(Self::Ran(Box::new(best), failure))
    }
}

fn refuse_beside_shard(settings: impl IntoIterator<Item = (Setting, bool)>) -> Result<()> {
    settings.into_iter().try_for_each(|setting| at_most_one(&[setting, (Setting::Shard, true)]))
}

impl Question for Sharded<'_, Solve<'_>> {
    type Result = ShardRun;

    fn answer(request: Request<Self>, service: &Service, remarks: &Remarks) -> Result<ShardRun> {
        let Request { setup, question: Self { whole, share, earlier }, budget } = request;
        refuse_beside_shard(whole.other_wishes().into_iter().chain([
            (Setting::Batch, whole.batch),
            (Setting::CrossCheck, whole.cross_check),
            (Setting::Picture, whole.picture),
        ]))?;
        let case =
            Cases::open(whole.board, whole.all_on, false, &setup, &budget, remarks)?.only_one()?;
        case.puzzle.check_unordered("a search in shards")?;
        let factored =
            service.solvers.get(&case.puzzle, whole.method.unwrap_or_default(), &budget)?;
        let solver = factored.solver.under(&budget).with_search(whole.search.unwrap_or_default());
        if earlier().map_or(Ok(false), |shard| shard.has_solved(&solver, &case, share))? {
            return Ok(ShardRun::AlreadyFinished);
        }
        let shard = Shard::solve(&solver, &case, share)?;
        ShardRun::of(shard, earlier(), None)
    }
}

impl Question for Sharded<'_, Sweep<'_>> {
    type Result = ShardRun;

    fn answer(request: Request<Self>, _: &Service, _: &Remarks) -> Result<ShardRun> {
        let Request { setup, question: Self { whole, share, earlier }, budget } = request;
        if whole.graphs.is_some() {
            return Err(Error::input("each shard would have to read all the graphs")
                .hint("split the stream instead, as geng does with res/mod"));
        } else if whole.tally {
            return Err(Error::input("a shard keeps its rows").hint(message![
                "give ",
                Setting::Tally,
                " to unlit merge"
            ]));
        }
        refuse_beside_shard([(Setting::Picture, whole.picture)])?;
        let (sweep, _) = whole.over_sizes(&setup)?;
        let empty = Shard::before_sweep(&sweep, share)?;
        let start = match earlier().filter(|shard| shard.is_same_as(&empty)) {
            Some(shard) if shard.is_finished() => return Ok(ShardRun::AlreadyFinished),
            Some(shard) => shard,
            None => empty,
        };
        let (shard, failure) = start.measure_rest(&sweep, &budget)?;
        ShardRun::of(shard, earlier(), failure)
    }
}

/// Asks for the shards of one job to be joined. They hold their own puzzle, so the request's is
/// not used.
pub struct Merge<I> {
    /// Each shard as it was read, with a name for messages.
    pub shards: I,
    /// The name of the format to print in. By default, the one that the shards were made with.
    pub format: Option<String>,
    /// Count the rows of a sweep that are equal.
    pub tally: bool,
}

/// What the whole run would have found.
pub enum MergedShards {
    /// The shards were of one search.
    Answer {
        /// The board and its puzzle.
        case: Case,
        /// The answer, which has been replayed.
        outcome: Box<Outcome>,
        /// Names the shards that were cut short.
        unfinished: Option<Message>,
        /// The name of a format, or of a judge's preset.
        format: String,
    },
    /// The shards were of one sweep.
    Rows {
        /// The rows that they have.
        rows: Box<Rows<'static>>,
        /// Names the shards that lack some.
        unfinished: Option<Message>,
    },
}

impl MergedShards {
    /// The answer that these parts make.
    pub fn answer<'a>(
        case: &'a Case,
        outcome: &'a Outcome,
        unfinished: Option<&'a Message>,
    ) -> Answer<'a> {
        Answer { remark: unfinished, ..Answer::new(case, outcome) }
    }
}

impl<I: Iterator<Item = (String, Result<Shard>)>> Question for Merge<I> {
    type Result = MergedShards;

    fn answer(request: Request<Self>, _: &Service, _: &Remarks) -> Result<MergedShards> {
        let Self { shards, mut format, tally } = request.question;
        let shards = shards.inspect(|(_, shard)| {
            if let (None, Ok(shard)) = (&format, shard) {
                format = Some(shard.note().to_owned()).filter(|note| !note.is_empty());
            }
        });
        let naming = |files: Vec<String>| {
            (!files.is_empty()).then(|| Message::from(format!("unfinished: {}", files.join(", "))))
        };
        match Shard::merge(shards)? {
            Merged::Solve { .. } if tally => Err(Error::input(message![
                Setting::Tally,
                " counts the rows of a sweep, but these shards solve a board"
            ])),
            Merged::Solve { case, outcome, unfinished } => {
                let format = format.unwrap_or_else(|| "list".into());
                Ok(MergedShards::Answer {
                    case,
                    outcome: outcome.into(),
                    unfinished: naming(unfinished),
                    format,
                })
            }
            Merged::Sweep { lacking, .. } if tally && !lacking.is_empty() => {
                Err(Error::interrupted(format!(
                    "a tally needs every row, but some are missing from {}",
                    lacking.join(", ")
                ))
                .hint("run those shards again"))
            }
            Merged::Sweep { title, measures, sizes, rows, lacking } => {
                let format = format.as_deref().unwrap_or("csv").parse();
                let format = format.map_err(|error: Error| error.about(Setting::Format))?;
                let table = Table::for_sizes(format, &measures, &sizes)?.tallied(tally)?;
                let rows = Rows::of_sizes(title, table, rows.into_iter().map(Ok), &request.budget);
                Ok(MergedShards::Rows { rows: Box::new(rows), unfinished: naming(lacking) })
            }
        }
    }
}
