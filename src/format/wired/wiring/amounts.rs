//! Tables of buttons against lights, whose header names the lights and whose cells are amounts.

use super::lists::check_cell;
use super::parts::Parts;
use crate::base::{Result, Setting, counted, message, quoted};
use crate::format::names::respelled;
use crate::format::table::{Row, Token, counts_up};
use crate::format::text::integer;
use crate::puzzle::Wiring;

/// The symbols for a light that a button toggles, and for one that it leaves.
const PAIRS: [[&str; 2]; 8] = [
    ["x", "-"],
    ["x", "."],
    ["✓", "-"],
    ["✔", "-"],
    ["on", "off"],
    ["y", "n"],
    ["yes", "no"],
    ["true", "false"],
];

fn cells<'r, 'a>(
    rows: &'r [Row<'a>],
    button: usize,
) -> impl Iterator<Item = Token<'a>> + Clone + 'r {
    rows.iter().flat_map(move |row| (button + 1..row.end()).filter_map(|column| row.cell(column)))
}

/// A number has no leading zeros.
fn number(cell: Token) -> Option<i64> {
    let has_zeros = matches!(cell.bare().as_bytes(), [b'0', b'0'..=b'9', ..]);
    integer(&respelled(cell.bare().replace(',', ".").into())).filter(|_| !has_zeros)
}

/// Whether the cells are amounts, and not lights. `button` is the column of the buttons' names.
pub fn are_in(rows: &[Row], button: usize, labels: &[Token], has_corner: bool) -> bool {
    let cells = cells(rows, button);
    let are_symbols = || PAIRS.iter().any(|pair| cells.clone().all(|cell| cell.is_any(pair)));
    has_corner && !counts_up(labels)
        || (has_corner || labels.len() > 1)
            && (cells.clone().any(|cell| number(cell).is_some()) || are_symbols())
}

pub fn read(header: &Row, lights: &[Token], rows: &[Row], button: usize) -> Result<Wiring> {
    if header.cell(button).is_some_and(|corner| corner.is_any(&["light", "lights", "lamp"])) {
        let advice = message!["give a row for each button, or read it with ", Setting::Matrix];
        return Err(header.line.error("this table has a row for each light").hint(advice));
    } else if let Some(nameless) = lights.iter().find(|light| light.is_empty()) {
        return Err(header.line.error_at(nameless.0, "this column has no light's name"));
    }
    let names = Vec::from_iter(lights.iter().map(|light| respelled(light.text())));
    let mut parts = Parts::default();
    parts.list_lights(header.line, names.iter())?;
    let symbols = cells(rows, button).filter(|&cell| number(cell).is_none());
    let known = |pair: &&[&str; 2]| symbols.clone().take_while(|cell| cell.is_any(*pair)).count();
    let [on, off] = *PAIRS.iter().max_by_key(known).unwrap_or(&PAIRS[0]);
    for row in rows {
        let line = row.line;
        let name = row.cell(button).unwrap_or(Token(""));
        let count = row.end().saturating_sub(button + 1);
        // A row may stop early where empty cells stand for 0, but not where 0 is written out.
        let writes_zero =
            || row.tokens[1..].iter().any(|&cell| number(cell) == Some(0) || cell.is_any(&[off]));
        if count > lights.len()
            || count < lights.len()
                && !line.text.trim_end_matches(' ').ends_with([',', ';', '\t', '|'])
                && (count == 0 || writes_zero())
        {
            let [own, due] = [counted(count, "amount"), counted(lights.len(), "light")];
            return Err(line.error(format!("this row has {own}, but the header names {due}")));
        }
        parts.add_button(line, &respelled(name.text()), || check_cell(line, name))?;
        for (light, cell) in names
            .iter()
            .zip(button + 1..)
            .filter_map(|(light, column)| Some((light, row.cell(column)?)))
        {
            let symbol =
                || [off, on].iter().position(|symbol| cell.is_any(&[symbol])).map(|it| it as i64);
            match number(cell).or_else(symbol) {
                Some(0) => {}
                Some(amount @ -255..=255) => {
                    parts.connect(line, light, amount as i16, || Ok(false))?
                }
                _ => {
                    let error =
                        line.error_at(cell.0, format!("{} is not an amount", quoted(cell.bare())));
                    return Err(
                        error.hint("a cell is a number, empty, or one of a pair such as x and -")
                    );
                }
            }
        }
    }
    parts.finish(false)
}
