//! Printing results, each with what it is worth. `merge` shares these with `solve` and `sweep`.

mod answers;
mod table;

pub use answers::{Answers, Style, presses};
pub use table::{Shape, Table, why_blank};

/// Rows of digits, spaced past 10 states.
pub fn digit_rows(size: unlit::Size, states: u8, get: impl Fn(usize, usize) -> u8) -> Vec<String> {
    let row = |row| {
        (0..size.cols())
            .map(|col| get(row, col).to_string())
            .collect::<Vec<_>>()
            .join(if states > 10 { " " } else { "" })
    };
    (0..size.rows()).map(row).collect()
}
