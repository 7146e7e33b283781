//! `unlit generate`.

use std::hash::{BuildHasher, RandomState};

use unlit::format::Writer;
use unlit::report::Report;
use unlit::research::Generator;

use crate::args::GenerateArgs;
use crate::console::Console;
use crate::status::Fallible;

pub fn generate(args: &GenerateArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let puzzle = args.puzzle.puzzle(&args.size, console)?;
    args.format.check(&puzzle)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let generator = args
        .fewest
        .into_iter()
        .try_fold(Generator::new(&puzzle, seed, &budget), Generator::fewest)?;
    let summary = generator.summary();
    let mut writer = Writer::new(console.clone(), args.format);
    console.doing("generating", || {
        generator
            .boards(args.count)?
            .try_for_each(|board| Fallible::Ok(writer.board(&puzzle, &board?)?))
    })?;
    console.note(summary)
}
