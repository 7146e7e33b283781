//! `unlit merge`.

use std::fs::File;

use clap::ValueEnum;
use unlit::format::{Merged, Shard};

use super::sweep::print_rows;
use crate::args::{MergeArgs, TableFormat};
use crate::console::Console;
use crate::picture::{self, Picture};
use crate::report::{Answers, Shape, Style, Table};
use crate::status::{About, Failure, Fallible};

pub fn merge(args: &MergeArgs, console: &Console) -> Fallible {
    console.set_quiet(args.quiet);
    let (picture, mut format) = (Picture::new(&args.picture, console)?, args.format.clone());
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
        Merged::Solve { case, outcome, unfinished, .. } => {
            let style: Style = format.as_deref().unwrap_or("list").parse().about("--format")?;
            style.check(&case.puzzle)?;
            let mut answers = Answers::new(style, false, console);
            let remark = if unfinished.is_empty() {
                String::new()
            } else {
                format!(" · unfinished: {}", unfinished.join(", "))
            };
            answers.add(&case, &outcome, &remark)?;
            picture
                .iter()
                .try_for_each(|picture| picture.save(&picture::answer(&case, &outcome), console))?;
            answers.finish("")
        }
        Merged::Sweep { title, measures, rows, .. } => {
            let format = TableFormat::from_str(format.as_deref().unwrap_or("csv"), true);
            let format = format.map_err(|_| {
                Failure::usage("--format: a sweep is printed as csv, json or bfile")
            })?;
            let table = Table::new(&measures, Shape::of(&rows), format, console)?;
            print_rows(
                rows.into_iter().map(Ok),
                table,
                picture.map(|picture| (picture, &*title, &measures[..])),
                console,
            )
        }
        _ => Err(Failure::usage("these shards are of a job that this command cannot print")),
    }
}
