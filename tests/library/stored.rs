//! Whole sets of shards, which release 1.0.0 wrote. They must never be rewritten.

use std::fs::File;

use unlit::service::{Merged, Shard};
use unlit::{Budget, Presses, Solver};

/// Each set's name in `tests/stored`, its puzzle, and the fewest presses for its board.
const SETS: &[(&str, &str, u64)] = &[
    ("gray", "19×19, rule plus", 140),
    ("uniform", "19×19, rule plus, goal uniform", 133),
    ("transform", "12×12 torus, rule plus", 47),
    ("information-sets", "12×12 torus, rule plus", 47),
    ("four-class", "17×17 torus, rule plus", 107),
    ("auto-28", "28×28, rule neighbors", 318),
    ("auto-32", "24×24 torus, rule plus", 212),
    ("odd-row-column", "15×15, rule row-column", 72),
    ("three-states", "7×7, rule row-column, 3 states", 22),
    ("four-states", "5×5, rule row-column, 4 states", 16),
    ("few-lights", "10 lights, 40 buttons", 3),
];

const PARTS: u32 = 3;

fn merge(set: &str) -> unlit::Result<Merged> {
    Shard::merge((1..=PARTS).map(|part| {
        let path = format!("{}/tests/stored/v1-{set}-{part}.json", env!("CARGO_MANIFEST_DIR"));
        let shard = Shard::read(File::open(&path).unwrap());
        (path, shard)
    }))
}

#[test]
fn the_shards_of_each_search_merge_to_the_proven_count() {
    for &(set, puzzle, fewest) in SETS {
        let merged = merge(set);
        let Ok(Merged::Solve { case, outcome, unfinished, .. }) = merged else {
            panic!("{set}: {merged:?}")
        };
        assert_eq!((case.puzzle.to_string().as_str(), unfinished.len()), (puzzle, 0), "{set}");
        assert_eq!(outcome.fewest().map(Presses::count), Some(fewest), "{set}");

        let solver = Solver::with_budget(&case.puzzle, &Budget::new().time_limit(None)).unwrap();
        let undivided = solver.solve(&case.board).unwrap();
        assert_eq!(undivided.fewest().map(Presses::count), Some(fewest), "{set}");
    }
}
