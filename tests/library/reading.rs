//! Boards as people type them, and as they mistype them.

use unlit::format::{Format, Notation, Reader, Writer, read_presses};
use unlit::{Board, Puzzle, PuzzleBuilder, Size, Solver};

use crate::model::Variant;
use crate::seeded::{Dice, Seed, check};

fn read(input: &[u8], builder: PuzzleBuilder, notation: Notation) -> Result<String, String> {
    let case = Reader::new(input, builder).notation(notation).next().unwrap();
    case.map(|case| format!("{:#}", case.board)).map_err(|error| error.to_string())
}

fn read_plain(text: &str) -> Result<String, String> {
    read(text.as_bytes(), Puzzle::builder(), Notation::new())
}

pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let wide = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        mark.encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
    };
    vec![
        text.into(),
        format!("\u{feff}{text}").into(),
        wide("\u{feff}", u16::to_le_bytes),
        wide("\u{feff}", u16::to_be_bytes),
    ]
}

/// Types the cells in a random style. `None` is a typing error.
fn typed(rows: &[Vec<Option<bool>>], dice: &mut Dice) -> Vec<u8> {
    let pairs = [
        ["1", "0"],
        ["+", "-"],
        ["#", "."],
        ["*", "."],
        ["*", "-"],
        ["*", "~"],
        ["X", "."],
        ["x", "–"],
        ["＋", "−"],
        ["１", "０"],
        ["On", "off"],
        ["True", "False"],
        ["1.0", "0.0"],
    ];
    let [on, off] = dice.pick(&pairs);
    let gap = dice.pick(
        &["", "", " ", "  ", "\t", ",", ", ", ";", " | ", "&"]
            [if on.chars().count() > 1 { 2.. } else { 0.. }],
    );
    let line = |row: &Vec<Option<bool>>, gap: &str| {
        Vec::from_iter(
            row.iter().map(|cell| cell.map_or("q", |is_on| if is_on { on } else { off })),
        )
        .join(gap)
    };
    let lines = |gap: &str, [before, after]: [&str; 2]| {
        Vec::from_iter(rows.iter().map(|row| format!("{before}{}{after}", line(row, gap))))
    };
    let style = dice.below(10);
    let mut body = match style {
        0 => lines(gap, ["", ""]).join(dice.pick(&["/", " / ", "\\\\"])),
        1 => format!("[{}]", lines(", ", ["[", "]"]).join(dice.pick(&[",", ",\n "]))),
        2 => format!("board = np.array([{}], dtype=int)", lines(", ", ["[", "]"]).join(",\n    ")),
        3 => format!(
            "\\begin{{pmatrix}}\n{}\n\\end{{pmatrix}}",
            lines(" & ", ["", ""]).join(dice.pick(&[" \\\\\n", " \\\\ "]))
        ),
        4 => {
            let mut table = lines(" | ", ["| ", " |"]);
            table.insert(1, "|---".repeat(rows[0].len()) + "|");
            table.join("\n")
        }
        5 => lines(gap, ["", ""]).join("\n\n"),
        6 => lines("\",\"", ["\"", "\""]).join("\n"),
        _ => lines(gap, dice.pick(&[["", ""], ["  ", " "], ["\t", ""]])).join("\n"),
    };
    if style > 6 && dice.one_in(3) {
        body = format!("{} {}\n{body}", rows.len(), rows[0].len());
    }
    let title = dice.pick(&[
        "",
        "",
        "\n\n",
        "Level 10\n",
        "# My hardest puzzle of all\n\n",
        "Today's board (from the forum):\n",
    ]);
    let text = format!("{title}{body}{}", dice.pick(&["", "\n", "\n\n\n"]))
        .replace('\n', dice.pick(&["\n", "\n", "\r\n", "\r"]));
    dice.pick(&encodings(&text))
}

fn random_rows(dice: &mut Dice) -> (Board, Vec<Vec<Option<bool>>>) {
    let size = Size::new(2 + dice.below(11), dice.pick(&[3, 4, 5, 10, 11, 64, 70])).unwrap();
    // Nearly blank and nearly full boards hide the second symbol.
    let (rare, one_in) = (dice.one_in(2), dice.pick(&[2, 2, 30]));
    let board = Board::from_fn(size, |_, _| dice.one_in(one_in) == rare);
    let rows = (0..size.rows())
        .map(|row| (0..size.cols()).map(|col| Some(board.get(row, col) == 1)).collect())
        .collect();
    (board, rows)
}

#[test]
fn any_style_reads_back_equal() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let (board, rows) = random_rows(dice);
        let input = typed(&rows, dice);
        assert_eq!(
            read(&input, Puzzle::builder(), Notation::new()),
            Ok(format!("{board:#}")),
            "{}",
            String::from_utf8_lossy(&input).replace('\0', "")
        );
    }
    check(4000, property as fn(Seed));
}

#[test]
fn a_damaged_board_is_refused_with_its_place() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let (board, mut rows) = random_rows(dice);
        let (row, col) =
            (&mut rows[dice.below(board.size().rows())], dice.below(board.size().cols()));
        match dice.below(3) {
            0 => row[col] = None,
            1 => _ = row.remove(col),
            _ => row.insert(col, row[col]),
        }
        let input = typed(&rows, dice);
        let result = read(&input, Puzzle::builder(), Notation::new());
        assert!(
            result.as_ref().is_err_and(|error| error.starts_with("line ")),
            "{result:?} from\n{}",
            String::from_utf8_lossy(&input).replace('\0', "")
        );
    }
    check(4000, property as fn(Seed));
}

#[test]
fn forms_that_people_bring() {
    for text in [
        "0 1 0\n1 1 0\n0 1 1",
        "[[0,1,0],[1,1,0],[0,1,1]]",
        "| 0 | 1 | 0 |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 1 | 1 |",
        "| a | b | c |\n|:-:|:-:|:-:|\n| - | + | - |\n| + | + | - |\n| - | + | + |",
        ".#.\n##.\n.##",
        "-+-\n++-\n−++",
        "0;1;0\r\n1;1;0\r\n0;1;1\r\n",
        "array([[False,  True, False],\n       [ True,  True, False],\n       [False,  True,  True]])",
        "\\begin{pmatrix} 0&1&0 \\\\ 1&1&0 \\\\ 0&1&1 \\end{pmatrix}",
        "$$\\left[\\begin{array}{ccc} 0&1&0 \\\\ \\hline 1&1&0 \\\\ 0&1&1 \\end{array}\\right]$$",
        "-x-|xx-|-xx|",
        "010 110 011",
        "```010\n110\n011```",
        "> 010\n> 110\n> 011",
        "Level 100:\n\n010\n110\n011",
        "## Today\n.#.\n##.\n.##",
        "0️⃣1️⃣0️⃣\n1️⃣1️⃣0️⃣\n0️⃣1️⃣1️⃣",
        ",A,B,C\n1,0,1,0\n2,1,1,0\n3,0,1,1",
        "   0  1  2\n0  0  1  0\n1  1  1  0\n2  0  1  1",
        "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| a | . | # | . |\n| b | # | # | . |\n| c | . | # | # |",
        "int[][] b = new int[][]{{0,1,0}, // top row\n{1,1,0},\n{0,1,1}};",
        "let board: [[u8; 3]; 3] = [[0,1,0],\n[1,1,0],\n[0,1,1]];",
        ">>> solve([[0,1,0],  # top row\n[1,1,0],\n[0,1,1]])",
        "matrix(GF(2), [[0,1,0],[1,1,0],[0,1,1]])",
        "0E+00,1E+00,0\n1,1,0\n0,1,1",
        "A = [0 1 0; 1 1 0; 0 1 1];",
        "[[0. 1. 0.]\n [1. 1. 0.]\n [0. 1. 1.]]",
        "{\"board\": [\"010\", \"110\", \"011\"]}",
        "[\n  [\n    0,\n    1,\n    0\n  ],\n  [1, 1,\n 0], [0, 1, 1]\n]",
        "int board[3][3] = {{0,1,0},{1,1,0},{0,1,1}};",
        "vec![vec![0, 1, 0], vec![1, 1, 0], vec![0, 1, 1]]",
        "+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+\n| 1 | 1 | 0 |\n+---+---+---+\n| 0 | 1 | 1 |\n+---+---+---+",
        "┌───┐\n│.#.│\n│##.│\n│.##│\n└───┘",
        "```text\n010\n110\n011\n```",
        "Puzzle\n------\n010\n110\n011",
        "My board,,\n,,\n0,1,0\n1,1,0\n0,1,1\n,,\n",
        ",0,1,0\n,1,1,0\n,0,1,1",
        "3\n010\n110\n011",
        "3 3\n010110011",
        "010\\n110\\n011\\n",
        "010\r\r\n110\r\r\n011\r\r\n\x1a",
        "P1\n# a comment\n3 3\n0 1 0\n110011\n",
    ] {
        for input in encodings(text) {
            let result = read(&input, Puzzle::builder(), Notation::new());
            assert!(result.as_deref() == Ok("010/110/011"), "{text:?}: {result:?}");
        }
    }
    assert_eq!(
        read(b"P4 3 3\n\x5f\xc0\x60", Puzzle::builder(), Notation::new()).as_deref(),
        Ok("010/110/011")
    );
    assert_eq!(
        read(b"Caf\xe9 level\n\x96x\x96\nxx\x96\n\x96xx", Puzzle::builder(), Notation::new())
            .as_deref(),
        Ok("010/110/011")
    );
}

#[test]
fn what_has_no_single_meaning_is_refused() {
    for (text, expected) in [
        ("", "there is no board"),
        ("010\n11\n011", "line 2, column 1: this row has 2 cells, but the first has 3"),
        ("01o10\n11011\n00000", "line 1, column 3: 'o' is neither '1' nor '0'"),
        ("#VALUE!,1,0\n1,1,0\n0,1,1", "line 1"),
        ("OX\nXO", "--lit"),
        (".O./OO./.OO", "say --lit '.' or --lit 'O'"),
        ("help: 010\n110\n011", "line 1, column 1: this line could be text, or a mistyped row"),
        ("0 1 0 <- top row\n1 1 0\n0 1 1", "line 1"),
        ("010\n110\n011\nthanks!", "line 4, column 1"),
        ("| x |   | x |\n|   | x | x |\n| x | x |   |", "a cell is empty"),
        ("##\n##\n ##", "line 3, column 1: some cells seem to be blank"),
        ("🟨⬛\n⬛🟨", "--lit"),
        ("OOO", "--lit"),
        ("010110011", "--size 3 or --size 1x9"),
        (
            "010\n110\n\n011\n000",
            "line 4, column 1: another board seems to begin here; say --batch",
        ),
        ("01/10\n11/00", "--batch"),
        ("-x|x-\nxx|--", "--batch"),
        ("[[[0,1],[1,0]],[[1,1],[0,0]]]", "--batch"),
        ("[[0,1],[1,0]", "line 1, column 1: this bracket is never closed"),
        (",0,0,1\n0,1,1,1\n1,1,0,0", "a cell is empty"),
        ("1,,0\n0,1,0", "line 1, column 3: a cell is empty"),
        (",1,0\n1,0,", "line 1, column 1: a cell is empty"),
        ("3 3\n010\n110", "line 1, column 1: this line says 3×3, but the board is 2×3"),
        ("1\n0", "--header no for 2×1"),
        (
            "012\n110",
            "line 1, column 3: '2' is no state of a light that is on or off; give the number of states with --states",
        ),
        ("010\n110\nMoves: 3", "line 3"),
        ("010\n---\n110", "line 3"),
        ("010 11 011", "line 1, column 5"),
        ("3x3c#12345", "descriptive ID"),
        ("3x3:d074191345d1644c1705,b68", "has 20 digits, but its size needs 21"),
        ("P4 8 2\n\x01", "ends after 1 of its 2 rows"),
    ] {
        assert!(
            read_plain(text).is_err_and(|error| error.contains(expected)),
            "{text:?}: {:?}",
            read_plain(text)
        );
    }
}

#[test]
fn flags_settle_what_the_text_does_not() {
    let (plain, lit) = (Puzzle::builder, |symbols| Notation::new().lit(symbols));
    let preset = |name: &str| plain().preset(name.parse().unwrap());
    for (text, builder, notation, expected) in [
        ("██░░/░░░░", plain(), lit("██"), Err("a cell is one character")),
        ("…\n##.", plain(), Notation::new(), Ok("000/110")),
        (
            "  A B C\n1 0 1 0\n2 1 3 0\n3 0 1 1",
            plain().states(4),
            Notation::new(),
            Ok("010/130/011"),
        ),
        ("OX/XX", plain(), lit("o"), Ok("10/00")),
        ("Oo/oo", plain(), lit("O"), Ok("10/00")),
        ("BB\nAB", plain(), lit("A"), Ok("00/10")),
        ("🟨⬛️/⬛️🟨", plain(), lit("🟨"), Ok("10/01")),
        ("O#/0#", plain(), lit("O"), Err("line 1, column 4")),
        ("bw/ww", plain().goal(unlit::Goal::Uniform), Notation::new(), Ok("10/00")),
        ("O#/##", preset("uva10309"), Notation::new(), Ok("10/00")),
        ("010110011", plain().rows(3), Notation::new(), Ok("010/110/011")),
        (
            "0101100110",
            plain().rows(3).cols(3),
            Notation::new(),
            Err("found 10 cells, but 3×3 has 9"),
        ),
        ("01/10", plain().rows(3).cols(3), Notation::new(), Err("--size")),
        ("0000111100001111", plain(), Notation::new(), Ok("0000/1111/0000/1111")),
        (
            "-+ --\n--\n-- -----+\n-\n-",
            preset("poj2965"),
            Notation::new(),
            Ok("0100/0000/0000/0100"),
        ),
        ("2 2\n0 1\n1 0", plain().states(3), Notation::new(), Err("--header")),
        ("2 2\n0 1\n1 0", plain().states(3).rows(2), Notation::new(), Ok("01/10")),
        ("2 2\n0 1\n1 0", plain().states(3).rows(3), Notation::new(), Ok("22/01/10")),
        (
            "123/321",
            plain().states(3),
            Notation::new(),
            Err("line 1, column 3: '3' is no state: they run from 0 to 2; if they count from 1"),
        ),
        ("0 11 3\n10 2 7", plain().states(12), Notation::new(), Ok("0 11 3/10 2 7")),
    ] {
        let result = read(text.as_bytes(), builder, notation);
        assert!(
            expected.map_or_else(
                |part| result.as_ref().is_err_and(|error| error.contains(part)),
                |board| result.as_deref() == Ok(board),
            ),
            "{text:?}: {result:?}"
        );
    }
}

#[test]
fn a_batch_keeps_each_board_in_its_place() {
    let batch = |text: &str, builder| {
        let boards = Reader::new(text.as_bytes(), builder)
            .batch(true)
            .map(|case| case.map_or("Error".into(), |case| format!("{:#}", case.board)));
        Vec::from_iter(boards).join(" ")
    };
    assert_eq!(
        batch("Three boards\n\n01\n10\n\n\n0z\n10\n\nLast one\n111\n000\n", Puzzle::builder()),
        "01/10 Error 111/000"
    );
    assert_eq!(
        batch("01/10\nnonsense\n0/11\n[[1,1],[0,0]]\n-x|xx\n\n1\n1\n0", Puzzle::builder()),
        "01/10 Error Error 11/00 01/11 1/1/0"
    );
    assert_eq!(
        batch("011\n0110\n011\n011\n1 1 1 1\n\n00\n11\n", Puzzle::builder().rows(2).cols(2)),
        "Error 01/10 Error Error 11/11 00/11"
    );
    assert_eq!(
        batch("Level 1\n\n01\n10\n\nLevel 2\n\n11\n00\n\nsome nonsense", Puzzle::builder()),
        "01/10 11/00 Error"
    );
    assert_eq!(batch("P1 2 1 0 1\nP1 1 2 1 1\n", Puzzle::builder()), "01 1/1");
}

#[test]
fn presses_read_back_from_every_format() {
    fn property(variant: Variant) {
        let case = unlit::format::Case::new(variant.puzzle(), variant.board());
        let solver = Solver::new(&case.puzzle).unwrap();
        let outcome = if variant.states == 2 {
            solver.solve_nearest(&case.board)
        } else {
            solver.solve(&case.board)
        }
        .unwrap();
        let expected = match &outcome {
            unlit::Outcome::Unsolvable(why) => why.nearest().map(|nearest| nearest.presses()),
            solved => solved.fewest(),
        };
        for &format in Format::ALL.iter().filter(|&&format| {
            format != Format::Count && (format != Format::Pbm || variant.states == 2)
        }) {
            let mut writer = Writer::new(Vec::new(), format);
            writer.answer(&case, &outcome).unwrap();
            let output = writer.finish().unwrap();
            let read = read_presses(&output[..], &case.puzzle, &mut Default::default());
            assert_eq!(
                read.as_ref().ok(),
                expected,
                "{read:?} from\n{}",
                String::from_utf8_lossy(&output)
            );
        }
    }
    check(1500, property as fn(Variant));
}

#[test]
fn wide_characters_in_brackets_are_measured_in_columns() {
    let emoji =
        read("[🟨 🟨 ⬛\n⬛ 🟨 ⬛]".as_bytes(), Puzzle::builder(), Notation::new().lit("🟨"));
    assert_eq!(emoji, Ok("110/010".into()));
    assert!(read_plain("[™™™™ 1\n™ 0]").is_err());
}
