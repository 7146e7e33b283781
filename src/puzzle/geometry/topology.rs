//! What lies past the edge of a board.

use super::{Affine, Point, Size, axis_map, cell_at, point_of};
use crate::base::{Message, Setting, message, named};

/// How the edges of a board are glued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// No edge is glued.
    #[default]
    Plane,
    /// Left joins right.
    Cylinder,
    /// Left joins right, and top joins bottom.
    Torus,
    /// Left joins right upside down.
    Mobius,
    /// Left joins right upside down, and top joins bottom.
    Klein,
}

named!(Topology, "topology", {
    Plane => "plane",
    Cylinder => "cylinder",
    Torus => "torus",
    Mobius => "mobius",
    Klein => "klein",
}, "ring" => ring_of_lamps());

/// What is meant by most who ask for a ring.
pub(crate) fn ring_of_lamps() -> Message {
    let rule = Setting::Rule.set_to("plus");
    let topology = Setting::Topology.set_to(Topology::Cylinder);
    message!["a ring of lamps is ", rule, " ", topology, " on one row"]
}

impl Topology {
    pub(crate) fn is_twisted(self) -> bool {
        matches!(self, Self::Mobius | Self::Klein)
    }

    pub(crate) fn joins_sides(self) -> bool {
        self != Self::Plane
    }

    pub(crate) fn joins_top(self) -> bool {
        matches!(self, Self::Torus | Self::Klein)
    }
}

/// A grid with its gluing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Surface {
    pub size: Size,
    pub topology: Topology,
    /// The maps that bring a point back from past the left, right, top and bottom edges.
    seams: [Option<Affine>; 4],
}

impl Surface {
    pub fn new(size: Size, topology: Topology) -> Self {
        let (rows, cols) = (size.rows() as i64, size.cols() as i64);
        let row_map = if topology.is_twisted() { [-1, rows - 1] } else { [1, 0] };
        let across = |shift| topology.joins_sides().then(|| axis_map(row_map, [1, shift]));
        let down = |shift| topology.joins_top().then(|| axis_map([1, shift], [1, 0]));
        Self { size, topology, seams: [across(cols), across(-cols), down(rows), down(-rows)] }
    }

    /// The cell at each of these offsets from `cell`, where there is one.
    pub fn around<'a>(
        &'a self,
        cell: usize,
        offsets: &'a [(i64, i64)],
    ) -> impl Iterator<Item = usize> + 'a {
        let start = point_of(self.size, cell);
        offsets.iter().filter_map(move |&(down, right)| {
            self.step(&mut start.clone(), &mut Point::new(down, right, 0))
        })
    }

    /// The cells after `cell` in a direction, until the line leaves the board or closes.
    pub fn ray(&self, cell: usize, (down, right): (i64, i64)) -> impl Iterator<Item = usize> + '_ {
        let start = (point_of(self.size, cell), Point::new(down, right, 0));
        let (mut point, mut direction) = start;
        std::iter::from_fn(move || {
            self.step(&mut point, &mut direction).filter(|_| (point, direction) != start)
        })
    }

    /// Moves `point` by `direction`, and carries both across any seams.
    fn step(&self, point: &mut Point, direction: &mut Point) -> Option<usize> {
        *point += *direction;
        loop {
            if let Some(cell) = cell_at(self.size, point) {
                return Some(cell);
            }
            let past = [point.y < 0, point.y >= self.size.cols() as i64, point.x < 0, true];
            let seam = self.seams[past.iter().position(|&past| past)?].as_ref()?;
            (*point, *direction) = (seam * *point, seam * *direction);
        }
    }
}
