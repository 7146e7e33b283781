//! Buttons that every quiet pattern treats alike.
//!
//! The other solutions of a board differ from one by its *variants*: the quiet patterns, and for a
//! uniform goal also the presses that shift all lights. Their weights depend only on how many
//! buttons of each group are pressed how often.

use super::Analysis;
use crate::algebra::{Digits, Modulus, Twins};
use crate::base::{Result, limits};
use crate::minimize::cyclic::Generator;
use crate::puzzle::Turning;
use crate::run::Call;

pub(super) struct Groups {
    pub groups: Vec<Group>,
    /// The buttons that no variant changes.
    pub idle: Vec<u32>,
    /// Each variant is one sum of the generators, with coefficients below these.
    pub orders: Vec<u8>,
    pub modulus: Modulus,
    pub turning: Turning,
    button_count: usize,
}

pub(super) struct Group {
    /// What each generator adds to these buttons.
    pub column: Vec<u8>,
    pub members: Vec<u32>,
}

impl Groups {
    pub fn new(analysis: &Analysis, call: &Call) -> Result<Self> {
        let puzzle = &analysis.puzzle;
        let modulus = analysis.puzzle.modulus();
        limits::WIDE_CELLS.check(puzzle.button_size().cells())?;
        let shift = analysis.shift.as_ref().filter(|shift| shift.0 < modulus.get());
        let shift = shift.map(|(step, presses)| Generator {
            vector: presses.values().into_owned(),
            order: modulus.get() / step,
        });
        let generators: Vec<&Generator> =
            analysis.solver(call)?.generators(call)?.iter().chain(&shift).collect();
        let mut idle = Vec::new();
        let mut groups = Vec::<Group>::new();
        let mut twins = Twins::default();
        for button in puzzle.live_buttons() {
            call.pace(button)?;
            let column = generators.iter().map(|generator| &generator.vector[button]);
            if column.clone().all(|&entry| entry == 0) {
                idle.push(button as u32);
                continue;
            }
            let index = twins.first(groups.len(), column.clone(), |own| groups[own].column.iter());
            if index == groups.len() {
                groups.push(Group { column: column.copied().collect(), members: Vec::new() });
            }
            groups[index].members.push(button as u32);
        }
        // Which of the hardest boards is found depends on this order.
        groups.sort_unstable_by(|a, b| a.column.cmp(&b.column));
        Ok(Self {
            idle,
            groups,
            orders: generators.iter().map(|generator| generator.order).collect(),
            modulus,
            turning: puzzle.turning(),
            button_count: puzzle.button_size().cells(),
        })
    }

    pub fn variant_count(&self) -> f64 {
        self.orders.iter().map(|&order| f64::from(order)).product()
    }

    /// What each variant adds to a group's buttons.
    pub fn additions(&self, group: &Group) -> Vec<u8> {
        let mut additions = vec![0];
        for (&step, &order) in group.column.iter().zip(&self.orders) {
            let earlier = additions.len();
            for index in 0..earlier * (usize::from(order) - 1) {
                additions.push(self.modulus.add(additions[index], step));
            }
        }
        additions
    }

    /// These presses, and every idle button turned as far as it can need.
    pub fn with_idle(&self, presses: impl IntoIterator<Item = (u32, u8)>) -> Digits {
        let mut all = Digits::zeros(self.button_count, self.modulus);
        let idle = self.idle.iter().map(|&button| (button, self.turning.dearest(self.modulus)));
        idle.chain(presses).for_each(|(button, times)| all.set(button as usize, times));
        all
    }

    /// The presses of the idle buttons in [`with_idle`](Self::with_idle).
    pub fn idle_weight(&self) -> u64 {
        self.idle.len() as u64 * u64::from(self.turning.dearest(self.modulus))
    }
}
