//! Places whose distances are near those in a connected graph.
//!
//! Each pair of vertices in turn is moved towards its distance, by less in each round. This is
//! stress minimization by stochastic gradient descent (Zheng, Pawar and Goodman, 2018).

use std::collections::VecDeque;

use crate::base::Rng;
use crate::picture::scene::Point;

const ROUNDS: i32 = 30;
const LAST_STEP: f64 = 0.02;

/// In the end, vertices are pushed apart to about this distance.
const ROOM: f64 = 0.9;

/// The edges on a shortest path, from each vertex to each.
pub fn distances(neighbors: &[Vec<usize>]) -> Vec<Vec<f64>> {
    let from = |start: usize| {
        let mut distances = vec![f64::INFINITY; neighbors.len()];
        let mut queue = VecDeque::from([start]);
        distances[start] = 0.0;
        while let Some(vertex) = queue.pop_front() {
            for &next in &neighbors[vertex] {
                if distances[next].is_infinite() {
                    distances[next] = distances[vertex] + 1.0;
                    queue.push_back(next);
                }
            }
        }
        distances
    };
    (0..neighbors.len()).map(from).collect()
}

pub fn places(distances: &[Vec<f64>], rng: &mut Rng) -> Vec<Point> {
    let mut coordinate = || rng.word() as f64 / u64::MAX as f64;
    let mut places =
        Vec::from_iter(distances.iter().map(|_| Point::new(coordinate(), coordinate())));
    let mut pairs = Vec::from_iter((0..places.len()).flat_map(|b| (0..b).map(move |a| [a, b])));
    let first_step = distances.iter().flatten().copied().fold(1.0, f64::max).powi(2);
    let decay = (LAST_STEP / first_step).powf(1.0 / f64::from(ROUNDS - 1));
    for round in 0..ROUNDS {
        let step = first_step * decay.powi(round);
        rng.shuffle(&mut pairs);
        for &[a, b] in &pairs {
            let wanted = distances[a][b];
            approach(&mut places, [a, b], wanted, (step / wanted.powi(2)).min(1.0));
        }
    }
    // A dense graph's distances are all short, so it needs the room first.
    let nearest = |a: usize| {
        let others = (0..places.len()).filter(|&b| b != a);
        others.map(|b| (places[a] - places[b]).length()).fold(1.0, f64::min)
    };
    let spacing = (0..places.len()).map(nearest).sum::<f64>() / places.len() as f64;
    for place in places.iter_mut() {
        *place = *place * spacing.max(0.05).recip();
    }
    for _ in 0..ROUNDS {
        for &[a, b] in &pairs {
            if (places[a] - places[b]).length() < ROOM {
                approach(&mut places, [a, b], ROOM, 0.7);
            }
        }
    }
    places
}

/// Moves both this part of the way to the distance that is wanted.
fn approach(places: &mut [Point], [a, b]: [usize; 2], wanted: f64, part: f64) {
    let apart = places[a] - places[b];
    let shift = (apart - apart.unit() * wanted) * (part / 2.0);
    (places[a], places[b]) = (places[a] - shift, places[b] + shift);
}
