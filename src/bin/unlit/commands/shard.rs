//! `--shard I/N --out FILE`, for `solve` and `sweep`.

use std::fmt::Display;

use unlit::Share;
use unlit::format::Shard;

use crate::args::ShardArgs;
use crate::console::Console;
use crate::files::Output;
use crate::status::{Fallible, Status};

pub struct ShardFile {
    pub share: Share,
    output: Output,
}

impl ShardFile {
    pub fn new(args: &ShardArgs, console: &Console) -> Fallible<Option<Self>> {
        args.shard
            .zip(args.out.as_ref())
            .map(|(share, path)| Ok(Self { share, output: Output::new(path, console)? }))
            .transpose()
    }

    /// `format` is the one that `merge` will print in.
    pub fn save(&self, shard: Shard, format: impl Display, console: &Console) -> Fallible {
        let (shard, mut content) = (shard.with_note(&format.to_string()), Vec::new());
        shard.write(&mut content)?;
        self.output.save(&content, console)?;
        if shard.is_finished() {
            return console.note(format_args!("shard {} is finished", self.share));
        }
        console.record(Status::Unproven);
        console.warn(format_args!("shard {} is unfinished, so the whole is not proven; run it again with --time-limit none", self.share))
    }
}
