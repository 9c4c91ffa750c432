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
        let mut carry = add_eight(&mut digits, two, matches);
        (digits[3], carry) = match twos.next() {
            Some(two) => {
                let second = add_eight(&mut digits, two, matches);
                digits[3].add(carry, second)
            }
            None => (digits[3] ^ carry, digits[3] & carry),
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

/// Adds the eight matches of two items to the three low digits, and returns the carry.
#[inline(always)]
fn add_eight<V: Vector, Item>(
    digits: &mut Digits<V>,
    items: &[Item; 2],
    matches: impl Fn(&Item) -> [V; LAYERS],
) -> V {
    let mut fours = [V::splat(0); 2];
    for (item, carried) in items.iter().zip(&mut fours) {
        let matches = matches(item);
        let mut twos = [V::splat(0); 2];
        (digits[0], twos[0]) = digits[0].add(matches[0], matches[1]);
        (digits[0], twos[1]) = digits[0].add(matches[2], matches[3]);
        (digits[1], *carried) = digits[1].add(twos[0], twos[1]);
    }
    let carry;
    (digits[2], carry) = digits[2].add(fours[0], fours[1]);
    carry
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
