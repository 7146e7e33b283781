//! A drawing of a result.

use pyo3::prelude::*;

use crate::errors::Raise;
use crate::work::Work;

#[pyclass(frozen, module = "unlit._native")]
pub struct Picture(pub unlit::picture::Picture);

#[pymethods]
impl Picture {
    fn to_svg(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_svg())
    }

    fn to_png(this: Py<Self>, py: Python<'_>) -> PyResult<Vec<u8>> {
        let encode = move || this.get().0.to_png().about("picture");
        Work::default().run(py, |_, watch| watch.aside(true, encode))
    }
}
