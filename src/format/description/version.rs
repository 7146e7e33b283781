//! What a puzzle file says that it is.

use serde::{Deserialize, Serialize};

use crate::base::{Error, Result};

pub(super) const VERSION: u32 = 1;

/// What a puzzle file calls itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileFormat {
    /// `unlit-puzzle`.
    #[default]
    #[serde(rename = "unlit-puzzle")]
    Puzzle,
}

/// A version that this release reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct FileVersion;

impl From<FileVersion> for u32 {
    fn from(_: FileVersion) -> Self {
        VERSION
    }
}

impl TryFrom<u32> for FileVersion {
    type Error = Error;

    fn try_from(version: u32) -> Result<Self> {
        if version == VERSION {
            return Ok(Self);
        }
        Err(Error::unsupported(format!("a puzzle file of version {version}"))
            .hint("open it with a later unlit"))
    }
}
