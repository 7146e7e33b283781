//! Choosing a method, and preparing it.

use std::sync::Arc;

use super::{
    Band, Chase, Division, Gauss, LineSums, Margins, Parity, Polynomial, Reduction, Stencil,
    Unknowns, is_plus,
};
use crate::base::{Error, Result};
use crate::puzzle::{Method, Puzzle, Topology};
use crate::run::Call;

/// The method that should be fastest, and then the others that may fit where it passes a limit.
pub(crate) fn methods_for(puzzle: &Puzzle) -> impl Iterator<Item = Method> {
    let best = best_method(puzzle);
    let general = [Method::Chase, Method::Gauss].into_iter().filter(move |&method| method != best);
    std::iter::once(best).chain(general)
}

fn best_method(puzzle: &Puzzle) -> Method {
    /// Up to this many buttons the matrix is one strip, and nothing beats eliminating it.
    const SMALL: usize = 512;
    let entries = puzzle.cared_count() as u64 * puzzle.live_count() as u64;
    if Parity::new(puzzle).is_ok() {
        Method::Parity
    } else if is_plus(puzzle, Topology::Plane) {
        Method::Polynomial
    } else if Margins::new(puzzle).is_some() || Division::is_worthwhile(puzzle) {
        Method::Chase
    } else if puzzle.live_count() > SMALL && LineSums::is_worthwhile(puzzle) {
        Method::Parity
    } else if puzzle.live_count() > SMALL
        && Chase::connection_count(puzzle).is_ok_and(|count| count < entries / 32)
    {
        Method::Chase
    } else {
        Method::Gauss
    }
}

/// Factors the puzzle by one of the linear methods.
pub(crate) fn prepare(puzzle: &Puzzle, method: Method, call: &Call) -> Result<Arc<dyn Reduction>> {
    Ok(match method {
        Method::Gauss => Arc::new(Gauss::new(puzzle, Unknowns::Buttons, call)?),
        Method::Parity => match Parity::new(puzzle) {
            Ok(parity) => Arc::new(parity),
            Err(_) => Arc::new(LineSums::new(puzzle, Unknowns::Buttons, call)?),
        },
        Method::Chase => chase(puzzle, Unknowns::Buttons, call)?.into(),
        Method::Polynomial => Arc::new(Polynomial::new(puzzle, call)?),
        Method::Auto | Method::Bfs | Method::Dfs => {
            return Err(Error::internal(format!("{method} is no linear method")));
        }
    })
}

/// The first form of chasing that suits the board. The last takes any sparse system.
pub(super) fn chase(puzzle: &Puzzle, side: Unknowns, call: &Call) -> Result<Box<dyn Reduction>> {
    /// A narrower board is mostly rim, so its stencil saves little.
    const NARROW: usize = 16;
    let size = puzzle.size();
    let is_for_buttons = side == Unknowns::Buttons;
    if is_for_buttons && let Some(margins) = Margins::new(puzzle) {
        return Ok(Box::new(margins));
    }
    if is_for_buttons
        && Division::is_worthwhile(puzzle)
        && let Some(division) = Division::new(puzzle, call)?
    {
        return Ok(Box::new(division));
    }
    if size.rows().min(size.cols()) >= NARROW
        && let Some(stencil) = Stencil::new(puzzle, side, call)?
    {
        return Ok(Box::new(stencil));
    }
    if is_for_buttons
        && Band::is_worthwhile(puzzle)
        && let Some(band) = Band::new(puzzle, call)?
    {
        return Ok(Box::new(band));
    }
    Ok(Box::new(Chase::new(puzzle, side, call)?))
}
