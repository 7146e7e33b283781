//! The rows of a sweep, as CSV, JSON lines or a b-file.

use std::io::Write;

use unlit::research::{Bounds, Measure, Row};

use crate::args::TableFormat;
use crate::console::Console;
use crate::status::{Failure, Fallible, Status};

/// Which sides a sweep varies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Squares,
    Rows,
    Cols,
    Rectangles,
}

impl Shape {
    pub fn new(varies_rows: bool, varies_cols: bool, has_only_squares: bool) -> Self {
        match (varies_rows, varies_cols) {
            _ if has_only_squares => Self::Squares,
            (true, true) => Self::Rectangles,
            (false, true) => Self::Cols,
            (_, false) => Self::Rows,
        }
    }

    pub fn of(rows: &[Row]) -> Self {
        let varies = |side: fn(&Row) -> usize| rows.iter().any(|row| side(row) != side(&rows[0]));
        Self::new(
            varies(|row| row.rows),
            varies(|row| row.cols),
            rows.iter().all(|row| row.rows == row.cols),
        )
    }

    /// The side that varies.
    pub fn side(self, row: &Row) -> usize {
        if self == Self::Cols { row.cols } else { row.rows }
    }
}

/// Why a size has neither a value nor bounds.
pub fn why_blank(measure: Measure) -> &'static str {
    if measure == Measure::Nullity {
        "undefined for a composite number of states"
    } else {
        "unsolvable"
    }
}

pub struct Table<'a> {
    measures: &'a [Measure],
    shape: Shape,
    format: TableFormat,
    console: &'a Console,
    rows: u64,
    unproven: u64,
}

/// A column's name, and its value: a number, or a count that JSON holds as a string.
type Field = (String, Option<String>, bool);

impl<'a> Table<'a> {
    pub fn new(
        measures: &'a [Measure],
        shape: Shape,
        format: TableFormat,
        console: &'a Console,
    ) -> Fallible<Self> {
        if format == TableFormat::Bfile && (shape == Shape::Rectangles || measures.len() > 1) {
            return Err(Failure::usage(
                "a b-file has one value for each n; give one measure and one range, or use --format csv",
            ));
        }
        Ok(Self { measures, shape, format, console, rows: 0, unproven: 0 })
    }

    pub fn add(&mut self, row: &Row) -> Fallible {
        let (mut out, fields) = (self.console.clone(), self.fields(row));
        let unproven =
            [row.presses, row.worst].into_iter().flatten().find(|bounds| bounds.exact().is_none());
        (self.rows, self.unproven) = (self.rows + 1, self.unproven + u64::from(unproven.is_some()));
        unproven.iter().for_each(|_| self.console.record(Status::Unproven));
        let joined =
            |show: &dyn Fn(&Field) -> String| fields.iter().map(show).collect::<Vec<_>>().join(",");
        let line = match (self.format, &fields[2].1) {
            (TableFormat::Csv, _) => {
                let heading = if self.rows == 1 {
                    joined(&|field| field.0.clone()) + "\n"
                } else {
                    String::new()
                };
                heading + &joined(&|field| field.1.clone().unwrap_or_default())
            }
            (TableFormat::Json, _) => {
                let member = |(name, value, is_text): &Field| match value {
                    Some(value) if *is_text => format!("\"{name}\":\"{value}\""),
                    value => format!("\"{name}\":{}", value.as_deref().unwrap_or("null")),
                };
                format!("{{{}}}", joined(&member))
            }
            (TableFormat::Bfile, Some(value)) => format!("{} {value}", self.shape.side(row)),
            (TableFormat::Bfile, None) => {
                let why = unproven.map_or(why_blank(self.measures[0]).into(), |bounds| {
                    format!("not proven, but {bounds}")
                });
                return self
                    .console
                    .warn(format_args!("{} is left out: {why}", self.shape.side(row)));
            }
        };
        Ok(out.write_all((line + "\n").as_bytes())?)
    }

    pub fn finish(self) -> Fallible {
        let sizes = format!("{} {}", self.rows, if self.rows == 1 { "size" } else { "sizes" });
        match self.unproven {
            0 => self.console.note(format_args!("{sizes} · every value proven")),
            unproven => self.console.warn(format_args!(
                "{sizes} · {unproven} not proven, with bounds only (see --time-limit)"
            )),
        }
    }

    fn fields(&self, row: &Row) -> Vec<Field> {
        let number =
            |name: String, value: Option<u64>| (name, value.map(|value| value.to_string()), false);
        let mut fields = vec![
            number("rows".into(), Some(row.rows as u64)),
            number("cols".into(), Some(row.cols as u64)),
        ];
        for &measure in self.measures {
            let bounded = |bounds: Option<Bounds>| {
                [
                    ("", bounds.and_then(Bounds::exact)),
                    ("_lower", bounds.map(Bounds::lower)),
                    ("_upper", bounds.map(Bounds::upper)),
                ]
                .map(|(end, value)| number(format!("{measure}{end}"), value))
            };
            match measure {
                Measure::Presses => fields.extend(bounded(row.presses)),
                Measure::Worst => fields.extend(bounded(row.worst)),
                Measure::Solutions => {
                    let shown = |count| {
                        if self.format == TableFormat::Bfile {
                            format!("{count:#}")
                        } else {
                            format!("{count}")
                        }
                    };
                    fields.push((measure.to_string(), row.solutions.as_ref().map(shown), true));
                }
                _ => fields
                    .push(number(measure.to_string(), row.nullity.map(|nullity| nullity as u64))),
            }
        }
        fields
    }
}
