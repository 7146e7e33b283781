//! A small graph with two states, whose matrix is a word for each button.

use super::Measure;
use super::measure::Values;
use crate::algebra::gray_code;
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
        eliminate(toggles, |_, _, _| {});
        let nullity = toggles.iter().filter(|&&rest| rest == 0).count();
        return Some(Values::of_nullity(nullity, 2, false, measures));
    }
    // Each word is from now on what these presses toggle.
    let mut presses: [u64; MOST_VERTICES] = std::array::from_fn(|button| 1 << button);
    eliminate(toggles, |pivot, later, mask| presses[later] ^= presses[pivot] & mask);

    let mut lit = u64::MAX.checked_shr((MOST_VERTICES - toggles.len()) as u32).unwrap_or(0);
    let (mut solution, mut nullity) = (0, 0);
    for (button, &toggled) in toggles.iter().enumerate() {
        let is_needed = mask_if(lit & lowest_bit(toggled) != 0);
        (lit, solution) = (lit ^ toggled & is_needed, solution ^ presses[button] & is_needed);
        // The quiet patterns gather at the front.
        presses[nullity] = presses[button];
        nullity += usize::from(toggled == 0);
    }
    let mut values = Values::of_nullity(nullity, 2, lit == 0, measures);
    if wants(Measure::Presses) && lit == 0 {
        if nullity > MOST_NULLITY_TO_SEARCH {
            return None;
        }
        let solutions = gray_code::coset_of_words(solution, &presses[..nullity]);
        let count = solutions.map(u64::count_ones).min()?.into();
        values.presses = Some(Bounds { lower: count, upper: count });
    }
    Some(values)
}

/// Clears each word's lowest bit from all later words. `on_step` gets the two places, and a mask
/// that is all ones if the earlier word was added. No branch depends on the matrix.
#[inline(always)]
fn eliminate(words: &mut [u64], mut on_step: impl FnMut(usize, usize, u64)) {
    for place in 0..words.len() {
        let pivot = words[place];
        for (later, word) in words.iter_mut().enumerate().skip(place + 1) {
            let mask = mask_if(*word & lowest_bit(pivot) != 0);
            *word ^= pivot & mask;
            on_step(place, later, mask);
        }
    }
}

fn lowest_bit(word: u64) -> u64 {
    word & word.wrapping_neg()
}

fn mask_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}
