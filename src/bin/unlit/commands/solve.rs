//! `unlit solve`.

use unlit::format::{Case, Shard};
use unlit::{Budget, ErrorKind, Outcome, Puzzle, Solver};

use super::cross_check::CrossCheck;
use super::shard::ShardFile;
use crate::args::{Cases, SolveArgs};
use crate::console::Console;
use crate::picture::{self, Picture};
use crate::report::{Answers, Style};
use crate::status::{About, Failure, Fallible, Status};

pub fn solve(args: &SolveArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let style =
        args.format.map_or(Style::Preset(args.puzzle.preset.unwrap_or_default()), Style::Format);
    let (picture, shard_file) =
        (Picture::new(&args.picture, console)?, ShardFile::new(&args.shard, console)?);
    let builder = args.puzzle.sized(&args.size, console)?;
    let Cases { name, mut cases } =
        args.board.cases(builder, args.puzzle.notation(), args.batch)?;
    let mut solvers = Solvers { args, budget, kept: Vec::new() };
    let mut next_case = || console.doing("reading", || cases.next());

    if let Some(file) = shard_file {
        let case = next_case().ok_or_else(|| Failure::usage("there is no board"))?.about(&name)?;
        if next_case().is_some() {
            return Err(Failure::usage(
                "a shard is part of one board's search, but the input has several",
            ));
        }
        style.check(&case.puzzle)?;
        let (solver, _) = solvers.get(&case.puzzle)?;
        return file.save(
            console.searching(|| Shard::solve(solver, &case, file.share))?,
            style,
            console,
        );
    }

    let (mut answers, mut remark) = (Answers::new(style, args.any, console), String::new());
    while let Some(case) = next_case() {
        let solved = match case {
            Ok(case) => {
                style.check(&case.puzzle)?;
                solvers
                    .answer(&case, &mut answers, &mut remark, console)?
                    .map(|outcome| (case, outcome))
            }
            Err(error) if !args.batch => return Err(error).about(&name),
            Err(error) => Err(error),
        };
        match (solved, &picture) {
            (Ok((case, outcome)), Some(picture)) => {
                picture.save(&picture::answer(&case, &outcome), console)?
            }
            (Ok(_), None) => {}
            (Err(error), _) if args.batch && error.kind() != ErrorKind::Interrupted => {
                answers.add_error(&name, &error)?
            }
            (Err(error), _) => return Err(error.into()),
        }
        if console.monitor().is_cancelled() {
            // A lone board has had its answer, but of several boards some are left out.
            if args.batch || next_case().is_some() {
                console.record(Status::Interrupted);
            }
            break;
        }
    }
    answers.finish(&remark)
}

/// The solvers of the last few puzzles, since a batch's boards tend to share them.
struct Solvers<'a> {
    args: &'a SolveArgs,
    budget: Budget,
    kept: Vec<(Solver, Option<CrossCheck>)>,
}

impl Solvers<'_> {
    fn get(&mut self, puzzle: &Puzzle) -> unlit::Result<&(Solver, Option<CrossCheck>)> {
        const KEPT: usize = 8;
        if let Some(index) = self.kept.iter().position(|(solver, _)| solver.puzzle() == puzzle) {
            return Ok(&self.kept[index]);
        }
        self.kept.truncate(if puzzle.size().cells() > 1 << 12 { 0 } else { KEPT - 1 });
        let solver = Solver::with_method(puzzle, self.args.method, &self.budget)?
            .with_search(self.args.search);
        let others =
            self.args.cross_check.then(|| CrossCheck::new(&solver, &self.budget)).transpose()?;
        self.kept.insert(0, (solver, others));
        Ok(&self.kept[0])
    }

    /// Writes a board's answers and returns the best. The inner error is the board's alone.
    fn answer(
        &mut self,
        case: &Case,
        answers: &mut Answers,
        remark: &mut String,
        console: &Console,
    ) -> Fallible<unlit::Result<Outcome>> {
        let args = self.args;
        let started = self.get(&case.puzzle).and_then(|(solver, others)| {
            let mut outcomes: Box<dyn Iterator<Item = _>> = console.searching(|| match args {
                SolveArgs { all: true, .. } | SolveArgs { limit: Some(_), .. } => solver
                    .solve_all(&case.board, args.limit.map(usize::from))
                    .map(|all| Box::new(all) as _),
                SolveArgs { any: true, .. } => {
                    Ok(Box::new(std::iter::once(solver.solve_any(&case.board))) as _)
                }
                SolveArgs { nearest: true, .. } => {
                    Ok(Box::new(std::iter::once(solver.solve_nearest(&case.board))) as _)
                }
                _ => Ok(Box::new(std::iter::once(solver.solve(&case.board)))
                    as Box<dyn Iterator<Item = _>>),
            })?;
            Ok((outcomes.next().unwrap_or_else(|| solver.solve(&case.board))?, outcomes, others))
        });
        let (best, rest, others) = match started {
            Ok(started) => started,
            Err(error) => return Ok(Err(error)),
        };
        if let Some(others) = others.as_ref().filter(|_| !console.monitor().is_cancelled()) {
            *remark = others.verify(&case.board, &best)?;
        }
        answers.add(case, &best, remark)?;
        for outcome in rest {
            answers.writer.answer(case, &outcome?)?;
        }
        Ok(Ok(best))
    }
}
