//! Buttons with costs, against trying every way to press.

use unlit::format::Case;
use unlit::service::{Merged, Shard, Share};
use unlit::{Outcome, Puzzle, Rule, Size, Solver};

use crate::model::{Variant, wrong};
use crate::seeded::{Dice, check};

#[test]
fn the_cheapest_is_that_of_all_ways_to_press() {
    fn property(variant: Variant) {
        let dice = &mut Dice::new(variant.seed);
        let costs = Vec::from_iter(
            variant.buttons().iter().map(|_| dice.pick(&[1, 1, 2, 3, 7, 1_000_000])),
        );
        let puzzle = variant.description().builder().unwrap().costs(costs.clone()).build().unwrap();
        let cost = |presses: &[u8]| {
            presses
                .iter()
                .zip(&costs)
                .map(|(&times, &cost)| variant.cost(&[times]) * u64::from(cost))
                .sum::<u64>()
        };
        let goals = variant.goals();
        let solutions = variant.plays().into_iter().filter(|(_, cells)| wrong(&goals, cells) == 0);
        let best = solutions.map(|(presses, _)| (cost(&presses), presses)).min();
        let found = |outcome: Outcome| match outcome {
            Outcome::Fewest(solution) => Some((solution.cost(), solution.presses().to_bytes())),
            Outcome::Feasible(_) => panic!("it is not proven"),
            Outcome::Unsolvable(_) => None,
        };
        let (solver, board) =
            (Solver::with_budget(&puzzle, &dice.budget()).unwrap(), variant.board());
        // After some boards, a solver would answer from its table.
        for _ in 0..if dice.one_in(10) { 40 } else { 1 } {
            assert_eq!(found(solver.solve(&board).unwrap()), best);
        }
        let case = Case::new(puzzle, board);
        let shard = |part| {
            let mut file = Vec::new();
            Shard::solve(&solver, &case, Share::new(part, 2).unwrap())
                .unwrap()
                .write(&mut file)
                .unwrap();
            assert!(file.starts_with(br#"{"format":"unlit-shard","version":3,"#));
            (part.to_string(), Shard::read(&file[..]))
        };
        let Merged::Solve { outcome, .. } = Shard::merge([1, 2].map(shard)).unwrap() else {
            panic!()
        };
        assert_eq!(found(outcome), best);
    }
    check(300, property as fn(Variant));
}

/// These have so many solutions that the real searches run, and symmetries that the costs break.
#[test]
fn the_searches_of_symmetric_boards_heed_the_costs() {
    let dice = &mut Dice::new(3);
    for (rule, side) in [(Rule::PLUS, 19), (Rule::PLUS, 16), (Rule::ROW_COLUMN, 9), (Rule::KING, 8)]
    {
        let size = Size::square(side).unwrap();
        let most = dice.pick(&[3, 1_000_000]);
        let costs = Vec::from_iter((0..size.cells()).map(|_| 1 + dice.below(most) as u32));
        let plain = Puzzle::builder().rule(rule).size(size);
        let puzzle = plain.clone().costs(costs).build().unwrap();
        let board = unlit::Board::all_on(size);
        let all = Solver::new(&plain.build().unwrap()).unwrap().solve_all(&board, None).unwrap();
        let least = all.map(|it| puzzle.cost(it.unwrap().solution().unwrap().presses())).min();
        let outcome = Solver::new(&puzzle).unwrap().solve(&board).unwrap();
        assert_eq!(outcome.fewest().map(|presses| puzzle.cost(presses)), least, "{puzzle}");
    }
}
