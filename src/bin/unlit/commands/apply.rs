//! `unlit apply`.

use unlit::format::{Writer, read_presses};

use crate::args::{ApplyArgs, Cases};
use crate::console::Console;
use crate::files::Input;
use crate::report::{self, Style};
use crate::status::{About, Failure, Fallible, Status};

pub fn apply(args: &ApplyArgs, console: &Console) -> Fallible {
    args.work.budget(console)?;
    let builder = args.puzzle.sized(&args.size, console)?;
    let Cases { name, mut cases } = args.board.cases(builder, args.puzzle.notation(), false)?;
    let case = console
        .doing("reading", || cases.next())
        .ok_or_else(|| Failure::usage("there is no board"))?
        .about(&name)?;
    if cases.next().is_some() {
        return Err(Failure::usage(format!("{name}: apply takes one board, but there are more")));
    }
    let puzzle = &case.puzzle;
    Style::Format(args.format).check(puzzle)?;
    let presses = console.doing("reading", || {
        Input::inline("--presses", &args.presses)?.read(|bytes| read_presses(bytes, puzzle))
    })?;
    let after = puzzle.apply(&case.board, &presses)?;
    let is_solved = puzzle.is_solved(&after);
    console.record(if is_solved { Status::Proven } else { Status::Unsolvable });
    console.doing("writing", || Writer::new(console.clone(), args.format).board(puzzle, &after))?;
    console.note(format_args!(
        "{puzzle} · {} · {}",
        report::presses(presses.count()),
        if is_solved { "at the goal" } else { "not at the goal" }
    ))
}
