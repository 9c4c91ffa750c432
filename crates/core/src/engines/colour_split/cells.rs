//! The cells of a tile: one for each unit and pair of column sets.
//!
//! The emptier colour fills them with its pairs. Each pair of the fuller colour then collects its
//! cell, and the sum of those is the sum of the products.

use std::ops::{AddAssign, Mul};

use crate::runtime::vector::{paired_products, transpose_numbers, widen_bytes};

/// A hit is `item offset * WINDOW + member`, where the member is one of a window of this many.
pub(super) const WINDOW: usize = 1 << 12;

/// Every item offset is below this, so that a hit fits 32 bits.
pub(super) const MAX_ITEM_OFFSET: usize = 1 << 20;

/// The dense join hands over this many words of sums for each lane, which are a cache line of cells.
pub(super) const WORDS_A_LANE: usize = 4;
pub(super) const CELLS_A_LANE: usize = 8 * WORDS_A_LANE;

/// Where a join reports its pairs.
pub(super) trait Tally {
    fn add(&mut self, cell: u32, pairs: i16);

    /// One pair for each hit. `offsets` are those of the window's members.
    fn add_hits(&mut self, hits: &[u32], offsets: &[u32; WINDOW]);

    /// `words` is [`WORDS_A_LANE`] rows with a word for each lane. Byte i of a lane's words is the pairs
    /// of the cell `offset + first + i`. The cells are padded so that this exists even where the byte is
    /// 0 for want of a group.
    fn add_bytes(&mut self, words: &[u64], offsets: &[u32], first: usize);
}

/// A cell is an `i16` or an `i32`, and never negative: processors multiply signed numbers faster. The
/// tile proves beforehand which is wide enough.
pub(super) trait Cell:
    Copy + From<u8> + From<i16> + Into<i64> + AddAssign + Mul<Output = Self>
{
    /// This holds the sum of 256 products of a cell and a byte.
    type Sum: Copy + Default + Into<i64> + AddAssign;

    /// The products of some cells and bytes, added two by two.
    fn products(cells: [Self; 8], bytes: [i16; 8]) -> [Self::Sum; 4];
}

impl Cell for i16 {
    type Sum = i32;

    #[inline(always)]
    fn products(cells: [Self; 8], bytes: [i16; 8]) -> [i32; 4] {
        paired_products(cells, bytes)
    }
}

impl Cell for i32 {
    type Sum = i64;

    #[inline(always)]
    fn products(cells: [Self; 8], bytes: [i16; 8]) -> [i64; 4] {
        let product = |i: usize| i64::from(cells[i]) * i64::from(bytes[i]);
        std::array::from_fn(|i| product(2 * i) + product(2 * i + 1))
    }
}

/// The offset and the bytes of each lane.
#[inline(always)]
fn lanes(
    words: &[u64],
    offsets: &[u32],
) -> impl Iterator<Item = (usize, [[i16; 8]; WORDS_A_LANE])> {
    let row = |i| &words[i * words.len() / WORDS_A_LANE..][..offsets.len()];
    let rows: [_; WORDS_A_LANE] = std::array::from_fn(row);
    (0..offsets.len()).map(move |i| (offsets[i] as usize, rows.map(|row| widen_bytes(row[i]))))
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
    fn add(&mut self, cell: u32, pairs: i16) {
        self.0[cell as usize] += pairs.into();
    }

    fn add_hits(&mut self, hits: &[u32], offsets: &[u32; WINDOW]) {
        let cells = &mut *self.0;
        hits.iter().for_each(|&hit| cells[cell_of(hit, offsets)] += 1_u8.into());
    }

    fn add_bytes(&mut self, words: &[u64], offsets: &[u32], first: usize) {
        let cells = &mut self.0[first..];
        for (offset, bytes) in lanes(words, offsets) {
            let eights = cells[offset..][..CELLS_A_LANE].as_chunks_mut::<8>().0;
            for (cells, bytes) in eights.iter_mut().zip(bytes) {
                cells.iter_mut().zip(bytes).for_each(|(cell, pairs)| *cell += pairs.into());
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
    fn add(&mut self, cell: u32, pairs: i16) {
        self.total += (self.cells[cell as usize].into() * i64::from(pairs)) as u128;
    }

    fn add_hits(&mut self, hits: &[u32], offsets: &[u32; WINDOW]) {
        let cells = hits.iter().map(|&hit| self.cells[cell_of(hit, offsets)].into());
        self.total += cells.sum::<i64>() as u128;
    }

    fn add_bytes(&mut self, words: &[u64], offsets: &[u32], first: usize) {
        let cells = &self.cells[first..];
        let mut lanes = lanes(words, offsets);
        // A lane adds eight products to each sum.
        for _ in 0..offsets.len().div_ceil(32) {
            let mut sums = [C::Sum::default(); 4];
            for (offset, bytes) in lanes.by_ref().take(32) {
                let eights = cells[offset..][..CELLS_A_LANE].as_chunks().0;
                for (&cells, bytes) in eights.iter().zip(bytes) {
                    let products = C::products(cells, bytes);
                    sums.iter_mut().zip(products).for_each(|(sum, product)| *sum += product);
                }
            }
            self.total += sums.into_iter().map(Into::into).sum::<i64>() as u128;
        }
    }
}

/// Makes the rows of `width` cells the columns of `turned`.
#[inline(always)]
pub(super) fn turn<C: Cell>(cells: &[C], width: usize, turned: &mut [C]) {
    let height = cells.len() / width;
    // The last square of a row or a column overlaps the one before it.
    let corners = |length: usize| (0..length).step_by(8).map(move |at| at.min(length - 8));
    if width.min(height) < 8 {
        let source = |at: usize| cells[at % height * width + at / height];
        return turned.iter_mut().enumerate().for_each(|(at, cell)| *cell = source(at));
    }
    for left in corners(width) {
        let turned = &mut turned[left * height..][..8 * height];
        for top in corners(height) {
            let (mut square, rows) = ([[C::from(0_u8); 8]; 8], &cells[top * width + left..]);
            for (i, row) in square.iter_mut().enumerate() {
                row.copy_from_slice(&rows[i * width..][..8]);
            }
            for (i, column) in transpose_numbers(square).iter().enumerate() {
                turned[i * height + top..][..8].copy_from_slice(column);
            }
        }
    }
}
