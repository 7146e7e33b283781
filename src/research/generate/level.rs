//! What a generator gives.

use std::fmt;

use sha2::{Digest, Sha256};

use super::LevelOptions;
use crate::algebra::Digits;
use crate::base::Result;
use crate::puzzle::{Board, Presses, Puzzle};

/// A board that a [`Generator`](super::Generator) made. It serializes as the JSON of the command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) puzzle: Puzzle,
    pub(crate) board: Board,
    pub(crate) presses: Option<Presses>,
}

impl Level {
    /// The puzzle that it is played on.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The board to solve.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A solution that is proven to be shortest, where a minimum or a unique solution was asked for.
    pub fn presses(&self) -> Option<&Presses> {
        self.presses.as_ref()
    }

    /// Stands for the board in a set.
    pub(super) fn fingerprint(&self) -> [u8; 16] {
        let mut hasher = Sha256::new();
        match &self.board.0.digits {
            Digits::Binary(bits) => {
                bits.words().iter().for_each(|word| hasher.update(word.to_le_bytes()))
            }
            Digits::Wide(values) => hasher.update([&values[..], b"wide"].concat()),
        }
        let digest = hasher.finalize();
        std::array::from_fn(|index| digest[index])
    }
}

/// The iterator of [`Generator::levels`](super::Generator::levels).
pub struct Levels {
    pub(crate) puzzle: Puzzle,
    pub(crate) options: LevelOptions,
    /// The least and the greatest of their minima.
    pub(crate) span: Option<[u64; 2]>,
    rest: Box<dyn Iterator<Item = Result<Level>> + Send + Sync>,
}

impl Levels {
    /// The seed that gives these levels.
    pub fn seed(&self) -> u64 {
        self.options.seed
    }

    pub(super) fn new(
        puzzle: Puzzle,
        options: LevelOptions,
        levels: impl Iterator<Item = Result<Level>> + Send + Sync + 'static,
    ) -> Self {
        Self { puzzle, options, span: None, rest: Box::new(levels) }
    }
}

impl Iterator for Levels {
    type Item = Result<Level>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.rest.next()?.inspect(|level| {
            if let Some(count) = level.presses().map(Presses::count) {
                let [least, greatest] = self.span.unwrap_or([count; 2]);
                self.span = Some([least.min(count), greatest.max(count)]);
            }
        }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rest.size_hint()
    }
}

impl fmt::Debug for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Levels({}, {:?})", self.puzzle, self.options)
    }
}
