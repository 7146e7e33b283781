//! The rotations and reflections of a rectangle.

use super::{Affine, Size, axis_map, cell_at, point_of};

#[derive(Clone, Debug)]
pub(crate) struct Symmetry {
    size: Size,
    map: Affine,
}

impl Symmetry {
    /// All but the identity: three for a rectangle, and seven for a square.
    pub fn all(size: Size) -> Vec<Self> {
        let upside_down = axis_map([-1, size.rows() as i64 - 1], [1, 0]);
        let mirrored = axis_map([1, 0], [-1, size.cols() as i64 - 1]);
        let mut maps = vec![Affine::identity(), upside_down, mirrored, upside_down * mirrored];
        if size.rows() == size.cols() {
            let transposed = Affine::new(0, 1, 0, 1, 0, 0, 0, 0, 1);
            maps.extend(maps.clone().iter().map(|map| transposed * map));
        }
        maps.into_iter().skip(1).map(|map| Self { size, map }).collect()
    }

    pub fn image(&self, cell: usize) -> usize {
        cell_at(self.size, &(self.map * point_of(self.size, cell))).unwrap_or(cell)
    }
}
