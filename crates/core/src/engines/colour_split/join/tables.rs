//! Matching one item against a block of members with a look-up for every two of its queens.
//!
//! A block has a member for each bit of a vector: member i is bit i / WORDS of word i % WORDS.
//! Transposing it gives, for each diagonal, the members that take it. From those comes a table for
//! each two rows of the items: for each two columns, the members that attack neither square. An
//! item's partners are the AND of one entry from each table.
#![allow(unsafe_code)]

use super::super::list::Placement;
use super::super::quarter::{MAX_WIDTH, Quarter};
use crate::engines::bits::bits;
use crate::runtime::vector::{Vector, opaque, transpose};
use crate::runtime::{Result, memory};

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
    /// An item's codes lie side by side. Each is the start of `layers` vectors within `entries`.
    codes: Vec<Code>,
    /// The first entry stays zero.
    entries: Vec<V>,
    layers: usize,
    /// For each row of the items: the diagonals of its squares.
    rows: Vec<[[u8; 2]; MAX_WIDTH]>,
    width: usize,
    /// A bit that only `ABSENT` has.
    absent_bit: usize,
    /// For each diagonal, these are the members of the latest block that take it.
    takers: [V; 64],
}

impl<V: Vector> Tables<V> {
    pub fn new(quarter: &Quarter, rows: u32, layers: usize) -> Self {
        let rows: Vec<_> = bits(rows).map(|row| quarter.diagonals[row]).collect();
        let width = quarter.width;
        // A last row without a partner needs one line of its table, and no rows need one entry.
        let entries =
            1 + rows.chunks(2).map(|two| width.pow(two.len() as u32)).sum::<usize>().max(1);
        let entries = vec![V::splat(0); entries * layers];
        let absent_bit = 63 - quarter.diagonal_count as usize;
        Self {
            codes: Vec::new(),
            entries,
            layers,
            rows,
            width,
            absent_bit,
            takers: [V::splat(0); 64],
        }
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

    /// Gives an item of up to eight queens a byte for each table, for [`by_byte`](Self::by_byte).
    /// The item 0 has no partners.
    pub fn bytes_of(&self, item: &Placement) -> u32 {
        let columns = item.columns as u32;
        let used = 0x0101_0101 >> (32 - 8 * self.lookups());
        (columns >> 4 & 0x0f0f_0f0f) * self.width as u32 + (columns & 0x0f0f_0f0f) + used
    }

    /// Lengthens the entries so that any byte finds one in every table.
    pub fn pad_for_bytes(&mut self) -> Result<()> {
        let entries = (self.lookups() - 1) * self.width.pow(2) + 256;
        memory::grow(&mut self.entries, V::splat(0), entries * self.layers)
    }

    /// The entries of one table, each with all its layers.
    #[inline(always)]
    pub fn by_byte<const LAYERS: usize>(&self, table: usize) -> &[[V; LAYERS]; 256] {
        assert!(LAYERS == self.layers);
        let entries = &self.entries.as_chunks().0[table * self.width.pow(2)..];
        entries.first_chunk().expect("the entries are padded")
    }

    /// Makes `block`, of `V::BITS` members, the given layer.
    pub fn fill(&mut self, layer: usize, block: &[u64]) {
        V::run(
            #[inline(always)]
            || {
                let block = &block[..V::BITS];
                transpose(
                    #[inline(always)]
                    |i| V::load(&block[i * V::WORDS..]),
                    &mut self.takers,
                    self.absent_bit,
                );
                self.tabulate(layer);
            },
        );
    }

    #[inline(always)]
    fn tabulate(&mut self, layer: usize) {
        let (everyone, layers) = (V::splat(u64::MAX), self.layers);
        let (takers, entries) = (&self.takers, &mut self.entries[..]);
        let mut at = layers + layer;
        // `ABSENT` attacks every square, so this matters only to an item without queens.
        entries[at] = everyone ^ takers[self.absent_bit];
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
                let line = &mut entries[at..][..(self.width - 1) * layers + 1];
                for (i, &upper) in spared[0][..self.width].iter().enumerate() {
                    // SAFETY: i < width. This loop is most of the cost of a block.
                    *unsafe { line.get_unchecked_mut(i * layers) } = upper & lower;
                }
                at += self.width * layers;
            }
        }
    }

    /// The caller repeats the number of layers, which makes it a constant in its loops.
    #[inline(always)]
    pub fn matcher<const LOOKUPS: usize>(&self, layers: usize) -> Matcher<'_, V, LOOKUPS> {
        assert!(LOOKUPS == self.lookups() && layers == self.layers);
        Matcher { items: self.codes.as_chunks().0, entries: &self.entries, layers }
    }
}

/// The inner loops' view of [`Tables`].
#[derive(Clone, Copy)]
pub(super) struct Matcher<'a, V, const LOOKUPS: usize> {
    pub items: &'a [[Code; LOOKUPS]],
    entries: &'a [V],
    layers: usize,
}

impl<'a, V: Vector, const LOOKUPS: usize> Matcher<'a, V, LOOKUPS> {
    /// An item's entry in each table.
    ///
    /// # Safety
    ///
    /// `item` is one of `self.items`.
    #[inline(always)]
    pub unsafe fn look_up(self, item: &[Code; LOOKUPS]) -> Entries<'a, V, LOOKUPS> {
        let mut entries = [&self.entries[..0]; LOOKUPS];
        for (entry, code) in entries.iter_mut().zip(item) {
            // SAFETY: `add_items` checked that every layer of this entry lies in `self.entries`.
            // The read is volatile only to stop LLVM from taking the codes through a vector register.
            *entry = unsafe {
                let code = (&raw const code.0).read_volatile() as usize;
                let first = self.entries.as_ptr().byte_add(8 * code);
                std::slice::from_raw_parts(
                    if self.layers > 1 { opaque(first) } else { first },
                    self.layers,
                )
            };
        }
        Entries(entries)
    }
}

/// An item's entry in each table, for every layer.
pub(super) struct Entries<'a, V, const LOOKUPS: usize>([&'a [V]; LOOKUPS]);

impl<V: Vector, const LOOKUPS: usize> Entries<'_, V, LOOKUPS> {
    /// The members of a layer that share no diagonal with the item.
    #[inline(always)]
    pub fn partners(&self, layer: usize) -> V {
        let mut partners = self.0[0][layer];
        for entry in &self.0[1..] {
            partners = partners & entry[layer];
        }
        partners
    }
}
