//! What the caller guesses about the positions. Wrong guesses cost time but never correctness.

/// A number for each position.
pub(crate) type Key<'a> = Box<dyn Fn(usize) -> u64 + 'a>;

/// The image of each position.
pub(crate) type Permutation<'a> = Box<dyn Fn(usize) -> usize + 'a>;

pub(crate) trait Hints: Sync {
    /// One of four classes, each of which may see only part of a choice.
    fn class(&self, _position: usize) -> u8 {
        0
    }

    /// A key under which positions with dependent columns sort near each other.
    fn locality(&self, position: usize) -> u64 {
        position as u64
    }

    /// Permutations of the positions that may map solutions to solutions.
    fn symmetries(&self) -> Vec<Permutation<'_>> {
        Vec::new()
    }

    /// A few permutations that generate a group of such, which may be far larger.
    fn group(&self) -> Vec<Permutation<'_>> {
        Vec::new()
    }

    /// Orders in which few generators may be open at a time, the likeliest first.
    fn orders(&self) -> Vec<Key<'_>> {
        vec![Box::new(|position| position as u64)]
    }

    /// Ways to number layers from 0, such that an equation stays within a few adjacent ones.
    fn layerings(&self) -> Vec<Key<'_>> {
        Vec::new()
    }

    /// The rows and columns, if there are two states, the positions are a grid, and the kernel is
    /// that of the row-column rule. Unlike the rest, this must be true.
    fn switch_grid(&self) -> Option<[usize; 2]> {
        None
    }
}

impl Hints for () {}

/// Hints for positions that each stand at a position of another problem.
pub(crate) struct Placed<'a> {
    pub hints: &'a dyn Hints,
    /// `None` where the positions are the same.
    pub places: Option<&'a [u32]>,
}

impl<'a> Placed<'a> {
    fn place(&self, position: usize) -> usize {
        self.places.map_or(position, |places| places[position] as usize)
    }

    /// A position whose image is not among the places stays where it is.
    fn among_places(&self, permutations: Vec<Permutation<'a>>) -> Vec<Permutation<'_>> {
        let Some(places) = self.places else { return permutations };
        let restricted = |permute: Permutation<'a>| -> Permutation {
            Box::new(move |position| {
                places.binary_search(&(permute(self.place(position)) as u32)).unwrap_or(position)
            })
        };
        permutations.into_iter().map(restricted).collect()
    }

    fn through(&self, keys: Vec<Key<'a>>) -> Vec<Key<'_>> {
        keys.into_iter()
            .map(|key| Box::new(move |position| key(self.place(position))) as Key)
            .collect()
    }
}

impl Hints for Placed<'_> {
    fn class(&self, position: usize) -> u8 {
        self.hints.class(self.place(position))
    }

    fn locality(&self, position: usize) -> u64 {
        self.hints.locality(self.place(position))
    }

    fn symmetries(&self) -> Vec<Permutation<'_>> {
        self.among_places(self.hints.symmetries())
    }

    fn group(&self) -> Vec<Permutation<'_>> {
        self.among_places(self.hints.group())
    }

    fn orders(&self) -> Vec<Key<'_>> {
        self.through(self.hints.orders())
    }

    fn layerings(&self) -> Vec<Key<'_>> {
        self.through(self.hints.layerings())
    }
}
