//! The problem's symmetries, as they act on choices, classes and keys.

use std::array::from_fn;

use super::class::Class;
use super::linear::{AffineMap, Preimages, combine, dots};

/// A larger group is not used. A square has eight symmetries.
pub(super) const LARGEST_GROUP: usize = 64;

/// An affine map on choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::minimize::binary) struct Symmetry {
    /// The image of each unit vector under the linear part.
    pub images: Vec<u128>,
    pub shift: u128,
}

impl Symmetry {
    fn apply(&self, choice: u128) -> u128 {
        combine(&self.images, choice) ^ self.shift
    }
}

/// A symmetry that is known to permute the classes' values.
#[derive(Clone, PartialEq, Eq)]
struct Element {
    map: Symmetry,
    /// Class `c` has the value at any choice that `targets[c]` has at its image.
    targets: [usize; 4],
}

impl Element {
    fn identity(dimension: usize) -> Self {
        let images = (0..dimension).map(|bit| 1 << bit).collect();
        Self { map: Symmetry { images, shift: 0 }, targets: [0, 1, 2, 3] }
    }

    /// `None` unless the map takes each class's terms to those of a class.
    fn verified(map: &Symmetry, classes: &[Class; 4]) -> Option<Self> {
        let mut targets = [None; 4];
        for (label, class) in classes.iter().enumerate() {
            let pulled_back = |&(column, bias): &(u128, i32)| {
                let is_flipped = dots(&[map.shift], column) == 1;
                (dots(&map.images, column), if is_flipped { -bias } else { bias })
            };
            let mut terms: Vec<_> = class.terms.iter().map(pulled_back).collect();
            terms.sort_unstable();
            let source = (0..4)
                .find(|&source| targets[source].is_none() && classes[source].terms == terms)?;
            targets[source] = Some(label);
        }
        Some(Self { map: map.clone(), targets: targets.map(Option::unwrap_or_default) })
    }

    fn after(&self, first: &Self) -> Self {
        let images = first.map.images.iter().map(|&image| combine(&self.map.images, image));
        let map = Symmetry { images: images.collect(), shift: self.map.apply(first.map.shift) };
        Self { map, targets: first.targets.map(|class| self.targets[class]) }
    }
}

/// Every product of the candidates that proved to be real symmetries.
///
/// Of the classes that it exchanges, the first is their *leader*, and only its keys are listed.
pub(super) struct Group {
    /// The identity is first.
    elements: Vec<Element>,
    leaders: [usize; 4],
    /// For each class, what the elements that take its leader to it do to the leader's keys.
    from_leader: [Vec<AffineMap>; 4],
}

impl Group {
    pub fn new(classes: &[Class; 4], candidates: &[Symmetry]) -> Self {
        let generators: Vec<Element> =
            candidates.iter().filter_map(|map| Element::verified(map, classes)).collect();
        let elements = products(Element::identity(classes[0].dimension), &generators);
        let leaders: [usize; 4] = from_fn(|class| {
            elements.iter().map(|element| element.targets[class]).fold(class, usize::min)
        });
        let from_leader = from_fn(|class| {
            let leader = &classes[leaders[class]];
            let target = &classes[class];
            let choices =
                Preimages::new((0..leader.dimension).map(|bit| leader.key(1 << bit).into()));
            let on_keys = |element: &Element| {
                AffineMap::new(leader.rank, |key| {
                    target.key(element.map.apply(choices.find(key.into()).0))
                })
            };
            let onto = elements.iter().filter(|element| element.targets[leaders[class]] == class);
            onto.map(on_keys).collect()
        });
        Self { elements, leaders, from_leader }
    }

    pub fn leader(&self, class: usize) -> usize {
        self.leaders[class]
    }

    /// Between them, these take a key of the class's leader to all of its orbit within the class.
    pub fn maps_onto(&self, class: usize) -> &[AffineMap] {
        &self.from_leader[class]
    }

    /// The choice and its images, which all cost the same.
    pub fn orbit(&self, choice: u128) -> impl Iterator<Item = u128> {
        self.elements.iter().map(move |element| element.map.apply(choice))
    }
}

/// All products of the generators, or the identity alone if they are too many.
fn products(identity: Element, generators: &[Element]) -> Vec<Element> {
    let mut elements = vec![identity];
    let mut next = 0;
    while next < elements.len() {
        for generator in generators {
            let product = generator.after(&elements[next]);
            if !elements.contains(&product) {
                elements.push(product);
            }
        }
        if elements.len() > LARGEST_GROUP {
            elements.truncate(1);
        }
        next += 1;
    }
    elements
}
