//! `unlit analyze`.

use std::io::{BufWriter, Write};

use unlit::picture::Picture;
use unlit::report::Report;
use unlit::research::{Analysis, Questions};

use crate::answers::{record, summarize};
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

    let mut out = BufWriter::new(console.clone());
    match args.format {
        AnalysisFormat::Text => write!(out, "{findings}")?,
        AnalysisFormat::Json => {
            serde_json::to_writer(&mut out, &findings).map_err(std::io::Error::from)?;
            writeln!(out)?;
        }
    }
    out.flush()?;
    if let Some(file) = picture_file {
        file.save(&Picture::of_findings(&findings)?, console)?;
    }
    summarize(findings.worth(), findings.summary(), console)
}
