//! `unlit apply`.

use unlit::format::{Writer, read_presses_noting};
use unlit::report::{Played, Report};

use crate::answers::{record, summarize};
use crate::args::{ApplyArgs, Cases};
use crate::console::Console;
use crate::files::Input;
use crate::status::{About, Failure, Fallible};

pub fn apply(args: &ApplyArgs, console: &Console) -> Fallible {
    args.work.budget(console)?;
    let description = args.puzzle.describe(Some(&args.size), console)?;
    let Cases { name, open } = args.board.cases(&description, false, console)?;
    let mut cases = open(Box::new(|| ()));
    let case = console
        .doing("reading", || cases.next())
        .ok_or_else(|| Failure::usage("there is no board"))?
        .about(&name)?;
    if cases.next().is_some() {
        return Err(Failure::usage(format!("{name}: apply takes one board, but there are more")));
    }
    let puzzle = &case.puzzle;
    args.format.check(puzzle)?;
    let presses = console.doing("reading", || {
        Input::inline("--presses", &args.presses)?
            .read_noting(console, |bytes, notes| read_presses_noting(bytes, puzzle, notes))
    })?;
    let played = Played::new(puzzle, &case.board, &presses)?;
    record(&played, console);
    console.doing("writing", || {
        Writer::new(console.clone(), args.format).board(puzzle, played.board())
    })?;
    summarize(played.worth(), played.summary(), console)
}
