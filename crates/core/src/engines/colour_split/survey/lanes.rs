//! Credits and counts for the emptier colour, whose pairs are too many to visit.
//!
//! One side is dealt into *lanes* of 16 bits, each with placements of one group. For a placement of
//! the other side, a look-up for each queen leaves the bits of its partners. All the partners in a
//! lane are in one cell, so only their number matters.
//!
//! The loops over lanes have a fixed length and no branch, and the compiler makes vectors of them.

use super::super::list::Placement;
use super::super::quarter::Quarter;
use super::side::Side;
use crate::engines::bits::bits;
use crate::runtime::vector::{Vector, WithVector};
use crate::runtime::{Result, Watch};

const LANES: usize = 32;

/// The credit of a placement for one block of lanes then fits 32 bits.
pub(super) const MOST_WORTH: u64 = u32::MAX as u64 / (16 * LANES as u64);

type LaneBits = [u16; LANES];
/// The emptier colour has at most 8 queens on a side.
type Squares = [[LaneBits; 16]; 8];

/// One side of a colour, about to meet the other.
pub(super) struct Meeting<'a> {
    /// This side's placements are credited. It stands on `rows` of `quarter`.
    pub own: &'a Side,
    pub quarter: &'a Quarter,
    pub rows: u32,
    pub partners: &'a Side,
    pub colour: usize,
    /// The other colour's number in a cell is a pair's credit. The credits are right only if
    /// it is at most [`MOST_WORTH`].
    pub cells: &'a mut [[u64; 2]],
    /// Whether to add the pairs to the colour's own number in their cells.
    pub is_counted: bool,
    pub credits: &'a mut [u64],
}

/// Holds a meeting on one instruction set.
#[derive(Clone, Copy)]
pub(super) struct LaneKernel(pub fn(Meeting, &mut Watch) -> Result<()>);

impl WithVector for LaneKernel {
    fn with<V: Vector>() -> Self {
        Self(|mut meeting, watch| {
            let (partners, length) = (meeting.partners, u16::BITS as usize);
            let most = partners.groups().len() + partners.placements.len() / length;
            let (mut lanes, mut spared) = (Vec::with_capacity(most), [[[0; LANES]; 16]; 8]);
            for (offset, group) in partners.groups() {
                lanes.extend(group.chunks(length).map(|lane| (offset, lane)));
            }
            for block in lanes.chunks(LANES) {
                watch.tick(16 * LANES + meeting.credits.len())?;
                V::run(
                    #[inline(always)]
                    || meeting.meet_block(block, &mut spared),
                );
            }
            Ok(())
        })
    }
}

impl Meeting<'_> {
    #[inline(always)]
    fn meet_block(&mut self, block: &[(u32, &[Placement])], spared: &mut Squares) {
        let (present, spared) = self.tabulate(block, spared);
        let (own, other, mut credits) =
            (self.colour % 2, (self.colour ^ 1) % 2, &mut *self.credits);
        for (offset, group) in self.own.groups() {
            let cells = &mut self.cells[offset as usize..];
            let (mut worth, mut pairs) = ([0_u32; LANES], [0_u32; LANES]);
            for (worth, &(lane, _)) in worth.iter_mut().zip(block) {
                *worth = cells[lane as usize][other] as u32;
            }
            let group_credits;
            (group_credits, credits) = credits.split_at_mut(group.len());
            for (placement, credit) in group.iter().zip(group_credits) {
                let (mut partners, mut columns) = (present, placement.columns);
                for row in spared {
                    let square = &row[columns as usize % 16];
                    partners = std::array::from_fn(|lane| partners[lane] & square[lane]);
                    columns >>= 4;
                }
                let mut sum = 0_u32;
                for lane in 0..LANES {
                    let found = partners[lane].count_ones();
                    pairs[lane] = pairs[lane].wrapping_add(found);
                    sum = sum.wrapping_add(found.wrapping_mul(worth[lane]));
                }
                *credit += u64::from(sum);
            }
            if self.is_counted {
                for (&pairs, &(lane, _)) in pairs.iter().zip(block) {
                    cells[lane as usize][own] += u64::from(pairs);
                }
            }
        }
    }

    /// Returns the bits that stand for a placement, and for each square of this side's rows the bits
    /// of those that do not attack it.
    #[inline(always)]
    fn tabulate<'t>(
        &self,
        block: &[(u32, &[Placement])],
        spared: &'t mut Squares,
    ) -> (LaneBits, &'t [[LaneBits; 16]]) {
        let (mut present, mut takers) = ([0; LANES], [[0_u16; LANES]; 64]);
        for (lane, (_, placements)) in block.iter().enumerate().take(LANES) {
            present[lane] = u16::MAX >> (16 - placements.len());
            for (bit, placement) in placements.iter().enumerate() {
                let mut diagonals = placement.diagonals;
                while diagonals != 0 {
                    takers[diagonals.trailing_zeros() as usize][lane] |= 1 << bit;
                    diagonals &= diagonals - 1;
                }
            }
        }
        let spared = &mut spared[..self.rows.count_ones() as usize];
        for (row, spared) in bits(self.rows).zip(spared.iter_mut()) {
            for (diagonals, spared) in
                self.quarter.diagonals[row][..self.quarter.width].iter().zip(spared)
            {
                let [sum, difference] = diagonals.map(|bit| &takers[bit as usize % 64]);
                *spared = std::array::from_fn(|lane| !(sum[lane] | difference[lane]));
            }
        }
        (present, spared)
    }
}
