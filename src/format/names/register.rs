//! Numbering names as they come, and putting them in their natural order.

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use unicode_normalization::UnicodeNormalization;

use crate::base::{Result, limits};
use crate::puzzle::Order;

/// What two spellings of a name have in common.
fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() { name.into() } else { name.nfc().collect::<String>().into() }
}

/// Byte strings laid end to end, since a million small allocations would fall out of the cache.
#[derive(Clone, Debug, Default)]
struct Packed<T> {
    all: T,
    ends: Vec<usize>,
}

impl<T> Packed<T> {
    fn span(&self, number: u32) -> std::ops::Range<usize> {
        let number = number as usize;
        number.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[number]
    }
}

/// Numbers names from 0 as they come. Names are the same if Unicode holds them equivalent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Register {
    composed: Packed<String>,
    /// The first spelling, where it is not the composed one.
    spellings: HashMap<u32, String>,
    slots: HashTable<Slot>,
    hasher: RandomState,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    number: u32,
    /// It is kept, so that the table grows without going back to the names.
    hash: u32,
}

fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Register {
    pub fn len(&self) -> usize {
        self.composed.ends.len()
    }

    pub fn name(&self, number: u32) -> &str {
        self.spellings
            .get(&number)
            .map_or(&self.composed.all[self.composed.span(number)], |name| name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len() as u32).map(|number| self.name(number))
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        let name = composed(name);
        self.find_composed(&name, self.hasher.hash_one(&name) as u32)
    }

    /// The name's number, which is the next one if the name is new.
    pub fn number(&mut self, name: &str) -> Result<u32> {
        let key = composed(name);
        let hash = self.hasher.hash_one(&key) as u32;
        if let Some(number) = self.find_composed(&key, hash) {
            return Ok(number);
        }
        let number = self.len() as u32;
        limits::WIRED.check(number + 1)?;
        self.composed.all += &key;
        self.composed.ends.push(self.composed.all.len());
        self.slots.insert_unique(widened(hash), Slot { number, hash }, |slot| widened(slot.hash));
        if key != name {
            self.spellings.insert(number, name.to_owned());
        }
        Ok(number)
    }

    fn find_composed(&self, name: &str, hash: u32) -> Option<u32> {
        let is_it = |slot: &Slot| {
            slot.hash == hash && self.composed.all[self.composed.span(slot.number)] == *name
        };
        self.slots.find(widened(hash), is_it).map(|slot| slot.number)
    }

    /// The names in natural order: a, B; 2, 10; -2, -1.
    pub fn sorted(&self) -> Sorted {
        let mut keys = Packed::<Vec<u8>>::default();
        for name in self.names() {
            push_sort_key(name, &mut keys.all);
            keys.ends.push(keys.all.len());
        }
        // Most keys differ within their first bytes, which are compared without leaving the list.
        let key = |number| &keys.all[keys.span(number)];
        let start = |number| -> [u8; 12] {
            std::array::from_fn(|at| key(number).get(at).map_or(0, |&byte| byte))
        };
        let mut order =
            Vec::from_iter((0..self.len() as u32).map(|number| (start(number), number)));
        let rest = |number| (key(number), self.name(number));
        order.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| rest(a.1).cmp(&rest(b.1))));
        let mut order = Vec::from_iter(order.into_iter().map(|(_, number)| number));
        self.reverse_negatives(&mut order);
        let mut places = vec![0; order.len()];
        for (&number, place) in order.iter().zip(0..) {
            places[number as usize] = place;
        }
        let names = order.iter().map(|&number| self.name(number).to_owned()).collect();
        let is_evident = places.is_sorted() || self.are_of_one_kind();
        Sorted { names, places, order: if is_evident { Order::Given } else { Order::Arbitrary } }
    }

    /// Whether anybody would sort the names as we do: all are numbers, tuples, single letters, or
    /// one stem with numbers.
    fn are_of_one_kind(&self) -> bool {
        let stem = |name: &str| name.replace(|it: char| it.is_ascii_digit() || it == '-', "");
        let first_stem = self.names().next().map(stem);
        self.names().all(|name| name.parse::<f64>().is_ok())
            || self.names().all(|name| name.starts_with('('))
            || self
                .names()
                .all(|name| name.chars().count() == 1 && name.starts_with(char::is_alphabetic))
            || self.names().all(|name| Some(stem(name)) == first_stem)
    }

    /// The keys put -1 before -2. Those swap among their own places, so that no other name moves.
    fn reverse_negatives(&self, order: &mut [u32]) {
        let is_negative = |number: &&mut u32| {
            let digits = self.name(**number).strip_prefix('-').map(str::as_bytes);
            matches!(digits, Some([b'1'..=b'9', rest @ ..]) if rest.iter().all(u8::is_ascii_digit))
        };
        let mut negatives = order.iter_mut().filter(is_negative);
        while let (Some(first), Some(last)) = (negatives.next(), negatives.next_back()) {
            std::mem::swap(first, last);
        }
    }
}

pub(crate) struct Sorted {
    pub names: Vec<String>,
    /// For each number in the register, the place of its name.
    pub places: Vec<u32>,
    pub order: Order,
}

/// Bytes that sort as the name does. Case and spaces count for nothing. A run of digits is a number,
/// or a fraction if it begins with 0.
fn push_sort_key(name: &str, key: &mut Vec<u8>) {
    let lowered = if name.is_ascii() { Cow::Borrowed(name) } else { name.to_lowercase().into() };
    let mut rest = &*lowered;
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let part;
        (part, rest) = rest.split_at(digits.max(first.len_utf8()));
        match (first, u8::try_from(digits)) {
            ('0', _) => key.extend(part.bytes().chain([0])),
            ('1'..='9', Ok(len)) => key.extend([b'1', len].into_iter().chain(part.bytes())),
            ('1'..='9', _) => key.extend(
                [b'2'].into_iter().chain((digits as u64).to_be_bytes()).chain(part.bytes()),
            ),
            _ if first.is_whitespace() => {}
            _ => key.extend(part.bytes().map(|byte| byte.to_ascii_lowercase())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    #[test]
    fn names_sort_as_a_plain_natural_comparison_has_them() {
        let symbols =
            ["0", "1", "2", "9", "a", "B", "b", " ", ".", "_", "É", "Σ", &"7".repeat(130)];
        let rng = &mut Rng::new(14);
        for _ in 0..300 {
            let mut register = Register::default();
            for len in (1..16).cycle().take(60) {
                let symbol = |_| symbols[rng.below(symbols.len())];
                register.number(&String::from_iter((0..len).map(symbol))).unwrap();
            }
            let mut expected = Vec::from_iter(register.names());
            expected.sort_by(|a, b| {
                natord::compare(&a.to_lowercase(), &b.to_lowercase()).then(a.cmp(b))
            });
            assert_eq!(register.sorted().names, expected);
        }
    }
}
