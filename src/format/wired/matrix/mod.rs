//! Matrices, with a row for each light and a column for each button.
//!
//! An image is read as it is, `market` reads Matrix Market, and any other text is read as a board
//! whose cells may have signs. `remarks` looks at what stands round the entries, for signs that
//! they mean something else.

mod market;
mod remarks;

use std::io::Read;

pub use market::write_matrix;

use crate::algebra::gf2::Matrix;
use crate::algebra::{Digits, Sparse};
use crate::base::{Result, limits};
use crate::format::board::{self, Key};
use crate::format::text::{Bytes, Lines, Source};
use crate::format::{Notes, pbm};
use crate::puzzle::{Connections, Grid, Wiring};

/// Reads rows of numbers, a PBM image or Matrix Market, with a row for each light and a column for
/// each button. Entries must be below `states`, and a negative one is taken modulo that.
/// [`Description::read_matrix`](crate::format::Description::read_matrix) also gives the notes.
///
/// # Errors
/// If the input is no such matrix, or past a limit.
pub fn read_matrix(input: impl Read, states: u8) -> Result<Wiring> {
    read(input, states, None, &mut Notes::default())
}

pub(in crate::format) fn read(
    input: impl Read,
    states: u8,
    header: Option<bool>,
    notes: &mut Notes,
) -> Result<Wiring> {
    let states = states.max(2);
    let connections = match Source::open(input)? {
        Source::Image(mut bytes) => read_image(&mut bytes, notes)?,
        Source::Text(mut lines) => match lines.next_filled()? {
            Some(banner) if market::is_banner(&banner) => {
                Connections::Sparse(market::read(&banner, &mut lines, states, notes)?)
            }
            first => {
                first.into_iter().for_each(|line| lines.put_back(line));
                read_rows(
                    &mut lines,
                    &Key { header, has_signs: true, ..Key::plain(states) },
                    notes,
                )?
            }
        },
    };
    Wiring::from_parts(connections, None)
}

fn read_image(bytes: &mut Bytes, notes: &mut Notes) -> Result<Connections> {
    let header = pbm::Header::read(bytes)?;
    limits::WIRED.check(header.rows.max(header.cols))?;
    Matrix::check_size(header.rows, header.cols)?;
    let mut matrix = Matrix::zeros(0, header.cols)?;
    header.read_rows(bytes, |row| matrix.push_row(row, header.rows))?;
    header.expect_end(bytes, notes)?;
    Ok(Connections::Dense(matrix))
}

fn read_rows(lines: &mut Lines, key: &Key, notes: &mut Notes) -> Result<Connections> {
    /// Remarks are looked for in this many lines.
    const TOP: usize = 8;
    let top = lines.by_ref().take(TOP).collect::<Result<Vec<_>>>()?;
    top.iter().try_for_each(|line| remarks::check_field(line, key.states, notes))?;
    remarks::check_augmented(&top, notes);
    of_grid(board::read(&mut top.into_iter().map(Ok).chain(lines), key, notes)?.board.0)
}

pub(in crate::format) fn of_grid(Grid { size, digits }: Grid) -> Result<Connections> {
    let (rows, cols) = (size.rows(), size.cols());
    limits::WIRED.check(rows.max(cols))?;
    if let Digits::Binary(bits) = &digits {
        let mut matrix = Matrix::zeros(rows, cols)?;
        (0..rows).for_each(|row| matrix.set_row(row, bits.slice(row * cols, cols).words()));
        return Ok(Connections::Dense(matrix));
    }
    let mut by_button = Sparse::new(rows);
    (0..cols).try_for_each(|col| {
        by_button.push_row((0..rows).map(|row| (row, digits.get(row * cols + col))))
    })?;
    Ok(Connections::Sparse(by_button))
}
