//! Elimination modulo K, beside FLINT.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use crate::cpu_time::{medians, of_process};
use crate::inputs::scratch_file;
use crate::measure::{Seconds, show_ratio};

const SIDE: u64 = 3000;
const UNLIT: &str = env!("CARGO_BIN_EXE_unlit");

/// A matrix and a solvable board, in files.
struct System {
    matrix: String,
    board: String,
    states: u8,
}

impl System {
    /// Random residues in one place out of a hundred. That is quick to read, and is dense after the
    /// first few dozen pivots.
    fn new(states: u8) -> Self {
        let (mut entries, mut board, modulus) = (Vec::new(), String::new(), u64::from(states));
        for row in 1..=SIDE {
            let mut sum = 0;
            for col in 1..=SIDE {
                let random = BuildHasherDefault::<DefaultHasher>::new().hash_one((row, col));
                if random % 100 == 0 {
                    let value = 1 + random / 100 % (modulus - 1);
                    entries.push(format!("{row} {col} {value}\n"));
                    sum += value * col;
                }
            }
            board += &format!("{} ", sum % modulus);
        }
        let header = "%%MatrixMarket matrix coordinate integer general";
        let matrix = format!("{header}\n{SIDE} {SIDE} {}\n{}", entries.len(), entries.concat());
        let file = |name, text: String| scratch_file(name, text.as_bytes()).display().to_string();
        Self { matrix: file("modular.mtx", matrix), board: file("modular.txt", board), states }
    }

    /// The time of a whole process that eliminates the matrix, and its answer.
    fn solve(&self) -> (Seconds, serde_json::Value) {
        let flags =
            format!("--states {} --method gauss --any --threads 1 --format json -q", self.states);
        let args = Vec::from_iter(
            [&self.board, "--matrix", &self.matrix].into_iter().chain(flags.split(' ')),
        );
        let (time, answer) = of_process(UNLIT, &args);
        (time, serde_json::from_str(&answer).unwrap())
    }
}

pub fn beside_flint() {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/flint_rank.py");
    for prime in [3, 251] {
        let system = System::new(prime);
        let [ours, theirs] = medians(|| {
            let (time, answer) = system.solve();
            let (_, report) = of_process(
                "python3",
                &[script.to_str().unwrap(), &system.matrix, &prime.to_string()],
            );
            let (rank, seconds) = report.trim().split_once(' ').unwrap();
            assert_eq!(answer["nullity"], SIDE - rank.parse::<u64>().unwrap(), "the ranks differ");
            [time, Seconds(seconds.parse().unwrap())]
        });
        show_ratio(format!("{SIDE}×{SIDE} modulo {prime}"), ours, "FLINT's rank alone", theirs);
    }
}
