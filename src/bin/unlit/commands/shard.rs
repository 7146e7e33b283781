//! `--shard I/N --out FILE`, for `solve` and `sweep`.

use std::fmt::Display;

use unlit::Budget;
use unlit::service::{Question, Request, Service, Setup, Shard, ShardRun, Sharded, Share};

use crate::args::ShardArgs;
use crate::console::Console;
use crate::files::Output;
use crate::status::{Fallible, Status};

const UNFINISHED: &str =
    "is unfinished, so the whole is not proven; run it again with --time-limit none";

pub struct ShardFile {
    share: Share,
    output: Output,
}

impl ShardFile {
    pub fn new(args: &ShardArgs, console: &Console) -> Fallible<Option<Self>> {
        args.shard
            .zip(args.out.as_ref())
            .map(|(share, path)| Ok(Self { share, output: Output::new(path, console)? }))
            .transpose()
    }

    /// Does its share of the job, and saves it. `format` is the one that `merge` will print in.
    pub fn run<Q>(
        &self,
        setup: Setup,
        whole: Q,
        budget: Budget,
        format: impl Display,
        console: &Console,
    ) -> Fallible
    where
        for<'a> Sharded<'a, Q>: Question<Result = ShardRun>,
    {
        let Self { share, ref output } = *self;
        let earlier = || Shard::read(output.existing()?).ok();
        let request =
            Request { setup, question: Sharded { whole, share, earlier: &earlier }, budget };
        // A signal that comes between the work and the saving must not lose the work either.
        let (line, is_finished) = console.searching(|| {
            let ShardRun::Ran(shard, failure) = Service::default().answer(request)?.result else {
                return Fallible::Ok(("was already finished, so there is nothing to do", true));
            };
            let shard = shard.with_note(&format.to_string());
            let mut content = Vec::new();
            shard.write(&mut content)?;
            output.save(&content, console)?;
            match failure {
                Some(error) => Err(error.into()),
                None if shard.is_finished() => Ok(("is finished", true)),
                None => Ok((UNFINISHED, false)),
            }
        })?;
        if is_finished {
            return console.note(format_args!("shard {share} {line}"));
        }
        console.record(Status::Unproven);
        console.warn(format_args!("shard {share} {line}"))
    }
}
