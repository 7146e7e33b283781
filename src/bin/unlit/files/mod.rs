//! The files that arguments name. An input is a file, standard input or a flag's own text. An
//! [`Output`] is checked before the work begins, and filled when it is done. Outputs are named
//! first, so that an input which one of them would replace is refused.

mod input;
mod output;

pub use input::{inline, open};
pub use output::Output;
