//! What a shard records of the search that it divided, and which shards are joined by that.

use std::time::Duration;

use sha2::{Digest, Sha256};
use unlit::format::Case;
use unlit::research::{Generator, Sweep};
use unlit::service::{Merged, Shard};
use unlit::service::{Search, Share};
use unlit::{Backend, Board, Budget, Outcome, Puzzle, Rule, Size, Solver, Topology};

use crate::shards::as_json;

fn case(rule: Rule, side: usize, topology: Topology, states: u8) -> Case {
    let builder = Puzzle::builder().rule(rule).size(Size::square(side).unwrap());
    let puzzle = builder.topology(topology).states(states).build().unwrap();
    let board = Generator::new(&puzzle, 1, &Budget::new()).boards(1).unwrap().next().unwrap();
    Case::new(puzzle, board.unwrap())
}

fn shard(case: &Case, search: Search, budget: &Budget, part: u32) -> Shard {
    let solver = Solver::with_budget(&case.puzzle, budget).unwrap().with_search(search);
    Shard::solve(&solver, case, Share::new(part, 3).unwrap()).unwrap()
}

fn text(shard: &Shard) -> String {
    let mut file = Vec::new();
    shard.write(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

/// The file with a change to its body, and a checksum to match.
fn rewritten(file: &str, from: &str, to: &str) -> String {
    let body = file.trim_end().split_once(r#""shard":"#).unwrap().1.strip_suffix('}').unwrap();
    assert!(body.contains(from));
    let body = body.replace(from, to);
    let checksum: String = Sha256::digest(&body).iter().map(|byte| format!("{byte:02x}")).collect();
    format!(r#"{{"format":"unlit-shard","version":2,"checksum":"{checksum}","shard":{body}}}"#)
}

fn merge(files: &[String]) -> unlit::Result<Merged> {
    Shard::merge(
        files
            .iter()
            .zip('a'..)
            .map(|(file, name)| (name.to_string(), Shard::read(file.as_bytes()))),
    )
}

#[test]
fn the_record_names_the_search_whatever_the_time_threads_and_back_end() {
    let portable = Backend::available().next().unwrap();
    let hurried =
        Budget::new().time_limit(Some(Duration::ZERO)).threads(3).unwrap().backend(portable);
    for (case, search, name) in [
        (case(Rule::PLUS, 30, Topology::Plane, 2), Search::Gray, "gray"),
        (case(Rule::PLUS, 30, Topology::Plane, 2), Search::Auto, "transform"),
        (case(Rule::PLUS, 39, Topology::Plane, 2), Search::Auto, "four-class"),
        (case(Rule::PLUS, 9, Topology::Plane, 2), Search::InformationSets, "information-sets"),
        (case(Rule::NEIGHBORS, 17, Topology::Torus, 2), Search::Auto, "trellis"),
        (case(Rule::ROW_COLUMN, 15, Topology::Plane, 2), Search::Auto, "column-flips"),
        (case(Rule::PLUS, 14, Topology::Plane, 3), Search::Auto, "odometer"),
    ] {
        let shards = [
            shard(&case, search, &Budget::new().time_limit(None), 1),
            shard(&case, search, &hurried, 2),
        ];
        let [first, second] = shards.map(|shard| as_json(&shard)["shard"]["divided"].clone());
        assert_eq!(first[0]["search"], name, "{}", case.puzzle);
        assert_eq!(first, second, "{}", case.puzzle);
    }
}

#[test]
fn shards_of_different_searches_are_never_joined() {
    let case = case(Rule::PLUS, 30, Topology::Plane, 2);
    let files = [1, 2, 3].map(|part| text(&shard(&case, Search::Auto, &Budget::new(), part)));
    let with_last = |last: String| merge(&[files[0].clone(), files[1].clone(), last]);
    assert!(with_last(rewritten(&files[2], "transform", "transform")).is_ok());
    for (from, to) in
        [(r#""search":"transform""#, r#""search":"trellis""#), (r#""tasks":"#, r#""tasks":1"#)]
    {
        let error = with_last(rewritten(&files[2], from, to)).unwrap_err().to_string();
        assert!(error.contains("c: foreign: it is shard 3/3 of another search"), "{error}");
    }
}

#[test]
fn a_shard_of_version_1_is_not_joined_to_later_ones() {
    let puzzle = Puzzle::new(Rule::PLUS, Size::square(19).unwrap());
    let (solver, case) =
        (Solver::new(&puzzle).unwrap(), Case::new(puzzle.clone(), Board::all_on(puzzle.size())));
    let later = text(&Shard::solve(&solver, &case, Share::new(2, 2).unwrap()).unwrap());
    let stored = include_str!("../stored/v1-grid-1.json");
    let error = merge(&[stored.into(), later]).unwrap_err().to_string();
    assert!(error.contains("b: foreign: it is shard 2/2 of another release's job"), "{error}");
    assert_eq!(text(&Shard::read(stored.as_bytes()).unwrap()), stored);
}

#[test]
fn bounds_that_meet_are_a_proof_even_with_unfinished_shards() {
    let puzzle = Puzzle::new(Rule::PLUS, Size::square(19).unwrap());
    let dark = Case::new(puzzle.clone(), Board::from_fn(puzzle.size(), |_, _| false));
    let unfinished =
        |part| rewritten(&text(&shard(&dark, Search::Auto, &Budget::new(), part)), "true", "false");
    let Merged::Solve { outcome, unfinished, .. } = merge(&[1, 2, 3].map(unfinished)).unwrap()
    else {
        panic!("no search")
    };
    assert!(matches!(outcome, Outcome::Fewest(solution) if solution.presses().count() == 0));
    assert_eq!(unfinished.len(), 3);
}

#[test]
fn a_sweep_may_measure_nothing_but_must_have_each_size() {
    let sweep = Sweep::new(Puzzle::builder(), 1..=3, None, &[]).unwrap();
    let file = text(&Shard::sweep(&sweep, Share::new(1, 1).unwrap(), &Budget::new()).unwrap());
    let Merged::Sweep { measures, rows, .. } = merge(std::slice::from_ref(&file)).unwrap() else {
        panic!("no sweep")
    };
    assert!(measures.is_empty());
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.rows)), [1, 2, 3]);
    let error = merge(&[rewritten(&file, r#""size":[2,2]"#, r#""size":[1,1]"#)]).unwrap_err();
    assert_eq!(error.to_string(), "the shard contradicts itself");
}

/// These were written by the release that brought version 2 in, and must never be rewritten.
#[test]
fn files_of_version_2_still_merge() {
    let stored = |job: &str| {
        let path =
            |part| format!("{}/tests/stored/v2-{job}-{part}.json", env!("CARGO_MANIFEST_DIR"));
        merge(&[1, 2].map(|part| std::fs::read_to_string(path(part)).unwrap())).unwrap()
    };
    let Merged::Solve { outcome, .. } = stored("trellis") else { panic!("no search") };
    assert_eq!(outcome.fewest().unwrap().count(), 39);
    let Merged::Sweep { rows, .. } = stored("sweep") else { panic!("no sweep") };
    let presses = rows.iter().map(|row| row.presses.unwrap().exact().unwrap());
    assert_eq!(Vec::from_iter(presses), [1, 4, 5, 4, 15]);
}

#[test]
fn a_stored_stencil_is_read_strictly() {
    let rule = Rule::from_stencil(&"101/111/101".parse().unwrap()).unwrap();
    let case = case(rule, 4, Topology::Plane, 2);
    let solver = Solver::new(&case.puzzle).unwrap();
    let file = text(&Shard::solve(&solver, &case, Share::new(1, 1).unwrap()).unwrap());
    assert!(merge(std::slice::from_ref(&file)).is_ok());
    for lenient in ["#.#/###/#.#", "101 111 101", "101/111/10"] {
        // The fingerprint is that of the job, so it changes with the stencil.
        let fingerprint = |file: &str| {
            let job =
                file.split_once(r#""job":"#).unwrap().1.split_once(r#","divided""#).unwrap().0;
            String::from_iter(Sha256::digest(job).iter().map(|byte| format!("{byte:02x}")))
        };
        let changed = rewritten(&file, "101/111/101", lenient);
        let changed = rewritten(&changed, &fingerprint(&file), &fingerprint(&changed));
        assert_eq!(merge(&[changed]).unwrap_err().to_string(), "the shard contradicts itself");
    }
}
