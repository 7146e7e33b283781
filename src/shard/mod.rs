//! Parts of a long job, which are done apart and joined afterwards.
//!
//! A [`Shard`] is one share of a search or a sweep, with the whole job and a record of how it was
//! divided. `stored` is its file. `set` refuses shards that do not cover one job between them, and
//! `merge` replays their answers and joins them into a [`Merged`]. `resume` keeps what an earlier
//! run of the same shard found.

mod merge;
mod resume;
mod set;
mod stored;

use std::io::{Read, Write};
use std::time::Duration;

use foldhash::HashSet;
pub use merge::Merged;
use serde::Deserialize;
pub(crate) use stored::Description as StoredPuzzle;
use stored::{Body, File, Job, Work};

use crate::base::{Error, ErrorKind, Result, limits};
use crate::format::{Case, Source};
use crate::minimize::{Division, Scope};
use crate::research::Sweep;
use crate::run::{Budget, Share};
use crate::solve::Solver;

/// The result of one part of a search or a sweep. Shards share nothing, so any scheduler can run
/// them; a file from one release opens in every later one.
#[derive(Clone, Debug)]
pub struct Shard(Body);

impl Shard {
    /// Searches one share of a board's solutions, within the solver's time limit.
    ///
    /// # Errors
    /// As for [`Solver::solve`], if the solver is another puzzle's, and if the file would be past
    /// the limit.
    pub fn solve(solver: &Solver, case: &Case, share: Share) -> Result<Self> {
        let puzzle = solver.puzzle();
        if *puzzle != case.puzzle {
            return Err(Error::input(format!(
                "the solver is for {puzzle}, but the case is {}",
                case.puzzle
            )));
        }
        limits::SHARD_BYTES.check(8 * puzzle.size().cells())?;
        let job = Job::of_solve(solver, case);
        let fingerprint = stored::digest(&job)?;
        let searched =
            solver.solve_within(&case.board, Some(Scope::Shard(share)), &solver.budget.call())?;
        let work = Work::of_outcome(case, &searched.outcome, searched.is_finished);
        Ok(Self(Body::new(fingerprint, share, job, searched.divisions, work)))
    }

    /// Whether this is that share of that search, and is finished.
    pub(crate) fn has_solved(&self, solver: &Solver, case: &Case, share: Share) -> Result<bool> {
        let fingerprint = stored::digest(&Job::of_solve(solver, case))?;
        if !self.is_finished() || self.0.fingerprint != fingerprint || self.0.share()? != share {
            return Ok(false);
        }
        // No clock cuts a shard's plan short, so a run with no time shows how the work is divided.
        let planner = solver.under(&solver.budget.clone().time_limit(Some(Duration::ZERO)));
        let plan = Self::solve(&planner, case, share)?;
        solver.budget.call().check()?;
        Ok(plan.0.divided == self.0.divided)
    }

    /// Measures one share of a sweep's sizes. If it is cancelled, it has the rows so far.
    ///
    /// # Errors
    /// As for [`Sweep::run`].
    pub fn sweep(sweep: &Sweep, share: Share, budget: &Budget) -> Result<Self> {
        let (shard, failure) = Self::before_sweep(sweep, share)?.measure_rest(sweep, budget)?;
        failure.map_or(Ok(shard), Err)
    }

    /// A share of a sweep that has no row yet.
    pub(crate) fn before_sweep(sweep: &Sweep, share: Share) -> Result<Self> {
        const BYTES_PER_ROW: u64 = 100;
        limits::SHARD_BYTES
            .check(BYTES_PER_ROW * share.task_count(sweep.sizes.len()))
            .map_err(|error| error.hint("use more shards"))?;
        let job = Job::of_sweep(sweep);
        let divided = vec![division_of(sweep, share.parts())?];
        let body = Body::new(stored::digest(&job)?, share, job, divided, Work::Rows(Vec::new()));
        Ok(Self(Body { missing: sweep.sizes.clone().dealt(share).count() as u64, ..body }))
    }

    /// Measures the sizes of its share that have no proven row. If one fails after others have been
    /// measured, its error comes beside their rows.
    pub(crate) fn measure_rest(
        mut self,
        sweep: &Sweep,
        budget: &Budget,
    ) -> Result<(Self, Option<Error>)> {
        let Work::Rows(known) = &self.0.work else { return Err(stored::inconsistent()) };
        let proven = known.iter().filter(|row| row.is_proven()).map(|row| row.size.into());
        let proven = HashSet::<(usize, usize)>::from_iter(proven);
        let sizes = sweep.sizes.clone().dealt(self.0.share()?);
        let open = Vec::from_iter(sizes.filter(|size| !proven.contains(size)));
        let mut rows = Vec::new();
        let mut failure = None;
        for row in sweep.run_on(open.iter().copied(), open.len() as u64, budget) {
            match row {
                Ok(row) => rows.push(row.into()),
                // Other threads may have finished later rows, so the loop goes on.
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if rows.is_empty() => return Err(error),
                Err(error) => {
                    failure = Some(error);
                    break;
                }
            }
        }
        self.0.keep_rows(rows).map(|()| (self, failure))
    }

    /// Stores a note of the caller's, such as the format to print the whole result in.
    #[must_use]
    pub fn with_note(self, note: &str) -> Self {
        Self(Body { note: note.into(), ..self.0 })
    }

    /// The note, which is empty unless one was stored.
    pub fn note(&self) -> &str {
        &self.0.note
    }

    /// Whether the share was done to its end, and not cut short by time.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// Writes the shard as one line of JSON.
    ///
    /// # Errors
    /// If writing fails, or the file would be past the limit.
    pub fn write(&self, mut out: impl Write) -> Result<()> {
        let file = File {
            format: stored::FORMAT.into(),
            version: self.0.version(),
            checksum: stored::digest(&self.0)?,
            shard: self.0.clone(),
        };
        out.write_all(&stored::to_json(&file)?)?;
        Ok(writeln!(out)?)
    }

    /// Reads a shard, and checks that it is whole.
    ///
    /// # Errors
    /// If it is no shard file, is damaged, or comes from a later release.
    pub fn read(input: impl Read) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u32,
        }
        let text = Source::open(input)?.read_all(limits::SHARD_BYTES)?;
        let damaged =
            |error: serde_json::Error| Error::input(format!("damaged, or no shard file: {error}"));
        match serde_json::from_slice(&text).map_err(damaged)? {
            Header { format, .. } if format != stored::FORMAT => {
                return Err(Error::input("no shard file"));
            }
            Header { version, .. } if stored::VERSIONS.contains(&version) => {}
            Header { version, .. } => {
                return Err(Error::unsupported(format!("a shard file of version {version}"))
                    .hint("merge it with a later unlit"));
            }
        }
        let File { version, checksum, shard, .. } =
            serde_json::from_slice(&text).map_err(damaged)?;
        if checksum != stored::digest(&shard)? || shard.fingerprint != stored::digest(&shard.job)? {
            return Err(Error::input("damaged: its checksum is wrong"));
        }
        shard.share()?;
        if version == shard.version() { Ok(Self(shard)) } else { Err(stored::inconsistent()) }
    }
}

/// The dealing is recorded by the first sizes that it gives the first shard.
fn division_of(sweep: &Sweep, parts: u32) -> Result<Division> {
    const SAMPLE: usize = 1000;
    let sides = sweep
        .sizes
        .clone()
        .dealt(Share::new(1, parts)?)
        .take(SAMPLE)
        .flat_map(|(rows, cols)| [rows as u64, cols as u64]);
    Ok(Division::new("sizes").with("tasks", sweep.sizes.len()).with_digest("dealing", sides))
}
