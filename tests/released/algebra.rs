//! Vectors and matrices over GF(2), and their nalgebra forms.

use num_traits::{One, Zero};
use unlit::gf2::{Bits, Matrix};
use unlit::nalgebra_0_35::Gf2;
use unlit::nalgebra_0_35::nalgebra::{DMatrix, DVector};
use unlit::{Budget, Error, ErrorKind};

fn bits(text: &str) -> Bits {
    text.parse().unwrap()
}

/// Its rows add up to zero.
fn singular() -> Matrix {
    Matrix::from_rows(&["110", "011", "101"].map(bits)).unwrap()
}

#[test]
fn bits_are_set_counted_and_added() {
    let mut vector = Bits::zeros(4);
    assert!(vector.is_zero() && !vector.is_empty() && Bits::default().is_empty());
    vector.set(1, true);
    vector ^= &Bits::from_ones(4, vec![0, 3]);
    assert_eq!((vector.len(), vector.count_ones(), vector.get(2)), (4, 3, false));
    assert_eq!(Vec::from_iter(vector.ones()), [0, 1, 3]);
    assert_eq!(Vec::from_iter(vector.iter()), [true, true, false, true]);
    assert_eq!(Bits::from_iter([true, true, false, true]), vector);
    assert_eq!(vector.to_string(), "1101");
    assert!(vector.dot(&bits("0110")) && !vector.dot(&bits("1100")));
    assert!(bits("0111") < bits("1000"));
    assert_eq!("012".parse::<Bits>().unwrap_err().kind(), ErrorKind::Input);
}

#[test]
fn a_matrix_is_read_and_written_by_row_and_column() {
    let mut matrix = Matrix::zeros(2, 3).unwrap();
    matrix.set(0, 2, true);
    assert_eq!((matrix.rows(), matrix.cols(), matrix.get(0, 2)), (2, 3, true));
    assert_eq!(matrix, Matrix::from_fn(2, 3, |row, col| (row, col) == (0, 2)).unwrap());
    assert_eq!(matrix.to_string(), "001\n000");
    assert_eq!(matrix.transpose().unwrap().row(2), bits("10"));
    assert_eq!(matrix.mul_vector(&bits("011")), bits("10"));
    assert_eq!(Matrix::zeros(1 << 30, 1 << 30).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn an_elimination_solves_or_refutes() {
    let elimination = singular().eliminate(&Budget::new()).unwrap();
    assert_eq!((elimination.rank(), elimination.nullity()), (2, 1));
    assert_eq!(Vec::from_iter(elimination.pivots()), [0, 1]);
    assert_eq!(Vec::from_iter(elimination.kernel()), [bits("111")]);
    assert_eq!(elimination.solve(&bits("110")), Ok(bits("010")));

    let inconsistent = elimination.solve(&bits("100")).unwrap_err();
    assert_eq!(inconsistent.witness(), &bits("111"));
    assert_eq!(Error::from(inconsistent).kind(), ErrorKind::Input);

    let reduced = elimination.into_reduced_echelon_form(&Budget::new()).unwrap();
    assert_eq!(reduced.to_string(), "101\n011\n000");
}

#[test]
fn the_scalar_is_the_field_of_two_elements() {
    let (zero, one) = (Gf2::ZERO, Gf2::ONE);
    assert_eq!([one + one, zero - one, one * zero, -one], [zero, one, zero, one]);
    assert_eq!([Gf2::zero(), Gf2::one(), Gf2::default(), true.into()], [zero, one, zero, one]);
    assert!(bool::from(one) && zero < one);

    let mut element = one;
    element += one;
    element -= one;
    element *= one;
    assert_eq!(element.to_string(), "1");
}

#[test]
fn nalgebra_takes_and_gives_matrices_and_vectors() {
    let (matrix, vector) = (DMatrix::from(&singular()), DVector::from(&bits("010")));
    assert_eq!(Bits::from(&(&matrix * vector)), bits("110"));
    assert_eq!(Matrix::try_from(&matrix).unwrap(), singular());
}
