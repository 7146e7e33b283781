//! Finding a puzzle's lights, or its buttons, by name.

use std::sync::OnceLock;

use super::register::Register;
use super::spelling::respelled;
use crate::base::{Error, Result, printable, quoted};
use crate::format::text::natural;
use crate::puzzle::{Names, Order, Puzzle, Size, Wiring};

/// The lights or the buttons of a puzzle that has no grid of them.
#[derive(Clone, Debug)]
pub struct Places {
    pub size: Size,
    pub noun: &'static str,
    kind: Kind,
    /// Each name's place. It is made when it is first needed, since most boards name nothing.
    directory: OnceLock<(Register, Vec<usize>)>,
}

#[derive(Clone, Debug)]
enum Kind {
    Lights(Wiring),
    Buttons(Wiring),
    /// The rows of a board of this size, and then its columns.
    Lines(Size),
}

impl Places {
    pub fn lights(wiring: &Wiring) -> Self {
        Self::new(wiring.lights(), "light", Kind::Lights(wiring.clone()))
    }

    /// `None` where the buttons are the cells of a grid.
    pub fn buttons(puzzle: &Puzzle) -> Option<Self> {
        let lines = puzzle.has_line_buttons().then(|| Kind::Lines(puzzle.size()));
        let kind = lines.or(puzzle.wiring().cloned().map(Kind::Buttons))?;
        Some(Self::new(puzzle.button_size(), "button", kind))
    }

    fn new(size: Size, noun: &'static str, kind: Kind) -> Self {
        Self { size, noun, kind, directory: OnceLock::new() }
    }

    pub fn have_names(&self) -> bool {
        self.names().is_some() || matches!(self.kind, Kind::Lines(_))
    }

    fn names(&self) -> Option<&Names> {
        match &self.kind {
            Kind::Lights(wiring) | Kind::Buttons(wiring) => wiring.names(),
            Kind::Lines(_) => None,
        }
    }

    /// The first of them, if the order in which they stand is ours alone.
    pub fn first_of_arbitrary_order(&self) -> Option<&str> {
        match (self.names()?, &self.kind) {
            (Names::Listed { lights, order: Order::Arbitrary, .. }, Kind::Lights(_)) => {
                Some(&lights[0])
            }
            // A graph's buttons are its lights. Those of a wiring stand as its file has them.
            (Names::Listed { lights, buttons, order: Order::Arbitrary }, _)
                if lights == buttons =>
            {
                Some(&buttons[0])
            }
            _ => None,
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let usual = respelled(name.into());
        let listed = match (&self.kind, self.names()) {
            (Kind::Lines(size), _) => {
                let (kind, number) = name.split_once(' ')?;
                let line = natural(number.trim())?.checked_sub(1)?;
                return match &*kind.to_ascii_lowercase() {
                    "row" => (line < size.rows()).then_some(line),
                    "column" => (line < size.cols()).then(|| size.rows() + line),
                    _ => None,
                };
            }
            (Kind::Lights(_), Some(Names::Listed { lights, .. })) => lights,
            (_, Some(Names::Listed { buttons, .. })) => buttons,
            (_, Some(&Names::Numbered(first))) => {
                let place = usual.parse::<usize>().ok()?.checked_sub(first)?;
                return (place < self.size.cells()).then_some(place);
            }
            (_, None) => return None,
        };
        let (register, places) = self.directory.get_or_init(|| directory(listed));
        Some(places[register.find(name).or_else(|| register.find(&usual))? as usize])
    }

    pub fn expect(&self, name: &str) -> Result<usize> {
        let noun = self.noun;
        self.find(name).ok_or_else(|| match self.have_names() {
            true => Error::input(format!("there is no {noun} {}", quoted(name))),
            false => {
                Error::input(format!("these {noun}s have no names")).hint("give them in order")
            }
        })
    }
}

/// A puzzle file may list two spellings of a name, and the first is then found. An answer spells out
/// a name's control characters, and must read back, so that spelling is found too.
fn directory(names: &[String]) -> (Register, Vec<usize>) {
    let mut register = Register::default();
    let mut places = Vec::new();
    let spelled_out = names.iter().map(|name| printable(name));
    for (name, place) in
        names.iter().map(Into::into).chain(spelled_out).zip((0..names.len()).cycle())
    {
        if register.number(&name).is_ok() {
            places.resize(register.len(), place);
        }
    }
    (register, places)
}
