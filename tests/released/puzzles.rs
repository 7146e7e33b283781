//! Sizes, boards, presses and the ways to describe a puzzle.

use unlit::gf2::Matrix;
use unlit::{
    Board, ErrorKind, Goal, Presses, Puzzle, PuzzleBuilder, Rule, Share, Size, Topology, Wiring,
};

use crate::{board, lights_out, size};

fn toggled(puzzle: &Puzzle, button: usize) -> Vec<usize> {
    puzzle.toggles(button).into_iter().map(|(cell, _)| cell).collect()
}

#[test]
fn a_size_has_its_rows_first() {
    let size: Size = "2x3".parse().unwrap();
    assert_eq!((size.rows(), size.cols(), size.cells(), size.position(5)), (2, 3, 6, (1, 2)));
    assert_eq!(size.to_string(), "2×3");
    assert_eq!(Size::square(4).unwrap(), "4".parse().unwrap());
    assert_eq!(Size::new(0, 1).unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(Size::square(usize::MAX).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_share_counts_from_one() {
    let share = Share::new(2, 3).unwrap();
    assert_eq!((share.part(), share.parts(), share.to_string().as_str()), (2, 3, "2/3"));
    assert_eq!("2/3".parse::<Share>().unwrap(), share);
    assert_eq!(Share::new(0, 3).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn boards_and_presses_are_made_of_bools_or_numbers() {
    let lit = Board::from_fn::<bool>(size(2, 3), |row, col| row < col);
    assert_eq!((&lit, lit.size(), lit.get(1, 2)), (&board(".##/..#"), size(2, 3), 1));
    assert_eq!(Vec::from_iter(lit.nonzero()), [(1, 1), (2, 1), (5, 1)]);
    assert_eq!(Board::all_on(size(2, 2)).to_string(), "11\n11");

    let presses = Presses::from_fn::<u8>(size(1, 3), |_, col| col as u8);
    assert_eq!((presses.size(), presses.get(0, 2), presses.count()), (size(1, 3), 2, 3));
    assert_eq!(Vec::from_iter(presses.nonzero()), [(1, 1), (2, 2)]);
    assert_eq!(presses.to_string(), "012");
}

#[test]
fn a_puzzle_plays_presses() {
    let puzzle = lights_out(2, 3);
    assert_eq!((puzzle.size(), puzzle.button_size()), (size(2, 3), size(2, 3)));
    assert_eq!((puzzle.has_grid(), puzzle.states(), puzzle.goal()), (true, 2, &Goal::default()));
    assert_eq!((puzzle.light_name(0), puzzle.button_name(0)), (None, None));
    assert_eq!(puzzle.toggles(0), [(0, 1), (1, 1), (3, 1)]);
    assert_eq!(puzzle.to_string(), "2×3, rule plus");

    let corner = Presses::from_fn(size(2, 3), |row, col| row + col == 0);
    assert_eq!(puzzle.apply(&board("110/101"), &corner).unwrap(), board("000/001"));
    assert!(puzzle.is_solved(&board("000/000")) && !puzzle.is_solved(&board("000/001")));
    assert_eq!(puzzle.apply(&board("11"), &corner).unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_builder_overrides_its_preset() {
    assert_eq!(
        PuzzleBuilder::default().build().unwrap(),
        Puzzle::new(Rule::ROW_COLUMN, size(4, 4))
    );
    let builder = Puzzle::builder().preset("lights-out-2000".parse().unwrap());
    assert_eq!((builder.state_count(), builder.build().unwrap().size()), (3, size(5, 5)));
    assert_eq!(builder.states(2).rows(2).cols(3).build().unwrap(), lights_out(2, 3));
}

#[test]
fn a_grid_has_a_stencil_glued_edges_holes_and_dead_buttons() {
    let rule = Rule::from_stencil(&board("011")).unwrap();
    assert_eq!(rule.name(), None);
    let builder = Puzzle::builder().size(size(2, 3)).rule(rule).topology(Topology::Cylinder);
    let puzzle = builder.holes(board("000/100")).dead(board("010/000")).build().unwrap();
    assert_eq!((toggled(&puzzle, 2), toggled(&puzzle, 5)), (vec![0, 2], vec![5]));
    assert_eq!([0, 1, 3].map(|cell| puzzle.is_light(cell)), [true, true, false]);
    assert_eq!([0, 1, 3].map(|button| puzzle.is_live(button)), [true, false, false]);
}

#[test]
fn each_goal_is_met_by_its_boards() {
    let met_by = |goal| {
        let puzzle = Puzzle::builder().size(size(1, 2)).goal(goal).build().unwrap();
        Vec::from_iter(["00", "01", "10", "11"].into_iter().filter(|b| puzzle.is_solved(&board(b))))
    };
    assert_eq!(met_by(Goal::Off), ["00"]);
    assert_eq!(met_by(Goal::On), ["11"]);
    assert_eq!(met_by(Goal::Uniform), ["00", "11"]);
    assert_eq!(met_by(Goal::Pattern(board("01"))), ["01"]);
    assert_eq!(met_by(Goal::Partial { board: board("10"), free: board("01") }), ["10", "11"]);
}

#[test]
fn a_wiring_comes_from_lists_or_a_matrix() {
    let from_lists = Wiring::new(2, [vec![0], vec![0, 1, 1], vec![1]]);
    let matrix = Matrix::from_rows(&["110", "011"].map(|row| row.parse().unwrap())).unwrap();
    for wiring in [from_lists, Wiring::from_matrix(matrix)] {
        let puzzle = Puzzle::builder().wiring(wiring.unwrap()).build().unwrap();
        assert_eq!((puzzle.size(), puzzle.button_size()), (size(1, 2), size(1, 3)));
        assert_eq!((puzzle.has_grid(), puzzle.toggles(1)), (false, vec![(0, 1), (1, 1)]));
    }
}
