//! The files that arguments name. An [`Input`] is a file, standard input or a flag's own text. An
//! [`Output`] is checked before the work begins, and filled when it is done.

mod input;
mod output;

pub use input::Input;
pub use output::Output;
