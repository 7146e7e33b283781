//! The searches on choices, as strategies for the scheduler.

use super::choices::Choices;
use super::code::Code;
use super::four_class::FourClass;
use super::information_sets::InformationSets;
use super::local::LocalSearch;
use super::{gray, partition, transform};
use crate::minimize::coset::Coset;
use crate::minimize::incumbent::Incumbent;
use crate::minimize::strategy::{Advance, Planned, Strategy, Turn};
use crate::minimize::{Division, Search};
use crate::run::Call;

/// A gradual search may wait this many turns for the objective, which they all share.
const SETUP_TURNS: f64 = 16.0;

pub(in crate::minimize) fn plan_gray(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    let dimension =
        Some(coset.problem.dimension()).filter(|&dimension| dimension <= gray::MAX_DIMENSION)?;
    Choices::of(coset, allowance, call)?;
    Some(Box::new(Gray { dimension }))
}

struct Gray {
    dimension: usize,
}

impl Strategy for Gray {
    fn name(&self) -> &'static str {
        "gray"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        (self.dimension as f64).exp2()
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        Choices::search(coset, incumbent, call, |choices, best| {
            Advance::finished_if(gray::search(&choices.objective, best, turn.share, call))
        })
    }

    fn division(&self, coset: &Coset) -> Option<Division> {
        Some(Choices::division("gray", coset).with("tasks", gray::task_count(self.dimension)))
    }
}

pub(in crate::minimize) fn plan_transform(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    let dimension = Some(coset.problem.dimension())
        .filter(|&dimension| dimension <= transform::MAX_DIMENSION)?;
    let terms = Choices::of(coset, allowance, call)?.objective.terms.len();
    Some(Box::new(Transform { dimension, terms }))
}

struct Transform {
    dimension: usize,
    terms: usize,
}

impl Strategy for Transform {
    fn name(&self) -> &'static str {
        "transform"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        transform::cycles(self.dimension, self.terms)
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        Choices::search(coset, incumbent, call, |choices, best| {
            Advance::finished_if(transform::search(&choices.objective, best, turn.share, call))
        })
    }

    fn division(&self, coset: &Coset) -> Option<Division> {
        Some(
            Choices::division("transform", coset)
                .with("tasks", transform::task_count(self.dimension, self.terms)),
        )
    }
}

pub(in crate::minimize) fn plan_four_class(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    // Among so few solutions the transform is quicker, and needs no classes.
    let is_needless = coset.keeps_ties && coset.request.search == Search::Auto;
    if is_needless || coset.problem.dimension() > u128::BITS as usize {
        return None;
    }
    Some(Box::new(FourClass::new(&Choices::of(coset, allowance, call)?.objective)?))
}

impl Strategy for FourClass {
    fn name(&self) -> &'static str {
        "four-class"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        self.cycles()
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        Choices::search(coset, incumbent, call, |choices, best| {
            Advance::finished_if(self.run(&choices.symmetries(coset), best, turn.share, call))
        })
    }

    fn division(&self, coset: &Coset) -> Option<Division> {
        let symmetries = Choices::planned(coset).symmetries(coset);
        let maps =
            symmetries.iter().flat_map(|symmetry| symmetry.images.iter().chain([&symmetry.shift]));
        let division = Choices::division("four-class", coset).with_digest(
            "symmetries",
            maps.flat_map(|&image| [image as u64, (image >> 64) as u64]),
        );
        Some(
            self.parameters()
                .into_iter()
                .fold(division, |division, (name, value)| division.with(name, value)),
        )
    }
}

pub(in crate::minimize) fn plan_information_sets(
    coset: &Coset,
    allowance: f64,
    call: &Call,
) -> Planned {
    let choices = Choices::of(coset, allowance, call)?;
    Some(Box::new(Sets {
        sets: InformationSets::new(Code::new(&choices.objective)),
        fixed: choices.fixed(),
    }))
}

struct Sets {
    sets: InformationSets,
    fixed: u64,
}

impl Strategy for Sets {
    fn name(&self) -> &'static str {
        "information-sets"
    }

    fn cycles_to_prove(&self, best: u64) -> f64 {
        self.sets.cycles_to_prove(best - self.fixed)
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        Choices::search(coset, incumbent, call, |_, best| {
            Advance::finished_if(self.sets.advance(turn.cycles, best, turn.share, call))
        })
    }

    fn division(&self, coset: &Coset) -> Option<Division> {
        Some(
            Choices::division("information-sets", coset)
                .with_digest("order", self.sets.unused_bits()),
        )
    }
}

pub(in crate::minimize) fn plan_local_search(
    coset: &Coset,
    allowance: f64,
    call: &Call,
) -> Planned {
    Choices::of(coset, SETUP_TURNS * allowance, call)
        .filter(|choices| !choices.objective.terms.is_empty())?;
    Some(Box::new(Improvement(None)))
}

/// It starts from the incumbent of its first turn.
struct Improvement(Option<LocalSearch>);

impl Strategy for Improvement {
    fn name(&self) -> &'static str {
        "local-search"
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        Choices::search(coset, incumbent, call, |choices, best| {
            let start =
                || LocalSearch::new(Code::new(&choices.objective), &best.best().to_u64_digits(), 0);
            self.0.get_or_insert_with(start).improve(turn.cycles, best, call);
        });
        Advance::Paused
    }
}

pub(in crate::minimize) fn plan_partition(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    Choices::of(coset, allowance, call)?;
    Some(Box::new(Partition { rank: 0 }))
}

struct Partition {
    /// Of the parts that gave the last bound.
    rank: usize,
}

impl Strategy for Partition {
    fn name(&self) -> &'static str {
        "partition"
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        Choices::search(coset, incumbent, call, |choices, best| {
            let rank = partition::affordable_rank(&choices.objective, turn.cycles);
            if std::mem::replace(&mut self.rank, rank) < rank {
                best.raise(partition::lower_bound(&choices.objective, rank, &coset.hints(), call));
            }
        });
        Advance::Paused
    }
}
