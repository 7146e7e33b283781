//! Enums whose variants users choose by name.

use crate::base::{Error, quoted};

/// Gives an enum `ALL`, `name`, `Display` and `FromStr` from one table. A likely mistake may
/// follow it, with its own advice.
macro_rules! named {
    ($kind:ident, $what:literal, { $($variant:ident => $name:literal,)* } $(, $mistake:literal => $advice:expr)?) => {
        impl $kind {
            #[doc = concat!("Every ", $what, ".")]
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name, as on the command line.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        $crate::base::read_by_name!($kind);

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::base::Error;

            fn from_str(name: &str) -> $crate::base::Result<Self> {
                let known = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name));
                known.copied().ok_or_else(|| {
                    let error = $crate::base::names::unknown($what, name, [$($name),*]);
                    $(if name.eq_ignore_ascii_case($mistake) {
                        return error.hint($advice);
                    })?
                    error
                })
            }
        }
    };
}
pub(crate) use named;

/// Lets serde read a type from the text that it parses from.
macro_rules! read_by_name {
    ($kind:ident) => {
        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use read_by_name;

pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Error {
    let known: Vec<_> = known.into_iter().collect();
    Error::input(format!("there is no {what} {}", quoted(name)))
        .hint(format!("choose among {}", known.join(", ")))
}
