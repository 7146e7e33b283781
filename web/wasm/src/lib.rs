//! The library as a WebAssembly module.
//!
//! Settings come in as JSON and results go out as JSON, so this crate only unpacks and packs.
//! `package` has what the npm package publishes, and `page` has what only the page needs. Whatever
//! fails is thrown as a `Failure`, whose words each of the two spells in its own way.

mod failure;
mod package;
mod page;
mod reply;
mod wording;
