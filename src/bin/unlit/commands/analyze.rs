//! `unlit analyze`.

use std::io::Write;

use serde::Serialize;
use unlit::Count;
use unlit::research::{Analysis, QuietPattern, Worst};

use crate::args::{AnalysisFormat, AnalyzeArgs};
use crate::console::Console;
use crate::picture::{self, Picture};
use crate::report::digit_rows;
use crate::status::{Fallible, Status};

struct Findings {
    analysis: Analysis,
    quiet_patterns: Option<Vec<QuietPattern>>,
    distribution: Option<Vec<Count>>,
    worst: Option<Worst>,
}

pub fn analyze(args: &AnalyzeArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture = Picture::new(&args.picture, console)?;
    let puzzle = args.puzzle.puzzle(&args.size, console)?;
    let analysis = Analysis::new(&puzzle, &budget)?;
    let distribution = args.distribution.then(|| analysis.distribution()).transpose()?;
    let quiet_patterns =
        args.quiet_patterns.then(|| analysis.quiet_patterns().map(Vec::from_iter)).transpose()?;
    let worst = args.worst.then(|| console.searching(|| analysis.worst())).transpose()?;
    let unproven = worst.as_ref().map(Worst::presses).filter(|presses| presses.exact().is_none());
    unproven.iter().for_each(|_| console.record(Status::Unproven));

    let findings = Findings { analysis, quiet_patterns, distribution, worst };
    match args.format {
        AnalysisFormat::Text => findings.write_text(console.clone())?,
        AnalysisFormat::Json => findings.write_json(console.clone())?,
    }
    if let Some(picture) = picture {
        let has_gallery = args.quiet_patterns || !(args.distribution || args.worst);
        picture.save(
            &picture::analysis(
                &findings.analysis,
                has_gallery,
                findings.distribution.as_deref(),
                findings.worst.as_ref(),
            )?,
            console,
        )?;
    }
    match unproven {
        Some(bounds) => {
            console.warn(format_args!("{puzzle} · the worst case is not proven, but {bounds}"))
        }
        None => console.note(&puzzle),
    }
}

impl Findings {
    fn pattern_rows(&self, pattern: &QuietPattern) -> Vec<String> {
        digit_rows(pattern.presses.size(), self.analysis.puzzle().states(), |row, col| {
            pattern.presses.get(row, col)
        })
    }

    fn board_rows(&self, worst: &Worst) -> Vec<String> {
        digit_rows(worst.board().size(), self.analysis.puzzle().states(), |row, col| {
            worst.board().get(row, col)
        })
    }

    fn write_text(&self, mut out: impl Write) -> std::io::Result<()> {
        let analysis = &self.analysis;
        if let Some((rank, nullity)) = analysis.rank().zip(analysis.nullity()) {
            writeln!(out, "rank: {rank}\nnullity: {nullity}")?;
        }
        writeln!(
            out,
            "solvable boards: {}\nsolutions per board: {}",
            analysis.solvable_boards(),
            analysis.solutions_per_board()
        )?;
        for (pattern, number) in self.quiet_patterns.iter().flatten().zip(1usize..) {
            let order = if analysis.rank().is_none() {
                format!(", of order {}", pattern.order)
            } else {
                String::new()
            };
            let digits = self.pattern_rows(pattern).join("\n");
            let drawn = if analysis.puzzle().states() == 2 {
                digits.replace('1', "#").replace('0', ".")
            } else {
                digits
            };
            writeln!(out, "\nquiet pattern {number}{order}:\n{drawn}")?;
        }
        if let Some(counts) = &self.distribution {
            writeln!(out, "\npresses boards")?;
            counts
                .iter()
                .enumerate()
                .try_for_each(|(presses, count)| writeln!(out, "{presses:>7} {count}"))?;
        }
        if let Some(worst) = &self.worst {
            let presses = worst.presses();
            let board = presses
                .exact()
                .map_or(format!("not proven; this board needs {}", presses.lower()), |_| {
                    "proven; a hardest board".into()
                });
            writeln!(out, "\nworst: {presses} ({board})\n{}", self.board_rows(worst).join("\n"))?;
        }
        Ok(())
    }

    fn write_json(&self, mut out: impl Write) -> std::io::Result<()> {
        #[derive(Serialize)]
        struct Hardest {
            lower: u64,
            upper: u64,
            board: Vec<String>,
        }
        fn member(name: &str, value: Option<impl Serialize>) -> Option<String> {
            Some(format!("\"{name}\":{}", serde_json::to_string(&value?).ok()?))
        }
        let (analysis, puzzle, patterns) =
            (&self.analysis, self.analysis.puzzle(), self.quiet_patterns.as_ref());
        let size = puzzle.has_grid().then(|| puzzle.size());
        let hardest = |worst: &Worst| Hardest {
            lower: worst.presses().lower(),
            upper: worst.presses().upper(),
            board: self.board_rows(worst),
        };
        let members = [
            member("rows", size.map(|size| size.rows())),
            member("cols", size.map(|size| size.cols())),
            member("states", Some(puzzle.states())),
            member("rank", analysis.rank()),
            member("nullity", analysis.nullity()),
            member("solvable_boards", Some(analysis.solvable_boards().to_string())),
            member("solutions_per_board", Some(analysis.solutions_per_board().to_string())),
            member(
                "quiet_patterns",
                patterns.map(|all| {
                    Vec::from_iter(all.iter().map(|pattern| self.pattern_rows(pattern)))
                }),
            ),
            member(
                "orders",
                patterns
                    .filter(|_| analysis.rank().is_none())
                    .map(|all| Vec::from_iter(all.iter().map(|pattern| pattern.order))),
            ),
            member(
                "distribution",
                self.distribution
                    .as_ref()
                    .map(|counts| Vec::from_iter(counts.iter().map(Count::to_string))),
            ),
            member("worst", self.worst.as_ref().map(hardest)),
        ];
        writeln!(out, "{{{}}}", Vec::from_iter(members.into_iter().flatten()).join(","))
    }
}
