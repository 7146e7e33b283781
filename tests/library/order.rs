//! Sliders that stop and lit-only play, against a search that builds its own presses.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use unlit::format::{Description, Notes, read_presses, read_wiring};
use unlit::research::Generator;
use unlit::{Board, Budget, Goal, Outcome, Puzzle, Rule, Size, Solver};

use crate::seeded::Dice;

#[derive(Debug)]
struct Lock {
    states: i32,
    /// For each button, what it adds to each light.
    amounts: Vec<Vec<i32>>,
    stops: bool,
    lit_only: bool,
    reversible: bool,
    costs: Option<Vec<u32>>,
    /// `None` where a light may end in any state. With no list, all must be equal.
    goal: Option<Vec<Option<i32>>>,
}

impl Lock {
    fn random(dice: &mut Dice) -> Self {
        let lit_only = dice.one_in(3);
        let states = if lit_only { 2 } else { dice.pick(&[2, 3, 4, 5, 6, 7]) };
        let lights = 1 + dice.below(600usize.ilog(states) as usize);
        let buttons = if lit_only { lights } else { 1 + dice.below(lights + 2) };
        let amount = |dice: &mut Dice| dice.pick(&[0, 0, 0, 1, 1, -1, 2]) % states as i32;
        let costs = Vec::from_iter((0..buttons).map(|_| dice.pick(&[1, 2, 5, 1_000_000])));
        let is_partial = dice.one_in(4);
        let goal = (0..lights)
            .map(|_| (!is_partial || !dice.one_in(3)).then(|| dice.below(states) as i32));
        let goal = Vec::from_iter(goal);
        Self {
            states: states as i32,
            amounts: dice.table(buttons, lights, amount),
            stops: !lit_only || dice.one_in(5),
            lit_only,
            reversible: !dice.one_in(3),
            costs: dice.one_in(3).then_some(costs),
            goal: (!dice.one_in(5)).then_some(goal),
        }
    }

    fn size(&self) -> Size {
        Size::new(1, self.amounts[0].len()).unwrap()
    }

    /// By way of a puzzle file, which must keep the signs.
    fn puzzle(&self) -> Puzzle {
        let name = |index: usize| format!("n{index}");
        let button = |(index, amounts): (usize, &Vec<i32>)| {
            let toggles = amounts
                .iter()
                .enumerate()
                .filter(|it| *it.1 != 0)
                .map(|(light, amount)| (name(light), amount));
            serde_json::json!({"name": name(index), "toggles": Vec::from_iter(toggles)})
        };
        let settings = serde_json::json!({
            "wiring": {
                "lights": Vec::from_iter((0..self.size().cells()).map(name)),
                "buttons": Vec::from_iter(self.amounts.iter().enumerate().map(button)),
            },
            "states": self.states, "stops": self.stops, "lit_only": self.lit_only,
            "reversible": self.reversible, "costs": self.costs,
            "goal": self.goal.as_ref().map_or("uniform".into(), |goal| serde_json::json!([goal])),
        });
        let mut file = Vec::new();
        serde_json::from_value::<Description>(settings).unwrap().write(&mut file).unwrap();
        Description::read(&file[..]).unwrap().builder().unwrap().build().unwrap()
    }

    fn press(&self, position: &[i32], button: usize, way: i32) -> Option<Vec<i32>> {
        let next = Vec::from_iter(
            position.iter().zip(&self.amounts[button]).map(|(state, amount)| state + way * amount),
        );
        let is_allowed = (way == 1 || self.reversible)
            && (!self.lit_only || position[button] == 1)
            && (!self.stops || next.iter().all(|state| (0..self.states).contains(state)));
        is_allowed.then(|| next.iter().map(|state| state.rem_euclid(self.states)).collect())
    }

    fn is_solved(&self, position: &[i32]) -> bool {
        match &self.goal {
            Some(goal) => {
                goal.iter().zip(position).all(|(due, state)| due.is_none_or(|due| due == *state))
            }
            None => position.iter().all(|&state| state == position[0]),
        }
    }

    /// The least cost, and at that the fewest runs of one move.
    fn best(&self, start: Vec<i32>) -> Option<(u64, usize)> {
        let mut queue = BinaryHeap::from([Reverse((0, 0, start, None))]);
        let mut seen = HashSet::new();
        while let Some(Reverse((cost, runs, position, last))) = queue.pop() {
            if self.is_solved(&position) {
                return Some((cost, runs));
            } else if !seen.insert((position.clone(), last)) {
                continue;
            }
            for step in (0..self.amounts.len()).flat_map(|button| [(button, 1), (button, -1)]) {
                let Some(next) = self.press(&position, step.0, step.1) else { continue };
                let price = self.costs.as_ref().map_or(1, |costs| u64::from(costs[step.0]));
                queue.push(Reverse((
                    cost + price,
                    runs + usize::from(last != Some(step)),
                    next,
                    Some(step),
                )));
            }
        }
        None
    }

    fn play(&self, start: Vec<i32>, turns: impl Iterator<Item = (usize, i16)>) -> Option<Vec<i32>> {
        let mut steps = turns.flat_map(|(button, steps)| {
            vec![(button, steps.signum()); steps.unsigned_abs().into()]
        });
        steps.try_fold(start, |position, (button, way)| self.press(&position, button, way.into()))
    }
}

fn states_of(board: &Board) -> Vec<i32> {
    board.to_bytes().into_iter().map(i32::from).collect()
}

#[test]
fn the_best_sequence_is_that_of_a_plain_search() {
    let dice = &mut Dice::new(24);
    let (mut solved, mut detours, mut only_by_order) = (0, 0, 0);
    let mut searches = std::collections::HashMap::<String, usize>::new();
    for seed in 0..1500 {
        let lock = Lock::random(dice);
        let solver = Solver::with_budget(&lock.puzzle(), &dice.budget()).unwrap();
        let mut board = dice.board(lock.size(), lock.states as u8);
        if lock.costs.is_none() && dice.one_in(2) {
            board = Generator::new(solver.puzzle(), seed, &Budget::new())
                .boards(1)
                .unwrap()
                .next()
                .unwrap()
                .unwrap();
            assert!(lock.best(states_of(&board)).is_some(), "{lock:?} {board}");
        }
        let (start, outcome) = (states_of(&board), solver.solve(&board).unwrap());
        let any = solver.solve_any(&board).unwrap();
        assert_eq!(any.solution().is_some(), outcome.solution().is_some(), "{lock:?} {board}");
        *searches.entry(outcome.search().unwrap_or_default().into()).or_default() += 1;
        match (outcome, lock.best(start.clone())) {
            (Outcome::Fewest(solution), Some((cost, runs))) => {
                let sequence = solution.sequence().unwrap();
                assert_eq!(solution.cost(), cost, "{lock:?} {board}");
                assert!(!lock.stops || sequence.turns().count() == runs, "{lock:?} {board}");
                assert!(lock.is_solved(&lock.play(start, sequence.turns()).unwrap()));
                solved += 1;
                detours += usize::from(sequence.turns().count() > sequence.nonzero().count());
            }
            (Outcome::Unsolvable(why), None) => {
                only_by_order += usize::from(why.witnesses().is_empty())
            }
            differing => panic!("{lock:?} {board}: {differing:?}"),
        }
    }
    assert!(searches["a-star"] > 100 && searches["breadth-first"] > 100, "{searches:?}");
    assert!(
        solved > 500 && detours > 50 && only_by_order > 100,
        "{solved} {detours} {only_by_order}"
    );
}

#[test]
fn apply_allows_exactly_the_legal_sequences() {
    let (dice, mut legal) = (&mut Dice::new(25), 0);
    for _ in 0..1000 {
        let lock = Lock::random(dice);
        let (puzzle, board) = (lock.puzzle(), dice.board(lock.size(), lock.states as u8));
        let ways: &[i16] = if lock.reversible && lock.stops { &[1, -1, 2] } else { &[1] };
        let turns =
            Vec::from_iter((0..2).map(|_| (dice.below(lock.amounts.len()), dice.pick(ways))));
        let played = puzzle.apply(&board, &puzzle.sequence(turns.clone()).unwrap());
        let expected = lock.play(states_of(&board), turns.into_iter());
        legal += usize::from(expected.is_some());
        assert_eq!(played.ok().as_ref().map(states_of), expected, "{lock:?} {board}");
    }
    assert!((100..900).contains(&legal));
}

#[test]
fn sliders_that_stop_need_more_than_dials() {
    let wiring = read_wiring(&b"a: a b=-1\nb: b"[..]).unwrap();
    let dials = Puzzle::builder()
        .wiring(wiring)
        .states(7)
        .reversible(true)
        .goal(Goal::Pattern("3".parse().unwrap()));
    let [dials, sliders] = [dials.clone(), dials.stops(true)].map(|it| it.build().unwrap());
    let board = "66".parse().unwrap();
    let fewest =
        |puzzle| Solver::new(puzzle).unwrap().solve(&board).unwrap().fewest().unwrap().count();
    assert_eq!([fewest(&dials), fewest(&sliders)], [4, 9]);
    let typed = read_presses(&b"a back"[..], &sliders, &mut Notes::default()).unwrap();
    let refusal = sliders.apply(&board, &typed).unwrap_err().to_string();
    assert_eq!(refusal, "press 1 (a back) is not allowed: it would take b past its last state");
}

#[test]
fn a_board_with_too_many_positions_to_search_is_still_solved() {
    let puzzle = Puzzle::builder()
        .rule(Rule::PLUS)
        .size(Size::square(12).unwrap())
        .lit_only(true)
        .build()
        .unwrap();
    let outcome = Solver::new(&puzzle).unwrap().solve_any(&Board::all_on(puzzle.size())).unwrap();
    assert_eq!(outcome.solution().unwrap().lower_bound(), 72);
}

#[test]
fn generated_levels_have_their_minima() {
    let puzzle = Puzzle::builder()
        .rule(Rule::PLUS)
        .size(Size::square(4).unwrap())
        .lit_only(true)
        .build()
        .unwrap();
    let solver = Solver::new(&puzzle).unwrap();
    let levels =
        Generator::new(&puzzle, 1, &Budget::new()).fewest_in(3..=6).unwrap().levels(4).unwrap();
    let fewest =
        levels.map(|level| solver.solve(level.unwrap().board()).unwrap().fewest().unwrap().count());
    assert!(fewest.eq(3..=6));
}

#[test]
fn no_board_comes_twice_in_a_pack() {
    let builder = Puzzle::builder().rule(Rule::PLUS).size(Size::new(2, 3).unwrap());
    let puzzle = builder.lit_only(true).build().unwrap();
    let pack = |count| {
        let generator = Generator::new(&puzzle, 1, &Budget::new()).fewest_in(1..=99).unwrap();
        Vec::from_iter(generator.levels(count).unwrap())
    };
    let levels = Vec::from_iter(pack(12).into_iter().map(Result::unwrap));
    let boards = HashSet::<String>::from_iter(levels.iter().map(|it| it.board().to_string()));
    assert_eq!(boards.len(), 12);
    assert!(levels.is_sorted_by_key(|level| level.presses().unwrap().count()));
    let shortfall = pack(16).pop().unwrap().unwrap_err().to_string();
    assert!(shortfall.contains("not 16"), "{shortfall}");
}
