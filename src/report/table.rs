//! The rows of a sweep, as CSV, JSON lines or a b-file.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::gaps::Gaps;
use super::record::{Cell, Subject, Tallied};
use super::{Record, Report, Worth};
use crate::algebra::Count;
use crate::base::{Error, Message, Result, Setting, counted, limits, message, named};
use crate::puzzle::{Board, Puzzle};
use crate::research::{AnyRow, GraphSweep, Measure, Sizes, Sweep, Tally, Value, Varied};

/// How a sweep is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableFormat {
    /// A line of names, and then the rows.
    #[default]
    Csv,
    /// One object a line.
    Json,
    /// The `n value` lines of an OEIS b-file. It ends before the first term that is missing.
    Bfile,
}

named!(TableFormat, "format of a sweep", {
    Csv => "csv",
    Json => "json",
    Bfile => "bfile",
});

/// Lays out a sweep's rows as they come, or their tally at the end, and sums them up.
#[derive(Debug)]
pub(crate) struct Table {
    format: TableFormat,
    pub measures: Vec<Measure>,
    /// `None` for graphs.
    varied: Option<Varied>,
    /// What the puzzles have in common, as far as that is known.
    family: Vec<String>,
    caution: Option<Message>,
    gaps: Gaps,
    tally: Option<Tally>,
    /// The index that a b-file's next line must have.
    next_index: Option<usize>,
    /// Whether a b-file has ended early.
    is_cut: bool,
    /// What is still to be written. At first, that is the line of names.
    text: Vec<u8>,
}

impl Table {
    /// A table for the rows that this sweep will give.
    pub fn for_sweep(format: TableFormat, sweep: &Sweep) -> Result<Self> {
        let table = Self::for_sizes(format, sweep.measures(), &sweep.sizes)?;
        let family = vec![sweep.to_string()];
        Ok(Self { family, caution: caution(&sweep.sample, sweep.measures()), ..table })
    }

    /// A table for the rows that this sweep over graphs will give.
    pub fn for_graphs(format: TableFormat, sweep: &GraphSweep) -> Result<Self> {
        let table = Self::new(format, sweep.measures(), None)?;
        let family = sweep.details();
        Ok(Self { family, caution: caution(&sweep.sample, sweep.measures()), ..table })
    }

    /// A table for rows at these sizes, such as those of merged shards.
    pub fn for_sizes(format: TableFormat, measures: &[Measure], sizes: &Sizes) -> Result<Self> {
        let table = Self::new(format, measures, Some(Varied::of_sizes(sizes)))?;
        let mut sides = std::iter::once(&sizes.rows).chain(&sizes.cols);
        if format == TableFormat::Bfile && sides.any(|sides| sides.runs().len() > 1) {
            return Err(no_sequence("give one range of sizes, or use "));
        }
        Ok(table)
    }

    fn new(format: TableFormat, measures: &[Measure], varied: Option<Varied>) -> Result<Self> {
        let is_sequence = varied.is_some_and(|it| it != Varied::Rectangles) && measures.len() == 1;
        if format == TableFormat::Bfile && !is_sequence {
            return Err(no_sequence(match varied {
                Some(_) => "give one measure and one range, or use ",
                None => "for graphs, use ",
            }));
        }
        let gaps = Gaps::new(measures);
        let measures = measures.to_vec();
        let mut table = Self {
            format,
            measures,
            varied,
            family: Vec::new(),
            caution: None,
            gaps,
            tally: None,
            next_index: None,
            is_cut: false,
            text: Vec::new(),
        };
        table.text = heading(format, Record::names(table.subject(), &table.measures));
        Ok(table)
    }

    /// If so, counts the rows that are equal, and writes only the counts, at the [`finish`](Self::finish).
    pub fn tallied(self, is_tallied: bool) -> Result<Self> {
        if !is_tallied {
            return Ok(self);
        } else if self.format == TableFormat::Bfile {
            return Err(no_sequence("for a tally, use "));
        }
        let tally = Tally::new(&self.measures);
        let text = heading(self.format, Tallied::names(self.subject(), &tally.measures));
        Ok(Self { tally: Some(tally), text, ..self })
    }

    /// What a reader of the table would otherwise have to puzzle out, to be shown before it.
    pub fn caution(&self) -> Option<&Message> {
        self.caution.as_ref()
    }

    /// Takes a row. A b-file cannot go on past a missing term, so it breaks there, and says why.
    pub fn add(&mut self, row: AnyRow) -> Result<ControlFlow<Message>> {
        self.gaps.add(row);
        let record = Record::new(row, &self.measures);
        let text = &mut self.text;
        match (&mut self.tally, self.format, row, self.varied) {
            (Some(tally), ..) => {
                tally.add(row);
                return Ok(ControlFlow::Continue(()));
            }
            (_, TableFormat::Bfile, AnyRow::Size(size), Some(varied)) => {
                let index = varied.side(size);
                let due = self.next_index.replace(index + 1).unwrap_or(index);
                let measure = self.measures[0];
                match row.value(measure) {
                    _ if index != due => return Ok(self.cut(due, "it was not measured")),
                    Some(Value::Number(number)) => writeln!(text, "{index} {number}")?,
                    Some(Value::Count(count)) => writeln!(text, "{index} {}", decimal(count)?)?,
                    Some(Value::Unproven(bounds)) => {
                        return Ok(self.cut(index, &format!("not proven, but {bounds}")));
                    }
                    None => return Ok(self.cut(index, measure.why_blank())),
                }
            }
            (_, TableFormat::Json, ..) => push_json(text, &record)?,
            _ => {
                record.try_for_each_cell(|cell| push_cell(text, cell))?;
                end_line(text);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn cut(&mut self, index: usize, why: &str) -> ControlFlow<Message> {
        self.is_cut = true;
        ControlFlow::Break(message![
            format!("the b-file ends before n = {index}, which has no term ({why}); "),
            Setting::Format.set_to(TableFormat::Csv),
            " has room for gaps"
        ])
    }

    /// Lays out the tally, if there is one.
    pub fn finish(&mut self) -> Result<()> {
        for row in self.tally.iter().flat_map(Tallied::rows) {
            if self.format == TableFormat::Json {
                push_json(&mut self.text, &row)?;
            } else {
                row.0.into_iter().try_for_each(|(_, cell)| push_cell(&mut self.text, cell))?;
                end_line(&mut self.text);
            }
        }
        Ok(())
    }

    /// Writes what has been laid out since the last time.
    pub fn send(&mut self, out: &mut impl Write) -> io::Result<()> {
        let written = out.write_all(&self.text);
        self.text.clear();
        written
    }

    fn subject(&self) -> Subject {
        self.varied.map_or(Subject::Graphs, |_| Subject::Sizes)
    }
}

fn no_sequence(advice: &str) -> Error {
    Error::input("a b-file has one value for each n")
        .hint(message![advice, Setting::Format.set_to(TableFormat::Csv)])
}

fn heading(format: TableFormat, names: impl Iterator<Item = &'static str>) -> Vec<u8> {
    match format {
        TableFormat::Csv => (Vec::from_iter(names).join(",") + "\n").into_bytes(),
        TableFormat::Json | TableFormat::Bfile => Vec::new(),
    }
}

/// Adds a cell of CSV, and a comma.
#[inline]
fn push_cell(text: &mut Vec<u8>, cell: Cell) -> Result<()> {
    match cell {
        Cell::Blank => {}
        Cell::Number(number) => text.extend(itoa::Buffer::new().format(number).bytes()),
        Cell::Count(count) => text.extend(decimal(count)?.bytes()),
    }
    text.push(b',');
    Ok(())
}

/// A column of numbers cannot hold a power such as `2^4096`, which other tools would take for text.
fn decimal(count: &Count) -> Result<String> {
    let advice =
        || message!["use ", Setting::Format.set_to(TableFormat::Json), ", which has powers"];
    limits::DIGITS.check(count.log10() as u64 + 1).map_err(|error| error.hint(advice()))?;
    Ok(format!("{count:#}"))
}

fn end_line(text: &mut Vec<u8>) {
    text.pop();
    text.push(b'\n');
}

fn push_json(text: &mut Vec<u8>, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *text, object)?;
    writeln!(text)
}

impl Report for Table {
    fn worth(&self) -> Worth {
        if self.gaps.unproven > 0 {
            Worth::Unproven
        } else if self.is_cut {
            Worth::Unsolvable
        } else {
            Worth::Proven
        }
    }

    fn summary(&self) -> Message {
        let Gaps { rows, unproven, ref undefined } = self.gaps;
        let noun = if self.subject() == Subject::Graphs { "graph" } else { "size" };
        let blanks = undefined.iter().filter(|blank| blank.1 > 0).map(|&(measure, count)| {
            let which = counted(count, noun);
            Some(format!("no {measure} for {which} ({})", measure.why_blank()).into())
        });
        let has_values = undefined.iter().any(|blank| blank.1 < rows);
        let worth = match (unproven, blanks.clone().next()) {
            (0, None) => has_values.then(|| "every value proven".into()),
            (0, Some(_)) => has_values.then(|| "the rest proven".into()),
            _ => {
                let kept =
                    if self.tally.is_some() { "counted as empty" } else { "with bounds only" };
                Some(message![
                    format!("{unproven} not proven, {kept} (see "),
                    Setting::TimeLimit,
                    ")"
                ])
            }
        };
        let swept = [&[counted(rows, noun)], &*self.family].concat().join(", ");
        Message::joined([Some(swept.into())].into_iter().chain(blanks).chain([worth]))
    }
}

fn caution(puzzle: &Puzzle, measures: &[Measure]) -> Option<Message> {
    let wants = |measure| measures.contains(&measure);
    if wants(Measure::Presses) && puzzle.is_solved(&Board::all_on(puzzle.size())) {
        let advice = message!["say ", Setting::Goal.set_to("off"), " to turn every light"];
        Some(message!["the all-on board is already at the goal; ", advice])
    } else if wants(Measure::Nullity) && !puzzle.modulus().is_prime() {
        let advice = message!["try ", Setting::Measure.set_to(Measure::Quiet)];
        Some(message!["nullity is ", Measure::Nullity.why_blank(), "; ", advice])
    } else {
        None
    }
}
