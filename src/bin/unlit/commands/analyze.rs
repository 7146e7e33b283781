//! `unlit analyze`.

use std::io::{BufWriter, Write};

use unlit::picture::Picture;
use unlit::service::{Analyze, Request, Response, Service};

use crate::answers::{print_json, record, summarize};
use crate::args::{AnalysisFormat, AnalyzeArgs};
use crate::console::Console;
use crate::picture::PictureFile;
use crate::status::Fallible;

pub fn analyze(args: &AnalyzeArgs, console: &Console) -> Fallible {
    let budget = args.work.budget(console)?;
    let picture_file = PictureFile::new(&args.picture, console)?;
    let AnalyzeArgs { quiet_patterns, distribution, worst, distance, .. } = *args;
    let question = Analyze { quiet_patterns, distribution, worst, distance };
    let request = Request { setup: args.puzzle.setup(&args.size, console)?, question, budget };
    let Response { result: findings, remarks } =
        console.searching(|| Service::default().answer(request))?;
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
    summarize(&findings, &remarks, console)
}
