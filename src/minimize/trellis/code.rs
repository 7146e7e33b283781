//! A kernel on some positions, before they have an order.

use foldhash::HashMap;

use super::spans::{self, Effort, Span};
use super::widths::Widths;
use super::{Generator, Trellis};
use crate::algebra::{Modulus, Sparse};
use crate::minimize::{Key, Problem, Tuning, cyclic};

pub(in crate::minimize) struct Code {
    modulus: Modulus,
    /// For each place, its positions, and how far each moves when the place does.
    members: Sparse,
    form: Form,
}

enum Form {
    /// Each has an entry for every place.
    Generators(Vec<Vec<u8>>),
    /// With a row for each place.
    Equations(Sparse),
}

impl Code {
    /// What these generators do to the positions. Those that always move together share a place.
    pub fn of_generators(
        generators: &[cyclic::Generator],
        positions: &[u32],
        problem: &Problem,
    ) -> Option<Self> {
        let modulus = problem.modulus;
        let inverses = Vec::from_iter((0..modulus.get()).map(|entry| modulus.inverse(entry)));
        let (mut places, mut members) = (HashMap::<Vec<u8>, u32>::default(), Vec::new());
        let mut merged = vec![Vec::new(); generators.len()];
        for &position in positions {
            let mut column = Vec::from_iter(
                generators.iter().map(|generator| generator.vector[position as usize]),
            );
            let with_inverse = |&entry: &u8| Some((entry, inverses[usize::from(entry)]?));
            let (unit, inverse) = column.iter().find_map(with_inverse).unwrap_or((1, 1));
            if unit != 1 {
                for entry in column.iter_mut() {
                    *entry = modulus.mul(*entry, inverse);
                }
            }
            let next = places.len() as u32;
            let place = *places.entry(column).or_insert_with_key(|column| {
                for (generator, &entry) in merged.iter_mut().zip(column) {
                    generator.push(entry);
                }
                next
            });
            members.push((place, position, unit));
        }
        let members = Sparse::from_entries(places.len(), problem.len, members).ok()?;
        Some(Self { modulus, members, form: Form::Generators(merged) })
    }

    /// The solutions of equations that have a row for each of the positions.
    pub fn of_equations(by_position: Sparse, positions: &[u32], problem: &Problem) -> Option<Self> {
        let mut members = Sparse::new(problem.len);
        positions
            .iter()
            .try_for_each(|&position| members.push_row([(position as usize, 1)]))
            .ok()?;
        Some(Self { modulus: problem.modulus, members, form: Form::Equations(by_position) })
    }

    pub fn place_count(&self) -> usize {
        self.members.rows()
    }

    /// The trellis in the best of the orders that there is effort to measure.
    pub fn cheapest(
        &self,
        keys: &[Key],
        shards: u32,
        tuning: &Tuning,
        effort: &mut Effort,
    ) -> Option<Trellis> {
        /// A sweep holds a cost for each shift of each place.
        const MOST_COSTS: u64 = 1 << 24;
        if self.members.rows() as u64 * u64::from(self.modulus.get()) > MOST_COSTS {
            return None;
        }
        let mut best = None::<(f64, Vec<u32>, Vec<Generator>)>;
        for order in self.promising_orders(keys, effort) {
            let Some(generators) = self.generators(&order, effort) else { break };
            let cycles = Widths::new(&generators, order.len(), self.modulus).cycles();
            if best.as_ref().is_none_or(|best| cycles < best.0) {
                // Further orders are worth no more than a share of the search itself.
                effort.left = effort.left.min(cycles / 4.0);
                best = Some((cycles, order, generators));
            }
        }
        let (_, order, generators) = best?;
        let mut members = Sparse::new(self.members.cols());
        order
            .iter()
            .try_for_each(|&place| members.push_row(self.members.row(place as usize)))
            .ok()?;
        let loops =
            Widths::new(&generators, order.len(), self.modulus).outer_loop(shards, tuning)?;
        let (outer, inner) =
            (0..).zip(generators).partition::<Vec<_>, _>(|(index, _)| loops.outer.contains(index));
        let [outer, inner] = [outer, inner]
            .map(|numbered| numbered.into_iter().map(|(_, generator)| generator).collect());
        Some(Trellis {
            modulus: self.modulus,
            members,
            inner,
            outer,
            tuning: *tuning,
            cycles: loops.cycles,
        })
    }

    /// Orders that keep few equations open are more likely to be narrow, and are cheaper to measure.
    fn promising_orders(&self, keys: &[Key], effort: &mut Effort) -> Vec<Vec<u32>> {
        const SORTING_CYCLES: f64 = 100.0;
        let places = self.members.rows();
        let cycles = SORTING_CYCLES * places as f64;
        let affordable = ((effort.left / 4.0 / cycles) as usize).max(2);
        let sorted = |key: &Key| {
            let mut order = Vec::from_iter(0..places as u32);
            order.sort_by_cached_key(|&place| {
                self.members.row(place as usize).next().map(|(position, _)| key(position))
            });
            effort.spend(cycles).map(|()| order)
        };
        let mut orders = Vec::from_iter(keys.iter().take(affordable).map_while(sorted));
        if let Form::Equations(by_place) = &self.form {
            let length = |order: &Vec<u32>| {
                extents(by_place, order)
                    .iter()
                    .map(|[first, last]| u64::from(last.saturating_sub(*first)))
                    .sum::<u64>()
            };
            let mut measured =
                Vec::from_iter(orders.into_iter().map(|order| (length(&order), order)));
            measured.sort_by_key(|&(length, _)| length);
            let most = measured.first().map_or(0, |&(shortest, _)| 3 * shortest);
            orders = measured
                .into_iter()
                .filter(|&(length, _)| length <= most)
                .map(|(_, order)| order)
                .collect();
        }
        orders
    }

    fn generators(&self, order: &[u32], effort: &mut Effort) -> Option<Vec<Generator>> {
        match &self.form {
            Form::Generators(generators) => {
                effort.spend((60 + 4 * generators.len()) as f64 * order.len() as f64)?;
                let in_order = |generator: &Vec<u8>| {
                    Span::new(0, order.iter().map(|&place| generator[place as usize]).collect())
                };
                spans::of_generators(
                    &Vec::from_iter(generators.iter().map(in_order)),
                    order.len(),
                    self.modulus,
                    effort,
                )
            }
            Form::Equations(by_place) => {
                let extents = extents(by_place, order);
                let mut ranks = vec![0; by_place.cols()];
                let mut by_end = Vec::from_iter(0..by_place.cols());
                by_end.sort_by_key(|&equation| extents[equation][1]);
                for (rank, equation) in by_end.into_iter().enumerate() {
                    ranks[equation] = rank;
                }
                let column = |&place: &u32| {
                    let span = Span::from_sparse(&Vec::from_iter(
                        by_place
                            .row(place as usize)
                            .map(|(equation, entry)| (ranks[equation], entry)),
                    ));
                    effort.spend(400.0 + (span.end() - span.start()) as f64).map(|()| span)
                };
                let columns = order.iter().map(column).collect::<Option<Vec<_>>>()?;
                spans::of_columns(&columns, by_place.cols(), self.modulus, effort)
            }
        }
    }
}

/// Where in the order each equation has its first place, and its last.
fn extents(by_place: &Sparse, order: &[u32]) -> Vec<[u32; 2]> {
    let mut extents = vec![[u32::MAX, 0]; by_place.cols()];
    for (&place, rank) in order.iter().zip(0..) {
        for (equation, _) in by_place.row(place as usize) {
            extents[equation] = [extents[equation][0].min(rank), rank];
        }
    }
    extents
}
