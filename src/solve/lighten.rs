//! From any solution to the lightest: handing a board's coset to the search that suits it.

use super::Solver;
use super::hints::GridHints;
use crate::algebra::Digits;
use crate::base::{Result, limits};
use crate::minimize::cyclic::{self, Generator};
use crate::minimize::{Found, Hints, Request, Search, TIES_DIMENSION};
use crate::reduce::Reduction;
use crate::run::{Call, Share};
use crate::verify::Bfs;

impl Solver {
    /// The lightest solution in a share of the search, given any other.
    pub(super) fn lighten(
        &self,
        presses: Digits,
        target: &Digits,
        share: Option<Share>,
        call: &Call,
    ) -> Result<Found<Digits>> {
        let Some(reduction) =
            self.reduction().ok().filter(|reduction| reduction.generator_count() > 0)
        else {
            return Ok(Found { lower: presses.sum(), best: presses, finished: true });
        };
        let floor = self.floor(target);
        let unsearched = |best| Ok(Found { best, lower: floor, finished: false });
        let Some(share) = share else { return unsearched(presses) };
        if let Some(best) = self.every_board(&**reduction, call).and_then(|bfs| bfs.solve(target)) {
            return Ok(Found { lower: best.sum(), best, finished: true });
        }
        match presses {
            Digits::Binary(presses) => {
                let grid = GridHints { size: self.puzzle().size(), target };
                let hints: &dyn Hints = if self.puzzle().has_grid() { &grid } else { &() };
                let request = Request { search: self.search, share, floor, hints };
                Ok(reduction.minimize(presses, request, call)?.map(Digits::Binary))
            }
            Digits::Wide(presses) => {
                let Ok(generators) = self.generators(call) else {
                    return unsearched(Digits::Wide(presses));
                };
                let modulus = self.puzzle().modulus();
                let found = cyclic::minimize(presses, generators, modulus, floor, share, call);
                Ok(found.map(Digits::Wide))
            }
        }
    }

    /// With few lights and many buttons, it is quicker to visit the boards than the solutions.
    fn every_board(&self, reduction: &dyn Reduction, call: &Call) -> Option<&Bfs> {
        const MOST_STEPS: u64 = 1 << 28;
        let solutions = reduction.kernel_size();
        let steps =
            Bfs::state_count(self.puzzle()).saturating_mul(self.puzzle().live_count() as u64);
        if self.search != Search::Auto
            || solutions <= 1 << TIES_DIMENSION
            || steps > MOST_STEPS.min(solutions >> 4)
        {
            return None;
        }
        self.prepared.every_board.get().or_else(|| {
            let bfs = Bfs::new(self.puzzle(), call).ok()?;
            Some(self.prepared.every_board.get_or_init(|| bfs))
        })
    }

    /// What must be added to the lights, over the most that one press adds.
    pub(super) fn floor(&self, target: &Digits) -> u64 {
        target.sum().div_ceil(self.prepared.reach)
    }

    /// The kernel's generators, a byte to a button.
    pub(crate) fn generators(&self, call: &Call) -> Result<&[Generator]> {
        if let Some(generators) = self.prepared.generators.get() {
            return Ok(generators);
        }
        let (reduction, modulus) = (self.reduction()?, self.puzzle().modulus());
        let count = reduction.generator_count();
        limits::KERNEL_BITS
            .check(8 * count as u128 * self.puzzle().button_size().cells() as u128)?;
        let generator = |index| {
            call.check()?;
            let vector =
                reduction.quiet_pattern(&Digits::unit(count, index, modulus)).values().into_owned();
            Ok(Generator { vector, order: reduction.order(index) })
        };
        let generators = (0..count).map(generator).collect::<Result<_>>()?;
        Ok(self.prepared.generators.get_or_init(|| generators))
    }
}
