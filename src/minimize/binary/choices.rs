//! A two-state coset as an objective on choices, and the way back to its vectors.

use std::sync::Arc;

use num_bigint::BigUint;

use super::coordinates::{Coordinates, reduce};
use super::four_class::Symmetry;
use super::objective::Objective;
use super::transform::{Spectrum, Wanted};
use crate::algebra::{Bits, Digits};
use crate::base::Result;
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::{Incumbent, Rest};
use crate::minimize::listing::Vectors;
use crate::minimize::{Division, Hints, Problem, Search};
use crate::run::{Call, Share};

/// An incumbent that holds a choice as a number, since the least number is the least vector.
pub(super) type BestChoice<'a> = Incumbent<'a, BigUint>;

/// The number with these words, lowest first.
pub(super) fn number_of(words: impl IntoIterator<Item = u64>) -> BigUint {
    BigUint::new(words.into_iter().flat_map(|word| [word as u32, (word >> 32) as u32]).collect())
}

pub(in crate::minimize) struct Choices {
    pub(super) objective: Objective,
    coordinates: Coordinates,
}

impl Choices {
    /// The coset's own, made when it is first asked for. `None` if there are more than two states,
    /// or making it would pass the allowance, the time or the memory.
    pub(super) fn of<'c>(coset: &'c Coset, allowance: f64, call: &Call) -> Option<&'c Self> {
        let problem = &coset.problem;
        let dimension = problem.dimension() as f64;
        let len = problem.len as f64;
        let cycles = 5e4
            + len * (2.0 + dimension / 32.0)
            + len.min(dimension.exp2()) * dimension * dimension / 512.0;
        if !problem.modulus.is_two() || coset.choices.get().is_none() && cycles > allowance {
            return None;
        }
        let make = || {
            let hints = coset.hints();
            let wants_classes = !coset.keeps_ties || coset.request.search == Search::FourClass;
            let classes = wants_classes.then_some(&hints as &dyn Hints);
            let (objective, coordinates) = reduce(&coset.start, problem, classes, call).ok()?;
            Some(Self { objective, coordinates })
        };
        coset.choices.get_or_init(make).as_ref()
    }

    /// Runs a search on choices, from the incumbent's, and tells the incumbent what it found.
    pub(super) fn search<T>(
        coset: &Coset,
        incumbent: &Incumbent,
        call: &Call,
        search: impl FnOnce(&Self, &BestChoice) -> T,
    ) -> T {
        let choices = Self::planned(coset);
        let fixed = choices.fixed();
        let first = choices.coordinates.choice_of(&incumbent.best().support());
        let rest =
            Rest { lower: incumbent.rest.lower + fixed, upper: incumbent.rest.upper + fixed };
        let best = BestChoice::new(
            incumbent.cost() - fixed,
            number_of(first.words().iter().copied()),
            rest,
            call,
        );
        best.raise(incumbent.lower().saturating_sub(fixed));
        let result = search(choices, &best);
        let last = Bits::from_words(best.best().to_u64_digits(), first.len());
        if last != first {
            coset.offer(incumbent, Digits::Binary(choices.vector(&last, coset)));
        }
        incumbent.raise(best.lower() + fixed);
        result
    }

    /// What a vector costs beyond its choice.
    pub(super) fn fixed(&self) -> u64 {
        self.coordinates.fixed
    }

    pub(super) fn planned<'c>(coset: &'c Coset) -> &'c Self {
        coset
            .choices
            .get()
            .and_then(Option::as_ref)
            .expect("a search on choices is planned from them")
    }

    fn vector(&self, choice: &Bits, coset: &Coset) -> Bits {
        self.coordinates.solution_for(choice, &coset.start.support(), &*coset.problem.kernel)
    }

    /// The coordinates say which vector a choice is, and the terms steer the searches.
    pub(super) fn division(search: &str, coset: &Coset) -> Division {
        let Self { objective, coordinates } = Self::planned(coset);
        let terms = objective.iter().flat_map(|(column, term)| {
            column.iter().copied().chain([term.bias as u64, term.class.into()])
        });
        Division::new(search)
            .with("dimension", objective.dimension as u64)
            .with_digest(
                "coordinates",
                coordinates.positions().iter().map(|&position| position as u64),
            )
            .with_digest("terms", terms)
    }

    /// What each hinted permutation does to the choices, if it maps solutions to solutions. The
    /// search checks that before it relies on one.
    pub(super) fn symmetries(&self, coset: &Coset) -> Vec<Symmetry> {
        let hints = coset.hints();
        let positions = self.coordinates.positions();
        let permutations = hints.symmetries();
        if permutations.is_empty() {
            return Vec::new();
        }
        let images_at = |coordinate: Option<usize>| -> Vec<u128> {
            let vector = self.vector(&Bits::from_ones(positions.len(), coordinate), coset);
            let image = |permute: &dyn Fn(usize) -> usize| {
                let bits = positions.iter().rev().map(|&position| vector.get(permute(position)));
                bits.fold(0, |image, bit| image << 1 | u128::from(bit))
            };
            permutations.iter().map(|permute| image(permute)).collect()
        };
        let images = Vec::from_iter((0..positions.len()).map(|bit| images_at(Some(bit))));
        let symmetry = |(index, shift): (usize, u128)| Symmetry {
            shift,
            images: images.iter().map(|all| all[index] ^ shift).collect(),
        };
        images_at(None).into_iter().enumerate().map(symmetry).collect()
    }
}

pub(in crate::minimize) fn lightest(
    problem: &Arc<Problem>,
    start: &Digits,
    count: usize,
    call: &Call,
) -> Result<(Vectors, bool)> {
    let (objective, coordinates) = reduce(start, problem, None, call)?;
    let problem = problem.clone();
    let start = start.support().into_owned();
    let (entries, is_whole) = Spectrum::of(&objective).top(Wanted::best(count), Share::WHOLE, call);
    let vectors = entries.into_iter().map(move |entry| {
        let choice = Bits::from_words(vec![entry.choice], problem.dimension());
        Digits::Binary(coordinates.solution_for(&choice, &start, &*problem.kernel))
    });
    Ok((Box::new(vectors), is_whole))
}
