//! Wirings, graphs and matrices, as Windows, a spreadsheet or a hurried person would save them.

use unlit::format::{read_graph, read_matrix, read_wiring};
use unlit::{Puzzle, Result, Wiring};

use crate::reading::encodings;

type Read = fn(&[u8]) -> Result<Wiring>;
const WIRING: Read = |input| read_wiring(input);
const GRAPH: Read = |input| read_graph(input);
const MATRIX: Read = |input| read_matrix(input, 3);

/// Each button with its lights, by name or else by number, and a `+` for each extra amount.
fn described(wiring: Wiring) -> String {
    let puzzle = Puzzle::builder().wiring(wiring).states(3).build().unwrap();
    let light = |(cell, amount): (usize, u8)| {
        puzzle.light_name(cell).map_or(cell.to_string(), String::from)
            + &"+".repeat(usize::from(amount) - 1)
    };
    let button = |button| {
        format!(
            "{}:{}",
            puzzle.button_name(button).unwrap_or_default(),
            Vec::from_iter(puzzle.toggles(button).into_iter().map(light)).join(",")
        )
    };
    Vec::from_iter((0..puzzle.button_size().cells()).map(button)).join(" ")
}

fn all_read_as(read: Read, expected: &str, texts: &[&str]) {
    for text in texts.iter().flat_map(|text| {
        [text.to_string(), format!("\n{}\r\n\r\n", text.replace('\n', " \r\n\r\n"))]
    }) {
        for input in encodings(&text) {
            let result = read(&input).map(described).map_err(|error| error.to_string());
            assert!(result.as_deref() == Ok(expected), "{text:?}: {result:?}");
        }
    }
}

#[test]
fn wirings() {
    all_read_as(
        WIRING,
        "B:l2,l10 A:l2",
        &[
            "B: l10 l2\nA: l2",
            "# levers\nB:l10,l2  # both\nA : l2",
            "My puzzle:\nB: l10; l2\nA: l2",
            "sep=,\nMy levers,,\nButton,Lights\nB,l10,l2\nA,l2",
            "button,lights,\nB,l10,l2\nA,l2,",
            "\"B: l10, l2\"\nA: l2",
            "B:\tl10\tl2\nA:\tl2\t",
            "B -> l10 l2\nA -> l2",
        ],
    );
    all_read_as(
        WIRING,
        "red lever:z,a lamp",
        &["red lever: \"a lamp\" z\nLights: z, unused, \"a lamp\""],
    );
}

#[test]
fn graphs() {
    all_read_as(
        GRAPH,
        "1:1,2 2:1,2,3 3:2,3",
        &[
            "1 2\n2 3",
            "# a path\n3,2\n1,2\n2,1\n2,2",
            "source;target\n1;2\n2;3",
            "A path of three:\n1-2\n2 -- 3",
            "1 2 {}\n2 3 {}",
            "```csv\n1.0,2E+00\n２,3\n```",
            "c a path\np edge 3 2\ne 1 2\nc between\ne 2 3",
            "p col 3 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2",
        ],
    );
    all_read_as(
        GRAPH,
        "0:0,1 1:0,1,2 2:1,2",
        &["0 1\n1 2", "Bg", ">>graph6<<Bg", "p edge 3 2\ne 0 1\ne 1 2"],
    );
    all_read_as(GRAPH, "a:a,b b:a,b lone:lone", &["b a\nlone", "From,To\na,b\nlone,"]);
    // The example in McKay's description of graph6.
    all_read_as(GRAPH, "0:0,2,4 1:1,3 2:0,2 3:1,3,4 4:0,3,4", &["DQc"]);
}

#[test]
fn matrices() {
    all_read_as(
        MATRIX,
        ":0 :0,1+ :",
        &[
            "110\n020",
            "A,B,C\n1,1,0\n0,2,0",
            "%%MatrixMarket matrix coordinate integer general\n% note\n2 3 3\n1 1 1\n1 2 1\n2 2 -1",
            "%%MatrixMarket matrix coordinate real general\n2 3 3\n0 0 1.0\n0 1 1.0e0\n1 1 2.0",
            "%%MatrixMarket matrix array integer general\n2 3\n1\n0\n1\n2\n0\n0",
        ],
    );
    all_read_as(
        MATRIX,
        ":0,1 :0",
        &[
            "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 2\n1 1\n2 1",
            "%%MatrixMarket matrix array real symmetric\n2 2\n1\n1\n0",
        ],
    );
    assert_eq!(described(MATRIX(b"P1 3 2 110 010").unwrap()), ":0 :0,1 :");
    assert_eq!(described(MATRIX(b"P4 3 2\n\xdf\x40").unwrap()), ":0 :0,1 :");
}

#[test]
fn faults_are_named() {
    let market = |rest| format!("%%MatrixMarket matrix coordinate integer general\n{rest}");
    for (read, text, expected) in [
        (WIRING, "A: a\nB a b", "line 2, column 1: this line has no colon"),
        (WIRING, "A a b\nB: b", "line 1, column 1: this line has no colon"),
        (WIRING, "A: a\nA: b", "line 2, column 1: 'A' is listed twice"),
        (WIRING, "A: a B: b", "line 1, column 6: 'B:' is not a name"),
        (WIRING, "lights: a\nA: a b", "line 2, column 6: the line of lights lacks 'b'"),
        (WIRING, "", "at least one light"),
        (GRAPH, "1 2 3\n2 3", "line 1, column 5: an edge has more than two ends"),
        (GRAPH, "3 2\n1 2\n2 3", "line 1, column 1: this line could be a header"),
        (GRAPH, "p edge 3 5\ne 1 2", "promises 5 edges, but the file has 1"),
        (GRAPH, "p edge 3 1\ne 1 4", "line 2, column 5: there is no vertex 4"),
        (GRAPH, "1,2\n2,NaN", "line 2, column 3: a vertex is missing"),
        (GRAPH, "DQ", "need 2 bytes"),
        (GRAPH, "Bg\nBw", "line 2, column 1: a second graph6"),
        (GRAPH, "a -> b", "line 1, column 1: this edge has a direction"),
        (MATRIX, "13\n01", "line 1, column 2"),
        (MATRIX, &market("2 2 9\n1 1 1"), "promises 9 entries"),
        (MATRIX, &market("2 2 1\n3 1 1"), "line 3, column 1: (3, 1) is outside"),
        (MATRIX, &market("2 2 1\n1 1 3"), "line 3, column 5: an entry of 3"),
    ] {
        let result = read(text.as_bytes()).map(described).map_err(|error| error.to_string());
        assert!(
            result.as_ref().is_err_and(|error| error.contains(expected)),
            "{text:?}: {result:?}"
        );
    }
}

/// The example in McKay's description of digraph6.
#[test]
fn digraph6_is_directed() {
    let wiring = read_graph("&DI?AO?".as_bytes()).unwrap();
    let puzzle = Puzzle::builder().wiring(wiring).build().unwrap();
    let toggled = |vertex| Vec::from_iter(puzzle.toggles(vertex).iter().map(|toggle| toggle.0));
    assert_eq!([0, 1, 2, 3, 4].map(toggled), [&[0, 2, 4][..], &[1], &[2], &[1, 3, 4], &[4]]);
}
