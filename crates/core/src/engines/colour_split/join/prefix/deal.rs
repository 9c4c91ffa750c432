//! Dealing the suffixes of one prefix to lanes.
//!
//! A lane holds suffixes of one cell, and a block takes as long as its longest lane. Cutting a
//! cell's suffixes into several lanes shortens the blocks, but makes more of them.

use super::pool::Pool;
use crate::runtime::{Result, memory};

/// No lane is longer than this.
const LONGEST: usize = 32;

/// A cell has at most 5! suffixes.
const MOST_SUFFIXES: usize = 120;

/// Marks a set of columns that has no cell.
pub(super) const NO_CELL: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    /// The lane's suffixes begin at this entry of their pool.
    pub first: u32,
    pub length: u16,
    pub cell: u16,
}

#[derive(Default)]
pub(super) struct Dealer {
    starts: Vec<u32>,
    /// Each of these has all the suffixes of a cell.
    uncut: Vec<Lane>,
    lanes: Vec<Lane>,
}

impl Dealer {
    /// Returns the lanes, the longest first. A suffix's tag is its columns, which `cell_of` takes.
    /// `cost` prices a block of `width` lanes by its longest.
    pub fn deal(
        &mut self,
        suffixes: &Pool,
        cell_of: impl Fn(u32) -> u16,
        width: usize,
        cost: impl Fn(usize) -> usize,
    ) -> Result<&[Lane]> {
        let cells = self.find_cells(suffixes, cell_of)?;
        let uncut = &self.uncut[..cells];
        let mut by_length = [0; MOST_SUFFIXES + 1];
        let mut longest = 0;
        for lane in uncut {
            by_length[usize::from(lane.length)] += 1;
            longest = longest.max(usize::from(lane.length));
        }
        let by_length = &by_length[..=longest];
        let price = |&cut: &usize| {
            let (mut lanes, mut price) = (0_usize, 0);
            for (length, more) in lanes_by_length(by_length, cut)[..=cut].iter().enumerate().rev() {
                price += ((lanes + more).div_ceil(width) - lanes.div_ceil(width)) * cost(length);
                lanes += more;
            }
            price
        };
        let cuts = [2, 3, 4, 6, 7, 8, 12, 16, 24, LONGEST].into_iter();
        let cut = cuts.filter(|&cut| cut <= 2 * longest).min_by_key(price).unwrap_or(2);

        let (mut places, mut count) = (lanes_by_length(by_length, cut), 0);
        for place in places.iter_mut().rev() {
            (*place, count) = (count, count + *place);
        }
        memory::grow(&mut self.lanes, Lane::default(), count)?;
        for &Lane { mut first, length, cell } in uncut {
            let end = first + u32::from(length);
            while first < end {
                let length = (end - first).min(cut as u32);
                self.lanes[places[length as usize]] = Lane { first, length: length as u16, cell };
                places[length as usize] += 1;
                first += length;
            }
        }
        Ok(&self.lanes[..count])
    }

    /// Fills `uncut`, and returns how many it has. Neither loop has a branch on an entry.
    fn find_cells(&mut self, suffixes: &Pool, cell_of: impl Fn(u32) -> u16) -> Result<usize> {
        let mut length = suffixes.len();
        while length > 0 && suffixes.diagonals(length - 1) == u64::MAX {
            length -= 1;
        }
        let tags = &suffixes.planes[2][..length];
        memory::grow(&mut self.starts, 0, length + 1)?;
        let (mut sets, mut previous) = (0, u32::MAX);
        for (entry, &tag) in (0..).zip(tags) {
            self.starts[sets] = entry;
            sets += usize::from(tag != previous);
            previous = tag;
        }
        self.starts[sets] = length as u32;
        memory::grow(&mut self.uncut, Lane::default(), sets)?;
        let mut cells = 0;
        for at in self.starts[..=sets].windows(2) {
            let cell = cell_of(tags[at[0] as usize]);
            self.uncut[cells] = Lane { first: at[0], length: (at[1] - at[0]) as u16, cell };
            cells += usize::from(cell != NO_CELL);
        }
        Ok(cells)
    }
}

/// Given how many cells have each number of suffixes, tells how many lanes have each length.
fn lanes_by_length(cells: &[usize], cut: usize) -> [usize; LONGEST + 1] {
    let mut lanes = [0; LONGEST + 1];
    for (whole, cells) in cells.chunks(cut).enumerate() {
        for (rest, count) in cells.iter().enumerate() {
            lanes[cut] += whole * count;
            lanes[rest] += count;
        }
    }
    lanes[0] = 0;
    lanes
}
