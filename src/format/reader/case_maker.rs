//! Giving each board its puzzle.

use crate::algebra::{Bits, Digits};
use crate::base::{Error, Result, Setting, counted, message};
use crate::format::board::{
    self, Contour, Key, Outline, Sample, Stream, Typed, plain_char, several_boards,
};
use crate::format::flip::Id;
use crate::format::judges::{Framing, Judge};
use crate::format::text::Line;
use crate::format::{Case, Notes};
use crate::puzzle::{Board, Grid, Puzzle, PuzzleBuilder, Size};

/// A case, with the characters that its text had for off and on.
pub(super) struct Made {
    pub case: Case,
    pub pair: Option<[u8; 2]>,
}

/// Builds the puzzle for each board that is read, at that board's size and with its holes.
pub(super) struct CaseMaker {
    pub builder: PuzzleBuilder,
    /// The last puzzle that had no holes of its own, which the next board is likely to share.
    pub last: Option<Puzzle>,
}

impl CaseMaker {
    pub fn new(builder: PuzzleBuilder) -> Self {
        Self { builder, last: None }
    }

    /// The number of cells, where the user has said it.
    pub fn known_cells(&self) -> Option<usize> {
        let builder = &self.builder;
        if builder.shape.is_some() {
            return Contour::of(builder).ok()??.cell_count();
        }
        let by_size = builder.rows.zip(builder.cols).map(|(rows, cols)| rows.saturating_mul(cols));
        by_size
            .or(builder.wiring.as_ref().map(|wiring| wiring.lights().cells()))
            .or(builder.preset.map(|preset| preset.0.size.cells()))
    }

    /// Reads all of `stream` as one board.
    pub fn read(&mut self, stream: &mut Stream, key: &Key, notes: &mut Notes) -> Result<Made> {
        let mut sample = Sample::take(stream)?;
        if let Some(start) = sample.start(key, |lines| Id::find(&lines[0]).is_some()) {
            let case = self.read_id(&mut sample.lines_from(start, stream, notes), key, notes)?;
            return Ok(Made { case, pair: None });
        }
        if let Some(line) = sample.is_all.then(|| self.reflowed(&sample.lines)).flatten() {
            sample.lines = vec![line];
        }
        let typed = board::read_sampled(sample, stream, key, notes)?;
        Ok(Made { pair: typed.pair, case: self.make(typed)? })
    }

    /// The first line has a Flip ID, and only prose may follow.
    fn read_id(&self, stream: &mut Stream, key: &Key, notes: &mut Notes) -> Result<Case> {
        let mut case = None;
        for line in stream {
            let line = line?;
            match Id::find(&line) {
                Some(id) if case.is_none() => case = Some(id.read(&self.builder)?),
                None if line.is_blank() => {}
                None if Outline::of(&line.text, key).is_prose() => notes.set_aside(line.number),
                _ => return Err(several_boards(line.number, key)),
            }
        }
        case.ok_or_else(|| Error::internal("a Flip ID was found, and then lost"))
    }

    /// The signs as one line, for the judge that reads them with no regard to whitespace.
    fn reflowed(&self, lines: &[Line]) -> Option<Line> {
        self.builder.preset.filter(|&preset| Judge::of(preset).framing == Framing::Reflowed)?;
        let text: String = lines
            .iter()
            .flat_map(|line| line.text.chars())
            .filter(|symbol| !symbol.is_whitespace())
            .map(plain_char)
            .collect();
        let fits = Some(text.len()) == self.known_cells()
            && text.bytes().all(|sign| b"+-".contains(&sign));
        fits.then(|| Line::new(lines[0].number, text))
    }

    pub fn make(&mut self, mut typed: Typed) -> Result<Case> {
        let placed = |error: Error| error.at(typed.line, 1);
        let size = self.size_for(&typed).map_err(placed)?;
        let sized = || sized(&self.builder, size).map_err(placed);
        let puzzle = match (typed.marked.take(), &self.last) {
            (None, Some(last)) if last.size() == size => last.clone(),
            (None, _) => self.last.insert(sized()?.build().map_err(placed)?).clone(),
            (Some(mut holes), _) => {
                let without = sized()?.build().map_err(placed)?;
                without
                    .lights()
                    .map(Bits::inverted)
                    .iter()
                    .flat_map(Bits::ones)
                    .for_each(|hole| holes.set(hole, true));
                sized()?
                    .holes(Board(Grid { size, digits: Digits::Binary(holes) }))
                    .build()
                    .map_err(placed)?
            }
        };
        typed.board.0.size = size;
        Ok(Case { puzzle, board: typed.board, name: None, lit: typed.lit })
    }

    fn size_for(&self, typed: &Typed) -> Result<Size> {
        let (builder, found) = (&self.builder, typed.board.size());
        if let Some(lights) = builder
            .wiring
            .as_ref()
            .map(|wiring| wiring.lights().cells())
            .filter(|&lights| lights != found.cells())
        {
            return Err(Error::input(format!(
                "the board has {}, but the wiring has {}",
                counted(found.cells(), "cell"),
                counted(lights, "light")
            )));
        }
        if let Some(Contour { shape, side }) = Contour::of(builder)? {
            return match (shape.side(found)?, side) {
                (own, Some(given)) if own != given => Err(Error::input(format!(
                    "the {shape} has the side {own}, but the size given is {given}"
                ))
                .hint(message![Setting::Size, " may be left out"])),
                _ => Ok(found),
            };
        }
        let is_shapeless = builder.wiring.is_some() && builder.rows.or(builder.cols).is_none();
        if typed.is_flat || is_shapeless {
            return builder.size_of_line(found.cells());
        }
        let wanted =
            Size::new(builder.rows.unwrap_or(found.rows()), builder.cols.unwrap_or(found.cols()))?;
        if wanted != found {
            return Err(Error::input(format!(
                "the board is {found}, but the size given is {wanted}"
            ))
            .hint(message![Setting::Size, " has the rows first, and may be left out"]));
        }
        Ok(found)
    }
}

/// A wiring gets a grid only from the user, not from how its lights were typed.
fn sized(builder: &PuzzleBuilder, size: Size) -> Result<PuzzleBuilder> {
    if builder.wiring.is_some() { Ok(builder.clone()) } else { builder.clone().filling(size) }
}
