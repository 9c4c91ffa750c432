//! The dense join's inner loop: adding matches through a tree of carry-save adders, as in the
//! Harley-Seal population count.
#![allow(unsafe_code)]

use super::tables::{Code, Matcher, Tables};
use crate::runtime::vector::Vector;

/// The binary digits of a sum in each lane, the ones first.
pub(super) type Digits<V> = [V; 8];

/// The layers that one pass over the items matches.
pub(super) const fn layers<V: Vector>() -> usize {
    16 / V::WORDS
}

/// The items that make eight matches. A group of items is padded to a multiple of this.
pub(super) const fn items_per_eight<V: Vector>() -> usize {
    8 / layers::<V>()
}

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
            let matcher = tables.matcher::<LOOKUPS>(layers::<V>());
            let eight = items_per_eight::<V>();
            for (group, (bounds, sums)) in bounds.windows(2).zip(sums).enumerate() {
                let mut items = &matcher.items[bounds[0]..bounds[1]];
                let mut digits = *sums;
                while items.len() >= eight {
                    let mut carry = add_eight(&mut digits, matcher, items);
                    if items.len() >= 2 * eight {
                        let second = add_eight(&mut digits, matcher, &items[eight..]);
                        (digits[3], carry) = digits[3].add(carry, second);
                        items = &items[2 * eight..];
                    } else {
                        (digits[3], carry) = (digits[3] ^ carry, digits[3] & carry);
                        items = &[];
                    }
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
        },
    );
}

/// Adds the first eight matches of `items` to the three low digits, and returns the carry.
#[inline(always)]
fn add_eight<V: Vector, const LOOKUPS: usize>(
    digits: &mut Digits<V>,
    matcher: Matcher<V, LOOKUPS>,
    items: &[[Code; LOOKUPS]],
) -> V {
    let layers = layers::<V>();
    let mut fours = [V::splat(0); 2];
    for (i, four) in fours.iter_mut().enumerate() {
        let mut matches = [V::splat(0); 4];
        for (j, matches) in matches.chunks_exact_mut(layers).enumerate() {
            // SAFETY: the items are the matcher's.
            let entries = unsafe { matcher.look_up(&items[4 / layers * i + j]) };
            for (layer, partners) in matches.iter_mut().enumerate() {
                *partners = entries.partners(layer);
            }
        }
        let mut twos = [V::splat(0); 2];
        (digits[0], twos[0]) = digits[0].add(matches[0], matches[1]);
        (digits[0], twos[1]) = digits[0].add(matches[2], matches[3]);
        (digits[1], *four) = digits[1].add(twos[0], twos[1]);
    }
    let carry;
    (digits[2], carry) = digits[2].add(fours[0], fours[1]);
    carry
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
