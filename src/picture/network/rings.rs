//! Places on circles, which suit many a symmetric graph.

use std::f64::consts::{PI, TAU};

use crate::picture::scene::Point;

/// All on one circle, in order, clockwise from the top.
pub fn circle(count: usize) -> Vec<Point> {
    let radius = 0.5 / (PI / count.max(2) as f64).sin();
    let place = |turn| Point::new(0.0, -radius).turned(TAU * turn as f64 / count as f64);
    (0..count).map(place).collect()
}

/// A short cycle outside, and each other vertex just inside its neighbors that are nearer to that,
/// as the Petersen graph is drawn. `None` where some vertices would be crowded.
pub fn nested(neighbors: &[Vec<usize>], distances: &[Vec<f64>]) -> Option<Vec<Point>> {
    let cycle = short_cycle(neighbors, &distances[0])?;
    let count = neighbors.len();
    let depth = |vertex: usize| {
        cycle.iter().map(|&outer| distances[outer][vertex]).fold(f64::MAX, f64::min)
    };
    let mut inwards = Vec::from_iter((0..count).filter(|vertex| !cycle.contains(vertex)));
    inwards.sort_by(|&a, &b| depth(a).total_cmp(&depth(b)));
    let rings = 1.0 + depth(*inwards.last()?);

    let mut places = vec![Point::default(); count];
    cycle
        .iter()
        .zip(circle(cycle.len()))
        .for_each(|(&vertex, place)| places[vertex] = place.unit());
    for vertex in inwards {
        let outer = neighbors[vertex].iter().filter(|&&other| depth(other) < depth(vertex));
        let direction = outer.fold(Point::default(), |sum, &other| sum + places[other]).unit();
        places[vertex] = direction * (1.0 - depth(vertex) / rings);
    }
    let gaps = (0..count)
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .map(|(a, b)| (places[a] - places[b]).length());
    let radius = 0.9 / gaps.fold(f64::MAX, f64::min);
    (radius <= (count as f64).sqrt())
        .then(|| places.into_iter().map(|place| place * radius).collect())
}

/// A shortest cycle among those through vertex 0 that two shortest paths from it make.
fn short_cycle(neighbors: &[Vec<usize>], distances: &[f64]) -> Option<Vec<usize>> {
    let nearer = |&vertex: &usize| {
        neighbors[vertex].iter().copied().find(|&it| distances[it] < distances[vertex])
    };
    let path = |from| Vec::from_iter(std::iter::successors(Some(from), nearer));
    let edges = (1..neighbors.len())
        .flat_map(|a| neighbors[a].iter().filter(move |&&b| b > a).map(move |&b| [a, b]));
    let closed = edges
        .map(|ends| ends.map(path))
        .filter(|[ours, theirs]| ours[ours.len() - 2] != theirs[theirs.len() - 2]);
    let [ours, theirs] = closed.min_by_key(|[ours, theirs]| ours.len() + theirs.len())?;
    Some(ours.into_iter().rev().chain(theirs[..theirs.len() - 1].iter().copied()).collect())
}
