//! Which strategies are tried on which cosets.

use super::coset::Coset;
use super::split::{self, Splitter};
use super::strategy::Planner;
use super::{
    Search, binary, cyclic, descent, layers, orbits, packing, presolve, prices, syndromes, tiny,
    tree, trellis,
};

#[derive(Clone, Copy)]
pub(super) struct Portfolio {
    /// Proofs whose cost follows from the kernel's size.
    pub plain_proofs: &'static [Planner],
    /// Gradual strategies that come before any planning, and go on while a proof seems near.
    pub early_searches: &'static [Planner],
    /// These follow them, for one turn only. They end at once if some vector is very light, but
    /// any longer run should wait for the good vector that local search finds.
    pub early_tries: &'static [Planner],
    pub splitters: &'static [Splitter],
    /// Proofs whose cost must be measured on the structure.
    pub measured_proofs: &'static [Planner],
    /// Strategies that improve a bound in each turn, and may end in a proof.
    pub gradual: &'static [Planner],
    /// What shards divide where there is no other proof.
    pub last_resort: &'static [Planner],
}

impl Portfolio {
    pub const EMPTY: Self = Self {
        plain_proofs: &[],
        early_searches: &[],
        early_tries: &[],
        splitters: &[],
        measured_proofs: &[],
        gradual: &[],
        last_resort: &[],
    };

    pub const GENERAL: Self = Self {
        plain_proofs: &[
            tiny::plan,
            binary::plan_transform,
            binary::plan_four_class,
            cyclic::odometer::plan,
        ],
        early_searches: &[packing::plan, prices::plan],
        early_tries: &[syndromes::meeting::plan, binary::plan_information_sets],
        splitters: &[presolve::by_equations, split::by_generators],
        measured_proofs: &[tree::plan, trellis::plan, orbits::plan],
        gradual: &[
            packing::plan,
            prices::plan,
            syndromes::meeting::plan,
            binary::plan_local_search,
            cyclic::local::plan,
            descent::plan,
            binary::plan_information_sets,
            layers::windows::plan,
            layers::bands::plan,
            binary::plan_partition,
        ],
        last_resort: &[binary::plan_information_sets],
    };

    const FORCED: Self = Self { splitters: Self::GENERAL.splitters, ..Self::EMPTY };

    pub fn of(coset: &Coset) -> Self {
        let is_binary = coset.problem.modulus.is_two();
        match coset.request.search {
            Search::Trellis => Self { measured_proofs: &[trellis::plan], ..Self::FORCED },
            Search::Gray if is_binary => {
                Self { plain_proofs: &[binary::plan_gray], ..Self::FORCED }
            }
            Search::Transform if is_binary => {
                Self { plain_proofs: &[binary::plan_transform], ..Self::FORCED }
            }
            Search::FourClass if is_binary => {
                Self { plain_proofs: &[binary::plan_four_class], ..Self::FORCED }
            }
            Search::InformationSets if is_binary => {
                Self { measured_proofs: &[binary::plan_information_sets], ..Self::FORCED }
            }
            _ if coset.request.excluded.is_some() => Self::GENERAL,
            _ if coset.request.hints.switch_grid().is_some() => Self {
                plain_proofs: &[binary::plan_column_flips],
                gradual: &[binary::plan_strips],
                ..Self::EMPTY
            },
            _ if syndromes::Distances::pays(coset) => {
                Self { plain_proofs: &[syndromes::distances::plan], ..Self::EMPTY }
            }
            _ => Self::GENERAL,
        }
    }
}
