//! `unlit merge`.

use unlit::picture::Picture;
use unlit::service::{Merge, MergedShards, Report, Request, Response, Service, Settings, Shard};

use super::sweep::print_rows;
use crate::answers::{Printer, Style};
use crate::args::MergeArgs;
use crate::console::Console;
use crate::files;
use crate::picture::PictureFile;
use crate::status::{About, Fallible, Status};

pub fn merge(args: &MergeArgs, console: &Console) -> Fallible {
    console.set_quiet(args.quiet);
    let picture_file = PictureFile::new(&args.picture, console)?;
    // One that cannot be opened is named among the other faults of the set.
    for path in args.files.iter().filter(|path| picture_file.is_some() && path.is_file()) {
        files::open(path, console)?;
    }
    let shards = args.files.iter().map(|path| {
        let file = std::fs::File::open(path).map_err(unlit::Error::from);
        (path.display().to_string(), file.and_then(Shard::read))
    });
    let question = Merge { shards, format: args.format.clone(), tally: args.tally };
    let request =
        Request { setup: Settings::default().resolve()?, question, budget: console.budget() };
    let Response { result, remarks } = Service::default().answer(request)?;
    match result {
        MergedShards::Answer { case, outcome, unfinished, format } => {
            let style: Style = format.parse().about("--format")?;
            style.check(case.puzzle.states())?;
            let answer = MergedShards::answer(&case, &outcome, unfinished.as_ref());
            let mut printer = Printer::new(style, false, console);
            printer.add(&answer)?;
            if let Some(file) = picture_file {
                file.save(&Picture::of_answer(&case, &outcome), console)?;
            }
            printer.finish(answer.summary(), &remarks)
        }
        MergedShards::Rows { rows, unfinished } => {
            print_rows(*rows, &remarks, picture_file, args.tally, console)?;
            unfinished.map_or(Ok(()), |shards| {
                console.record(Status::Unproven);
                console.warn(format_args!("some rows are missing · {shards}"))
            })
        }
    }
}
