//! The library, from outside: known answers, and seeded properties against plain methods.

mod algebra;
mod bulk;
mod calls;
mod costs;
mod declarations;
mod descriptions;
mod divisions;
mod explanations;
mod fast_paths;
mod files;
mod graph_sweeps;
mod inputs;
mod layers;
mod minima;
mod model;
mod order;
mod packs;
#[cfg(feature = "svg")]
mod pictures;
mod poj2965;
mod reading;
mod research;
mod seeded;
mod shards;
mod stored;
mod structure;
mod typed_boards;
mod variants;
