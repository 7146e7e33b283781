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
    Batch = "batch",
    Dead = "dead",
    Directed = "directed",
    Format = "format",
    Goal = "goal",
    Graph = "graph",
    GraphFormat = "graph-format",
    Header = "header",
    HoleMark = "hole-mark",
    Holes = "holes",
    Limit = "limit",
    Lit = "lit",
    Matrix = "matrix",
    Measure = "measure",
    Nearest = "nearest",
    Picture = "picture",
    Puzzle = "puzzle",
    Reversible = "reversible",
    Rule = "rule",
    Shape = "shape",
    Size = "size",
    States = "states",
    Symbols = "symbols",
    TimeLimit = "time-limit",
    Topology = "topology",
    Window = "window",
    Wiring = "wiring",
    Worst = "worst",
}

impl Setting {
    /// The setting with a value to give it.
    pub(crate) fn set_to(self, value: impl fmt::Display) -> Message {
        Message(vec![Part::Setting(self, Some(value.to_string()))])
    }

    /// As it is typed in a shell. Symbols are quoted, since most of them mean something there.
    fn as_flag(self, value: Option<&str>) -> String {
        match (self, value) {
            (_, None) => self.to_string(),
            (Self::Lit | Self::HoleMark, Some(symbols)) => {
                format!("{self} '{}'", symbols.replace('\'', r"'\''"))
            }
            (_, Some(value)) => format!("{self} {value}"),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.name())
    }
}

/// A text that may name settings. It displays with the command line's flags.
///
/// ```
/// let error = "XO/OX".parse::<unlit::Board>().unwrap_err();
/// let advice = error.advice().unwrap();
/// assert_eq!(advice.to_string(), "say --lit 'X' or --lit 'O'");
/// let keywords = advice.spelled(|setting, value| format!("{}={:?}", setting.name(), value.unwrap()));
/// assert_eq!(keywords, r#"say lit="X" or lit="O""#);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(pub(crate) Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Text(String),
    Setting(Setting, Option<String>),
}

/// Joins texts, settings and other messages: `message!["check ", Setting::States]`.
macro_rules! message {
    ($($part:expr),* $(,)?) => {
        $crate::base::Message::default()$(.and($part))*
    };
}
pub(crate) use message;

impl Message {
    /// The text, with each setting as `spell` writes it. That also gets the value to give the
    /// setting, where the message has one.
    pub fn spelled(&self, mut spell: impl FnMut(Setting, Option<&str>) -> String) -> String {
        let spell_part = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Setting(setting, value) => spell(*setting, value.as_deref()),
        };
        self.0.iter().map(spell_part).collect()
    }

    pub(crate) fn first_setting(&self) -> Option<Setting> {
        self.0.iter().find_map(|part| match part {
            Part::Setting(setting, _) => Some(*setting),
            Part::Text(_) => None,
        })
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
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Setting(setting, None)])
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(Setting::as_flag))
    }
}
