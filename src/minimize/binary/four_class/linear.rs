//! Small linear maps over GF(2).

use std::ops::BitXor;

use crate::algebra::gf2::Span;

pub(super) fn to_words(vector: u128) -> [u64; 2] {
    [vector as u64, (vector >> 64) as u64]
}

pub(super) fn from_words(words: &[u64]) -> u128 {
    words.iter().rev().fold(0, |vector, &word| vector << 64 | u128::from(word))
}

/// The sum of the `images` that the bits of `vector` pick.
pub(super) fn combine<T: Copy + Default + BitXor<Output = T>>(images: &[T], vector: u128) -> T {
    let picked = images.iter().enumerate().filter(|&(bit, _)| vector >> bit & 1 == 1);
    picked.fold(T::default(), |sum, (_, &image)| sum ^ image)
}

/// The inner product of `vector` with each of `rows`, as bits.
pub(super) fn dots(rows: &[u128], vector: u128) -> u128 {
    rows.iter().rev().fold(0, |bits, row| bits << 1 | u128::from((row & vector).count_ones() % 2))
}

/// A linear map from keys, tabulated a byte at a time.
pub(super) struct KeyMap<T>(Vec<[T; 256]>);

impl<T: Copy + Default + BitXor<Output = T>> KeyMap<T> {
    pub fn new(images: impl IntoIterator<Item = T>) -> Self {
        let tabulate = |images: &[T]| {
            let mut table = [T::default(); 256];
            for byte in 1..1usize << images.len() {
                table[byte] = table[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
            }
            table
        };
        Self(images.into_iter().collect::<Vec<T>>().chunks(8).map(tabulate).collect())
    }

    #[inline(always)]
    pub fn apply(&self, key: u64) -> T {
        self.0
            .iter()
            .zip(key.to_le_bytes())
            .fold(T::default(), |sum, (table, byte)| sum ^ table[usize::from(byte)])
    }
}

/// A linear map from keys to keys, and then a shift.
pub(super) struct AffineMap {
    pub linear: KeyMap<u64>,
    shift: u64,
}

impl AffineMap {
    /// Tabulates `map`, which is affine on keys of `rank` bits.
    pub fn new(rank: usize, map: impl Fn(u64) -> u64) -> Self {
        let shift = map(0);
        Self { linear: KeyMap::new((0..rank).map(|bit| map(1 << bit) ^ shift)), shift }
    }

    #[inline(always)]
    pub fn apply(&self, key: u64) -> u64 {
        self.linear.apply(key) ^ self.shift
    }
}

/// The way back from the image of a linear map to its arguments.
pub(super) struct Preimages {
    image: Span,
    /// The argument that gives each basis vector of the image.
    sources: Vec<u128>,
    /// A basis of the arguments that map to 0.
    pub kernel: Vec<u128>,
}

impl Preimages {
    /// Takes the image of each unit vector.
    pub fn new(images: impl Iterator<Item = u128>) -> Self {
        let mut preimages =
            Self { image: Span::default(), sources: Vec::new(), kernel: Vec::new() };
        for (bit, image) in images.enumerate() {
            let coordinates = preimages.image.insert(&to_words(image));
            if preimages.image.rank() > preimages.sources.len() {
                preimages.sources.push(1 << bit);
            } else {
                preimages.kernel.push(combine(&preimages.sources, coordinates) ^ 1 << bit);
            }
        }
        preimages
    }

    /// An argument and a syndrome, both linear in `vector`. The argument maps to `vector` if the
    /// syndrome is 0, and otherwise none does.
    pub fn find(&self, vector: u128) -> (u128, u128) {
        let (coordinates, remainder) = self.image.split(&to_words(vector));
        (combine(&self.sources, coordinates), from_words(&remainder))
    }
}
