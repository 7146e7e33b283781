//! Python's values, as the library takes them.
//!
//! The Python half has already brought each into one of a few plain forms.

use std::io::{self, BufReader, Read};
use std::sync::Arc;

use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyDict, PyList, PySet, PyString};
use serde_json::Value;
use unlit::service::{CellData, Given, Item, Keys, Layout, MatrixData, Options, Stream, Text};

use crate::arrays::{self, Bytes};
use crate::errors::Raise;

/// Plain values, lists and dicts, as serde reads them.
pub fn plain(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(if value.is_none() {
        Value::Null
    } else if let Ok(text) = value.cast::<PyString>() {
        text.to_cow()?.into()
    } else if let Ok(pairs) = value.cast::<PyDict>() {
        let pair = |(key, value): (Bound<PyAny>, _)| Ok((key.extract()?, plain(&value)?));
        Value::Object(pairs.iter().map(pair).collect::<PyResult<_>>()?)
    } else if let Ok(items) = value.try_iter() {
        value.py().check_signals()?;
        Value::Array(items.map(|item| plain(&item?)).collect::<PyResult<_>>()?)
    } else if let Ok(is_set) = value.extract::<bool>() {
        is_set.into()
    } else if let Ok(number) = value.extract::<i64>() {
        number.into()
    } else {
        value.extract::<u64>()?.into()
    })
}

/// The keywords of a call that have plain values.
pub fn options<T: Keys>(keywords: &Bound<'_, PyDict>) -> PyResult<T> {
    let mut options = Options::new(plain(keywords)?).or_raise()?;
    let taken = options.take().or_raise()?;
    options.finish().or_raise().map(|()| taken)
}

/// `bytes` or an open file. `None` for any other value.
pub fn text(value: &Bound<'_, PyAny>) -> PyResult<Option<Text>> {
    if let Ok(bytes) = value.cast::<PyBytes>() {
        return Ok(Some(Text::Inline(bytes.as_bytes().into())));
    } else if !value.hasattr("readinto")? {
        return Ok(None);
    }
    let bytes = Box::new(BufReader::with_capacity(1 << 18, File(value.clone().unbind())));
    let name = value.getattr("name")?.str()?.to_string_lossy().into_owned();
    Ok(Some(Text::Stream(Stream { name, bytes, wait: Arc::new(|read| read()) })))
}

/// A text, or else what `data` makes of the value.
pub fn given<T>(
    value: &Bound<'_, PyAny>,
    data: impl FnOnce() -> PyResult<T>,
) -> PyResult<Given<T>> {
    text(value)?.map_or_else(|| data().map(Given::Data), |text| Ok(Given::Text(text)))
}

/// An array of bytes, a list, a dict or a set; beside whether its numbers are surely states.
pub fn cells(value: &Bound<'_, PyAny>, keyword: &str) -> PyResult<CellData> {
    let (cells, are_states): (Bound<PyAny>, bool) = value.extract()?;
    let layout = if let Ok(pairs) = cells.cast::<PyDict>() {
        let pair = |(name, value): (Bound<PyAny>, _)| Ok((name.extract()?, item(&value)?));
        Layout::Named(pairs.iter().map(pair).collect::<PyResult<_>>()?)
    } else if let Ok(names) = cells.cast::<PySet>() {
        Layout::Set(names.iter().map(|name| name.extract()).collect::<PyResult<_>>()?)
    } else if let Ok(list) = cells.cast::<PyList>() {
        Layout::List(items(list)?)
    } else {
        let array: Bytes = cells.extract()?;
        let board = arrays::to_board(&array, keyword)?;
        if array.ndim() == 1 { Layout::Flat(board) } else { Layout::Grid(board) }
    };
    Ok(CellData { layout, are_states })
}

fn items(list: &Bound<'_, PyList>) -> PyResult<Vec<Item>> {
    list.py().check_signals()?;
    list.iter().map(|value| item(&value)).collect()
}

fn item(value: &Bound<'_, PyAny>) -> PyResult<Item> {
    if value.is_none() {
        Ok(Item::Either)
    } else if let Ok(row) = value.cast::<PyList>() {
        items(row).map(Item::Row)
    } else if value.is_instance_of::<PyString>() {
        value.extract().map(Item::Word)
    } else {
        value.extract().map(Item::Number)
    }
}

/// A size beside a table of entries, or else cells.
pub fn matrix(value: &Bound<'_, PyAny>) -> PyResult<MatrixData> {
    let Ok((size, table)) = value.extract::<([usize; 2], PyReadonlyArray2<i32>)>() else {
        return cells(value, "matrix").map(MatrixData::Dense);
    };
    let (rows, _) = table.as_slice()?.as_chunks();
    let entries = rows.iter().map(|&[row, col, value]| (row as u32 + 1, col as u32 + 1, value));
    Ok(MatrixData::Sparse { size, entries: entries.collect() })
}

/// What a puzzle file has for a wiring or a graph.
pub fn form<T: serde::de::DeserializeOwned>(
    value: &Bound<'_, PyAny>,
    keyword: &str,
) -> PyResult<T> {
    serde_json::from_value(plain(value)?)
        .map_err(|error| PyValueError::new_err(format!("{keyword}: {error}")))
}

/// An open Python file, which is closed when it is dropped. What reading it raises passes through
/// the library inside the error.
struct File(Py<PyAny>);

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = Python::try_attach(|py| {
            py.check_signals()?;
            let bytes = self.0.bind(py).call_method1("read", (buffer.len(),))?;
            PyResult::Ok((&*bytes.extract::<PyBackedBytes>()?).read(buffer)?)
        });
        read.ok_or(io::ErrorKind::NotConnected)?.map_err(io::Error::other)
    }
}

impl Drop for File {
    fn drop(&mut self) {
        Python::try_attach(|py| self.0.call_method0(py, "close").ok());
    }
}
