//! Whole processes on each kind of input, at a large size and at ten times that.

use unlit::format::Reader;
use unlit::{Puzzle, Size};

use crate::inputs::{random_bits, scratch_file};
use crate::measure::{best, process, show};

fn joined(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

/// A board of 1000 columns.
fn board(cells: usize, [off, on]: [&str; 2], [before, between, after]: [&str; 3]) -> String {
    let row = |row| {
        Vec::from_iter(random_bits(1000, row).iter().map(|bit| if bit { on } else { off }))
            .join(between)
    };
    joined(cells / 1000, |index| format!("{before}{}{after}", row(index)))
}

/// A name, the arguments, the usual amount, and the input for any amount.
type Kind = (&'static str, &'static str, usize, fn(usize) -> String);

pub fn readers() {
    const SOLVE: &str = "FILE --any --format count";
    let kinds: [Kind; _] = [
        ("cells, packed", SOLVE, 2_000_000, |n| board(n, [".", "#"], ["", "", "\n"])),
        ("cells, CSV", SOLVE, 2_000_000, |n| board(n, ["0", "1"], ["", ",", "\r\n"])),
        ("cells, JSON", SOLVE, 400_000, |n| {
            format!("[{}]", board(n, ["false", "true"], ["[", ",", "],"]).trim_end_matches(','))
        }),
        ("cells, P1", SOLVE, 2_000_000, |n| {
            format!("P1 1000 {}\n{}", n / 1000, board(n, ["0", "1"], ["", " ", "\n"]))
        }),
        ("boards, batch", "FILE --batch --size 4 --format count", 100_000, |n| {
            joined(n, |seed| format!("{}\n", random_bits(16, seed)))
        }),
        ("buttons, wiring", "analyze --wiring FILE", 100_000, |n| {
            joined(n, |i| format!("b{i}: l{i} l{}\n", i + 1))
        }),
        ("edges, list", "analyze --graph FILE", 100_000, |n| {
            joined(n, |i| format!("{i} {}\n", i + 1))
        }),
        ("edges, DIMACS", "analyze --graph FILE", 100_000, |n| {
            format!("p edge {} {n}\n{}", n + 1, joined(n, |i| format!("e {} {}\n", i + 1, i + 2)))
        }),
        ("entries, Matrix Market", "analyze --matrix FILE", 100_000, |n| {
            format!(
                "%%MatrixMarket matrix coordinate pattern general\n{n} {n} {n}\n{}",
                joined(n, |i| format!("{} {}\n", i + 1, n - i))
            )
        }),
        ("entries, digits", "analyze --matrix FILE", 2_000_000, |n| {
            board(n, ["0", "1"], ["", "", "\n"])
        }),
    ];
    for (kind, args, amount, write) in kinds {
        let [usual, tenfold] = [amount, 10 * amount]
            .map(|amount| process(args, &scratch_file("input", write(amount).as_bytes())));
        let growth = format!(
            "{:.1}× the time of a tenth; {:.0} MB from {:.0}",
            tenfold.time.0 / usual.time.0,
            tenfold.megabytes,
            usual.megabytes
        );
        show(format!("{} {kind}", 10 * amount), tenfold.time, growth);
    }
    batches();
}

/// Reading alone, in the library.
fn batches() {
    const BOARDS: usize = 1_000_000;
    let builder = Puzzle::builder().size(Size::square(4).unwrap());
    for (layout, title, row_end) in
        [("a line each", "", ""), ("in blocks", "", "\n"), ("below titles", "Level", "\n")]
    {
        let text = joined(BOARDS, |seed| {
            let cells = random_bits(16, seed).to_string();
            let rows = joined(4, |row| format!("{}{row_end}", &cells[4 * row..][..4]));
            if title.is_empty() { rows + "\n" } else { format!("{title} {seed}\n{rows}\n") }
        });
        let (time, read) =
            best(|| Reader::new(text.as_bytes(), builder.clone()).batch(true).flatten().count());
        assert_eq!(read, BOARDS);
        let each = format!("{:.0} ns a board", time.0 * 1e9 / BOARDS as f64);
        show(format!("{BOARDS} boards of 4×4, {layout}"), time, each);
    }
}
