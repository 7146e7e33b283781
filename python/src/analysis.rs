//! What holds of all a puzzle's boards.
//!
//! The findings go to Python as plain data, so they hold no matrix, and pickle as they are.

use pyo3::prelude::*;
use unlit::bindings::StoredFindings;
use unlit::picture;
use unlit::report::Report;
use unlit::research::{Analysis, Questions, QuietPattern};

use crate::arrays::{self, Array};
use crate::errors::{Raise, from_json, spelled, to_json};
use crate::picture::Picture;
use crate::puzzle::{Puzzle, is_large};
use crate::work::Work;

#[derive(IntoPyObject)]
pub struct Findings<'py> {
    json: String,
    summary: String,
    /// For [`draw_findings`].
    stored: String,
    quiet_patterns: Option<Array<'py>>,
    worst_board: Option<Array<'py>>,
}

#[pyfunction]
pub fn analyze<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    quiet_patterns: bool,
    distribution: bool,
    worst: bool,
    work: &Work,
) -> PyResult<Findings<'py>> {
    let (puzzle, mut asked) = (&puzzle.own, Questions::default());
    (asked.quiet_patterns, asked.distribution, asked.worst) = (quiet_patterns, distribution, worst);
    let (json, stored, found) = work.run(py, |budget, watch| {
        let (puzzle, budget) = (puzzle.clone(), budget.clone());
        watch.aside(is_large(&puzzle), move || {
            let found = Analysis::new(&puzzle, &budget).and_then(|it| it.findings(asked));
            let found = found.or_raise()?;
            Ok((to_json(&found)?, to_json(&StoredFindings::from(&found))?, found))
        })
    })?;
    let stack = |patterns: &Vec<QuietPattern>| {
        let residues = patterns.iter().map(|pattern| pattern.presses.nonzero());
        arrays::stacked(py, &arrays::button_shape(puzzle), residues)
    };
    let worst_board = found.worst.as_ref().map(|it| arrays::of_board(py, puzzle, it.board()));
    Ok(Findings {
        json,
        summary: spelled(&found.summary()),
        stored,
        quiet_patterns: found.quiet_patterns.as_ref().map(stack).transpose()?,
        worst_board: worst_board.transpose()?,
    })
}

#[pyfunction]
pub fn draw_findings(py: Python<'_>, puzzle: &Puzzle, stored: &str) -> PyResult<Picture> {
    let stored: StoredFindings = from_json(stored)?;
    Work::default().run(py, |budget, _| {
        let findings = Analysis::new(&puzzle.own, budget).and_then(|it| stored.restore(&it));
        findings.and_then(|it| picture::Picture::of_findings(&it)).map(Picture).about("picture")
    })
}
