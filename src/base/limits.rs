//! Every size limit. `docs/limits.md` lists the same table, and a test keeps the two equal.

use crate::base::{Error, Result};

/// The most of something that a job may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit {
    pub most: u64,
    what: &'static str,
}

impl Limit {
    pub fn allows(self, amount: impl TryInto<u64>) -> bool {
        amount.try_into().is_ok_and(|amount| amount <= self.most)
    }

    pub fn check(self, amount: impl TryInto<u64>) -> Result<()> {
        if self.allows(amount) { Ok(()) } else { Err(self.passed()) }
    }

    pub fn passed(self) -> Error {
        Error::limit(format!("past the limit of {} {}", grouped(self.most), self.what))
    }
}

fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A limit may have a second, lower value for targets with 32-bit addresses, such as WebAssembly.
macro_rules! limits {
    ($($(#[$attribute:meta])* $name:ident = $most:expr $(=> $narrow:expr)?, $what:literal;)*) => {
        $($(#[$attribute])* pub(crate) const $name: Limit = Limit { most: for_target(&[$most $(, $narrow)?]), what: $what };)*
        #[cfg(test)]
        const ALL: &[(&[u64], &str)] = &[$((&[$most $(, $narrow)?], $what)),*];
    };
}

const fn for_target(values: &[u64]) -> u64 {
    if usize::BITS < 64 { values[values.len() - 1] } else { values[0] }
}

limits! {
    CELLS = 2_000_000_000 => 1 << 27, "cells on a board";
    WIDE_CELLS = 1 << 26 => 1 << 24, "cells on a board with more than two states";
    STENCIL_SIDE = 255, "cells along a stencil's side";
    WINDOW_CELLS = 1 << 20, "cells in a window";
    WIRED = 1 << 24 => 1 << 22, "lights, or buttons, in a wiring, graph or matrix";
    CONNECTIONS = 1 << 27 => 1 << 25, "connections between buttons and lights in a wiring or a chase";
    MATRIX_BITS = 1 << 34 => 1 << 31, "entries in a dense two-state matrix, its rows padded to 512";
    WIDE_MATRIX = 1 << 28 => 1 << 26, "entries in a dense matrix with more than two states";
    BFS_STATES = 1 << 26, "boards in a breadth-first search";
    BFS_BUTTONS = 4096, "buttons in a breadth-first search";
    DFS_CHOICES = 1 << 30, "ways to press in a depth-first search";
    POSITIONS = 1 << 24 => 1 << 22, "positions in a search where order matters";
    POSITION_BYTES = 1 << 30 => 1 << 28, "lights in all those positions";
    COST = 1_000_000, "as the cost of a press";
    CHASE_STEPS = 1 << 35, "steps to make the table of a chase by hand";
    KERNEL_BITS = 1 << 32 => 1 << 30, "bits of quiet patterns held at once";
    LISTED = 1 << 24 => 1 << 22, "solutions in a list";
    RANKED = 1 << 48, "solutions to rank for a list";
    COUNTING_STEPS = 1 << 38, "steps to count a distribution";
    COUNTING_TABLE = 1 << 26 => 1 << 24, "entries in the tables that count a distribution";
    COUNTING_BUTTONS = 1 << 14, "presses in the longest solution that a distribution counts";
    SWEEP_SIDE = 1_000_000_000 => 100_000_000, "cells along a side in a sweep";
    SWEEP_ROWS = 100_000_000, "rows in a sweep";
    DIGITS = 1_000_000, "digits of a count in CSV or a b-file";
    GENERATED = 10_000_000, "generated boards";
    PACK_LEVELS = 1_000_000, "levels in a pack";
    PACK_CELLS = 1 << 30 => 1 << 27, "cells in all the levels of a pack";
    DISTINCT_CELLS = 1 << 14, "lights, or buttons, where levels must be distinct";
    DISTINCT_CONNECTIONS = 1 << 22, "connections where levels must be distinct";
    LINE_BYTES = 1 << 26, "bytes in a line of text";
    DOCUMENT_BYTES = 1 << 30 => 1 << 28, "bytes in a wiring, a graph, or boards that are read whole";
    NESTING = 32, "brackets open at once";
    TITLE_LINES = 1000, "lines of text above a board";
    THREADS = 1024, "threads";
    PUZZLE_BYTES = 1 << 28 => 1 << 26, "bytes in a puzzle file";
    SHARD_BYTES = 1 << 28 => 1 << 26, "bytes in a shard file";
    SHARDS = 1_000_000, "shards";
    #[cfg(feature = "png")]
    PIXELS = 1 << 27, "pixels in a PNG";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_limit() {
        let manual = include_str!("../../docs/limits.md");
        for (values, what) in ALL {
            let narrow = values.get(1).map_or(String::new(), |&most| grouped(most) + " ");
            let row = format!("| {} | {what} | {narrow}|", grouped(values[0]));
            assert!(manual.contains(&row), "docs/limits.md lacks {row}");
        }
    }
}
