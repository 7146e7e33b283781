//! The flags that the commands share, and what they describe.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::BoolishValueParser;
use unlit::format::GraphFormat;
use unlit::service::{Boards, Given, GivenSize, Settings, Setup, Text};
use unlit::{Board, Budget, Preset, Rule, Shape, Topology};

use super::values::{TimeLimit, named, topology};
use crate::console::Console;
use crate::files;
use crate::status::{Failure, Fallible};

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Board")]
pub struct BoardArgs {
    /// The board, in almost any form; by default, standard input
    #[arg(value_name = "FILE", conflicts_with = "board")]
    file: Option<PathBuf>,
    /// The board, typed inline, as in 010/110/011 or "north=1 west=3"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// The board with every light on
    #[arg(long)]
    pub all_on: bool,
}

#[derive(Args, Default)]
#[group(skip)]
#[command(next_help_heading = "Puzzle")]
pub struct SizeArgs {
    /// RxC with the rows first, or N for a square; by default, the board's
    #[arg(long, value_name = "RxC")]
    size: Option<String>,
    /// The number of rows
    #[arg(long, value_name = "R", hide_short_help = true)]
    rows: Option<usize>,
    /// The number of columns
    #[arg(long, value_name = "C", hide_short_help = true)]
    cols: Option<usize>,
}

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// A puzzle file from `unlit describe`, which other flags override
    #[arg(long, value_name = "FILE")]
    puzzle: Option<PathBuf>,
    /// A known game or judge, which other flags override; see `unlit presets`
    #[arg(long, value_name = "NAME", value_parser = named(Preset::ALL), hide_possible_values = true)]
    preset: Option<Preset>,
    /// Rows that grow and shrink, and are typed so; the size is the side, and the rule hex
    #[arg(long, value_name = "S", value_parser = named(Shape::ALL))]
    shape: Option<Shape>,
    /// What a press toggles; on a graph, neighbors leaves the vertex itself alone
    #[arg(long, value_name = "NAME", value_parser = named(&[Rule::ALL, &[Rule::LINES]].concat()))]
    rule: Option<Rule>,
    /// Any rule, centred on the button; a PATTERN is 010/111/010 or @FILE
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    stencil: Option<String>,
    /// What a press toggles, from the button at its top left, where it fits wholly on the board
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    window: Option<String>,
    /// How the edges are glued
    #[arg(long, value_name = "T", value_parser = topology())]
    topology: Option<Topology>,
    /// Cells with no light and no button
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    holes: Option<String>,
    /// The symbol for a hole on the board
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    hole_mark: Option<char>,
    /// Cells with a light, whose button cannot be pressed
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    dead: Option<String>,
    /// off, on, uniform, or a PATTERN in which ? is "either"
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    goal: Option<String>,
    /// 2 to 255; a press adds one modulo K, and cells count from 0
    #[arg(long, value_name = "K")]
    states: Option<u8>,
    /// The names of the states, as in 1,2,3,4 or N,E,S,W; boards are read and drawn in them
    #[arg(long, value_name = "NAMES", allow_hyphen_values = true)]
    symbols: Option<String>,
    /// A button also turns backwards, at one press a step
    #[arg(long)]
    reversible: bool,
    /// States stop at their ends, as sliders do, and do not wrap round; the order of presses matters
    #[arg(long)]
    stops: bool,
    /// A button can be pressed only while its own light is on; the order of presses matters
    #[arg(long)]
    lit_only: bool,
    /// What a step of each button costs, as in "1 5/2 1" or "A=5 B=2"; the total is minimized
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    costs: Option<String>,
    /// Named buttons and lights, a button a line, as in "A: left middle"
    #[arg(long, value_name = "FILE")]
    wiring: Option<PathBuf>,
    /// Edges, adjacency lists, DIMACS or graph6; a press toggles a vertex and its neighbors
    #[arg(long, value_name = "FILE")]
    graph: Option<PathBuf>,
    /// In a graph, "a b" means that a press of a toggles b, and not the reverse
    #[arg(long)]
    directed: bool,
    /// A row per light and a column per button: digits, PBM or Matrix Market
    #[arg(long, value_name = "FILE")]
    matrix: Option<PathBuf>,
    /// The symbols that mean "on"
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    lit: Option<String>,
    /// Whether a file's first line is a header, where it could be either
    #[arg(long, value_name = "yes/no", value_parser = BoolishValueParser::new(), hide_possible_values = true, hide_short_help = true)]
    header: Option<bool>,
    /// Whether a table's first column is an index, where it could be either
    #[arg(long, value_name = "yes/no", value_parser = BoolishValueParser::new(), hide_possible_values = true, hide_short_help = true)]
    index: Option<bool>,
    /// How the graph is written, where it could be several
    #[arg(long, value_name = "F", value_parser = named(GraphFormat::ALL), hide_short_help = true)]
    graph_format: Option<GraphFormat>,
}

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Running")]
pub struct WorkArgs {
    /// Seconds for each search for a minimum, or none
    #[arg(long, value_name = "S", default_value = "10")]
    time_limit: TimeLimit,
    /// How many threads; by default, one for each core
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Show each search's time, and what it gained on either bound
    #[arg(long)]
    stats: bool,
    /// No summary and no progress bar
    #[arg(short, long)]
    quiet: bool,
}

impl WorkArgs {
    /// Also tells the console how much to say.
    pub fn budget(&self, console: &Console) -> Fallible<Budget> {
        console.set_quiet(self.quiet);
        console.set_statistics(self.stats);
        let budget = console.budget().seconds(self.time_limit.0)?;
        Ok(self.threads.into_iter().try_fold(budget, Budget::threads)?)
    }
}

impl PuzzleArgs {
    pub fn setup(&self, size: &SizeArgs, console: &Console) -> Fallible<Setup> {
        let names = |names: &String| names.split(',').map(|name| name.trim().into()).collect();
        let settings = Settings {
            puzzle: file(&self.puzzle, console)?,
            format: None,
            version: None,
            preset: self.preset,
            size: size.size.clone().map(GivenSize::Text),
            rows: size.rows,
            cols: size.cols,
            shape: self.shape,
            rule: self.rule.clone(),
            stencil: pattern(&self.stencil, console)?,
            window: pattern(&self.window, console)?,
            topology: self.topology,
            holes: pattern(&self.holes, console)?,
            hole_mark: self.hole_mark,
            dead: pattern(&self.dead, console)?,
            goal: pattern(&self.goal, console)?,
            states: self.states,
            symbols: self.symbols.as_ref().map(names),
            reversible: self.reversible.then_some(true),
            stops: self.stops.then_some(true),
            lit_only: self.lit_only.then_some(true),
            costs: pattern(&self.costs, console)?,
            wiring: file(&self.wiring, console)?,
            graph: file(&self.graph, console)?,
            directed: self.directed.then_some(true),
            matrix: file(&self.matrix, console)?,
            lit: self.lit.clone(),
            header: self.header,
            index: self.index,
            graph_format: self.graph_format,
        };
        Ok(console.doing("reading", || settings.resolve())?)
    }
}

fn file<T>(path: &Option<PathBuf>, console: &Console) -> Fallible<Option<Given<T>>> {
    let stream = path.as_ref().map(|path| files::open(path, console)).transpose()?;
    Ok(stream.map(Text::Stream).map(Given::Text))
}

fn pattern<T>(value: &Option<String>, console: &Console) -> Fallible<Option<Given<T>>> {
    value.as_ref().map(|value| files::inline(value, console).map(Given::Text)).transpose()
}

impl BoardArgs {
    /// For a command that can do without a board. With a size, it does not wait for standard input.
    pub fn is_left_out(&self, has_size: bool) -> bool {
        self.file.is_none() && self.board.is_none() && (has_size || std::io::stdin().is_terminal())
    }

    pub fn boards(&self, console: &Console) -> Fallible<Option<Boards<'static>>> {
        let path = self.file.as_deref().unwrap_or(Path::new("-"));
        let text = match &self.board {
            Some(text) => files::inline(text, console)?,
            None if self.all_on && self.file.is_none() => return Ok(None),
            None if path == Path::new("-") && std::io::stdin().is_terminal() => {
                return Err(Failure::usage(
                    "no board given; name a file, pipe one in, or say --board 010/110/011 or --all-on (see --help)",
                ));
            }
            None => {
                Text::Stream(files::open(path, console).map_err(|failure| hinted(failure, path))?)
            }
        };
        Ok(Some(Boards::All(text)))
    }
}

/// A file that is missing may be a board that was typed without its flag.
fn hinted(failure: Failure, path: &Path) -> Failure {
    let is_board = !path.exists() && path.to_string_lossy().parse::<Board>().is_ok();
    match failure {
        Failure::Error(status, message) if is_board => {
            Failure::Error(status, message + "; to type a board, say --board")
        }
        failure => failure,
    }
}
