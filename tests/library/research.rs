//! Analyses, sweeps and generated boards, against breadth-first search and published values.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use unlit::research::{Analysis, Generator, Measure, Row, Sweep};
use unlit::{Board, Budget, Count, Method, Puzzle, Rule, Size, Solver, Topology};

use crate::model::{Variant, dense};
use crate::seeded::{Dice, check};

fn plus(side: usize) -> Puzzle {
    Puzzle::new(Rule::PLUS, Size::square(side).unwrap())
}

fn numbers(counts: Vec<Count>) -> Vec<u128> {
    counts.iter().map(|count| count.to_u128().unwrap()).collect()
}

#[test]
fn counts_distribution_and_worst_case_match_bfs() {
    fn property(variant: Variant) {
        let (distances, analysis) = (
            variant.distances(),
            Analysis::new(&variant.puzzle(), &Dice::new(variant.seed).budget()).unwrap(),
        );
        let most = *distances.values().max().unwrap();
        let expected: Vec<u128> = (0..=most)
            .map(|presses| distances.values().filter(|&&own| own == presses).count() as u128)
            .collect();
        assert_eq!(numbers(analysis.distribution().unwrap()), expected);
        assert_eq!(analysis.solvable_boards().to_u128(), Some(distances.len() as u128));
        let worst = analysis.worst().unwrap();
        assert_eq!(
            (
                worst.presses().exact(),
                distances[&dense(worst.board().size(), worst.board().nonzero())]
            ),
            (Some(most), most)
        );
        let solutions =
            variant.plays().iter().filter(|(_, cells)| distances.get(cells) == Some(&0)).count()
                as u128;
        assert!(solutions == 0 || analysis.solutions_per_board().to_u128() == Some(solutions));
    }
    check(500, property as fn(Variant));
}

#[test]
fn quiet_patterns_generate_the_kernel() {
    fn property(variant: Variant) {
        let (analysis, goal, start) = (
            Analysis::new(&variant.puzzle(), &Budget::new()).unwrap(),
            &variant.goals()[0],
            variant.start(),
        );
        let is_unchanged = |cells: &[u8]| {
            (0..cells.len()).all(|cell| goal[cell].is_none() || cells[cell] == start[cell])
        };
        let mut kernel: Vec<_> = variant
            .plays()
            .into_iter()
            .filter(|(_, cells)| is_unchanged(cells))
            .map(|play| play.0)
            .collect();
        let mut sums = vec![vec![0; variant.buttons().len()]];
        for pattern in analysis.quiet_patterns().unwrap() {
            let step = dense(pattern.presses.size(), pattern.presses.nonzero());
            sums = sums
                .iter()
                .flat_map(|sum| (0..pattern.order).map(|times| variant.add(sum, &step, times)))
                .collect();
        }
        sums.sort();
        kernel.sort();
        assert_eq!(sums, kernel);
        let live = variant.buttons().iter().flatten().count();
        assert!(
            analysis
                .rank()
                .zip(analysis.nullity())
                .is_none_or(|(rank, nullity)| rank + nullity == live
                    && usize::from(variant.states).pow(nullity as u32) == kernel.len())
        );
    }
    check(400, property as fn(Variant));
}

#[test]
fn generated_boards_have_their_minimum_and_differ() {
    fn property(variant: Variant) {
        let (distances, puzzle) = (variant.distances(), variant.puzzle());
        let most = *distances.values().max().unwrap();
        for fewest in [None, Some(variant.seed % (most + 1)), Some(most), Some(most + 1)] {
            let generator = fewest
                .into_iter()
                .try_fold(Generator::new(&puzzle, variant.seed, &Budget::new()), Generator::fewest);
            let boards = generator
                .and_then(|generator| generator.boards(12)?.collect::<Result<Vec<Board>, _>>());
            let fits = |distance: &u64| fewest.is_none_or(|fewest| *distance == fewest);
            match distances.values().filter(|distance| fits(distance)).count() {
                0 => assert!(boards.unwrap_err().to_string().starts_with("no board needs")),
                available => {
                    let distinct: HashSet<_> = boards
                        .unwrap()
                        .iter()
                        .map(|board| dense(board.size(), board.nonzero()))
                        .collect();
                    assert!(distinct.iter().all(|board| fits(&distances[board])));
                    assert_eq!(distinct.len(), available.min(12));
                }
            }
        }
    }
    check(250, property as fn(Variant));
}

/// Users store seeds, so these boards may never change.
#[test]
fn seeds_give_the_boards_that_they_always_gave() {
    let with_holes = Puzzle::builder()
        .rule(Rule::KING)
        .states(4)
        .holes("000/010/000".parse().unwrap())
        .goal(unlit::Goal::Uniform)
        .build()
        .unwrap();
    let drawn = |puzzle: &Puzzle, fewest: Option<u64>| {
        let generator = fewest
            .into_iter()
            .try_fold(Generator::new(puzzle, 7, &Budget::new()), Generator::fewest)
            .unwrap();
        format!("{:#}", generator.boards(3).unwrap().last().unwrap().unwrap())
    };
    let boards = [
        drawn(&plus(5), None),
        drawn(&plus(5), Some(15)),
        drawn(&with_holes, None),
        drawn(&with_holes, Some(9)),
    ];
    assert_eq!(
        boards,
        [
            "10110/11100/01110/11000/11111",
            "10010/11110/00000/10100/01001",
            "221/101/312",
            "310/302/330"
        ]
    );
}

/// OEIS A079873, with its term for 7 presses corrected so that the terms sum to 2^23.
#[test]
fn the_classic_game_has_its_published_distribution() {
    let expected = [
        1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934,
        383670, 82614, 7350,
    ];
    assert_eq!(
        numbers(Analysis::new(&plus(5), &Budget::new()).unwrap().distribution().unwrap()),
        expected
    );
}

#[test]
fn a_distribution_in_big_integers_sums_to_the_solvable_boards() {
    let analysis = Analysis::new(&plus(17), &Budget::new()).unwrap();
    let (counts, prime) = (analysis.distribution().unwrap(), 1_000_000_007);
    assert_eq!(
        counts.iter().map(|count| count.checked_rem(prime).unwrap()).sum::<u64>() % prime,
        analysis.solvable_boards().checked_rem(prime).unwrap()
    );
    assert_eq!((counts.len(), counts[2].to_u128()), (200, Some(289 * 288 / 2)));
}

/// From William Boyles's table of the most presses.
#[test]
fn worst_cases_are_proven() {
    for (side, expected) in [(4, 7), (5, 15), (11, 65), (14, 123), (17, 199), (24, 375), (41, 1191)]
    {
        assert_eq!(
            Analysis::new(&plus(side), &Budget::new().time_limit(None))
                .unwrap()
                .worst()
                .unwrap()
                .presses()
                .exact(),
            Some(expected)
        );
    }
}

/// The fewest presses that add each vector to the lights, by breadth-first search.
fn distances(lights: usize, buttons: &[Vec<usize>], states: u8) -> HashMap<Vec<u8>, u64> {
    let (mut distances, mut layer) = (HashMap::new(), vec![vec![0; lights]]);
    for presses in 0.. {
        layer.retain(|cells| *distances.entry(cells.clone()).or_insert(presses) == presses);
        layer.sort();
        layer.dedup();
        let pressed = |cells: &Vec<u8>, button: &Vec<usize>| {
            let mut cells = cells.clone();
            button.iter().for_each(|&light| cells[light] = (cells[light] + 1) % states);
            cells
        };
        layer =
            layer.iter().flat_map(|cells| buttons.iter().map(|own| pressed(cells, own))).collect();
        if layer.is_empty() {
            break;
        }
    }
    distances
}

#[test]
fn worst_cases_of_parts_and_twins_match_bfs() {
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let (states, lights) = dice.pick(&[(2u8, 10), (2, 9), (3, 6), (4, 5), (6, 4)]);
        // The parts' lights are interleaved, and some buttons are twins or change nothing.
        let (parts, mut buttons) = (1 + dice.below(3), Vec::<Vec<usize>>::new());
        for _ in 0..lights + dice.below(6) {
            let own = (dice.below(parts)..lights).step_by(parts).filter(|_| dice.one_in(2));
            buttons.push(own.collect());
            buttons.extend(dice.one_in(4).then(|| dice.pick(&buttons)));
        }
        let distances = distances(lights, &buttons, states);
        let wiring = unlit::Wiring::new(lights, buttons).unwrap();
        let puzzle = Puzzle::builder().wiring(wiring).states(states).build().unwrap();
        let worst = Analysis::new(&puzzle, &dice.budget()).unwrap().worst().unwrap();
        let board = dense(worst.board().size(), worst.board().nonzero());
        let changes = Vec::from_iter(board.iter().map(|cell| (states - cell) % states));
        let most = *distances.values().max().unwrap();
        assert_eq!((worst.presses().exact(), distances[&changes]), (Some(most), most), "{seed}");
    }
}

#[test]
fn the_worst_cases_of_many_parts_add() {
    let square = plus(4);
    let copy = |copy: usize| {
        let lights = |button| square.toggles(button).into_iter().map(move |own| 16 * copy + own.0);
        Vec::from_iter((0..16).map(|button| Vec::from_iter(lights(button))))
    };
    let wiring = unlit::Wiring::new(16 * 50, (0..50).flat_map(copy)).unwrap();
    let puzzle = Puzzle::builder().wiring(wiring).build().unwrap();
    let worst = Analysis::new(&puzzle, &Budget::new()).unwrap().worst().unwrap();
    assert_eq!(worst.presses().exact(), Some(50 * 7));
}

/// The distribution goes through the same boards, but skips none.
#[test]
fn the_worst_case_ends_the_distribution() {
    for (states, rows, cols) in [(3, 4, 4), (3, 2, 8), (3, 3, 5), (4, 3, 5), (5, 2, 5), (2, 5, 9)] {
        let puzzle = Puzzle::builder().rule(Rule::PLUS).states(states).rows(rows).cols(cols);
        let puzzle = puzzle.build().unwrap();
        let analysis = Analysis::new(&puzzle, &Budget::new().time_limit(None)).unwrap();
        let (most, worst) =
            (analysis.distribution().unwrap().len() as u64 - 1, analysis.worst().unwrap());
        let outcome = Solver::new(&puzzle).unwrap().solve(worst.board()).unwrap();
        assert_eq!(
            (worst.presses().exact(), outcome.fewest().unwrap().count()),
            (Some(most), most)
        );
    }
}

#[test]
fn with_no_time_the_worst_case_is_exact_at_nullity_0_and_else_bounded() {
    let no_time = Budget::new().time_limit(Some(Duration::ZERO));
    let worst = |side| Analysis::new(&plus(side), &no_time).unwrap().worst().unwrap();
    let outcome = Solver::new(&plus(100)).unwrap().solve(worst(100).board()).unwrap();
    assert_eq!(worst(100).presses().exact(), Some(10_000));
    assert_eq!(outcome.fewest().unwrap().count(), 10_000);
    assert_eq!((worst(5).presses().lower(), worst(5).presses().upper()), (0, 23));
    assert_eq!(worst(5).board().nonzero().count(), 0);
}

/// The one quiet pattern has 1334 buttons, of which a shortest solution presses at most half.
#[test]
fn a_long_strip_has_the_distribution_of_its_quiet_pattern() {
    let strip = Puzzle::new(Rule::PLUS, Size::new(1, 2000).unwrap());
    let counts = Analysis::new(&strip, &Budget::new()).unwrap().distribution().unwrap();
    let prime = 1_000_000_007;
    let by_weight = |buttons: usize| {
        let mut row = vec![1];
        for _ in 0..buttons {
            row = Vec::from_iter(
                [&[0], &row[..], &[0]].concat().windows(2).map(|w| (w[0] + w[1]) % prime),
            );
        }
        row
    };
    let (mut expected, idle) = (vec![0; 667 + 666 + 1], by_weight(666));
    for (pressed, ways) in by_weight(1334).into_iter().enumerate() {
        for (more, others) in idle.iter().enumerate() {
            expected[pressed.min(1334 - pressed) + more] += ways * others % prime;
        }
    }
    let doubled = counts.iter().map(|count| 2 * count.checked_rem(prime).unwrap() % prime);
    assert!(doubled.eq(expected.iter().map(|count| count % prime)));
}

fn sweep(
    topology: Topology,
    sizes: std::ops::RangeInclusive<usize>,
    has_rectangles: bool,
    measure: Measure,
) -> Vec<Row> {
    let sweep = Sweep::new(
        Puzzle::builder().rule(Rule::PLUS).topology(topology),
        sizes.clone(),
        has_rectangles.then_some(sizes),
        &[measure],
    )
    .unwrap();
    sweep.run(&Budget::new().time_limit(None)).map(Result::unwrap).collect()
}

#[test]
fn nullity_by_formula_matches_the_chase() {
    for topology in [Topology::Plane, Topology::Torus] {
        let rows = sweep(topology, 1..=36, true, Measure::Nullity);
        assert!(rows.len() == 36 * 36 && rows.is_sorted_by_key(|row| (row.rows, row.cols)));
        for row in rows {
            let puzzle = Puzzle::builder()
                .rule(Rule::PLUS)
                .topology(topology)
                .rows(row.rows)
                .cols(row.cols)
                .build()
                .unwrap();
            let chased = Solver::with_method(&puzzle, Method::Chase, &Budget::new())
                .unwrap()
                .solve_any(&Board::all_on(puzzle.size()))
                .unwrap();
            assert_eq!(row.nullity, chased.nullity(), "{puzzle}");
        }
    }
}

/// The checksums are those of the b-files of OEIS A159257, A165738 and A075464.
#[test]
fn sweeps_rebuild_published_tables() {
    use sha2::Digest;
    let checksum = |rows: Vec<Row>, ending: &str| {
        let line = |row: &Row| {
            format!(
                "{} {}\n",
                row.rows,
                row.presses.map_or_else(
                    || row.nullity.unwrap() as u64,
                    |presses| presses.exact().unwrap()
                )
            )
        };
        String::from_iter(
            sha2::Sha256::digest(String::from_iter(rows.iter().map(line)) + ending)
                .iter()
                .map(|byte| format!("{byte:02x}")),
        )
    };
    assert_eq!(
        checksum(sweep(Topology::Plane, 1..=25_000, false, Measure::Nullity), ""),
        "daf391700da741ae3a897ef0c733ce4bd08534e7a07714c020331105b0943ad2"
    );
    assert_eq!(
        checksum(sweep(Topology::Torus, 1..=1000, false, Measure::Nullity), ""),
        "9f8d7103d8c33d80b76f3dc88f17c27fe1760781c01c5cd1bcb226df769f9048"
    );
    assert_eq!(
        checksum(sweep(Topology::Plane, 1..=78, false, Measure::Presses), "\n\n"),
        "b49cf5e1e27403c1f8035b7d43bae0c2d4d359448de94e95df58b4d691c7d0a4"
    );
}

#[test]
fn few_lights_are_quick_however_many_the_buttons() {
    let buttons =
        (1..=60).map(|button: usize| (0..6).filter(move |light| button >> light & 1 == 1));
    let wiring = unlit::Wiring::new(6, buttons).unwrap();
    let puzzle = Puzzle::builder().wiring(wiring).states(3).build().unwrap();
    let worst = Analysis::new(&puzzle, &Budget::new()).unwrap().worst().unwrap();
    for method in [unlit::Method::Auto, unlit::Method::Bfs] {
        let outcome =
            Solver::with_method(&puzzle, method, &Budget::new()).unwrap().solve(worst.board());
        assert_eq!(outcome.unwrap().fewest().unwrap().count(), worst.presses().exact().unwrap());
    }
}
