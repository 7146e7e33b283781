//! `unlit solve`.

use unlit::format::{Case, Shard};
use unlit::picture::Picture;
use unlit::report::Answer;
use unlit::{Budget, CrossCheck, ErrorKind, Message, Outcome, Puzzle, Solver};

use super::shard::ShardFile;
use crate::answers::{Answers, Style};
use crate::args::{Cases, SolveArgs};
use crate::console::Console;
use crate::feed::Feed;
use crate::picture::PictureFile;
use crate::status::{About, Failure, Fallible, Status};

pub fn solve(args: &SolveArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let shard_file = ShardFile::new(&args.shard, console)?;
    let description = args.puzzle.describe(Some(&args.size), console)?;
    let style =
        args.format.map_or(Style::Preset(description.preset.unwrap_or_default()), Style::Format);
    let Cases { name, open } = args.board.cases(&description, args.batch, console)?;
    let mut solvers = Solvers { args, budget, kept: Vec::new() };
    let mut feed = if args.batch && args.work.has_several_threads() {
        Feed::ahead(open, console)
    } else {
        Feed::on_demand(open, console)
    };

    if let Some(file) = shard_file {
        let case =
            feed.next().ok_or_else(|| Failure::usage("there is no board"))?.about(&name)?.clone();
        if feed.next().is_some() {
            return Err(Failure::usage(
                "a shard is part of one board's search, but the input has several",
            ));
        }
        style.check(&case.puzzle)?;
        let (solver, _) = solvers.get(&case.puzzle)?;
        let shard = console.searching(|| Shard::solve(solver, &case, file.share))?;
        return file.save(shard, style, console);
    }

    let mut answers = Answers::new(style, console);
    while let Some(case) = feed.next() {
        let case = if args.batch { case } else { Ok(case.about(&name)?) };
        if let Ok(case) = &case {
            style.check(&case.puzzle)?;
        }
        match case.and_then(|case| solvers.solve(case, console)) {
            Ok(Solved { case, best, others, remark }) => {
                let answer = Answer::new(case, &best)
                    .accepting_any(args.any)
                    .interrupted(console.monitor().is_cancelled())
                    .described_by(&description)
                    .with_remark(remark.as_ref());
                answers.add(case, &best, &answer)?;
                for outcome in others.into_iter().flatten() {
                    answers.writer.answer(case, &outcome?)?;
                }
                if let Some(file) = &picture_file {
                    file.save(&Picture::of_answer(case, &best), console)?;
                }
            }
            Err(error) if args.batch && error.kind() != ErrorKind::Interrupted => {
                answers.add_error(&name, &error)?
            }
            Err(error) => return Err(error.into()),
        }
        if console.monitor().is_cancelled() {
            // A lone board has had its answer, but of several boards some are left out.
            if args.batch || feed.next().is_some() {
                console.record(Status::Interrupted);
            }
            break;
        }
    }
    answers.finish()
}

type Outcomes = Box<dyn Iterator<Item = unlit::Result<Outcome>>>;

struct Solved<'a> {
    case: &'a Case,
    best: Outcome,
    /// The rest of a list of solutions.
    others: Option<Outcomes>,
    remark: Option<Message>,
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
        let cross_check = self.args.cross_check.then(|| CrossCheck::new(&solver)).transpose()?;
        self.kept.insert(0, (solver, cross_check));
        Ok(&self.kept[0])
    }

    fn solve<'a>(&mut self, case: &'a Case, console: &Console) -> unlit::Result<Solved<'a>> {
        let (args, board) = (self.args, &case.board);
        let (solver, cross_check) = self.get(&case.puzzle)?;
        let mut others = None::<Outcomes>;
        let best = console.searching(|| {
            if args.all || args.limit.is_some() {
                let all = Box::new(solver.solve_all(board, args.limit.map(usize::from))?);
                others.insert(all).next().unwrap_or_else(|| solver.solve(board))
            } else if args.any {
                solver.solve_any(board)
            } else if args.nearest {
                solver.solve_nearest(board)
            } else {
                solver.solve(board)
            }
        })?;
        let cross_check = cross_check.as_ref().filter(|_| !console.monitor().is_cancelled());
        let remark = cross_check.map(|methods| methods.verify(board, &best)).transpose()?;
        Ok(Solved { case, best, others, remark })
    }
}
