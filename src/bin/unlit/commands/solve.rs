//! `unlit solve`.

use unlit::picture::Picture;
use unlit::service::{Report, Request, Response, Service, Solve};

use super::shard::ShardFile;
use crate::answers::{Printer, Style};
use crate::args::SolveArgs;
use crate::console::Console;
use crate::picture::PictureFile;
use crate::status::{Fallible, Status};

pub fn solve(args: &SolveArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let shard_file = ShardFile::new(&args.shard, console)?;
    let setup = args.puzzle.setup(&args.size, console)?;
    let judge = Style::Preset(setup.description().preset.unwrap_or_default());
    let style = args.format.map_or(judge, Style::Format);
    style.check(setup.builder()?.state_count())?;
    if let Some(format) = args.format
        && setup.description().is_ordered()
    {
        format.check_ordered()?;
    }
    let question = Solve {
        board: args.board.boards(console)?,
        all_on: args.board.all_on,
        batch: args.batch,
        any: args.any,
        nearest: args.nearest,
        all: args.all,
        limit: args.limit,
        cross_check: args.cross_check,
        method: Some(args.method),
        search: Some(args.search),
        picture: picture_file.is_some(),
    };
    if let Some(file) = shard_file {
        return file.run(setup, question, budget, style, console);
    }

    let Response { result: mut answers, remarks } =
        Service::default().answer(Request { setup, question, budget })?;
    let mut printer = Printer::new(style, args.batch, console);
    while let Some(answer) = console.searching(|| answers.next()) {
        let error = match answer {
            Ok(answer) => {
                printer.add(&answer)?;
                if let (Some(file), false) = (&picture_file, answer.is_alternative) {
                    file.save(&Picture::of_answer(answer.case, answer.outcome), console)?;
                }
                continue;
            }
            Err(error) => error,
        };
        if !answers.is_over() {
            printer.add_error(&error)?;
        } else if console.monitor().is_cancelled() && answers.batch().boards() > 0 {
            console.record(Status::Interrupted);
        } else {
            return Err(error.into());
        }
    }
    printer.finish(answers.batch().summary(), &remarks)
}
