//! The Viterbi algorithm on a minimal trellis: dynamic programming along the positions.
//! `docs/proofs.md` says why it is exact.
//!
//! Put the positions in an order. A generator's *span* runs from its first nonzero entry to its
//! last, and we pick generators whose spans are as short as can be. A position's value depends only
//! on the generators whose spans cover it. So go through the positions with a table of the least
//! cost so far for each way to take those generators. When a span ends, only the best way to take
//! that generator is kept, and the table shrinks. The last table has one entry, which is the
//! minimum.
//!
//! With at most `w` spans open at once, the *width*, it takes about K^w steps for each position,
//! however many generators there are in all. So it wins on long narrow boards, and wherever the
//! quiet patterns are local. Where they all span the board, exhaustive search is quicker.
//!
//! Positions that always change in proportion are merged first, into one *place* of the order.
//! The work is known before the search, so `code` measures several orders. `spans` finds the
//! generators, `widths` picks those to hold still in an outer loop, `steps` lays out the tables,
//! and `sweep` fills them by the loops of `table`.

mod code;
mod spans;
mod steps;
mod sweep;
mod table;
mod widths;

pub(super) use code::Code;
pub(super) use spans::Effort;
use spans::Span;

use super::coset::Coset;
use super::incumbent::Incumbent;
use super::strategy::{Advance, Planned, Strategy, Turn};
use super::{Division, Hints, Key, Tuning, cyclic, ties};
use crate::algebra::{Digits, Modulus, Sparse};
use crate::run::{Call, Share};

pub(super) struct Trellis {
    modulus: Modulus,
    /// For each place, its positions, each with its multiple of the place's change.
    members: Sparse,
    /// The generators that the tables have digits for.
    inner: Vec<Generator>,
    /// Each task holds these at one set of digits.
    outer: Vec<Generator>,
    tuning: Tuning,
    pub cycles: f64,
}

/// It is added from 0 to `radix − 1` times. Its span is in places.
#[derive(Clone)]
struct Generator {
    span: Span,
    radix: u8,
}

/// The lightest change that a sweep found.
pub(super) struct Lightest {
    pub cost: i64,
    /// Each position that changes, with the amount.
    pub shifts: Vec<(usize, u8)>,
}

pub(super) struct Swept {
    /// `None` if the share is empty, or time ran out too soon.
    pub lightest: Option<Lightest>,
    pub is_finished: bool,
}

pub(super) fn plan(coset: &Coset, allowance: f64, call: &Call) -> Planned {
    /// With more generators than this, it is usually quicker to find the spans from the equations.
    const FEW_GENERATORS: usize = 160;
    const FEW_CHECKS: usize = 24;
    const CYCLES_PER_ENTRY: f64 = 200.0;
    let problem = &coset.problem;
    let hints = coset.hints();
    let positions = || Vec::from_iter(0..problem.len as u32);
    let equations = problem.equations_within(CYCLES_PER_ENTRY, allowance, call);
    let can_hold = 2.0 * problem.generator_cycles() <= allowance;
    let by_generators = can_hold
        .then(|| Code::of_generators(problem.generators(call).ok()?, &positions(), problem))
        .flatten();
    // The width is at most the places minus the generators, and merging can make that small.
    let is_compact = |code: &Code| {
        problem.dimension() <= FEW_GENERATORS
            || code.place_count() <= problem.dimension() + FEW_CHECKS
    };
    let code = match equations {
        Some(equations) if !by_generators.as_ref().is_some_and(is_compact) => {
            Code::of_equations(equations.by_position.clone(), &positions(), problem)?
        }
        _ => by_generators?,
    };
    let ranks = equations.map(|equations| equations.breadth_first_ranks());
    let mut orders = hints.orders();
    if let Some(ranks) = &ranks {
        orders.insert(
            orders.len().min(2),
            Box::new(|position: usize| u64::from(ranks[position])) as Key,
        );
    }
    let trellis = code.cheapest(
        &orders,
        coset.request.share().parts(),
        coset.tuning(),
        &mut Effort::new(allowance, call),
    )?;
    Some(Box::new(TrellisSearch { trellis, keeps_ties: coset.keeps_ties }))
}

struct TrellisSearch {
    trellis: Trellis,
    keeps_ties: bool,
}

impl Strategy for TrellisSearch {
    fn name(&self) -> &'static str {
        "trellis"
    }

    fn cycles_to_prove(&self, _: u64) -> f64 {
        // Breaking ties packs a rank into each cost, so the entries are wider and slower.
        self.trellis.cycles * if self.keeps_ties { 3.0 } else { 1.0 }
    }

    fn advance(
        &mut self,
        coset: &Coset,
        turn: Turn,
        incumbent: &Incumbent,
        call: &Call,
    ) -> Advance {
        let Ok(cost) = ties::cost_of_shift(coset, call) else { return Advance::Paused };
        let Swept { lightest, is_finished } = self.trellis.lightest(
            &|position, shift| cost(position, shift) as i64,
            turn.share,
            call,
        );
        if let Some(lightest) = lightest {
            let mut vector = coset.start.clone();
            lightest.apply(&mut vector, coset.problem.modulus);
            coset.offer(incumbent, vector);
        }
        Advance::finished_if(is_finished)
    }

    fn division(&self, coset: &Coset) -> Option<Division> {
        let Trellis { members, inner, outer, .. } = &self.trellis;
        let places = (0..members.rows()).flat_map(|place| {
            members.row(place).map(move |(position, unit)| [place, position, unit.into()])
        });
        let numbers = |generators: &[Generator]| {
            let of_one = |Generator { span, radix }: &Generator| {
                [span.start() as u64, (*radix).into()]
                    .into_iter()
                    .chain(span.entries().map(u64::from))
                    .collect::<Vec<_>>()
            };
            generators.iter().flat_map(of_one).collect::<Vec<_>>()
        };
        let division = Division::new("trellis")
            .with("tasks", self.trellis.task_count())
            .with_digest("order", places.flatten().map(|number| number as u64))
            .with_digest("inner", numbers(inner))
            .with_digest("outer", numbers(outer));
        Some(division.with_start(&coset.start))
    }
}

impl Trellis {
    fn task_count(&self) -> u64 {
        self.outer.iter().map(|generator| u64::from(generator.radix)).product()
    }

    /// The change by a kernel vector that costs least, where `cost(position, shift)` may be any numbers.
    pub fn lightest(&self, cost: &dyn Fn(usize, u8) -> i64, share: Share, call: &Call) -> Swept {
        sweep::lightest(self, cost, share, call)
    }
}

impl Lightest {
    pub fn apply(&self, vector: &mut Digits, modulus: Modulus) {
        for &(position, shift) in &self.shifts {
            vector.set(position, modulus.add(vector.get(position), shift));
        }
    }
}

/// Generators in echelon form, paired with their leading positions. The order of each is the number of
/// values that its position can take once all earlier ones are chosen.
pub(super) fn echelon(
    generators: &[cyclic::Generator],
    len: usize,
    modulus: Modulus,
    call: &Call,
) -> Option<Vec<(usize, cyclic::Generator)>> {
    let spans = Vec::from_iter(generators.iter().map(|it| Span::new(0, it.vector.clone())));
    let mut shortest =
        spans::of_generators(&spans, len, modulus, &mut Effort::new(f64::INFINITY, call))?;
    shortest.sort_by_key(|generator| generator.span.start());
    let whole = |Generator { span, radix }| {
        let mut vector = vec![0; span.start()];
        vector.extend(span.entries());
        vector.resize(len, 0);
        (span.start(), cyclic::Generator { vector, order: radix })
    };
    Some(shortest.into_iter().map(whole).collect())
}
