//! `unlit analyze`.

use std::io::{BufWriter, Write};

use unlit::picture::Picture;
use unlit::report::Report;
use unlit::research::{Analysis, Questions};

use crate::answers::{print_json, record, summarize};
use crate::args::{AnalysisFormat, AnalyzeArgs};
use crate::console::Console;
use crate::picture::PictureFile;
use crate::status::Fallible;

pub fn analyze(args: &AnalyzeArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let analysis = Analysis::new(&args.puzzle.puzzle(&args.size, console)?, &budget)?;
    let mut questions = Questions::default();
    questions.quiet_patterns = args.quiet_patterns;
    questions.distribution = args.distribution;
    questions.worst = args.worst;
    let findings = console.searching(|| analysis.findings(questions))?;
    record(&findings, console);

    match args.format {
        AnalysisFormat::Text => {
            let mut out = BufWriter::new(console.clone());
            write!(out, "{findings}")?;
            out.flush()?;
        }
        AnalysisFormat::Json => print_json(&findings, console)?,
    }
    if let Some(file) = picture_file {
        file.save(&Picture::of_findings(&findings)?, console)?;
    }
    summarize(findings.worth(), findings.summary(), console)
}
