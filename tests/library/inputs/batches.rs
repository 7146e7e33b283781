//! Many boards in one input.

use std::io::{self, Read};

use unlit::format::{Notation, Reader};
use unlit::{Puzzle, Size};

use super::Kind::Batch;
use crate::seeded::{Dice, Seed, check};

const TWO: &str = "010/111/010 101/000/010";

#[test]
fn counts_and_sizes() {
    let (plain, stacked) = (Batch.plain(), "2\n.*.\n***\n.*.\n*.*\n...\n.*.\n");
    let sized = Batch.with(|description| description.size = Size::square(3).ok());
    for setup in [&plain, &sized] {
        setup.reads(
            TWO,
            "line 1: the number of boards",
            &[
                stacked,
                "2\n\n010\n111\n010\n\n101\n000\n010",
                "2\n010/111/010\n101/000/010",
                "2\n3 3\n010\n111\n010\n3 3\n101\n000\n010",
            ],
        );
    }
    plain.reads(
        "010/111/010 11/10",
        "",
        &["3\n.#.\n###\n.#.\n2\n##\n#.", "3 3\n0 1 0\n1 1 1\n0 1 0\n2 2\n1 1\n1 0"],
    );
    plain.reads("010/111/010 11/10", "the end of the boards", &["3\n010\n111\n010\n2\n11\n10\n0"]);
    plain.refuses(&[("7\n010\n111\n010\n\n8\n101\n000\n010", "this line says 8×8")]);
    plain.reads("11 10", "", &["11\n\n10"]);
    plain.reads("010/111", "the number of boards", &["1\n010\n111"]);
    plain.refuses(&[("10\n111\n010", "the 2 rows below are not 10 squares")]);
    plain.refuses(&[("2\n010\n111\n010\n101", "not 2 squares; say --size")]);
    sized.refuses(&[(
        "4\n010\n111\n010\n101\n000\n010",
        "line 1 promises 4 boards, but the input has 2",
    )]);
    plain.refuses(&[(
        "3 3\n010\n111\n010\n101\n2 2\n11\n10",
        "this line says 3×3, but the board is 4×3",
    )]);
}

#[test]
fn rows_below_a_board_of_one_line() {
    let plain = Batch.plain();
    plain.reads("01/11 110 011/111", "", &["01/11\n110\n011/111"]);
    plain.reads("01/11 110 110/011/101", "", &["01/11\n110\n\n110\n011\n101\n"]);
    plain.refuses(&[("01/11\nnot yet\n11/11", "line 2, column 1: there is no board")]);
    plain.refuses(&[("01/11\n110\n011", "line 2, column 1: these lines could be one board, or")]);
    let sized = Batch.with(|description| description.size = Size::square(3).ok());
    sized.reads(TWO, "", &["010/111/010\n101\n000\n010"]);
}

#[test]
fn lists() {
    let plain = Batch.plain();
    plain.reads(TWO, "", &[
        "[[[0,1,0],[1,1,1],[0,1,0]],[[1,0,1],[0,0,0],[0,1,0]]]",
        "[\n  [\"010\", \"111\", \"010\"],\n  [\"101\", \"000\", \"010\"]\n]",
        r#"["010/111/010", "101/000/010"]"#,
        r#"{"levels": [{"board": ["010", "111", "010"]}, {"board": ["101", "000", "010"]}]}"#,
        "{\n\"board\": [\"010\", \"111\", \"010\"]\n}\n{\n\"board\": [\"101\", \"000\", \"010\"]\n}",
        "array([[[0, 1, 0],\n        [1, 1, 1],\n        [0, 1, 0]],\n\n       [[1, 0, 1],\n        [0, 0, 0],\n        [0, 1, 0]]])",
    ]);
    plain.reads(
        "01/11 10/00",
        "JSON's 'id' set aside",
        &["[{\"id\": 1, \"cells\": [[0,1],[1,1]]},\n {\"id\": 2, \"cells\": [[1,0],[0,0]]}]"],
    );
    let panels =
        |name| format!("{name} =\n\n Columns 1 and 2:\n\n 0 1\n 1 1\n\n Column 3:\n\n 0\n 1\n\n");
    plain.refuses(&[(&(panels("A") + &panels("B")), "one board at a time")]);
}

#[test]
fn the_notes_of_an_endless_batch_stay_few() {
    let text = "Level one\n010\n110\n\n".repeat(500);
    let mut reader = Reader::new(text.as_bytes(), Puzzle::builder()).batch(true);
    assert_eq!(reader.by_ref().flatten().count(), 500);
    assert!(reader.notes().summary().unwrap().ends_with(", 197 and more set aside"));
}

/// A pipe that has had only this text so far.
struct Waiting<'a>(&'a [u8]);

impl Read for Waiting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "the reader waits for more than the board");
        self.0.read(buffer)
    }
}

#[test]
fn a_board_is_read_as_soon_as_it_has_arrived() {
    let sized = Puzzle::builder().size(Size::new(2, 3).unwrap());
    for (board, builder) in [
        ("010/110\n", Puzzle::builder()),
        ("110110\r\n", sized),
        ("010\n110\n\n", Puzzle::builder()),
        ("{\"board\": [[0,1],[1,1]]}\n", Puzzle::builder()),
    ] {
        for count in 1..4 {
            let text = board.repeat(count);
            let reader = Reader::new(Waiting(text.as_bytes()), builder.clone()).batch(true);
            assert_eq!(reader.take(count).flatten().count(), count);
        }
    }
}

/// Gives a byte at a time, so that no board has ever arrived ahead of its turn.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn boards_laid_out_alike_are_read_as_each_would_be_in_full() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let (rows, cols) = (1 + dice.below(4), dice.pick(&[1, 2, 3, 3, 4, 4, 23]));
        let (symbols, states, lit) = dice.pick(&[
            ("01", 2, None),
            ("01", 2, Some("0")),
            ("-+", 2, None),
            ("-*", 2, None),
            (".#", 2, None),
            ("XO", 2, Some("O")),
            ("012", 3, None),
            ("01234", 5, None),
        ]);
        let (gap, end) = (dice.pick(&["", "", " ", ",", "|"]), dice.pick(&["\n", "\r\n"]));
        let layouts = [
            ["", "/", ""],
            ["", " ", ""],
            ["", "", ""],
            ["", "\n", "\n"],
            ["[[", "],[", "]]"],
            ["|", "|\n|", "|\n"],
            ["3 3\n", "\n", "\n"],
        ];
        let mut layout = dice.pick(&layouts);
        let mut text = String::new();
        for _ in 0..12 {
            if dice.one_in(6) {
                layout = dice.pick(&layouts);
            }
            let [before, between, after] = layout;
            let mut cell =
                |_| if dice.one_in(200) { "q" } else { &symbols[dice.below(symbols.len())..][..1] };
            let lines = Vec::from_iter(
                (0..rows).map(|_| Vec::from_iter((0..cols).map(&mut cell)).join(gap)),
            );
            text += &format!("{before}{}{after}\n", lines.join(between)).replace('\n', end);
        }
        let builder = Puzzle::builder().states(states);
        let builder = if dice.one_in(2) { builder.rows(rows).cols(cols) } else { builder };
        let read = |input: Box<dyn Read + '_>| {
            let notation = lit.into_iter().fold(Notation::new(), Notation::lit);
            let mut reader = Reader::new(input, builder.clone()).notation(notation).batch(true);
            let cases =
                Vec::from_iter(reader.by_ref().map(|case| case.map_err(|error| error.to_string())));
            (cases, reader.notes().clone())
        };
        assert_eq!(
            read(Box::new(text.as_bytes())),
            read(Box::new(Trickle(text.as_bytes()))),
            "{text}"
        );
    }
    check(2000, property as fn(Seed));
}
