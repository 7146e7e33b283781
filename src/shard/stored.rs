//! The shard file. Users keep these, so a change here needs a new version, and each earlier one
//! must still be read. The checksum is over the fields in this order.
//!
//! Version 2 records in `divided` how its work was dealt. Version 1 has `dealing` in its place,
//! a number that stood for all of release 1.0.0's ways. Version 3 adds costs, lists of sizes,
//! and sweeps that lack some rows. A file gets the lowest version that can hold it, so that an earlier release
//! reads it if it can, and refuses it if not.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::algebra::{Bits, Count, Digits};
use crate::base::{Error, Result, limits};
use crate::format::Case;
use crate::minimize::Division;
use crate::puzzle::{
    Board, Goal, Grid, Mechanism, Names, Order, Outcome, Puzzle, PuzzleBuilder, Rule, Size,
    Topology, Wiring,
};
use crate::research::{self, Bounds, Sides, Sizes, Sweep};
use crate::run::Share;
use crate::solve::Solver;

pub(super) const FORMAT: &str = "unlit-shard";
pub(super) const VERSIONS: RangeInclusive<u32> = 1..=3;

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    pub format: String,
    pub version: u32,
    pub checksum: String,
    pub shard: Body,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Body {
    pub fingerprint: String,
    pub part: u32,
    pub parts: u32,
    pub note: String,
    pub job: Job,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub divided: Option<Vec<Division>>,
    pub work: Work,
    /// The sizes of a sweep's share that have no row yet.
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    pub missing: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Job {
    Solve {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        dealing: Option<u32>,
        method: String,
        search: String,
        puzzle: Description,
        board: Cells,
    },
    Sweep {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        dealing: Option<u32>,
        sample: Description,
        rows: Ranges,
        cols: Option<Ranges>,
        measures: Vec<String>,
    },
}

/// The first and the last number of a range, or of each of several.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Ranges {
    One([usize; 2]),
    Several(Vec<[usize; 2]>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Work {
    Solution {
        finished: bool,
        nullity: Option<usize>,
        lower_bound: u64,
        final_state: Option<u8>,
        presses: Cells,
        name: Option<String>,
    },
    Unsolvable {
        nullity: Option<usize>,
        witnesses: Vec<Cells>,
        name: Option<String>,
    },
    Rows(Vec<StoredRow>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredRow {
    pub size: [usize; 2],
    nullity: Option<usize>,
    /// Each base with its exponent. A count of 0 has the base 0.
    solutions: Option<Vec<(u8, u64)>>,
    pub presses: Option<[u64; 2]>,
    pub worst: Option<[u64; 2]>,
    /// As `solutions`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    quiet: Option<Vec<(u8, u64)>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub distance: Option<[u64; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Description {
    size: [usize; 2],
    states: u8,
    press: Press,
    holes: Option<Cells>,
    dead: Option<Cells>,
    goal: Ending,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reversible: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    costs: Option<Vec<u32>>,
    /// No shard has these two, but Python's pickles hold a puzzle in the same form.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stops: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lit_only: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Press {
    /// A rule's name, or its stencil.
    Rule {
        rule: String,
        topology: String,
    },
    Window {
        window: String,
        topology: String,
    },
    Wiring {
        has_grid: bool,
        toggles: Vec<Vec<(usize, i16)>>,
        first_number: Option<usize>,
        names: Option<[Vec<String>; 2]>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    Off,
    On,
    Uniform,
    Pattern(Cells),
    Partial(Cells, Cells),
}

/// Row-major: a string of 0 and 1, or a list where a number passes 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Cells {
    Bits(String),
    Numbers(Vec<u8>),
}

pub(super) fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    let json = serde_json::to_vec(value).map_err(std::io::Error::from)?;
    limits::SHARD_BYTES.check(json.len() + 1).map(|()| json)
}

/// The SHA-256 of the compact JSON, in hex.
pub(super) fn digest(value: &impl Serialize) -> Result<String> {
    Ok(Sha256::digest(to_json(value)?).iter().map(|byte| format!("{byte:02x}")).collect())
}

pub(super) fn inconsistent() -> Error {
    Error::input("the shard contradicts itself")
}

impl Body {
    pub fn new(
        fingerprint: String,
        share: Share,
        job: Job,
        divided: Vec<Division>,
        work: Work,
    ) -> Self {
        Self {
            fingerprint,
            part: share.part(),
            parts: share.parts(),
            note: String::new(),
            job,
            divided: Some(divided),
            work,
            missing: 0,
        }
    }

    pub fn version(&self) -> u32 {
        if self.divided.is_none() {
            1
        } else if self.missing > 0 || self.job.needs_version_3() {
            3
        } else {
            2
        }
    }

    pub fn share(&self) -> Result<Share> {
        Share::new(self.part, self.parts)
    }

    /// Whether the share was done to its end, and not cut short.
    pub fn is_finished(&self) -> bool {
        match &self.work {
            Work::Solution { finished, .. } => *finished,
            Work::Unsolvable { .. } => true,
            Work::Rows(rows) => self.missing == 0 && rows.iter().all(StoredRow::is_proven),
        }
    }
}

impl StoredRow {
    pub fn is_proven(&self) -> bool {
        [self.presses, self.worst, self.distance]
            .into_iter()
            .flatten()
            .all(|[lower, upper]| lower == upper)
    }
}

impl From<&Sides> for Ranges {
    fn from(sides: &Sides) -> Self {
        match Vec::from_iter(sides.runs().iter().map(|run| [*run.start(), *run.end()])) {
            runs if runs.len() == 1 => Self::One(runs[0]),
            runs => Self::Several(runs),
        }
    }
}

impl Ranges {
    fn to_sides(&self) -> Result<Sides> {
        let runs = match self {
            Self::One(run) => std::slice::from_ref(run),
            Self::Several(runs) => runs,
        };
        Sides::new(runs.iter().map(|&[first, last]| first..=last))
    }
}

impl Job {
    pub fn of_solve(solver: &Solver, case: &Case) -> Self {
        let method = solver.method().to_string();
        let search = solver.search.to_string();
        Self::Solve {
            dealing: None,
            method,
            search,
            puzzle: solver.puzzle().into(),
            board: (&case.board.0).into(),
        }
    }

    pub fn of_sweep(sweep: &Sweep) -> Self {
        let measures = sweep.measures().iter().map(ToString::to_string).collect();
        Self::Sweep {
            dealing: None,
            sample: (&sweep.sample).into(),
            rows: (&sweep.sizes.rows).into(),
            cols: sweep.sizes.cols.as_ref().map(Ranges::from),
            measures,
        }
    }

    /// Those of a sweep.
    pub fn sizes(&self) -> Result<Sizes> {
        let Self::Sweep { rows, cols, .. } = self else { return Err(inconsistent()) };
        let cols = cols.as_ref().map(Ranges::to_sides).transpose()?;
        let sizes = Sizes { rows: rows.to_sides()?, cols };
        limits::SWEEP_ROWS.check(sizes.len()).map(|()| sizes)
    }

    fn needs_version_3(&self) -> bool {
        matches!(
            self,
            Self::Sweep { rows: Ranges::Several(_), .. }
                | Self::Sweep { cols: Some(Ranges::Several(_)), .. }
                | Self::Solve { puzzle: Description { costs: Some(_), .. }, .. }
        )
    }
}

impl Work {
    pub fn of_outcome(case: &Case, outcome: &Outcome, finished: bool) -> Self {
        let nullity = outcome.nullity();
        let name = case.name.clone();
        match outcome {
            Outcome::Fewest(solution) | Outcome::Feasible(solution) => Self::Solution {
                finished,
                nullity,
                lower_bound: solution.lower_bound,
                final_state: solution.ending,
                presses: (&solution.presses.0).into(),
                name,
            },
            Outcome::Unsolvable(unsolvable) => Self::Unsolvable {
                nullity,
                witnesses: unsolvable.witnesses.iter().map(|witness| (&witness.0).into()).collect(),
                name,
            },
        }
    }
}

impl From<&Grid> for Cells {
    fn from(grid: &Grid) -> Self {
        match &grid.digits {
            Digits::Binary(bits) => Self::Bits(bits.to_string()),
            Digits::Wide(values) => Self::Numbers(values.clone()),
        }
    }
}

impl Cells {
    pub fn to_grid(&self, size: Size) -> Result<Grid> {
        let digits = match self {
            Self::Bits(bits) => Digits::Binary(bits_of(bits)?),
            Self::Numbers(values) => Digits::Wide(values.clone()),
        };
        (digits.len() == size.cells()).then(|| Grid::new(size, digits)).ok_or_else(inconsistent)
    }
}

/// Nothing but `0` and `1`.
fn bits_of(text: &str) -> Result<Bits> {
    let bit = |byte| matches!(byte, b'0' | b'1').then_some(byte == b'1');
    text.bytes().map(bit).collect::<Option<_>>().ok_or_else(inconsistent)
}

/// A stencil or a window: rows of `0` and `1` of equal length, parted by `/`. No reader of boards
/// has a say here, so that a change to one cannot change what a stored file means.
fn pattern(text: &str) -> Result<Board> {
    let rows = Vec::from_iter(text.split('/'));
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(inconsistent());
    }
    Board::from_bits(Size::new(rows.len(), rows[0].len())?, bits_of(&rows.concat())?)
}

impl From<research::Row> for StoredRow {
    fn from(row: research::Row) -> Self {
        let ends = |bounds: Bounds| [bounds.lower, bounds.upper];
        let powers = |count: Count| count.powers().unwrap_or(vec![(0, 1)]);
        Self {
            size: [row.rows, row.cols],
            nullity: row.nullity,
            solutions: row.solutions.map(powers),
            presses: row.presses.map(ends),
            worst: row.worst.map(ends),
            quiet: row.quiet.map(powers),
            distance: row.distance.map(ends),
        }
    }
}

impl TryFrom<StoredRow> for research::Row {
    type Error = Error;

    fn try_from(
        StoredRow { size: [rows, cols], nullity, solutions, presses, worst, quiet, distance }: StoredRow,
    ) -> Result<Self> {
        let bounds = |[lower, upper]: [u64; 2]| Bounds { lower, upper };
        if solutions.iter().chain(&quiet).flatten().any(|power| power.1 > 8 * limits::CELLS.most) {
            return Err(inconsistent());
        }
        let count = |powers: Vec<(u8, u64)>| {
            if powers == [(0, 1)] {
                Count::from_number(0u8.into())
            } else {
                Count::from_powers(powers)
            }
        };
        Ok(Self {
            rows,
            cols,
            nullity,
            solutions: solutions.map(count),
            presses: presses.map(bounds),
            worst: worst.map(bounds),
            quiet: quiet.map(count),
            distance: distance.map(bounds),
        })
    }
}

impl From<&Puzzle> for Description {
    fn from(puzzle: &Puzzle) -> Self {
        let press = match puzzle.mechanism() {
            Mechanism::Ruled { rule, surface, .. } if rule.is_window() => {
                Press::Window { window: rule.to_string(), topology: surface.topology.to_string() }
            }
            Mechanism::Ruled { rule, surface, .. } => {
                Press::Rule { rule: rule.to_string(), topology: surface.topology.to_string() }
            }
            Mechanism::Lines => {
                Press::Rule { rule: Rule::LINES.to_string(), topology: Topology::Plane.to_string() }
            }
            Mechanism::Wired(wiring) => {
                let (first_number, names) = match wiring.names().cloned() {
                    Some(Names::Numbered(first)) => (Some(first), None),
                    Some(Names::Listed { lights, buttons, .. }) => (None, Some([lights, buttons])),
                    None => (None, None),
                };
                let toggles = (0..puzzle.button_size().cells())
                    .map(|button| puzzle.amounts(button))
                    .collect();
                Press::Wiring { has_grid: puzzle.has_grid(), toggles, first_number, names }
            }
        };
        let goal = match puzzle.goal() {
            Goal::Off => Ending::Off,
            Goal::On => Ending::On,
            Goal::Uniform => Ending::Uniform,
            Goal::Pattern(board) => Ending::Pattern((&board.0).into()),
            Goal::Partial { board, free } => Ending::Partial((&board.0).into(), (&free.0).into()),
        };
        let outside = |mask: &Bits| Cells::Bits(mask.inverted().to_string());
        let size = [puzzle.size().rows(), puzzle.size().cols()];
        Self {
            size,
            states: puzzle.states(),
            press,
            holes: puzzle.lights().map(outside),
            dead: puzzle.live().map(outside),
            goal,
            reversible: puzzle.is_reversible(),
            symbols: puzzle.symbols().map(Vec::from),
            shape: puzzle.shape().map(|shape| shape.to_string()),
            costs: puzzle.costs().map(Vec::from),
            stops: puzzle.has_stops(),
            lit_only: puzzle.is_lit_only(),
        }
    }
}

impl Description {
    pub fn to_puzzle(&self) -> Result<Puzzle> {
        let size = Size::new(self.size[0], self.size[1])?;
        let builder = PuzzleBuilder {
            symbols: self.symbols.clone(),
            costs: self.costs.clone(),
            ..Puzzle::builder().states(self.states).stops(self.stops).lit_only(self.lit_only)
        };
        let (mut builder, button_size) = match &self.press {
            Press::Rule { rule, topology } => {
                let rule = rule.parse().or_else(|_| Rule::from_stencil(&pattern(rule)?))?;
                let button_size = Puzzle::new(rule.clone(), size).button_size();
                (builder.size(size).rule(rule).topology(topology.parse()?), button_size)
            }
            Press::Window { window, topology } => {
                let rule = Rule::from_window(&pattern(window)?)?;
                (builder.size(size).rule(rule).topology(topology.parse()?), size)
            }
            Press::Wiring { has_grid, toggles, first_number, names } => {
                let fits = |&(light, amount): &(usize, i16)| {
                    light < size.cells() && (-255..=255).contains(&amount)
                };
                let is_sound =
                    |own: &Vec<_>| own.iter().all(fits) && own.is_sorted_by(|a, b| a.0 < b.0);
                if !toggles.iter().all(is_sound) {
                    return Err(inconsistent());
                }
                let listed = names.clone().map(|[lights, buttons]| Names::Listed {
                    lights,
                    buttons,
                    order: Order::Given,
                });
                let wiring = Wiring::from_amounts(
                    size.cells(),
                    toggles.iter().cloned(),
                    first_number.map(|first| Names::Numbered(first.min(1))).or(listed),
                )?;
                let builder =
                    if *has_grid || size.rows() > 1 { builder.size(size) } else { builder };
                (builder.wiring(wiring), Size::new(1, toggles.len())?)
            }
        };
        if let Some(shape) = &self.shape {
            builder = builder.shape(shape.parse()?).filling(size)?;
        }
        let board = |cells: &Cells, size| cells.to_grid(size).map(Board);
        if let Some(holes) = &self.holes {
            builder = builder.holes(board(holes, size)?);
        }
        if let Some(dead) = &self.dead {
            builder = builder.dead(board(dead, button_size)?);
        }
        let goal = match &self.goal {
            Ending::Off => Goal::Off,
            Ending::On => Goal::On,
            Ending::Uniform => Goal::Uniform,
            Ending::Pattern(cells) => Goal::Pattern(board(cells, size)?),
            Ending::Partial(cells, free) => {
                Goal::Partial { board: board(cells, size)?, free: board(free, size)? }
            }
        };
        builder.goal(goal).reversible(self.reversible).build()
    }
}
