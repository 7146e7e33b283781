//! Shard files: what merges, what is refused, and what earlier releases wrote.

use std::time::Duration;

use unlit::format::Case;
use unlit::research::{Generator, Measure, Sweep};
use unlit::service::{Merged, Shard};
use unlit::service::{Search, Share};
use unlit::{Board, Budget, Outcome, Puzzle, Rule, Size, Solver};

use crate::fast_paths::in_shards;
use crate::model::Variant;
use crate::seeded::check;

fn shard_file(side: usize, part: u32, time_limit: Option<Duration>) -> Vec<u8> {
    let (puzzle, mut file) = (Puzzle::new(Rule::PLUS, Size::square(side).unwrap()), Vec::new());
    let solver = Solver::with_budget(&puzzle, &Budget::new().time_limit(time_limit)).unwrap();
    let case = Case::new(puzzle.clone(), Board::all_on(puzzle.size()));
    Shard::solve(&solver, &case, Share::new(part, 3).unwrap()).unwrap().write(&mut file).unwrap();
    file
}

pub fn as_json(shard: &Shard) -> serde_json::Value {
    let mut file = Vec::new();
    shard.write(&mut file).unwrap();
    serde_json::from_slice(&file).unwrap()
}

fn merge(files: &[&[u8]]) -> unlit::Result<Merged> {
    Shard::merge(files.iter().zip('a'..).map(|(file, name)| (name.to_string(), Shard::read(*file))))
}

#[test]
fn shards_of_any_variant_merge_to_the_whole_answer() {
    fn property(variant: Variant) {
        let solver = Solver::new(&variant.puzzle()).unwrap();
        assert_eq!(
            in_shards(&solver, &variant.board(), 1 + variant.seed as u32 % 4),
            solver.solve(&variant.board()).unwrap()
        );
    }
    check(400, property as fn(Variant));
}

#[test]
fn shards_of_a_sweep_are_even_and_merge_to_the_whole_table() {
    let sweep =
        Sweep::new(Puzzle::builder().rule(Rule::NEIGHBORS), 1..=4, Some(2..=6), Measure::ALL)
            .unwrap();
    let shard = |part| Shard::sweep(&sweep, Share::new(part, 7).unwrap(), &Budget::new());
    for part in 1..=7 {
        let rows =
            as_json(&shard(part).unwrap())["shard"]["work"]["rows"].as_array().unwrap().len();
        assert!((2..=3).contains(&rows), "shard {part} has {rows} of the 20 rows");
    }
    let shards = (1..=7).map(|part| (part.to_string(), shard(part)));
    let Merged::Sweep { rows, .. } = Shard::merge(shards).unwrap() else { panic!("no sweep") };
    assert_eq!(rows, Vec::from_iter(sweep.run(&Budget::new()).map(Result::unwrap)));
}

#[test]
fn a_set_that_is_not_whole_is_never_proven() {
    let [one, two, three] = [1, 2, 3].map(|part| shard_file(19, part, None));
    let altered = String::from_utf8(three.clone()).unwrap().replace("\"part\":3", "\"part\":2");
    let later = String::from_utf8(three.clone()).unwrap().replace("\"version\":2", "\"version\":9");
    let error = merge(&[
        &one,
        &one,
        &shard_file(9, 2, None),
        &two[..200],
        altered.as_bytes(),
        later.as_bytes(),
    ])
    .unwrap_err()
    .to_string();
    for fault in [
        "b: repeated",
        "c: foreign",
        "d: damaged",
        "e: damaged",
        "f: a shard file of version 9",
        "shard 2/3 is missing",
        "shard 3/3 is missing",
    ] {
        assert!(error.contains(fault), "{error}");
    }
    let Merged::Solve { outcome, unfinished, .. } =
        merge(&[&one, &shard_file(19, 2, Some(Duration::ZERO)), &three]).unwrap()
    else {
        panic!("no search")
    };
    assert!(matches!(outcome, Outcome::Feasible(solution) if solution.lower_bound() <= 141));
    assert_eq!(unfinished, ["b (shard 2/3)"]);
}

/// The files in `tests/stored` were written by the release that brought their version in. They
/// must never be rewritten.
#[test]
fn files_of_version_1_still_merge() {
    let stored = |job: &str| {
        let files = [1, 2].map(|part| {
            std::fs::read(format!(
                "{}/tests/stored/v1-{job}-{part}.json",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap()
        });
        merge(&[&files[0], &files[1]]).unwrap()
    };
    let answer = |job| match stored(job) {
        Merged::Solve { case, outcome, .. } => {
            (case.puzzle.to_string(), outcome.fewest().map(|presses| presses.count()))
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(answer("grid"), ("19×19, rule plus".into(), Some(141)));
    assert_eq!(answer("wiring"), ("5 lights, 5 buttons, 4 states that wrap round".into(), Some(6)));
    assert_eq!(
        answer("unsolvable"),
        ("2×3 torus, rule 011, 1 hole, 2 dead buttons, goal a pattern".into(), None)
    );
    let Merged::Sweep { rows, .. } = stored("sweep") else { panic!("no sweep") };
    let last = rows.last().unwrap();
    assert_eq!(
        (
            rows.len(),
            last.nullity,
            last.solutions.as_ref().unwrap().to_u128(),
            last.worst.unwrap().exact()
        ),
        (5, Some(2), Some(4), Some(15))
    );
}

/// If this fails, the work is dealt in a new way: the search's `Division` must change too.
#[test]
fn each_shard_gets_the_work_that_it_always_got() {
    let dealt = |side, search| {
        let puzzle = Puzzle::new(Rule::PLUS, Size::square(side).unwrap());
        let case = Case::new(
            puzzle.clone(),
            Generator::new(&puzzle, 1, &Budget::new()).boards(1).unwrap().next().unwrap().unwrap(),
        );
        let solver = Solver::with_budget(&puzzle, &Budget::new().time_limit(None))
            .unwrap()
            .with_search(search);
        [1, 2, 3, 4, 5].map(|part| {
            let mut file = Vec::new();
            Shard::solve(&solver, &case, Share::new(part, 5).unwrap())
                .unwrap()
                .write(&mut file)
                .unwrap();
            let file: serde_json::Value = serde_json::from_slice(&file).unwrap();
            let presses = file["shard"]["work"]["solution"]["presses"].to_string();
            presses.chars().filter_map(|digit| digit.to_digit(10)).sum::<u32>()
        })
    };

    assert_eq!(dealt(30, Search::Gray), [385, 383, 389, 381, 387]);
    assert_eq!(dealt(59, Search::Transform), [1606, 1606, 1602, 1604, 1600]);
}
