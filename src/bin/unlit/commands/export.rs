//! `unlit export`.

use std::io::{BufWriter, Write};

use unlit::service::{Export, Request, Response, Service};

use crate::args::ExportArgs;
use crate::console::Console;
use crate::status::Fallible;

pub fn export(args: &ExportArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let setup = args.puzzle.setup(&args.size, console)?;
    let question = Export {
        all_on: args.board.all_on,
        format: args.format,
        board: args.board.boards(console)?,
    };
    let Response { result: problem, remarks } =
        Service::default().answer(Request { setup, question, budget })?;
    let mut out = BufWriter::new(console.clone());
    console.doing("writing", || problem.write(&mut out))?;
    out.flush()?;
    remarks.line().map_or(Ok(()), |remarks| console.note(remarks))
}
