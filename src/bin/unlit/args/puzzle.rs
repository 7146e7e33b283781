//! The flags that the commands share, and what they describe.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::BoolishValueParser;
use unlit::format::{Case, Description, GraphFormat, Reader, read_pattern_noting};
use unlit::{Board, Budget, Preset, Puzzle, Rule, Shape, Size, Topology};

use super::values::{TimeLimit, named, topology};
use crate::console::Console;
use crate::feed::{Announced, Opener};
use crate::files::Input;
use crate::remarks::HeededReader;
use crate::status::{About, Failure, Fallible};

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Board")]
pub struct BoardArgs {
    /// The board, in almost any form; by default, standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["board", "all_on"])]
    file: Option<PathBuf>,
    /// The board, typed inline, as in 010/110/011 or "north=1 west=3"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "all_on")]
    board: Option<String>,
    /// The board with every light on
    #[arg(long)]
    all_on: bool,
}

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Puzzle")]
pub struct SizeArgs {
    /// RxC with the rows first, or N for a square; by default, the board's
    #[arg(long, value_name = "RxC", conflicts_with_all = ["rows", "cols"])]
    size: Option<Size>,
    /// The number of rows
    #[arg(long, value_name = "R", hide_short_help = true)]
    rows: Option<usize>,
    /// The number of columns
    #[arg(long, value_name = "C", hide_short_help = true)]
    cols: Option<usize>,
}

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Puzzle", group = clap::ArgGroup::new("press"))]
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
    #[arg(long, value_name = "NAME", value_parser = named(&[Rule::ALL, &[Rule::LINES]].concat()), conflicts_with_all = ["stencil", "window", "wiring", "matrix"])]
    rule: Option<Rule>,
    /// Any rule, centred on the button; a PATTERN is 010/111/010 or @FILE
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true, group = "press")]
    stencil: Option<String>,
    /// What a press toggles, from the button at its top left, where it fits wholly on the board
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true, group = "press")]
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
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(2..))]
    states: Option<u8>,
    /// The names of the states, as in 1,2,3,4 or N,E,S,W; boards are read and drawn in them
    #[arg(long, value_name = "NAMES", allow_hyphen_values = true)]
    symbols: Option<String>,
    /// A button also turns backwards, at one press a step
    #[arg(long)]
    reversible: bool,
    /// Named buttons and lights, a button a line, as in "A: left middle"
    #[arg(long, value_name = "FILE", group = "press")]
    wiring: Option<PathBuf>,
    /// Edges, adjacency lists, DIMACS or graph6; a press toggles a vertex and its neighbors
    #[arg(long, value_name = "FILE", group = "press")]
    graph: Option<PathBuf>,
    /// In a graph, "a b" means that a press of a toggles b, and not the reverse
    #[arg(long)]
    directed: bool,
    /// A row per light and a column per button: digits, PBM or Matrix Market
    #[arg(long, value_name = "FILE", group = "press")]
    matrix: Option<PathBuf>,
    /// The symbols that mean "on"
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    lit: Option<String>,
    /// Whether a file's first line is a header, where it could be either
    #[arg(long, value_name = "yes/no", value_parser = BoolishValueParser::new(), hide_possible_values = true, hide_short_help = true)]
    header: Option<bool>,
    /// How the graph is written, where it could be several
    #[arg(long, value_name = "F", value_parser = named(GraphFormat::ALL), requires = "graph", hide_short_help = true)]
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
    /// No summary and no progress bar
    #[arg(short, long)]
    quiet: bool,
}

impl WorkArgs {
    /// Also tells the console whether to be quiet.
    pub fn budget(&self, console: &Console) -> Fallible<Budget> {
        console.set_quiet(self.quiet);
        let budget = console.budget().time_limit(self.time_limit.0);
        self.threads
            .map_or(Ok(budget.clone()), |threads| budget.threads(threads))
            .about("--threads")
    }

    pub fn has_several_threads(&self) -> bool {
        self.threads.or_else(|| std::thread::available_parallelism().ok().map(usize::from))
            > Some(1)
    }
}

impl PuzzleArgs {
    /// The puzzle file, if there is one, with the flags laid over it.
    pub fn describe(&self, size: Option<&SizeArgs>, console: &Console) -> Fallible<Description> {
        console.doing("reading", || {
            let file = self.puzzle.as_ref().map(|path| Input::file(path)?.read(Description::read));
            let mut description =
                file.transpose()?.unwrap_or_default().overridden_by(self.flags(size, console)?);
            // These are read last, since their meaning depends on the other settings.
            if let Some(path) = &self.wiring {
                Input::file(path)?
                    .read_noting(console, |bytes, notes| description.read_wiring(bytes, notes))?;
            } else if let Some(path) = &self.graph {
                Input::file(path)?
                    .read_noting(console, |bytes, notes| description.read_graph(bytes, notes))?;
                // A graph replaces a file's rule, and stands beside that of a flag.
                description.rule.clone_from(&self.rule);
            } else if let Some(path) = &self.matrix {
                Input::file(path)?
                    .read_noting(console, |bytes, notes| description.read_matrix(bytes, notes))?;
            }
            if let Some(holes) = &self.holes {
                Input::inline("--holes", holes)?
                    .read_noting(console, |bytes, notes| description.read_holes(bytes, notes))?;
            }
            if let Some(dead) = &self.dead {
                Input::inline("--dead", dead)?
                    .read_noting(console, |bytes, notes| description.read_dead(bytes, notes))?;
            }
            if let Some(goal) = &self.goal {
                let input = Input::inline("--goal (off, on, uniform or a pattern)", goal)?;
                input.read_noting(console, |bytes, notes| description.read_goal(bytes, notes))?;
            }
            Ok(description)
        })
    }

    /// For the commands that read no board.
    pub fn puzzle(&self, size: &SizeArgs, console: &Console) -> Fallible<Puzzle> {
        Ok(self.describe(Some(size), console)?.builder()?.build()?)
    }

    fn flags(&self, size: Option<&SizeArgs>, console: &Console) -> Fallible<Description> {
        let pattern = |flag, value: &Option<String>| {
            value
                .as_ref()
                .map(|value| Input::inline(flag, value)?.read_noting(console, read_pattern_noting))
                .transpose()
        };
        let mut flags = Description::default();
        if let Some(size) = size {
            (flags.size, flags.rows, flags.cols) = (size.size, size.rows, size.cols);
        }
        flags.preset = self.preset;
        flags.shape = self.shape;
        flags.rule = self.rule.clone();
        flags.stencil = pattern("--stencil", &self.stencil)?;
        flags.stencil.as_ref().map(Rule::from_stencil).transpose().about("--stencil")?;
        flags.window = pattern("--window", &self.window)?;
        flags.topology = self.topology;
        flags.hole_mark = self.hole_mark;
        flags.states = self.states;
        flags.symbols = self
            .symbols
            .as_deref()
            .map(|names| names.split(',').map(|name| name.trim().into()).collect());
        flags.reversible = self.reversible.then_some(true);
        flags.directed = self.directed.then_some(true);
        flags.lit = self.lit.clone();
        (flags.header, flags.graph_format) = (self.header, self.graph_format);
        Ok(flags)
    }
}

/// The boards to work on, and the name of their input.
pub struct Cases {
    pub name: String,
    pub open: Opener,
}

impl BoardArgs {
    pub fn cases(
        &self,
        description: &Description,
        is_batch: bool,
        console: &Console,
    ) -> Fallible<Cases> {
        let (builder, notation) = (description.builder()?, description.notation());
        if self.all_on {
            let puzzle = builder.build()?;
            let case = Case::new(puzzle.clone(), Board::all_on(puzzle.size()));
            return Ok(Cases {
                name: "--all-on".into(),
                open: Box::new(|_| Box::new(std::iter::once(Ok(case)))),
            });
        }
        let input = match (&self.board, &self.file) {
            (Some(text), _) => Input::inline("--board", text)?,
            (_, Some(path)) if path != Path::new("-") => {
                Input::file(path).map_err(|failure| hinted(failure, path))?
            }
            _ if std::io::stdin().is_terminal() => {
                return Err(Failure::usage(
                    "no board given; name a file, pipe one in, or say --board 010/110/011 or --all-on (see --help)",
                ));
            }
            _ => Input::file(Path::new("-"))?,
        };
        let (name, console) = (input.name.clone(), console.clone());
        let open: Opener = Box::new(move |before_read| {
            let bytes = Announced { bytes: input.bytes, before_read };
            let reader = Reader::new(bytes, builder).notation(notation).batch(is_batch);
            Box::new(HeededReader::new(reader, &name, &console))
        });
        Ok(Cases { name: input.name, open })
    }
}

fn hinted(failure: Failure, path: &Path) -> Failure {
    match (failure, path.to_str().filter(|text| text.parse::<Board>().is_ok())) {
        (Failure::Error(status, message), Some(_)) => {
            Failure::Error(status, message + "; to type a board, say --board")
        }
        (failure, _) => failure,
    }
}
