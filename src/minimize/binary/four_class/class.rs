//! One class of terms, as a function of its key.

use std::sync::OnceLock;

use super::linear::{KeyMap, dots, from_words};
use crate::algebra::gf2::Span;
use crate::base::Rng;
use crate::minimize::binary::code::{Code, Scale};
use crate::minimize::binary::objective::Objective;
use crate::run::CacheLine;

const MAX_RANK: usize = 48;

pub(super) struct Class {
    pub rank: usize,
    /// The dimension of a whole choice.
    pub dimension: usize,
    /// Bit `i` of a choice's key is its inner product with `basis[i]`.
    basis: Vec<u128>,
    /// Each term's column and bias, sorted.
    pub terms: Vec<(u128, i32)>,
    /// The same terms, with columns that act on keys.
    on_keys: Objective,
    /// The variance of the agreement over all keys.
    pub variance: u64,
    /// A key's agreement, less its value.
    pub offset: i64,
    /// Scatters keys over filters and shards. It is linear: a sum's hash is the sum of the hashes.
    pub hash: KeyMap<u64>,
    scorer: OnceLock<Scorer>,
}

impl Class {
    pub fn new(objective: &Objective, label: u8) -> Option<Self> {
        let mut span = Span::default();
        let mut basis = Vec::new();
        let mut terms = Vec::new();
        let mut keyed = Vec::new();
        for (column, &term) in objective.iter().filter(|(_, term)| term.class == label) {
            keyed.push((span.insert(column) as u64, term));
            terms.push((from_words(column), term.bias));
            if span.rank() > MAX_RANK {
                return None;
            } else if span.rank() > basis.len() {
                basis.push(from_words(column));
            }
        }
        terms.sort_unstable();
        let mut on_keys = Objective::new(basis.len());
        for (column, term) in keyed {
            on_keys.push(&[column], term);
        }
        let variance = terms.iter().map(|&(_, bias)| u64::from(bias.unsigned_abs()).pow(2)).sum();
        let mut rng = Rng::new(label.into());
        Some(Self {
            rank: basis.len(),
            dimension: objective.dimension,
            offset: offset(basis.len(), objective.dimension, variance),
            hash: KeyMap::new(basis.iter().map(|_| rng.word())),
            basis,
            terms,
            on_keys,
            variance,
            scorer: OnceLock::new(),
        })
    }

    pub fn key(&self, choice: u128) -> u64 {
        dots(&self.basis, choice) as u64
    }

    /// Changes with the hash of any choice's key.
    pub fn hash_digest(&self) -> u64 {
        let hashes = (0..self.dimension).map(|bit| self.hash.apply(self.key(1 << bit)));
        hashes.fold(0, |digest, hash| Rng::new(digest ^ hash).word())
    }

    /// The terms as a function of which of the `directions` are added to `origin`.
    pub fn terms_along(&self, directions: &[u64], origin: u64) -> Vec<(u64, i32)> {
        let directions: Vec<u128> = directions.iter().map(|&key| key.into()).collect();
        let terms = self.on_keys.iter().map(|(column, term)| {
            let is_flipped = (column[0] & origin).count_ones() % 2 == 1;
            let bias = if is_flipped { -term.bias } else { term.bias };
            (dots(&directions, column[0].into()) as u64, bias)
        });
        terms.collect()
    }

    #[inline(always)]
    pub fn value(&self, key: u64) -> i64 {
        self.scorer.get_or_init(|| Scorer::new(&self.on_keys)).agreement(key) - self.offset
    }
}

/// About the agreement that `2^(dimension/4)` keys would pass if it were normally distributed, so
/// that all classes have as many keys above 0. Any offsets are correct that are equal for classes
/// of equal terms. They decide each shard's share, so they use no floating point.
fn offset(rank: usize, dimension: usize, variance: u64) -> i64 {
    // One key in 2^n lies z deviations out, where z² is about 2n·ln 2 − 2.
    const TWO_LN_2_PER_MILLE: u128 = 1386;
    let quarter_bits = (4 * rank).saturating_sub(dimension) as u128;
    let squared_per_mille = (TWO_LN_2_PER_MILLE * quarter_bits / 4).saturating_sub(2000);
    (u128::from(variance) * squared_per_mille / 1000).isqrt() as i64
}

/// Finds the agreement of any key, from a table for each four bits of it.
struct Scorer {
    scale: Scale,
    /// For each line of terms, what each four bits of a key add to it.
    lines: Vec<(CacheLine, Vec<[CacheLine; 16]>)>,
    total: i64,
}

impl Scorer {
    fn new(on_keys: &Objective) -> Self {
        let Code { scale, point, directions } = Code::new(on_keys);
        let tabulate = |line: usize, directions: &[Vec<CacheLine>]| {
            let mut table = [CacheLine::ZERO; 16];
            for bits in 1..1usize << directions.len() {
                table[bits] = table[bits & (bits - 1)];
                table[bits] ^= &directions[bits.trailing_zeros() as usize][line];
            }
            table
        };
        let tables = |line| directions.chunks(4).map(|four| tabulate(line, four)).collect();
        let lines = (0..scale.0.len()).map(|line| (point[line], tables(line))).collect();
        Self { scale, lines, total: on_keys.total() as i64 }
    }

    #[inline(always)]
    fn agreement(&self, key: u64) -> i64 {
        let mut cost = 0;
        for (&power, (start, tables)) in self.scale.0.iter().zip(&self.lines) {
            let mut disagreeing = *start;
            let mut bits = key;
            for table in tables {
                disagreeing ^= &table[bits as usize % 16];
                bits >>= 4;
            }
            let count: u32 = disagreeing.0.iter().map(|word| word.count_ones()).sum();
            cost += i64::from(count) << power;
        }
        self.total - 2 * cost
    }
}
