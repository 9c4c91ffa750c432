//! The cells of a tile: one for each unit and pair of column sets.
//!
//! The emptier colour fills them with its pairs. Each pair of the fuller colour then collects its
//! cell, and the sum of those is the sum of the products.

use std::ops::{AddAssign, Mul};

use crate::runtime::vector::{transpose_numbers, widen_bytes};

/// A hit is `item offset * WINDOW + member`, where the member is one of a window of this many.
pub(super) const WINDOW: usize = 1 << 12;

/// Every item offset is below this, so that a hit fits 32 bits.
pub(super) const MAX_ITEM_OFFSET: usize = 1 << 20;

/// Where a join reports its pairs.
pub(super) trait Tally {
    fn add(&mut self, cell: u32, pairs: u16);

    /// One pair for each hit. `offsets` are those of the window's members.
    fn add_hits(&mut self, hits: &[u32], offsets: &[u32; WINDOW]);

    /// Byte i of a lane's word is the pairs of the cell `offset + first + i`. The cells are padded so that
    /// this exists even where the byte is 0 for want of a group.
    fn add_bytes(&mut self, lanes: &[u64], offsets: &[u32], first: usize);
}

/// A cell is a `u16` or a `u32`. The tile proves beforehand which is wide enough.
pub(super) trait Cell:
    Copy + From<u8> + From<u16> + Into<u64> + AddAssign + Mul<Output = Self>
{
    /// This holds the sum of 256 products of a cell and a byte.
    type Sum: Copy + From<u16> + From<Self> + Into<u128> + AddAssign + Mul<Output = Self::Sum>;
}
impl Cell for u16 {
    type Sum = u32;
}
impl Cell for u32 {
    type Sum = u64;
}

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

/// Adds each pair to its cell.
pub(super) struct Fill<'a, C>(pub &'a mut [C]);

impl<C: Cell> Tally for Fill<'_, C> {
    fn add(&mut self, cell: u32, pairs: u16) {
        self.0[cell as usize] += pairs.into();
    }

    fn add_hits(&mut self, hits: &[u32], offsets: &[u32; WINDOW]) {
        let cells = &mut *self.0;
        hits.iter().for_each(|&hit| cells[cell_of(hit, offsets)] += 1_u8.into());
    }

    fn add_bytes(&mut self, lanes: &[u64], offsets: &[u32], first: usize) {
        let cells = &mut self.0[first..];
        for (&lane, &offset) in lanes.iter().zip(offsets) {
            for (cell, pairs) in cells[offset as usize..][..8].iter_mut().zip(widen_bytes(lane)) {
                *cell += pairs.into();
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

    fn add_bytes(&mut self, lanes: &[u64], offsets: &[u32], first: usize) {
        let cells = &self.cells[first..];
        for (lanes, offsets) in lanes.chunks(256).zip(offsets.chunks(256)) {
            let mut sums = [C::Sum::from(0_u16); 8];
            for (&lane, &offset) in lanes.iter().zip(offsets) {
                let (cells, pairs) = (&cells[offset as usize..][..8], widen_bytes(lane));
                for i in 0..8 {
                    sums[i] += C::Sum::from(cells[i]) * C::Sum::from(pairs[i]);
                }
            }
            self.total += sums.into_iter().map(Into::into).sum::<u128>();
        }
    }
}

/// Makes the rows of `width` cells the columns, by way of as many `spare` cells.
pub(super) fn turn<C: Cell>(cells: &mut [C], width: usize, spare: &mut [C]) {
    let height = cells.len() / width;
    spare[..cells.len()].copy_from_slice(cells);
    // The last square of a row or a column overlaps the one before it.
    let corners = |length: usize| (0..length).step_by(8).map(move |at| at.min(length - 8));
    if width.min(height) < 8 {
        let turned = |at: usize| spare[at % height * width + at / height];
        return cells.iter_mut().enumerate().for_each(|(at, cell)| *cell = turned(at));
    }
    for left in corners(width) {
        let turned = &mut cells[left * height..][..8 * height];
        for top in corners(height) {
            let (mut square, rows) = ([[C::from(0_u8); 8]; 8], &spare[top * width + left..]);
            for (i, row) in square.iter_mut().enumerate() {
                row.copy_from_slice(&rows[i * width..][..8]);
            }
            for (i, column) in transpose_numbers(square).iter().enumerate() {
                turned[i * height + top..][..8].copy_from_slice(column);
            }
        }
    }
}
