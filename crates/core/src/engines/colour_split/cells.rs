//! The cells of a tile: one for each unit and pair of column sets.
//!
//! The emptier colour fills them with its pairs. Each pair of the fuller colour then collects its
//! cell, and the sum of those is the sum of the products.

use std::ops::{AddAssign, MulAssign};

/// A hit is `item offset * WINDOW + member`, where the member is one of a window of this many.
pub(super) const WINDOW: usize = 1 << 12;

/// Every item offset is below this, so that a hit fits 32 bits.
pub(super) const MAX_ITEM_OFFSET: usize = 1 << 20;

/// Where a join reports its pairs.
pub(super) trait Tally {
    fn add(&mut self, cell: u32, pairs: u16);

    /// One pair for each hit. `offsets` are those of the window's members.
    fn add_hits(&mut self, hits: &[u32], offsets: &[u32; WINDOW]);

    /// Byte i of a lane's word is the pairs of the cell `offset + first + i * stride`. The cells
    /// are padded so that this exists even where the byte is 0 for want of a group.
    fn add_bytes(&mut self, lanes: &[u64], offsets: &[u32], first: u32, stride: u32);
}

/// A cell is a `u16` or a `u32`. The tile proves beforehand which is wide enough.
pub(super) trait Cell:
    Copy + From<u8> + From<u16> + Into<u64> + AddAssign + MulAssign
{
}
impl Cell for u16 {}
impl Cell for u32 {}

/// The offsets of a hit's item and member.
#[inline(always)]
pub(super) fn offsets_of(hit: u32, offsets: &[u32; WINDOW]) -> [u32; 2] {
    [hit / WINDOW as u32, offsets[hit as usize % WINDOW]]
}

#[inline(always)]
fn cell_of(hit: u32, offsets: &[u32; WINDOW]) -> usize {
    let [item, member] = offsets_of(hit, offsets);
    (item + member) as usize
}

/// Adds each pair to its cell. The items' stride is 1.
pub(super) struct Fill<'a, C>(pub &'a mut [C]);

impl<C: Cell> Tally for Fill<'_, C> {
    fn add(&mut self, cell: u32, pairs: u16) {
        self.0[cell as usize] += pairs.into();
    }

    fn add_hits(&mut self, hits: &[u32], offsets: &[u32; WINDOW]) {
        let cells = &mut *self.0;
        hits.iter().for_each(|&hit| cells[cell_of(hit, offsets)] += 1_u8.into());
    }

    fn add_bytes(&mut self, lanes: &[u64], offsets: &[u32], first: u32, stride: u32) {
        assert_eq!(stride, 1);
        let cells = &mut self.0[first as usize..];
        for (bytes, &offset) in lanes.iter().zip(offsets) {
            for (cell, byte) in cells[offset as usize..][..8].iter_mut().zip(bytes.to_le_bytes()) {
                *cell += byte.into();
            }
        }
    }
}

/// Sums the cell of each pair.
pub(super) struct Collect<'a, C> {
    pub cells: &'a [C],
    /// No single call adds more than 2^32 * 2^8 * 2^12, so each can sum in 64 bits.
    pub total: u128,
}

impl<C: Cell> Tally for Collect<'_, C> {
    fn add(&mut self, cell: u32, pairs: u16) {
        self.total += u128::from(self.cells[cell as usize].into() * u64::from(pairs));
    }

    fn add_hits(&mut self, hits: &[u32], offsets: &[u32; WINDOW]) {
        let cells = hits.iter().map(|&hit| self.cells[cell_of(hit, offsets)].into());
        self.total += u128::from(cells.sum::<u64>());
    }

    fn add_bytes(&mut self, lanes: &[u64], offsets: &[u32], first: u32, stride: u32) {
        let (first, stride) = (first as usize, stride as usize);
        let reach = self.cells.len() - first - 7 * stride;
        let rows: [&[C]; 8] = std::array::from_fn(|i| &self.cells[first + i * stride..][..reach]);
        let mut sum = 0;
        for (bytes, &offset) in lanes.iter().zip(offsets) {
            for (row, byte) in rows.iter().zip(bytes.to_le_bytes()) {
                sum += row[offset as usize].into() * u64::from(byte);
            }
        }
        self.total += u128::from(sum);
    }
}
