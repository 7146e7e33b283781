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
            "A: {x, y}\nB: (y; z)",
            "A: ['x', 'y']\nB: {'y', 'z'}",
            "A,x y\nB,y z",
            "A,\"['x', 'y']\"\nB,\"['y', 'z']\"",
            "A,[x, y]\nB,[y, z]",
        ],
    );
    plain.reads(
        TWO,
        "line 1 set aside",
        &["My levers:\nA: x y\nB: y z", "My levers,,\nA,x,y\nB,y,z"],
    );
    plain.reads("(0, 0)|(0, 1): A=11 B=01", "", &["A: (0, 0) (0, 1)\nB: (0,1)"]);
    plain.reads(
        "desk lamp|hall lamp|porch lamp: A=110 B=101 C=001",
        "only commas part names",
        &["A: hall lamp, desk lamp\nB: desk lamp, porch lamp\nC: porch lamp"],
    );
    plain.refuses(&[("A: x y, z\nB: y", "'x y' could be one name or several")]);
    plain.reads("2|2.0|[x]|a # b: A=1111", "", &["A: \"[x]\" \"a # b\" \"2.0\" 2.0"]);
}

#[test]
fn names_that_are_the_same() {
    let plain = Wiring.plain();
    plain.reads("caf\u{e9}|x: A=11 B=10", "", &["A: caf\u{e9} x\nB: cafe\u{301}"]);
    // The first spelling keeps its place in the order.
    plain.reads("e\u{301}|z: A=11 B=10", "", &["A: z e\u{301}\nB: \u{e9}"]);
    plain.reads("1|2|3: A=110 B=010 C=101", "each cell", &["A,1,2.0\nB,2,\nC,3,1.0"]);
    plain.reads("-2|-1|01|1|1.1|1.10|1e5: A=1111111", "", &["A: 1.10 1.1 01 1 -1 -2 1e5"]);
}

#[test]
fn tables() {
    let plain = Wiring.plain();
    plain.reads("x|y|z: door, north=110 B=011", "each cell", &["\"door, north\",x,y\nB,y,z"]);
    plain.reads("12\" lamp|y|z: A=110 B=011", "each cell", &["A,\"12\"\" lamp\",y\nB,y,z"]);
    plain.reads("12:30|y|z: A=110 B=011", "each cell", &["A,12:30,y\nB,y,z"]);
    plain.reads(
        "left lamp|middle|right lamp: A=110 B=011",
        "a light in each cell",
        &["A,left lamp,middle\nB,middle,right lamp"],
    );
    plain.reads(
        TWO,
        "a header",
        &["button,l1,l2\nA,x,y\nB,y,z", ",0,1\nA,x,y\nB,y,z", "Button;Lamps\nA;x,y\nB;y,z"],
    );
    plain.reads(TWO, "an index", &[",button,l1,l2\n0,A,x,y\n1,B,y,z"]);
    plain.refuses(&[
        (",0,1,2\n0,A,x,y\n1,B,y,z", "--index yes"),
        ("switch,l1,l2\nA,x,y\nB,y,z", "--header yes"),
    ]);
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
    plain.refuses(&[("control,effect\nA,x y\nB,y z", "--header yes")]);
    plain.refuses(&[("button,l1,notes\nA,x,ok", "'notes' could be a name")]);
    plain.refuses(&[("button,x,y,z\nA,1,1,n/a", "is not an amount")]);
    Wiring.header(true).reads(TWO, "a header", &["control,effect\nA,x y\nB,y z"]);
    Wiring.header(false).reads("x|y: button=10 B=01", "", &["button,x\nB,y"]);
    plain.refuses(&[
        (
            "button,x,y,z\nA,1,1,0\nB,0,1",
            "line 3, column 1: this row has 2 amounts, but the header names 3 lights",
        ),
        ("light,A,B\nx,1,1\ny,0,1", "needs a header"),
        ("A,x,y\nB,\"y,z\nC,x", "line 2, column 3: a quote or a bracket is never closed"),
        ("{\"A\": [\"x\"]}", "JSON"),
    ]);
}

#[test]
fn what_has_two_readings_is_refused() {
    Wiring.plain().refuses(&[
        ("A door\nB: left mid", "line 1, column 1: this line has no colon"),
        ("k1 flips t1, t2\nk2 flips t2, t3", "could be one name or several"),
        ("1: PQ\n2: PQR\n3: QR", "could be several that run together"),
        ("A: 110/100\nB: 000/011", "'110/100' is not a name"),
        ("A,1,1,0\nB,0,1,1", "a table of amounts needs a header"),
        ("red: p q\ngreen: q q", "line 2, column 10: 'q' is listed twice"),
        ("A: Left x\nB: left y", "differ only in case"),
        ("lights,button\nx y,A\ny z,B", "put the buttons first"),
        ("button,lights,status\nA,x y,done", "nothing after a column of lists"),
        ("A: 1-3\nB: 2 3", "could be a range"),
        ("A: a b\nB: NONE", "could be a name, or say something else"),
        ("A,left,-\nB,left,right", "line 1, column 8: '-' could be a light, or none"),
        ("A: itself, B\nB: itself, A", "'itself' could be a light, or none"),
        ("A: 1 to 3\nB: 2 3", "'to' could be a light, or none"),
        ("A: left NaN\nB: left right", "'NaN' could be a light, or none"),
        ("button,lights\nA,a b\nbutton,lights\nB,b", "the header is repeated"),
    ]);
}

#[test]
fn a_mark_for_no_value_is_a_name_where_the_file_says_so() {
    let texts = ["lights: - x\nA: -\nB: - x", "lights,-,x\nA,-\nB,-,x"];
    for (text, noted) in texts.into_iter().zip(["", "a light in each cell"]) {
        Wiring.plain().reads("-|x: A=10 B=11", noted, &[text]);
    }
    Wiring.plain().reads("a|NaN: A=01 B=11", "", &["A: \"NaN\"\nB: a \"NaN\""]);
}

#[test]
fn joiners_tell_names_apart() {
    Wiring.plain().reads("ab|a\u{200c}b: A=11 B=01", "", &["A: ab a\u{200c}b\nB: a\u{200c}b"]);
}
