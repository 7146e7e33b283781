//! Matrices over GF(2) against the textbook, on each back end.

#[path = "../../benches/ratios/textbook.rs"]
mod textbook;

use quickcheck::{Arbitrary, Gen};
use unlit::gf2::{Bits, Matrix};
use unlit::nalgebra_0_35::Gf2;
use unlit::nalgebra_0_35::nalgebra::{DMatrix, DVector};
use unlit::{Backend, Budget, ErrorKind, Monitor};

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
        let [rows, cols] = [(); 2].map(|()| awkward_side(dice));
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

fn awkward_side(dice: &mut Dice) -> usize {
    dice.pick(&[1, 8, 64, 64, 128, 256, 512, 512, 1024, 1100]) + dice.below(3) - 1
}

fn random_matrix(rows: usize, cols: usize, dice: &mut Dice) -> Matrix {
    Matrix::random(rows, cols, dice.below(1 << 20) as u64).unwrap()
}

fn rows_of(matrix: &Matrix) -> Vec<Bits> {
    (0..matrix.rows()).map(|row| matrix.row(row)).collect()
}

fn plain_product(left: &Matrix, right: &Matrix) -> Matrix {
    let rows = textbook::product(&rows_of(left), &rows_of(right), right.cols());
    let words = Vec::from_iter(rows.iter().flat_map(textbook::packed));
    Matrix::from_words(left.rows(), right.cols(), &words).unwrap()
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
fn products_equal_the_textbook() {
    fn property(shape: Shape) {
        let dice = &mut Dice::new(shape.seed);
        let (left, right) =
            (shape.matrix(dice), random_matrix(shape.cols, awkward_side(dice), dice));
        let expected = plain_product(&left, &right);
        for backend in Backend::available() {
            let product = left.try_mul(&right, &dice.budget().backend(backend)).unwrap();
            assert!(product == expected, "{backend}");
        }
    }
    check(60, property as fn(Shape));
}

/// It is large enough for a Strassen–Winograd step, and has something left over on every side.
#[test]
fn a_large_product_acts_as_its_factors_do() {
    let dice = &mut Dice::new(1);
    let (left, right) = (random_matrix(4099, 4200, dice), random_matrix(4200, 4700, dice));
    let probes = random_matrix(40, left.rows(), dice);
    let expected = plain_product(&plain_product(&probes, &left), &right);
    for (backend, threads) in Backend::available().flat_map(|backend| [(backend, 1), (backend, 2)])
    {
        let budget = Budget::new().backend(backend).threads(threads).unwrap();
        let product = left.try_mul(&right, &budget).unwrap();
        assert!(plain_product(&probes, &product) == expected, "{backend}");
    }
}

#[test]
fn many_sides_and_whole_kernels_equal_one_at_a_time() {
    fn property(shape: Shape) {
        let dice = &mut Dice::new(shape.seed);
        let (matrix, count) = (shape.matrix(dice), dice.pick(&[0, 1, 65, 513, 1025]));
        let solvable = plain_product(&matrix, &random_matrix(shape.cols, count, dice));
        let mixed = solvable.hstack(&random_matrix(shape.rows, 3, dice)).unwrap();
        for backend in Backend::available() {
            let budget = dice.budget().backend(backend);
            let factored = matrix.clone().eliminate(&budget).unwrap();
            for sides in [&solvable, &mixed] {
                let one_by_one = (0..sides.cols()).map(|col| factored.solve(&sides.column(col)));
                let at_once = factored.solve_many(sides, &budget).unwrap();
                let columns = at_once.map(|solutions| rows_of(&solutions.transpose().unwrap()));
                assert!(columns == one_by_one.collect(), "{backend}");
            }
            assert!(rows_of(&matrix.kernel(&budget).unwrap()).into_iter().eq(factored.kernel()));

            let left = matrix.left_kernel(&budget).unwrap();
            assert_eq!(left.shape(), (shape.rows - shape.rank, shape.rows));
            assert!(plain_product(&left, &matrix).is_zero());
            assert_eq!(left.eliminate(&budget).unwrap().rank(), shape.rows - shape.rank);
        }
    }
    check(30, property as fn(Shape));
}

#[test]
fn inverses_and_powers_equal_the_textbook() {
    fn property(shape: Shape) {
        let (dice, side) = (&mut Dice::new(shape.seed), shape.rows);
        let rank = side.saturating_sub(dice.pick(&[0, 0, 1]));
        let matrix = Shape { cols: side, rank, ..shape }.matrix(dice);
        let identity = Matrix::from_fn(side, side, |row, col| row == col).unwrap();
        assert!(Matrix::identity(side).unwrap() == identity);
        let exponent = dice.below(7);
        let power = (0..exponent).fold(identity.clone(), |power, _| plain_product(&power, &matrix));
        for backend in Backend::available() {
            let budget = dice.budget().backend(backend);
            let undone = matrix
                .try_inverse(&budget)
                .unwrap()
                .map(|inverse| plain_product(&inverse, &matrix));
            assert!(undone.as_ref() == (rank == side).then_some(&identity), "{backend}");
            assert!(matrix.pow(exponent as u64, &budget).unwrap() == power, "{backend}");
        }
    }
    check(25, property as fn(Shape));
}

#[test]
fn sums_stacks_and_submatrices_have_the_right_entries() {
    fn property(shape: Shape) {
        let (dice, rows, cols) = (&mut Dice::new(shape.seed), shape.rows % 70, shape.cols);
        let [a, b] = [(); 2].map(|()| random_matrix(rows, cols, dice));
        let by_entries = |rows, cols, entry: &dyn Fn(usize, usize) -> bool| {
            Matrix::from_fn(rows, cols, entry).unwrap()
        };
        assert!(&a + &b == by_entries(rows, cols, &|row, col| a.get(row, col) != b.get(row, col)));

        let right = random_matrix(rows, awkward_side(dice), dice);
        let beside =
            |row, col| if col < cols { a.get(row, col) } else { right.get(row, col - cols) };
        assert!(a.hstack(&right).unwrap() == by_entries(rows, cols + right.cols(), &beside));
        let above = |row, col| if row < rows { a.get(row, col) } else { b.get(row - rows, col) };
        assert!(a.vstack(&b).unwrap() == by_entries(2 * rows, cols, &above));

        let [down, across] = [rows, cols].map(|len| {
            let ends = [dice.below(len + 1), dice.below(len + 1)];
            ends[0].min(ends[1])..ends[0].max(ends[1])
        });
        let inside = by_entries(down.len(), across.len(), &|row, col| {
            a.get(down.start + row, across.start + col)
        });
        assert!(a.submatrix(down, across).unwrap() == inside);
        assert!(rows * cols == 0 || a.to_string().parse::<Matrix>().unwrap() == a);
    }
    check(60, property as fn(Shape));
}

#[test]
fn operators_take_owned_and_borrowed_matrices() {
    let [a, b, sum, product] =
        ["11/01", "10/11", "01/10", "01/11"].map(|text| text.parse::<Matrix>().unwrap());
    assert_eq!([a.clone() + &b, &a + b.clone(), &a - &b], [(); 3].map(|()| sum.clone()));
    assert_eq!([&a * &b, a.clone() * b.clone()], [(); 2].map(|()| product.clone()));
    assert_eq!((&a * &"01".parse::<Bits>().unwrap()).to_string(), "11");
    let mut changed = a;
    changed *= &b;
    changed -= product;
    assert!(changed.is_zero());
}

/// The rows begin as SplitMix64's first two words from the seed 0 do.
#[test]
fn a_seed_keeps_its_matrix() {
    assert_eq!(Matrix::random(2, 16, 0).unwrap().to_words(), [0xcdaf, 0x65f4]);
}

#[test]
fn text_is_read_as_typed_or_refused_at_its_fault() {
    let saved: Matrix = "\u{feff}  110 \r\n\r\n011 / 101\r\n".parse().unwrap();
    assert_eq!(saved.to_string(), "110\n011\n101");
    for (text, place) in
        [("10\n 12", (2, 3)), ("10/1", (1, 4)), ("10//01", (1, 4)), ("1 0", (1, 2))]
    {
        let error = text.parse::<Matrix>().unwrap_err();
        assert_eq!(error.line().zip(error.column()), Some(place), "{error}");
    }
}

#[test]
fn shapes_that_do_not_fit_are_refused() {
    let (wide, tall, budget) =
        (Matrix::zeros(2, 3).unwrap(), Matrix::zeros(3, 2).unwrap(), Budget::new());
    let refusals = [
        wide.try_add(&tall).err(),
        wide.try_mul(&wide, &budget).err(),
        wide.pow(2, &budget).err(),
        wide.try_inverse(&budget).err(),
        wide.hstack(&tall).err(),
        wide.vstack(&tall).err(),
        wide.submatrix(0..3, 0..1).err(),
        wide.clone().eliminate(&budget).unwrap().solve_many(&tall, &budget).err(),
    ];
    assert_eq!(refusals.map(|error| error.map(|error| error.kind())), [Some(ErrorKind::Input); 8]);
    let (column, row) = (Matrix::zeros(1 << 18, 1).unwrap(), Matrix::zeros(1, 1 << 18).unwrap());
    assert_eq!(
        column.try_mul(&row, &budget).err().map(|error| error.kind()),
        Some(ErrorKind::Limit)
    );
}

#[test]
fn cancelled_work_gives_no_matrix() {
    let (matrix, monitor) = (Matrix::identity(100).unwrap(), Monitor::new());
    let budget = Budget::new().monitor(&monitor);
    let factored = matrix.clone().eliminate(&budget).unwrap();
    monitor.cancel();
    let stopped = [
        matrix.try_mul(&matrix, &budget).err(),
        matrix.pow(5, &budget).err(),
        matrix.try_inverse(&budget).err(),
        matrix.kernel(&budget).err(),
        matrix.left_kernel(&budget).err(),
        factored.solve_many(&matrix, &budget).err(),
    ];
    assert_eq!(
        stopped.map(|error| error.map(|error| error.kind())),
        [Some(ErrorKind::Interrupted); 6]
    );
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
