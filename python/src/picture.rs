//! A drawing of a result.

use std::path::PathBuf;

use pyo3::prelude::*;
use unlit::service;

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

/// A file that has been found writable, and is written whole or not at all.
#[pyclass(frozen, module = "unlit._native")]
pub struct WholeFile(service::WholeFile);

#[pymethods]
impl WholeFile {
    #[new]
    fn new(path: PathBuf) -> PyResult<Self> {
        let named = |error| naming(&path, error);
        service::WholeFile::new(path.clone()).map(Self).map_err(named)
    }

    fn save(&self, py: Python<'_>, content: &[u8]) -> PyResult<()> {
        py.detach(|| self.0.save(content)).map_err(|error| naming(self.0.path(), error))
    }
}

fn naming(path: &std::path::Path, error: std::io::Error) -> PyErr {
    std::io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display())).into()
}
