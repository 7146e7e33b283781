//! `unlit masks`.

use std::io::{BufWriter, Write};

use unlit::service::write_masks;

use crate::args::MasksArgs;
use crate::console::Console;
use crate::status::Fallible;

pub fn masks(args: &MasksArgs, console: &Console) -> Fallible {
    args.work.budget(console)?;
    let setup = args.puzzle.setup(&args.size, console)?;
    let puzzle = setup.puzzle()?;
    let mut out = BufWriter::new(console.clone());
    console.doing("writing", || write_masks(&mut out, &puzzle, args.format))?;
    out.flush()?;
    setup.remarks().line().map_or(Ok(()), |remarks| console.note(remarks))
}
