//! A small graph with two states, whose matrix is a word for each button.

use super::Measure;
use super::measure::Values;
use crate::algebra::gf2::one_word::{self, Echelon};
use crate::algebra::{gray_code, words};
use crate::research::Bounds;

pub(super) const MOST_VERTICES: usize = u64::BITS as usize;

/// Past this, the solver's searches beat a look at every solution.
const MOST_NULLITY_TO_SEARCH: usize = 16;

/// The measures where all lights must go from on to off. `toggles` has a bit for each light that a
/// button toggles, and is used up. `None` if they are better left to the solver.
#[inline(always)]
pub(super) fn measure(toggles: &mut [u64], measures: &[Measure]) -> Option<Values> {
    let wants = |measure| measures.contains(&measure);
    if !wants(Measure::Solutions) && !wants(Measure::Presses) {
        return Some(Values::of_nullity(one_word::nullity(toggles), 2, false, measures));
    }
    let all_lights = words::low_mask(toggles.len());
    let echelon = Echelon::new(toggles);
    let (solution, left_on) = echelon.reduce(all_lights);
    let nullity = echelon.kernel().count();
    let mut values = Values::of_nullity(nullity, 2, left_on == 0, measures);
    if wants(Measure::Presses) && left_on == 0 {
        let mut buffer = [0; MOST_NULLITY_TO_SEARCH];
        let quiet_patterns = buffer.get_mut(..nullity)?;
        for (slot, pattern) in quiet_patterns.iter_mut().zip(echelon.kernel()) {
            *slot = pattern;
        }
        let solutions = gray_code::coset_of_words(solution, quiet_patterns);
        let count = solutions.map(u64::count_ones).min()?.into();
        values.presses = Some(Bounds { lower: count, upper: count });
    }
    Some(values)
}
