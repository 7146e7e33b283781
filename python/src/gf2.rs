//! Linear algebra over GF(2), from arrays to arrays.

use numpy::{PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use unlit::gf2;

use crate::arrays::{self, Array, Bytes};
use crate::errors::Raise;
use crate::work::Work;

/// A packed matrix.
#[pyclass(frozen, module = "unlit._native")]
pub struct Matrix(gf2::Matrix);

#[pymethods]
impl Matrix {
    #[new]
    fn new(py: Python<'_>, entries: Bytes<'_>, keyword: &str) -> PyResult<Self> {
        let &[rows, cols] = entries.shape() else {
            return Err(PyValueError::new_err(format!(
                "{keyword}: expected two dimensions, but found {}",
                entries.ndim()
            )));
        };
        let bytes = entries.as_slice()?;
        py.detach(|| gf2::Matrix::from_bytes(rows, cols, bytes)).map(Self).about(keyword)
    }

    fn transposed(&self, py: Python<'_>, keyword: &str) -> PyResult<Self> {
        py.detach(|| self.0.transpose()).map(Self).about(keyword)
    }

    fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Array<'py>> {
        let array = arrays::zeros(py, &[self.0.rows(), self.0.cols()])?;
        let mut writable = array.readwrite();
        for (row, entries) in writable.as_slice_mut()?.chunks_mut(self.0.cols().max(1)).enumerate()
        {
            py.check_signals()?;
            entries.copy_from_slice(&self.0.row(row).to_bytes());
        }
        Ok(array)
    }

    fn rank(&self, py: Python<'_>, work: &Work) -> PyResult<usize> {
        work.run(py, |budget, _| Ok(self.0.clone().eliminate(budget).about("a")?.rank()))
    }

    fn rref(&self, py: Python<'_>, work: &Work) -> PyResult<Self> {
        work.run(py, |budget, _| {
            let factored = self.0.clone().eliminate(budget).about("a")?;
            factored.into_reduced_echelon_form(budget).map(Self).about("a")
        })
    }

    fn kernel(&self, py: Python<'_>, work: &Work) -> PyResult<Self> {
        work.run(py, |budget, _| self.0.kernel(budget).map(Self).about("a"))
    }

    fn inverse(&self, py: Python<'_>, work: &Work) -> PyResult<Option<Self>> {
        work.run(py, |budget, _| Ok(self.0.try_inverse(budget).about("a")?.map(Self)))
    }

    fn solve(&self, py: Python<'_>, b: &Self, work: &Work) -> PyResult<Option<Self>> {
        work.run(py, |budget, _| {
            let factored = self.0.clone().eliminate(budget).about("a")?;
            Ok(factored.solve_many(&b.0, budget).about("b")?.ok().map(Self))
        })
    }

    fn matmul(&self, py: Python<'_>, b: &Self, work: &Work) -> PyResult<Self> {
        work.run(py, |budget, _| self.0.try_mul(&b.0, budget).map(Self).about("b"))
    }
}

/// A sparse matrix that has been factored.
#[pyclass(frozen, module = "unlit._native")]
pub struct SparseFactors(gf2::SparseFactors);

#[pymethods]
impl SparseFactors {
    /// `ones` has a row and a column for each 1.
    #[new]
    fn new(
        py: Python<'_>,
        shape: [usize; 2],
        ones: PyReadonlyArray2<'_, i32>,
        work: &Work,
    ) -> PyResult<Self> {
        let places =
            ones.as_slice()?.as_chunks().0.iter().map(|&[row, col]| (row as usize, col as usize));
        work.run(py, |budget, _| {
            gf2::SparseFactors::new(shape[0], shape[1], places, budget).map(Self).about("a")
        })
    }

    fn rank(&self) -> usize {
        self.0.rank()
    }

    fn kernel(&self, py: Python<'_>, work: &Work) -> PyResult<Matrix> {
        work.run(py, |budget, _| self.0.kernel(budget).map(Matrix).about("a"))
    }

    fn solve(&self, py: Python<'_>, b: &Matrix, work: &Work) -> PyResult<Option<Matrix>> {
        work.run(py, |budget, _| {
            let sides = b.0.transpose().about("b")?;
            let mut solutions = Vec::new();
            for index in 0..sides.rows() {
                let Ok(x) = self.0.solve(&sides.row(index), budget).about("b")? else {
                    return Ok(None);
                };
                solutions.push(x);
            }
            gf2::Matrix::from_rows(&solutions)
                .and_then(|rows| rows.transpose())
                .map(|x| Some(Matrix(x)))
                .about("b")
        })
    }
}
