//! Boards in a user's symbols, and boards whose rows grow and shrink, typed in many styles.

use unlit::format::{Format, Reader, Writer};
use unlit::{Board, Puzzle, PuzzleBuilder, Shape, Size};

use crate::seeded::{Dice, Seed, check};

/// Each with whether its symbols may run together.
const ALPHABETS: [(&str, bool); 10] = [
    ("1 2 3 4", true),
    ("1 0", true),
    ("N E S W", true),
    ("^ > v <", true),
    ("a A b", true),
    ("down up", true),
    ("🔴 🟢 ❤️", true),
    ("-1 0 1", true),
    ("N NE E SE", false),
    ("1 2 3 4 5 6 7 8 9 10 11 12", false),
];

struct Sample {
    builder: PuzzleBuilder,
    board: Board,
    /// The symbols of the cells that are no holes.
    rows: Vec<Vec<String>>,
    can_be_packed: bool,
}

fn sample(dice: &mut Dice) -> Sample {
    let shape = dice.pick(&[None, Some(Shape::Hexagon), Some(Shape::Triangle)]);
    let (alphabet, can_be_packed) = dice.pick(&ALPHABETS);
    let (builder, alphabet, can_be_packed) = match dice.below(4) {
        0 if shape.is_some() => (Puzzle::builder(), dice.pick(&["0 1", ". #"]), true),
        1 if shape.is_some() => (Puzzle::builder().states(4), "0 1 2 3", true),
        _ => (Puzzle::builder().symbols(alphabet.split(' ')), alphabet, can_be_packed),
    };
    let (builder, side) =
        (shape.into_iter().fold(builder, PuzzleBuilder::shape), 2 + dice.below(4));
    let size =
        if shape.is_some() { Size::square(side) } else { Size::new(side, 3 + dice.below(3)) };
    let puzzle = builder.clone().size(size.unwrap()).build().unwrap();
    let (size, symbols) = (puzzle.size(), Vec::from_iter(alphabet.split(' ')));
    let is_light = |row, col| puzzle.is_light(row * size.cols() + col);
    let board =
        Board::from_fn(
            size,
            |row, col| if is_light(row, col) { dice.below(symbols.len()) as u8 } else { 0 },
        );
    let row = |row| {
        let cols = (0..size.cols()).filter(|&col| is_light(row, col));
        cols.map(|col| symbols[usize::from(board.get(row, col))].to_owned()).collect()
    };
    Sample { builder, rows: (0..size.rows()).map(row).collect(), board, can_be_packed }
}

fn typed(Sample { rows, can_be_packed, .. }: &Sample, dice: &mut Dice) -> String {
    let widest = rows.iter().map(Vec::len).max().unwrap();
    let joined =
        |gap: &str, end: &str| Vec::from_iter(rows.iter().map(|row| row.join(gap))).join(end);
    // Between tabs, a row or a column that counts up could be a header or an index.
    let second_cells = [rows[0].get(1), rows[1].first()];
    let could_be_numbered = rows[0][0] == "1" && second_cells.contains(&Some(&"2".into()));
    match dice.below(6) {
        0 if *can_be_packed => joined("", "/"),
        1 if *can_be_packed => joined("", "\r\n"),
        2 => serde_json::to_string(rows).unwrap(),
        3 if !could_be_numbered => joined("\t", "\n"),
        4 => joined(" ", " / "),
        _ => String::from_iter(
            rows.iter().map(|row| format!("{:1$}{2}\n", "", widest - row.len(), row.join(" "))),
        ),
    }
}

fn read(text: &[u8], builder: &PuzzleBuilder, is_batch: bool) -> unlit::Result<Vec<Board>> {
    Reader::new(text, builder.clone()).batch(is_batch).map(|case| Ok(case?.board)).collect()
}

#[test]
fn any_style_reads_back_equal() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed.0);
        let sample = sample(dice);
        let (text, once) = (typed(&sample, dice), vec![sample.board.clone()]);
        assert_eq!(
            read(text.as_bytes(), &sample.builder, false).ok(),
            Some(once.clone()),
            "{text}"
        );
        let titled =
            format!("My third try, from the quiz\n\n{text}\n\nWhy is this so difficult?\n");
        assert_eq!(read(titled.as_bytes(), &sample.builder, false).ok(), Some(once), "{titled}");
        let thrice = format!("{}\n\n", text.trim_end()).repeat(3);
        assert_eq!(
            read(thrice.as_bytes(), &sample.builder, true).ok(),
            Some(vec![sample.board; 3]),
            "{thrice}"
        );
    }
    check(1500, property as fn(Seed));
}

#[test]
fn a_board_that_was_written_reads_back_equal() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed.0);
        let sample = sample(dice);
        let case = Reader::new(typed(&sample, dice).as_bytes(), sample.builder.clone())
            .next()
            .unwrap()
            .unwrap();
        for format in [Format::Grid, Format::Json] {
            let mut writer = Writer::new(Vec::new(), format);
            writer.board(&case.puzzle, &case.board).unwrap();
            let text = writer.finish().unwrap();
            let boards = read(&text, &sample.builder, false).map_err(|error| error.to_string());
            assert_eq!(boards, Ok(vec![case.board.clone()]), "{}", String::from_utf8_lossy(&text));
        }
    }
    check(600, property as fn(Seed));
}

#[test]
fn a_lost_or_strange_cell_is_never_overlooked() {
    fn property(seed: Seed) {
        let dice = &mut Dice::new(seed.0);
        let mut sample = sample(dice);
        let row = dice.below(sample.rows.len());
        // Two numbers on the first line could be the size of the rest.
        let shortest = if row == 0 { 4 } else { 2 };
        match dice.below(3) {
            0 if sample.rows[row].len() >= shortest => drop(sample.rows[row].pop()),
            1 => sample.rows[row].push("§".into()),
            _ => sample.rows[row][0] = "§".into(),
        }
        let text = typed(&sample, dice);
        assert!(read(text.as_bytes(), &sample.builder, false).is_err(), "{text}");
    }
    check(1500, property as fn(Seed));
}
