//! The structured methods and the searches against plain ones, on boards too large for brute force.

use std::time::Duration;

use unlit::format::Case;
use unlit::research::Analysis;
use unlit::service::{Merged, Shard};
use unlit::service::{Search, Share};
use unlit::{
    Board, Budget, Method, Monitor, Outcome, Presses, Puzzle, Rule, Size, Solver, Topology,
};

use crate::seeded::{Dice, Seed, check};

pub fn agrees_with_gauss(puzzle: &Puzzle, method: Method, dice: &mut Dice) {
    let (fast, plain) = (
        Solver::with_method(puzzle, method, &dice.budget()).unwrap(),
        Solver::with_method(puzzle, Method::Gauss, &Budget::new()).unwrap(),
    );
    let solutions = Analysis::new(puzzle, &Budget::new()).unwrap().solutions_per_board().to_u128();
    let can_search = solutions
        .is_some_and(|count| count <= if puzzle.states() == 2 { 1 << 22 } else { 1 << 12 });
    for board in [
        dice.scrambled(puzzle),
        dice.board(puzzle.size(), puzzle.states()),
        Board::all_on(puzzle.size()),
    ] {
        let [ours, theirs] = [&fast, &plain].map(|solver| {
            if can_search { solver.solve(&board) } else { solver.solve_any(&board) }.unwrap()
        });
        assert_eq!(
            (ours.nullity(), ours.solution().is_some()),
            (theirs.nullity(), theirs.solution().is_some()),
            "{fast:?}"
        );
        if can_search && ours.solution().is_some() {
            assert_eq!(ours.fewest().unwrap(), theirs.fewest().unwrap(), "{fast:?} on {board:#}");
        }
    }
}

/// One side is near the end of a word, or singular for the plus rule.
fn awkward_size(dice: &mut Dice) -> Size {
    let (long, short) = (
        dice.pick(&[1, 2, 4, 5, 9, 11, 14, 17, 19, 23, 29, 62, 63, 64, 65, 127, 128, 129, 131]),
        dice.pick(&[1, 2, 3, 4, 5, 7, 8, 9, 11, 14, 17, 19]),
    );
    if dice.one_in(2) { Size::new(long, short) } else { Size::new(short, long) }.unwrap()
}

#[test]
fn the_polynomial_method_and_parity_agree_with_gauss() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        agrees_with_gauss(&Puzzle::new(Rule::PLUS, awkward_size(dice)), Method::Polynomial, dice);
        agrees_with_gauss(&Puzzle::new(Rule::ROW_COLUMN, awkward_size(dice)), Method::Parity, dice);
    }
    check(120, property as fn(Seed));
    for (rows, cols) in [(64, 64), (65, 65), (62, 69), (66, 129)] {
        agrees_with_gauss(
            &Puzzle::new(Rule::PLUS, Size::new(rows, cols).unwrap()),
            Method::Polynomial,
            &mut Dice::new(1),
        );
    }
}

#[test]
fn chasing_agrees_with_gauss() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let states = dice.pick(&[2, 2, 2, 3, 4, 6, 9, 255]);
        let size = if states == 2 {
            awkward_size(dice)
        } else {
            Size::new(1 + dice.below(12), 1 + dice.below(12)).unwrap()
        };
        let lopsided = Rule::from_stencil(&dice.board(Size::square(3).unwrap(), 2)).unwrap();
        let rule = dice.pick(&[&Rule::ALL[2..], &[lopsided]].concat());
        let mut marks = || {
            let has_any = dice.one_in(3);
            Board::from_fn(size, |_, _| has_any && dice.one_in(30))
        };
        let builder =
            Puzzle::builder().rule(rule).size(size).states(states).holes(marks()).dead(marks());
        agrees_with_gauss(
            &builder.topology(dice.pick(Topology::ALL)).build().unwrap(),
            Method::Chase,
            dice,
        );
    }
    check(200, property as fn(Seed));
}

pub fn in_shards(solver: &Solver, board: &Board, parts: u32) -> Outcome {
    let case = Case::new(solver.puzzle().clone(), board.clone());
    let through_a_file = |part| {
        let mut file = Vec::new();
        Shard::solve(solver, &case, Share::new(part, parts)?)?.write(&mut file)?;
        Shard::read(&file[..])
    };
    match Shard::merge((1..=parts).map(|part| (part.to_string(), through_a_file(part)))).unwrap() {
        Merged::Solve { outcome, .. } => outcome,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_search_agrees_with_enumeration_on_boards() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let (rule, topology, side) = dice.pick(&[
            (Rule::PLUS, Topology::Plane, 9),
            (Rule::PLUS, Topology::Plane, 19),
            (Rule::PLUS, Topology::Plane, 23),
            (Rule::PLUS, Topology::Plane, 30),
            (Rule::PLUS, Topology::Torus, 10),
            (Rule::PLUS, Topology::Klein, 12),
            (Rule::KING, Topology::Plane, 8),
            (Rule::X, Topology::Plane, 11),
            (Rule::NEIGHBORS, Topology::Plane, 14),
            (Rule::ROW_COLUMN, Topology::Plane, 7),
        ]);
        let puzzle = Puzzle::builder()
            .rule(rule)
            .topology(topology)
            .size(Size::square(side).unwrap())
            .build()
            .unwrap();
        // Presses with the symmetries of a square, of a rectangle, of a mirror, or with none.
        let (drawn, kind, fold) = (dice.board(puzzle.size(), 2), dice.below(4), |place: usize| {
            place.min(side - 1 - place)
        });
        let presses = Presses::from_fn(puzzle.size(), |row, col| match kind {
            0 => drawn.get(fold(row).min(fold(col)), fold(row).max(fold(col))),
            1 => drawn.get(fold(row), fold(col)),
            2 => drawn.get(row, fold(col)),
            _ => drawn.get(row, col),
        });
        let board = puzzle.apply(&Board::from_fn(puzzle.size(), |_, _| 0), &presses).unwrap();
        let expected = Solver::new(&puzzle)
            .unwrap()
            .with_search(Search::Gray)
            .solve(&board)
            .unwrap()
            .fewest()
            .cloned()
            .unwrap();
        for &search in Search::ALL {
            let solver = Solver::with_budget(&puzzle, &dice.budget()).unwrap().with_search(search);
            let found =
                in_shards(&solver, &board, 1 + dice.below(4) as u32).fewest().cloned().unwrap();
            assert!(
                found == expected
                    || search == Search::InformationSets && found.count() == expected.count(),
                "{search} on {board:#}"
            );
        }
    }
    check(60, property as fn(Seed));
}

#[test]
fn past_the_ties_the_automatic_search_agrees_with_the_transform() {
    let dice = &mut Dice::new(1);
    for (rule, rows, cols) in [
        (Rule::PLUS, 47, 47),
        (Rule::ROW_COLUMN, 13, 15),
        (Rule::ROW_COLUMN, 25, 5),
        (Rule::KING, 14, 14),
    ] {
        let puzzle = Puzzle::new(rule, Size::new(rows, cols).unwrap());
        let unhurried = Budget::new().time_limit(None);
        let [auto, transform] = [Search::Auto, Search::Transform]
            .map(|search| Solver::with_budget(&puzzle, &unhurried).unwrap().with_search(search));
        for board in [dice.scrambled(&puzzle), Board::all_on(puzzle.size())] {
            let expected = transform.solve(&board).unwrap().fewest().unwrap().count();
            assert_eq!(
                [1, 3].map(|parts| in_shards(&auto, &board, parts).fewest().unwrap().count()),
                [expected; 2],
                "{puzzle}"
            );
        }
    }
}

#[test]
fn bounds_hold_wherever_time_runs_out() {
    let dice = &mut Dice::new(2);
    for (rule, side, states) in [
        (Rule::PLUS, 61, 2),
        (Rule::ROW_COLUMN, 23, 2),
        (Rule::KING, 11, 2),
        (Rule::ROW_COLUMN, 5, 4),
    ] {
        let puzzle = Puzzle::builder()
            .rule(rule)
            .size(Size::square(side).unwrap())
            .states(states)
            .build()
            .unwrap();
        let board = dice.scrambled(&puzzle);
        let solve = |limit| {
            Solver::with_budget(&puzzle, &Budget::new().time_limit(limit))
                .unwrap()
                .solve(&board)
                .unwrap()
        };
        let fewest = solve(None).fewest().unwrap().count();
        for outcome in
            [0, 100, 1000, 3000, 10_000].map(|micros| solve(Some(Duration::from_micros(micros))))
        {
            let solution = outcome.solution().unwrap();
            assert!(
                (solution.lower_bound()..=solution.presses().count()).contains(&fewest)
                    && solution.lower_bound() > 0,
                "{puzzle}"
            );
            assert!(outcome.fewest().is_none_or(|presses| presses.count() == fewest));
        }
    }
}

#[test]
fn a_large_board_scrambled_by_a_few_presses_is_proven() {
    for rule in [Rule::PLUS, Rule::ROW_COLUMN] {
        let puzzle = Puzzle::new(rule, Size::square(159).unwrap());
        let presses = Presses::from_fn(puzzle.size(), |row, col| {
            [(0, 5), (1, 5), (2, 6), (80, 3), (81, 4), (158, 158)].contains(&(row, col))
        });
        let board = puzzle.apply(&Board::from_fn(puzzle.size(), |_, _| 0), &presses).unwrap();
        assert_eq!(Solver::new(&puzzle).unwrap().solve(&board).unwrap().fewest(), Some(&presses));
    }
}

#[test]
fn cancelled_work_stops() {
    let monitor = Monitor::new();
    monitor.cancel();
    let error = Solver::with_method(
        &Puzzle::new(Rule::QUEEN, Size::square(40).unwrap()),
        Method::Gauss,
        &Budget::new().monitor(&monitor),
    )
    .unwrap_err();
    assert_eq!(error.kind(), unlit::ErrorKind::Interrupted);
}

/// Project Euler 331: the lit cells lie on a quarter of a ring.
#[test]
fn cross_flips_take_the_published_counts() {
    for (side, expected) in [(5, 3), (10, 29), (1000, 395_253)] {
        let board = Board::from_fn(Size::square(side).unwrap(), |x, y| {
            ((side - 1).pow(2)..side.pow(2)).contains(&(x * x + y * y))
        });
        assert_eq!(
            Solver::new(&Puzzle::new(Rule::ROW_COLUMN, board.size()))
                .unwrap()
                .solve(&board)
                .unwrap()
                .fewest()
                .unwrap()
                .count(),
            expected
        );
    }
}
