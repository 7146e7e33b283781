//! `unlit apply`.

use unlit::format::Writer;
use unlit::service::{Apply, Given, Request, Response, Service};

use crate::answers::{record, summarize};
use crate::args::ApplyArgs;
use crate::console::Console;
use crate::files;
use crate::status::Fallible;

pub fn apply(args: &ApplyArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let setup = args.puzzle.setup(&args.size, console)?;
    args.format.check(setup.builder()?.state_count())?;
    let notation = setup.description().notation();
    let question = Apply {
        all_on: args.board.all_on,
        board: args.board.boards(console)?,
        presses: Some(Given::Text(files::inline(&args.presses, console)?)),
    };
    let Response { result: played, remarks } =
        Service::default().answer(Request { setup, question, budget })?;
    record(&played, console);
    let mut writer = Writer::new(console.clone(), args.format).notation(notation);
    console.doing("writing", || writer.board(played.puzzle(), played.board()))?;
    summarize(&played, &remarks, console)
}
