//! `unlit sweep`.

use std::ops::RangeInclusive;

use unlit::format::Shard;
use unlit::research::{Measure, Row, Sweep};
use unlit::{Board, PuzzleBuilder};

use super::shard::ShardFile;
use crate::args::SweepArgs;
use crate::console::Console;
use crate::picture::{self, Picture};
use crate::report::{Shape, Table, why_blank};
use crate::status::Fallible;

pub fn sweep(args: &SweepArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let (picture, shard_file) =
        (Picture::new(&args.picture, console)?, ShardFile::new(&args.shard, console)?);
    let builder = args.puzzle.builder(console)?;
    let sweep = Sweep::new(builder.clone(), args.sizes.clone(), args.cols.clone(), &args.measure)?;
    let varies = |range: &RangeInclusive<usize>| range.start() < range.end();
    let shape = Shape::new(
        varies(&args.sizes),
        args.cols.as_ref().is_some_and(varies),
        args.cols.is_none(),
    );
    let table = Table::new(sweep.measures(), shape, args.format, console)?;
    caution(builder, sweep.measures()).iter().try_for_each(|caution| console.note(caution))?;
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

/// What a reader of the table would otherwise have to puzzle out.
fn caution(builder: PuzzleBuilder, measures: &[Measure]) -> Option<String> {
    let states = builder.state_count();
    let is_at_goal =
        || builder.build().is_ok_and(|puzzle| puzzle.is_solved(&Board::all_on(puzzle.size())));
    if measures.contains(&Measure::Presses) && is_at_goal() {
        Some("the all-on board is already at the goal; say --goal off to turn every light".into())
    } else if measures.contains(&Measure::Nullity)
        && (2..states).any(|factor| states.is_multiple_of(factor))
    {
        Some(format!("nullity is {}; try --measure solutions", why_blank(Measure::Nullity)))
    } else {
        None
    }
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
