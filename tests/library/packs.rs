//! Level packs, against brute force over all presses and all renumberings.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use unlit::research::{Generator, Level};
use unlit::{Budget, Error, ErrorKind, Goal, Presses, Puzzle, Rule, Size, Topology};

use crate::model::{Cells, Variant, dense};
use crate::seeded::{Dice, check};

fn plus(side: usize) -> Puzzle {
    Puzzle::new(Rule::PLUS, Size::square(side).unwrap())
}

fn generator(puzzle: &Puzzle) -> Generator {
    Generator::new(puzzle, 7, &Budget::new())
}

/// The levels, and the error that follows them.
fn pack(generator: Generator, count: u64) -> (Vec<Level>, Option<Error>) {
    let mut levels = Vec::from_iter(generator.levels(count).unwrap());
    let shortfall = levels.pop_if(|last| last.is_err()).and_then(Result::err);
    (levels.into_iter().map(Result::unwrap).collect(), shortfall)
}

fn counts(levels: &[Level]) -> Vec<u64> {
    levels.iter().map(|level| level.presses().unwrap().count()).collect()
}

fn cells(level: &Level) -> Cells {
    dense(level.board().size(), level.board().nonzero())
}

/// How many shortest solutions each solvable board has. A shortest solution starts with a press
/// that brings the board one nearer.
fn shortest_solutions(variant: &Variant, distances: &HashMap<Cells, u64>) -> HashMap<Cells, usize> {
    let buttons = Vec::from_iter(variant.buttons().into_iter().flatten());
    let steps = Vec::from_iter((1..variant.states).filter(|&step| variant.cost(&[step]) == 1));
    let mut solutions = HashMap::<&Cells, BTreeSet<Cells>>::new();
    let mut boards = Vec::from_iter(distances);
    boards.sort_by_key(|board| board.1);
    for (board, &distance) in boards {
        let mut own = BTreeSet::from_iter((distance == 0).then(|| vec![0; buttons.len()]));
        for (index, button) in buttons.iter().enumerate() {
            for &step in &steps {
                let nearer = variant.add(board, button, step);
                for rest in solutions.get(&nearer).into_iter().flatten() {
                    let mut presses = rest.clone();
                    presses[index] = (presses[index] + step) % variant.states;
                    own.extend((distances[&nearer] + 1 == distance).then_some(presses));
                }
            }
        }
        solutions.insert(board, own);
    }
    solutions.into_iter().map(|(board, own)| (board.clone(), own.len())).collect()
}

#[test]
fn a_pack_has_the_boards_that_were_wished_for_or_all_that_there_are() {
    fn property(variant: Variant) {
        let (distances, puzzle, dice) =
            (variant.distances(), variant.puzzle(), &mut Dice::new(variant.seed));
        let least = dice.below(1 + *distances.values().max().unwrap() as usize) as u64;
        let (range, is_unique, count) =
            (least..=least + dice.below(5) as u64, dice.one_in(2), 1 + dice.below(40));
        let solutions = shortest_solutions(&variant, &distances);
        let fits = |board: &Cells| {
            range.contains(&distances[board]) && (!is_unique || solutions[board] == 1)
        };
        let wished = generator(&puzzle).fewest_in(range.clone()).unwrap().unique(is_unique);
        let (levels, shortfall) = pack(wished, count as u64);

        let available = distances.keys().filter(|board| fits(board)).count();
        assert_eq!(BTreeSet::from_iter(levels.iter().map(cells)).len(), available.min(count));
        assert_eq!((levels.len(), shortfall.is_some()), (available.min(count), available < count));
        assert!(counts(&levels).is_sorted());
        for level in &levels {
            let presses = level.presses().unwrap();
            assert!(fits(&cells(level)) && distances[&cells(level)] == presses.count());
            assert!(puzzle.is_solved(&puzzle.apply(level.board(), presses).unwrap()));
        }
    }
    check(80, property as fn(Variant));
}

fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, next| {
        let inserted = |order: Vec<usize>| {
            (0..=next).map(move |place| [&order[..place], &[next], &order[place..]].concat())
        };
        shorter.into_iter().flat_map(inserted).collect()
    })
}

#[test]
fn a_distinct_pack_has_one_board_of_each_orbit() {
    fn property(variant: Variant) -> quickcheck::TestResult {
        let (puzzle, distances) = (variant.puzzle(), variant.distances());
        if puzzle.size().cells() > 6 || distances.len() > 1500 {
            return quickcheck::TestResult::discard();
        }
        fn moved<T: Copy>(cells: &[T], order: &[usize]) -> Vec<T> {
            order.iter().map(|&cell| cells[cell]).collect()
        }
        let described = |order: &[usize]| {
            let mut buttons =
                Vec::from_iter(variant.buttons().iter().flatten().map(|it| moved(it, order)));
            buttons.sort();
            let lights = Vec::from_iter(order.iter().map(|&cell| puzzle.is_light(cell)));
            (buttons, lights, moved(&variant.goals()[0], order))
        };
        let mut symmetries = permutations(puzzle.size().cells());
        let as_it_is = described(&Vec::from_iter(0..puzzle.size().cells()));
        symmetries.retain(|order| described(order) == as_it_is);
        let orbit = |board: &Cells| symmetries.iter().map(|order| moved(board, order)).min();
        let orbits = BTreeSet::from_iter(distances.keys().map(orbit));

        let (levels, shortfall) = pack(generator(&puzzle).distinct(true), 2000);
        assert_eq!((levels.len(), shortfall.unwrap().kind()), (orbits.len(), ErrorKind::Input));
        assert_eq!(BTreeSet::from_iter(levels.iter().map(|level| orbit(&cells(level)))), orbits);
        quickcheck::TestResult::passed()
    }
    check(60, property as fn(Variant) -> quickcheck::TestResult);
}

#[test]
fn symmetries_are_those_of_the_puzzle_and_not_of_its_grid() {
    let with_one_press = |puzzle: unlit::PuzzleBuilder| {
        let puzzle = puzzle.rows(5).cols(5).build().unwrap();
        pack(generator(&puzzle).fewest(1).unwrap().distinct(true), 25).0.len()
    };
    let plus = Puzzle::builder().rule(Rule::PLUS);
    let corner = "10000/00000/00000/00000/00000".parse().unwrap();
    assert_eq!(with_one_press(plus.clone()), 6);
    assert_eq!(with_one_press(plus.clone().goal(Goal::Pattern(corner))), 15);
    assert_eq!(with_one_press(plus.topology(Topology::Torus)), 1);
    assert_eq!(with_one_press(Puzzle::builder().rule(Rule::ROW_COLUMN)), 1);
}

/// Color refinement cannot tell a ring of six from two rings of three.
#[test]
fn boards_that_look_alike_locally_are_still_told_apart() {
    let rings = "a b\nb c\nc a\nd e\ne f\nf d\n1 2\n2 3\n3 4\n4 5\n5 6\n6 1";
    let rings = unlit::format::read_graph(rings.as_bytes()).unwrap();
    let puzzle = Puzzle::builder().wiring(rings).build().unwrap();
    let (levels, _) = pack(generator(&puzzle).fewest(2).unwrap().distinct(true), 100);
    // Two presses in the large ring at three distances, one in each small ring, or one in each kind.
    assert_eq!(levels.len(), 5);
}

#[test]
fn a_pack_is_spread_evenly_over_the_minima_that_have_levels() {
    let spread = |range, count| {
        let wished = generator(&plus(5)).fewest_in(range).unwrap().unique(true).distinct(true);
        counts(&pack(wished, count).0)
    };
    assert_eq!(spread(2..=12, 3), [2, 7, 12]);
    // Only 6 boards need one press, and past 13 presses there is always a tie.
    let mut tally = BTreeMap::<u64, usize>::new();
    spread(1..=u64::MAX, 126).into_iter().for_each(|count| *tally.entry(count).or_default() += 1);
    assert_eq!(tally.pop_first(), Some((1, 6)));
    assert!(
        tally.keys().copied().eq(2..=13) && tally.values().all(|&count| count.abs_diff(10) < 2)
    );
}

#[test]
fn a_count_of_the_boards_proves_that_there_are_no_more() {
    // Of the 2^20 ways to press, each board has 2^16.
    let buttons = (0..20).map(|button| [button % 4]);
    let puzzle = Puzzle::builder().wiring(unlit::Wiring::new(4, buttons).unwrap()).build().unwrap();
    let (levels, shortfall) = pack(generator(&puzzle).distinct(true), 10);
    assert_eq!((levels.len(), shortfall.unwrap().kind()), (5, ErrorKind::Input));
}

#[test]
fn a_unique_level_comes_with_its_solution() {
    let puzzle = plus(5);
    for level in pack(generator(&puzzle).unique(true), 20).0 {
        let solver = unlit::Solver::new(&puzzle).unwrap();
        let all =
            Vec::from_iter(solver.solve_all(level.board(), None).unwrap().map(Result::unwrap));
        let shortest: Vec<&Presses> = all.iter().filter_map(|outcome| outcome.fewest()).collect();
        assert_eq!(shortest, [level.presses().unwrap()]);
    }
}

/// Users store seeds, so these boards may never change.
#[test]
fn seeds_give_the_packs_that_they_always_gave() {
    let drawn = |generator: Generator| {
        Vec::from_iter(pack(generator, 3).0.iter().map(|level| format!("{:#}", level.board())))
    };
    let puzzle = plus(5);
    let ranged = generator(&puzzle).fewest_in(2..=20).unwrap();
    assert_eq!(
        drawn(ranged.unique(true).distinct(true)),
        [
            "00000/00000/01000/01100/10000",
            "00101/10101/01011/10010/10001",
            "10111/01000/10101/10000/10011"
        ]
    );
    assert_eq!(drawn(generator(&puzzle).distinct(true))[2], "10110/11100/01110/11000/11111");
}
