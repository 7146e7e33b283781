//! `unlit sweep`.

use unlit::picture::SweepChart;
use unlit::service::{
    Graphs, Remarks, Report, Request, Response, Rows, Service, Sweep, Text, Worth,
};

use super::shard::ShardFile;
use crate::answers::{record, summarize};
use crate::args::{SizeArgs, SweepArgs};
use crate::console::Console;
use crate::files;
use crate::picture::PictureFile;
use crate::status::Fallible;

pub fn sweep(args: &SweepArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let shard_file = ShardFile::new(&args.shard, console)?;
    let setup = args.puzzle.setup(&SizeArgs::default(), console)?;
    let graphs = args.graphs.as_ref().map(|path| files::open(path, console)).transpose()?;
    let question = Sweep {
        sizes: args.sizes.clone(),
        cols: args.cols.clone(),
        graphs: graphs.map(Text::Stream).map(Graphs::Text),
        measure: Some(args.measure.clone()),
        tally: args.tally,
        format: args.format,
        picture: picture_file.is_some(),
    };
    if let Some(file) = shard_file {
        return file.run(setup, question, budget, args.format, console);
    }
    let Response { result: rows, remarks } =
        Service::default().answer(Request { setup, question, budget })?;
    print_rows(rows, &remarks, picture_file, args.tally, console)
}

pub fn print_rows(
    mut rows: Rows,
    remarks: &Remarks,
    picture_file: Option<PictureFile>,
    is_tallied: bool,
    console: &Console,
) -> Fallible {
    rows.caution().map_or(Ok(()), |caution| console.note(caution))?;
    let mut chart =
        picture_file.map(|file| (file, SweepChart::new(&rows.title, rows.measures(), is_tallied)));
    let mut out = console.clone();
    let mut has_more = true;
    while has_more {
        let row = console.searching(|| rows.advance())?;
        has_more = row.is_some();
        if let (Some((_, chart)), Some(row)) = (&mut chart, row) {
            chart.add(row);
        }
        if rows.worth() != Worth::Proven {
            record(&rows, console);
        }
        rows.send(&mut out)?;
    }
    rows.early_end().map_or(Ok(()), |reason| console.warn(format_args!("unlit: {reason}")))?;
    chart.map_or(Ok(()), |(file, chart)| file.save(&chart.draw(), console))?;
    summarize(&rows, remarks, console)
}
