//! The inputs of judges that put several boards in one file.

use std::io::Read;

use crate::algebra::{Bits, Digits};
use crate::base::{Result, counted, limits, quoted};
use crate::format::board::{Cells, Key, Typed};
use crate::format::case::Case;
use crate::format::judge::{Framing, Judge};
use crate::format::signature::Signature;
use crate::format::text::{
    Line, Lines, Notes, Source, Span, expect_natural, natural, plain_char, words,
};
use crate::puzzle::{Board, Goal, Grid, PuzzleBuilder, Size, Wiring};

/// Opens an input. Where boards have names, the first may be called `P1`, as an image begins.
pub fn open<'a>(input: impl Read + 'a, builder: &PuzzleBuilder) -> Result<Source<'a>> {
    const NAME_AND_ROW: usize = 32;
    if Judge::of(builder.base()).framing != Framing::Named {
        return Source::open(input);
    }
    Source::open_unless(input, NAME_AND_ROW, |start| {
        let mut lines = start
            .split(|byte| b"\r\n".contains(byte))
            .map(<[u8]>::trim_ascii)
            .filter(|line| !line.is_empty());
        lines
            .nth(1)
            .is_some_and(|row| row.len() > 1 && row.iter().all(|byte| b"Oo#".contains(byte)))
    })
}

/// A judge's input, which is being read.
pub struct Judged {
    framing: Framing,
    size: Size,
    /// How many boards the first line promised, and how many have been read.
    promised: Option<usize>,
    done: usize,
}

pub enum Item {
    Board(Typed, Option<String>),
    Machine(Case),
}

impl Judged {
    /// `None` if the input is just a board, as a judge's preset also takes.
    pub fn detect(lines: &mut Lines, builder: &PuzzleBuilder) -> Result<Option<Self>> {
        let framing = Judge::of(builder.base()).framing;
        let own = builder.base().0.size;
        if matches!(framing, Framing::Bare | Framing::Reflowed) {
            return Ok(None);
        }
        let Some(line) = lines.next_filled()? else { return Ok(None) };
        let size =
            Size::new(builder.rows.unwrap_or(own.rows()), builder.cols.unwrap_or(own.cols()))?;
        let cells = words(&line.text).map(|word| word.chars().count()).sum();
        let is_whole = line.text.contains(['/', '|']);
        let is_row = is_whole || [size.cols(), size.cells()].contains(&cells);
        let count = words(&line.text).count();
        let is_count = words(&line.text)
            .next()
            .is_some_and(|word| natural(word).is_some() && (word == "0" || !word.starts_with('0')));
        let is_framed = match framing {
            _ if Signature::of(&line.text, "") == Some(Signature::Json) => false,
            Framing::Counted => is_count && !is_row && (count == 1 || count > size.cells()),
            Framing::CountedSquares => {
                is_count
                    && (count == 1 && !is_row || line.text.contains(char::is_alphabetic))
                    && !is_whole
            }
            Framing::Named => {
                line.text.trim().contains(|symbol: char| !"Oo#/|01 ".contains(symbol)) || !is_row
            }
            _ => true,
        };
        lines.put_back(line);
        let mut judged = Self { framing, size, promised: None, done: 0 };
        if is_framed && matches!(framing, Framing::Counted | Framing::CountedSquares) {
            judged.promised = Some(number(lines, "the number of boards")?);
        }
        Ok(is_framed.then_some(judged))
    }

    pub fn next(
        &mut self,
        lines: &mut Lines,
        builder: &PuzzleBuilder,
        key: &Key,
        notes: &mut Notes,
    ) -> Result<Option<Item>> {
        let line = match (lines.next_filled()?, self.promised) {
            (Some(line), Some(promised)) if promised == self.done => {
                return Err(line.error(format!(
                    "more follows the {} that the first line promises",
                    counted(promised, "board")
                )));
            }
            (None, Some(promised)) if promised > self.done => {
                return Err(lines.error_at_end(format!(
                    "the input ends after {} of its {}",
                    self.done,
                    counted(promised, "board")
                )));
            }
            (None, _) => return Ok(None),
            (Some(line), _) => line,
        };
        self.done += 1;
        let mut size = self.size;
        let mut name = None;
        match self.framing {
            Framing::Machines => {
                return machine(&line, builder).map(|case| Some(Item::Machine(case)));
            }
            Framing::Named if line.text.trim() == "end" => {
                while let Some(unread) = lines.next_filled()? {
                    notes.set_aside(unread.number);
                }
                return Ok(None);
            }
            Framing::Named => name = Some(line.text.trim().to_owned()),
            Framing::CountedSquares => {
                let at = line.number;
                lines.put_back(line);
                size = Size::square(number(lines, "the side of a board")?)
                    .map_err(|error| error.at(at, 1))?;
            }
            _ => lines.put_back(line),
        }
        Ok(Some(Item::Board(cells(lines, size, key)?, name)))
    }
}

/// Leaves the rest of a line, from byte `start` on, to be read again in its own columns.
fn keep_rest(lines: &mut Lines, mut line: Line, start: usize) {
    if !line.text[start..].trim().is_empty() {
        line.column += line.text.drain(..start).count();
        lines.put_back(line);
    }
}

fn number(lines: &mut Lines, what: &str) -> Result<usize> {
    let line =
        lines.next_filled()?.ok_or_else(|| lines.error_at_end(format!("expected {what}")))?;
    let word = words(&line.text).next();
    let number = expect_natural(&line, word, what)?;
    let end =
        word.and_then(|word| Some(line.text.find(word)? + word.len())).unwrap_or(line.text.len());
    keep_rest(lines, line, end);
    Ok(number)
}

/// The next cells, with no regard to whitespace.
fn cells(lines: &mut Lines, size: Size, key: &Key) -> Result<Typed> {
    let mut cells = Cells::new(key);
    while cells.len() < size.cells() {
        let line = lines.next_filled()?.ok_or_else(|| {
            lines.error_at_end(format!(
                "the input ends after {} of the {} cells of a board",
                cells.len(),
                size.cells()
            ))
        })?;
        let mut end = line.text.len();
        for ((index, symbol), column) in line
            .text
            .char_indices()
            .zip(line.column..)
            .filter(|((_, symbol), _)| !symbol.is_whitespace() && !",;\"".contains(*symbol))
        {
            if cells.len() == size.cells() {
                end = index;
                break;
            }
            let place = Span { number: line.number, column, text: "" };
            cells.push_word(plain_char(symbol).encode_utf8(&mut [0; 4]), false, place)?;
        }
        keep_rest(lines, line, end);
    }
    cells.finish(size, false)
}

/// `[.##.] (3) (1,3) {3,5,4,7}`: the goal, the lights of each button, and what part 1 ignores.
fn machine(line: &Line, builder: &PuzzleBuilder) -> Result<Case> {
    if builder.goal.is_some() || builder.wiring.is_some() {
        let error = line.error("a machine has its own goal and wiring");
        return Err(error.hint("leave out those flags"));
    }
    let text = line.text.trim().trim_matches('"');
    let shape = |part: &str| {
        line.error_at(part, "this is no machine").hint("write it as in [.##.] (3) (1,3) (2)")
    };
    let (goal, mut rest) =
        text.strip_prefix('[').and_then(|text| text.split_once(']')).ok_or_else(|| shape(text))?;
    if let Some(index) = goal.find(|symbol| symbol != '.' && symbol != '#') {
        return Err(line.error_at(&goal[index..], "a light is neither '.' nor '#'"));
    }
    limits::WIRED.check(goal.len())?;
    let mut buttons = Vec::new();
    while let Some(inside) = rest.trim_start().strip_prefix('(') {
        let lights;
        (lights, rest) = inside.split_once(')').ok_or_else(|| shape(inside))?;
        let light = |field| {
            natural(field).filter(|&light| light < goal.len()).ok_or_else(|| {
                line.error_at(
                    field,
                    format!("{} is none of the {}", quoted(field), counted(goal.len(), "light")),
                )
                .hint("they count from 0")
            })
        };
        buttons.push(words(lights).map(light).collect::<Result<Vec<_>>>()?);
    }
    rest = rest.trim();
    if !(rest.is_empty() || rest.starts_with('{') && rest.find('}') == Some(rest.len() - 1)) {
        return Err(shape(rest));
    }
    let wiring = Wiring::new(goal.len(), buttons).map_err(|error| error.at(line.number, 1))?;
    let size = Size::new(1, goal.len())?;
    let goal = goal.bytes().map(|light| light == b'#').collect();
    let board = |bits: Bits| Board(Grid { size, digits: Digits::Binary(bits) });
    Ok(Case::new(
        builder.clone().wiring(wiring).goal(Goal::Pattern(board(goal))).build()?,
        board(Bits::zeros(size.cells())),
    ))
}
