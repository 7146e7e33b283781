//! Presses that come one at a time, by their names or their numbers.

use crate::algebra::Digits;
use crate::base::{Error, Result, quoted};
use crate::format::names::Places;
use crate::format::table::Delimiter;
use crate::format::text::{Span, expect_natural, natural, words};
use crate::format::write::BACK;
use crate::puzzle::{Presses, Puzzle};

pub struct Tally<'a> {
    puzzle: &'a Puzzle,
    times: Digits,
    /// The same presses as they came, where their order matters.
    turns: Vec<(usize, i16)>,
    by_name: Option<Places>,
    /// Whether some button's presses have cancelled out.
    pub has_cancelled: bool,
    /// A dead button must not be pressed, even twice.
    first_dead: Option<usize>,
}

impl<'a> Tally<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let times = Digits::zeros(puzzle.button_size().cells(), puzzle.modulus());
        Self {
            puzzle,
            times,
            turns: Vec::new(),
            by_name: Places::buttons(puzzle).filter(Places::have_names),
            has_cancelled: false,
            first_dead: None,
        }
    }

    fn named(&self, name: &str) -> Option<usize> {
        self.by_name.as_ref()?.find(name)
    }

    pub fn is_press(&self, line: Span) -> bool {
        let (text, _) = self.directed(line.text.trim());
        match words(text).map(natural).take(3).collect::<Vec<_>>()[..] {
            _ if self.by_name.is_some() => self.named(text).is_some(),
            [Some(_), Some(_)] => self.puzzle.has_grid(),
            [Some(_)] => !self.puzzle.has_grid(),
            _ => false,
        }
    }

    /// The text without the word that makes it a step back, and the step.
    fn directed<'t>(&self, text: &'t str) -> (&'t str, i16) {
        let is_name = self.named(text).or(self.named(BACK.trim())).is_some();
        match text.strip_suffix(BACK) {
            Some(rest) if !is_name => (rest.trim_end(), -1),
            _ => (text, 1),
        }
    }

    pub fn turn(&mut self, button: usize, steps: i64) -> Result<()> {
        self.puzzle.check_turn(button, steps)?;
        if steps != 0 && !self.puzzle.is_live(button) {
            self.first_dead.get_or_insert(button);
        }
        if self.puzzle.is_ordered() {
            let too_many = |_| Error::input(format!("{steps} steps are too many for one turn"));
            self.turns.push((button, steps.try_into().map_err(too_many)?));
        }
        let modulus = self.puzzle.modulus();
        let residue = steps.rem_euclid(modulus.get().into()) as u8;
        self.times.set(button, modulus.add(self.times.get(button), residue));
        self.has_cancelled |= self.times.get(button) == 0;
        Ok(())
    }

    /// A line may have several presses. The word for a step back holds for the one before it.
    pub fn add_line(&mut self, line: Span) -> Result<()> {
        let text = line.text.trim();
        let is_name = self.named(self.directed(text).0).is_some();
        let ends = text.match_indices(BACK).map(|(start, word)| start + word.len());
        let ends_word = |&end: &usize| !text[end..].starts_with(char::is_alphanumeric);
        let mut start = 0;
        for end in ends.filter(|end| !is_name && ends_word(end)).chain([text.len()]) {
            let part = &text[std::mem::replace(&mut start, end)..end];
            let (part, last_step) = self.directed(part.trim());
            let buttons = self.buttons_in(line, part)?;
            for (left, &button) in (1..=buttons.len()).rev().zip(&buttons) {
                let steps = if left == 1 { last_step } else { 1 };
                self.turn(button, steps.into()).map_err(|error| error.at(line.number, 1))?;
            }
        }
        Ok(())
    }

    fn buttons_in(&self, line: Span, text: &str) -> Result<Vec<usize>> {
        let whole = self.named(text).map(|button| vec![button]);
        let items = text.split([',', ';', '/']).map(str::trim).filter(|item| !item.is_empty());
        let by_name = whole
            .or_else(|| Delimiter::Gaps.split(text).map(|name| self.named(&name.text())).collect())
            .or_else(|| items.map(|item| self.named(item)).collect());
        if let Some(buttons) = by_name {
            return Ok(buttons);
        }
        let size = self.puzzle.button_size();
        let mut buttons = Vec::new();
        let mut words = text.split(['/', '(', ')', '[', ']']).flat_map(words);
        while let Some(word) = words.next() {
            let place = |word, what, count| match expect_natural(&line, word, what)? {
                place if (1..=count).contains(&place) => Ok(place - 1),
                _ => Err(line
                    .error_at(word.unwrap_or(text), format!("expected {what} from 1 to {count}"))),
            };
            buttons.push(match self.named(word) {
                Some(button) => button,
                None if self.by_name.is_some() => {
                    return Err(line.error_at(word, format!("no button is named {}", quoted(word))));
                }
                None if self.puzzle.has_grid() => {
                    place(Some(word), "a row", size.rows())? * size.cols()
                        + place(words.next(), "a column", size.cols())?
                }
                None => place(Some(word), "a button", size.cells())?,
            });
        }
        Ok(buttons)
    }

    /// For presses that came in playing order.
    pub fn finish(self) -> Result<Presses> {
        self.first_dead.map_or(Ok(()), |button| self.puzzle.check_live(button))?;
        if self.puzzle.is_ordered() {
            self.puzzle.sequence(self.turns)
        } else {
            Ok(self.into_counts())
        }
    }

    /// For a number for each button, which has no order.
    pub fn into_counts(self) -> Presses {
        self.puzzle.presses(self.times)
    }
}
