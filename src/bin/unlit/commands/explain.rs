//! `unlit explain`.

use std::io::{BufWriter, Write};

use unlit::service::{Explain, Request, Response, Service};

use crate::answers::{print_json, record, summarize};
use crate::args::{AnalysisFormat, ExplainArgs};
use crate::console::Console;
use crate::status::Fallible;

pub fn explain(args: &ExplainArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let setup = args.puzzle.setup(&args.size, console)?;
    let description = setup.description();
    let has_size = description.size.is_some() || description.rows.and(description.cols).is_some();
    let is_table_alone = args.chase && args.board.is_left_out(has_size);
    let board = if is_table_alone { None } else { args.board.boards(console)? };
    let question = Explain { all_on: args.board.all_on, chase: args.chase, board };
    let Response { result: explanation, remarks } =
        console.searching(|| Service::default().answer(Request { setup, question, budget }))?;
    record(&explanation, console);
    match args.format {
        AnalysisFormat::Text => {
            let mut out = BufWriter::new(console.clone());
            write!(out, "{explanation}")?;
            out.flush()?;
        }
        AnalysisFormat::Json => print_json(&explanation, console)?,
    }
    summarize(&explanation, &remarks, console)
}
