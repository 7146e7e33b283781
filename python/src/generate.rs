//! Boards from a seed.

use pyo3::prelude::*;
use unlit::report::Report;
use unlit::research::{Generator, Level};
use unlit::{ErrorKind, Presses, bindings, picture};

use crate::errors::{Raise, spelled, to_json};
use crate::picture::Picture;
use crate::puzzle::{Case, Puzzle};
use crate::work::Work;

#[derive(FromPyObject)]
pub enum Fewest {
    Exactly(u64),
    Within(u64, u64),
}

#[derive(IntoPyObject)]
pub struct Generated {
    /// Each board, with the residues of its solution and its JSON.
    levels: Vec<(Case, Option<Vec<u8>>, String)>,
    summary: String,
    /// Why there are fewer than were asked for.
    shortfall: Option<String>,
}

/// `wishes` are `unique` and `distinct`.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    puzzle: &Puzzle,
    count: u64,
    seed: u64,
    fewest: Option<Fewest>,
    wishes: (bool, bool),
    work: &Work,
) -> PyResult<Generated> {
    work.run(py, |budget, watch| {
        let generator = Generator::new(&puzzle.own, seed, budget).unique(wishes.0);
        let generator = match (generator.distinct(wishes.1), fewest) {
            (generator, Some(Fewest::Exactly(presses))) => generator.fewest(presses),
            (generator, Some(Fewest::Within(least, most))) => generator.fewest_in(least..=most),
            (generator, None) => Ok(generator),
        };
        let mut stream = generator.about("fewest")?.levels(count).about("count")?;
        let (mut levels, mut shortfall) = (Vec::new(), None);
        for level in &mut stream {
            watch.step("generating", levels.len(), count as usize)?;
            let level = match level {
                Err(error) if !levels.is_empty() && error.kind() != ErrorKind::Internal => {
                    shortfall = Some(spelled(&error.message()));
                    break;
                }
                level => level.about("fewest")?,
            };
            let case = puzzle.with_board(level.board().clone());
            levels.push((case, level.presses().map(Presses::to_bytes), to_json(&level)?));
        }
        Ok(Generated { levels, summary: spelled(&stream.summary()), shortfall })
    })
}

#[pyfunction]
pub fn draw_levels(py: Python<'_>, levels: Vec<(Py<Case>, Option<Vec<u8>>)>) -> PyResult<Picture> {
    let level = |(case, residues): &(Py<Case>, Option<Vec<u8>>)| {
        let case = &case.get().own;
        let presses = residues.as_ref().map(|residues| bindings::presses(&case.puzzle, residues));
        Ok(bindings::level(case, presses.transpose().or_raise()?))
    };
    py.detach(|| {
        let levels: Vec<Level> = levels.iter().map(level).collect::<PyResult<_>>()?;
        Ok(Picture(picture::Picture::of_levels(&levels)))
    })
}
