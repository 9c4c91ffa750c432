//! Counting pairs without visiting them.
//!
//! Each bit of a vector, a *lane*, is given to one group of members, and layer i holds the i-th
//! member of every lane. Adding up the matches of a group of items over all layers then gives the
//! cells of that group with all the lanes. The sums are kept one vector per binary digit, and fed
//! through a tree of carry-save adders, as in the Harley-Seal population count.
#![allow(unsafe_code)]

use std::cmp::Reverse;

use super::super::cells::Tally;
use super::super::pace::Pace;
use super::super::vector::{Vector, transpose};
use super::tables::{ABSENT, Code, Matcher, Tables, with_lookups};
use super::{Group, Items, Join};
use crate::vocabulary::Result;

/// The binary digits of a sum in each lane, the ones first. A carry out of them is rare, and
/// goes straight to its cell.
type Digits<V> = [V; 8];

pub(super) struct Dense<V> {
    tables: Tables<V>,
    /// By group of items: where it ends.
    ends: Vec<usize>,
    /// By group of items, padded to a multiple of 8.
    sums: Vec<Digits<V>>,
    stride: u32,
}

impl<V: Vector> Dense<V> {
    /// Matched in one pass over the items. More would push the tables out of the first cache.
    const LAYERS: usize = 16 / V::WORDS;
    const ITEMS_PER_EIGHT: usize = 8 / Self::LAYERS;

    pub fn new(items: &Items, pace: &mut Pace) -> Result<Self> {
        let mut tables = Tables::new(items, Self::LAYERS);
        let mut ends = Vec::new();
        for group in items.list.groups() {
            pace.spend(group.len())?;
            tables.add_items(group, Self::ITEMS_PER_EIGHT)?;
            ends.push(tables.item_count());
        }
        let sums = vec![[V::splat(0); 8]; ends.len().next_multiple_of(8)];
        Ok(Self { tables, ends, sums, stride: items.stride })
    }

    /// Hands the sums to `tally`, and clears them.
    fn flush(&mut self, offsets: &[u32], bytes: &mut [u64], tally: &mut dyn Tally) {
        for (i, eight) in self.sums.as_flattened_mut().as_chunks_mut().0.iter_mut().enumerate() {
            // The 8 digits of 8 groups transpose to a word for each lane, with a byte for each group.
            V::run(
                #[inline(always)]
                || {
                    transpose(eight, 0);
                    for (row, words) in eight.iter_mut().zip(bytes.chunks_exact_mut(V::WORDS)) {
                        std::mem::replace(row, V::splat(0)).store(words);
                    }
                },
            );
            tally.add_bytes(bytes, offsets, 8 * i as u32 * self.stride, self.stride);
        }
    }
}

impl<V: Vector> Join for Dense<V> {
    fn run(&mut self, groups: &mut [Group], tally: &mut dyn Tally, pace: &mut Pace) -> Result<()> {
        // Lanes of like length waste the least.
        groups.sort_unstable_by_key(|group| Reverse(group.members.len()));
        let mut block = vec![ABSENT; V::BITS];
        for lanes in groups.chunks(V::BITS) {
            let offsets: Vec<u32> = lanes.iter().map(|lane| lane.offset).collect();
            block.fill(ABSENT);
            for first in (0..lanes[0].members.len()).step_by(Self::LAYERS) {
                pace.spend(V::BITS + self.tables.item_count())?;
                for layer in 0..Self::LAYERS {
                    for (member, lane) in block.iter_mut().zip(lanes) {
                        *member = *lane.members.get(first + layer).unwrap_or(&ABSENT);
                    }
                    self.tables.fill(layer, &block);
                }
                with_lookups!(self.tables, add_layers::<V>(self, &offsets, tally));
            }
            self.flush(&offsets, &mut block, tally);
        }
        Ok(())
    }
}

/// Adds the matches of every item with the layers in the tables to the sums.
fn add_layers<V: Vector, const LOOKUPS: usize>(
    join: &mut Dense<V>,
    offsets: &[u32],
    tally: &mut dyn Tally,
) {
    V::run(
        #[inline(always)]
        || {
            let matcher = join.tables.matcher::<LOOKUPS>();
            let eight = Dense::<V>::ITEMS_PER_EIGHT;
            let mut start = 0;
            for (group, (&end, sums)) in join.ends.iter().zip(&mut join.sums).enumerate() {
                let mut items = &matcher.items[start..end];
                start = end;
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
                        carry_out(&words[..V::WORDS], offsets, group as u32 * join.stride, tally);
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
    let layers = Dense::<V>::LAYERS;
    let mut fours = [V::splat(0); 2];
    for (i, four) in fours.iter_mut().enumerate() {
        let mut twos = [V::splat(0); 2];
        for (j, two) in twos.iter_mut().enumerate() {
            let (item, layer) = (&items[(4 * i + 2 * j) / layers], (4 * i + 2 * j) % layers);
            // SAFETY: the items are the matcher's, and its tables have an even number of layers.
            let (a, b) =
                unsafe { (matcher.partners(item, layer), matcher.partners(item, layer + 1)) };
            (digits[0], *two) = digits[0].add(a, b);
        }
        (digits[1], *four) = digits[1].add(twos[0], twos[1]);
    }
    let carry;
    (digits[2], carry) = digits[2].add(fours[0], fours[1]);
    carry
}

#[cold]
fn carry_out(words: &[u64], offsets: &[u32], group_offset: u32, tally: &mut dyn Tally) {
    for (i, mut word) in words.iter().copied().enumerate() {
        while word != 0 {
            let lane = word.trailing_zeros() as usize * words.len() + i;
            tally.add(offsets[lane] + group_offset, 256);
            word &= word - 1;
        }
    }
}
