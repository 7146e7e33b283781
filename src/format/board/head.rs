//! Finding where a board begins, from its first lines.

use super::decoration::plain;
use super::outline::Outline;
use super::surroundings;
use super::symbols::{Key, Symbol};
use crate::base::{Error, Result, Setting, limits, message};
use crate::format::text::Line;
use crate::puzzle::Size;

pub(super) struct Head {
    /// The lines that were read, from the first of the board on.
    pub body: Vec<Line>,
    pub size_line: Option<(Size, usize)>,
    pub rulings: Rulings,
    /// Whether each row begins with its number or letter.
    pub has_labels: bool,
}

/// Tells a table's lines, such as `|---|` and `+--+`, from rows of `+` and `-`.
#[derive(Clone, Copy, Default)]
pub(super) struct Rulings {
    has_bars: bool,
    bars_part_cells: bool,
    /// Some row has a symbol that never goes with `-`.
    excludes_dash: bool,
    underscore_is_cell: bool,
}

impl Rulings {
    pub fn is_ruling(self, text: &str) -> bool {
        let has = |part| text.contains(part);
        let is_never_a_row = || has("=") || has(":") || has("_") && !self.underscore_is_cell;
        let is_in_table = || {
            self.has_bars
                && has("-")
                && (!has("|") || self.excludes_dash || self.bars_part_cells && has("--"))
        };
        is_drawn(text) && (is_never_a_row() || is_in_table())
    }
}

pub(in crate::format) fn is_drawn(text: &str) -> bool {
    text.bytes().all(|byte| b"-=_+|: \t".contains(&byte))
}

impl Head {
    pub fn read(lines: &mut dyn Iterator<Item = Result<Line>>, key: &Key) -> Result<Self> {
        const ENOUGH_BYTES: usize = 1 << 18;
        let (mut body, mut outlines, mut bytes, mut is_all) =
            (Vec::<Line>::new(), Vec::new(), 0, true);
        for line in &mut *lines {
            let line = line?;
            let outline = Outline::of(&line.text, key);
            if line.is_blank() && body.last().is_none_or(Line::is_blank) {
                continue;
            }
            bytes += line.text.len() + 1;
            outlines.extend((outline.cells > 0).then_some((body.len(), outline)));
            body.push(line);
            if body.len() as u64 > 2 * limits::TITLE_LINES.most
                || bytes > ENOUGH_BYTES && outlines.len() > 8
            {
                is_all = false;
                break;
            }
        }
        let rulings = rulings_of(&body, &outlines, key);
        outlines.retain(|(index, _)| !rulings.is_ruling(&plain(&body[*index].text)));
        if let Some(heading) = surroundings::labels(&outlines) {
            body.drain(..=outlines[heading].0);
            return Ok(Self { body, size_line: None, rulings, has_labels: true });
        }
        let Some(mut first) = first_row(&outlines, key) else {
            let nothing =
                Error::input("there is no board").at(body.last().map_or(1, |line| line.number), 1);
            return Err(if is_all {
                nothing.hint("type rows of 1 and 0, as in 010/110/011")
            } else {
                limits::TITLE_LINES.passed()
            });
        };
        limits::TITLE_LINES.check(first)?;
        let number_of = |place: usize| body[outlines[place].0].number;
        first += usize::from(
            is_size_line(&outlines[first..], is_all, key)
                .map_err(|error| error.at(number_of(first), 1))?,
        );
        let size_line = first.checked_sub(1).and_then(|above| {
            Some((claim(&outlines[above].1, &outlines[first].1)?, number_of(above)))
        });
        let size_line = size_line
            .map(|((rows, cols), line)| {
                Ok::<_, Error>((Size::new(rows, cols).map_err(|error| error.at(line, 1))?, line))
            })
            .transpose()?;
        let above = first.checked_sub(1).map(|title| outlines[title].0);
        if let Some(title) =
            above.filter(|title| size_line.is_none() && title + 1 == outlines[first].0)
        {
            surroundings::check_title(&body[title], &outlines[first..], key)?;
        }
        body.drain(..above.map_or(0, |title| title + 1));
        Ok(Self { body, size_line, rulings, has_labels: false })
    }
}

fn rulings_of(lines: &[Line], outlines: &[(usize, Outline)], key: &Key) -> Rulings {
    let barred = || outlines.iter().filter(|(_, outline)| outline.has_bars);
    // Only a border can follow the last row, so a written line further up may be a heading.
    let last_written =
        barred().rev().take(2).find(|(index, _)| !is_drawn(&plain(&lines[*index].text)));
    let goes_with_dash =
        |&(symbol, _): &(Symbol, usize)| symbol.pairs_with(Symbol::Char('-')) || key.names(symbol);
    Rulings {
        has_bars: barred().next().is_some() && outlines.len() > 1,
        bars_part_cells: barred().any(|(_, outline)| outline.packed_words == 0),
        excludes_dash: last_written
            .is_some_and(|(_, outline)| !outline.symbols.iter().all(goes_with_dash)),
        underscore_is_cell: key.lit.is_some() || key.marks.contains(&'_'),
    }
}

/// Goes up from the last line, learning the board's symbols on the way. A line is a row, if a
/// mistyped one, when it is mostly those symbols or has a row's own regularity.
fn first_row(outlines: &[(usize, Outline)], key: &Key) -> Option<usize> {
    let (mut first, mut alphabet) = (outlines.len().checked_sub(1)?, Vec::<Symbol>::new());
    for (place, (_, outline)) in outlines.iter().enumerate().rev() {
        let is_number = |symbol| matches!(symbol, Symbol::Number(_));
        let belongs = |symbol: Symbol| match alphabet[..] {
            _ if key.names(symbol) || key.states > 2 && is_number(symbol) => true,
            [only] => only == symbol || only.pairs_with(symbol),
            _ => alphabet.contains(&symbol),
        };
        let share = 2 * outline
            .symbols
            .iter()
            .filter(|known| belongs(known.0))
            .map(|known| known.1)
            .sum::<usize>();
        let states =
            || outline.symbols.iter().map(|known| known.0).filter(|&symbol| !key.is_mark(symbol));
        let (is_as_wide, is_simple) =
            (outline.width == outlines[first].1.width, states().count() <= 2);
        let is_underline = place > 0
            && outline.words == 1
            && matches!(outline.symbols[..], [(Symbol::Char('-' | '*' | '~' | '#'), 3..)]);
        // A spreadsheet's `#VALUE!` may be longer than all the other cells of its row.
        let below = &outlines[first].1;
        let has_most_cells = below.lone.len() > 2
            && 2 * outline.lone.iter().filter(|&&symbol| belongs(symbol)).count()
                > below.lone.len();
        let is_row = share > outline.characters
            || has_most_cells
            || is_as_wide && (share == outline.characters || is_simple || states().all(is_number))
            || is_simple && !is_underline && states().all(Symbol::is_agreed);
        if is_row || place == first {
            first = place;
            let new: Vec<Symbol> =
                states().filter(|symbol| is_simple && !alphabet.contains(symbol)).collect();
            alphabet.extend(new);
        }
    }
    Some(first)
}

/// The size that a line gives the board below it. A lone number that does not fit is a title.
fn claim(line: &Outline, row: &Outline) -> Option<(usize, usize)> {
    match line.size? {
        (rows, Some(cols)) => Some((rows, cols)),
        (side, None) => {
            (side == row.width || side.checked_mul(side) == Some(row.cells)).then_some((side, side))
        }
    }
}

/// Whether the first of these lines, which could pass for a row, gives the size of the rest.
fn is_size_line(outlines: &[(usize, Outline)], is_all: bool, key: &Key) -> Result<bool> {
    let [(_, line), (_, next), ..] = outlines else { return Ok(false) };
    let Some((rows, cols)) = claim(line, next) else { return Ok(false) };
    let below: usize = outlines[1..].iter().map(|(_, outline)| outline.cells).sum();
    let fits_as_size = (next.width == cols || outlines.len() == 2)
        && (!is_all || rows.checked_mul(cols) == Some(below));
    let has_states = line
        .symbols
        .iter()
        .all(|known| matches!(known.0, Symbol::Number(number) if number < key.states.into()));
    match (fits_as_size, has_states && line.width == next.width, key.rows) {
        (true, true, None) => {
            Err(Error::input("this line could be the board's size, or its first row")
                .hint(message!["say which with ", Setting::Size]))
        }
        (true, true, Some(given)) => {
            Ok(given == rows && key.cols.is_none_or(|given| given == cols))
        }
        _ => Ok(fits_as_size || !has_states),
    }
}
