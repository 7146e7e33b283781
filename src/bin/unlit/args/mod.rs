//! The commands and their flags.

mod puzzle;
#[cfg(test)]
mod reference;
mod values;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
pub use puzzle::{BoardArgs, PuzzleArgs, SizeArgs, WorkArgs};
use unlit::format::Format;
use unlit::research::{Measure, Sides};
use unlit::service::{ExportFormat, MaskFormat, Search, Share, TableFormat};
use unlit::{Backend, Method};
use values::named;

use crate::console::Console;
use crate::status::{About, Failure, Fallible, Status};

const EXAMPLES: &str = "\
Solves Lights Out and any other toggle puzzle in the fewest presses, with proof.

Examples:
  unlit --board -+--/----/----/-+--               POJ 2965, the default preset
  unlit --rule plus --format pretty board.txt     Lights Out of any size, drawn
  unlit --rule plus --size 19 --all-on            141 presses, proven fewest
  unlit sweep --rule knight --sizes 1..20 --measure nullity,presses";

const EXITS: &str = "\
Exit codes:
  0    Solved, and proven fewest (or --any)
  1    Unsolvable
  2    Bad input or usage, or past a limit
  3    Time ran out, or Ctrl-C, SIGTERM or SIGHUP came, before the proof: the answer is a bound
  4    Two methods disagreed, or an answer failed its replay: a bug
  130  Ctrl-C came before there was any answer, or cut a batch or a sweep short

Environment:
  UNLIT_BACKEND  Forces a vector back end: portable, avx2, avx512 or neon";

#[derive(Parser)]
#[command(name = "unlit", about = EXAMPLES, after_long_help = EXITS, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: SolveArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the fewest presses for a board (the default command)
    Solve(SolveArgs),
    /// Play presses on a board, and print it; exit 0 at the goal, else 1
    Apply(ApplyArgs),
    /// Show the working for a small board, or how to chase the lights by hand
    Explain(ExplainArgs),
    /// Show what each button toggles
    Masks(MasksArgs),
    /// Rank, nullity and counts; quiet patterns, distribution and worst case
    Analyze(AnalyzeArgs),
    /// Measure a puzzle at each size in a range, or on each graph of a stream
    Sweep(SweepArgs),
    /// Make solvable boards, or a pack of levels
    Generate(GenerateArgs),
    /// Join the shards of one solve or sweep
    Merge(MergeArgs),
    /// Print the puzzle as a file for --puzzle
    Describe(DescribeArgs),
    /// Print a board's problem for an integer programming or MaxSAT solver
    Export(ExportArgs),
    /// List the presets
    Presets,
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Read many boards, and answer each in order
    #[arg(long, help_heading = "Board")]
    pub batch: bool,
    #[command(flatten)]
    pub size: SizeArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    /// How to solve
    #[arg(long, value_name = "M", default_value = "auto", value_parser = named(Method::ALL), help_heading = "Solving")]
    pub method: Method,
    /// Force one search for the minimum, for tests and benchmarks
    #[arg(long, value_name = "S", default_value = "auto", value_parser = named(Search::ALL), hide_short_help = true, help_heading = "Solving")]
    pub search: Search,
    /// Also solve by BFS and every other method that fits, and by a second search
    #[arg(long, help_heading = "Solving")]
    pub cross_check: bool,
    /// Any solution; no search for the minimum
    #[arg(long, help_heading = "Solving")]
    pub any: bool,
    /// List the solutions, fewest presses first
    #[arg(long, help_heading = "Solving")]
    pub all: bool,
    /// List only the best N solutions
    #[arg(long, value_name = "N", help_heading = "Solving")]
    pub limit: Option<std::num::NonZeroUsize>,
    /// If unsolvable, find the presses that leave the fewest cells wrong
    #[arg(long, help_heading = "Solving")]
    pub nearest: bool,
    #[command(flatten)]
    pub work: WorkArgs,
    #[command(flatten)]
    pub shard: ShardArgs,
    /// How to print the answer; by default a list, or as a preset's judge wants it
    #[arg(long, value_name = "F", value_parser = named(Format::ALL), help_heading = "Output")]
    pub format: Option<Format>,
    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Running")]
pub struct ShardArgs {
    /// Do only part I of N, counted from 1, for `unlit merge`
    #[arg(long, value_name = "I/N", requires = "out")]
    pub shard: Option<Share>,
    /// The file to write the shard to
    #[arg(long, value_name = "FILE", requires = "shard")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Output")]
pub struct PictureArgs {
    /// Also draw the result, as .svg or .png
    #[arg(long, value_name = "FILE")]
    pub picture: Option<PathBuf>,
}

#[derive(Args)]
pub struct ApplyArgs {
    /// Any output of solve, or a list such as "1 1/2 3"; inline, or @FILE
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    pub presses: String,
    /// How to print the board
    #[arg(long, value_name = "F", default_value = "grid", value_parser = named(BOARD_FORMATS))]
    pub format: Format,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub size: SizeArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub work: WorkArgs,
}

#[derive(Args)]
pub struct ExplainArgs {
    /// The method that players use, with its table; with a size and no board, the table alone
    #[arg(long)]
    pub chase: bool,
    /// How to print the working
    #[arg(long, value_name = "F", default_value = "text")]
    pub format: AnalysisFormat,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub size: SizeArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub work: WorkArgs,
}

const BOARD_FORMATS: &[Format] = &[Format::Grid, Format::Json, Format::Pbm, Format::Pretty];

#[derive(Args)]
pub struct MasksArgs {
    /// A grid for each button; an integer for each, with bit 0 at the top left; or Matrix Market
    #[arg(long, value_name = "F", default_value = "grid", value_parser = named(MaskFormat::ALL))]
    pub format: MaskFormat,
    #[command(flatten)]
    pub size: SizeArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub work: WorkArgs,
}

#[derive(Args)]
pub struct DescribeArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub work: WorkArgs,
}

#[derive(Args)]
pub struct ExportArgs {
    /// CPLEX LP, or with two states weighted CNF
    #[arg(long, value_name = "F", default_value = "lp", value_parser = named(ExportFormat::ALL))]
    pub format: ExportFormat,
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub size: SizeArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub work: WorkArgs,
}

#[derive(Args)]
pub struct AnalyzeArgs {
    /// Draw a basis of the presses that change nothing
    #[arg(long)]
    pub quiet_patterns: bool,
    /// Count the boards that need each number of presses
    #[arg(long)]
    pub distribution: bool,
    /// Find the hardest board, or bounds on it
    #[arg(long)]
    pub worst: bool,
    /// Find the fewest presses that change nothing, or bounds on that
    #[arg(long)]
    pub distance: bool,
    /// How to print the analysis
    #[arg(long, value_name = "F", default_value = "text")]
    pub format: AnalysisFormat,
    #[command(flatten)]
    pub size: SizeArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub work: WorkArgs,
    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AnalysisFormat {
    #[value(aliases = ["list", "grid", "pretty"])]
    Text,
    Json,
}

#[derive(Args)]
pub struct SweepArgs {
    /// The sides of the squares: a range with both its ends, or a list such as 5,11,17..20; with --cols, the rows
    #[arg(long, value_name = "A..B", visible_alias = "rows")]
    pub sizes: Option<Sides>,
    /// Also vary the columns, for every rectangle
    #[arg(long, value_name = "A..B")]
    pub cols: Option<Sides>,
    /// In the place of sizes, graphs: a line of graph6, sparse6 or digraph6 each; - is standard input
    #[arg(long, value_name = "FILE")]
    pub graphs: Option<PathBuf>,
    /// What to find; solutions and presses are those of the all-on board
    #[arg(long, value_name = "M[,M]", value_delimiter = ',', default_value = "nullity", value_parser = named(Measure::ALL))]
    pub measure: Vec<Measure>,
    /// Count the rows that are equal
    #[arg(long)]
    pub tally: bool,
    /// A table, JSON lines, or the "n value" lines of an OEIS b-file
    #[arg(long, value_name = "F", default_value = "csv", value_parser = named(TableFormat::ALL))]
    pub format: TableFormat,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub work: WorkArgs,
    #[command(flatten)]
    pub shard: ShardArgs,
    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1")]
    pub count: u64,
    /// The same seed gives the same boards everywhere; by default it is random
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Only boards whose minimum is proven to be exactly K; or A..B, spread evenly, easiest first
    #[arg(long, value_name = "K")]
    pub fewest: Option<String>,
    /// Only boards with one shortest solution
    #[arg(long)]
    pub unique: bool,
    /// No two boards that a symmetry of the puzzle maps to each other
    #[arg(long)]
    pub distinct: bool,
    /// How to print the boards
    #[arg(long, value_name = "F", default_value = "grid", value_parser = named(BOARD_FORMATS))]
    pub format: Format,
    #[command(flatten)]
    pub size: SizeArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub work: WorkArgs,
    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(Args)]
pub struct MergeArgs {
    /// The shard files, in any order
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// A format of solve or of sweep; by default, the one that the shards were made with
    #[arg(long, value_name = "F")]
    pub format: Option<String>,
    /// Count the rows of a sweep that are equal
    #[arg(long)]
    pub tally: bool,
    #[command(flatten)]
    pub picture: PictureArgs,
    /// No summary and no progress bar
    #[arg(short, long, help_heading = "Output")]
    pub quiet: bool,
}

/// The flags under these headings are documented once, for all commands.
pub const SHARED_HEADINGS: [&str; 2] = ["Puzzle", "Running"];

pub fn interface() -> clap::Command {
    Cli::command().version(format!("{} ({})", env!("CARGO_PKG_VERSION"), Backend::default()))
}

/// `None` where clap has had the last word: help, the version, or bad usage.
pub fn parse(console: &Console) -> Fallible<Option<Command>> {
    if let Some(name) = std::env::var_os("UNLIT_BACKEND").filter(|name| !name.is_empty()) {
        name.to_string_lossy().parse::<Backend>().about("UNLIT_BACKEND")?;
    }
    let matches =
        interface().try_get_matches_from(with_command_first(std::env::args_os().collect()));
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(Some(cli.command.unwrap_or(Command::Solve(cli.solve)))),
        Err(error) if error.use_stderr() => {
            console.record(Status::BadInput);
            error.print().map_or(Err(Failure::ClosedPipe), |()| Ok(None))
        }
        Err(help) => Ok(help.print().and_then(|()| std::io::stdout().flush()).map(|()| None)?),
    }
}

/// Lets flags stand before the command, as in `unlit --rule plus analyze`.
fn with_command_first(mut args: Vec<OsString>) -> Vec<OsString> {
    let interface = Cli::command();
    let flags = || interface.get_subcommands().flat_map(clap::Command::get_arguments);
    let takes_value = |arg: &OsString| {
        flags().any(|flag| {
            flag.get_action().takes_values()
                && flag.get_long().is_some_and(|long| *arg == *format!("--{long}"))
        })
    };
    let is_operand = |&place: &usize| {
        args[place] == "--"
            || !args[place].as_encoded_bytes().starts_with(b"-") && !takes_value(&args[place - 1])
    };
    if let Some(place) = (1..args.len()).find(is_operand).filter(|&place| {
        interface.find_subcommand(&args[place]).is_some()
            && !std::path::Path::new(&args[place]).is_file()
    }) {
        args[1..=place].rotate_right(1);
    }
    args
}
