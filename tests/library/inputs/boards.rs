//! Boards, from pandas, R, NumPy, Octave and JSON, and among prose.

use unlit::format::{Format, Notes, Writer, read_goal};
use unlit::{Goal, Size};

use super::Kind::Board;
use super::Setup;
use crate::seeded::Dice;

const BOARD: &str = "010/110/011";

#[test]
fn tables_of_any_shape() {
    let plain = Board.plain();
    plain.reads(BOARD, "a header, above an index", &[
        ",b1,b2,b3\n0,0,1,0\n1,1,1,0\n2,0,1,1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",1,1,0\n\"3\",0,1,1",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 0\n\"2\" 1 1 0\n\"3\" 0 1 1",
        "Level 4\n;left side;middle;right side\ntop row;0;1;0\nmiddle row;1;1;0\nbottom row;0;1;1",
        "id,a,b,c\n1,0,1,0\n2,1,1,0\n3,0,1,1",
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
    Board
        .states(3)
        .refuses(&[("0,1,2\n0,1,0\n0,2,1", "--header no for 3×3, or --header yes for 2×3")]);
    plain.reads("01/11/01", "the first column is an index", &["0,0,1\n1,1,1\n2,0,1"]);
    Board
        .states(3)
        .refuses(&[("0,0,1\n1,1,1\n2,0,1", "--index no for 3×3, or --index yes for 3×2")]);
    Board.header(true).reads("10/11", "line 1: a header", &["0,1\n1,0\n1,1", "0\n10\n11"]);
    plain.refuses(&[
        (",0,1,2\n0,0,1,\n1,1,1,", "this header has 3 labels"),
        ("0 1 2\n1 1 0", "give the number of states"),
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
    plain.reads(BOARD, "line 1 set aside", &["A =\n\n Columns 1 and 2:\n\n   0   1\n   1   1\n   0   1\n\n Column 3:\n\n   0\n   0\n   1\n\n"]);
    plain.reads(BOARD, "", &[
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
            r#"{"board": "010/110/011"}"#,
            r#"[["010"], ["110"], ["011"]]"#,
        ],
    );
    plain.refuses(&[(r#"{"target": [[1,1]], "board": [[0,1]]}"#, "could be the goal")]);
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
    plain.reads(BOARD, "lines 1, 5–6 set aside", &["Level 7\n010\n110\n011\nAny ideas?\nThanks"]);
    plain.reads("01100/11011", "line 1 set aside", &["Title\n01100\n11011"]);
    plain.refuses(&[("ab1cd\n01100\n11011", "'a' is neither")]);
    plain.refuses(&[("2\n.*.\n***\n.*.\n*.*", "--batch")]);
    plain.refuses(&[
        ("O1O0o\n11011\n01110", "line 1, column 1: 'O' is neither '1' nor '0'"),
        ("010\n110\n\nNext level\n011\n000", "--batch"),
        ("010\n110\nand then some\n011", "line 4, column 1"),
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
    compass.reads("0103", "line 1 set aside", &["Level two:\n0 1 0 3"]);
    compass.reads(
        "0103",
        "a header",
        &["west,east,north,\"old mill\"\n3,0,1,0", "light,state\nwest,3\nnorth,1"],
    );
    compass.refuses(&[("west,east,south,north\n3,0,1,0", "there is no light")]);
    compass.refuses(&[
        ("north=1 south=2", "column 9: there is no light 'south'"),
        ("south=2", "there is no light"),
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

#[test]
fn a_bare_list_needs_an_order_and_what_is_written_has_one() {
    let wired = |wiring: &str| {
        Board.with(|it| it.read_wiring(wiring.as_bytes(), &mut Notes::default()).unwrap())
    };
    for evident in ["A: c b\nB: a", "A: L10 L2\nB: L1", "A: 9 -1\nB: 3", "A: ant bee\nB: cat ant"] {
        wired(evident).reads("100", "", &["100"]);
    }
    let animals = wired("A: owl \"red fox\"\nB: bear owl");
    animals.refuses(&[("100", "needs an order"), ("1,0,0", "as in 'bear=1'")]);
    animals.reads("011", "", &["owl=1 red fox=1", "owl, red fox", "owl \"red fox\""]);
    animals.reads("111", "", &["111"]);

    let puzzle = animals.description.builder().unwrap().build().unwrap();
    for format in [Format::Grid, Format::Json] {
        let mut writer = Writer::new(Vec::new(), format);
        writer.board(&puzzle, &"010".parse().unwrap()).unwrap();
        animals.reads("010", "", &[str::from_utf8(&writer.finish().unwrap()).unwrap()]);
    }
}

#[test]
fn a_board_that_is_read_in_parts_equals_one_that_is_read_whole() {
    let board = Dice::new(1).board(Size::new(900, 700).unwrap(), 2);
    let rows = format!("{board:#}").replace('/', "\n");
    let spaced = rows.replace('0', "0,").replace('1', "1,");
    for text in [rows, spaced] {
        let text = format!("A large one\n{text}\n\nThat is all\n");
        Board.plain().reads(&format!("{board:#}"), "lines 1, 903 set aside", &[&text]);
        Board.plain().refuses(&[(&format!("{text}0\n"), "line 904")]);
    }
}
