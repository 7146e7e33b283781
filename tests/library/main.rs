//! The library, from outside: known answers, and seeded properties against plain methods.

mod algebra;
mod fast_paths;
mod files;
mod model;
mod poj2965;
mod reading;
mod research;
mod seeded;
mod shards;
mod variants;
