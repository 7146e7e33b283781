//! POJ 2965, board by board.

use unlit::{Board, Budget, Method, Puzzle, Solver};

use crate::seeded::Dice;

#[test]
fn the_methods_agree_with_one_bfs_on_every_board() {
    let puzzle = Puzzle::builder().build().unwrap();
    let [bfs, gauss, parity, dfs] = [Method::Bfs, Method::Gauss, Method::Parity, Method::Dfs]
        .map(|method| Solver::with_method(&puzzle, method, &Budget::new()).unwrap());
    let mut dice = Dice::new(1);
    for mask in 0..1u32 << 16 {
        let board = Board::from_fn(puzzle.size(), |row, col| mask >> (4 * row + col) & 1 == 1);
        let expected = bfs.solve(&board).unwrap();
        assert!(expected.fewest().is_some());
        for solver in [&gauss, &parity].into_iter().chain(dice.one_in(100).then_some(&dfs)) {
            assert_eq!(
                solver.solve(&board).unwrap().fewest(),
                expected.fewest(),
                "{solver:?} on {board:#}"
            );
        }
    }
}
