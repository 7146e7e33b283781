//! The minimizer's thresholds. They affect its speed and memory, and never a count.
//!
//! Work is measured in CPU cycles, as estimated from the problem alone. No clock enters a plan, so
//! all the shards of a job divide the same search.

/// Up to 2 to this power solutions, a tie goes to the least vector.
pub(crate) const TIES_DIMENSION: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// Up to this many solutions, a tie goes to the least vector.
    pub ties: u64,
    /// A coset of at most this many words in all is enumerated with no plan.
    pub tiny_words: u64,
    /// A proof of fewer cycles is simply run.
    pub quick: f64,
    /// What a search may take under [`Scope::IfQuick`](super::Scope::IfQuick).
    pub brief: f64,
    /// What may go to looking for a very light vector, before anything costly is planned.
    pub early_search: f64,
    /// That search goes on while it expects to prove the minimum within this.
    pub early_search_patience: f64,
    /// Planning may take one part in so many of the best proof that is known.
    pub planning_ratio: f64,
    /// The most that planning may take, beyond a few passes over the equations.
    pub most_planning: f64,
    /// A strategy's turn in the first round. Each round doubles it.
    pub first_turn: f64,
    /// How much of its turn a strategy gets if its last one gained nothing.
    pub idle_turn: f64,
    /// Rounds come before a proof until a turn is one part in so many of it.
    pub opening_ratio: f64,
    /// The same, for a proof that may well run out of time.
    pub doubtful_opening_ratio: f64,
    /// The longest turn that comes before a proof.
    pub longest_opening: f64,
    /// A shard does not prove the minimum alone if that would take longer than this.
    pub most_undivided: f64,
    /// About what the search of one part of a list takes.
    pub listed_part: f64,
    /// What it takes to choose the blocks of a search up to symmetry.
    pub orbit_planning: f64,
    /// The most states in a table of the trellis.
    pub trellis_states: f64,
    /// The most states that a row of that table holds side by side.
    pub trellis_lanes: usize,
    /// The most bytes of decisions that a sweep keeps. Past that, it is done again from checkpoints.
    pub trellis_decisions: usize,
    /// From this many states on, threads divide each table rather than the tasks.
    pub threaded_states: usize,
    /// The most entries in all the tables of a tree decomposition.
    pub tree_entries: f64,
    /// The most syndromes that meeting in the middle may list.
    pub meeting_entries: usize,
}

impl Tuning {
    pub const DEFAULT: Self = Self {
        ties: 1 << TIES_DIMENSION,
        tiny_words: 1 << 11,
        quick: 3e7,
        brief: 3e8,
        early_search: 5e7,
        early_search_patience: 1.5e9,
        planning_ratio: 32.0,
        most_planning: 3e8,
        first_turn: 1e7,
        idle_turn: 0.25,
        opening_ratio: 256.0,
        doubtful_opening_ratio: 64.0,
        longest_opening: 1e9,
        most_undivided: 1e12,
        listed_part: 5e7,
        orbit_planning: 5e7,
        trellis_states: (1 << 24) as f64,
        trellis_lanes: 256,
        trellis_decisions: 1 << 27,
        threaded_states: 1 << 20,
        tree_entries: (1 << 25) as f64,
        meeting_entries: 1 << 23,
    };
}
