//! Which state each symbol of a board stands for. A pair is never guessed.

use super::alphabet::Alphabet;
use super::key::Key;
use super::symbols::{AGREED, DISPUTED, Seen, Symbol};
use crate::base::{Error, Message, Result, Setting, message, quoted};

/// The symbol for "on", and a test for it.
type Reading<'a> = (String, Box<dyn Fn(Symbol) -> bool + 'a>);

impl Key {
    pub(super) fn no_symbol(&self, seen: &Seen) -> Error {
        let symbols = self.alphabet.as_ref().map(Alphabet::examples).unwrap_or_default();
        seen.error(format!("is none of the symbols {symbols}"))
            .hint(message!["mend it, or check ", Setting::Symbols])
    }

    /// With more than two states or an alphabet, a symbol is right or wrong by itself.
    pub(super) fn check_number(&self, seen: &Seen) -> Result<()> {
        let states = u32::from(self.states);
        let last = self.states - 1;
        match seen.symbol {
            symbol if self.is_mark(symbol) => Ok(()),
            Symbol::Number(number) if number < states => Ok(()),
            _ if self.alphabet.is_some() => Err(self.no_symbol(seen)),
            _ if states == 2 => Ok(()),
            Symbol::Number(number) if number == states => {
                Err(seen.error(format!("is no state: they run from 0 to {last}")).hint(message![
                    "if they count from 1, name them with ",
                    Setting::Symbols.set_to(counted_from_one(self.states))
                ]))
            }
            Symbol::Number(_) => Err(seen
                .error(format!("is no state: they run from 0 to {last}"))
                .hint(message!["check ", Setting::States])),
            _ => Err(seen
                .error(format!("is no state: they are numbers from 0 to {last}"))
                .hint(message!["name other symbols with ", Setting::Symbols])),
        }
    }

    /// The state that each symbol stands for, or `None` for a mark; and the symbol for "on".
    /// `counts` says how often each symbol occurs, and is asked only to place an error.
    pub(super) fn meanings(
        &self,
        seen: &[Seen],
        counts: impl Fn() -> Vec<usize>,
    ) -> Result<(Vec<Option<u8>>, Option<String>)> {
        let meanings = |state: &dyn Fn(Symbol) -> u8| {
            seen.iter()
                .map(|seen| (!self.is_mark(seen.symbol)).then(|| state(seen.symbol)))
                .collect()
        };
        if self.states > 2 || self.alphabet.is_some() {
            return Ok((
                meanings(&|symbol| {
                    if let Symbol::Number(number) = symbol { number as u8 } else { 0 }
                }),
                None,
            ));
        }
        let states: Vec<Seen> =
            seen.iter().copied().filter(|seen| !self.is_mark(seen.symbol)).collect();
        let (on, is_on) = match &self.lit {
            Some(lit) => by_lit(lit, &states)?,
            None => self.by_pair(&states).ok_or_else(|| self.blame(seen, &states, &counts()))?,
        };
        Ok((meanings(&|symbol| is_on(symbol).into()), Some(on)))
    }

    fn by_pair(&self, states: &[Seen]) -> Option<Reading<'static>> {
        let disputed = if self.is_uniform { &DISPUTED[..] } else { &[] };
        let mut pairs = self.presets_pair.iter().chain(&AGREED).chain(disputed);
        if let Some(&[on, _]) = pairs.find(|pair| states.iter().all(|seen| seen.symbol.is_in(pair)))
        {
            let as_typed = states
                .iter()
                .find(|seen| seen.symbol.is(on))
                .map_or(on.into(), |seen| seen.symbol.to_string());
            return Some((as_typed, Box::new(move |symbol| symbol.is(on))));
        }
        let first = states.first()?.symbol;
        let are_shapes = states.len() <= 2 && states.iter().all(|seen| seen.symbol.is_shape());
        (self.is_uniform && are_shapes)
            .then(|| (first.to_string(), Box::new(move |symbol| symbol == first) as _))
    }

    /// Points at the first symbol outside the pair that covers most of the board.
    fn blame(&self, seen: &[Seen], states: &[Seen], counts: &[usize]) -> Error {
        let covered = |pair: &&[&str; 2]| {
            seen.iter()
                .zip(counts)
                .filter(|(seen, _)| seen.symbol.is_in(pair))
                .map(|(_, count)| count)
                .sum::<usize>()
        };
        let likeliest = DISPUTED
            .iter()
            .rev()
            .chain(AGREED.iter().rev())
            .chain(&self.presets_pair)
            .max_by_key(covered);
        let stranger = likeliest
            .and_then(|pair| Some((pair, states.iter().find(|seen| !seen.symbol.is_in(pair))?)));
        // One odd cell among those of a pair is a slip, and so is a third symbol.
        let is_slip = |pair| {
            let (in_pair, all) = (covered(&pair), counts.iter().sum::<usize>());
            in_pair > 0 && states.len() > 2 || in_pair > 1 && in_pair + 1 == all
        };
        match (stranger, states) {
            (Some((_, number @ Seen { symbol: Symbol::Number(2..), .. })), _) => {
                self.blame_number(number, states, counts)
            }
            (stranger, [first, ..]) if self.is_pattern => stranger
                .map_or(first, |(_, stranger)| stranger)
                .error("has no place in a pattern")
                .hint("type 1 for each cell that it marks, and 0 for the others"),
            (Some((pair, stranger)), _) if is_slip(pair) => {
                let [on, off] = pair.map(quoted);
                stranger.error(format!("is neither {on} nor {off}")).hint(name_the_symbol())
            }
            (_, [first, second]) => first
                .error(format!("or {} could be the lit one", quoted(&second.symbol.to_string())))
                .hint(message![
                    "say ",
                    Setting::Lit.set_to(first.symbol),
                    " or ",
                    Setting::Lit.set_to(second.symbol)
                ]),
            (_, [only]) => only
                .error("could be on or off")
                .hint(message!["name the lit symbol with ", Setting::Lit]),
            (_, [first, ..]) => first
                .error("is no known symbol for a cell")
                .hint(message!["type 1 and 0, or name the lit symbol with ", Setting::Lit]),
            (_, []) => Error::internal("an empty board has a stray symbol"),
        }
    }

    /// The error for a number above 1 among two states.
    fn blame_number(&self, number: &Seen, states: &[Seen], counts: &[usize]) -> Error {
        if self.is_pattern {
            let advice = message![
                "a press that adds other amounts needs ",
                Setting::Wiring,
                " or ",
                Setting::Matrix
            ];
            return number.error("has no place in a pattern, whose cells are 0 or 1").hint(advice);
        }
        // States count from 0, so different numbers with no 0 among them are likelier to be positions.
        let are_positions = counts.len() > 2
            && counts.iter().all(|&count| count == 1)
            && !states.iter().any(|seen| seen.symbol == Symbol::Number(0));
        let error = number.error("is no state of a light that is on or off");
        if are_positions {
            error.hint("a board has a state for every cell, as in 101/000/101, and is not a list of the cells that are lit")
        } else {
            error.hint(message!["give the number of states with ", Setting::States])
        }
    }
}

fn name_the_symbol() -> Message {
    message!["mend it, or name it with ", Setting::Lit, " or ", Setting::HoleMark]
}

fn counted_from_one(states: u8) -> String {
    match states {
        ..=12 => Vec::from_iter((1..=states).map(|state| state.to_string())).join(","),
        _ => format!("1,2,…,{states}"),
    }
}

/// Letter case counts only where it is all that tells two symbols apart.
fn by_lit<'a>(lit: &'a str, states: &[Seen]) -> Result<Reading<'a>> {
    let folded = |symbol: Symbol| symbol.to_string().to_lowercase();
    let exactly = move |symbol: Symbol| lit.chars().any(|lit| Symbol::of(lit) == symbol);
    let loosely = move |symbol: Symbol| match symbol {
        Symbol::Word(word) => word.eq_ignore_ascii_case(lit),
        _ => lit.to_lowercase().contains(&folded(symbol)),
    };
    let mut off = states.iter().filter(|seen| !loosely(seen.symbol));
    let Some(first_off) = off.next() else {
        let needs_case = states.len() > 1 && states.iter().any(|seen| exactly(seen.symbol));
        return Ok((lit.into(), if needs_case { Box::new(exactly) } else { Box::new(loosely) }));
    };
    let says_on = ["1", "on", "true"].iter().any(|on| first_off.symbol.is(on));
    let is_partner =
        lit.contains(char::is_numeric) || ["off", "false"].contains(&&*lit.to_lowercase());
    if states.len() == 1 && says_on && !is_partner {
        let error =
            first_off.error(format!("could be on, or off because it is not {}", quoted(lit)));
        return Err(
            error.hint(message!["write the board in one pair with ", Setting::Lit.set_to(lit)])
        );
    }
    match off.find(|seen| folded(seen.symbol) != folded(first_off.symbol)) {
        Some(other) => Err(other
            .error(format!("is not lit, and neither is {}", quoted(&first_off.symbol.to_string())))
            .hint(name_the_symbol())),
        None => Ok((lit.into(), Box::new(loosely))),
    }
}
