//! The dense join's inner loop: adding matches through a tree of carry-save adders, as in the
//! Harley-Seal population count.
#![allow(unsafe_code)]

use super::tables::Tables;
use crate::runtime::vector::{Vector, transpose};

/// The binary digits of a sum in each lane, the ones first.
pub(super) type Digits<V> = [V; 8];

/// The layers that one pass over the items matches.
pub(super) const LAYERS: usize = 4;

/// Adds the matches of group i, the items from `bounds[i]` to `bounds[i + 1]`, to `sums[i]`.
/// A carry out of the top digit is rare; `overflow` gets the group and the lane of each.
pub(super) fn add_matches<V: Vector, const LOOKUPS: usize>(
    tables: &Tables<V>,
    bounds: &[usize],
    sums: &mut [Digits<V>],
    overflow: &mut dyn FnMut(usize, usize),
) {
    V::run(
        #[inline(always)]
        || {
            let matcher = tables.matcher::<LOOKUPS>(LAYERS);
            for (group, (bounds, sums)) in bounds.windows(2).zip(sums).enumerate() {
                add_group(
                    sums,
                    &matcher.items[bounds[0]..bounds[1]],
                    #[inline(always)]
                    |item| {
                        // SAFETY: the item is the matcher's.
                        let entries = unsafe { matcher.look_up(item) };
                        let mut matches = [V::splat(0); LAYERS];
                        for (layer, partners) in matches.iter_mut().enumerate() {
                            *partners = entries.partners(layer);
                        }
                        matches
                    },
                    (group, &mut *overflow),
                );
            }
        },
    );
}

/// Adds the matches of one group's items, whose number is even, to `sums`.
#[inline(always)]
pub(super) fn add_group<V: Vector, Item>(
    sums: &mut Digits<V>,
    items: &[Item],
    matches: impl Fn(&Item) -> [V; LAYERS] + Copy,
    (group, overflow): (usize, &mut dyn FnMut(usize, usize)),
) {
    let (mut digits, mut twos) = (*sums, items.as_chunks().0.iter());
    while let Some(two) = twos.next() {
        let fours = add_eight(&mut digits, two, matches);
        let mut carry = if let Some(two) = twos.next() {
            let more = add_eight(&mut digits, two, matches);
            fours.add_both_to(more, &mut digits[2]).add_to(&mut digits[3])
        } else {
            let (eights, digit) = (fours.add_to(&mut digits[2]), digits[3]);
            digits[3] = digit ^ eights;
            digit & eights
        };
        for digit in &mut digits[4..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        if !carry.is_zero() {
            let mut words = [0; 8];
            carry.store(&mut words);
            carry_out(&words[..V::WORDS], group, overflow);
        }
    }
    *sums = digits;
}

/// Adds the eight matches of two items to the two low digits, and returns the carries.
#[inline(always)]
fn add_eight<V: Vector, Item>(
    digits: &mut Digits<V>,
    items: &[Item; 2],
    matches: impl Fn(&Item) -> [V; LAYERS],
) -> Couple<V> {
    let [a, b, c, d] = matches(&items[0]);
    let twos = Couple::new(a, b).add_both_to(Couple::new(c, d), &mut digits[0]);
    let [a, b, c, d] = matches(&items[1]);
    let more = Couple::new(a, b).add_both_to(Couple::new(c, d), &mut digits[0]);
    twos.add_both_to(more, &mut digits[1])
}

/// Two bits of one weight in every lane. Without a quick adder, the second is kept as their XOR. Two
/// additions then take eight instructions, not ten (Demenkov, Kojevnikov, Kulikov and Yaroslavtsev).
#[derive(Clone, Copy)]
struct Couple<V>(V, V);

impl<V: Vector> Couple<V> {
    #[inline(always)]
    fn new(one: V, other: V) -> Self {
        Self(one, if V::HAS_QUICK_ADD { other } else { one ^ other })
    }

    /// Returns the carry.
    #[inline(always)]
    fn add_to(self, digit: &mut V) -> V {
        let other = if V::HAS_QUICK_ADD { self.1 } else { self.0 ^ self.1 };
        let (sum, carry) = digit.add(self.0, other);
        *digit = sum;
        carry
    }

    /// Returns the two carries.
    #[inline(always)]
    fn add_both_to(self, other: Self, digit: &mut V) -> Self {
        if V::HAS_QUICK_ADD {
            return Self(self.add_to(digit), other.add_to(digit));
        }
        // These tell where each carry differs from the first sum.
        let (sum, first) = (*digit ^ self.1, self.1 | (self.0 ^ *digit));
        let second = (other.0 ^ sum) & (other.1 ^ V::splat(u64::MAX));
        *digit = sum ^ other.1;
        Self(first ^ sum, first ^ second)
    }
}

/// Takes the sums of eight groups, and writes a word for each lane, with a byte for each group.
#[inline(always)]
pub(super) fn take_bytes<V: Vector>(
    sums: &mut [Digits<V>; 8],
    rows: &mut [V; 64],
    lanes: &mut [u64],
) {
    transpose(
        #[inline(always)]
        |row| std::mem::replace(&mut sums[row / 8][row % 8], V::splat(0)),
        rows,
        0,
    );
    for (row, words) in rows.iter().zip(lanes.chunks_exact_mut(V::WORDS)) {
        row.store(words);
    }
}

#[cold]
fn carry_out(words: &[u64], group: usize, overflow: &mut dyn FnMut(usize, usize)) {
    for (i, mut word) in words.iter().copied().enumerate() {
        while word != 0 {
            overflow(group, word.trailing_zeros() as usize * words.len() + i);
            word &= word - 1;
        }
    }
}
