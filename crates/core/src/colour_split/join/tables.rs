//! Matching one item against a block of members with a look-up for every two of its queens.
//!
//! A block has a member for each bit of a vector: member i is bit i / WORDS of word i % WORDS.
//! Transposing it gives, for each diagonal, the members that take it. From those comes a table for
//! each two rows of the items: for each two columns, the members that attack neither square. An
//! item's partners are the AND of one entry from each table.
#![allow(unsafe_code)]

use super::super::list::Placement;
use super::super::quarter::{MAX_WIDTH, members};
use super::super::vector::{Vector, transpose};
use super::Items;
use crate::vocabulary::{Result, memory};

/// Fills a block that is short of members. It is no item's partner.
pub(super) const ABSENT: u64 = u64::MAX;

/// Calls `$function::<$vector, LOOKUPS>`, so that its loops over the tables are unrolled.
macro_rules! with_lookups {
    ($tables:expr, $function:ident::<$vector:ty>($($argument:expr),*)) => {
        match $tables.lookups() {
            1 => $function::<$vector, 1>($($argument),*),
            2 => $function::<$vector, 2>($($argument),*),
            3 => $function::<$vector, 3>($($argument),*),
            4 => $function::<$vector, 4>($($argument),*),
            5 => $function::<$vector, 5>($($argument),*),
            6 => $function::<$vector, 6>($($argument),*),
            _ => unreachable!("`crowding` rules out lists of more than 12 queens"),
        }
    };
}
pub(super) use with_lookups;

/// Where an entry begins, in units of 8 bytes, which one instruction can scale.
#[derive(Clone, Copy)]
pub(super) struct Code(u16);

/// The items, and the tables of one or more blocks, called layers, which share their codes.
pub(super) struct Tables<V> {
    /// An item's are side by side. Each is the start of `layers` vectors within `entries`.
    codes: Vec<Code>,
    /// The first entry stays zero.
    entries: Vec<V>,
    layers: usize,
    /// For each row of the items: the diagonals of its squares.
    rows: Vec<[[u8; 2]; MAX_WIDTH]>,
    width: usize,
    /// A bit that only `ABSENT` has.
    absent_bit: usize,
}

impl<V: Vector> Tables<V> {
    pub fn new(items: &Items, layers: usize) -> Self {
        let quarter = items.quarter;
        let rows: Vec<_> = members(items.rows).map(|row| quarter.diagonals[row]).collect();
        let width = quarter.width;
        // A last row without a partner needs one line of its table, and no rows need one entry.
        let entries =
            1 + rows.chunks(2).map(|two| width.pow(two.len() as u32)).sum::<usize>().max(1);
        let entries = vec![V::splat(0); entries * layers];
        let absent_bit = 63 - quarter.diagonal_count as usize;
        Self { codes: Vec::new(), entries, layers, rows, width, absent_bit }
    }

    pub fn lookups(&self) -> usize {
        self.rows.len().div_ceil(2).max(1)
    }

    pub fn item_count(&self) -> usize {
        self.codes.len() / self.lookups()
    }

    /// Appends items, then items without partners up to a multiple of `multiple`.
    pub fn add_items(&mut self, items: &[Placement], multiple: usize) -> Result<()> {
        let (lookups, width) = (self.lookups(), self.width);
        let added = items.len().next_multiple_of(multiple) * lookups;
        let end = self.codes.len() + added;
        memory::reserve(&mut self.codes, added)?;
        for item in items {
            for table in 0..lookups {
                let columns = (item.columns >> (8 * table)) as usize;
                let entry = 1 + (table * width + (columns >> 4 & 15)) * width + (columns & 15);
                assert!((entry + 1) * self.layers <= self.entries.len());
                self.codes.push(Code((entry * self.layers * V::WORDS) as u16));
            }
        }
        self.codes.resize(end, Code(0));
        Ok(())
    }

    /// Makes `block`, of `V::BITS` members, the given layer.
    pub fn fill(&mut self, layer: usize, block: &[u64]) {
        V::run(
            #[inline(always)]
            || {
                let mut takers = [V::splat(0); 64];
                for (row, members) in takers.iter_mut().zip(block.chunks_exact(V::WORDS)) {
                    *row = V::load(members);
                }
                transpose(&mut takers, self.absent_bit);
                self.tabulate(layer, &takers);
            },
        );
    }

    #[inline(always)]
    fn tabulate(&mut self, layer: usize, takers: &[V; 64]) {
        let (everyone, layers) = (V::splat(u64::MAX), self.layers);
        let mut at = layers + layer;
        // `ABSENT` attacks every square, so this matters only to an item without queens.
        self.entries[at] = everyone ^ takers[self.absent_bit];
        let mut spared = [[everyone; MAX_WIDTH]; 2];
        for two in self.rows.chunks(2) {
            for (row, spared) in two.iter().zip(&mut spared) {
                for (&[sum, difference], spared) in row[..self.width].iter().zip(spared) {
                    let attackers = takers[sum as usize % 64] | takers[difference as usize % 64];
                    *spared = everyone ^ attackers;
                }
            }
            let lower = if two.len() == 2 { &spared[1][..self.width] } else { &[everyone] };
            for &lower in lower {
                for &upper in &spared[0][..self.width] {
                    self.entries[at] = upper & lower;
                    at += layers;
                }
            }
        }
    }

    #[inline(always)]
    pub fn matcher<const LOOKUPS: usize>(&self) -> Matcher<'_, V, LOOKUPS> {
        assert_eq!(LOOKUPS, self.lookups());
        Matcher { items: self.codes.as_chunks().0, entries: &self.entries }
    }
}

/// The inner loops' view of [`Tables`].
#[derive(Clone, Copy)]
pub(super) struct Matcher<'a, V, const LOOKUPS: usize> {
    pub items: &'a [[Code; LOOKUPS]],
    entries: &'a [V],
}

impl<V: Vector, const LOOKUPS: usize> Matcher<'_, V, LOOKUPS> {
    /// The members of a layer that share no diagonal with `item`.
    ///
    /// # Safety
    ///
    /// `item` is one of `self.items`, and the tables have that layer.
    #[inline(always)]
    pub unsafe fn partners(self, item: &[Code; LOOKUPS], layer: usize) -> V {
        let mut partners = V::splat(u64::MAX);
        for &Code(code) in item {
            // SAFETY: `add_items` checked that every layer of this entry lies in `entries`.
            let entry = unsafe { *self.entries.as_ptr().byte_add(8 * code as usize).add(layer) };
            partners = partners & entry;
        }
        partners
    }
}
