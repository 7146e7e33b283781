//! How hard a layout is to read.

use super::DIAMETER;
use crate::picture::scene::Point;

/// An edge that runs under a vertex seems to end there, which is as bad as this many crossings.
const HIDDEN_EDGE: f64 = 8.0;

/// A layout that is wider than this must be drawn smaller.
const EASY_EXTENT: f64 = 14.0;

/// Of more edges, evenly spaced ones stand for the rest.
const MOST_EDGES: usize = 500;

/// The crossings, and what is as bad as they are.
pub fn clutter(places: &[Point], neighbors: &[Vec<usize>]) -> f64 {
    let earlier = |b: usize| neighbors[b].iter().filter(move |&&a| a < b).map(move |&a| [a, b]);
    let all = Vec::from_iter((0..places.len()).flat_map(earlier));
    let edges = Vec::from_iter(all.iter().step_by(all.len() / MOST_EDGES + 1));
    let (mut crossings, mut hidden) = (0, 0);
    for (count, ends) in edges.iter().enumerate() {
        let line = ends.map(|end| places[end]);
        let apart =
            edges[..count].iter().filter(|other| !other.iter().any(|end| ends.contains(end)));
        let others = apart.map(|other| other.map(|end| places[end]));
        crossings +=
            others.filter(|&other| separates(line, other) && separates(other, line)).count();
        let passed = (0..places.len()).filter(|vertex| !ends.contains(vertex));
        hidden += passed.filter(|&vertex| distance(places[vertex], line) < 0.6 * DIAMETER).count();
    }
    let [near, far] = Point::corners(places.iter().copied());
    let excess = ((far.x - near.x).max(far.y - near.y) - EASY_EXTENT).max(0.0);
    crossings as f64 + HIDDEN_EDGE * hidden as f64 + excess / 4.0
}

/// Whether the points lie on different sides of the line.
fn separates([from, to]: [Point; 2], points: [Point; 2]) -> bool {
    let along = to - from;
    let [first, second] = points.map(|point| Point::new(-along.y, along.x).dot(point - from));
    first * second < 0.0
}

fn distance(point: Point, [from, to]: [Point; 2]) -> f64 {
    let along = to - from;
    let part = (along.dot(point - from) / along.dot(along)).clamp(0.0, 1.0);
    (point - from - along * part).length()
}
