//! Boards that name their lights, as in `north=1 west=3`. A light that is left out is 0.

use foldhash::HashSet;

use super::{Cells, Key, Outline, Stream, Typed, prose};
use crate::base::{Error, Result, quoted};
use crate::format::Notes;
use crate::format::text::{Field, Line, is_gap, names, unquoted_bytes};

struct Pair<'a> {
    light: Field<'a>,
    state: &'a str,
}

/// The pairs that make up a line. A name runs from the last state to its `=`, so it may have spaces.
fn pairs(text: &str) -> Option<Vec<Pair<'_>>> {
    let (mut pairs, mut start) = (Vec::new(), 0);
    for (sign, _) in unquoted_bytes(text).filter(|&(_, byte)| byte == b'=') {
        let raw = text.get(start..sign)?.trim_matches(is_gap);
        let after = text[sign + 1..].trim_start();
        let state = &after[..after.find(is_gap).unwrap_or(after.len())];
        let in_quotes = names(raw).next().filter(|name| name.raw == raw);
        pairs.push(Pair { light: in_quotes.unwrap_or(Field::bare(raw)), state });
        start = text.len() - after.len() + state.len();
    }
    let is_whole = |pair: &Pair| {
        !pair.light.raw.is_empty()
            && !pair.state.is_empty()
            && !pair.state.starts_with(['[', '(', '{', '"', '\'', '\\'])
    };
    (!pairs.is_empty() && pairs.iter().all(is_whole) && text[start..].chars().all(is_gap))
        .then_some(pairs)
}

/// Whether the line gives a state to a light of the puzzle.
pub(in crate::format) fn names_lights(line: &Line, key: &Key) -> bool {
    let is_light =
        |pair: &Pair| key.lights().is_some_and(|lights| lights.find(&pair.light).is_some());
    key.wiring.is_some()
        && line.text.contains('=')
        && pairs(&line.text).is_some_and(|pairs| pairs.iter().any(is_light))
}

/// A line of pairs that names no light is a title, unless it is the last.
pub(super) fn opens(lines: &[Line], key: &Key) -> bool {
    let is_last = || lines[1..].iter().all(Line::is_blank);
    let has_states = |pairs: Vec<Pair>| {
        pairs
            .iter()
            .all(|pair| key.single(pair.state).is_some() && !pair.light.raw.contains(['[', '(']))
    };
    names_lights(&lines[0], key)
        || key.wiring.is_some() && is_last() && pairs(&lines[0].text).is_some_and(has_states)
}

pub(super) fn read(stream: &mut Stream, key: &Key, notes: &mut Notes) -> Result<Typed> {
    let (mut cells, mut places, mut seen) = (Cells::new(key), Vec::new(), HashSet::default());
    for line in stream {
        let line = line?;
        let Some(pairs) = pairs(&line.text) else {
            let outline = Outline::of(&line.text, key);
            let is_light = |name| key.lights().is_some_and(|lights| lights.find(&name).is_some());
            if outline.cells > 0
                && (!outline.is_prose()
                    || line.text.contains('=')
                    || names(&line.text).any(is_light))
            {
                return Err(line
                    .error("expected a light and its state")
                    .hint("write them as in north=1"));
            }
            prose::set_aside(&line, notes);
            continue;
        };
        let mut columns = line.columns();
        for Pair { light, state } in pairs {
            let lights = key.lights().ok_or_else(|| {
                line.error("the lights of a matrix have no names")
                    .hint("give their states in order")
            })?;
            let name = quoted(&light.text);
            let place = lights
                .find(&light)
                .ok_or_else(|| line.error_at(light.raw, format!("no light is named {name}")))?;
            if !seen.insert(place) {
                return Err(line.error_at(light.raw, format!("{name} is given twice")));
            }
            cells.push_word(state, false, line.number, columns(state))?;
            places.push(place);
        }
    }
    let size = key
        .wiring
        .as_ref()
        .map(|wiring| wiring.lights())
        .ok_or_else(|| Error::internal("names with no wiring"))?;
    cells.finish_at(&places, size)
}

/// Warns of a first line that lists the lights in another order than the puzzle's.
pub(super) fn check_order(lines: &[Line], key: &Key, notes: &mut Notes) {
    let [header, _, ..] = lines else { return };
    let Some(count) = key.wiring.as_ref().map(|wiring| wiring.lights().cells()) else { return };
    if names(&header.text).count() != count || Outline::of(&header.text, key).has_only_states(key) {
        return;
    }
    let places =
        names(&header.text).map(|name| key.lights()?.find(&name)).collect::<Option<Vec<_>>>();
    if places.is_some_and(|places| !places.is_sorted()) {
        notes.warn(header.number, "the states below are read in the puzzle's order of lights, which is not this one; write them as in north=1");
    }
}
