//! Minima that need presolve, the trellis or a tree, on puzzles whose answer is known otherwise.

use std::time::Duration;

use unlit::service::Search;
use unlit::{Board, Budget, Goal, Method, Outcome, Puzzle, Rule, Size, Solver, Topology, Wiring};

use crate::fast_paths::in_shards;
use crate::seeded::{Dice, Seed, check};

fn unhurried() -> Budget {
    Budget::new().time_limit(None)
}

fn all_on_presses(puzzle: &Puzzle) -> u64 {
    let outcome = Solver::with_budget(puzzle, &unhurried())
        .unwrap()
        .solve(&Board::all_on(puzzle.size()))
        .unwrap();
    outcome.fewest().unwrap().count()
}

fn graph(vertices: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Puzzle {
    let mut toggles = Vec::from_iter((0..vertices).map(|vertex| vec![vertex]));
    for [a, b] in edges {
        toggles[a].push(b);
        toggles[b].push(a);
    }
    Puzzle::builder().wiring(Wiring::new(vertices, toggles).unwrap()).build().unwrap()
}

#[test]
fn huge_kernels_of_loose_graphs_are_no_obstacle() {
    const COUNT: usize = 3000;
    // Each leg's end needs a press of its own, and so does each edge.
    let hub = graph(1 + 2 * COUNT, (1..=COUNT).flat_map(|leg| [[0, leg], [leg, COUNT + leg]]));
    let edges = graph(2 * COUNT, (0..COUNT).map(|edge| [edge, COUNT + edge]));
    assert_eq!([&hub, &edges].map(all_on_presses), [COUNT as u64; 2]);
    // A press covers three columns at most.
    assert_eq!(all_on_presses(&Puzzle::new(Rule::KING, Size::new(2, 59).unwrap())), 20);
}

#[test]
fn twins_leave_a_grid_its_own_minimum() {
    let grid = Puzzle::new(Rule::PLUS, Size::square(19).unwrap());
    let with_twins = |button: usize| {
        Vec::from_iter(
            grid.toggles(button / 2).into_iter().flat_map(|(cell, _)| [2 * cell, 2 * cell + 1]),
        )
    };
    let wiring = Wiring::new(2 * 361, (0..2 * 361).map(with_twins)).unwrap();
    // OEIS A075464.
    assert_eq!(all_on_presses(&Puzzle::builder().wiring(wiring).build().unwrap()), 141);
}

#[test]
fn far_past_the_ties_every_route_gives_the_count_of_bfs() {
    fn property(Seed(seed): Seed) {
        let dice = &mut Dice::new(seed);
        let (states, lights) = dice.pick(&[(2, 12), (3, 8), (4, 6), (6, 5), (8, 4), (9, 4)]);
        let (size, rule) = (Size::new(5 + dice.below(2), 8).unwrap(), dice.pick(Rule::ALL));
        let cared = Vec::from_iter((0..lights).map(|_| dice.below(size.cells())));
        let free = Board::from_fn(size, |row, col| !cared.contains(&(row * size.cols() + col)));
        let builder = Puzzle::builder()
            .rule(rule)
            .size(size)
            .topology(dice.pick(Topology::ALL))
            .states(states);
        let puzzle = builder
            .goal(Goal::Partial { board: Board::from_fn(size, |_, _| 0), free })
            .build()
            .unwrap();
        let board = dice.scrambled(&puzzle);
        let count = |outcome: Outcome| outcome.fewest().unwrap().count();
        let expected = count(
            Solver::with_method(&puzzle, Method::Bfs, &unhurried()).unwrap().solve(&board).unwrap(),
        );
        for search in [Search::Auto, Search::Trellis] {
            let solver = Solver::with_budget(&puzzle, &dice.budget().time_limit(None))
                .unwrap()
                .with_search(search);
            assert_eq!(
                count(in_shards(&solver, &board, 1 + dice.below(3) as u32)),
                expected,
                "{puzzle}, {search}"
            );
        }
    }
    check(40, property as fn(Seed));
}

#[test]
fn a_long_strip_has_the_minimum_of_its_transpose_and_bounds_round_it() {
    let dice = &mut Dice::new(3);
    for (states, rows, cols) in [(2, 7, 120), (3, 4, 90), (6, 3, 60)] {
        let size = Size::new(rows, cols).unwrap();
        let (board, free) = (dice.board(size, states), Board::from_fn(size, |_, _| dice.one_in(3)));
        let turned = |board: &Board| {
            Board::from_fn(Size::new(cols, rows).unwrap(), |row, col| board.get(col, row))
        };
        let solve = |board: &Board, free: Board, limit| {
            let goal = Goal::Partial { board: Board::from_fn(board.size(), |_, _| 0), free };
            let puzzle = Puzzle::builder()
                .rule(Rule::PLUS)
                .size(board.size())
                .states(states)
                .goal(goal)
                .build()
                .unwrap();
            Solver::with_budget(&puzzle, &Budget::new().time_limit(limit))
                .unwrap()
                .solve(board)
                .unwrap()
        };
        let fewest = solve(&board, free.clone(), None).fewest().unwrap().count();
        assert_eq!(solve(&turned(&board), turned(&free), None).fewest().unwrap().count(), fewest);
        let hurried = solve(&board, free, Some(Duration::from_millis(2)));
        let solution = hurried.solution().unwrap();
        assert!((solution.lower_bound()..=solution.presses().count()).contains(&fewest));
    }
}

#[test]
fn the_nearest_board_of_rows_and_columns_is_that_of_trying_every_column() {
    const SIDE: usize = 11;
    let lines = (0..SIDE).flat_map(|line| {
        [
            Vec::from_iter(line * SIDE..(line + 1) * SIDE),
            Vec::from_iter((line..SIDE * SIDE).step_by(SIDE)),
        ]
    });
    let puzzle =
        Puzzle::builder().wiring(Wiring::new(SIDE * SIDE, lines).unwrap()).build().unwrap();
    let board = Dice::new(4).board(puzzle.size(), 2);
    let left_by = |columns: usize, row: usize| {
        let lit = (0..SIDE)
            .filter(|&col| usize::from(board.get(0, row * SIDE + col)) != columns >> col & 1)
            .count();
        lit.min(SIDE - lit)
    };
    let expected =
        (0..1 << SIDE).map(|columns| (0..SIDE).map(|row| left_by(columns, row)).sum()).min();
    let Outcome::Unsolvable(why) =
        Solver::with_budget(&puzzle, &unhurried()).unwrap().solve_nearest(&board).unwrap()
    else {
        panic!("it is solvable")
    };
    let nearest = why.nearest().unwrap();
    assert!(nearest.is_proven() && Some(nearest.wrong_cells().len()) == expected);
}
