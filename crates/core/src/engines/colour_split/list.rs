//! Lists: every way to fill one quarter on one set of rows.

use super::quarter::Quarter;
use crate::engines::bits::bits;
use crate::runtime::{Result, Watch, memory};
use crate::units::ColumnSet;

/// Queens on some rows of a quarter.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placement {
    pub diagonals: u64,
    /// Four bits a queen, the top row's lowest.
    pub columns: u64,
}

/// What a list keeps of each placement: all of it, or as a `u64` only its diagonals.
pub(crate) trait Member: Copy + Default + From<Placement> {}
impl Member for Placement {}
impl Member for u64 {}

impl From<Placement> for u64 {
    fn from(placement: Placement) -> Self {
        placement.diagonals
    }
}

/// Members, grouped by their column sets.
#[derive(Debug)]
pub(crate) struct PlacementList<M> {
    members: Vec<M>,
    starts: Vec<usize>,
}

/// Hands `take` the placements on each of `sets` in turn.
///
/// The top and bottom rows are filled apart, and a group is the pairs of halves that make up its
/// columns and share no diagonal. Unlike backtracking, that needs no branch per member, and builds a
/// few groups of a huge list at the cost of those groups alone.
pub(super) fn for_each_group<M: Member>(
    quarter: &Quarter,
    light_rows: u32,
    sets: &[ColumnSet],
    watch: &mut Watch,
    mut take: impl FnMut(&[M]) -> Result<()>,
) -> Result<()> {
    let rows: Vec<usize> = bits(quarter.rows(light_rows)).collect();
    let middle = rows.len() / 2;
    let usable = sets.iter().fold(0, |all, set| all | quarter.columns(set.columns));
    let top = Half::new(quarter, &rows[..middle], 0, usable, watch)?;
    let bottom = Half::new(quarter, &rows[middle..], middle, usable, watch)?;

    let (mut group, mut splits) = (Vec::new(), vec![0; (1 << rows.len()) + 1]);
    for set in sets {
        let (columns, mut found) = (quarter.columns(set.columns), 0);
        watch.tick(1 << rows.len())?;
        for &split in top.splits_of(columns, &mut splits) {
            let (uppers, lowers) = (top.on(split), bottom.on(columns ^ split));
            let pairs = uppers.len() * lowers.len();
            watch.tick(pairs)?;
            memory::grow(&mut group, M::default(), found + pairs)?;
            let group = &mut group[..];
            for upper in uppers {
                for lower in lowers {
                    group[found] = M::from(Placement {
                        diagonals: upper.diagonals | lower.diagonals,
                        columns: upper.columns | lower.columns,
                    });
                    found += usize::from(upper.diagonals & lower.diagonals == 0);
                }
            }
        }
        take(&group[..found])?;
    }
    Ok(())
}

impl<M: Member> PlacementList<M> {
    /// One group for each of `sets`.
    pub(super) fn new(
        quarter: &Quarter,
        light_rows: u32,
        sets: &[ColumnSet],
        watch: &mut Watch,
    ) -> Result<Self> {
        let (mut members, mut starts) = (Vec::new(), vec![0]);
        for_each_group(quarter, light_rows, sets, watch, |group| {
            memory::reserve(&mut members, group.len())?;
            members.extend_from_slice(group);
            memory::push(&mut starts, members.len())
        })?;
        members.shrink_to_fit();
        Ok(Self { members, starts })
    }

    #[cfg(test)]
    pub fn of_groups(groups: impl Iterator<Item: AsRef<[M]>>) -> Self {
        let mut list = Self { members: Vec::new(), starts: vec![0] };
        for group in groups {
            list.members.extend_from_slice(group.as_ref());
            list.starts.push(list.members.len());
        }
        list
    }

    pub fn sort_each_group(&mut self, key: impl Fn(&M) -> usize) {
        for bounds in self.starts.windows(2) {
            self.members[bounds[0]..bounds[1]].sort_unstable_by_key(&key);
        }
    }

    pub fn longest_group(&self) -> usize {
        self.groups().map(<[_]>::len).max().unwrap_or(0)
    }

    pub fn group(&self, set: usize) -> &[M] {
        &self.members[self.starts[set]..self.starts[set + 1]]
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[M]> + Clone {
        self.starts.windows(2).map(|bounds| &self.members[bounds[0]..bounds[1]])
    }
}

/// The placements on half of the rows, by column set.
struct Half {
    placements: Vec<Placement>,
    starts: Vec<u32>,
}

impl Half {
    fn new(
        quarter: &Quarter,
        rows: &[usize],
        rows_above: usize,
        usable: u32,
        watch: &mut Watch,
    ) -> Result<Self> {
        let mut level = vec![(0_u32, Placement::default())];
        for (queen, &row) in (rows_above..).zip(rows) {
            let open = quarter.open[row] & usable;
            let most = level.len() * open.count_ones() as usize;
            let mut next = memory::filled((0, Placement::default()), most)?;
            let mut found = 0;
            for column in bits(open) {
                watch.tick(level.len())?;
                let [sum, difference] = quarter.diagonals[row][column];
                let (bit, diagonals) = (1 << column, 1 << sum | 1 << difference);
                for &(taken, above) in &level {
                    let placement = Placement {
                        diagonals: above.diagonals | diagonals,
                        columns: above.columns | (column as u64) << (4 * queen),
                    };
                    next[found] = (taken | bit, placement);
                    found += usize::from(u64::from(taken & bit) | above.diagonals & diagonals == 0);
                }
            }
            next.truncate(found);
            level = next;
        }

        let mut starts = memory::filled(0_u32, (1 << quarter.width) + 1)?;
        level.iter().for_each(|&(taken, _)| starts[taken as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut placements = memory::filled(Placement::default(), level.len())?;
        for (taken, placement) in level {
            starts[taken as usize] -= 1;
            placements[starts[taken as usize] as usize] = placement;
        }
        Ok(Self { placements, starts })
    }

    fn on(&self, columns: u32) -> &[Placement] {
        let columns = columns as usize;
        &self.placements[self.starts[columns] as usize..self.starts[columns + 1] as usize]
    }

    /// The subsets of `columns` that this half can stand on.
    fn splits_of<'a>(&self, columns: u32, splits: &'a mut [u32]) -> &'a [u32] {
        let (mut subset, mut found) = (columns, 0);
        for _ in 0..1 << columns.count_ones() {
            splits[found] = subset;
            found += usize::from(self.starts[subset as usize] != self.starts[subset as usize + 1]);
            subset = subset.wrapping_sub(1) & columns;
        }
        &splits[..found]
    }
}
