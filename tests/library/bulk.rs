//! Grids, vectors and matrices in and out as bytes, words and bitvec's types, against access by
//! entry.

use unlit::gf2::bitvec_1::bitvec::prelude::*;
use unlit::gf2::{Bits, Matrix};
use unlit::{Board, ErrorKind, Presses, Size, Witness};

use crate::seeded::Dice;

const AWKWARD: [usize; 10] = [0, 1, 7, 8, 9, 63, 64, 65, 512, 523];

fn random_bytes(len: usize, states: usize, dice: &mut Dice) -> Vec<u8> {
    (0..len).map(|_| dice.below(states) as u8).collect()
}

#[test]
fn bits_go_in_and_out() {
    let dice = &mut Dice::new(1);
    for len in AWKWARD {
        let bytes = random_bytes(len, 2, dice);
        let bits = Bits::from_bytes(&bytes).unwrap();
        assert_eq!(bits, bytes.iter().map(|&byte| byte == 1).collect());
        assert_eq!(bits.to_bytes(), bytes);
        assert_eq!(Bits::from_words(bits.words().to_vec(), len), bits);
    }
    assert_eq!(Bits::from_words(vec![0b11101], 4).words(), [0b1101]);
    assert_eq!(Bits::from_words(vec![0b11101], 4).to_string(), "1011");
}

#[test]
fn matrices_go_in_and_out() {
    let dice = &mut Dice::new(2);
    for (rows, cols) in [0, 1, 5].into_iter().flat_map(|rows| AWKWARD.map(|cols| (rows, cols))) {
        let bytes = random_bytes(rows * cols, 2, dice);
        let matrix = Matrix::from_fn(rows, cols, |row, col| bytes[row * cols + col] == 1).unwrap();
        assert_eq!(Matrix::from_bytes(rows, cols, &bytes).unwrap(), matrix);
        assert_eq!(matrix.to_bytes(), bytes);
        assert_eq!(Matrix::from_words(rows, cols, &matrix.to_words()).unwrap(), matrix);
    }
    let matrix = Matrix::from_words(2, 3, &[0b1001, 0b110]).unwrap();
    assert_eq!((matrix.to_string(), matrix.to_words()), ("100\n011".into(), vec![0b001, 0b110]));
}

#[test]
fn grids_go_in_and_out() {
    let (dice, size) = (&mut Dice::new(3), Size::new(7, 11).unwrap());
    for states in [2, 3, 255] {
        let bytes = random_bytes(size.cells(), states, dice);
        let entry = |row, col| bytes[row * size.cols() + col];
        let board = Board::from_bytes(size, &bytes).unwrap();
        assert_eq!(board, Board::from_fn(size, entry));
        assert_eq!(board.to_bytes(), bytes);
        assert_eq!(Presses::from_bytes(size, &bytes).unwrap(), Presses::from_fn(size, entry));
        assert_eq!(Witness::from_bytes(size, &bytes).unwrap().to_string(), board.to_string());
        let from_bits = board.as_bits().map(|bits| Board::from_bits(size, bits.clone()).unwrap());
        assert_eq!(from_bits, (states == 2).then_some(board));
    }
}

#[test]
fn bitvec_keeps_each_index_in_any_storage_order_and_alignment() {
    fn check<T: BitStore, O: BitOrder>(dice: &mut Dice) {
        for (start, len) in [0, 3, 64].into_iter().flat_map(|start| AWKWARD.map(|len| (start, len)))
        {
            let whole: BitVec<T, O> = (0..start + len + 5).map(|_| dice.below(2) == 1).collect();
            let slice = &whole[start..start + len];
            let expected: Bits = (0..len).map(|index| slice[index]).collect();
            assert_eq!(Bits::from(slice), expected);
            assert_eq!(Bits::from(slice.to_bitvec()), expected);
            assert_eq!(expected.as_bitslice(), slice);
            assert_eq!(BitVec::from(expected), slice);
        }
    }
    let dice = &mut Dice::new(4);
    check::<usize, Lsb0>(dice);
    check::<usize, Msb0>(dice);
    check::<u8, Msb0>(dice);
    check::<u32, Lsb0>(dice);
}

#[test]
fn a_change_through_bitvec_stays_within_the_length() {
    for len in AWKWARD {
        let mut bits = Bits::zeros(len);
        bits.as_mut_bitslice().fill(true);
        assert_eq!(bits, Bits::from_ones(len, 0..len));
    }
}

#[test]
fn grids_and_matrices_go_in_and_out_of_bitvec() {
    let size = Size::new(7, 11).unwrap();
    let bytes = random_bytes(size.cells(), 2, &mut Dice::new(5));
    let bits: BitVec<u8, Msb0> = bytes.iter().map(|&byte| byte == 1).collect();

    let board = Board::from_bitslice(size, &bits).unwrap();
    assert_eq!(board.to_bytes(), bytes);
    assert_eq!(board.as_bitslice().unwrap(), bits);
    assert_eq!(Presses::from_bitslice(size, &bits).unwrap().to_bytes(), bytes);
    assert_eq!(Presses::from_fn(size, |_, _| 2).as_bitslice(), None);

    let matrix = Matrix::from_bitslices(bits.chunks(size.cols())).unwrap();
    assert_eq!(matrix, Matrix::from_bytes(size.rows(), size.cols(), &bytes).unwrap());
    assert_eq!(BitVec::from(matrix.row(1)), bits[11..22]);
}

#[test]
fn a_wrong_length_or_entry_is_refused() {
    let size = Size::square(2).unwrap();
    let refusals = [
        (Bits::from_bytes(&[0, 1, 2]).err(), "entry 2 is neither"),
        (Matrix::from_bytes(2, 3, &[0, 1, 0, 1, 0, 255]).err(), "entry (1, 2) is neither"),
        (Matrix::from_bytes(2, 3, &[0; 5]).err(), "needs 6 bytes, but got 5"),
        (Matrix::from_bytes(usize::MAX / 2 + 1, 2, &[]).err(), "but got 0"),
        (Matrix::from_words(2, 65, &[0; 3]).err(), "needs 4 words, but got 3"),
        (Board::from_bytes(size, &[0; 5]).err(), "needs 4 entries, but got 5"),
        (Presses::from_bits(size, Bits::zeros(3)).err(), "needs 4 entries, but got 3"),
        (Board::from_bitslice(size, bits![0; 5]).err(), "needs 4 entries, but got 5"),
        (Matrix::from_bitslices(bits![0; 5].chunks(3)).err(), "row 1 is not as long"),
    ];
    for (error, words) in refusals {
        let error = error.expect(words);
        assert!(error.kind() == ErrorKind::Input && error.to_string().contains(words), "{error}");
    }
}
