//! The rule builder against Kronecker products, and combinations that mean nothing.

use nalgebra::DMatrix;

use super::*;
use crate::algebra::nalgebra_0_35::Gf2;

fn matrix_of(puzzle: &Puzzle) -> DMatrix<Gf2> {
    let cells = puzzle.size().cells();
    DMatrix::from_fn(cells, cells, |cell, button| {
        puzzle.toggles(button).contains(&(cell, 1)).into()
    })
}

/// `A ⊗ I + I ⊗ A + I`, where `A` says which places along one line reach each other.
fn by_kronecker(size: Size, reaches: impl Fn(usize, usize) -> bool) -> DMatrix<Gf2> {
    let line = |len| DMatrix::from_fn(len, len, |a, b| Gf2::from(reaches(a.abs_diff(b), len)));
    let identity = |len| DMatrix::<Gf2>::identity(len, len);
    let (rows, cols) = (size.rows(), size.cols());
    line(rows).kronecker(&identity(cols))
        + identity(rows).kronecker(&line(cols))
        + identity(rows * cols)
}

#[test]
fn rules_equal_their_kronecker_sums() {
    for (rows, cols) in (1..7).flat_map(|rows| (1..7).map(move |cols| (rows, cols))) {
        let size = Size::new(rows, cols).unwrap();
        assert_eq!(
            matrix_of(&Puzzle::new(Rule::PLUS, size)),
            by_kronecker(size, |gap, _| gap == 1)
        );
        assert_eq!(
            matrix_of(&Puzzle::new(Rule::ROW_COLUMN, size)),
            by_kronecker(size, |gap, _| gap > 0)
        );
        let torus = Puzzle::builder()
            .rule(Rule::PLUS)
            .size(size)
            .topology(Topology::Torus)
            .build()
            .unwrap();
        assert_eq!(
            matrix_of(&torus),
            by_kronecker(size, |gap, len| gap > 0 && (gap == 1 || gap == len - 1))
        );
    }
}

#[test]
fn every_preset_builds() {
    for &preset in Preset::ALL {
        assert_eq!(Puzzle::builder().preset(preset).build().unwrap().size(), preset.0.size);
    }
}

#[test]
fn contradictions_are_refused_with_their_reason() {
    let wired = || Puzzle::builder().wiring(Wiring::new(3, [[0, 1], [1, 2]]).unwrap());
    let pattern = |rows| Board(Grid::from_literal(rows));
    for (builder, reason) in [
        (wired().rule(Rule::PLUS), "takes no rule"),
        (wired().topology(Topology::Torus), "takes no topology"),
        (wired().size(Size::small(2, 2)), "do not make 2×2"),
        (wired().holes(pattern("010")), "not a button for each light"),
        (wired().dead(pattern("010")), "needs 1×2"),
        (Puzzle::builder().states(1), "at least 2 states"),
        (
            Puzzle::builder().holes(pattern("01/10")).dead(pattern("010/000")),
            "but the puzzle needs",
        ),
        (
            Puzzle::builder().preset("merlin".parse().unwrap()).size(Size::small(1, 9)),
            "is played on 3×3",
        ),
    ] {
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
