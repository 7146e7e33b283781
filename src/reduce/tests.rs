//! Each structured reduction against elimination of the whole matrix, on boards of every kind.

use std::collections::BTreeMap;

use super::{Band, Division, Gauss, LineSums, Reduction, Stencil, Unknowns};
use crate::algebra::words::{self, words_for};
use crate::algebra::{Dense, Digits, Modulus, Reduced};
use crate::base::Rng;
use crate::puzzle::{
    Board, Goal, Puzzle, PuzzleBuilder, Rule, Size, Topology, effect, weighed_effects,
};
use crate::run::{Backend, Budget, Call};

fn pick<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())].clone()
}

/// Any back end, and one to three threads.
fn any_call(rng: &mut Rng) -> Call {
    let backend = pick(&Vec::from_iter(Backend::available()), rng);
    Budget::new().backend(backend).threads(1 + rng.below(3)).unwrap().call()
}

/// Most often no cells, and else a few or many.
fn marks(size: Size, rng: &mut Rng) -> Board {
    let in_hundred = pick(&[0, 0, 0, 0, 3, 30], rng);
    Board::from_fn(size, |_, _| rng.below(100) < in_hundred)
}

fn with_holes(size: Size, rng: &mut Rng) -> PuzzleBuilder {
    let states = pick(&[2, 2, 2, 2, 3, 4, 5, 6, 8, 9, 12, 251, 255], rng);
    Puzzle::builder().size(size).states(states).holes(marks(size, rng))
}

/// Also with dead buttons and open cells.
fn with_gaps(size: Size, rng: &mut Rng) -> PuzzleBuilder {
    let goal = Goal::Partial { board: Board::all_on(size), free: marks(size, rng) };
    with_holes(size, rng).dead(marks(size, rng)).goal(goal)
}

fn any_stencil(size: Size, rng: &mut Rng) -> Puzzle {
    let shape = Size::small(pick(&[1, 3, 3, 3, 5], rng), pick(&[1, 3, 3, 3, 5], rng));
    let drawn = Rule::from_stencil(&Board::from_fn(shape, |_, _| rng.below(3) > 0)).unwrap();
    let rule = if rng.below(2) == 0 { drawn } else { pick(&Rule::ALL[2..], rng) };
    with_gaps(size, rng).rule(rule).topology(pick(Topology::ALL, rng)).build().unwrap()
}

/// The product with the matrix whose columns are `side`.
fn product(puzzle: &Puzzle, side: Unknowns, vector: &Digits) -> Digits {
    if side == Unknowns::Lights {
        return weighed_effects(puzzle, vector);
    }
    let mut cells = effect(puzzle, vector);
    cells.keep(puzzle.cared());
    cells
}

fn check(reduction: &dyn Reduction, puzzle: &Puzzle, side: Unknowns, rng: &mut Rng) {
    let (call, modulus, cells) = (any_call(rng), puzzle.modulus(), puzzle.size().cells());
    let (other_side, unknowns, equations) = match side {
        Unknowns::Buttons => (Unknowns::Lights, puzzle.live(), puzzle.cared()),
        Unknowns::Lights => (Unknowns::Buttons, puzzle.cared(), puzzle.live()),
    };
    let within = |mut vector: Digits, mask| {
        vector.keep(mask);
        vector
    };
    let solvable = product(puzzle, side, &within(Digits::random(cells, modulus, rng), unknowns));
    let mut nearly_solvable = solvable.clone();
    nearly_solvable.add_scaled(&Digits::unit(cells, rng.below(cells), modulus), 1, modulus);
    for target in [solvable, nearly_solvable, Digits::random(cells, modulus, rng)] {
        let target = within(target, equations);
        match reduction.solve(&target, &call).unwrap() {
            Reduced::Solution(values) => {
                assert_eq!(product(puzzle, side, &values), target, "{puzzle}");
                assert_eq!(within(values.clone(), unknowns), values, "{puzzle}");
            }
            Reduced::Witness(weights) => {
                assert!(product(puzzle, other_side, &weights).is_zero(), "{puzzle}");
                assert_ne!(weights.dot(&target, modulus), 0, "{puzzle}");
                assert_eq!(within(weights.clone(), equations), weights, "{puzzle}");
            }
        }
    }
    let plain = Gauss::new(puzzle, side, &call).unwrap();
    assert_eq!(sorted_orders(reduction), sorted_orders(&plain), "{puzzle}");
    let count = reduction.generator_count();
    let generator = |index| reduction.quiet_pattern(&Digits::unit(count, index, modulus));
    let generators = Vec::from_iter((0..count).map(generator));
    for generator in &generators {
        assert!(product(puzzle, side, generator).is_zero(), "{puzzle}");
        assert_eq!(within(generator.clone(), unknowns), *generator, "{puzzle}");
    }
    check_independent(reduction, &generators, puzzle, &call);
    if modulus.is_two() && count > 0 {
        check_columns(reduction, &generators, &call);
    }
}

fn sorted_orders(reduction: &dyn Reduction) -> Vec<u8> {
    let generators = 0..reduction.generator_count();
    let prime_powers = |index| Modulus::new(reduction.order(index)).unwrap().prime_powers();
    let mut orders =
        Vec::from_iter(generators.flat_map(prime_powers).map(|(_, power)| power.get()));
    orders.sort_unstable();
    orders
}

/// The only relations among the generators are those that their orders give.
fn check_independent(
    reduction: &dyn Reduction,
    generators: &[Digits],
    puzzle: &Puzzle,
    call: &Call,
) {
    let mut matrix =
        Dense::zeros(puzzle.size().cells(), generators.len(), puzzle.modulus()).unwrap();
    for (col, generator) in generators.iter().enumerate() {
        generator.nonzero().for_each(|(row, value)| matrix.set(row, col, value));
    }
    let bits = |order: u8| f64::from(order).log2();
    let relations: f64 = matrix.factor(call).unwrap().orders().into_iter().map(bits).sum();
    let orders = (0..generators.len()).map(|index| reduction.order(index));
    let expected: f64 = orders.map(|order| bits(puzzle.states() / order)).sum();
    assert!((relations - expected).abs() < 1e-6, "{puzzle}");
}

fn check_columns(reduction: &dyn Reduction, generators: &[Digits], call: &Call) {
    let mut columns = BTreeMap::new();
    let visited = reduction.visit_kernel(call, &mut |run| {
        for (position, column) in run.iter(words_for(generators.len())) {
            assert!(columns.insert(position, Vec::from_iter(words::ones(column))).is_none());
        }
        Ok(())
    });
    visited.unwrap();
    for position in 0..generators[0].len() {
        let expected = (0..generators.len()).filter(|&index| generators[index].get(position) == 1);
        assert_eq!(columns.remove(&position).unwrap_or_default(), Vec::from_iter(expected));
    }
    assert!(columns.is_empty());
}

#[test]
fn the_chase_of_a_stencil_agrees_with_gauss() {
    const CASES: usize = 1200;
    let (rng, mut chased) = (&mut Rng::new(1), 0);
    for _ in 0..CASES {
        let size = Size::new(3 + rng.below(12), 3 + rng.below(12)).unwrap();
        let puzzle = any_stencil(size, rng);
        let side = pick(&[Unknowns::Buttons, Unknowns::Lights], rng);
        if let Some(stencil) = Stencil::new(&puzzle, side, &any_call(rng)).unwrap() {
            check(&stencil, &puzzle, side, rng);
            chased += 1;
        }
    }
    assert!(chased > CASES * 3 / 4, "only {chased} were chased");
}

#[test]
fn the_chase_of_a_stencil_joins_its_blocks_of_symbols() {
    let rng = &mut Rng::new(2);
    for (rule, topology, rows, cols, states) in [
        (Rule::KING, Topology::Plane, 20, 530, 2),
        (Rule::KING, Topology::Torus, 273, 12, 2),
        (Rule::X, Topology::Klein, 16, 300, 2),
        (Rule::RING, Topology::Mobius, 9, 70, 6),
    ] {
        let builder = Puzzle::builder().rule(rule).topology(topology).rows(rows).cols(cols);
        let puzzle = builder.states(states).build().unwrap();
        let stencil = Stencil::new(&puzzle, Unknowns::Buttons, &any_call(rng)).unwrap().unwrap();
        check(&stencil, &puzzle, Unknowns::Buttons, rng);
    }
}

#[test]
fn the_sums_along_lines_agree_with_gauss() {
    let rng = &mut Rng::new(3);
    for _ in 0..900 {
        let size = Size::new(1 + rng.below(13), 1 + rng.below(13)).unwrap();
        let (rule, topology) = match rng.below(4) {
            0 => (Rule::QUEEN, Topology::Plane),
            _ => (Rule::ROW_COLUMN, pick(&[Topology::Plane, Topology::Torus], rng)),
        };
        let puzzle = with_gaps(size, rng).rule(rule.clone()).topology(topology).build().unwrap();
        let side = pick(&[Unknowns::Buttons, Unknowns::Lights], rng);
        match LineSums::new(&puzzle, side, &any_call(rng)) {
            Ok(sums) => check(&sums, &puzzle, side, rng),
            Err(_) => assert!(rule == Rule::QUEEN && puzzle.states().is_multiple_of(3), "{puzzle}"),
        }
    }
}

#[test]
fn the_band_agrees_with_gauss() {
    const CASES: usize = 900;
    let (rng, mut banded) = (&mut Rng::new(4), 0);
    for _ in 0..CASES {
        let size = Size::new(1 + rng.below(6), 1 + rng.below(24)).unwrap();
        let puzzle = any_stencil(pick(&[size, size.transposed()], rng), rng);
        match Band::new(&puzzle, &any_call(rng)).unwrap() {
            Some(band) => {
                check(&band, &puzzle, Unknowns::Buttons, rng);
                banded += 1;
            }
            None => assert!(!puzzle.modulus().is_prime(), "{puzzle}"),
        }
    }
    assert!(banded > CASES * 2 / 3, "only {banded} had a band");
}

#[test]
fn division_by_a_window_agrees_with_gauss() {
    let rng = &mut Rng::new(5);
    for _ in 0..600 {
        let size = Size::new(1 + rng.below(11), 1 + rng.below(11)).unwrap();
        let shape = Size::new(1 + rng.below(4), 1 + rng.below(4)).unwrap();
        let window = Board::from_fn(shape, |row, col| {
            rng.below(3) > 0 || row + col + 2 == shape.rows() + shape.cols()
        });
        let puzzle =
            with_gaps(size, rng).rule(Rule::from_window(&window).unwrap()).build().unwrap();
        let division = Division::new(&puzzle, &any_call(rng)).unwrap().unwrap();
        check(&division, &puzzle, Unknowns::Buttons, rng);
    }
}
