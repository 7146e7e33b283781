//! Puzzles in which a press is not always allowed, so that the order of presses matters.

use foldhash::HashMap;

use super::{Board, Goal, Grid, Mechanism, Names, Order, Parts, Presses, Puzzle, Turning};
use crate::algebra::{Digits, Modulus};
use crate::base::{Error, Result, Setting, message, quoted};

/// What may forbid a press.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Restrictions {
    /// No light may go past its first or its last state.
    pub stops: bool,
    /// For each button, the light that must be on.
    pub own_lights: Option<Vec<usize>>,
}

impl Puzzle {
    /// Whether states stop at their ends, and do not wrap round.
    pub fn has_stops(&self) -> bool {
        self.0.restrictions.stops
    }

    /// Whether a button can be pressed only while its own light is on.
    pub fn is_lit_only(&self) -> bool {
        self.0.restrictions.own_lights.is_some()
    }

    /// Whether the order of the presses matters.
    pub fn is_ordered(&self) -> bool {
        self.has_stops() || self.is_lit_only()
    }

    /// The light that must be on for a button to be pressed.
    pub fn own_light(&self, button: usize) -> Option<usize> {
        self.0.restrictions.own_lights.as_ref()?.get(button).copied()
    }

    /// As [`toggles`](Self::toggles), but where states stop, each amount has its sign.
    pub fn amounts(&self, button: usize) -> Vec<(usize, i16)> {
        let Some(wiring) = self.wiring().filter(|_| self.is_live(button)) else {
            return self.toggles(button).into_iter().map(|(light, _)| (light, 1)).collect();
        };
        let mut amounts = wiring.amounts(button);
        amounts.retain(|&(light, _)| self.is_light(light));
        amounts
    }

    /// Presses in playing order, each a button with its steps, which are below 0 to turn it back.
    ///
    /// # Errors
    /// If a button does not exist, or cannot turn that way.
    pub fn sequence(&self, turns: impl IntoIterator<Item = (usize, i16)>) -> Result<Presses> {
        let modulus = self.modulus();
        let buttons = self.button_size().cells();
        let mut residues = Digits::zeros(buttons, modulus);
        let mut runs: Vec<(usize, i16)> = Vec::new();
        for (button, steps) in turns.into_iter().filter(|turn| turn.1 != 0) {
            self.check_turn(button, steps.into())?;
            let residue = steps.rem_euclid(modulus.get().into()) as u8;
            residues.set(button, modulus.add(residues.get(button), residue));
            let same_way =
                runs.last_mut().filter(|run| run.0 == button && (run.1 < 0) == (steps < 0));
            match same_way.and_then(|run| Some((run.1.checked_add(steps)?, run))) {
                Some((sum, run)) => run.1 = sum,
                None => runs.push((button, steps)),
            }
        }
        Ok(Presses(
            Grid::new(self.button_size(), residues),
            self.turning(),
            self.is_ordered().then(|| runs.into()),
        ))
    }

    pub(crate) fn check_turn(&self, button: usize, steps: i64) -> Result<()> {
        let count = self.button_size().cells();
        if button >= count {
            let number = button.wrapping_add(1);
            return Err(Error::input(format!("there is no button {number} among {count}")));
        } else if steps < 0 && !self.is_reversible() && (self.states() > 2 || self.has_stops()) {
            let advice = message!["if they also turn backwards, say ", Setting::Reversible];
            return Err(Error::input("these buttons only turn forwards").hint(advice));
        }
        Ok(())
    }

    /// The setting that makes order matter, if one does.
    pub(crate) fn restriction(&self) -> Option<Setting> {
        let lit_only = self.is_lit_only().then_some(Setting::LitOnly);
        self.has_stops().then_some(Setting::Stops).or(lit_only)
    }

    /// Refuses a job that takes presses in any order.
    pub(crate) fn check_unordered(&self, job: &str) -> Result<()> {
        let Some(setting) = self.restriction() else { return Ok(()) };
        Err(Error::unsupported(message![
            format!("{job} takes presses in any order, but under "),
            setting,
            " their order matters"
        ]))
    }

    /// Plays the presses one step at a time, and refuses the first that is not allowed.
    pub(crate) fn check_order(&self, board: &Board, presses: &Presses) -> Result<()> {
        let Some(setting) = self.restriction() else { return Ok(()) };
        if presses.2.is_none() && presses.count() > 0 {
            let fault =
                message!["under ", setting, " the order of presses matters, and a grid has none"];
            return Err(Error::input(fault).hint("list them in playing order"));
        }
        let mut states = Vec::from_iter(board.to_bytes().into_iter().map(i16::from));
        let steps = presses.turns().flat_map(|(button, steps)| {
            std::iter::repeat_n((button, steps.signum()), steps.unsigned_abs().into())
        });
        for ((button, way), number) in steps.zip(1u64..) {
            self.check_turn(button, way.into())?;
            self.step(&mut states, button, way).map_err(|why| {
                let back = if way < 0 { " back" } else { "" };
                Error::input(format!(
                    "press {number} ({}{back}) is not allowed: {why}",
                    self.button_label(button)
                ))
            })?;
        }
        Ok(())
    }

    fn step(&self, states: &mut [i16], button: usize, way: i16) -> Result<(), String> {
        if !self.is_live(button) {
            return Err("that button cannot be pressed".into());
        } else if self.own_light(button).is_some_and(|light| states[light] == 0) {
            return Err("its light is off".into());
        }
        for (light, amount) in self.amounts(button) {
            let next = states[light] + way * amount;
            if self.has_stops() && !(0..self.states().into()).contains(&next) {
                let end = if next < 0 { "first" } else { "last" };
                return Err(format!(
                    "it would take {} past its {end} state",
                    self.light_label(light)
                ));
            }
            states[light] = next.rem_euclid(self.states().into());
        }
        Ok(())
    }

    /// The same buttons with no restriction, on lights that wrap at another number of states and
    /// must all reach 0. What legal presses add to the lights, they also add there.
    pub(crate) fn relaxed(&self, modulus: Modulus) -> Result<Self> {
        let mut parts = Parts::clone(&self.0);
        if let Mechanism::Wired(wiring) = &mut parts.mechanism {
            *wiring = wiring.clone().modulo(modulus, false)?;
        }
        let turning = Turning::new(self.is_reversible(), modulus);
        let restrictions = Restrictions::default();
        Ok(Self(
            Parts { modulus, turning, restrictions, symbols: None, goal: Goal::Off, ..parts }
                .into(),
        ))
    }

    /// Each button's own light: the one of the same name, or else the one in the same place.
    pub(super) fn find_own_lights(&self) -> Result<Vec<usize>> {
        let refusal = |why: String| Error::input(why).about(Setting::LitOnly);
        let count = self.button_size().cells();
        if self.states() > 2 {
            return Err(refusal(format!(
                "a light is only on or off with two states, but these have {}",
                self.states()
            )));
        }
        if let Some(Names::Listed { lights, buttons, order }) =
            self.wiring().and_then(|it| it.names())
        {
            let places = HashMap::from_iter(lights.iter().zip(0..));
            let has_only_places = matches!(order, Order::Given)
                && !buttons.iter().any(|name| places.contains_key(name));
            if !has_only_places {
                let by_name = |name: &String| {
                    let unmatched =
                        || refusal(format!("the button {} has no light of its name", quoted(name)));
                    places.get(name).copied().ok_or_else(unmatched)
                };
                return buttons.iter().map(by_name).collect();
            }
        }
        if self.has_line_buttons() || count != self.size().cells() {
            return Err(refusal("this puzzle has not a light for each button".into()));
        }
        Ok((0..count).collect())
    }
}
