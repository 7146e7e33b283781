//! Vector back ends.
//!
//! Most kernels are safe loops over fixed-size arrays, which [`vectorized!`] compiles once for
//! each back end. Only the products of matrices and carry-less multiplication need intrinsics.

#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod aarch64;
mod left_factor;
mod portable;
pub(crate) mod tile;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86_64;

use std::fmt;
use std::ops::BitXorAssign;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::base::{Error, Result, names};
pub(crate) use left_factor::LeftFactor;

/// A set of vector instructions. Holding one proves that this CPU has them.
///
/// | Name | Needs |
/// |---|---|
/// | `portable` | nothing |
/// | `avx2` | AVX2, BMI2, POPCNT and PCLMULQDQ |
/// | `avx512` | also AVX-512 (F, BW, VL, VPOPCNTDQ) and GFNI |
/// | `neon` | 64-bit ARM with PMULL |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86_64::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86_64::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(aarch64::Neon),
}

const NAMES: [&str; 4] = ["portable", "avx2", "avx512", "neon"];

impl Backend {
    /// The back ends that this CPU has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels = [
            Some(Level::Portable),
            #[cfg(target_arch = "x86_64")]
            x86_64::Avx2::detect().map(Level::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86_64::Avx512::detect().map(Level::Avx512),
            #[cfg(target_arch = "aarch64")]
            aarch64::Neon::detect().map(Level::Neon),
        ];
        levels.into_iter().flatten().map(Self)
    }

    /// The fastest back end that this CPU has.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Level::Portable))
    }

    /// The name that [`FromStr`] takes.
    pub fn name(self) -> &'static str {
        match self.0 {
            Level::Portable => NAMES[0],
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => NAMES[1],
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => NAMES[2],
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => NAMES[3],
        }
    }

    /// Use [`vectorized!`], which sees that `kernel` is inlined.
    #[inline(always)]
    pub(crate) fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        match self.0 {
            Level::Portable => kernel(),
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(cpu) => cpu.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(cpu) => cpu.run(kernel),
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => kernel(),
        }
    }

    /// Whether it has an instruction for products of bit matrices.
    pub(crate) fn multiplies_bit_blocks(self) -> bool {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => true,
            _ => false,
        }
    }

    /// `sums += left · right` over GF(2), where `right` has [`CacheLine::BITS`] rows.
    pub(crate) fn add_product(
        self,
        sums: &mut [CacheLine],
        left: &[CacheLine],
        right: &[CacheLine],
        scratch: &mut Vec<CacheLine>,
    ) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(cpu) => cpu.add_product(sums, left, right, scratch),
            _ => vectorized!(self, portable::add_product(sums, left, right, scratch)),
        }
    }

    /// `sum += left · right` for polynomials over GF(2), by the schoolbook method.
    pub(crate) fn add_carryless_product(self, sum: &mut [u64], left: &[u64], right: &[u64]) {
        match self.0 {
            Level::Portable => portable::add_carryless_product(sum, left, right),
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(cpu) => cpu.add_carryless_product(sum, left, right),
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(cpu) => cpu.avx2().add_carryless_product(sum, left, right),
            #[cfg(target_arch = "aarch64")]
            Level::Neon(cpu) => cpu.add_carryless_product(sum, left, right),
        }
    }
}

/// The back end that the variable `UNLIT_BACKEND` names, if this CPU has it, and else the best.
impl Default for Backend {
    fn default() -> Self {
        static CHOSEN: LazyLock<Option<Backend>> =
            LazyLock::new(|| std::env::var("UNLIT_BACKEND").ok()?.parse().ok());
        CHOSEN.unwrap_or_else(Self::best)
    }
}

impl FromStr for Backend {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        if !NAMES.contains(&name) {
            return Err(names::unknown("back end", name, NAMES));
        }
        Self::available().find(|backend| backend.name() == name).ok_or_else(|| {
            Error::unsupported(format!("this CPU lacks the instructions for {name}"))
                .hint(format!("its best back end is {}", Self::best()))
        })
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Evaluates an expression with a back end's instructions. Only code that is inlined into it
/// gains, so its hot callees are `#[inline(always)]`.
macro_rules! vectorized {
    ($backend:expr, $body:expr) => {
        $backend.run(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorized;

/// A cache line of bits, which is also the widest vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct CacheLine(pub [u64; 8]);

impl CacheLine {
    pub const BITS: usize = 512;
    pub const WORDS: usize = 8;
    pub const ZERO: Self = Self([0; 8]);

    /// Cache line `index` of a run of words, with zeros past their end.
    #[inline(always)]
    pub fn of(words: &[u64], index: usize) -> Self {
        Self(std::array::from_fn(|word| words.get(index * Self::WORDS + word).map_or(0, |&w| w)))
    }

    #[inline(always)]
    pub fn get(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn flip_if(&mut self, bit: usize, condition: bool) {
        self.0[bit / 64] ^= u64::from(condition) << (bit % 64);
    }

    #[inline(always)]
    pub fn is_zero(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn first_one(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> bool {
        (0..Self::WORDS).fold(0, |sum, i| sum ^ self.0[i] & other.0[i]).count_ones() % 2 == 1
    }

    /// Adds `other` if `condition` holds, with no branch to mispredict.
    #[inline(always)]
    pub fn add_if(&mut self, other: &Self, condition: bool) {
        let mask = u64::from(condition).wrapping_neg();
        for i in 0..Self::WORDS {
            self.0[i] ^= other.0[i] & mask;
        }
    }
}

impl BitXorAssign<&Self> for CacheLine {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: &Self) {
        for i in 0..Self::WORDS {
            self.0[i] ^= other.0[i];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    fn random_lines(rng: &mut Rng, count: usize, one_in: usize) -> Vec<CacheLine> {
        let mut word = |_| if rng.below(one_in) == 0 { rng.word() } else { 0 };
        (0..count).map(|_| CacheLine(std::array::from_fn(&mut word))).collect()
    }

    #[test]
    fn matrix_products_match_a_plain_loop() {
        let mut rng = Rng::new(1);
        let few = [(0, 1), (1, 1), (31, 1), (33, 200), (64, 1), (191, 1)];
        let many = [(193, 1), (700, 1), (700, 300), (2049, 1), (4199, 40)];
        for (rows, one_in) in few.into_iter().chain(many) {
            let [start, left] = [1, one_in].map(|one_in| random_lines(&mut rng, rows, one_in));
            let right = random_lines(&mut rng, CacheLine::BITS, one_in);
            let mut expected = start.clone();
            for (sum, factors) in expected.iter_mut().zip(&left) {
                for k in (0..CacheLine::BITS).filter(|&k| factors.get(k)) {
                    *sum ^= &right[k];
                }
            }
            for backend in Backend::available() {
                let mut sums = start.clone();
                backend.add_product(&mut sums, &left, &right, &mut Vec::new());
                assert_eq!(sums, expected, "{backend}, {rows} rows");
                let factor = LeftFactor::new(&left, usize::MAX, backend);
                let mut sums = start.clone();
                let (upper, lower) = sums.split_at_mut(rows / 500);
                factor.add_product(upper, 0, &right, &mut Vec::new());
                factor.add_product(lower, upper.len(), &right, &mut Vec::new());
                assert_eq!(sums, expected, "{backend}, {rows} rows made ready");
            }
        }
    }

    #[test]
    fn carryless_products_match_a_plain_loop() {
        let mut rng = Rng::new(2);
        for (m, n) in [(0, 3), (1, 1), (1, 6), (5, 2), (7, 9)] {
            let [left, right] = [m, n].map(|len| (0..len).map(|_| rng.word()).collect::<Vec<_>>());
            let mut expected = vec![0; m + n];
            for (i, j) in (0..64 * m).flat_map(|i| (0..64 * n).map(move |j| (i, j))) {
                let bit = left[i / 64] >> (i % 64) & right[j / 64] >> (j % 64) & 1;
                expected[(i + j) / 64] ^= bit << ((i + j) % 64);
            }
            for backend in Backend::available() {
                let mut sum = vec![0; m + n];
                backend.add_carryless_product(&mut sum, &left, &right);
                assert_eq!(sum, expected, "{backend}");
            }
        }
    }
}
