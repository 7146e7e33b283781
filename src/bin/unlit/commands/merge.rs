//! `unlit merge`.

use std::fs::File;

use unlit::Message;
use unlit::format::{Merged, Shard};
use unlit::picture::Picture;
use unlit::report::{Answer, Table};

use super::sweep::{Chart, print_rows};
use crate::answers::{Answers, Style};
use crate::args::MergeArgs;
use crate::console::Console;
use crate::picture::PictureFile;
use crate::status::{About, Failure, Fallible};

pub fn merge(args: &MergeArgs, console: &Console) -> Fallible {
    console.set_quiet(args.quiet);
    let (picture_file, mut format) =
        (PictureFile::new(&args.picture, console)?, args.format.clone());
    let shards = args.files.iter().map(|path| {
        let shard = File::open(path).map_err(unlit::Error::from).and_then(Shard::read);
        format = format.take().or(shard
            .as_ref()
            .ok()
            .map(|shard| shard.note().to_owned())
            .filter(|note| !note.is_empty()));
        (path.display().to_string(), shard)
    });
    match console.doing("reading", || Shard::merge(shards))? {
        Merged::Solve { .. } if args.tally => Err(Failure::usage(
            "--tally counts the rows of a sweep, but these shards solve a board",
        )),
        Merged::Solve { case, outcome, unfinished, .. } => {
            let style: Style = format.as_deref().unwrap_or("list").parse().about("--format")?;
            style.check(&case.puzzle)?;
            let remark = (!unfinished.is_empty())
                .then(|| Message::from(format!("unfinished: {}", unfinished.join(", "))));
            let mut answers = Answers::new(style, console);
            answers.add(
                &case,
                &outcome,
                &Answer::new(&case, &outcome).with_remark(remark.as_ref()),
            )?;
            if let Some(file) = picture_file {
                file.save(&Picture::of_answer(&case, &outcome), console)?;
            }
            answers.finish()
        }
        Merged::Sweep { title, measures, rows, .. } => {
            let format = format.as_deref().unwrap_or("csv").parse().about("--format")?;
            let table =
                Table::for_rows(console.clone(), format, &measures, &rows)?.tallied(args.tally)?;
            let chart = picture_file.map(|file| Chart::new(file, &title, &measures, args.tally));
            print_rows(rows.into_iter().map(Ok), None, table, chart, console)
        }
        _ => Err(Failure::usage("these shards are of a job that this command cannot print")),
    }
}
