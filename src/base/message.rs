//! Words for people, in which each front end spells the settings in its own way.

use std::fmt;

macro_rules! settings {
    ($($variant:ident = $name:literal,)*) => {
        /// Something that a user can set: a flag, a keyword or a field, depending on the front end.
        ///
        /// It displays as the command line's flag.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = concat!("`", $name, "`.")] $variant,)*
        }

        impl Setting {
            /// The name, in words joined by `-`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

settings! {
    All = "all",
    AllOn = "all-on",
    Any = "any",
    Batch = "batch",
    Board = "board",
    Cols = "cols",
    Costs = "costs",
    Count = "count",
    CrossCheck = "cross-check",
    Dead = "dead",
    Directed = "directed",
    Fewest = "fewest",
    Format = "format",
    Goal = "goal",
    Graph = "graph",
    GraphFormat = "graph-format",
    Graphs = "graphs",
    Header = "header",
    HoleMark = "hole-mark",
    Holes = "holes",
    Index = "index",
    Limit = "limit",
    Lit = "lit",
    LitOnly = "lit-only",
    Matrix = "matrix",
    Measure = "measure",
    Nearest = "nearest",
    Picture = "picture",
    Presses = "presses",
    Puzzle = "puzzle",
    Reversible = "reversible",
    Rows = "rows",
    Rule = "rule",
    Shape = "shape",
    Shard = "shard",
    Size = "size",
    Sizes = "sizes",
    States = "states",
    Stencil = "stencil",
    Stops = "stops",
    Symbols = "symbols",
    Tally = "tally",
    Threads = "threads",
    TimeLimit = "time-limit",
    Topology = "topology",
    Window = "window",
    Wiring = "wiring",
    Worst = "worst",
}

impl Setting {
    /// The setting with a value to give it.
    pub(crate) fn set_to(self, value: impl fmt::Display) -> Message {
        Message(vec![Piece::Setting(self, Some(value.to_string()))])
    }
}

/// Which of the user's inputs something is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// The setting that gave the input.
    pub setting: Setting,
    /// The name of its file, if it came from one.
    pub file: Option<String>,
    /// Which of the input's many boards or graphs is meant, from 0.
    pub item: Option<u64>,
}

impl From<Setting> for Subject {
    fn from(setting: Setting) -> Self {
        Self { setting, file: None, item: None }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.name())
    }
}

/// A text that may name settings. It displays with the command line's flags, and any other front
/// end spells its [`pieces`](Self::pieces) for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(Vec<Piece>);

/// A piece of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Plain words.
    Text(String),
    /// A setting, with the value to give it if there is one.
    Setting(Setting, Option<String>),
    /// The input that the words after it are about.
    Subject(Subject),
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Setting(setting, None) => setting.fmt(f),
            // Symbols are quoted, since most of them mean something in a shell.
            Self::Setting(setting @ (Setting::Lit | Setting::HoleMark), Some(symbols)) => {
                write!(f, "{setting} '{}'", symbols.replace('\'', r"'\''"))
            }
            Self::Setting(setting, Some(value)) => write!(f, "{setting} {value}"),
            Self::Subject(Subject { setting, file, item }) => {
                match file {
                    Some(file) => f.write_str(file)?,
                    None => setting.fmt(f)?,
                }
                item.map_or(Ok(()), |item| write!(f, ": board {}", item + 1))
            }
        }
    }
}

/// Joins texts, settings and other messages: `message!["check ", Setting::States]`.
macro_rules! message {
    ($($part:expr),* $(,)?) => {
        $crate::base::Message::default()$(.and($part))*
    };
}
pub(crate) use message;

impl Message {
    /// Its words and its settings, in order.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// The parts that there are, with a dot between them, as in a summary.
    pub(crate) fn joined(parts: impl IntoIterator<Item = Option<Self>>) -> Self {
        parts.into_iter().flatten().reduce(|all, part| all.and(" · ").and(part)).unwrap_or_default()
    }

    pub(crate) fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Piece::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self(vec![Piece::Setting(setting, None)])
    }
}

impl From<Subject> for Message {
    fn from(subject: Subject) -> Self {
        Self(vec![Piece::Subject(subject)])
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| piece.fmt(f))
    }
}
