//! `unlit sweep`.

use unlit::format::Shard;
use unlit::research::{Measure, Row, Sweep};

use super::shard::ShardFile;
use crate::args::SweepArgs;
use crate::console::Console;
use crate::picture::{self, Picture};
use crate::report::Table;
use crate::status::Fallible;

pub fn sweep(args: &SweepArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let (picture, shard_file) =
        (Picture::new(&args.picture, console)?, ShardFile::new(&args.shard, console)?);
    let sweep = Sweep::new(
        args.puzzle.builder(console)?,
        args.sizes.clone(),
        args.cols.clone(),
        &args.measure,
    )?;
    let table = Table::new(sweep.measures(), args.cols.is_some(), args.format, console)?;
    if let Some(file) = shard_file {
        return file.save(
            Shard::sweep(&sweep, file.share, &budget)?,
            format!("{:?}", args.format).to_lowercase(),
            console,
        );
    }
    let title = sweep.to_string();
    print_rows(
        sweep.run(&budget),
        table,
        picture.map(|picture| (picture, &*title, sweep.measures())),
        console,
    )
}

/// `chart` is the picture to draw, if any, with its title and measures.
pub fn print_rows(
    mut rows: impl Iterator<Item = unlit::Result<Row>>,
    mut table: Table,
    chart: Option<(Picture, &str, &[Measure])>,
    console: &Console,
) -> Fallible {
    let mut drawn = Vec::new();
    while let Some(row) = console.searching(|| rows.next()).transpose()? {
        table.add(&row)?;
        drawn.extend(chart.is_some().then_some(row));
        if console.monitor().is_cancelled() {
            console.record(crate::status::Status::Interrupted);
            return console.warn("unlit: interrupted");
        }
    }
    if let Some((picture, title, measures)) = chart {
        picture.save(&picture::sweep(title, measures, &drawn)?, console)?;
    }
    table.finish()
}
