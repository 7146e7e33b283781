//! `unlit describe`.

use std::io::{BufWriter, Write};

use crate::args::DescribeArgs;
use crate::console::Console;
use crate::status::Fallible;

pub fn describe(args: &DescribeArgs, console: &Console) -> Fallible {
    args.work.budget(console)?;
    let setup = args.puzzle.setup(&args.size, console)?;
    let mut out = BufWriter::new(console.clone());
    console.doing("writing", || setup.description().write(&mut out))?;
    out.flush()?;
    setup.remarks().line().map_or(Ok(()), |remarks| console.note(remarks))
}
