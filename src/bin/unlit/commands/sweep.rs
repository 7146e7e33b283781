//! `unlit sweep`.

use unlit::format::Shard;
use unlit::picture::Picture;
use unlit::report::{Report, Table};
use unlit::research::{Measure, Row, Sweep};

use super::shard::ShardFile;
use crate::answers::{record, summarize};
use crate::args::SweepArgs;
use crate::console::Console;
use crate::picture::PictureFile;
use crate::status::{Fallible, Status};

/// The picture to draw of a sweep.
pub struct Chart {
    pub file: PictureFile,
    pub title: String,
    pub measures: Vec<Measure>,
}

pub fn sweep(args: &SweepArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let shard_file = ShardFile::new(&args.shard, console)?;
    let builder = args.puzzle.describe(None, console)?.builder()?;
    let sweep = Sweep::new(builder, args.sizes.clone(), args.cols.clone(), &args.measure)?;
    let table = Table::for_sweep(console.clone(), args.format, &sweep)?;
    if let Some(caution) = table.caution() {
        console.note(caution)?;
    }
    if let Some(file) = shard_file {
        return file.save(Shard::sweep(&sweep, file.share, &budget)?, args.format, console);
    }
    let chart = picture_file.map(|file| Chart {
        file,
        title: sweep.to_string(),
        measures: sweep.measures().to_vec(),
    });
    print_rows(sweep.run(&budget), table, chart, console)
}

pub fn print_rows(
    mut rows: impl Iterator<Item = unlit::Result<Row>>,
    mut table: Table<Console>,
    chart: Option<Chart>,
    console: &Console,
) -> Fallible {
    let mut drawn = Vec::new();
    while let Some(row) = console.searching(|| rows.next()).transpose()? {
        let left_out = table.add(&row);
        record(&table, console);
        if let Some(warning) = left_out? {
            console.warn(warning)?;
        }
        drawn.extend(chart.is_some().then_some(row));
        if console.monitor().is_cancelled() {
            console.record(Status::Interrupted);
            return console.warn("unlit: interrupted");
        }
    }
    if let Some(Chart { file, title, measures }) = chart {
        file.save(&Picture::of_sweep(&title, &measures, &drawn), console)?;
    }
    summarize(table.worth(), table.summary(), console)
}
