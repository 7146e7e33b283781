//! Analyses, sweeps and generated boards.

use unlit::research::{Analysis, Bounds, Generator, Measure, QuietPattern, Row, Sweep};
use unlit::{Budget, Count, Presses, Puzzle, Rule, Solver};

use crate::{board, lights_out};

#[test]
fn an_analysis_counts_boards_and_solutions() {
    let puzzle = lights_out(2, 3);
    let analysis = Analysis::new(&puzzle, &Budget::new()).unwrap();
    assert_eq!(
        (analysis.puzzle(), analysis.rank(), analysis.nullity()),
        (&puzzle, Some(4), Some(2))
    );
    assert_eq!(analysis.solutions_per_board().to_u128(), Some(4));

    let boards = analysis.solvable_boards();
    assert_eq!((boards.checked_rem(5), boards.checked_rem(0)), (Some(1), None));
    assert!((boards.log10() - 16f64.log10()).abs() < 1e-9);
    assert_eq!(boards.to_string(), "16");

    let distribution = analysis.distribution().unwrap();
    assert_eq!(Vec::from_iter(distribution.iter().map(Count::to_string)), ["1", "6", "7", "2"]);
}

#[test]
fn an_analysis_finds_quiet_patterns_and_the_worst_board() {
    let puzzle = lights_out(2, 3);
    let (analysis, dark) = (Analysis::new(&puzzle, &Budget::new()).unwrap(), board("000/000"));
    assert_eq!(analysis.quiet_patterns().unwrap().len(), 2);
    for QuietPattern { presses, order, .. } in analysis.quiet_patterns().unwrap() {
        assert_eq!((&puzzle.apply(&dark, &presses).unwrap(), order), (&dark, 2u8));
        assert_ne!(presses.count(), 0);
    }

    let worst = analysis.worst().unwrap();
    let bounds = worst.presses();
    assert_eq!((bounds.lower(), bounds.upper(), bounds.exact()), (3, 3, Some(3)));
    assert_eq!(bounds.to_string(), "3");
    let outcome = Solver::new(&puzzle).unwrap().solve(worst.board()).unwrap();
    assert_eq!(outcome.fewest().map(Presses::count), Some(3));
}

#[test]
fn a_sweep_measures_each_size() {
    let measures = [Measure::Nullity, Measure::Solutions, Measure::Presses, Measure::Worst];
    let sweep = Sweep::new(Puzzle::builder().rule(Rule::PLUS), 5..=5, Some(4..=5), &measures);
    let sweep = sweep.unwrap();
    assert_eq!((sweep.measures(), sweep.to_string().as_str()), (&measures[..], "rule plus"));

    let mut table = Vec::from_iter(sweep.run(&Budget::new()).map(Result::unwrap));
    assert_eq!(table.len(), 2);
    let Row { rows, cols, nullity, solutions, presses, worst, .. } = table.remove(1);
    assert_eq!((rows, cols, nullity), (5usize, 5usize, Some(2usize)));
    assert_eq!(solutions.as_ref().and_then(Count::to_u128), Some(4));
    assert_eq!([presses, worst].map(|bounds| bounds.and_then(Bounds::exact)), [Some(15); 2]);
}

#[test]
fn a_seed_gives_the_boards_that_it_always_gave() {
    let generator = || Generator::new(&lights_out(5, 5), 7, &Budget::new());
    let first = |generator: Generator| generator.boards(1).unwrap().next().unwrap().unwrap();
    assert_eq!(first(generator()), board("00111/10000/01110/01111/00011"));
    assert_eq!(first(generator().fewest(4).unwrap()), board("11001/10010/00010/00101/01110"));
    assert_eq!(generator().boards(3).unwrap().count(), 3);
}
