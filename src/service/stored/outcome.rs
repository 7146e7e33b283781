//! An outcome as plain data.

use serde::{Deserialize, Serialize};

use crate::base::{Error, Result};
use crate::format::Case;
use crate::puzzle::{Nearest, Origin, Outcome, Presses, Prover, Solution, Unsolvable, Witness};
use crate::verify::replay;

/// All of an [`Outcome`] that its case does not tell.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredOutcome {
    method: String,
    nullity: Option<usize>,
    #[serde(default)]
    search: Option<String>,
    verdict: Verdict,
}

#[derive(Debug, Serialize, Deserialize)]
enum Verdict {
    Fewest(Found),
    Feasible(Found),
    Unsolvable { witnesses: Vec<Vec<u8>>, nearest: Option<(Found, Vec<usize>)> },
}

#[derive(Debug, Serialize, Deserialize)]
struct Found {
    presses: Vec<u8>,
    lower_bound: u64,
    ending: Option<u8>,
    /// Where their order matters, the same presses in playing order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sequence: Option<Vec<(usize, i16)>>,
}

impl Found {
    fn new(presses: &Presses, lower_bound: u64, ending: Option<u8>) -> Self {
        let sequence = presses.is_ordered().then(|| presses.turns().collect());
        Self { presses: presses.to_bytes(), lower_bound, ending, sequence }
    }
}

impl From<&Outcome> for StoredOutcome {
    fn from(outcome: &Outcome) -> Self {
        let found = |own: &Solution| Found::new(&own.presses, own.lower_bound, own.ending);
        let verdict = match outcome {
            Outcome::Fewest(solution) => Verdict::Fewest(found(solution)),
            Outcome::Feasible(solution) => Verdict::Feasible(found(solution)),
            Outcome::Unsolvable(why) => Verdict::Unsolvable {
                witnesses: why.witnesses.iter().map(Witness::to_bytes).collect(),
                nearest: why.nearest().map(|own| {
                    (Found::new(&own.presses, own.lower_bound, own.ending), own.wrong_cells.clone())
                }),
            },
        };
        Self {
            method: outcome.method().to_string(),
            nullity: outcome.nullity(),
            search: outcome.search().map(String::from),
            verdict,
        }
    }
}

impl StoredOutcome {
    /// The outcome, replayed anew.
    ///
    /// # Errors
    /// If it is not one of this case.
    pub fn restore(self, Case { puzzle, board, .. }: &Case) -> Result<Outcome> {
        let origin = Origin { method: self.method.parse()?, nullity: self.nullity };
        let solution = |Found { presses, lower_bound, ending, sequence }| -> Result<_> {
            let presses = match sequence {
                Some(turns) => puzzle.sequence(turns)?,
                None => super::presses(puzzle, &presses)?,
            };
            let prover = Prover(self.search.clone().map(Into::into));
            Ok(Solution {
                cost: puzzle.cost(&presses),
                presses,
                lower_bound,
                ending,
                origin,
                prover,
            })
        };
        let outcome = match self.verdict {
            Verdict::Fewest(found) => Outcome::Fewest(solution(found)?),
            Verdict::Feasible(found) => Outcome::Feasible(solution(found)?),
            Verdict::Unsolvable { witnesses, nearest } => {
                let nearest = nearest.map(|(found, wrong_cells)| {
                    solution(found).map(|Solution { presses, lower_bound, ending, .. }| {
                        Box::new(Nearest { presses, wrong_cells, lower_bound, ending })
                    })
                });
                let witness = |weights: &Vec<u8>| Witness::from_bytes(puzzle.size(), weights);
                let witnesses = witnesses.iter().map(witness).collect::<Result<_>>()?;
                Outcome::Unsolvable(Unsolvable { witnesses, nearest: nearest.transpose()?, origin })
            }
        };
        replay(puzzle, board, &outcome)
            .map_err(|_| Error::input("the stored answer is not that of its board"))?;
        Ok(outcome)
    }
}
