//! Running a shard again, without losing what an earlier run of it found.

use foldhash::HashMap;

use super::Shard;
use super::stored::{Body, Job, StoredRow, Work};
use crate::base::Result;

impl Shard {
    /// Whether both are the same share of the same work. A run that was cancelled while it planned
    /// has recorded only the start of how it divides its search, and that does not tell it apart.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.0, &other.0);
        let is_cut_from = |cut: &Body, whole: &Body| match (&cut.divided, &whole.divided) {
            (Some(start), Some(all)) => !cut.is_finished() && all.starts_with(start),
            _ => false,
        };
        (&own.fingerprint, own.part, own.parts) == (&theirs.fingerprint, theirs.part, theirs.parts)
            && (own.divided == theirs.divided
                || is_cut_from(own, theirs)
                || is_cut_from(theirs, own))
    }

    /// The best of this run and an earlier one. One of any other shard is passed over.
    ///
    /// # Errors
    /// If the earlier run contradicts itself.
    pub fn keeping(self, earlier: Self) -> Result<Self> {
        if !self.is_same_as(&earlier) {
            return Ok(self);
        } else if earlier.is_finished() {
            return Ok(earlier);
        } else if self.is_finished() {
            return Ok(self);
        }
        let (Self(mut own), Self(mut earlier)) = (self, earlier);
        if earlier.divided.as_ref().map(Vec::len) > own.divided.as_ref().map(Vec::len) {
            own.divided = earlier.divided.take();
        }
        if let Work::Rows(_) = own.work {
            own.keep_rows(earlier.into_rows())?;
        } else {
            own.keep_solution(earlier)?;
        }
        Ok(Self(own))
    }
}

impl Body {
    pub fn into_rows(self) -> Vec<StoredRow> {
        if let Work::Rows(rows) = self.work { rows } else { Vec::new() }
    }

    /// Adds rows of the same sweep. Where both have a size, its bounds are the closer of each.
    pub fn keep_rows(&mut self, others: Vec<StoredRow>) -> Result<()> {
        let sizes = self.job.sizes()?.dealt(self.share()?);
        let Work::Rows(rows) = &mut self.work else { return Ok(()) };
        let mut by_size = HashMap::<_, StoredRow>::default();
        for row in rows.drain(..).chain(others) {
            by_size.entry(row.size).and_modify(|kept| kept.narrow(&row)).or_insert(row);
        }
        self.missing = 0;
        for size in sizes {
            match by_size.get(&<[usize; 2]>::from(size)) {
                Some(row) => rows.push(row.clone()),
                None => self.missing += 1,
            }
        }
        Ok(())
    }

    /// Takes the earlier presses if they cost less, and the earlier bound if it is higher.
    fn keep_solution(&mut self, mut earlier: Self) -> Result<()> {
        let (own_cost, earlier_cost) = (self.cost()?, earlier.cost()?);
        if earlier_cost < own_cost {
            std::mem::swap(&mut self.work, &mut earlier.work);
        }
        if let Work::Solution { lower_bound, .. } = &mut self.work
            && let Work::Solution { lower_bound: other, .. } = earlier.work
        {
            *lower_bound = other.max(*lower_bound);
        }
        Ok(())
    }

    fn cost(&self) -> Result<Option<u64>> {
        let (Job::Solve { puzzle, .. }, Work::Solution { presses, .. }) = (&self.job, &self.work)
        else {
            return Ok(None);
        };
        let puzzle = puzzle.to_puzzle()?;
        Ok(Some(puzzle.cost(&puzzle.presses(presses.to_grid(puzzle.button_size())?.digits))))
    }
}

impl StoredRow {
    pub fn narrow(&mut self, other: &Self) {
        for (own, other) in [
            (&mut self.presses, other.presses),
            (&mut self.worst, other.worst),
            (&mut self.distance, other.distance),
        ] {
            if let (Some([lower, upper]), Some([other_lower, other_upper])) = (own, other) {
                *lower = other_lower.max(*lower);
                *upper = other_upper.min(*upper);
            }
        }
    }
}
