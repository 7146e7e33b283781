//! The rows of a sweep, as CSV, JSON lines or a b-file.

use std::io::{self, Write};

use super::{Record, Report, Worth};
use crate::base::{Error, Message, Result, Setting, counted, message, named};
use crate::format::json;
use crate::puzzle::Board;
use crate::research::{Measure, Row, Shape, Sweep};

/// How a sweep is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableFormat {
    /// A line of names, and then the rows.
    #[default]
    Csv,
    /// One object a line.
    Json,
    /// The `n value` lines of an OEIS b-file, for proven values only.
    Bfile,
}

named!(TableFormat, "format of a sweep", {
    Csv => "csv",
    Json => "json",
    Bfile => "bfile",
});

/// Writes a sweep's rows as they come, and sums them up.
#[derive(Debug)]
pub struct Table<W> {
    out: W,
    format: TableFormat,
    measures: Vec<Measure>,
    shape: Shape,
    caution: Option<Message>,
    rows: u64,
    unproven: u64,
}

impl<W: Write> Table<W> {
    /// A table for the rows that this sweep will give.
    ///
    /// # Errors
    /// If the format cannot hold them.
    pub fn for_sweep(out: W, format: TableFormat, sweep: &Sweep) -> Result<Self> {
        let table = Self::new(out, format, sweep.measures(), Shape::of_sweep(sweep))?;
        Ok(Self { caution: caution(sweep), ..table })
    }

    /// A table for rows that are already known, such as those of merged shards.
    ///
    /// # Errors
    /// If the format cannot hold them.
    pub fn for_rows(
        out: W,
        format: TableFormat,
        measures: &[Measure],
        rows: &[Row],
    ) -> Result<Self> {
        Self::new(out, format, measures, Shape::of_rows(rows))
    }

    fn new(out: W, format: TableFormat, measures: &[Measure], shape: Shape) -> Result<Self> {
        if format == TableFormat::Bfile && (shape == Shape::Rectangles || measures.len() != 1) {
            let advice = message![
                "give one measure and one range, or use ",
                Setting::Format.set_to(TableFormat::Csv)
            ];
            return Err(Error::input("a b-file has one value for each n").hint(advice));
        }
        Ok(Self {
            out,
            format,
            measures: measures.to_vec(),
            shape,
            caution: None,
            rows: 0,
            unproven: 0,
        })
    }

    /// What a reader of the table would otherwise have to puzzle out, to be shown before it.
    pub fn caution(&self) -> Option<&Message> {
        self.caution.as_ref()
    }

    /// Writes a row. If the format has no place for it, the result is a warning that says so.
    ///
    /// # Errors
    /// If writing fails.
    pub fn add(&mut self, row: &Row) -> io::Result<Option<Message>> {
        let (record, mut text) = (Record::new(row, &self.measures), Vec::new());
        self.rows += 1;
        self.unproven += u64::from(!record.is_proven());
        match self.format {
            TableFormat::Json => json::write_line(&mut text, &record)?,
            TableFormat::Csv => {
                let (names, values): (Vec<_>, Vec<_>) = record.columns().into_iter().unzip();
                if self.rows == 1 {
                    writeln!(text, "{}", names.join(","))?;
                }
                let shown = values
                    .iter()
                    .map(|value| value.map(|value| value.to_string()).unwrap_or_default());
                writeln!(text, "{}", Vec::from_iter(shown).join(","))?;
            }
            TableFormat::Bfile => {
                let (side, measure) = (self.shape.side(row), self.measures[0]);
                let why_left_out = match (record.value(measure), record.bounds(measure)) {
                    (Some(value), _) => {
                        return writeln!(self.out, "{side} {value:#}").map(|()| None);
                    }
                    (None, Some(bounds)) => format!("not proven, but {bounds}"),
                    (None, None) => measure.why_blank().into(),
                };
                return Ok(Some(format!("{side} is left out: {why_left_out}").into()));
            }
        }
        self.out.write_all(&text).map(|()| None)
    }
}

impl<W> Report for Table<W> {
    fn worth(&self) -> Worth {
        if self.unproven > 0 { Worth::Unproven } else { Worth::Proven }
    }

    fn summary(&self) -> Message {
        let sizes = counted(self.rows, "size");
        match self.unproven {
            0 => message![sizes, " · every value proven"],
            unproven => message![
                format!("{sizes} · {unproven} not proven, with bounds only (see "),
                Setting::TimeLimit,
                ")"
            ],
        }
    }
}

fn caution(sweep: &Sweep) -> Option<Message> {
    let (puzzle, wants) = (&sweep.sample, |measure| sweep.measures().contains(&measure));
    if wants(Measure::Presses) && puzzle.is_solved(&Board::all_on(puzzle.size())) {
        let advice = message!["say ", Setting::Goal.set_to("off"), " to turn every light"];
        Some(message!["the all-on board is already at the goal; ", advice])
    } else if wants(Measure::Nullity) && !puzzle.modulus().is_prime() {
        let advice = message!["try ", Setting::Measure.set_to(Measure::Solutions)];
        Some(message!["nullity is ", Measure::Nullity.why_blank(), "; ", advice])
    } else {
        None
    }
}
