//! Credits and counts for the emptier colour, whose pairs are too many to visit.
//!
//! One side is dealt into *lanes* of 16 bits, each with placements of one group. For a placement of
//! the other side, a look-up for each queen leaves the bits of its partners. All the partners in a
//! lane are in one cell, so only their number matters.

use super::super::list::Placement;
use super::super::quarter::Quarter;
use super::side::Side;
use crate::engines::bits::bits;
use crate::runtime::vector::{NarrowVector, Vector, WithVector, transpose};
use crate::runtime::{Result, Watch};

const VECTORS: usize = 3;
const LANES: usize = 16 * VECTORS;

/// A lane's pairs with this many placements still fit its 16 bits.
const LONGEST_GROUP: usize = 4095;

/// Processors multiply signed numbers of 16 bits, and add the products, in one step.
pub(super) const MOST_WORTH: u32 = i16::MAX as u32;

/// The emptier colour has at most 8 queens on a side.
type Squares<V> = [[[V; VECTORS]; 16]; 8];

/// One side of a colour, about to meet the other.
pub(super) struct Meeting<'a> {
    /// This side's placements are credited. It stands on `rows` of `quarter`.
    pub own: &'a Side,
    pub quarter: &'a Quarter,
    pub rows: u32,
    pub partners: &'a Side,
    /// For each cell, the credit of a pair. The credits are right only if it is at most [`MOST_WORTH`].
    pub worth: &'a [u32],
    /// The cells in which to count the pairs, if they are wanted.
    pub pairs: Option<&'a mut [u32]>,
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
            let (mut lanes, mut spared) =
                (Vec::with_capacity(most), [[[V::Narrow::splat(0); VECTORS]; 16]; 8]);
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
    fn meet_block<V: NarrowVector>(
        &mut self,
        block: &[(u32, &[Placement])],
        spared: &mut Squares<V>,
    ) {
        let (present, spared) = self.tabulate(block, spared);
        let (mut credits, mut lanes) = (self.credits.iter_mut(), [0; LANES]);
        lanes.iter_mut().zip(block).for_each(|(lane, &(offset, _))| *lane = offset as usize);
        // The lanes past the block are empty, and add nothing.
        let lanes = &lanes[..block.len().next_multiple_of(4)];
        let mut worth = [[0; 16]; VECTORS];
        for (offset, group) in self.own.groups() {
            let cells = &self.worth[offset as usize..];
            for (worth, &lane) in worth.as_flattened_mut().iter_mut().zip(lanes) {
                *worth = cells[lane] as u16;
            }
            for group in group.chunks(LONGEST_GROUP) {
                let mut pairs = [V::splat(0); VECTORS];
                for (placement, credit) in group.iter().zip(&mut credits) {
                    let (mut partners, mut columns) = (present, placement.columns);
                    for row in spared {
                        for (partners, &square) in
                            partners.iter_mut().zip(&row[columns as usize % 16])
                        {
                            *partners = *partners & square;
                        }
                        columns >>= 4;
                    }
                    let (mut sums, mut words) = (V::splat(0), [0; 4]);
                    for i in 0..VECTORS {
                        let (found, weighed) = partners[i].weigh_fields(&worth[i]);
                        (pairs[i], sums) = (pairs[i].plus(found), sums.plus(weighed));
                    }
                    sums.store(&mut words);
                    let halves: u64 = words.iter().sum();
                    *credit += (halves >> 32) + u64::from(halves as u32);
                }
                let Some(cells) = &mut self.pairs else { continue };
                let (cells, mut words) = (&mut cells[offset as usize..], [[0; 4]; VECTORS]);
                pairs.iter().zip(&mut words).for_each(|(pairs, words)| pairs.store(words));
                for (word, lanes) in words.as_flattened().iter().zip(lanes.as_chunks::<4>().0) {
                    for (i, &lane) in lanes.iter().enumerate() {
                        cells[lane] += u32::from((word >> (16 * i)) as u16);
                    }
                }
            }
        }
    }

    /// Returns the bits that stand for a placement, and for each square of this side's rows the bits
    /// of those that do not attack it.
    #[inline(always)]
    fn tabulate<'t, V: NarrowVector>(
        &self,
        block: &[(u32, &[Placement])],
        spared: &'t mut Squares<V>,
    ) -> ([V; VECTORS], &'t [[[V; VECTORS]; 16]]) {
        let spared = &mut spared[..self.rows.count_ones() as usize];
        let (mut present, mut takers) = ([V::splat(0); VECTORS], [V::splat(0); 64]);
        for (i, lanes) in block.chunks(16).enumerate() {
            // Four lanes make a word. No diagonal has the lowest bit, which so marks the placements.
            let mut words = [[0; 4]; 64];
            for (lane, (_, placements)) in lanes.iter().enumerate() {
                for (row, placement) in words[lane % 4 * 16..].iter_mut().zip(*placements) {
                    row[lane / 4] = placement.diagonals | 1;
                }
            }
            transpose(
                #[inline(always)]
                |row| V::load(&words[row]),
                &mut takers,
                0,
            );
            present[i] = takers[0];
            for (row, spared) in bits(self.rows).zip(spared.iter_mut()) {
                for (&[sum, difference], spared) in
                    self.quarter.diagonals[row][..self.quarter.width].iter().zip(spared)
                {
                    spared[i] = takers[0]
                        .without(takers[sum as usize % 64] | takers[difference as usize % 64]);
                }
            }
        }
        (present, spared)
    }
}
