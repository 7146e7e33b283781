//! Generators in minimal-span form (Kschischang and Sorokine, 1995).
//!
//! Modulo a prime power `p^e`, an entry's *key* is its place and then how often `p` divides it.
//! A vector's *first key* is that of its first nonzero entry. Take one generator for each first key
//! that occurs in the kernel. These are a p-basis (Vazirani, Saran and Rajan, 1996): every kernel
//! vector is exactly one sum of them with multiples below `p`. The spans are shortest once the keys
//! of the last entries are distinct too.

use super::Generator;
use crate::algebra::Modulus;
use crate::run::Call;

/// A vector that holds only the entries from its first nonzero one to its last.
#[derive(Clone, Debug, Default)]
pub(super) struct Span {
    start: usize,
    entries: Vec<u8>,
}

impl Span {
    pub fn new(start: usize, entries: Vec<u8>) -> Self {
        let mut span = Self { start, entries };
        span.trim();
        span
    }

    pub fn from_sparse(entries: &[(usize, u8)]) -> Self {
        let places = || entries.iter().map(|&(place, _)| place);
        let (Some(start), Some(last)) = (places().min(), places().max()) else {
            return Self::default();
        };
        let mut dense = vec![0; last + 1 - start];
        for &(place, entry) in entries.iter() {
            dense[place - start] = entry;
        }
        Self::new(start, dense)
    }

    pub fn start(&self) -> usize {
        self.start
    }

    /// Just past the last entry.
    pub fn end(&self) -> usize {
        self.start + self.entries.len()
    }

    pub fn at(&self, place: usize) -> u8 {
        self.entries.get(place.wrapping_sub(self.start)).copied().unwrap_or(0)
    }

    pub fn entries(&self) -> impl Iterator<Item = u8> {
        self.entries.iter().copied()
    }

    /// `sums += factor · self`, where `sums` has every place.
    pub fn add_to(&self, sums: &mut [u8], factor: u8, modulus: Modulus) {
        modulus.add_scaled(&mut sums[self.start..], &self.entries, factor);
    }

    fn is_zero(&self) -> bool {
        self.entries.is_empty()
    }

    fn trim(&mut self) {
        self.entries.truncate(
            self.entries.iter().rposition(|&entry| entry != 0).map_or(0, |last| last + 1),
        );
        let zeros = self.entries.iter().take_while(|&&entry| entry == 0).count();
        self.entries.drain(..zeros);
        self.start += zeros;
    }

    fn map(&self, change: impl Fn(u8) -> u8) -> Self {
        Self::new(self.start, self.entries().map(change).collect())
    }

    fn add_scaled(&mut self, other: &Self, factor: u8, modulus: Modulus) {
        if other.is_zero() {
            return;
        } else if self.is_zero() {
            self.start = other.start;
        } else if other.start < self.start {
            self.entries.splice(..0, std::iter::repeat_n(0, self.start - other.start));
            self.start = other.start;
        }
        self.entries.resize(self.end().max(other.end()) - self.start, 0);
        modulus.add_scaled(&mut self.entries[other.start - self.start..], &other.entries, factor);
        self.trim();
    }
}

/// The cycles that planning has left.
pub(in crate::minimize) struct Effort<'a> {
    pub left: f64,
    steps: usize,
    call: &'a Call,
}

impl<'a> Effort<'a> {
    pub fn new(cycles: f64, call: &'a Call) -> Self {
        Self { left: cycles, steps: 0, call }
    }

    /// `None` once the cycles or the time are used up.
    pub fn spend(&mut self, cycles: f64) -> Option<()> {
        (self.left, self.steps) = (self.left - cycles, self.steps + 1);
        let is_time_up =
            (cycles > 1e5 || self.steps.is_multiple_of(1 << 10)) && self.call.is_spent();
        (self.left >= 0.0 && !is_time_up).then_some(())
    }

    fn spend_on(&mut self, entries: usize) -> Option<()> {
        self.spend(80.0 + entries as f64 / 6.0)
    }
}

/// The minimal-span generators of the group that these generate.
pub(super) fn of_generators(
    spans: &[Span],
    places: usize,
    modulus: Modulus,
    effort: &mut Effort,
) -> Option<Vec<Generator>> {
    let mut generators = Vec::new();
    for ring in Ring::all(modulus) {
        let own = spans.iter().map(|span| ring.reduce(span));
        generators.extend(ring.lift(ring.minimal(own, places, effort)?, modulus));
    }
    Some(generators)
}

/// The minimal-span generators of the kernel of the matrix with these columns. Its equations must be
/// sorted by their last places, which keeps the elimination within a band.
pub(super) fn of_columns(
    columns: &[Span],
    equations: usize,
    modulus: Modulus,
    effort: &mut Effort,
) -> Option<Vec<Generator>> {
    let mut generators = Vec::new();
    for ring in Ring::all(modulus) {
        let mut echelon = Echelon::new(&ring, equations);
        for (place, column) in columns.iter().enumerate() {
            echelon.insert(
                Tracked { vector: ring.reduce(column), recipe: Span::new(place, vec![1]) },
                effort,
            )?;
        }
        generators.extend(
            ring.lift(ring.minimal(echelon.relations.into_iter(), columns.len(), effort)?, modulus),
        );
    }
    Some(generators)
}

/// The integers modulo a prime power.
struct Ring {
    prime: u8,
    modulus: Modulus,
    exponent: usize,
    /// For each entry but 0: how often the prime divides it, and what is left, modulo the prime.
    factored: Vec<(usize, u8)>,
    inverses: Vec<u8>,
}

impl Ring {
    fn all(modulus: Modulus) -> impl Iterator<Item = Self> {
        modulus.prime_powers().map(|(prime, modulus)| {
            let mut factored = vec![(0, 0)];
            for entry in 1..modulus.get() {
                let (valuation, unit) = factored[usize::from(entry / prime)];
                factored.push(if entry % prime == 0 {
                    (valuation + 1, unit)
                } else {
                    (0, entry % prime)
                });
            }
            let inverses =
                (0..prime).map(|unit| modulus.inverse(unit).unwrap_or(0) % prime).collect();
            Self {
                prime,
                modulus,
                exponent: modulus.get().ilog(prime) as usize,
                factored,
                inverses,
            }
        })
    }

    fn reduce(&self, span: &Span) -> Span {
        if span.entries().all(|entry| entry < self.modulus.get()) {
            span.clone()
        } else {
            span.map(|entry| entry % self.modulus.get())
        }
    }

    /// The vectors modulo K that are these modulo this prime power, and 0 modulo the others.
    fn lift(&self, spans: Vec<Span>, whole: Modulus) -> impl Iterator<Item = Generator> {
        // Any unit multiple generates the same vectors, so the cofactor itself will do.
        let cofactor = whole.get() / self.modulus.get();
        spans.into_iter().map(move |span| Generator {
            span: if cofactor == 1 { span } else { span.map(|entry| entry * cofactor) },
            radix: self.prime,
        })
    }

    fn key(&self, span: &Span, place: usize) -> usize {
        place * self.exponent + self.factored[usize::from(span.at(place))].0
    }

    /// The multiple of `other` that raises the key of `span` at a place where they have the same.
    fn cancelling(&self, span: &Span, other: &Span, place: usize) -> u8 {
        let [own, others] = [span, other].map(|span| self.factored[usize::from(span.at(place))].1);
        let ratio =
            u16::from(own) * u16::from(self.inverses[usize::from(others)]) % u16::from(self.prime);
        self.prime - ratio as u8
    }

    fn minimal(
        &self,
        spans: impl Iterator<Item = Span>,
        places: usize,
        effort: &mut Effort,
    ) -> Option<Vec<Span>> {
        let mut echelon = Echelon::new(self, places);
        for vector in spans {
            echelon.insert(Tracked { vector, recipe: Span::default() }, effort)?;
        }
        // Adding a generator that starts later leaves the first key as it is.
        let mut minimal = Vec::<Span>::new();
        let mut by_last_key = vec![None; echelon.by_first_key.len()];
        for Tracked { vector: mut span, .. } in echelon.by_first_key.into_iter().rev().flatten() {
            while let Some(index) = by_last_key[self.key(&span, span.end() - 1)] {
                let other: &Span = &minimal[index];
                effort.spend_on(other.entries.len())?;
                span.add_scaled(other, self.cancelling(&span, other, span.end() - 1), self.modulus);
            }
            by_last_key[self.key(&span, span.end() - 1)] = Some(minimal.len());
            minimal.push(span);
        }
        Some(minimal)
    }
}

/// A vector, and if it is wanted, the sum of the given vectors that it is.
struct Tracked {
    vector: Span,
    recipe: Span,
}

/// Vectors with distinct first keys, such that `p` times any of them is a combination of them.
struct Echelon<'a> {
    ring: &'a Ring,
    by_first_key: Vec<Option<Tracked>>,
    /// Recipes that generate all those that give 0.
    relations: Vec<Span>,
}

impl<'a> Echelon<'a> {
    fn new(ring: &'a Ring, places: usize) -> Self {
        Self {
            ring,
            by_first_key: (0..places * ring.exponent).map(|_| None).collect(),
            relations: Vec::new(),
        }
    }

    fn insert(&mut self, mut new: Tracked, effort: &mut Effort) -> Option<()> {
        let Ring { prime, modulus, exponent, .. } = *self.ring;
        while !new.vector.is_zero() {
            effort.spend_on(new.vector.entries.len() + new.recipe.entries.len())?;
            let place = new.vector.start;
            match &mut self.by_first_key[self.ring.key(&new.vector, place)] {
                Some(held) => {
                    // Keeping the more compact one keeps all later work short.
                    let sprawl = |tracked: &Tracked| {
                        (std::cmp::Reverse(tracked.recipe.start), tracked.vector.end())
                    };
                    if sprawl(&new) < sprawl(held) {
                        std::mem::swap(&mut new, held);
                    }
                    let factor = self.ring.cancelling(&new.vector, &held.vector, place);
                    new.vector.add_scaled(&held.vector, factor, modulus);
                    new.recipe.add_scaled(&held.recipe, factor, modulus);
                }
                vacant => {
                    let times_prime = |span: &Span| {
                        if exponent == 1 {
                            Span::default()
                        } else {
                            span.map(|entry| modulus.mul(entry, prime))
                        }
                    };
                    let multiple = Tracked {
                        vector: times_prime(&new.vector),
                        recipe: times_prime(&new.recipe),
                    };
                    *vacant = Some(std::mem::replace(&mut new, multiple));
                }
            }
        }
        self.relations.extend((!new.recipe.is_zero()).then_some(new.recipe));
        Some(())
    }
}
