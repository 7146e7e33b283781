//! What holds of all a puzzle's boards.
//!
//! The findings go to Python as plain data, so they hold no matrix, and pickle as they are.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use unlit::picture;
use unlit::research::{Analysis, QuietPattern};
use unlit::service::stored::StoredFindings;
use unlit::service::{Analyze, Report, Request, Response, Service};

use crate::arrays::{self, Array};
use crate::description::Description;
use crate::errors::{Raise, from_json, spelled, to_json};
use crate::picture::Picture;
use crate::puzzle::Puzzle;
use crate::values;
use crate::work::Work;

#[derive(IntoPyObject)]
pub struct Findings<'py> {
    json: String,
    summary: String,
    /// For [`draw_findings`].
    stored: String,
    quiet_patterns: Option<Array<'py>>,
    worst_board: Option<Array<'py>>,
    shortest_pattern: Option<Array<'py, i16>>,
}

#[pyfunction]
pub fn analyze<'py>(
    py: Python<'py>,
    description: &Description,
    keywords: &Bound<'_, PyDict>,
    work: &Work,
) -> PyResult<Findings<'py>> {
    let question: Analyze = values::options(keywords)?;
    let (json, stored, summary, found) = work.run(py, |budget, watch| {
        let request = Request { setup: description.0.clone(), question, budget: budget.clone() };
        watch.aside(description.is_large(), move || {
            let Response { result: found, remarks } =
                Service::default().answer(request).or_raise()?;
            let summary = spelled(&remarks.after(found.summary()));
            Ok((to_json(&found)?, to_json(&StoredFindings::from(&found))?, summary, found))
        })
    })?;
    let puzzle = found.analysis.puzzle();
    let stack = |patterns: &Vec<QuietPattern>| {
        let residues = patterns.iter().map(|pattern| pattern.presses.nonzero());
        arrays::stacked(py, &arrays::button_shape(puzzle), residues)
    };
    let worst_board = found.worst.as_ref().map(|it| arrays::of_board(py, puzzle, it.board()));
    let distance = found.distance.iter().flatten().next();
    let shortest_pattern = distance.map(|it| arrays::of_presses(py, puzzle, it.pattern()));
    Ok(Findings {
        json,
        summary,
        stored,
        quiet_patterns: found.quiet_patterns.as_ref().map(stack).transpose()?,
        worst_board: worst_board.transpose()?,
        shortest_pattern: shortest_pattern.transpose()?,
    })
}

#[pyfunction]
pub fn draw_findings(py: Python<'_>, puzzle: &Puzzle, stored: &str) -> PyResult<Picture> {
    let stored: StoredFindings = from_json(stored)?;
    Work::default().run(py, |budget, _| {
        let findings = Analysis::new(&puzzle.0, budget).and_then(|it| stored.restore(&it));
        findings.and_then(|it| picture::Picture::of_findings(&it)).map(Picture).about("picture")
    })
}
