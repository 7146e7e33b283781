//! Blocked elimination against a pivot at a time, and its answers against the matrix itself.

use super::panel::Pivot;
use super::prime_power::PrimePowerForm;
use super::{Elimination, Matrix, Modulus};
use crate::base::{ErrorKind, Rng};
use crate::run::{Backend, Budget, Call, Monitor};

const SIDES: [usize; 12] = [0, 1, 2, 5, 7, 16, 17, 40, 127, 128, 129, 263];

/// Dense, sparse or banded; then some rows are made of others, and some columns scaled.
fn awkward_matrix(rows: usize, cols: usize, modulus: Modulus, rng: &mut Rng) -> Matrix {
    let mut matrix = Matrix::zeros(rows, cols, &Budget::new().call()).unwrap();
    let (k, one_in, band) = (
        usize::from(modulus.get()),
        [1, 1, 30][rng.below(3)],
        [9, usize::MAX, usize::MAX][rng.below(3)],
    );
    let scales =
        Vec::from_iter((0..cols).map(|_| if rng.below(3) == 0 { rng.below(k) } else { 1 }));
    let dependent_in = [2, 20, 1000][rng.below(3)];
    for row in 0..rows {
        if row > 0 && rng.below(dependent_in) == 0 {
            for _ in 0..2 {
                let earlier = matrix.row(rng.below(row)).to_vec();
                modulus.add_scaled(matrix.row_mut(row), &earlier, rng.below(k) as u8);
            }
            continue;
        }
        for col in (0..cols).filter(|col| col.abs_diff(row) < band) {
            let entry = if rng.below(one_in) == 0 { rng.below(k) } else { 0 };
            matrix.row_mut(row)[col] = (entry * scales[col] % k) as u8;
        }
    }
    matrix
}

/// The pivots, and the rows of the echelon form one after another.
fn textbook(matrix: &Matrix, prime: u8, modulus: Modulus) -> (Vec<Pivot>, Vec<u8>) {
    let mut rows = Vec::from_iter((0..matrix.rows).map(|row| matrix.row(row).to_vec()));
    let (mut pivots, mut echelon, mut divisor) = (Vec::new(), Vec::new(), 1);
    while divisor < modulus.get() {
        for col in 0..matrix.cols {
            let Some(distance) = rows.iter().position(|row| row[col] % (divisor * prime) != 0)
            else {
                continue;
            };
            rows.swap(0, distance);
            let chosen = rows.remove(0);
            let scale = modulus.inverse(chosen[col] / divisor).unwrap();
            let scaled = Vec::from_iter(chosen.iter().map(|&entry| modulus.mul(entry, scale)));
            let multipliers =
                Vec::from_iter(rows.iter().map(|row| modulus.neg(row[col] / divisor)));
            for (row, &multiplier) in rows.iter_mut().zip(&multipliers) {
                modulus.add_scaled(row, &scaled, multiplier);
            }
            echelon.extend(scaled.iter().map(|entry| entry / divisor));
            pivots.push(Pivot { col, distance, divisor, scale, multipliers });
        }
        divisor *= prime;
    }
    (pivots, echelon)
}

fn calls() -> impl Iterator<Item = Call> {
    let call = |(backend, threads)| Budget::new().backend(backend).threads(threads).unwrap().call();
    Backend::available().zip([1, 3, 2]).map(call)
}

#[test]
fn blocked_elimination_equals_the_textbook() {
    let rng = &mut Rng::new(1);
    for (prime, power) in
        [(2, 4), (2, 8), (2, 128), (3, 3), (3, 243), (23, 23), (5, 25), (251, 251)]
    {
        let modulus = Modulus::new(power).unwrap();
        let random =
            Vec::from_iter((0..25).map(|_| [(); 2].map(|()| SIDES[rng.below(SIDES.len())])));
        for [rows, cols] in random.into_iter().chain([[140, 1100], [700, 300]]) {
            let matrix = awkward_matrix(rows, cols, modulus, rng);
            let expected = textbook(&matrix, prime, modulus);
            for call in calls() {
                let form = PrimePowerForm::new(matrix.clone(), prime, modulus, &call).unwrap();
                let found = (form.pivots, form.echelon.entries);
                assert!(found == expected, "{rows}×{cols} modulo {power}, {}", call.backend);
            }
        }
    }
}

#[test]
fn solutions_witnesses_and_kernels_hold_for_any_modulus() {
    let rng = &mut Rng::new(2);
    for k in [3, 4, 6, 12, 72, 210, 251, 255].into_iter().flat_map(|k| [k; 12]) {
        let (modulus, [rows, cols]) =
            (Modulus::new(k).unwrap(), [(); 2].map(|()| SIDES[rng.below(SIDES.len())]));
        let matrix = awkward_matrix(rows, cols, modulus, rng);
        let dot = |a: &[u8], b: &[u8]| {
            a.iter().zip(b).fold(0, |sum, (&a, &b)| modulus.add(sum, modulus.mul(a, b)))
        };
        let times =
            |vector: &[u8]| Vec::from_iter((0..rows).map(|row| dot(matrix.row(row), vector)));
        let mut random = |len| Vec::from_iter((0..len).map(|_| rng.below(k.into()) as u8));
        for call in calls() {
            let factored = Elimination::new(matrix.clone(), modulus, &call).unwrap();
            let solvable = times(&random(cols));
            assert_eq!(times(&factored.solve(&solvable).unwrap()), solvable);
            let any = random(rows);
            match factored.solve(&any) {
                Ok(solution) => assert_eq!(times(&solution), any),
                Err(weights) => {
                    let mut sums = vec![0; cols];
                    (0..rows).for_each(|row| {
                        modulus.add_scaled(&mut sums, matrix.row(row), weights[row])
                    });
                    assert!(sums == vec![0; cols] && dot(&weights, &any) != 0);
                }
            }
            let orders = factored.orders();
            let picked = Vec::from_iter(
                random(orders.len()).iter().zip(&orders).map(|(pick, order)| pick % order),
            );
            let quiet = factored.kernel_vector(&picked);
            assert_eq!(times(&quiet), vec![0; rows]);
            assert_eq!(quiet == vec![0; cols], picked == vec![0; orders.len()]);
        }
    }
}

#[test]
fn a_cancelled_elimination_fails() {
    let (modulus, monitor) = (Modulus::new(3).unwrap(), Monitor::new());
    monitor.cancel();
    let matrix = awkward_matrix(9, 9, modulus, &mut Rng::new(3));
    let result = Elimination::new(matrix, modulus, &Budget::new().monitor(&monitor).call());
    assert_eq!(result.unwrap_err().kind(), ErrorKind::Interrupted);
}
