//! A board's problem, written for a general solver. Its optimum is the fewest presses, or the
//! least cost.

use std::io::{self, Write};

use crate::algebra::{Digits, Sparse};
use crate::base::{Error, Result, Setting, limits, message, named};
use crate::format::Case;
use crate::puzzle::{Goal, Puzzle};
use crate::reduce::{columns, entry_bound};
use crate::run::Call;

/// A language of general solvers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ExportFormat {
    /// An integer program, in CPLEX's LP format.
    #[default]
    Lp,
    /// A MaxSAT problem, in weighted DIMACS CNF.
    Wcnf,
}

named!(ExportFormat, "format of an export", {
    Lp => "lp",
    Wcnf => "wcnf",
});

/// A board's equations, ready to be written.
#[derive(Debug)]
pub struct Exported {
    puzzle: Puzzle,
    /// A row for each cell, and a column for each button.
    by_light: Sparse,
    /// What the presses must add to each light. With a uniform goal, that takes it to state 0.
    target: Digits,
    format: ExportFormat,
}

impl Exported {
    pub(crate) fn new(case: &Case, format: ExportFormat, call: &Call) -> Result<Self> {
        let puzzle = case.puzzle.clone();
        puzzle.check_unordered("an exported problem")?;
        if format == ExportFormat::Wcnf && puzzle.states() > 2 {
            return Err(Error::unsupported("weighted CNF is for two states")
                .hint(message!["use ", Setting::Format.set_to(ExportFormat::Lp)]));
        }
        limits::CONNECTIONS.check(entry_bound(&puzzle))?;
        let by_light = columns(&puzzle, call)?.transposed();
        let target = puzzle.target(&case.board, None).into_owned();
        Ok(Self { puzzle, by_light, target, format })
    }

    /// It makes many small writes, so give it a buffer.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        match self.format {
            ExportFormat::Lp => self.write_lp(&mut out),
            ExportFormat::Wcnf => self.write_wcnf(&mut out),
        }
    }

    fn is_uniform(&self) -> bool {
        *self.puzzle.goal() == Goal::Uniform
    }

    /// Says which button each variable stands for. `comment` begins each line.
    fn write_legend(&self, out: &mut impl Write, comment: &str, prefix: &str) -> io::Result<()> {
        writeln!(out, "{comment} {}", self.puzzle)?;
        for button in self.puzzle.live_buttons() {
            let name = self.puzzle.button_label(button);
            writeln!(out, "{comment} {prefix}{} presses {name}", button + 1)?;
        }
        Ok(())
    }

    /// An equation modulo K is one in integers, with one more unknown for the multiples of K.
    fn write_lp(&self, out: &mut impl Write) -> io::Result<()> {
        let puzzle = &self.puzzle;
        let states = i64::from(self.puzzle.states());
        let most = i64::from(puzzle.longest_turn());
        // The letter of each way to turn, with its sign.
        let ways = &[('x', '+'), ('b', '-')][..if puzzle.is_reversible() { 2 } else { 1 }];
        let presses = || {
            let names = |button| {
                ways.iter()
                    .map(move |(way, _)| (format!("{way}{}", button + 1), puzzle.step_cost(button)))
            };
            puzzle.live_buttons().flat_map(names)
        };
        self.write_legend(out, "\\", "x")?;
        writeln!(
            out,
            "\\ bN turns button N backwards, and wN counts how often light N wraps round."
        )?;
        let term =
            |(name, cost)| if cost == 1 { format!("+ {name}") } else { format!("+ {cost} {name}") };
        write!(out, "Minimize\n presses:")?;
        write_wrapped(out, presses().map(term))?;
        writeln!(out, "\nSubject To")?;
        let mut ranges = Vec::from_iter(presses().map(|(name, _)| (name, 0, most)));
        for cell in puzzle.cared_cells() {
            let terms = self.by_light.row(cell).flat_map(|(button, amount)| {
                ways.iter().map(move |(way, sign)| format!("{sign} {amount} {way}{}", button + 1))
            });
            let goal = self.is_uniform().then(|| "- goal".into());
            write!(out, " light{}:", cell + 1)?;
            write_wrapped(out, terms.chain(goal).chain([format!("- {states} w{}", cell + 1)]))?;
            writeln!(out, " = {}", self.target.get(cell))?;
            let amounts: i64 = self.by_light.row(cell).map(|(_, amount)| i64::from(amount)).sum();
            let forwards = amounts * most / states;
            let backwards = if puzzle.is_reversible() { forwards + 1 } else { 0 };
            ranges.push((
                format!("w{}", cell + 1),
                -backwards - i64::from(self.is_uniform()),
                forwards,
            ));
        }
        ranges.extend(self.is_uniform().then(|| ("goal".into(), 0, states - 1)));
        writeln!(out, "Bounds")?;
        for (name, least, most) in &ranges {
            writeln!(out, " {least} <= {name} <= {most}")?;
        }
        writeln!(out, "General")?;
        write_wrapped(out, ranges.into_iter().map(|(name, ..)| name))?;
        writeln!(out, "\nEnd")
    }

    /// The equations are hard clauses, and leaving each button alone is a soft one.
    fn write_wcnf(&self, out: &mut impl Write) -> io::Result<()> {
        // The header counts the clauses, so they are made twice.
        let mut hard_count = 0;
        let variable_count = self.visit_clauses(&mut |_| {
            hard_count += 1;
            Ok(())
        })?;
        let hard = 1 + self.puzzle.live_buttons().map(|it| self.puzzle.step_cost(it)).sum::<u64>();
        self.write_legend(out, "c", "variable ")?;
        writeln!(out, "p wcnf {variable_count} {} {hard}", hard_count + self.puzzle.live_count())?;
        for button in self.puzzle.live_buttons() {
            writeln!(out, "{} -{} 0", self.puzzle.step_cost(button), button + 1)?;
        }
        self.visit_clauses(&mut |literals| {
            write!(out, "{hard}")?;
            literals.iter().try_for_each(|literal| write!(out, " {literal}"))?;
            writeln!(out, " 0")
        })?;
        Ok(())
    }

    /// A sum of n variables takes 2ⁿ⁻¹ clauses. So a long one is cut into short ones, with a new
    /// variable for each partial sum (Tseitin's transformation). Returns the number of variables.
    fn visit_clauses(&self, visit: &mut dyn FnMut(&[i64]) -> io::Result<()>) -> io::Result<i64> {
        const LONGEST: usize = 4;
        let mut require = |variables: &[i64], sum: u8| {
            let wrong =
                (0..1u32 << variables.len()).filter(|it| it.count_ones() % 2 != u32::from(sum));
            for values in wrong {
                let differs = |(variable, bit): (&i64, u32)| match values >> bit & 1 {
                    1 => -variable,
                    _ => *variable,
                };
                visit(&Vec::from_iter(variables.iter().zip(0..).map(differs)))?;
            }
            io::Result::Ok(())
        };
        // The variable after the buttons is the state that the lights end in, above their goal.
        let ending = self.by_light.cols() as i64 + 1;
        if !self.is_uniform() {
            require(&[ending], 0)?;
        }
        let mut last = ending;
        for cell in self.puzzle.cared_cells() {
            let mut sum = Vec::from_iter(self.by_light.row(cell).map(|term| term.0 as i64 + 1));
            // Not every solver reads an empty clause.
            sum.extend((self.is_uniform() || sum.is_empty()).then_some(ending));
            while sum.len() > LONGEST {
                last += 1;
                let mut part = sum.split_off(sum.len() + 1 - LONGEST);
                part.push(last);
                require(&part, 0)?;
                sum.push(last);
            }
            require(&sum, self.target.get(cell))?;
        }
        Ok(last)
    }
}

/// Some readers take no long lines.
fn write_wrapped(out: &mut impl Write, words: impl Iterator<Item = String>) -> io::Result<()> {
    const PER_LINE: usize = 10;
    for (index, word) in words.enumerate() {
        let space = if index > 0 && index % PER_LINE == 0 { "\n " } else { " " };
        write!(out, "{space}{word}")?;
    }
    Ok(())
}
