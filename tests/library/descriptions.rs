//! Descriptions, and the puzzle files that hold them.

use unlit::format::{Description, Notes};
use unlit::{Goal, Puzzle, Rule, Size, Solver};

use crate::model::Variant;
use crate::seeded::check;

fn from_json(settings: &str) -> unlit::Result<Description> {
    Description::read(format!(r#"{{"format":"unlit-puzzle","version":1,{settings}}}"#).as_bytes())
}

fn puzzle(description: &Description) -> Puzzle {
    description.builder().unwrap().build().unwrap()
}

/// These are files of version 1. They must always open, and mean the same.
const STORED: [(&str, &str); 12] = [
    (r#""preset":"xl25","rows":3,"cols":4,"hole_mark":"_","lit":"x""#, "3×4, rule knight, goal on"),
    (
        r#""size":[2,2],"stencil":["011"],"topology":"torus","holes":["10","00"],"dead":["00","01"],"goal":["?1","00"]"#,
        "2×2 torus, rule 011, 1 hole, 1 dead button, goal a pattern",
    ),
    (
        r#""size":[2,1],"rule":"king","goal":[[12],"?"],"states":13"#,
        "2×1, rule king, 13 states, goal a pattern",
    ),
    (
        r#""goal":2,"states":3,"wiring":{"lights":["b \"c\"","a"],"buttons":[{"name":"A","toggles":[["b \"c\"",2],["a",1]]}]}"#,
        "2 lights, 1 button, 3 states that wrap round, goal all 2",
    ),
    (
        r#""goal":"uniform","graph":{"vertices":["z","y","x"],"edges":[["z","x"]]}"#,
        "3 lights, 3 buttons, goal uniform",
    ),
    (r#""matrix":["101","011"]"#, "2 lights, 3 buttons"),
    (
        r#""states":5,"matrix":{"size":[3,2],"entries":[[3,1,4],[1,2,1]]}"#,
        "3 lights, 2 buttons, 5 states that wrap round",
    ),
    (
        r#""symbols":["N","E","S"],"reversible":true,"wiring":{"lights":["a"],"buttons":[{"name":"A","toggles":[["a",-1]]}]}"#,
        "1 light, 1 button, states N E S that wrap round, reversible",
    ),
    (
        r#""rule":"neighbors","directed":true,"graph":{"vertices":["a","b","c"],"edges":[["c","a"],["a","b"]]}"#,
        "3 lights, 3 buttons",
    ),
    (
        r#""size":[2,2],"shape":"hexagon","holes":["000","010","000"]"#,
        "hexagon of side 2, rule hex, 1 hole",
    ),
    (r#""size":[2,3],"rule":"lines","dead":["00001"]"#, "2×3, rule lines, 1 dead button"),
    (r#""size":[1,5],"window":["1101"]"#, "1×5, window 1101"),
];

#[test]
fn files_of_version_1_open_and_are_written_back_the_same() {
    for (settings, meaning) in STORED {
        let (description, mut written) = (from_json(settings).unwrap(), Vec::new());
        assert_eq!(puzzle(&description).to_string(), meaning);
        description.write(&mut written).unwrap();
        assert!(
            String::from_utf8(written).unwrap().ends_with(&format!("1,{settings}}}\n")),
            "{settings}"
        );
    }
    let toggles = |index: usize| puzzle(&from_json(STORED[index].0).unwrap()).toggles(0);
    assert_eq!(
        [3, 4, 5, 6, 7, 8].map(toggles),
        [
            vec![(0, 2), (1, 1)],
            vec![(0, 1), (2, 1)],
            vec![(0, 1)],
            vec![(2, 4)],
            vec![(0, 2)],
            vec![(1, 1)]
        ]
    );
}

#[test]
fn what_was_read_from_a_file_keeps_its_names_and_order() {
    let mut described = [(); 3].map(|()| Description::default());
    described[0]
        .read_wiring("lights: z a unused\nB: a z\nA: z\n".as_bytes(), &mut Notes::default())
        .unwrap();
    described[1].read_graph("hub v10\nhub v2\nalone\n".as_bytes(), &mut Notes::default()).unwrap();
    described[2].states = Some(12);
    described[2].read_matrix("11 0 3\n0 1 10\n".as_bytes(), &mut Notes::default()).unwrap();
    for description in described {
        let mut file = Vec::new();
        description.write(&mut file).unwrap();
        assert_eq!(puzzle(&Description::read(&file[..]).unwrap()), puzzle(&description));
    }
}

#[test]
fn any_variant_is_the_same_puzzle_from_its_file() {
    fn property(variant: Variant) {
        let mut file = Vec::new();
        variant.description().write(&mut file).unwrap();
        let (read, own) = (puzzle(&Description::read(&file[..]).unwrap()), variant.puzzle());
        let solved = |puzzle| Solver::new(puzzle).unwrap().solve(&variant.board()).unwrap();
        assert_eq!(
            (read.symbols(), read.shape(), solved(&read)),
            (own.symbols(), own.shape(), solved(&own))
        );
    }
    check(300, property as fn(Variant));
}

#[test]
fn a_press_replaces_the_files_press_and_leaves_the_rest() {
    let mut flags = Description::default();
    (flags.rule, flags.size) = (Some(Rule::X), Size::new(2, 5).ok());
    let file = from_json(r#""rows":9,"goal":"on","matrix":["1"]"#).unwrap();
    let expected = Puzzle::builder().rule(Rule::X).rows(2).cols(5).goal(Goal::On).build().unwrap();
    assert_eq!(puzzle(&file.overridden_by(flags)), expected);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (settings, cause) in [
        (r#""colour":"red""#, "unknown field `colour`"),
        (r#""rule":"pluss""#, "there is no rule 'pluss'"),
        (r#""rule":"plus","rule":"x""#, "duplicate field `rule`"),
        (r#""rule":"plus","matrix":["1"]"#, "both the rule and the matrix"),
        (r#""directed":true"#, "only a graph's edges"),
        (
            r#""wiring":{"lights":["a"],"buttons":[{"name":"A","toggles":[["a",-256]]}]}"#,
            "turned by -256",
        ),
        (r#""size":[0,3]"#, "has no cells"),
        (r#""holes":["10","1"]"#, "row 2 of a pattern has 1 cell"),
        (r#""dead":["1?"]"#, "only a goal"),
        (r#""graph":{"vertices":["a"],"edges":[["a","b"]]}"#, "the vertex 'b' is not listed"),
        (r#""graph":{"vertices":["a","a"],"edges":[]}"#, "listed twice"),
        (r#""matrix":{"size":[1,1],"entries":[[0,1,1]]}"#, "no entry at row 0"),
        (r#""matrix":{"size":[1,1],"entries":[[1,1,1],[1,1,1]]}"#, "two amounts"),
        (r#""matrix":{"size":[1,99999999],"entries":[]}"#, "past the limit"),
    ] {
        let error = from_json(settings).and_then(|read| read.builder()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for (file, cause) in [
        (r#"{"format":"unlit-puzzle","version":2,"new":1}"#, "version 2"),
        (r#"{"format":"unlit-shard","version":1}"#, "no puzzle file"),
        ("010\n110\n", "no puzzle file"),
    ] {
        let error = Description::read(file.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
