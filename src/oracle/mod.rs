//! Plain ways to an answer, which share no code with elimination: searching and replaying.

mod bfs;
mod dfs;
mod press;
mod replay;

pub(crate) use bfs::Bfs;
pub(crate) use dfs::Dfs;
pub(crate) use replay::replay;
