//! The costs of the buttons: whole numbers in a grid or a list, or by name.

use std::collections::BTreeMap;
use std::io::Read;

use serde::Deserialize;

use super::settings::Description;
use crate::base::{Error, Result, Setting, limits, message, quoted};
use crate::format::board::pairs;
use crate::format::names::Places;
use crate::format::table::{Row, Table, Token, statements};
use crate::format::text::{Document, Notes, Source, Span, integer, words};
use crate::puzzle::Rule;

/// A cost for each button.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "costs are whole numbers: a list, rows, or by the buttons' names")]
pub enum CostData {
    /// In the order of the buttons.
    List(Vec<i64>),
    /// As the buttons stand on the board.
    Rows(Vec<Vec<i64>>),
    /// A button that is left out costs 1.
    Named(BTreeMap<String, i64>),
}

impl Description {
    /// Takes the buttons' costs from a text. Set the size and the rule first.
    ///
    /// # Errors
    /// If it has anything but whole numbers from 1 to 1,000,000, or names that are no buttons'.
    pub fn read_costs(&mut self, input: impl Read, _: &mut Notes) -> Result<()> {
        let Source::Text(lines) = Source::open(input)? else {
            return Err(Error::input("an image holds no costs").hint("write them as numbers"));
        };
        let document = Document::read(lines)?;
        let table = Table::of_names(statements(document.span()).collect());
        let has_names = |line: &Span| line.text.contains('=');
        let is_name = |token: &Token| token.0.contains(char::is_alphabetic);
        let is_named_row = |row: Row| matches!(&row.tokens[..], [name, _] if is_name(name));
        let has_header = table.rows(&table.lines).next().is_some_and(|row| is_header(&row));
        let are_named = !table.lines.is_empty() && table.rows(&table.lines).all(is_named_row);
        let costs = if table.lines.iter().any(has_names) {
            read_pairs(&table)?
        } else if has_header || are_named {
            read_columns(&table)?
        } else {
            read_rows(&table)?
        };
        self.take_costs(costs)
    }

    pub(crate) fn take_costs(&mut self, given: CostData) -> Result<()> {
        self.costs = None;
        let costs = match given {
            CostData::List(costs) => costs,
            CostData::Rows(rows) => self.check_grid(&rows).map(|()| rows.concat())?,
            CostData::Named(named) => self.by_name(&named)?,
        };
        let in_range = |cost: i64| {
            let error = || {
                Error::input(format!(
                    "a cost is {cost}, but must be from 1 to {}",
                    limits::COST.most
                ))
            };
            u32::try_from(cost)
                .ok()
                .filter(|&cost| cost > 0 && limits::COST.allows(cost))
                .ok_or_else(error)
        };
        self.costs = Some(costs.into_iter().map(in_range).collect::<Result<_>>()?);
        Ok(())
    }

    /// Several rows of several costs must lie as the buttons do. They give the size, if nothing has.
    fn check_grid(&mut self, rows: &[Vec<i64>]) -> Result<()> {
        if rows.len() < 2 || rows.iter().all(|row| row.len() == 1) {
            return Ok(());
        } else if let Some(shape) = self.shape {
            let is_own = |(row, costs): (usize, &Vec<i64>)| {
                costs.len() == shape.columns(rows.len(), row).len()
            };
            let fits = rows.iter().enumerate().all(is_own)
                || rows.iter().all(|row| row.len() == rows.len());
            let misfit = || Error::input(format!("these rows of costs are not those of a {shape}"));
            return fits.then_some(()).ok_or_else(misfit);
        }
        let builder = self.builder()?;
        let cols = rows[0].len();
        if let Some(odd) = rows.iter().position(|row| row.len() != cols) {
            let found = rows[odd].len();
            return Err(Error::input(format!(
                "row {} has {found} costs, but the first has {cols}",
                odd + 1
            )));
        } else if self.rule == Some(Rule::LINES)
            || builder.wiring.is_some() && builder.rows.or(builder.cols).is_none()
        {
            return Err(Error::input("these buttons do not stand in a grid")
                .hint("give one list of costs, or name them"));
        } else if builder.rows.is_some_and(|own| own != rows.len())
            || builder.cols.is_some_and(|own| own != cols)
        {
            let fault =
                format!("the costs are {}×{cols}, which is not the size of the board", rows.len());
            return Err(Error::input(fault));
        }
        self.size = Some(crate::puzzle::Size::new(rows.len(), cols)?);
        Ok(())
    }

    fn by_name(&self, named: &BTreeMap<String, i64>) -> Result<Vec<i64>> {
        let builder = self.builder()?;
        if self.rule == Some(Rule::LINES) && builder.rows.and(builder.cols).is_none() {
            return Err(Error::input("rows and columns have no names until their number is known")
                .hint(message!["also give ", Setting::Size]));
        }
        let unnamed =
            || Error::input("the buttons of a grid have no names").hint("give a grid of numbers");
        let places = Places::buttons(&builder.build()?).ok_or_else(unnamed)?;
        let mut costs = vec![None; places.size.cells()];
        for (name, &cost) in named {
            if costs[places.expect(name)?].replace(cost).is_some() {
                return Err(Error::input(format!("{} is given twice", quoted(name))));
            }
        }
        Ok(costs.into_iter().map(|cost| cost.unwrap_or(1)).collect())
    }
}

fn number(line: Span, word: &str) -> Result<i64> {
    let has_zeros = matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let fault = || line.error_at(word, format!("expected a whole cost, found {}", quoted(word)));
    integer(word).filter(|_| !has_zeros).ok_or_else(fault)
}

fn add_named(named: &mut BTreeMap<String, i64>, line: Span, name: Token, cost: &str) -> Result<()> {
    match named.insert(name.text().into_owned(), number(line, cost)?) {
        Some(_) => Err(line.error_at(name.0, format!("{} is given twice", quoted(name.bare())))),
        None => Ok(()),
    }
}

/// Lines such as `A=5 B=2`.
fn read_pairs(table: &Table) -> Result<CostData> {
    let mut named = BTreeMap::new();
    for &line in &table.lines {
        let expected =
            || line.error("expected a button and its cost").hint("write them as in A=5 B=2");
        for (name, cost) in pairs(line.text).ok_or_else(expected)? {
            add_named(&mut named, line, name, cost)?;
        }
    }
    Ok(CostData::Named(named))
}

/// A button and its cost on each line, perhaps below the header `button,cost`.
fn read_columns(table: &Table) -> Result<CostData> {
    let mut named = BTreeMap::new();
    for (index, row) in table.rows(&table.lines).enumerate() {
        match row.tokens[..] {
            _ if index == 0 && is_header(&row) => {}
            [name, cost] => add_named(&mut named, row.line, name, cost.bare())?,
            _ => return Err(row.line.error("expected a button and its cost")),
        }
    }
    Ok(CostData::Named(named))
}

fn is_header(row: &Row) -> bool {
    matches!(row.tokens[..], [_, label] if label.is_any(&["cost", "costs"]))
}

/// A row ends with its line, at a `/` or a closing bracket, or at a `;` where spaces part the costs.
fn read_rows(table: &Table) -> Result<CostData> {
    let mut rows = Vec::new();
    for Row { line, tokens, .. } in table.rows(&table.lines) {
        if let Some(empty) = tokens.iter().find(|token| token.is_empty()) {
            return Err(line.error_at(empty.0, "a cost is missing").hint("give each button one"));
        }
        if line.text.contains(';') && line.text.contains(',') {
            return Err(line
                .error("with both commas and semicolons, a comma could be a decimal point")
                .hint("write whole numbers, and end each row with / or a new line"));
        }
        let is_spaced = line.text.split(';').any(|part| words(part).nth(1).is_some());
        for row in line.text.split(|mark| "/[]".contains(mark) || mark == ';' && is_spaced) {
            let costs: Vec<i64> = words(row)
                .map(|word| number(line, word.trim_matches('"')))
                .collect::<Result<_>>()?;
            rows.extend((!costs.is_empty()).then_some(costs));
        }
    }
    Ok(CostData::Rows(rows))
}
