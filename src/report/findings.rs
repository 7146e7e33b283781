//! An analysis, as text and as JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Report, Worth};
use crate::algebra::Count;
use crate::base::Message;
use crate::format::json::{Places, object};
use crate::format::{DigitRows, show_board};
use crate::puzzle::Grid;
use crate::research::{Bounds, Distance, Findings, QuietPattern, Worst};

impl Findings {
    fn rows<'a>(&self, grid: &'a Grid) -> DigitRows<'a> {
        DigitRows::new(grid, self.analysis.puzzle().states())
    }

    fn unproven_worst(&self) -> Option<Bounds> {
        self.worst.as_ref().map(Worst::presses).filter(|bounds| bounds.exact().is_none())
    }

    fn unproven_distance(&self) -> Option<Bounds> {
        let distance = self.distance.as_ref()?.as_ref();
        distance.map(Distance::presses).filter(|bounds| bounds.exact().is_none())
    }

    /// For a prime number of states, every order is that number.
    fn shows_orders(&self) -> bool {
        self.analysis.rank().is_none()
    }

    fn write_quiet_pattern(
        &self,
        f: &mut fmt::Formatter<'_>,
        number: usize,
        pattern: &QuietPattern,
    ) -> fmt::Result {
        write!(f, "\nquiet pattern {number}")?;
        if self.shows_orders() {
            write!(f, ", of order {}", pattern.order)?;
        }
        writeln!(f, ":")?;
        self.rows(&pattern.presses.0).draw(f)
    }
}

impl Report for Findings {
    fn worth(&self) -> Worth {
        if self.unproven_worst().or(self.unproven_distance()).is_some() {
            Worth::Unproven
        } else {
            Worth::Proven
        }
    }

    fn summary(&self) -> Message {
        let doubt = |what, bounds| format!("the {what} is not proven, but {bounds}").into();
        Message::joined([
            Some(self.analysis.puzzle().to_string().into()),
            self.unproven_worst().map(|bounds| doubt("worst case", bounds)),
            self.unproven_distance().map(|bounds| doubt("distance", bounds)),
            super::answer::ring_hint(self.analysis.puzzle()),
        ])
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((rank, nullity)) = self.analysis.rank().zip(self.analysis.nullity()) {
            writeln!(f, "rank: {rank}\nnullity: {nullity}")?;
        }
        writeln!(f, "solvable boards: {}", self.analysis.solvable_boards())?;
        writeln!(f, "solutions per board: {}", self.analysis.solutions_per_board())?;
        for (number, pattern) in (1..).zip(self.quiet_patterns.iter().flatten()) {
            self.write_quiet_pattern(f, number, pattern)?;
        }
        if let Some(counts) = &self.distribution {
            writeln!(f, "\npresses boards")?;
            for (presses, count) in counts.iter().enumerate() {
                writeln!(f, "{presses:>7} {count}")?;
            }
        }
        if let Some(worst) = &self.worst {
            let board = match self.unproven_worst() {
                Some(bounds) => format!("not proven; this board needs at least {}", bounds.lower()),
                None => "proven; a hardest board".into(),
            };
            writeln!(f, "\nworst: {} ({board})", worst.presses())?;
            show_board(f, self.analysis.puzzle(), &worst.board().0)?;
        }
        match &self.distance {
            Some(Some(distance)) => {
                let pattern = match self.unproven_distance() {
                    Some(bounds) => {
                        format!("not proven; this quiet pattern has {}", bounds.upper())
                    }
                    None => "proven; a shortest quiet pattern".into(),
                };
                writeln!(f, "\ndistance: {} ({pattern})", distance.presses())?;
                self.rows(&distance.pattern().0).draw(f)?;
            }
            Some(None) => writeln!(f, "\ndistance: none (there is no quiet pattern)")?,
            None => {}
        }
        Ok(())
    }
}

object!(FindingsObject<'a> {
    rows: usize,
    cols: usize,
    states: u8,
    rank: usize,
    nullity: usize,
    solvable_boards: String,
    solutions_per_board: String,
    quiet_patterns: Vec<DigitRows<'a>>,
    orders: Vec<u8>,
    distribution: Vec<String>,
    worst: WorstObject<'a>,
    distance: Option<DistanceObject<'a>>,
});

#[derive(Serialize)]
struct DistanceObject<'a> {
    lower: u64,
    upper: u64,
    presses: Places<'a>,
}

#[derive(Serialize)]
struct WorstObject<'a> {
    lower: u64,
    upper: u64,
    board: DigitRows<'a>,
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let analysis = &self.analysis;
        let puzzle = self.analysis.puzzle();
        let size = puzzle.has_rows().then(|| puzzle.size());
        let patterns = self.quiet_patterns.as_ref();
        let object = FindingsObject {
            rows: size.map(|size| size.rows()),
            cols: size.map(|size| size.cols()),
            states: Some(puzzle.states()),
            rank: analysis.rank(),
            nullity: analysis.nullity(),
            solvable_boards: Some(analysis.solvable_boards().to_string()),
            solutions_per_board: Some(analysis.solutions_per_board().to_string()),
            quiet_patterns: patterns
                .map(|all| all.iter().map(|pattern| self.rows(&pattern.presses.0)).collect()),
            orders: patterns
                .filter(|_| self.shows_orders())
                .map(|all| all.iter().map(|pattern| pattern.order).collect()),
            distribution: self
                .distribution
                .as_ref()
                .map(|counts| counts.iter().map(Count::to_string).collect()),
            worst: self.worst.as_ref().map(|worst| WorstObject {
                lower: worst.presses().lower(),
                upper: worst.presses().upper(),
                board: self.rows(&worst.board().0),
            }),
            distance: self.distance.as_ref().map(|distance| {
                distance.as_ref().map(|distance| DistanceObject {
                    lower: distance.presses().lower(),
                    upper: distance.presses().upper(),
                    presses: Places::Presses(puzzle, distance.pattern()),
                })
            }),
        };
        object.serialize(serializer)
    }
}
