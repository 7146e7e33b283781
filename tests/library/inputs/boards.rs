//! Boards, from pandas, R, NumPy, Octave and JSON, and among prose.

use unlit::format::{Notes, read_goal};
use unlit::{Goal, Size};

use super::Kind::Board;
use super::Setup;

const BOARD: &str = "010/110/011";

#[test]
fn tables_of_any_shape() {
    let plain = Board.plain();
    plain.reads(BOARD, "a header, above an index", &[
        ",b1,b2,b3\n0,0,1,0\n1,1,1,0\n2,0,1,1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",1,1,0\n\"3\",0,1,1",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 0\n\"2\" 1 1 0\n\"3\" 0 1 1",
        "Level 4\n;left side;middle;right side\ntop row;0;1;0\nmiddle row;1;1;0\nbottom row;0;1;1",
        "row,a,b,c\n1,0,1,0\n2,1,1,0\n3,0,1,1",
        "       a      b      c\n7  False   True  False\n8   True   True  False\n9  False   True   True",
    ]);
    for (text, board) in [
        (",0,1,2\n0,1,0,1\n1,1,1,0", "101/110"),
        (",0,1,2,3,4\n0,1,0,1,1,0", "10110"),
        (",0\n0,1\n1,0", "1/0"),
        (",0,1\n0,1,0\n1,1,1", "10/11"),
        ("   0  1\n0  1  0\n1  1  1", "10/11"),
        (",0\n0,1", "1"),
        ("    0    1 \n0  1.0  0.0", "10"),
    ] {
        plain.reads(board, "a header, above an index", &[text]);
    }
    plain.reads(BOARD, "line 1: a header", &["0,1,2\n0,1,0\n1,1,0\n0,1,1"]);
    Board.states(3).warns(
        "0,1,2\n0,1,0\n0,2,1",
        "012/010/021",
        "line 1: this is read as a row, but could be a header",
    );
    Board.header(true).reads("10/11", "line 1: a header", &["0,1\n1,0\n1,1", "0\n10\n11"]);
    plain.refuses(&[
        (",0,1,2\n0,0,1,\n1,1,1,", "fewer cells than the header"),
        ("0,0,1\n1,1,1\n2,0,1", "the first column could be an index"),
        ("0 1 2\n1 1 0", "--header yes, or give the number of states"),
    ]);
}

#[test]
fn prints_that_wrap() {
    let (plain, row) =
        (Board.plain(), |cells: usize| "0 1 1 ".repeat(20)[..2 * cells - 1].to_owned());
    let (vector, matlab) =
        (format!("[{}\n {}]", row(37), row(37)), format!("[{}\n {}]", row(36), row(36)));
    plain.reads(&row(37).replace(' ', "").repeat(2), "", &[&vector]);
    plain.reads(&[row(36), row(36)].join("/").replace(' ', ""), "", &[&matlab]);
    Board.with(|description| description.size = Size::new(2, 2).ok()).reads(
        "01/11",
        "",
        &["array([0, 1, 1, 1], dtype=uint8)"],
    );
    plain.reads("10/01/11", "line 1 set aside", &["A =\n\n   1   0\n   0   1\n   1   1\n\n"]);
    plain.reads(BOARD, "side by side", &[
        "A =\n\n Columns 1 and 2:\n\n   0   1\n   1   1\n   0   1\n\n Column 3:\n\n   0\n   0\n   1\n\n",
        "     [,1] [,2]\n[1,]    0    1\n[2,]    1    1\n[3,]    0    1\n     [,3]\n[1,]    0\n[2,]    0\n[3,]    1",
    ]);
    plain.refuses(&[
        (
            " Columns 1 through 2:\n\n 0 1\n\n Columns 5 through 6:\n\n 0 1",
            "line 5, column 2: column 3 is due here",
        ),
        (
            "[[0 1 1 ... 1 0 0]\n ...\n [1 1 0 ... 0 0 1]]",
            "line 1, column 9: this is NumPy's or pandas' elided print",
        ),
        ("    0  1\n0   0  1\n.. .. ..\n69  1  0\n\n[70 rows x 2 columns]", "elided"),
    ]);
}

#[test]
fn json() {
    let plain = Board.plain();
    plain.reads(
        BOARD,
        "JSON's 'name', 'par' set aside",
        &["{\n \"name\": \"first\",\n \"par\": 4,\n \"grid\": [[0,1,0],[1,1,0],[0,1,1]]\n}"],
    );
    plain.reads(
        BOARD,
        "",
        &[
            r#"{"rows": 3, "cols": 3, "cells": [0,1,0,1,1,0,0,1,1]}"#,
            r#"[{"anything": ["010", "110", "011"]}]"#,
            r#"{"level": {"board": "010/110/011"}}"#,
            r#"[["010"], ["110"], ["011"]]"#,
            "{'board': [[0,1,0],[1,1,0],[0,1,1]]}",
        ],
    );
    plain.warns(
        r#"{"goal": [[1,1]], "board": [[0,1]]}"#,
        "01",
        "'goal' is not read; give it with --goal",
    );
    plain.refuses(&[
        ("{\"a\": 1,\n \"grid\": [[0,1],[1,7]]}", "line 2, column 20: '7' is no state"),
        (r#"{"0":{"0":1,"1":0},"1":{"0":1,"1":1}}"#, "holds no board"),
        (r#"{"board": [[0,1]], "grid": [[1,1]]}"#, "'board' or 'grid' could be the board"),
        (r#"["01/10", "11/00"]"#, "--batch"),
    ]);
}

#[test]
fn prose_above_and_below() {
    let plain = Board.plain();
    plain.reads(
        BOARD,
        "line 5 set aside",
        &["010\n110\n011\n\nHow do I solve this one?", "010\n110\n011\n\nthanks!"],
    );
    plain.reads(BOARD, "lines 1, 5–6 set aside", &["Level 7\n010\n110\n011\nAny ideas?\nBob"]);
    plain.reads("01100/11011", "line 1 set aside", &["Title\n01100\n11011"]);
    plain.warns("ab1cd\n01100\n11011", "01100/11011", "could be a mistyped row");
    plain.warns("2\n.*.\n***\n.*.\n*.*", "010/111/010/101", "--batch");
    plain.refuses(&[
        ("O1O0o\n11011\n01110", "line 1, column 1: 'O' is neither '1' nor '0'"),
        ("010\n110\n\nNext level\n011\n000", "--batch"),
        ("010\n110\nand then some\n011", "line 3, column 1: this text is no row"),
        ("010\n110\n011 is the last row", "line 3"),
    ]);
}

#[test]
fn images_and_judges_by_their_specifications() {
    let plain = Board.plain();
    plain.reads(BOARD, "", &["P1\r# a board\r3 3\r010\r110\r011\r"]);
    plain.reads(
        BOARD,
        "the text after the image set aside",
        &["P1 3 3 010 110 011 made by hand\n"],
    );
    plain.refuses(&[
        ("P1 3 2\n010\n110\n011", "more than its header says"),
        ("P1 1 1 1x", "more than its header says"),
    ]);
    let judge = |name: &str| Board.with(|description| description.preset = name.parse().ok());
    judge("poj3279").reads("1/1", "", &["2 1\n1\n1"]);
    let (rows, board) = ("#O########\n".repeat(10), ["0100000000"; 10].join("/"));
    judge("uva10309").reads(&board, "", &[&format!("P1\n{rows}end\n")]);
    judge("uva10309").reads(&board, "line 13 set aside", &[&format!("P4\n{rows}end\nmore")]);
}

#[test]
fn a_board_may_name_its_lights() {
    let wired = |wiring: &str| -> Setup {
        Board.with(|description| {
            description.states = Some(4);
            description.read_wiring(wiring.as_bytes(), &mut Notes::default()).unwrap();
        })
    };
    let compass = wired("A: east north\nB: \"old mill\" west");
    compass.reads(
        "0103",
        "",
        &["north=1 west=3", "west = 3\nnorth = 1, old mill = 0", "\"old mill\"=0;north=1;west=3"],
    );
    compass.reads("0103", "line 1 set aside", &["level=2\n0 1 0 3"]);
    compass.warns("west,east,north,\"old mill\"\n3,0,1,0", "3010", "the puzzle's order of lights");
    compass.refuses(&[
        ("north=1 south=2", "column 9: no light is named 'south'"),
        ("south=2", "no light is named"),
        ("north=1 north=2", "given twice"),
        ("north=4", "column 7: '4' is no state"),
        ("north=1\nwest 3", "line 2"),
    ]);

    let Setup { description, .. } = compass;
    let goal = read_goal(
        "west=2 east=?".as_bytes(),
        &description.builder().unwrap(),
        &description.notation(),
        &mut Notes::default(),
    );
    assert_eq!(
        goal.unwrap(),
        Goal::Partial { board: "0002".parse().unwrap(), free: "1000".parse().unwrap() }
    );
}
