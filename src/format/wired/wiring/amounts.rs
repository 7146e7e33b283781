//! Tables of buttons against lights, whose header names the lights and whose cells are amounts.

use super::Parts;
use crate::base::{Result, counted};
use crate::format::names::name_of;
use crate::format::table::Record;
use crate::format::text::{Field, integer};

/// What the cells of a table are, if all of them could be amounts.
#[derive(Default)]
pub struct Survey {
    /// Without its sign.
    pub greatest: u8,
    pub has_zero: bool,
    /// Whether some row repeats a cell or leaves a gap, which a list of lights would not.
    pub is_telling: bool,
}

pub fn amount(cell: &Field) -> Option<i16> {
    let is_one_of = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(&cell.text));
    match integer(&name_of(cell)) {
        Some(number) => {
            let is_amount =
                (-255..=255).contains(&number) && !cell.text.starts_with("00") && cell.text != "01";
            is_amount.then_some(number as i16)
        }
        None if is_one_of(&["x", "✓", "✔", "true", "yes"]) => Some(1),
        None => is_one_of(&["", "false", "no"]).then_some(0),
    }
}

impl Survey {
    /// `button` is the column of the buttons' names.
    pub fn of<'a>(rows: impl Iterator<Item = Result<Record<'a>>>, button: usize) -> Option<Self> {
        let mut survey = None::<Self>;
        for row in rows {
            let (row, mut is_seen) = (row.ok()?, [false; 511]);
            for cell in row.fields.iter().skip(button + 1) {
                let (amount, survey) = (amount(cell)?, survey.get_or_insert_default());
                survey.greatest = survey.greatest.max(amount.unsigned_abs() as u8);
                survey.has_zero |= amount == 0;
                survey.is_telling |= std::mem::replace(&mut is_seen[(amount + 255) as usize], true)
                    || cell.text.is_empty();
            }
        }
        survey
    }
}

pub fn read<'a>(
    header: &Record,
    rows: impl Iterator<Item = Result<Record<'a>>>,
    button: usize,
) -> Result<Parts> {
    let (lights, mut parts) =
        (header.fields.get(button + 1..).unwrap_or_default(), Parts::default());
    if let Some(nameless) = lights.iter().find(|light| light.text.is_empty()) {
        return Err(header.line.error_at(nameless.raw, "this column has no light's name"));
    }
    parts.set_order(header.line, lights)?;
    for row in rows {
        let Record { line, fields } = row?;
        let cells = fields.get(button + 1..).unwrap_or_default();
        // A row may stop early where empty cells stand for 0, but not where 0 is written out.
        let writes_zero =
            || cells.iter().any(|cell| !cell.text.is_empty() && amount(cell) == Some(0));
        let stops_early =
            cells.len() < lights.len() && line.text.trim_end_matches([',', ';', '\t']) == line.text;
        if cells.len() > lights.len() || stops_early && (cells.is_empty() || writes_zero()) {
            let reason = format!(
                "this row has {}, but the header names {}",
                counted(cells.len(), "amount"),
                counted(lights.len(), "light")
            );
            return Err(line.error(reason));
        }
        let number = parts.add_button(line, fields.get(button).unwrap_or(&Field::bare("")))?;
        for (light, amount) in lights.iter().zip(cells.iter().map(amount)) {
            amount
                .filter(|&amount| amount != 0)
                .map(|amount| parts.connect(number, light, amount))
                .transpose()?;
        }
    }
    Ok(parts)
}
