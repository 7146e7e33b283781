//! The pivots that add few entries, taken before anything is chased.
//!
//! A pivot in a row of `r` entries and a column of `c` adds at most `(r − 1)(c − 1)` others: its
//! Markowitz count. Trees, strips and small components go entirely by such pivots, however large
//! their kernel is. What they leave is the *core*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::Visit;
use crate::algebra::{Digits, Modulus, Sparse, memory, words};
use crate::base::{Result, limits};
use crate::run::Call;

/// Past this Markowitz count, chasing is the cheaper way on.
const MOST_FILL: u64 = 400;
const TURNS_PER_CHECK: usize = 1 << 12;

pub(super) struct Pivots {
    modulus: Modulus,
    pivots: Vec<Pivot>,
    /// For each pivot, the other entries of its equation when it was taken.
    rows: Sparse,
    /// For each pivot, how often its equation was added to each other one.
    multipliers: Sparse,
    core_equations: Vec<usize>,
    core_unknowns: Vec<usize>,
    /// The unknowns that are left in no equation, once for each prime power in K, with that order.
    free: Vec<(usize, u8)>,
}

struct Pivot {
    equation: usize,
    unknown: usize,
    inverse: u8,
}

impl Pivots {
    /// Also gives the core, with a row for each equation. Equations that became empty are in it.
    pub fn new(
        by_equation: &Sparse,
        unknowns: impl Iterator<Item = usize> + Clone,
        modulus: Modulus,
        call: &Call,
    ) -> Result<(Self, Sparse)> {
        let mut taken = Self {
            modulus,
            pivots: Vec::new(),
            rows: Sparse::new(by_equation.cols()),
            multipliers: Sparse::new(by_equation.rows()),
            core_equations: Vec::new(),
            core_unknowns: Vec::new(),
            free: Vec::new(),
        };
        let mut matrix = Active::new(by_equation, call)?;
        taken.take_all(&mut matrix, unknowns.clone(), call)?;

        let (mut is_pivot_row, mut is_pivot_col) =
            (vec![false; by_equation.rows()], vec![false; by_equation.cols()]);
        for pivot in &taken.pivots {
            (is_pivot_row[pivot.equation], is_pivot_col[pivot.unknown]) = (true, true);
        }
        let orders = Vec::from_iter(modulus.prime_powers());
        let mut index_in_core = vec![0; by_equation.cols()];
        for unknown in unknowns.filter(|&unknown| !is_pivot_col[unknown]) {
            if matrix.cols.lens[unknown] == 0 {
                taken.free.extend(orders.iter().map(|(_, power)| (unknown, power.get())));
            } else {
                index_in_core[unknown] = taken.core_unknowns.len();
                taken.core_unknowns.push(unknown);
            }
        }
        taken.core_equations =
            (0..by_equation.rows()).filter(|&equation| !is_pivot_row[equation]).collect();
        let mut core = Sparse::new(taken.core_unknowns.len());
        for &equation in &taken.core_equations {
            core.push_row(
                matrix
                    .row(equation)
                    .into_iter()
                    .map(|(unknown, entry)| (index_in_core[unknown], entry)),
            )?;
        }
        Ok((taken, core))
    }

    /// Always turns to the shortest column, and in it to the shortest row whose entry is a unit.
    fn take_all(
        &mut self,
        matrix: &mut Active,
        unknowns: impl Iterator<Item = usize>,
        call: &Call,
    ) -> Result<()> {
        let inverses =
            Vec::from_iter((0..self.modulus.get()).map(|entry| self.modulus.inverse(entry)));
        let queued =
            |matrix: &Active, unknown: usize| Reverse((matrix.cols.lens[unknown], unknown as u32));
        let mut queue = BinaryHeap::from_iter(unknowns.map(|unknown| queued(matrix, unknown)));
        call.begin("eliminating", 0);
        for turn in 0.. {
            let Some(Reverse((len, unknown))) = queue.pop() else { break };
            call.pace(turn)?;
            if turn % TURNS_PER_CHECK == TURNS_PER_CHECK - 1 {
                // The queue and the list of pivots may double, and the lines take their fill.
                let doubled = 2 * (8 * queue.len() + size_of_val(&self.pivots[..]));
                memory::check_room(doubled + 16 * TURNS_PER_CHECK * MOST_FILL as usize)?;
            }
            let unknown = unknown as usize;
            if len != matrix.cols.lens[unknown] {
                continue;
            }
            let column = matrix.column(unknown);
            let units = column
                .iter()
                .filter_map(|&(equation, entry)| Some((equation, inverses[usize::from(entry)]?)));
            let shortest = units.min_by_key(|&(equation, _)| matrix.rows.lens[equation]);
            let fill =
                |equation: usize| u64::from(matrix.rows.lens[equation] - 1) * u64::from(len - 1);
            if let Some((equation, inverse)) =
                shortest.filter(|&(equation, _)| fill(equation) <= MOST_FILL)
            {
                self.take(Pivot { equation, unknown, inverse }, &column, matrix)?;
                queue.extend(
                    self.rows.row(self.rows.rows() - 1).map(|(other, _)| queued(matrix, other)),
                );
            }
        }
        Ok(())
    }

    fn take(&mut self, pivot: Pivot, column: &[(usize, u8)], matrix: &mut Active) -> Result<()> {
        let modulus = self.modulus;
        let row = matrix.row(pivot.equation);
        let factor = |entry| modulus.neg(modulus.mul(entry, pivot.inverse));
        matrix.entries.try_reserve(row.len() * column.len()).map_err(memory::refusal)?;
        // The pivot's own equation is subtracted from itself, and so leaves the matrix.
        for &(equation, entry) in column {
            for &(unknown, value) in &row {
                matrix.add(equation, unknown, modulus.mul(factor(entry), value), modulus);
            }
        }
        let others = column.iter().filter(|&&(equation, _)| equation != pivot.equation);
        self.multipliers.push_row(others.map(|&(equation, entry)| (equation, factor(entry))))?;
        self.rows.push_row(row.into_iter().filter(|&(unknown, _)| unknown != pivot.unknown))?;
        matrix.rows.members[pivot.equation] = Vec::new();
        matrix.cols.members[pivot.unknown] = Vec::new();
        self.pivots.push(pivot);
        Ok(())
    }

    /// The orders of the kernel's cyclic factors that come before the core's.
    pub fn free_orders(&self) -> impl ExactSizeIterator<Item = u8> {
        self.free.iter().map(|&(_, order)| order)
    }

    /// Does the row operations on a right-hand side. Gives all of it, and the core's part.
    pub fn forward(&self, target: &Digits) -> (Vec<u8>, Digits) {
        let modulus = self.modulus;
        let mut sides = target.values().into_owned();
        for (index, pivot) in self.pivots.iter().enumerate() {
            let side = sides[pivot.equation];
            if side != 0 {
                for (equation, factor) in self.multipliers.row(index) {
                    sides[equation] = modulus.add(sides[equation], modulus.mul(factor, side));
                }
            }
        }
        let of_core = self.core_equations.iter().map(|&equation| sides[equation]).collect();
        (sides, Digits::from_values(of_core, modulus))
    }

    /// All the unknowns, from the core's, the coefficients of the free ones, and each equation's side.
    pub fn back_substitute(
        &self,
        core: &Digits,
        free: &[u8],
        side: impl Fn(usize) -> u8,
    ) -> Digits {
        let modulus = self.modulus;
        let mut values = vec![0; self.rows.cols()];
        for (index, value) in core.nonzero() {
            values[self.core_unknowns[index]] = value;
        }
        for (&(unknown, order), &times) in self.free.iter().zip(free) {
            values[unknown] =
                modulus.add(values[unknown], modulus.mul(times, modulus.get() / order));
        }
        for (index, pivot) in self.pivots.iter().enumerate().rev() {
            let lack = modulus.sub(side(pivot.equation), self.rows.dot(index, &values, modulus));
            values[pivot.unknown] = modulus.mul(pivot.inverse, lack);
        }
        Digits::from_values(values, modulus)
    }

    /// The weights on the original equations that give these on the core's.
    pub fn witness(&self, on_core: &Digits) -> Digits {
        let mut weights = vec![0; self.multipliers.cols()];
        for (index, weight) in on_core.nonzero() {
            weights[self.core_equations[index]] = weight;
        }
        for (index, pivot) in self.pivots.iter().enumerate().rev() {
            weights[pivot.equation] = self.multipliers.dot(index, &weights, self.modulus);
        }
        Digits::from_values(weights, self.modulus)
    }

    /// With two states, back-substitutes a whole basis at once. `visit_core` gives the core's part.
    pub fn visit_kernel(
        &self,
        dimension: usize,
        visit_core: impl FnOnce(Visit) -> Result<()>,
        call: &Call,
        visit: Visit,
    ) -> Result<()> {
        limits::KERNEL_BITS.check(dimension as u128 * self.rows.cols() as u128)?;
        let width = words::words_for(dimension);
        memory::check_room(self.rows.cols() * width * size_of::<u64>())?;
        let mut columns = vec![0; self.rows.cols() * width];
        let mut sum = vec![0; width];
        let place = |unknown: usize| unknown * width..(unknown + 1) * width;
        for (bit, &(unknown, _)) in self.free.iter().enumerate() {
            words::flip(&mut columns[place(unknown)], bit);
        }
        visit_core(&mut |index, column| {
            words::xor_at(&mut columns[place(self.core_unknowns[index])], self.free.len(), column);
            Ok(())
        })?;
        for (index, pivot) in self.pivots.iter().enumerate().rev() {
            call.pace(index)?;
            sum.fill(0);
            self.rows
                .row(index)
                .for_each(|(unknown, _)| words::xor(&mut sum, &columns[place(unknown)]));
            columns[place(pivot.unknown)].copy_from_slice(&sum);
        }
        (0..self.rows.cols()).try_for_each(|unknown| visit(unknown, &columns[place(unknown)]))
    }
}

/// A matrix in which changing an entry takes constant time, even in a hub's long row.
struct Active {
    entries: HashMap<(u32, u32), u8>,
    rows: Occupancy,
    cols: Occupancy,
}

struct Occupancy {
    /// Where each line has had an entry. Stale ones are dropped when the line is read.
    members: Vec<Vec<u32>>,
    lens: Vec<u32>,
}

impl Occupancy {
    fn new(count: usize) -> Self {
        Self { members: vec![Vec::new(); count], lens: vec![0; count] }
    }

    fn insert(&mut self, line: usize, member: usize) {
        self.members[line].push(member as u32);
        self.lens[line] += 1;
    }

    fn read(&mut self, line: usize, entry: impl Fn(u32) -> Option<u8>) -> Vec<(usize, u8)> {
        let members = &mut self.members[line];
        members.sort_unstable();
        members.dedup();
        let entries = Vec::from_iter(
            members.iter().filter_map(|&member| Some((member as usize, entry(member)?))),
        );
        members.clear();
        members.extend(entries.iter().map(|&(member, _)| member as u32));
        entries
    }
}

impl Active {
    fn new(by_row: &Sparse, call: &Call) -> Result<Self> {
        let mut entries = HashMap::default();
        entries.try_reserve(by_row.entry_count()).map_err(memory::refusal)?;
        // Each line has a list of its own, and each unknown a place in the queue and among the pivots.
        memory::check_room(16 * by_row.entry_count() + 96 * (by_row.rows() + by_row.cols()))?;
        let mut matrix = Self {
            entries,
            rows: Occupancy::new(by_row.rows()),
            cols: Occupancy::new(by_row.cols()),
        };
        for row in 0..by_row.rows() {
            call.pace(row)?;
            for (col, value) in by_row.row(row) {
                matrix.entries.insert((row as u32, col as u32), value);
                matrix.rows.insert(row, col);
                matrix.cols.insert(col, row);
            }
        }
        Ok(matrix)
    }

    fn add(&mut self, row: usize, col: usize, amount: u8, modulus: Modulus) {
        match self.entries.entry((row as u32, col as u32)) {
            _ if amount == 0 => {}
            Entry::Vacant(place) => {
                place.insert(amount);
                self.rows.insert(row, col);
                self.cols.insert(col, row);
            }
            Entry::Occupied(mut place) => match modulus.add(*place.get(), amount) {
                0 => {
                    place.remove();
                    self.rows.lens[row] -= 1;
                    self.cols.lens[col] -= 1;
                }
                sum => *place.get_mut() = sum,
            },
        }
    }

    fn row(&mut self, row: usize) -> Vec<(usize, u8)> {
        self.rows.read(row, |col| self.entries.get(&(row as u32, col)).copied())
    }

    fn column(&mut self, col: usize) -> Vec<(usize, u8)> {
        self.cols.read(col, |row| self.entries.get(&(row, col as u32)).copied())
    }
}
