//! Counting pairs without visiting them.
//!
//! Each bit of a vector, a *lane*, is given to members of one group, and layer i holds the i-th
//! member of every lane. Adding up the matches of a group of items over all layers then gives the
//! cells of that group with all the lanes. The sums are kept as one vector for each binary digit.
//!
//! A block of lanes takes as long as its longest. So a long group gets several lanes, and lanes of
//! like length go together. Long groups are first split into classes by the busiest diagonals, and a
//! class meets only the items that leave its own free.

use super::super::cells::{CELLS_A_LANE, Tally, WORDS_A_LANE};
use super::super::list::PlacementList;
use super::adders::{Digits, LAYERS, add_matches, take_bytes};
use super::members::Members;
use super::sides::{Items, Join, TileMembers};
use super::tables::{ABSENT, Tables, with_lookups};
use crate::runtime::vector::{Vector, prefetch};
use crate::runtime::{Result, Watch, memory};

pub(super) struct Dense<V> {
    /// The number of diagonals that classes are told by.
    class_bits: u32,
    /// For each class: where each group of the items that it meets begins, and where the last ends.
    bounds: Vec<Vec<usize>>,
    /// The longest lane takes this many passes over the items.
    passes: usize,
    tables: Tables<V>,
    /// There is a sum for each group of items, padded to a multiple of 8.
    sums: Vec<Digits<V>>,
    /// A word for each lane of each layer.
    words: Vec<u64>,
    rows: [V; 64],
}

impl<V: Vector> Dense<V> {
    pub fn new(items: &Items, watch: &mut Watch) -> Result<Self> {
        let class_bits =
            (items.typical.item_group / items.tuning.class_group).max(1).ilog2().min(4);
        let mut tables = Tables::new(items.quarter, items.rows, LAYERS);
        let (mut bounds, mut met) = (Vec::new(), Vec::new());
        for class in 0..1_u64 << class_bits {
            let diagonals = class.rotate_right(class_bits);
            let mut own = vec![tables.item_count()];
            for group in items.list.groups() {
                watch.tick(group.len())?;
                met.clear();
                met.extend(group.iter().filter(|item| item.diagonals & diagonals == 0));
                tables.add_items(&met, 2)?;
                own.push(tables.item_count());
            }
            bounds.push(own);
        }
        let typical = items.typical.member_group >> class_bits;
        Ok(Self {
            class_bits,
            bounds,
            passes: (2 * typical + 1).min(48 + typical / 8).div_ceil(LAYERS),
            tables,
            sums: memory::filled([V::splat(0); 8], items.list.groups().len().next_multiple_of(8))?,
            words: vec![ABSENT; LAYERS.max(WORDS_A_LANE) * V::BITS],
            rows: [V::splat(0); 64],
        })
    }

    /// The members in a lane of a bucket. Each class has a bucket for each length, the longest first.
    fn lane_length(&self, bucket: usize) -> usize {
        (self.passes - bucket % self.passes) * LAYERS
    }

    /// Counts a block of lanes, the longest first, and their cells' offsets.
    fn count(
        &mut self,
        class: usize,
        lanes: &[&[u64]],
        offsets: &[u32],
        tally: &mut dyn Tally,
        watch: &mut Watch,
    ) -> Result<()> {
        let Some(longest) = lanes.first() else { return Ok(()) };
        let overflow =
            &mut |group: usize, lane: usize| tally.add(offsets[lane] + group as u32, 256);
        for first in (0..longest.len()).step_by(LAYERS) {
            self.fill_layers(lanes, first);
            let (tables, bounds, sums) = (&self.tables, &self.bounds[class][..], &mut self.sums);
            watch.tick(V::BITS + bounds[bounds.len() - 1] - bounds[0])?;
            with_lookups!(tables, add_matches::<V>(tables, bounds, sums, overflow));
        }
        for (i, eights) in self.sums.as_chunks_mut().0.chunks_mut(WORDS_A_LANE).enumerate() {
            self.words[eights.len() * V::BITS..].fill(0);
            for (eight, words) in eights.iter_mut().zip(self.words.chunks_mut(V::BITS)) {
                V::run(
                    #[inline(always)]
                    || take_bytes(eight, &mut self.rows, words),
                );
            }
            tally.add_bytes(&self.words, offsets, CELLS_A_LANE * i);
        }
        watch.tick(self.sums.len() / 8 * V::BITS)
    }

    /// Puts the members of each lane from `first` on in the tables.
    #[inline(never)]
    fn fill_layers(&mut self, lanes: &[&[u64]], first: usize) {
        let words = &mut self.words[..LAYERS * V::BITS];
        let going = lanes.partition_point(|lane| lane.len() > first).min(V::BITS);
        for (i, lane) in lanes[..going].iter().enumerate() {
            prefetch(lane.as_ptr().wrapping_add(first + 2 * LAYERS - 1));
            for (layer, &member) in lane[first..][..LAYERS].iter().enumerate() {
                words[layer * V::BITS + i] = member;
            }
        }
        for (layer, block) in words.chunks_exact_mut(V::BITS).enumerate() {
            block[going..].fill(ABSENT);
            self.tables.fill(layer, block);
        }
    }
}

impl<V: Vector> Join for Dense<V> {
    fn arrange(&self, mut list: PlacementList<u64>, watch: &mut Watch) -> Result<Members> {
        let class_of = |member: &u64| {
            (member & !(u64::MAX >> self.class_bits)).rotate_left(self.class_bits) as usize
        };
        list.sort_each_group(class_of);
        let lanes = list.groups().enumerate().flat_map(|(number, group)| {
            let classes = group.chunk_by(move |one, other| class_of(one) == class_of(other));
            classes.flat_map(|own| own.chunks(self.lane_length(0))).map(move |lane| {
                let bucket = (class_of(&lane[0]) + 1) * self.passes - lane.len().div_ceil(LAYERS);
                (bucket, number, lane)
            })
        });
        let lengths =
            (0..self.bounds.len() * self.passes).map(|bucket| self.lane_length(bucket) as u32);
        Members::new(lanes, &Vec::from_iter(lengths), watch)
    }

    fn run(
        &mut self,
        members: TileMembers,
        tally: &mut dyn Tally,
        watch: &mut Watch,
    ) -> Result<()> {
        let (mut lanes, mut offsets) = (Vec::with_capacity(V::BITS), Vec::with_capacity(V::BITS));
        for class in 0..self.bounds.len() {
            for bucket in class * self.passes..(class + 1) * self.passes {
                let length = self.lane_length(bucket);
                for (list, first) in members.each() {
                    let [[entry, word], [end, _]] = [list.starts[bucket], list.starts[bucket + 1]];
                    let groups = list.groups[entry as usize..end as usize]
                        .iter()
                        .map(|&group| usize::from(group));
                    for (i, group) in groups.take_while(|&group| group < members.groups).enumerate()
                    {
                        let lane = &list.words[word as usize + i * length..][..length];
                        prefetch(lane.as_ptr());
                        lanes.push(lane);
                        offsets.push(first + (group * members.stride) as u32);
                        if lanes.len() == V::BITS {
                            self.count(class, &lanes, &offsets, tally, watch)?;
                            lanes.clear();
                            offsets.clear();
                        }
                    }
                }
            }
            self.count(class, &lanes, &offsets, tally, watch)?;
            lanes.clear();
            offsets.clear();
        }
        Ok(())
    }
}
