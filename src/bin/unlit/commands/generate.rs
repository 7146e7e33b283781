//! `unlit generate`.

use std::hash::{BuildHasher, RandomState};

use unlit::format::{Format, Writer};
use unlit::picture::Picture;
use unlit::report::Report;
use unlit::research::Generator;

use crate::answers::print_json;
use crate::args::{Fewest, GenerateArgs};
use crate::console::Console;
use crate::picture::PictureFile;
use crate::status::Fallible;

pub fn generate(args: &GenerateArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let puzzle = args.puzzle.puzzle(&args.size, console)?;
    args.format.check(&puzzle)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let generator =
        Generator::new(&puzzle, seed, &budget).unique(args.unique).distinct(args.distinct);
    let generator = match args.fewest.clone() {
        Some(Fewest::Exactly(presses)) => generator.fewest(presses)?,
        Some(Fewest::Within(presses)) => generator.fewest_in(presses)?,
        None => generator,
    };
    let mut levels = console.searching(|| generator.levels(args.count))?;

    let (mut writer, mut drawn) = (Writer::new(console.clone(), args.format), Vec::new());
    let printed = console.doing("generating", || {
        levels.try_for_each(|level| {
            let level = level?;
            match args.format {
                Format::Json => print_json(&level, console)?,
                _ => writer.board(&puzzle, level.board())?,
            }
            drawn.extend(picture_file.is_some().then_some(level));
            Fallible::Ok(())
        })
    });
    // A pack that falls short is still worth its picture.
    if let Some(file) = picture_file.filter(|_| printed.is_ok() || !drawn.is_empty()) {
        file.save(&Picture::of_levels(&drawn), console)?;
    }
    printed?;
    console.note(levels.summary())
}
