//! A drawing of a result.

use pyo3::prelude::*;

use crate::errors::Raise;

#[pyclass(frozen, module = "unlit._native")]
pub struct Picture(pub unlit::picture::Picture);

#[pymethods]
impl Picture {
    fn to_svg(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_svg())
    }

    fn to_png(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        py.detach(|| self.0.to_png()).about("picture")
    }
}
