//! Blocked elimination against the textbook, on each back end.

#[path = "../../benches/ratios/textbook.rs"]
mod textbook;

use quickcheck::{Arbitrary, Gen};
use unlit::gf2::{Bits, Matrix};
use unlit::nalgebra_0_35::Gf2;
use unlit::nalgebra_0_35::nalgebra::{DMatrix, DVector};
use unlit::{Backend, Budget};

use crate::seeded::{Dice, check};

/// A matrix of known rank, with sides near the ends of words and vectors.
#[derive(Clone, Debug)]
struct Shape {
    rows: usize,
    cols: usize,
    rank: usize,
    seed: u64,
}

impl Arbitrary for Shape {
    fn arbitrary(source: &mut Gen) -> Self {
        let dice = &mut Dice::from_gen(source);
        let [rows, cols] = [(); 2].map(|()| {
            dice.pick(&[1, 8, 64, 64, 128, 256, 512, 512, 1024, 1100]) + dice.below(3) - 1
        });
        let full = rows.min(cols);
        let ranks = [full, full, full.saturating_sub(1), dice.below(full + 1), full.min(2)];
        Self { rows, cols, rank: dice.pick(&ranks), seed: dice.below(1 << 20) as u64 }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let shape = self.clone();
        let smaller = move |(rows, cols, rank): (usize, usize, usize)| Self {
            rows,
            cols,
            rank: rank.min(rows).min(cols),
            ..shape
        };
        Box::new((self.rows, self.cols, self.rank).shrink().map(smaller))
    }
}

fn random_bits(len: usize, dice: &mut Dice) -> Bits {
    (0..len).map(|_| dice.one_in(2)).collect()
}

impl Shape {
    /// An echelon form, mixed by row operations. One in three stays sparse.
    fn matrix(&self, dice: &mut Dice) -> Matrix {
        let mut pivots: Vec<usize> = (0..self.cols).collect();
        (self.rank..self.cols).for_each(|_| _ = pivots.remove(dice.below(pivots.len())));
        let mut rows: Vec<Bits> = pivots
            .iter()
            .map(|&pivot| {
                (0..self.cols).map(|col| col == pivot || col > pivot && dice.one_in(2)).collect()
            })
            .collect();
        rows.resize(self.rows, Bits::zeros(self.cols));
        for _ in 0..self.rows * dice.pick(&[1, 12, 12]) {
            let (a, b) = (dice.below(self.rows), dice.below(self.rows));
            if let Ok([sum, term]) = rows.get_disjoint_mut([a, b]) {
                *sum ^= term;
                std::mem::swap(sum, term);
            }
        }
        Matrix::from_fn(self.rows, self.cols, |row, col| rows[row].get(col)).unwrap()
    }
}

#[test]
fn blocked_elimination_equals_the_textbook() {
    fn property(shape: Shape) {
        let dice = &mut Dice::new(shape.seed);
        let (matrix, zero) = (shape.matrix(dice), Bits::zeros(shape.rows));
        let packed = |matrix: &Matrix| {
            Vec::from_iter((0..shape.rows).map(|row| textbook::packed(&matrix.row(row))))
        };
        let mut expected = packed(&matrix);
        let pivots = textbook::eliminate(&mut expected, shape.cols, true);
        for backend in Backend::available() {
            let budget = dice.budget().backend(backend);
            let factored = matrix.clone().eliminate(&budget).unwrap();
            assert_eq!(
                (factored.rank(), factored.nullity()),
                (shape.rank, shape.cols - shape.rank)
            );
            assert!(factored.pivots().eq(pivots.iter().copied()));

            let kernel: Vec<Bits> = factored.kernel().collect();
            assert!(kernel.iter().all(|vector| matrix.mul_vector(vector) == zero));
            assert_eq!(
                textbook::eliminate(
                    &mut Vec::from_iter(kernel.iter().map(textbook::packed)),
                    shape.cols,
                    false
                )
                .len(),
                factored.nullity()
            );

            let solvable = matrix.mul_vector(&random_bits(shape.cols, dice));
            assert_eq!(matrix.mul_vector(&factored.solve(&solvable).unwrap()), solvable);
            let any = random_bits(shape.rows, dice);
            match factored.solve(&any) {
                Ok(solution) => assert_eq!(matrix.mul_vector(&solution), any),
                Err(proof) => assert!(
                    proof.witness().dot(&any)
                        && matrix.transpose().unwrap().mul_vector(proof.witness())
                            == Bits::zeros(shape.cols)
                ),
            }
            assert_eq!(
                packed(&factored.into_reduced_echelon_form(&budget).unwrap()),
                expected,
                "{backend}"
            );
        }
    }
    check(120, property as fn(Shape));
}

#[test]
fn nalgebra_and_the_packed_matrix_multiply_alike() {
    let dice = &mut Dice::new(1);
    let (theirs, vector) =
        (DMatrix::from_fn(70, 130, |_, _| Gf2::from(dice.one_in(2))), random_bits(130, dice));
    let ours = Matrix::try_from(&theirs).unwrap();
    assert_eq!(DMatrix::from(&ours), theirs);
    assert_eq!(DVector::from(&ours.mul_vector(&vector)), &theirs * DVector::from(&vector));
    assert_eq!(ours.eliminate(&Budget::new()).unwrap().rank(), 70);
}
