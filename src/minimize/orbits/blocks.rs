//! Choosing the subspace whose cosets are the blocks, and listing one block of each orbit.

use foldhash::HashSet;

use super::space::{AffineMap, Subspace, combined};
use crate::algebra::{Bits, Modulus};
use crate::base::{Result, Rng};
use crate::run::Call;

/// The table of the blocks has at most so many bits.
const MOST_BLOCKS: f64 = (1 << 28) as f64;

pub struct Blocks {
    pub inner: Subspace,
    /// The coordinates that are no pivots of it. Their values, as digits, are a block's number.
    outer: Vec<usize>,
    /// The symmetries that keep it, as they act on those digits.
    pub maps: Vec<AffineMap>,
    /// With two states, each map's shift and images as numbers.
    packed: Vec<(u32, Vec<u32>)>,
    modulus: Modulus,
    pub cycles: f64,
}

impl Blocks {
    /// The best that the candidates give. `block_cycles` is the work for a block of some dimension.
    pub fn best(
        maps: &[AffineMap],
        dimension: usize,
        modulus: Modulus,
        block_cycles: &dyn Fn(usize) -> f64,
        call: &Call,
    ) -> Option<Self> {
        /// So many candidates are measured.
        const MEASURED: usize = 24;
        let mut all = Vec::<Self>::new();
        for inner in maps.iter().take(8).flat_map(|map| candidates(map, maps, modulus)) {
            call.check().ok()?;
            let count = f64::from(modulus.get()).powi((dimension - inner.pivots.len()) as i32);
            if !inner.pivots.is_empty()
                && (2.0..=MOST_BLOCKS).contains(&count)
                && all.iter().all(|it| it.inner != inner)
            {
                all.push(Self::new(inner, dimension, maps, modulus));
            }
        }
        // More symmetries are likely to give larger orbits, which need enough blocks to lie in.
        all.sort_by_key(|blocks| {
            (std::cmp::Reverse(blocks.maps.len()), blocks.count().ilog2().abs_diff(20))
        });
        all.truncate(MEASURED);
        for blocks in &mut all {
            let count = f64::from(blocks.count());
            let digits = blocks.outer.len() as f64;
            let per_image = if modulus.is_two() { 2.0 * digits } else { 30.0 * digits };
            let listing = count * blocks.maps.len() as f64 * per_image;
            blocks.cycles = listing
                + count / blocks.usual_orbit() as f64 * block_cycles(blocks.inner.pivots.len());
        }
        all.into_iter().min_by(|a, b| a.cycles.total_cmp(&b.cycles))
    }

    fn new(inner: Subspace, dimension: usize, maps: &[AffineMap], modulus: Modulus) -> Self {
        let outer = Vec::from_iter((0..dimension).filter(|it| !inner.pivots.contains(it)));
        let digits = |vector: &Vec<u8>| {
            let reduced = inner.reduced(vector.clone());
            Vec::from_iter(outer.iter().map(|&coordinate| reduced[coordinate]))
        };
        let on_blocks = |map: &AffineMap| AffineMap {
            images: outer.iter().map(|&coordinate| digits(&map.images[coordinate])).collect(),
            shift: digits(&map.shift),
        };
        let maps = Vec::from_iter(maps.iter().filter(|map| map.keeps(&inner)).map(on_blocks));
        let pack = |map: &AffineMap| {
            (number(&map.shift, modulus), map.images.iter().map(|it| number(it, modulus)).collect())
        };
        Self {
            packed: maps.iter().map(pack).collect(),
            inner,
            outer,
            maps,
            modulus,
            cycles: f64::INFINITY,
        }
    }

    fn count(&self) -> u32 {
        u32::from(self.modulus.get()).pow(self.outer.len() as u32)
    }

    fn digits(&self, block: u32) -> Vec<u8> {
        let base = u32::from(self.modulus.get());
        std::iter::successors(Some(block), |rest| Some(rest / base))
            .take(self.outer.len())
            .map(|it| (it % base) as u8)
            .collect()
    }

    /// The coordinates of some vector in a block.
    pub fn coordinates(&self, block: u32) -> Vec<u8> {
        let mut coordinates = vec![0; self.outer.len() + self.inner.pivots.len()];
        for (&coordinate, digit) in self.outer.iter().zip(self.digits(block)) {
            coordinates[coordinate] = digit;
        }
        coordinates
    }

    #[inline]
    fn image(&self, map: usize, block: u32) -> u32 {
        if self.modulus.is_two() {
            let (shift, images) = &self.packed[map];
            return images
                .iter()
                .zip(0..)
                .fold(*shift, |sum, (image, bit)| sum ^ (image * (block >> bit & 1)));
        }
        let AffineMap { images, shift } = &self.maps[map];
        number(&combined(shift.clone(), images, &self.digits(block), self.modulus), self.modulus)
    }

    /// Visits the blocks of an orbit for which `is_new` holds, which must hold only once for each.
    fn walk(&self, first: u32, mut is_new: impl FnMut(u32) -> bool) {
        let mut waiting = vec![first];
        while let Some(block) = waiting.pop() {
            waiting.extend(
                (0..self.maps.len())
                    .map(|map| self.image(map, block))
                    .filter(|&image| is_new(image)),
            );
        }
    }

    /// The size of the orbit of a block that was drawn at random, as far as it is quick to count.
    fn usual_orbit(&self) -> usize {
        const COUNTED: usize = 1 << 13;
        let first = Rng::new(1).below(self.count() as usize) as u32;
        let mut seen = HashSet::from_iter([first]);
        self.walk(first, |block| seen.len() < COUNTED && seen.insert(block));
        seen.len()
    }

    /// The first block of each orbit.
    pub fn representatives(&self, call: &Call) -> Result<Vec<u32>> {
        let mut is_seen = Bits::zeros(self.count() as usize);
        let mut firsts = Vec::new();
        call.begin("listing orbits", self.count().into());
        for first in 0..self.count() {
            call.pace(first as usize)?;
            if is_seen.get(first as usize) {
                continue;
            }
            call.check()?;
            firsts.push(first);
            self.walk(first, |block| {
                let is_new = !is_seen.get(block as usize);
                is_seen.set(block as usize, true);
                is_new
            });
        }
        Ok(firsts)
    }
}

fn number(digits: &[u8], modulus: Modulus) -> u32 {
    digits
        .iter()
        .rev()
        .fold(0, |number, &digit| number * u32::from(modulus.get()) + u32::from(digit))
}

/// Subspaces that a map `g` keeps, as does every map that commutes with it: the images of polynomials
/// in `g`. A sum such as `g + g² + g⁴ + …` over a whole cycle has all its eigenvalues in the prime
/// field, so taking one of them away leaves a proper subspace (as in Berlekamp's factoring). Each is
/// also closed under all the maps, in case that leaves it proper.
fn candidates(map: &AffineMap, all: &[AffineMap], modulus: Modulus) -> Vec<Subspace> {
    const LONGEST_PERIOD: usize = 256;
    let prime = usize::from(modulus.get());
    let dimension = map.shift.len();
    let apply = |to: &[Vec<u8>], images: &[Vec<u8>]| {
        Vec::from_iter(to.iter().map(|it| combined(vec![0; dimension], images, it, modulus)))
    };
    let identity = Vec::from_iter(
        (0..dimension).map(|row| Vec::from_iter((0..dimension).map(|col| u8::from(row == col)))),
    );
    let next_power =
        |power: &Vec<Vec<u8>>| Some(apply(power, &map.images)).filter(|next| *next != identity);
    let powers = Vec::from_iter(
        std::iter::successors(Some(identity.clone()), next_power).take(LONGEST_PERIOD),
    );
    let cycle = |first: usize| {
        let mut exponents = Vec::new();
        let mut exponent = first % powers.len();
        while !exponents.contains(&exponent) {
            exponents.push(exponent);
            exponent = exponent * prime % powers.len();
        }
        exponents
    };
    let mut subspaces = Vec::new();
    for exponents in [vec![1 % powers.len()]].into_iter().chain([1, 2, 3, 5, 7, 11].map(cycle)) {
        for eigenvalue in 0..modulus.get().min(3) {
            let row = |row: usize| {
                let terms = Vec::from_iter(
                    exponents
                        .iter()
                        .map(|&it| powers[it][row].clone())
                        .chain([identity[row].clone()]),
                );
                let factors =
                    Vec::from_iter(exponents.iter().map(|_| 1).chain([modulus.neg(eigenvalue)]));
                combined(vec![0; dimension], &terms, &factors, modulus)
            };
            let polynomial = Vec::from_iter((0..dimension).map(row));
            let mut image = Subspace::spanned_by(polynomial.clone(), modulus);
            // Where `g` has a repeated eigenvalue, each further power leaves less.
            while !subspaces.contains(&image) {
                let next = Subspace::spanned_by(apply(image.rows(), &polynomial), modulus);
                subspaces.push(std::mem::replace(&mut image, next));
            }
        }
    }
    let closures = Vec::from_iter(subspaces.iter().map(|it| closure(it, all, modulus)));
    subspaces.into_iter().chain(closures).collect()
}

fn closure(subspace: &Subspace, maps: &[AffineMap], modulus: Modulus) -> Subspace {
    let mut closed = subspace.clone();
    let mut waiting = subspace.rows().to_vec();
    while let Some(vector) = waiting.pop() {
        waiting.extend(
            maps.iter()
                .map(|map| map.linear_part(&vector, modulus))
                .filter(|image| closed.insert(image.clone())),
        );
    }
    closed
}
