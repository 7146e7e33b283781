//! Wirings, as people type them and as spreadsheets save them.

use super::Kind::Wiring;

const TWO: &str = "x|y|z: A=110 B=011";

#[test]
fn lists_of_lights() {
    let plain = Wiring.plain();
    plain.reads(
        TWO,
        "",
        &[
            "A: [x, y]\nB: [y, z]",
            "A: {x y}\nB: (y; z)",
            "A: ['x', 'y']\nB: {'y', 'z'}",
            "A,x y\nB,y z",
            "A,\"['x', 'y']\"\nB,\"['y', 'z']\"",
            "A,[x, y]\nB,[y, z]",
        ],
    );
    plain.reads(
        TWO,
        "line 1 set aside",
        &["My levers\nA: x y\nB: y z", "My levers,,\nA,x,y\nB,y,z"],
    );
    plain.reads("(0, 0)|(0, 1): A=11 B=01", "", &["A: (0, 0) (0, 1)\nB: (0,1)"]);
    plain.reads(
        "desk lamp|hall lamp|porch lamp: A=110 B=101 C=001",
        "only commas part names",
        &["A: hall lamp, desk lamp\nB: desk lamp, porch lamp\nC: porch lamp"],
    );
    plain.warns(
        "A: x y, z\nB: y",
        "x|y|z: A=111 B=010",
        "line 1: 'x y' is read as a light for each word",
    );
    plain.reads("2|2.0|[x]|a # b: A=1111", "", &["A: \"[x]\" \"a # b\" \"2.0\" 2.0"]);
}

#[test]
fn names_that_are_the_same() {
    let plain = Wiring.plain();
    plain.reads("caf\u{e9}|x: A=11 B=10", "", &["A: caf\u{e9} x\nB: cafe\u{301}"]);
    // The first spelling keeps its place in the order.
    plain.reads("e\u{301}|z: A=11 B=10", "", &["A: z e\u{301}\nB: \u{e9}"]);
    plain.reads("1|2|3: A=110 B=010 C=101", "a header", &["button,a,b\nA,1,2.0\nB,2,\nC,3,1.0"]);
    plain.reads("-2|-1|01|1|1.1|1.10|1e5: A=1111111", "", &["A: 1.10 1.1 01 1 -1 -2 1e5"]);
}

#[test]
fn tables() {
    let plain = Wiring.plain();
    plain.reads("x|y|z: door, north=110 B=011", "", &["\"door, north\",x,y\nB,y,z"]);
    plain.reads("12\" lamp|y|z: A=110 B=011", "", &["A,\"12\"\" lamp\",y\nB,y,z"]);
    plain.reads("12:30|y|z: A=110 B=011", "", &["A,12:30,y\nB,y,z"]);
    plain.reads(
        "left lamp|middle|right lamp: A=110 B=011",
        "a light in each cell",
        &["A,left lamp,middle\nB,middle,right lamp"],
    );
    plain.reads(
        TWO,
        "a header",
        &["switch,l1,l2\nA,x,y\nB,y,z", ",0,1\nA,x,y\nB,y,z", "Lever;Lamps\nA;x,y\nB;y,z"],
    );
    plain.reads(TWO, "an index", &[",button,l1,l2\n0,A,x,y\n1,B,y,z", ",0,1,2\n0,A,x,y\n1,B,y,z"]);
    plain.reads(
        TWO,
        "a table of buttons against lights",
        &[
            "button,x,y,z\nA,1,1,0\nB,0,1,1",
            ",x,y,z\nA,True,True,False\nB,False,True,True",
            ",button,x,y,z\n0,A,1.0,1.0,0.0\n1,B,0.0,1.0,1.0",
            "knob\tx\ty\tz\nA\tX\tX\t\nB\t\tX\tX",
        ],
    );
    Wiring.states(3).reads(
        "z|x|y: A=220 B=011",
        "a table of buttons against lights",
        &["button,z,x,y\nA,2,2,0\nB,0,1,1"],
    );
    plain.warns(
        "control,effect\nA,x y\nB,y z",
        "effect|x|y|z: control=1000 A=0110 B=0011",
        "--header yes",
    );
    plain.warns("button,l1,notes\nA,x,ok", "ok|x: A=11", "the column 'notes'");
    plain.warns("button,x,y,z\nA,1,1,n/a", "1|n/a: A=11", "--matrix");
    Wiring.header(true).reads(TWO, "a header", &["control,effect\nA,x y\nB,y z"]);
    Wiring.header(false).reads("x|y: button=10 B=01", "", &["button,x\nB,y"]);
    plain.refuses(&[
        (
            "button,x,y,z\nA,1,1,0\nB,0,1",
            "line 3, column 1: this row has 2 amounts, but the header names 3 lights",
        ),
        ("light,A,B\nx,1,1\ny,0,1", "a row for each light"),
        ("A,x,y\nB,\"y,z\nC,x", "line 2, column 3: this quote is never closed"),
        ("{\"A\": [\"x\"]}", "JSON"),
    ]);
}

#[test]
fn what_was_probably_meant_otherwise_keeps_its_meaning_with_a_warning() {
    let plain = Wiring.plain();
    plain.warns(
        "A door\nB: left mid",
        "left|mid: B=11",
        "line 1: this is read as a title, but could be a button",
    );
    plain.warns(
        "k1 flips t1, t2\nk2 flips t2, t3",
        "t2|t3: k1 flips t1=10 k2 flips t2=01",
        "put a colon after the name",
    );
    plain.warns(
        "1: PQ\n2: PQR\n3: QR",
        "PQ|PQR|QR: 1=100 2=010 3=001",
        "a light for each character",
    );
    plain.warns("A: 110/100\nB: 000/011", "000/011|110/100: A=01 B=10", "--matrix");
    plain.warns("A,1,1,0\nB,0,1,1", "0|1: A=11 B=11", "--matrix");
    plain.warns("west: west east\neast: east", "east|west: west=11 east=10", "sorted order");
    plain.warns("A,\"x, y\"\nB,y", "x, y|y: A=10 B=01", "could be several");
    Wiring.states(8).warns(
        "red: p q\ngreen: q q",
        "p|q: red=11 green=01",
        "line 2: 'q' is named twice",
    );
    plain.reads("p|q: red=11 green=01", "", &["red: p q\ngreen: q q"]);
    plain.reads("left|right: A=10 B=01", "", &["A: left\nB: right"]);
    plain.reads(
        "west|east: west=11 east=01",
        "",
        &["lights: west east\nwest: west east\neast: east"],
    );
}
