//! Matrices, with a row for each light and a column for each button.
//!
//! An image is read as it is, `market` reads Matrix Market, and any other text is read as a board
//! whose cells may have signs. `remarks` looks at what stands round the entries, for signs that
//! they mean something else.

mod market;
mod remarks;

use std::io::Read;

pub use market::write_matrix;

use crate::algebra::Modulus;
use crate::algebra::gf2::Matrix;
use crate::base::{Error, Result, counted, limits};
use crate::format::board::{self, Key};
use crate::format::pbm;
use crate::format::signature::Signature;
use crate::format::table::{Said, Token, counts_up};
use crate::format::text::{Bytes, Document, Lines, Notes, Source};
use crate::puzzle::{Connections, Grid, Names, Order, Wiring};

/// Reads rows of numbers, a PBM image or Matrix Market, with a row for each light and a column for
/// each button. Entries must be below `states`, and a negative one is taken modulo that.
/// [`Description::read_matrix`](crate::format::Description::read_matrix) also gives the notes.
///
/// # Errors
/// If the input is no such matrix, or past a limit.
pub fn read_matrix(input: impl Read, states: u8) -> Result<Wiring> {
    read(input, states, Said::default(), &mut Notes::default())
}

pub(in crate::format) fn read(
    input: impl Read,
    states: u8,
    said: Said,
    notes: &mut Notes,
) -> Result<Wiring> {
    Modulus::of_states(states)?;
    let (connections, names) = match Source::open(input)? {
        Source::Image(mut bytes) => (read_image(&mut bytes, notes)?, None),
        Source::Text(mut lines) => match lines.next_filled()? {
            Some(banner) if Signature::of(&banner.text, "") == Some(Signature::MatrixMarket) => {
                (Connections::Sparse(market::read(&banner, &mut lines, states, notes)?), None)
            }
            first => {
                if let Some(line) = first {
                    lines.put_back(line);
                }
                read_rows(lines, &Key { said, has_signs: true, ..Key::plain(states) }, notes)?
            }
        },
    };
    if names.is_none() && is_square_but_not_symmetric(&connections) {
        notes.read_as("each column is a button");
    }
    Wiring::from_parts(connections, names)
}

/// Such a matrix would also fit if its rows were the buttons, but as another puzzle.
fn is_square_but_not_symmetric(connections: &Connections) -> bool {
    match connections {
        Connections::Sparse(matrix) => {
            matrix.rows() == matrix.cols() && matrix.transposed() != *matrix
        }
        Connections::Dense(matrix) => {
            let differs_at_once =
                || (0..matrix.cols()).any(|col| matrix.get(0, col) != matrix.get(col, 0));
            matrix.rows() == matrix.cols()
                && (differs_at_once() || matrix.transpose().is_ok_and(|it| it != *matrix))
        }
        Connections::Amounts(Grid { size, digits }) => {
            let mirrored = |cell| digits.get(cell % size.cols() * size.cols() + cell / size.cols());
            size.rows() == size.cols()
                && (0..size.cells()).any(|cell| digits.get(cell) != mirrored(cell))
        }
    }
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

fn read_rows(lines: Lines, key: &Key, notes: &mut Notes) -> Result<(Connections, Option<Names>)> {
    let document = Document::begin(lines)?;
    for line in document.span().lines() {
        remarks::check_field(line, key.states)?;
        remarks::check_augmented(line)?;
        remarks::check_corner(line)?;
    }
    let typed = board::read_document(document, key, notes)?;
    let [lights, mut buttons] = typed.labels;
    let rows = typed.board.size().rows();
    if !lights.is_empty() && lights.len() != rows {
        let reason = format!("there are {rows} rows, but {}", counted(lights.len(), "label"));
        return Err(Error::input(reason).at(typed.line, 1).hint("give each row a line of its own"));
    }
    let is_numbering = |labels: &[String]| {
        labels.is_empty() || counts_up(&Vec::from_iter(labels.iter().map(|it| Token(it))))
    };
    if buttons.len() != typed.board.size().cols() {
        buttons = (1..=typed.board.size().cols()).map(|number| number.to_string()).collect();
    }
    // An index that does more than count the rows names the lights.
    let names = (!is_numbering(&lights)).then(|| names_of(lights, buttons)).transpose()?;
    Ok((Connections::of_grid(typed.board.0)?, names))
}

fn names_of(lights: Vec<String>, buttons: Vec<String>) -> Result<Names> {
    let has_twins = |names: &[String]| foldhash::HashSet::from_iter(names).len() < names.len();
    if has_twins(&lights) || has_twins(&buttons) || buttons.contains(&String::new()) {
        return Err(Error::input("each row and each column needs a label of its own").at(1, 1));
    }
    Ok(Names::Listed { lights, buttons, order: Order::Given })
}
