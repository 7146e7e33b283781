//! Grids, their shapes, the gluing of their edges, and their symmetries.
//!
//! A cell is the point `(row, col, 1)` and a step is `(rows, cols, 0)`, so that one integer
//! affine map moves both.

mod shape;
mod size;
mod symmetry;
mod topology;

pub use shape::Shape;
pub use size::Size;
pub(crate) use symmetry::Symmetry;
pub use topology::Topology;
pub(crate) use topology::{Surface, ring_of_lamps};

type Point = nalgebra::Vector3<i64>;
type Affine = nalgebra::Matrix3<i64>;

/// The most rows or columns that any of these steps crosses.
pub(crate) fn span_of(steps: &[(i64, i64)]) -> usize {
    steps.iter().map(|(down, right)| down.abs().max(right.abs()) as usize).max().unwrap_or(0)
}

fn point_of(size: Size, cell: usize) -> Point {
    let (row, col) = size.position(cell);
    Point::new(row as i64, col as i64, 1)
}

/// The cell at a point, if it is on the board.
fn cell_at(size: Size, point: &Point) -> Option<usize> {
    let (row, col) = (usize::try_from(point.x).ok()?, usize::try_from(point.y).ok()?);
    (row < size.rows() && col < size.cols()).then(|| row * size.cols() + col)
}

/// The map `(row, col) → (row_sign · row + row_shift, col_sign · col + col_shift)`.
fn axis_map([row_sign, row_shift]: [i64; 2], [col_sign, col_shift]: [i64; 2]) -> Affine {
    Affine::new(row_sign, 0, row_shift, 0, col_sign, col_shift, 0, 0, 1)
}
