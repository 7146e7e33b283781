//! Choosing among the searches by their estimated cost.
//!
//! The estimates depend on the problem alone, so the shards of one job all divide the same search.

use super::code::Code;
use super::four_class::{FourClass, Symmetry};
use super::incumbent::Incumbent;
use super::information_sets::InformationSets;
use super::local::LocalSearch;
use super::objective::Objective;
use super::{Request, Search, gray, partition, transform};
use crate::base::{Error, Result};
use crate::run::{Call, Share};

/// Up to this dimension a tie must go to the least solution, which the transform sees to.
pub(crate) const TIES_DIMENSION: usize = 24;

/// A search of fewer cycles is simply run.
const QUICK_CYCLES: f64 = 3e7;

/// The most cycles that bounds and guesses take before a long search starts.
const OPENING_CYCLES: f64 = 2e8;

/// A search that proves the minimum in a time known beforehand.
enum Exhaustive {
    Gray,
    Transform,
    FourClass(Box<FourClass>),
}

pub(super) struct Plan<'a> {
    objective: &'a Objective,
    search: Search,
    exhaustive: Option<Exhaustive>,
    /// What the exhaustive search costs, or infinity.
    pub cycles: f64,
}

impl<'a> Plan<'a> {
    /// Fails if a forced search does not fit.
    pub fn new(objective: &'a Objective, search: Search) -> Result<Self> {
        let (dimension, terms) = (objective.dimension, objective.terms.len());
        let gray = || {
            (dimension <= gray::MAX_DIMENSION)
                .then(|| (2f64.powi(dimension as i32), Exhaustive::Gray))
        };
        let transform = || {
            (dimension <= transform::MAX_DIMENSION)
                .then(|| (transform::cycles(dimension, terms), Exhaustive::Transform))
        };
        let four_class = || {
            FourClass::new(objective)
                .map(|search| (search.cycles(), Exhaustive::FourClass(search.into())))
        };
        let chosen = match search {
            Search::Auto if dimension <= TIES_DIMENSION => transform(),
            Search::Auto => {
                transform().into_iter().chain(four_class()).min_by(|a, b| a.0.total_cmp(&b.0))
            }
            Search::Gray => gray(),
            Search::Transform => transform(),
            Search::FourClass => four_class(),
            Search::InformationSets => None,
        };
        if chosen.is_none() && !matches!(search, Search::Auto | Search::InformationSets) {
            return Err(Error::unsupported(format!(
                "the {search} search cannot reach nullity {dimension} here"
            )));
        }
        let (cycles, exhaustive) = chosen.unzip();
        Ok(Self { objective, search, exhaustive, cycles: cycles.unwrap_or(f64::INFINITY) })
    }

    pub fn is_quick(&self) -> bool {
        self.cycles <= QUICK_CYCLES || self.objective.dimension <= TIES_DIMENSION
    }

    /// Says whether the share was finished. `symmetries` is called only if they are of use.
    pub fn run(
        &self,
        incumbent: &Incumbent,
        request: Request,
        symmetries: &dyn Fn() -> Vec<Symmetry>,
        call: &Call,
    ) -> bool {
        let (objective, share) = (self.objective, request.share);
        let exhaust = || match &self.exhaustive {
            Some(Exhaustive::Gray) => gray::search(objective, incumbent, share, call),
            Some(Exhaustive::Transform) => transform::search(objective, incumbent, share, call),
            Some(Exhaustive::FourClass(search)) => {
                search.run(&symmetries(), incumbent, share, call)
            }
            None => InformationSets::new(Code::new(objective)).advance(
                f64::INFINITY,
                incumbent,
                share,
                call,
            ),
        };
        if self.search != Search::Auto || self.is_quick() {
            return exhaust();
        }

        // Rounds of growing length try information sets, bounds and local search, until the
        // exhaustive search looks best. Every shard does these whole, so one that ends here has
        // proven the minimum alone; all others divide the same search.
        let code = Code::new(objective);
        let mut local = LocalSearch::new(code.clone(), incumbent.choice().words(), 0);
        let mut sets = InformationSets::new(code);
        let (mut allowance, mut part_rank) = ((self.cycles / 64.0).min(OPENING_CYCLES), 0);
        local.improve(0.0, incumbent, call);
        while !sets.advance(allowance, incumbent, Share::WHOLE, call) && !call.is_spent() {
            let by_sets = sets.cycles_to_prove(incumbent.cost());
            let sets_will_do = by_sets < self.cycles / f64::from(share.parts()) && by_sets < 1e12;
            if !(sets_will_do && call.may_afford(by_sets)) {
                let rank = partition::affordable_rank(objective, allowance);
                if std::mem::replace(&mut part_rank, rank) < rank {
                    incumbent.raise(partition::lower_bound(objective, rank, request.hints, call));
                }
                local.improve(allowance, incumbent, call);
            }
            if !sets_will_do && !incumbent.is_proven() {
                let is_sharded = share != Share::WHOLE;
                if self.exhaustive.is_some() && (is_sharded || call.may_afford(self.cycles)) {
                    return exhaust();
                } else if is_sharded {
                    return sets.advance(f64::INFINITY, incumbent, share, call);
                }
            }
            allowance *= 3.0;
        }
        incumbent.is_proven()
    }
}
