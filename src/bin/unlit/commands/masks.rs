//! `unlit masks`.

use std::io::{BufWriter, Write};

use unlit::format::write_masks;

use crate::args::MasksArgs;
use crate::console::Console;
use crate::status::Fallible;

pub fn masks(args: &MasksArgs, console: &Console) -> Fallible {
    args.work.budget(console)?;
    let puzzle = args.puzzle.puzzle(&args.size, console)?;
    let mut out = BufWriter::new(console.clone());
    console.doing("writing", || write_masks(&mut out, &puzzle, args.format))?;
    Ok(out.flush()?)
}
