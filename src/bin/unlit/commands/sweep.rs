//! `unlit sweep`.

use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use unlit::format::Shard;
use unlit::picture::SweepChart;
use unlit::report::{Report, Table, Worth};
use unlit::research::{AnyRow, GraphSweep, Measure, Sweep};

use super::shard::ShardFile;
use crate::answers::{record, summarize};
use crate::args::SweepArgs;
use crate::console::Console;
use crate::files::Input;
use crate::picture::PictureFile;
use crate::status::{About, Failure, Fallible, Status};

/// The picture to draw of a sweep.
pub struct Chart {
    file: PictureFile,
    rows: SweepChart,
}

impl Chart {
    pub fn new(file: PictureFile, title: &str, measures: &[Measure], is_tallied: bool) -> Self {
        Self { file, rows: SweepChart::new(title, measures, is_tallied) }
    }
}

pub fn sweep(args: &SweepArgs, console: &Console) -> Fallible {
    match (&args.graphs, &args.sizes) {
        (Some(path), _) => over_graphs(path, args, console),
        (None, Some(sizes)) => over_sizes(sizes.clone(), args, console),
        (None, None) => Err(Failure::usage("say --sizes or --graphs")),
    }
}

fn over_sizes(sizes: RangeInclusive<usize>, args: &SweepArgs, console: &Console) -> Fallible {
    if args.tally && args.shard.shard.is_some() {
        return Err(Failure::usage("a shard keeps its rows; give --tally to unlit merge"));
    }
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let shard_file = ShardFile::new(&args.shard, console)?;
    let builder = args.puzzle.describe(None, console)?.builder()?;
    let sweep = Sweep::new(builder, sizes, args.cols.clone(), &args.measure)?;
    let table = Table::for_sweep(console.clone(), args.format, &sweep)?.tallied(args.tally)?;
    table.caution().map_or(Ok(()), |caution| console.note(caution))?;
    if let Some(file) = shard_file {
        return file.save(Shard::sweep(&sweep, file.share, &budget)?, args.format, console);
    }
    let chart =
        picture_file.map(|file| Chart::new(file, &sweep.to_string(), sweep.measures(), args.tally));
    print_rows(sweep.run(&budget), None, table, chart, console)
}

fn over_graphs(path: &Path, args: &SweepArgs, console: &Console) -> Fallible {
    if args.shard.shard.is_some() {
        return Err(Failure::usage(
            "each shard would have to read all the graphs; split the stream instead, as geng does with res/mod",
        ));
    }
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let sweep = GraphSweep::new(&args.puzzle.describe(None, console)?, &args.measure)?;
    let table = Table::for_graphs(console.clone(), args.format, &sweep)?.tallied(args.tally)?;
    table.caution().map_or(Ok(()), |caution| console.note(caution))?;
    let chart =
        picture_file.map(|file| Chart::new(file, &sweep.to_string(), sweep.measures(), args.tally));
    let Input { name, bytes } = Input::file(path)?;
    let rows = sweep.read(Awaited { bytes, console }, &budget).about(&name)?;
    print_rows(rows, Some(&name), table, chart, console)
}

/// An input that Ctrl-C does not wait for.
struct Awaited<'a, R> {
    bytes: R,
    console: &'a Console,
}

impl<R: Read> Read for Awaited<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.console.waiting(|| self.bytes.read(buffer))
    }
}

/// A tally that is cut short is not printed, since it could pass for a whole one.
pub fn print_rows<R>(
    mut rows: impl Iterator<Item = unlit::Result<R>>,
    input: Option<&str>,
    mut table: Table<Console>,
    mut chart: Option<Chart>,
    console: &Console,
) -> Fallible
where
    for<'a> &'a R: Into<AnyRow<'a>>,
{
    while !console.monitor().is_cancelled() {
        match console.searching(|| rows.next()) {
            Some(Ok(ref row)) => {
                let flow = table.add(row);
                if table.worth() != Worth::Proven {
                    record(&table, console);
                }
                if let std::ops::ControlFlow::Break(reason) = flow? {
                    console.warn(format_args!("unlit: {reason}"))?;
                    break;
                }
                chart.iter_mut().for_each(|chart| chart.rows.add(row));
            }
            Some(Err(error)) => {
                return match input {
                    Some(name) => Err(error).about(name),
                    None => Err(error.into()),
                };
            }
            None => break,
        }
    }
    if console.monitor().is_cancelled() {
        console.record(Status::Interrupted);
        return console.warn("unlit: interrupted");
    }
    table.finish()?;
    chart.map_or(Ok(()), |chart| chart.file.save(&chart.rows.draw(), console))?;
    summarize(table.worth(), table.summary(), console)
}
