//! Every function and constant with its type. A generic one stands at one choice of its types,
//! and those that return [iterators](super::iterators) stand apart.

#![allow(clippy::type_complexity)]

use std::borrow::Cow;
use std::fs::File;
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

use unlit::format::{
    Case, Format, Merged, Notation, Reader, Shard, Writer, read_goal, read_graph, read_matrix,
    read_pattern, read_presses, read_wiring, write_matrix,
};
use unlit::gf2::{Bits, Elimination, Inconsistent, Matrix};
use unlit::nalgebra_0_35::Gf2;
use unlit::research::{Analysis, Bounds, Generator, Measure, Sweep, Worst};
use unlit::{
    Backend, Board, Budget, Count, Error, ErrorKind, Goal, Method, Monitor, Nearest, Outcome,
    Preset, Presses, Progress, Puzzle, PuzzleBuilder, Result, Rule, Search, Share, Size, Solution,
    Solver, Topology, Unsolvable, Wiring, Witness,
};

const _: Result<u8> = Ok::<u8, Error>(0);
const _: Result<u8, ()> = Ok::<u8, ()>(0);

const _: fn(usize) -> Bits = Bits::zeros;
const _: fn(&Bits) -> usize = Bits::len;
const _: fn(&Bits) -> bool = Bits::is_empty;
const _: fn(&Bits, usize) -> bool = Bits::get;
const _: fn(&mut Bits, usize, bool) = Bits::set;
const _: fn(&Bits) -> usize = Bits::count_ones;
const _: fn(&Bits, &Bits) -> bool = Bits::dot;
const _: fn(usize, Vec<usize>) -> Bits = Bits::from_ones;
const _: fn(&Bits) -> bool = Bits::is_zero;

const _: fn(&Elimination) -> usize = Elimination::rank;
const _: fn(&Elimination) -> usize = Elimination::nullity;
const _: fn(&Elimination, &Bits) -> Result<Bits, Inconsistent> = Elimination::solve;
const _: fn(Elimination, &Budget) -> Result<Matrix> = Elimination::into_reduced_echelon_form;

const _: fn(&Inconsistent) -> &Bits = Inconsistent::witness;

const _: fn(Matrix, &Budget) -> Result<Elimination> = Matrix::eliminate;
const _: fn(usize, usize) -> Result<Matrix> = Matrix::zeros;
const _: fn(usize, usize, fn(usize, usize) -> bool) -> Result<Matrix> = Matrix::from_fn;
const _: fn(&[Bits]) -> Result<Matrix> = Matrix::from_rows;
const _: fn(&Matrix) -> usize = Matrix::rows;
const _: fn(&Matrix) -> usize = Matrix::cols;
const _: fn(&Matrix, usize, usize) -> bool = Matrix::get;
const _: fn(&mut Matrix, usize, usize, bool) = Matrix::set;
const _: fn(&Matrix, usize) -> Bits = Matrix::row;
const _: fn(&Matrix, &Bits) -> Bits = Matrix::mul_vector;
const _: fn(&Matrix) -> Result<Matrix> = Matrix::transpose;

const _: Gf2 = Gf2::ZERO;
const _: Gf2 = Gf2::ONE;

const _: fn(&Puzzle, &Budget) -> Result<Analysis> = Analysis::new;
const _: fn(&Analysis) -> &Puzzle = Analysis::puzzle;
const _: fn(&Analysis) -> Option<usize> = Analysis::rank;
const _: fn(&Analysis) -> Option<usize> = Analysis::nullity;
const _: fn(&Analysis) -> Count = Analysis::solvable_boards;
const _: fn(&Analysis) -> Count = Analysis::solutions_per_board;
const _: fn(&Analysis) -> Result<Vec<Count>> = Analysis::distribution;
const _: fn(&Analysis) -> Result<Worst> = Analysis::worst;

const _: fn(Bounds) -> u64 = Bounds::lower;
const _: fn(Bounds) -> u64 = Bounds::upper;
const _: fn(Bounds) -> Option<u64> = Bounds::exact;

const _: fn(&Puzzle, u64, &Budget) -> Generator = Generator::new;
const _: fn(Generator, u64) -> Result<Generator> = Generator::fewest;

const _: &[Measure] = Measure::ALL;
const _: fn(Measure) -> &'static str = Measure::name;

const _: fn(
    PuzzleBuilder,
    RangeInclusive<usize>,
    Option<RangeInclusive<usize>>,
    &[Measure],
) -> Result<Sweep> = Sweep::new;
const _: fn(&Sweep) -> &[Measure] = Sweep::measures;

const _: fn(&Worst) -> Bounds = Worst::presses;
const _: fn(&Worst) -> &Board = Worst::board;

const _: fn() -> Notation = Notation::new;
const _: fn(Notation, &str) -> Notation = Notation::lit;
const _: fn(Notation, char) -> Notation = Notation::hole_mark;

const _: fn(Puzzle, Board) -> Case = Case::new;
const _: fn(File, &PuzzleBuilder, &Notation) -> Result<Goal> = read_goal;
const _: fn(File) -> Result<Board> = read_pattern;
const _: fn(File, &Puzzle) -> Result<Presses> = read_presses;

const _: fn(File, PuzzleBuilder) -> Reader<'static> = Reader::new;
const _: fn(Reader<'static>, Notation) -> Reader<'static> = Reader::notation;
const _: fn(Reader<'static>, bool) -> Reader<'static> = Reader::batch;

const _: fn(Vec<(String, Result<Shard>)>) -> Result<Merged> = Shard::merge;
const _: fn(&Solver, &Case, Share) -> Result<Shard> = Shard::solve;
const _: fn(&Sweep, Share, &Budget) -> Result<Shard> = Shard::sweep;
const _: fn(Shard, &str) -> Shard = Shard::with_note;
const _: fn(&Shard) -> &str = Shard::note;
const _: fn(&Shard) -> bool = Shard::is_finished;
const _: fn(&Shard, File) -> Result<()> = Shard::write;
const _: fn(File) -> Result<Shard> = Shard::read;
const _: fn(File) -> Result<Wiring> = read_graph;
const _: fn(File, u8) -> Result<Wiring> = read_matrix;
const _: fn(File) -> Result<Wiring> = read_wiring;
const _: fn(File, &Puzzle) -> Result<()> = write_matrix;

const _: &[Format] = Format::ALL;
const _: fn(Format) -> &'static str = Format::name;

const _: fn(File, Format) -> Writer<File> = Writer::new;
const _: fn(File, Preset) -> Writer<File> = Writer::for_preset;
const _: fn(&mut Writer<File>, &Case, &Outcome) -> io::Result<()> = Writer::answer;
const _: fn(&mut Writer<File>, &Error) -> io::Result<()> = Writer::error;
const _: fn(&mut Writer<File>, &Puzzle, &Board) -> io::Result<()> = Writer::board;
const _: fn(Writer<File>) -> io::Result<File> = Writer::finish;

const _: fn() -> Budget = Budget::new;
const _: fn(Budget, usize) -> Result<Budget> = Budget::threads;
const _: fn(Budget, Option<Duration>) -> Budget = Budget::time_limit;
const _: fn(Budget, Backend) -> Budget = Budget::backend;
const _: fn(Budget, &Monitor) -> Budget = Budget::monitor;

const _: &[Search] = Search::ALL;
const _: fn(Search) -> &'static str = Search::name;

const _: fn(&Count) -> Option<u128> = Count::to_u128;
const _: fn(&Count) -> f64 = Count::log10;
const _: fn(&Count, u64) -> Option<u64> = Count::checked_rem;

const _: fn(&Error) -> ErrorKind = Error::kind;
const _: fn(&Error) -> Option<io::ErrorKind> = Error::io_kind;
const _: fn(&Error) -> Option<usize> = Error::line;
const _: fn(&Error) -> Option<usize> = Error::column;

const _: fn(usize, usize) -> Result<Size> = Size::new;
const _: fn(usize) -> Result<Size> = Size::square;
const _: fn(Size) -> usize = Size::rows;
const _: fn(Size) -> usize = Size::cols;
const _: fn(Size) -> usize = Size::cells;
const _: fn(Size, usize) -> (usize, usize) = Size::position;

const _: &[Topology] = Topology::ALL;
const _: fn(Topology) -> &'static str = Topology::name;

const _: fn() -> Monitor = Monitor::new;
const _: fn(&Monitor) = Monitor::cancel;
const _: fn(&Monitor) -> bool = Monitor::is_cancelled;
const _: fn(&Monitor) -> Progress = Monitor::progress;

const _: &[Method] = Method::ALL;
const _: fn(Method) -> &'static str = Method::name;

const _: fn(&Nearest) -> &Presses = Nearest::presses;
const _: fn(&Nearest) -> &[usize] = Nearest::wrong_cells;
const _: fn(&Nearest) -> u64 = Nearest::lower_bound;
const _: fn(&Nearest) -> bool = Nearest::is_proven;

const _: fn(&Outcome) -> Option<&Solution> = Outcome::solution;
const _: fn(&Outcome) -> Option<&Presses> = Outcome::fewest;
const _: fn(&Outcome) -> Method = Outcome::method;
const _: fn(&Outcome) -> Option<usize> = Outcome::nullity;

const _: fn(&Solution) -> &Presses = Solution::presses;
const _: fn(&Solution) -> u64 = Solution::lower_bound;
const _: fn(&Solution) -> Option<u8> = Solution::final_state;

const _: fn(&Unsolvable) -> &[Witness] = Unsolvable::witnesses;
const _: fn(&Unsolvable) -> Option<&Nearest> = Unsolvable::nearest;

const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board, usize, usize) -> u8 = Board::get;
const _: fn(Size, fn(usize, usize) -> u8) -> Board = Board::from_fn;
const _: fn(Size) -> Board = Board::all_on;

const _: &[Preset] = Preset::ALL;
const _: fn(Preset) -> &'static str = Preset::name;
const _: fn(Preset) -> &'static str = Preset::about;

const _: fn(&Presses) -> Size = Presses::size;
const _: fn(&Presses, usize, usize) -> u8 = Presses::get;
const _: fn(Size, fn(usize, usize) -> u8) -> Presses = Presses::from_fn;
const _: fn(&Presses) -> u64 = Presses::count;

const _: fn(Rule, Size) -> Puzzle = Puzzle::new;
const _: fn() -> PuzzleBuilder = Puzzle::builder;
const _: fn(&Puzzle) -> Size = Puzzle::size;
const _: fn(&Puzzle) -> Size = Puzzle::button_size;
const _: fn(&Puzzle) -> bool = Puzzle::has_grid;
const _: fn(&Puzzle) -> u8 = Puzzle::states;
const _: fn(&Puzzle) -> &Goal = Puzzle::goal;
const _: fn(&Puzzle, usize) -> bool = Puzzle::is_light;
const _: fn(&Puzzle, usize) -> bool = Puzzle::is_live;
const _: fn(&Puzzle, usize) -> Option<Cow<'_, str>> = Puzzle::light_name;
const _: fn(&Puzzle, usize) -> Option<Cow<'_, str>> = Puzzle::button_name;
const _: fn(&Puzzle, usize) -> Vec<(usize, u8)> = Puzzle::toggles;
const _: fn(&Puzzle, &Board, &Presses) -> Result<Board> = Puzzle::apply;
const _: fn(&Puzzle, &Board) -> bool = Puzzle::is_solved;

const _: fn(PuzzleBuilder, Preset) -> PuzzleBuilder = PuzzleBuilder::preset;
const _: fn(PuzzleBuilder, Size) -> PuzzleBuilder = PuzzleBuilder::size;
const _: fn(PuzzleBuilder, usize) -> PuzzleBuilder = PuzzleBuilder::rows;
const _: fn(PuzzleBuilder, usize) -> PuzzleBuilder = PuzzleBuilder::cols;
const _: fn(PuzzleBuilder, Rule) -> PuzzleBuilder = PuzzleBuilder::rule;
const _: fn(PuzzleBuilder, Wiring) -> PuzzleBuilder = PuzzleBuilder::wiring;
const _: fn(PuzzleBuilder, Topology) -> PuzzleBuilder = PuzzleBuilder::topology;
const _: fn(PuzzleBuilder, Board) -> PuzzleBuilder = PuzzleBuilder::holes;
const _: fn(PuzzleBuilder, Board) -> PuzzleBuilder = PuzzleBuilder::dead;
const _: fn(PuzzleBuilder, Goal) -> PuzzleBuilder = PuzzleBuilder::goal;
const _: fn(PuzzleBuilder, u8) -> PuzzleBuilder = PuzzleBuilder::states;
const _: fn(&PuzzleBuilder) -> u8 = PuzzleBuilder::state_count;
const _: fn(&PuzzleBuilder) -> Result<Puzzle> = PuzzleBuilder::build;

const _: Rule = Rule::ROW_COLUMN;
const _: Rule = Rule::QUEEN;
const _: Rule = Rule::PLUS;
const _: Rule = Rule::NEIGHBORS;
const _: Rule = Rule::KING;
const _: Rule = Rule::RING;
const _: Rule = Rule::X;
const _: Rule = Rule::KNIGHT;
const _: &[Rule] = Rule::ALL;
const _: fn(&Board) -> Result<Rule> = Rule::from_stencil;
const _: fn(&Rule) -> Option<&'static str> = Rule::name;

const _: fn(usize, Vec<Vec<usize>>) -> Result<Wiring> = Wiring::new;
const _: fn(Matrix) -> Result<Wiring> = Wiring::from_matrix;

const _: fn(&Witness) -> Size = Witness::size;
const _: fn(&Witness, usize, usize) -> u8 = Witness::get;

const _: fn(u32, u32) -> Result<Share> = Share::new;
const _: fn(Share) -> u32 = Share::part;
const _: fn(Share) -> u32 = Share::parts;

const _: fn() -> Backend = Backend::best;
const _: fn(Backend) -> &'static str = Backend::name;

const _: fn(&Solver, &Board) -> Result<Outcome> = Solver::solve_nearest;
const _: fn(&Puzzle) -> Result<Solver> = Solver::new;
const _: fn(&Puzzle, &Budget) -> Result<Solver> = Solver::with_budget;
const _: fn(&Puzzle, Method, &Budget) -> Result<Solver> = Solver::with_method;
const _: fn(Solver, Search) -> Solver = Solver::with_search;
const _: fn(&mut Solver, &Budget) = Solver::set_budget;
const _: fn(&Solver) -> &Puzzle = Solver::puzzle;
const _: fn(&Solver) -> Method = Solver::method;
const _: fn(&Solver, &Board) -> Result<Outcome> = Solver::solve;
const _: fn(&Solver, &Board) -> Result<Outcome> = Solver::solve_any;
