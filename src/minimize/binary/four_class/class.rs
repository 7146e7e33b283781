//! One class of terms, as a function of its key.

use super::linear::{KeyMap, dots, from_words};
use crate::algebra::gf2::Span;
use crate::base::Rng;
use crate::minimize::binary::code::{Code, Word, add};
use crate::minimize::binary::objective::Objective;
use crate::minimize::binary::transform;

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
    pub on_keys: Objective,
    /// Scatters keys over a filter. It is linear, so a sum's hash is the sum of the hashes.
    pub hash: KeyMap<u32>,
}

impl Class {
    pub fn new(objective: &Objective, label: u8) -> Option<Self> {
        let (mut span, mut basis, mut terms, mut keyed) =
            (Span::default(), Vec::new(), Vec::new(), Vec::new());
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
        keyed.into_iter().for_each(|(column, term)| on_keys.push(&[column], term));
        let mut rng = Rng::new(label.into());
        let hash = KeyMap::new(basis.iter().map(|_| rng.word() as u32));
        Some(Self {
            rank: basis.len(),
            dimension: objective.dimension,
            basis,
            terms,
            on_keys,
            hash,
        })
    }

    pub fn key(&self, choice: u128) -> u64 {
        dots(&self.basis, choice) as u64
    }

    pub fn cycles(&self) -> f64 {
        transform::cycles(self.rank, self.terms.len())
    }
}

/// Finds the agreement of any key, from a table of words for each four bits of it.
pub(super) struct Scorer {
    code: Code,
    tables: Vec<Vec<Word>>,
    total: i64,
}

impl Scorer {
    pub fn new(class: &Class) -> Self {
        let mut code = Code::new(&class.on_keys);
        let tabulate = |directions: &[Word]| {
            let mut table = vec![vec![Default::default(); code.point.len()]];
            for direction in directions {
                table.extend(table.clone().into_iter().map(|mut word| {
                    add(&mut word, direction);
                    word
                }));
            }
            table
        };
        let tables = std::mem::take(&mut code.directions).chunks(4).map(tabulate).collect();
        Self { code, tables, total: class.on_keys.total() as i64 }
    }

    #[inline(always)]
    pub fn agreement(&self, key: u64, word: &mut Word) -> i64 {
        word.clone_from(&self.code.point);
        for (index, table) in self.tables.iter().enumerate() {
            add(&mut word[..self.code.scale.0.len()], &table[(key >> (4 * index)) as usize % 16]);
        }
        self.total - 2 * self.code.scale.cost(word.iter().copied()) as i64
    }
}
