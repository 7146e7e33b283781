//! Matrices, with a row for each light and a column for each button.

mod market;
mod remarks;

use std::io::Read;

pub use market::write_matrix;

use crate::algebra::gf2::Matrix;
use crate::algebra::{Digits, Sparse};
use crate::base::{Result, limits};
use crate::format::board::{self, Key};
use crate::format::pbm;
use crate::format::text::Source;
use crate::puzzle::{Connections, Grid, Wiring};

/// Reads rows of digits, a PBM image or Matrix Market, with a row for each light and a column for
/// each button. Entries must be below `states`.
///
/// # Errors
/// If the input is no such matrix, or past a limit.
pub fn read_matrix(input: impl Read, states: u8) -> Result<Wiring> {
    let connections = match Source::open(input)? {
        Source::Image(mut bytes) => {
            let header = pbm::Header::read(&mut bytes)?;
            limits::WIRED.check(header.rows.max(header.cols))?;
            Matrix::check_size(header.rows, header.cols)?;
            let mut matrix = Matrix::zeros(0, header.cols)?;
            header.read_rows(&mut bytes, |row| matrix.push_row(row, header.rows))?;
            pbm::expect_end(&mut bytes)?;
            Connections::Dense(matrix)
        }
        Source::Text(mut lines) => match lines.next_filled()? {
            Some(banner) if market::is_banner(&banner) => Connections::Sparse(market::read(
                &banner,
                &mut lines,
                states.max(2),
                &mut Default::default(),
            )?),
            first => of_grid(
                board::read(
                    &mut first.map(Ok).into_iter().chain(lines),
                    &Key::plain(states.max(2)),
                )?
                .board
                .0,
            )?,
        },
    };
    Wiring::from_parts(connections, None)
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
