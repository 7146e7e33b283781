//! Findings as plain data.

use serde::{Deserialize, Serialize};

use super::count;
use crate::algebra::Count;
use crate::base::Result;
use crate::puzzle::Board;
use crate::research::{Analysis, Bounds, Distance, Findings, Questions, Worst};

/// The part of [`Findings`] that took a search, without the factored matrix.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredFindings {
    has_quiet_patterns: bool,
    distribution: Option<Vec<String>>,
    worst: Option<([u64; 2], Vec<u8>)>,
    #[serde(default)]
    distance: Option<(u64, Vec<u8>)>,
}

impl From<&Findings> for StoredFindings {
    fn from(findings: &Findings) -> Self {
        let shown = |counts: &Vec<Count>| counts.iter().map(Count::to_string).collect();
        let parts =
            |Worst { presses, board }: &Worst| ([presses.lower, presses.upper], board.to_bytes());
        Self {
            has_quiet_patterns: findings.quiet_patterns.is_some(),
            distribution: findings.distribution.as_ref().map(shown),
            worst: findings.worst.as_ref().map(parts),
            distance: findings
                .distance
                .iter()
                .flatten()
                .map(|it| (it.lower, it.pattern.to_bytes()))
                .next(),
        }
    }
}

impl StoredFindings {
    /// The findings, given a new analysis of their puzzle.
    ///
    /// # Errors
    /// If they are not of that puzzle, or if the work is cancelled.
    pub fn restore(self, analysis: &Analysis) -> Result<Findings> {
        let worst = |([lower, upper], cells): ([u64; 2], Vec<u8>)| {
            Board::from_bytes(analysis.puzzle().size(), &cells)
                .map(|board| Worst { presses: Bounds { lower, upper }, board })
        };
        let distance = |(lower, residues): (u64, Vec<u8>)| {
            super::presses(analysis.puzzle(), &residues)
                .map(|pattern| Some(Distance { lower, pattern }))
        };
        let questions = Questions { quiet_patterns: self.has_quiet_patterns, ..Default::default() };
        Ok(Findings {
            distribution: self
                .distribution
                .map(|counts| counts.iter().map(|text| count(text)).collect())
                .transpose()?,
            worst: self.worst.map(worst).transpose()?,
            distance: self.distance.map(distance).transpose()?,
            ..analysis.findings(questions)?
        })
    }
}
