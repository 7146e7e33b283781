//! NumPy's arrays, in and out. Those that come in are of `uint8` and row-major.

use numpy::{
    Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use unlit::gf2::Bits;
use unlit::{Board, Presses, Puzzle, Size};

use crate::errors::Raise;

pub type Bytes<'py> = PyReadonlyArrayDyn<'py, u8>;
pub type Array<'py, T = u8> = Bound<'py, PyArrayDyn<T>>;

/// An array of zeros. NumPy makes it, so that a lack of memory is an exception.
pub fn zeros<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> PyResult<Array<'py, T>> {
    let array = py.import("numpy")?.call_method1("zeros", (shape, T::get_dtype(py)))?;
    Ok(array.cast_into()?)
}

pub fn of_vec<'py, T: Element>(
    py: Python<'py>,
    entries: Vec<T>,
    shape: &[usize],
) -> PyResult<Array<'py, T>> {
    PyArray1::from_vec(py, entries).reshape(shape)
}

/// An array that has these entries, by their row-major index, and 0 elsewhere.
pub fn scattered<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    entries: impl IntoIterator<Item = (usize, T)>,
) -> PyResult<Array<'py, T>> {
    let array = zeros(py, shape)?;
    let mut writable = array.readwrite();
    let cells = writable.as_slice_mut()?;
    for (done, (index, value)) in entries.into_iter().enumerate() {
        cells[index] = value;
        if done.is_multiple_of(1 << 20) {
            py.check_signals()?;
        }
    }
    Ok(array)
}

/// The size of an array of one or two dimensions. A flat one is a row.
pub fn size_of(shape: &[usize], keyword: &str) -> PyResult<Size> {
    match *shape {
        [cols] => Size::new(1, cols).about(keyword),
        [rows, cols] => Size::new(rows, cols).about(keyword),
        _ => Err(PyValueError::new_err(format!(
            "{keyword}: expected one or two dimensions, but found {}",
            shape.len()
        ))),
    }
}

pub fn to_board(array: &Bytes<'_>, keyword: &str) -> PyResult<Board> {
    let size = size_of(array.shape(), keyword)?;
    let cells = array.as_slice()?;
    // Only with two states can a board be so large that packing it must stop for Ctrl-C.
    let mut words = Vec::new();
    for part in cells.chunks(1 << 20) {
        array.py().check_signals()?;
        let Ok(bits) = Bits::from_bytes(part) else {
            return Board::from_bytes(size, cells).about(keyword);
        };
        words.extend(bits.words());
    }
    Board::from_bits(size, Bits::from_words(words, cells.len())).about(keyword)
}

pub fn light_shape(puzzle: &Puzzle) -> Vec<usize> {
    shape(puzzle.size(), puzzle.has_rows())
}

pub fn button_shape(puzzle: &Puzzle) -> Vec<usize> {
    shape(puzzle.button_size(), puzzle.has_grid())
}

fn shape(size: Size, has_rows: bool) -> Vec<usize> {
    if has_rows { vec![size.rows(), size.cols()] } else { vec![size.cells()] }
}

pub fn of_board<'py>(py: Python<'py>, puzzle: &Puzzle, board: &Board) -> PyResult<Array<'py>> {
    scattered(py, &light_shape(puzzle), board.nonzero())
}

pub fn of_presses<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    presses: &Presses,
) -> PyResult<Array<'py, i16>> {
    if !presses.is_ordered() {
        return scattered(py, &button_shape(puzzle), presses.turns());
    }
    let mut net = vec![0i16; puzzle.button_size().cells()];
    for (button, steps) in presses.turns() {
        net[button] = net[button].saturating_add(steps);
    }
    of_vec(py, net, &button_shape(puzzle))
}

/// An array with one of these grids at each place of its first axis.
pub fn stacked<'py, G: IntoIterator<Item = (usize, u8)>>(
    py: Python<'py>,
    shape: &[usize],
    grids: impl ExactSizeIterator<Item = G>,
) -> PyResult<Array<'py>> {
    let array = zeros(py, &[&[grids.len()], shape].concat())?;
    let mut writable = array.readwrite();
    for (cells, grid) in writable.as_slice_mut()?.chunks_mut(shape.iter().product()).zip(grids) {
        py.check_signals()?;
        for (index, value) in grid {
            cells[index] = value;
        }
    }
    Ok(array)
}
