//! Reading a text as the boards that it holds, and giving each its puzzle.

use super::flip::Id;
use super::json::{self, Object};
use crate::algebra::{Bits, Digits};
use crate::base::{Error, Result, Setting, limits, message};
use crate::format::board::{
    self, BoardForm, Contour, Key, Notation, Typed, set_aside, several_boards,
};
use crate::format::case::Case;
use crate::format::judge::{Framing, Judge};
use crate::format::signature::Signature;
use crate::format::table::arrays::{self, Array};
use crate::format::table::{Origin, Token};
use crate::format::text::{Document, Notes, Span, plain_char};
use crate::puzzle::{Board, Grid, Puzzle, PuzzleBuilder, Size};

pub(super) struct CaseMaker {
    pub builder: PuzzleBuilder,
    pub notation: Notation,
    pub key: Key,
    /// The last puzzle that had no holes of its own, which the next board is likely to share.
    pub last: Option<Puzzle>,
    /// The characters for off and on in the last board.
    pub last_pair: Option<[u8; 2]>,
}

/// How a text holds its boards.
enum Holding<'a> {
    Flip(Id<'a>),
    Json(Span<'a>),
    /// A list of boards in brackets, and the lines below it.
    List(Vec<Span<'a>>, Span<'a>),
    Board,
}

impl CaseMaker {
    pub fn new(builder: PuzzleBuilder, notation: Notation, is_batch: bool) -> Result<Self> {
        let mut key = Key { is_batch: Some(is_batch), ..Key::new(&builder, &notation)? };
        if is_batch {
            key.said.origin = Origin::Typed;
        }
        Ok(Self { builder, notation, key, last: None, last_pair: None })
    }

    /// The number of cells, where the user has said it.
    pub fn known_cells(&self) -> Option<usize> {
        let Key { rows, cols, contour, places, .. } = &self.key;
        let by_size = rows.zip(*cols).map(|(rows, cols)| rows.saturating_mul(cols));
        let by_preset = self.builder.preset.map(|preset| preset.0.size.cells());
        contour.map_or(
            by_size.or(places.as_ref().map(|it| it.size.cells())).or(by_preset),
            Contour::cell_count,
        )
    }

    pub fn read_one(&mut self, document: Document, notes: &mut Notes) -> Result<Case> {
        if matches!(self.holding(document.span()), (_, Holding::Board))
            && self.reflowed(document.span()).is_none()
        {
            let typed = board::read_document(document, &self.key, notes)?;
            return self.make(typed);
        }
        let document = document.completed()?;
        let mut cases = self.read(document.span(), notes)?.into_iter();
        match (cases.next(), cases.next()) {
            (Some(only), None) => only,
            _ => Err(Error::input("this is a list of boards")
                .at(document.span().number, 1)
                .hint(message!["say ", Setting::Batch])),
        }
    }

    /// The boards of a text, of which only a list has several.
    pub fn read(&mut self, text: Span, notes: &mut Notes) -> Result<Vec<Result<Case>>> {
        let (start, holding) = self.holding(text);
        set_aside(text.lines().take_while(|line| line.number < start), &self.key, notes)?;
        let mut cases = Vec::new();
        let below = match holding {
            Holding::Board => {
                let reflowed = self.reflowed(text);
                let text = Span { text: reflowed.as_deref().unwrap_or(text.text), ..text };
                return Ok(vec![
                    board::read(text, &self.key, notes).and_then(|typed| self.make(typed)),
                ]);
            }
            Holding::Flip(id) => {
                cases.push(id.read(&self.builder));
                text.after(id.line.text)
            }
            Holding::Json(from_here) => {
                let value = json::first_value(from_here)?;
                self.read_value(value, None, 0, notes, &mut cases);
                from_here.after(value.text)
            }
            Holding::List(items, below) => {
                items
                    .into_iter()
                    .for_each(|item| self.read_value(item, None, 0, notes, &mut cases));
                below
            }
        };
        match below.lines().find(|&line| Id::find(line).is_some()) {
            Some(second) => Err(several_boards(second.number, self.key.is_batch)),
            None => set_aside(below.lines(), &self.key, notes).map(|()| cases),
        }
    }

    /// With the line where the boards begin, below their titles.
    fn holding<'a>(&self, text: Span<'a>) -> (usize, Holding<'a>) {
        for line in text.lines() {
            if let Some(id) = Id::find(line) {
                return (line.number, Holding::Flip(id));
            } else if Signature::of(line.text, text.beyond(line.text)) == Some(Signature::Json) {
                return (line.number, Holding::Json(text.starting_at(line.text)));
            } else if !self.key.is_prose(line.text) && !line.text.starts_with("```") {
                break;
            }
        }
        if let BoardForm::Array(code, from_here) = BoardForm::of(text, &self.key)
            && let Ok(array) = Array::read(code, from_here)
            && let [list] = array.lists[..]
            && self.is_list_of_boards(list)
        {
            return (code.number, Holding::List(arrays::items(list).collect(), array.below));
        }
        (0, Holding::Board)
    }

    /// Whether the first item of a list is an object, or has several rows.
    fn is_list_of_boards(&self, list: Span) -> bool {
        let Some(first) = arrays::inside(list).and(arrays::items(list).next()) else {
            return false;
        };
        let is_row = |item: Span| {
            !self.key.is_one_cell(Token(item.text).bare()) && !item.text.contains("\\u")
        };
        match Token(first.text).quoted() {
            Some(string) => {
                string.trim_end_matches("\\n").contains('/')
                    || string.trim_end_matches("\\n").contains("\\n")
            }
            None if arrays::inside(first).is_none() => false,
            None => {
                let mut items = arrays::items(first);
                let has_rows = items.next().is_some_and(|row| {
                    arrays::inside(row).is_some()
                        || Token(row.text).quoted().is_some()
                            && is_row(row)
                            && items.next().is_some()
                });
                has_rows || first.text.starts_with('{') && first.text.contains(':')
            }
        }
    }

    /// Adds a board, an object, or each item of a list of those. `object` holds the value.
    fn read_value(
        &mut self,
        value: Span,
        object: Option<&Object>,
        depth: usize,
        notes: &mut Notes,
        cases: &mut Vec<Result<Case>>,
    ) {
        let mut read = || {
            limits::NESTING.check(depth).map_err(|error| error.at(value.number, value.column))?;
            if value.text.starts_with('{') && value.text.contains(':') {
                let inner = Object::read(value, notes)?;
                let mut maker =
                    self.with(&inner).map_err(|error| error.at(value.number, value.column))?;
                maker.read_value(inner.board, Some(&inner), depth + 1, notes, cases);
            } else if let Some(items) = self
                .is_list_of_boards(value)
                .then(|| json::items(value))
                .flatten()
                .filter(|_| depth > 0 || value.text.contains('{'))
            {
                items
                    .into_iter()
                    .for_each(|item| self.read_value(item, object, depth + 1, notes, cases));
            } else {
                cases.push(Ok(self.read_cells(value, object, notes)?));
            }
            Ok(())
        };
        if let Err(error) = read() {
            cases.push(Err(error));
        }
    }

    fn read_cells(
        &mut self,
        value: Span,
        object: Option<&Object>,
        notes: &mut Notes,
    ) -> Result<Case> {
        let unescaped = value
            .text
            .contains("\\u")
            .then(|| serde_json::from_str::<serde_json::Value>(value.text).ok());
        let unescaped = unescaped.flatten().map(|value| value.to_string());
        let text = Span { text: unescaped.as_deref().unwrap_or(Token(value.text).bare()), ..value };
        let typed = match (object.and_then(|object| object.lights.as_ref()), &self.key.places) {
            (Some(lights), Some(places)) => {
                let typed = board::read(text, &Key { places: None, ..self.key.clone() }, notes)?;
                board::placed_by(lights, typed, places)?
            }
            _ => board::read(text, &self.key, notes)?,
        };
        let has_size = self.known_cells().or(self.key.rows).or(self.key.cols).is_some();
        if object.is_some() && typed.is_flat && !has_size && !text.text.contains('"') {
            return Err(value
                .error("a flat list needs a size")
                .hint(message![r#"add "rows" and "cols", or say "#, Setting::Size]));
        }
        self.make(typed)
    }

    /// The maker for an object's board. Our own settings override those of the object.
    fn with(&self, object: &Object) -> Result<Self> {
        let builder = self.builder.clone().or(object.settings.builder()?);
        let mut maker = Self::new(
            builder,
            self.notation.clone().or(object.settings.notation()),
            self.key.is_batch == Some(true),
        )?;
        // An object that counts the states has numbers for cells, as ours do.
        if object.settings.states.is_some() && object.settings.symbols.is_none() {
            maker.key.alphabet = None;
        }
        Ok(maker)
    }

    /// The signs as one line, for the judge that reads them with no regard to whitespace.
    fn reflowed(&self, text: Span) -> Option<String> {
        self.builder.preset.filter(|&preset| Judge::of(preset).framing == Framing::Reflowed)?;
        let signs =
            String::from_iter(text.text.chars().filter(|it| !it.is_whitespace()).map(plain_char));
        let fits = Some(signs.len()) == self.known_cells()
            && signs.bytes().all(|sign| b"+-".contains(&sign));
        fits.then_some(signs)
    }

    pub fn make(&mut self, mut typed: Typed) -> Result<Case> {
        let placed = |error: Error| error.at(typed.line, 1);
        let size = self.size_for(&typed).map_err(placed)?;
        // A wiring gets a grid only from the user, not from how its lights were typed.
        let sized = || match self.builder.wiring {
            Some(_) => Ok(self.builder.clone()),
            None => self.builder.clone().filling(size).map_err(placed),
        };
        let puzzle = match (typed.marked.take(), &self.last) {
            (None, Some(last)) if last.size() == size => last.clone(),
            (None, _) => self.last.insert(sized()?.build().map_err(placed)?).clone(),
            (Some(mut holes), _) => {
                let without = sized()?.build().map_err(placed)?;
                for hole in without.lights().map(Bits::inverted).iter().flat_map(Bits::ones) {
                    holes.set(hole, true);
                }
                sized()?
                    .holes(Board(Grid { size, digits: Digits::Binary(holes) }))
                    .build()
                    .map_err(placed)?
            }
        };
        typed.board.0.size = size;
        self.last_pair = typed.pair;
        Ok(Case { puzzle, board: typed.board, name: None, lit: typed.lit })
    }

    fn size_for(&self, typed: &Typed) -> Result<Size> {
        self.key.check_size(typed)?;
        let key = &self.key;
        let found = typed.board.size();
        match key.contour {
            Some(Contour { shape, side: Some(given) }) if shape.side(found)? != given => {
                let reason = format!(
                    "the {shape} has the side {}, but the size given is {given}",
                    shape.side(found)?
                );
                Err(Error::input(reason).hint(message![Setting::Size, " may be left out"]))
            }
            None if typed.is_flat || key.places.is_some() && key.rows.or(key.cols).is_none() => {
                self.builder.size_of_line(found.cells())
            }
            _ => Ok(found),
        }
    }
}
