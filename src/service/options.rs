//! Options by name, as Python's keywords and JavaScript's objects have them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Settings, Setup};
use crate::base::{Error, Result, quoted};
use crate::run::Budget;

/// An option, from which the front ends' declarations are made or checked.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// Its name, with `_` between words.
    pub name: &'static str,
    /// Its type in TypeScript.
    pub typescript: &'static str,
    /// What it means.
    pub doc: &'static str,
}

/// A struct whose fields can be given by name.
pub trait Keys: DeserializeOwned {
    /// The names alone, so that a program which needs no more does not carry the rest.
    const NAMES: &[&str];
    /// All that is known of each.
    const KEYS: &[Key];
}

/// Declares a struct of options, each with its type in TypeScript. The fields after `;` have no
/// name in JSON: a front end sets them itself.
macro_rules! options {
    (
        $(#[doc = $about:literal])* $name:ident $(<$life:lifetime>)? {
            $($(#[doc = $doc:literal])* $field:ident: $kind:ty as $typescript:literal,)*
            $(; $($(#[doc = $own_doc:literal])* $own_field:ident: $own_kind:ty,)*)?
        }
    ) => {
        $(#[doc = $about])*
        #[derive(Default, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name $(<$life>)? {
            $($(#[doc = $doc])* pub $field: $kind,)*
            $($($(#[doc = $own_doc])* #[serde(skip)] pub $own_field: $own_kind,)*)?
        }

        impl $(<$life>)? $crate::service::Keys for $name $(<$life>)? {
            const NAMES: &'static [&'static str] = &[$(stringify!($field)),*];
            const KEYS: &'static [$crate::service::Key] = &[$($crate::service::Key {
                name: stringify!($field),
                typescript: $typescript,
                doc: concat!($($doc),*),
            }),*];
        }
    };
}
pub(super) use options;

/// The options of one call. Each part of a request takes out its own.
#[derive(Debug)]
pub struct Options {
    given: Map<String, Value>,
    /// The names that this call has asked for.
    known: Vec<&'static str>,
}

impl Options {
    /// From an object, in which `null` is as good as leaving an option out.
    ///
    /// # Errors
    /// If it is no object.
    pub fn new(object: Value) -> Result<Self> {
        let Value::Object(given) = object else {
            return Err(Error::input("options are an object"));
        };
        Ok(Self { given, known: Vec::new() })
    }

    /// Takes out the options that are fields of `T`.
    ///
    /// # Errors
    /// If one of them has a bad value.
    pub fn take<T: Keys>(&mut self) -> Result<T> {
        self.known.extend(T::NAMES);
        let own = T::NAMES.iter().filter_map(|&name| self.given.remove_entry(name));
        let own = Value::Object(own.filter(|(_, value)| !value.is_null()).collect());
        serde_path_to_error::deserialize(own).map_err(|error| Error::input(error.to_string()))
    }

    /// The budget that `time_limit` sets, or else `usual`. JSON writes infinity as `null`.
    ///
    /// # Errors
    /// If it is no number of seconds.
    pub fn take_budget(&mut self, usual: &Budget) -> Result<Budget> {
        self.known.push("time_limit");
        match self.given.remove("time_limit") {
            None => Ok(usual.clone()),
            Some(Value::Null) => Ok(usual.clone().time_limit(None)),
            Some(seconds) => usual.clone().seconds(seconds.as_f64().unwrap_or(f64::NAN)),
        }
    }

    /// Refuses whatever has not been taken.
    ///
    /// # Errors
    /// If something is left. The message lists the options of this call.
    pub fn finish(mut self) -> Result<()> {
        let Some(unknown) = self.given.keys().next() else { return Ok(()) };
        self.known.sort_unstable();
        Err(Error::input(format!("there is no option {} here", quoted(unknown)))
            .hint(format!("choose among {}", self.known.join(", "))))
    }

    /// The puzzle that the remaining options describe.
    ///
    /// # Errors
    /// If one of them is unknown, or as for [`Settings::resolve`].
    pub fn into_setup(mut self) -> Result<Setup> {
        let settings: Settings = self.take()?;
        self.finish()?;
        settings.resolve()
    }
}
