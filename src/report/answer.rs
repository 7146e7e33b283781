//! One board's answer.

use serde::{Serialize, Serializer};

use super::{Report, Worth};
use crate::base::{Message, Setting, counted, message, printable};
use crate::format::{Case, json, pretty};
use crate::puzzle::{Mechanism, Nearest, Outcome, Puzzle, Rule, Solution, ring_of_lamps};
use crate::solve::ListProof;

/// A board with its outcome, and the circumstances that its summary mentions.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    /// The board and its puzzle.
    pub case: &'a Case,
    /// What was found.
    pub outcome: &'a Outcome,
    /// Where a list of the board's solutions was asked for, whether this is past the first.
    pub is_alternative: bool,
    /// For the first of a list, how much of that is proven.
    pub(crate) list: Option<ListProof>,
    /// Whether any solution was asked for, so that no proof is missing.
    pub(crate) accepts_any: bool,
    /// Whether the search was cancelled, rather than out of time.
    pub(crate) was_interrupted: bool,
    /// Whether the user said nothing of what a press does.
    pub(crate) has_default_rule: bool,
    /// The end of the summary, such as what a cross-check found.
    pub(crate) remark: Option<&'a Message>,
}

impl<'a> Answer<'a> {
    /// The answer of a search for the fewest presses.
    pub fn new(case: &'a Case, outcome: &'a Outcome) -> Self {
        Self {
            case,
            outcome,
            is_alternative: false,
            list: None,
            accepts_any: false,
            was_interrupted: false,
            has_default_rule: false,
            remark: None,
        }
    }

    /// Its JSON without the lists, which may be as long as the board.
    pub fn headline(&self) -> impl Serialize + 'a {
        json::headline(self.case, self.outcome)
    }

    /// For an unsolvable board, its witness in lines of text, drawn if that fits a screen.
    pub fn explanation(&self) -> Option<Message> {
        const SCREEN: [usize; 2] = [60, 40];
        let Outcome::Unsolvable(why) = self.outcome else { return None };
        let first = why.witnesses().first()?;
        let size = self.case.board.size();
        if size.rows().saturating_mul(why.witnesses().len()) > SCREEN[0] || size.cols() > SCREEN[1]
        {
            return Some(message![
                format!("The witness is a set of {} cells; ", first.nonzero().count()),
                Setting::Format.set_to("json"),
                " lists it, and ",
                Setting::Picture,
                " draws it."
            ]);
        }
        let mut drawing = Vec::new();
        pretty::unsolvable(&mut drawing, self.case, why).ok()?;
        Some(String::from_utf8_lossy(&drawing).trim_end().into())
    }

    /// Whether it is unsolvable under a rule that the user did not choose.
    pub(super) fn doubts_rule(&self) -> bool {
        self.has_default_rule
            && self.case.puzzle.wiring().is_none()
            && self.outcome.solution().is_none()
    }

    fn verdict(&self) -> Message {
        let puzzle = &self.case.puzzle;
        let presses =
            |solution: &Solution| pretty::in_words(puzzle, &solution.presses, solution.ending);
        match self.outcome {
            Outcome::Fewest(solution) => message![presses(solution), ", ", pretty::proven(puzzle)],
            Outcome::Feasible(solution) if self.accepts_any => {
                message![presses(solution), ", not minimized"]
            }
            Outcome::Feasible(solution) => {
                message![presses(solution), self.not_proven(solution.lower_bound())]
            }
            Outcome::Unsolvable(why) => match why.nearest() {
                Some(nearest) => message!["unsolvable · ", self.nearest_verdict(nearest)],
                None if why.witnesses().is_empty() && puzzle.is_ordered() => {
                    "unsolvable: every reachable position was searched or ruled out".into()
                }
                None if why.witnesses().is_empty() => {
                    "unsolvable: the search tried every way".into()
                }
                None => "unsolvable".into(),
            },
        }
    }

    fn nearest_verdict(&self, nearest: &Nearest) -> Message {
        let puzzle = &self.case.puzzle;
        let cost = pretty::at_cost(puzzle, nearest.presses());
        let presses = counted(nearest.presses().count(), "press") + &cost;
        let way = nearest.ending.map_or("", |_| ", on the way");
        let presses = presses + way + &pretty::to_state(puzzle, nearest.ending);
        let found = format!("{} left wrong by {presses}", nearest.wrong_cells().len());
        if nearest.is_proven() {
            message![found, ", proven nearest"]
        } else {
            message![found, self.not_proven(nearest.lower_bound())]
        }
    }

    fn not_proven(&self, lower_bound: u64) -> Message {
        message![format!(", not proven: the lower bound is {lower_bound}"), self.why_unproven()]
    }

    fn why_unproven(&self) -> Message {
        if self.was_interrupted {
            " (interrupted)".into()
        } else if self.case.puzzle.is_ordered() {
            message![" (out of time, or too many positions; see ", Setting::TimeLimit, ")"]
        } else {
            message![" (out of time; see ", Setting::TimeLimit, ")"]
        }
    }

    fn list_verdict(&self) -> Option<Message> {
        let ListProof { listed, proven } = self.list.filter(|list| list.listed > 1)?;
        let which = match proven {
            _ if proven == listed => {
                return Some(format!("the best {listed} listed, all proven").into());
            }
            0 => "none is".into(),
            1 => "only the first is".into(),
            _ => format!("only the first {proven} are"),
        };
        Some(message![format!("{listed} listed, of which {which} proven"), self.why_unproven()])
    }
}

impl Report for Answer<'_> {
    fn worth(&self) -> Worth {
        match self.outcome {
            _ if self.list.is_some_and(|list| list.proven < list.listed) => Worth::Unproven,
            Outcome::Feasible(_) if !self.accepts_any => Worth::Unproven,
            Outcome::Unsolvable(why) if !why.nearest().is_none_or(Nearest::is_proven) => {
                Worth::Unproven
            }
            Outcome::Unsolvable(_) => Worth::Unsolvable,
            _ => Worth::Proven,
        }
    }

    fn summary(&self) -> Message {
        let Case { puzzle, lit, .. } = self.case;
        let lit = lit.as_ref().map(|lit| format!(", '{lit}' is on")).unwrap_or_default();

        Message::joined([
            Some(format!("{puzzle}{}{lit}", light_order(puzzle)).into()),
            self.outcome.nullity().map(|nullity| format!("nullity {nullity}").into()),
            Some(self.verdict()),
            self.list_verdict(),
            self.remark.cloned(),
            self.doubts_rule().then(lights_out_hint),
            ring_hint(puzzle),
        ])
    }
}

impl Serialize for Answer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::answer(self.case, self.outcome).serialize(serializer)
    }
}

pub(super) fn lights_out_hint() -> Message {
    message!["Lights Out is ", Setting::Rule.set_to(Rule::PLUS)]
}

/// The rule `ring` is the eight cells round a button, and on one row hardly what was meant.
pub(super) fn ring_hint(puzzle: &Puzzle) -> Option<Message> {
    let is_ring =
        matches!(puzzle.mechanism(), Mechanism::Ruled { rule, .. } if *rule == Rule::RING);
    (is_ring && puzzle.size().rows() == 1).then(ring_of_lamps)
}

/// The first few lights' names, since a board means nothing without their order.
fn light_order(puzzle: &Puzzle) -> String {
    const SHOWN: usize = 8;
    let names = Vec::from_iter((0..SHOWN).map_while(|cell| puzzle.light_name(cell)));
    let more = if puzzle.size().cells() > SHOWN { " and so on" } else { "" };
    if names.is_empty() {
        String::new()
    } else {
        format!(", in the order {}{more}", printable(&names.join(" ")))
    }
}
