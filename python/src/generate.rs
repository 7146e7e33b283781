//! Boards from a seed.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use unlit::research::Level;
use unlit::service::{Generate, Report, Request, Response, Service, stored};
use unlit::{ErrorKind, Presses, format, picture};

use crate::description::Description;
use crate::errors::{Raise, spelled, to_json};
use crate::picture::Picture;
use crate::puzzle::Case;
use crate::values;
use crate::work::Work;

#[derive(IntoPyObject)]
pub struct Generated {
    /// Each board, with the residues of its solution and its JSON.
    levels: Vec<(Case, Option<Vec<u8>>, String)>,
    seed: u64,
    summary: String,
    /// Why there are fewer than were asked for.
    shortfall: Option<String>,
}

#[pyfunction]
pub fn generate(
    py: Python<'_>,
    description: &Description,
    keywords: &Bound<'_, PyDict>,
    work: &Work,
) -> PyResult<Generated> {
    let question: Generate = values::options(keywords)?;
    let count = question.count.unwrap_or(1);
    work.run(py, |budget, watch| {
        let request = Request { setup: description.0.clone(), question, budget: budget.clone() };
        let Response { result: mut stream, remarks } =
            Service::default().answer(request).or_raise()?;
        let mut levels = Vec::new();
        let mut shortfall = None;
        for level in &mut stream {
            watch.step("generating", levels.len(), count as usize)?;
            let level = match level {
                Err(error) if !levels.is_empty() && error.kind() != ErrorKind::Internal => {
                    shortfall = Some(spelled(&error.message()));
                    break;
                }
                level => level.about("fewest")?,
            };
            let case = Case(format::Case::new(level.puzzle().clone(), level.board().clone()));
            levels.push((
                case,
                level.presses().filter(|it| !it.is_ordered()).map(Presses::to_bytes),
                to_json(&level)?,
            ));
        }
        Ok(Generated {
            levels,
            seed: stream.seed(),
            summary: spelled(&remarks.after(stream.summary())),
            shortfall,
        })
    })
}

#[pyfunction]
pub fn draw_levels(py: Python<'_>, levels: Vec<(Py<Case>, Option<Vec<u8>>)>) -> PyResult<Picture> {
    let level = |(case, residues): &(Py<Case>, Option<Vec<u8>>)| {
        let case = &case.get().0;
        let presses = residues.as_ref().map(|residues| stored::presses(&case.puzzle, residues));
        Ok(stored::level(case, presses.transpose().or_raise()?))
    };
    py.detach(|| {
        let levels: Vec<Level> = levels.iter().map(level).collect::<PyResult<_>>()?;
        Ok(Picture(picture::Picture::of_levels(&levels)))
    })
}
