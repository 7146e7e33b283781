//! Boards that name their lights. A light that is left out is 0.

use foldhash::HashSet;

use super::cells::Cells;
use super::key::Key;
use super::style::set_aside;
use super::typed::Typed;
use crate::algebra::Bits;
use crate::base::{Error, Result, quoted};
use crate::format::names::Places;
use crate::format::table::{Delimiter, Token, counts_up, outer_bytes};
use crate::format::text::{Notes, Span, is_gap, is_number};

/// The lights and states that make up a line such as `north=1 west=3`. A name runs from the last
/// state to its `=`, so it may have spaces.
pub fn pairs(text: &str) -> Option<Vec<(Token<'_>, &str)>> {
    let mut pairs = Vec::new();
    let mut start = 0;
    for (sign, _) in outer_bytes(text).filter(|&(_, byte)| byte == b'=') {
        let light = text.get(start..sign)?.trim_matches(is_gap);
        let after = text[sign + 1..].trim_start();
        let state = &after[..after.find(is_gap).unwrap_or(after.len())];
        if light.is_empty() || state.is_empty() || state.starts_with(['[', '(', '{', '"']) {
            return None;
        }
        pairs.push((Token(light), state));
        start = text.len() - after.len() + state.len();
    }
    (start > 0 && text[start..].chars().all(is_gap)).then_some(pairs)
}

/// Whether a line gives states to names, in a puzzle whose lights could have them.
pub fn names_lights(line: Span, key: &Key) -> bool {
    key.places.is_some() && line.text.contains('=') && pairs(line.text).is_some()
}

pub fn read_pairs(text: Span, key: &Key, notes: &mut Notes) -> Result<Typed> {
    let places = key.places.as_ref().ok_or_else(|| Error::internal("names with no wiring"))?;
    let mut cells = Cells::new(key);
    let mut names = Vec::new();
    for line in text.lines() {
        let Some(pairs) = pairs(line.text) else {
            let has_light =
                Delimiter::Gaps.split(line.text).any(|it| places.find(&it.text()).is_some());
            if has_light || line.text.contains('=') {
                return Err(line
                    .error("expected a light and its state")
                    .hint("write them as in north=1"));
            }
            set_aside([line].into_iter(), key, notes)?;
            continue;
        };
        for (light, state) in pairs {
            let placed = |error: Error| error.at(line.number, line.part(light.0).column);
            places.expect(&light.text()).map_err(placed)?;
            names.push(light.text().into_owned());
            cells.push_word(state, false, line)?;
        }
    }
    placed_by(&names, cells.finish_flat()?, places)
}

/// A line that lists the lights that are on, as in `a c`. Numbers would be states.
pub fn read_lit_names(text: Span, key: &Key) -> Option<Typed> {
    let (places, [line]) = (key.places.as_ref()?, &Vec::from_iter(text.lines().take(2))[..]) else {
        return None;
    };
    let find = |name: Token| places.find(&name.text()).filter(|_| !is_number(name.bare()));
    let lit: Option<Vec<_>> = Delimiter::Gaps.split(line.text).map(find).collect();
    let lit = lit.or_else(|| Delimiter::Mark(b',').split(line.text).map(find).collect())?;
    let bits = Bits::from_ones(places.size.cells(), lit.iter().copied());
    let is_read = key.states == 2 && bits.count_ones() == lit.len();
    is_read.then(|| Typed {
        is_flat: true,
        line: line.number,
        ..Typed::of_image((places.size, bits))
    })
}

/// Gives each state of a list to the light that has its label.
pub fn placed_by(labels: &[String], typed: Typed, places: &Places) -> Result<Typed> {
    let count = typed.board.size().cells();
    let line = typed.line;
    if labels.len() != count {
        return Err(Error::input(format!("there are {} names for {count} states", labels.len()))
            .at(line, 1));
    }
    let mut seen = HashSet::default();
    let place = |label: &String| match places.expect(label)? {
        place if seen.insert(place) => Ok(place),
        _ => Err(Error::input(format!("{} is given twice", quoted(label)))),
    };
    let found: Result<Vec<_>> = labels.iter().map(place).collect();
    Ok(typed.spread(&found.map_err(|error| error.at(line, 1))?, places.size))
}

/// The same by the header of a row or the index of a column, if any label there is a light. It also
/// says whether that is so.
pub fn placed_by_labels(mut typed: Typed, key: &Key) -> Result<(Typed, bool)> {
    let Some(places) = &key.places else { return Ok((typed, false)) };
    let count = typed.board.size().cells();
    let names_lights = |labels: &Vec<String>| {
        let is_numbering = count != places.size.cells()
            && counts_up(&Vec::from_iter(labels.iter().map(|it| Token(it))));
        labels.len() == count && !is_numbering && labels.iter().any(|it| places.find(it).is_some())
    };
    match std::mem::take(&mut typed.labels).into_iter().find(names_lights) {
        Some(labels) => Ok((placed_by(&labels, typed, places)?, true)),
        None => Ok((typed, false)),
    }
}

/// The states in the order of the lights. A bare list has no meaning unless the user knows that.
pub fn in_order(typed: Typed, key: &Key) -> Result<Typed> {
    let (typed, has_labels) = placed_by_labels(typed, key)?;
    let first = key.places.as_ref().and_then(|places| places.first_of_arbitrary_order());
    let digits = &typed.board.0.digits;
    let count = typed.board.size().cells();
    let is_uniform = || {
        (0..count).all(|cell| digits.get(cell) == digits.get(0))
            && typed.marked.as_ref().is_none_or(|marked| marked.count_ones() == count)
    };
    match first {
        Some(first) if !has_labels && !is_uniform() => {
            let error =
                Error::input("a bare list of states needs an order, and these lights have none");
            let advice = format!(
                "name them, as in {}, or set their order with a line 'lights: …' in the wiring",
                quoted(&format!("{first}=1"))
            );
            Err(error.at(typed.line, 1).hint(advice))
        }
        _ => Ok(typed),
    }
}
