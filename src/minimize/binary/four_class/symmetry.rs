//! Using symmetries to search one first key from each orbit.

use super::class::Class;
use super::linear::{KeyMap, Preimages, combine, dots};

/// An affine map on choices.
#[derive(Clone, Debug)]
pub(in crate::minimize::binary) struct Symmetry {
    /// The image of each unit vector under the linear part.
    pub images: Vec<u128>,
    pub shift: u128,
}

impl Symmetry {
    fn apply(&self, choice: u128) -> u128 {
        combine(&self.images, choice) ^ self.shift
    }

    /// For each class `c`, a class whose agreement at the image of any choice is that of `c` at
    /// the choice itself. `None` if the map does not permute the classes so.
    fn class_images(&self, classes: &[Class; 4]) -> Option<[usize; 4]> {
        let mut images = [None; 4];
        for (label, class) in classes.iter().enumerate() {
            let pulled_back = |&(column, bias): &(u128, i32)| {
                (
                    dots(&self.images, column),
                    if dots(&[self.shift], column) == 1 { -bias } else { bias },
                )
            };
            let mut terms: Vec<_> = class.terms.iter().map(pulled_back).collect();
            terms.sort_unstable();
            let source = (0..4)
                .find(|&source| images[source].is_none() && classes[source].terms == terms)?;
            images[source] = Some(label);
        }
        Some(images.map(Option::unwrap_or_default))
    }
}

/// What a symmetry does to the keys of one class.
struct KeyImage {
    class: usize,
    linear: KeyMap<u64>,
    shift: u64,
}

/// The candidate symmetries that proved to be real.
pub(super) struct Orbits(Vec<(Symmetry, [KeyImage; 4])>);

impl Orbits {
    pub fn new(classes: &[Class; 4], candidates: &[Symmetry]) -> Self {
        let verified = |symmetry: &Symmetry| {
            let images = symmetry.class_images(classes)?;
            let on_keys = std::array::from_fn(|label| {
                let (source, target) = (&classes[label], &classes[images[label]]);
                let choices =
                    Preimages::new((0..source.dimension).map(|bit| source.key(1 << bit).into()));
                let linear =
                    |bit: usize| target.key(combine(&symmetry.images, choices.find(1 << bit).0));
                KeyImage {
                    class: images[label],
                    linear: KeyMap::new((0..source.rank).map(linear)),
                    shift: target.key(symmetry.shift),
                }
            });
            Some((symmetry.clone(), on_keys))
        };
        Self(candidates.iter().filter_map(verified).collect())
    }

    /// Makes the numbers equal for classes that a symmetry exchanges.
    pub fn least_over_equal_classes(&self, mut numbers: [i64; 4]) -> [i64; 4] {
        // Four rounds reach every class in a chain of four.
        for (_, images) in std::iter::repeat_n(&self.0, 4).flatten() {
            for (label, image) in images.iter().enumerate() {
                let least = numbers[label].min(numbers[image.class]);
                (numbers[label], numbers[image.class]) = (least, least);
            }
        }
        numbers
    }

    /// Whether no symmetry takes this key to a lesser one.
    pub fn is_least(&self, class: usize, key: u64) -> bool {
        let mut images = self.0.iter().map(|(_, images)| &images[class]);
        images.all(|image| (image.class, image.linear.apply(key) ^ image.shift) >= (class, key))
    }

    /// The choice and its images, which all cost the same.
    pub fn orbit(&self, choice: u128) -> impl Iterator<Item = u128> {
        self.0.iter().map(move |(symmetry, _)| symmetry.apply(choice)).chain([choice])
    }
}
