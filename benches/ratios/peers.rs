//! M4RI and NTL, through the drivers in `benches/peers`.

use std::path::{Path, PathBuf};
use std::process::Command;

use unlit::gf2::{Bits, Matrix};
use unlit::research::{Measure, Sweep};
use unlit::{Backend, Budget, Puzzle, Rule};

use crate::cpu_time::{medians, of_call};
use crate::inputs::{matrix_file, random_rows};
use crate::measure::{Seconds, best, best_with, one_thread, process, show, show_ratio};

const LARGE: usize = 16384;

struct Driver(PathBuf);

impl Driver {
    fn build(compiler: &str, source: &str, library: &str) -> Self {
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(library);
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers").join(source);
        let status = Command::new(compiler)
            .arg("-O2")
            .arg(source)
            .arg(format!("-l{library}"))
            .arg("-o")
            .arg(&program)
            .status();
        assert!(
            status.is_ok_and(|status| status.success()),
            "this group needs {compiler} and lib{library}-dev"
        );
        Self(program)
    }

    /// The driver's time, and its answer.
    fn run(&self, args: &[&str]) -> (Seconds, usize) {
        let output =
            String::from_utf8(Command::new(&self.0).args(args).output().unwrap().stdout).unwrap();
        let (answer, seconds) = output.trim().split_once(' ').expect("the driver failed");
        (Seconds(seconds.parse().unwrap()), answer.parse().unwrap())
    }
}

pub fn m4ri() {
    let driver = Driver::build("cc", "m4ri.c", "m4ri");
    let shapes = [
        (1024, 1024, 1024),
        (4096, 4096, 4096),
        (LARGE, LARGE, LARGE),
        (LARGE, LARGE, LARGE / 2),
        (4096, LARGE, 4096),
        (LARGE, 4096, LARGE),
    ];
    for (rows, cols, independent) in shapes {
        let matrix = Matrix::from_rows(&random_rows(rows, cols, independent)).unwrap();
        let file = matrix_file(&matrix);
        let runs = if rows.max(cols) < LARGE { "30" } else { "3" };
        let by_peer = |is_reduced| driver.run(&[file.to_str().unwrap(), is_reduced, runs]);
        let (peer, rank) = by_peer("0");
        let eliminate = |budget: Budget| {
            let (time, factored) =
                best_with(|| matrix.clone(), |matrix| matrix.eliminate(&budget).unwrap());
            assert_eq!(factored.rank(), rank, "the ranks differ");
            time
        };
        let alone = eliminate(one_thread());
        show_ratio(format!("{rows}×{cols} of rank {rank}"), alone, "M4RI", peer);
        if [rows, cols, independent] != [LARGE; 3] {
            continue;
        }
        for backend in Backend::available().filter(|&backend| backend != Backend::default()) {
            show_ratio(
                format!("  {backend} forced"),
                eliminate(one_thread().backend(backend)),
                "M4RI",
                peer,
            );
        }
        let reduce = |matrix: Matrix| {
            matrix.eliminate(&one_thread())?.into_reduced_echelon_form(&one_thread())
        };
        show_ratio(
            "  reduced echelon form",
            best_with(|| matrix.clone(), reduce).0,
            "M4RI",
            by_peer("1").0,
        );
        show_ratio(
            "  two threads",
            eliminate(one_thread().threads(2).unwrap()),
            "one thread",
            alone,
        );
        let whole = process("analyze --matrix FILE --threads 1", &file);
        show_ratio("  the whole process", whole.time, "M4RI's elimination alone", peer);
        let size = (rows * cols / 8) as f64 / 1e6;
        show(
            "  its memory",
            whole.time,
            format!("{:.0} MB, {:.2}× the matrix", whole.megabytes, whole.megabytes / size),
        );
    }
}

/// The product and the echelon form at the largest size, by CPU time, on each vector back end.
pub fn m4ri_large() {
    let driver = Driver::build("cc", "m4ri.c", "m4ri");
    let [left, right] = [1, 2].map(|seed| Matrix::random(LARGE, LARGE, seed).unwrap());
    let left_file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("left.pbm");
    std::fs::rename(matrix_file(&left), &left_file).unwrap();
    let right_file = matrix_file(&right);
    let files = [&left_file, &right_file].map(|file| file.to_str().unwrap());
    for backend in Backend::available().skip(1) {
        let budget = one_thread().backend(backend);
        let [ours, theirs] = medians(|| {
            let (copy, (peer, rank)) = (left.clone(), driver.run(&[files[0], "0", "1"]));
            let (time, factored) = of_call(|| copy.eliminate(&budget).unwrap());
            assert_eq!(factored.rank(), rank, "the ranks differ");
            [time, peer]
        });
        show_ratio(format!("echelon form, {backend}"), ours, "M4RI", theirs);
        let [ours, theirs] = medians(|| {
            let (peer, places) = driver.run(&files);
            let (time, product) = of_call(|| left.try_mul(&right, &budget).unwrap());
            let all = Bits::from_words(product.to_words(), LARGE * LARGE);
            assert_eq!(all.ones().sum::<usize>(), places, "the products differ");
            [time, peer]
        });
        show_ratio(format!("product, {backend}"), ours, "M4RI", theirs);
    }
}

pub fn ntl() {
    let driver = Driver::build("c++", "ntl.cpp", "ntl");
    for sizes in [1_000_000..=1_000_000, 1..=25_000] {
        let (peer, expected) = driver.run(&[&sizes.start().to_string(), &sizes.end().to_string()]);
        let sweep = Sweep::new(
            Puzzle::builder().rule(Rule::PLUS),
            sizes.clone(),
            None,
            &[Measure::Nullity],
        )
        .unwrap();
        let (time, sum) = best(|| {
            sweep.run(&one_thread()).map(|row| row.unwrap().nullity.unwrap()).sum::<usize>()
        });
        assert_eq!(sum, expected, "the nullities differ");
        show_ratio(format!("nullity for n in {sizes:?}"), time, "NTL", peer);
    }
    let large = process("sweep --rule plus --sizes 10000000 --threads 1", Path::new(""));
    show("nullity for n = 10000000", large.time, format!("{:.0} MB", large.megabytes));
}
