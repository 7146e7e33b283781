//! `unlit describe`.

use std::io::{BufWriter, Write};

use crate::args::DescribeArgs;
use crate::console::Console;
use crate::status::Fallible;

pub fn describe(args: &DescribeArgs, console: &Console) -> Fallible {
    args.work.budget(console)?;
    let description = args.puzzle.describe(Some(&args.size), console)?;
    let mut out = BufWriter::new(console.clone());
    console.doing("writing", || description.write(&mut out))?;
    Ok(out.flush()?)
}
