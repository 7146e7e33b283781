//! A place for each vertex, such that an edge is about 1 long.
//!
//! Each component is laid out a few times, by `stress` and on `rings`. The layout with the
//! least `clutter` is kept, and the components are then set in rows.

use super::clutter::clutter;
use super::{rings, stress};
use crate::base::Rng;
use crate::picture::scene::Point;

/// The places begin at the origin.
pub fn places(vertices: usize, arcs: &[[usize; 2]]) -> Vec<Point> {
    const GAP: f64 = 1.0;
    let mut neighbors = vec![Vec::new(); vertices];
    for &[from, to] in arcs {
        neighbors[from].push(to);
        neighbors[to].push(from);
    }
    for own in neighbors.iter_mut() {
        own.sort_unstable();
        own.dedup();
    }
    let laid_out = Vec::from_iter(components(&neighbors).into_iter().map(|members| {
        let places = of_component(&members, &neighbors);
        (members, Point::corners(places.iter().copied())[1], places)
    }));

    let area: f64 = laid_out.iter().map(|(_, far, _)| (far.x + GAP) * (far.y + GAP)).sum();
    let width = laid_out.iter().map(|(_, far, _)| far.x).fold(area.sqrt().max(5.0), f64::max);
    let mut all = vec![Point::default(); vertices];
    let mut next = Point::default();
    let mut bottom = 0.0;
    for (members, far, places) in laid_out {
        if next.x + far.x > width {
            next = Point::new(0.0, bottom + GAP);
        }
        for (vertex, place) in members.into_iter().zip(places) {
            all[vertex] = next + place;
        }
        bottom = f64::max(bottom, next.y + far.y);
        next.x += far.x + GAP;
    }
    all
}

/// The largest first, each in the order of a depth-first walk, which follows a path or a ring.
fn components(neighbors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut is_seen = vec![false; neighbors.len()];
    let mut components = Vec::new();
    let mut starts = Vec::from_iter(0..neighbors.len());
    starts.sort_by_key(|&vertex| neighbors[vertex].len());
    for start in starts {
        let mut members = Vec::new();
        let mut stack = vec![start];
        while let Some(vertex) = stack.pop() {
            if !std::mem::replace(&mut is_seen[vertex], true) {
                members.push(vertex);
                stack.extend(neighbors[vertex].iter().rev());
            }
        }
        components.extend((!members.is_empty()).then_some(members));
    }
    components.sort_by_key(|members| std::cmp::Reverse(members.len()));
    components
}

fn of_component(members: &[usize], all_neighbors: &[Vec<usize>]) -> Vec<Point> {
    let own = |vertex: &usize| members.iter().position(|member| member == vertex);
    let neighbors = Vec::from_iter(
        members.iter().map(|&it| Vec::from_iter(all_neighbors[it].iter().filter_map(own))),
    );
    let distances = stress::distances(&neighbors);
    let tries = (600 / members.len()).clamp(2, 24);
    let first = (0..members.len()).min_by_key(|&place| members[place]).unwrap_or(0);
    let by_stress = (0..tries)
        .map(|seed| upright(stress::places(&distances, &mut Rng::new(seed as u64)), first));
    // A gap tells a path from a ring.
    let gap = if neighbors[0].contains(&(members.len() - 1)) { 0 } else { members.len() / 10 };
    let circle = rings::circle(members.len() + gap)[..members.len()].to_vec();
    let layouts =
        rings::nested(&neighbors, &distances).into_iter().chain(by_stress).chain([circle]);
    let judged = layouts.map(|places| (clutter(&places, &neighbors), places));
    let best = judged.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1;
    let [near, _] = Point::corners(best.iter().copied());
    best.into_iter().map(|place| place - near).collect()
}

/// Turned to fit the least rectangle, which lies on its longer side, and mirrored so that the
/// first vertex is towards the top left.
fn upright(places: Vec<Point>, first: usize) -> Vec<Point> {
    let turned =
        |degrees: u8| places.iter().map(move |place| place.turned(f64::from(degrees).to_radians()));
    let size = |degrees| {
        let [near, far] = Point::corners(turned(degrees));
        (far.x - near.x + 1.0) * (far.y - near.y + 1.0).powf(1.1)
    };
    let best =
        Vec::from_iter(turned((0..180).min_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(0)));
    let [near, far] = Point::corners(best.iter().copied());
    let away = near + far - best[first] * 2.0;
    best.into_iter()
        .map(|place| Point::new(place.x * away.x.signum(), place.y * away.y.signum()))
        .collect()
}
