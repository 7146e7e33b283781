//! `unlit generate`.

use unlit::format::{Format, Writer};
use unlit::picture::Picture;
use unlit::service::{Fewest, Generate, Request, Response, Service};

use crate::answers::{print_json, summarize};
use crate::args::GenerateArgs;
use crate::console::Console;
use crate::picture::PictureFile;
use crate::status::Fallible;

pub fn generate(args: &GenerateArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let setup = args.puzzle.setup(&args.size, console)?;
    args.format.check(setup.builder()?.state_count())?;
    let notation = setup.description().notation();
    let GenerateArgs { count, seed, unique, distinct, .. } = *args;
    let fewest = args.fewest.clone().map(Fewest::Text);
    let question = Generate { count: Some(count), seed, fewest, unique, distinct };
    let Response { result: mut levels, remarks } =
        console.searching(|| Service::default().answer(Request { setup, question, budget }))?;

    let mut writer = Writer::new(console.clone(), args.format).notation(notation);
    let mut drawn = Vec::new();
    let printed = console.doing("generating", || {
        levels.try_for_each(|level| {
            let level = level?;
            match args.format {
                Format::Json => print_json(&level, console)?,
                _ => writer.board(level.puzzle(), level.board())?,
            }
            drawn.extend(picture_file.is_some().then_some(level));
            Fallible::Ok(())
        })
    });
    // A pack that falls short is still worth its picture.
    if (printed.is_ok() || !drawn.is_empty())
        && let Some(file) = picture_file
    {
        file.save(&Picture::of_levels(&drawn), console)?;
    }
    printed?;
    summarize(&levels, &remarks, console)
}
