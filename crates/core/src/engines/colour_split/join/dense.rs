//! Counting pairs without visiting them.
//!
//! Each bit of a vector, a *lane*, is given to members of one group, and layer i holds the i-th
//! member of every lane. Adding up the matches of a group of items over all layers then gives the
//! cells of that group with all the lanes. The sums are kept as one vector for each binary digit.
//!
//! Long groups are first split into classes by the busiest diagonals, and a class meets only the
//! items that leave its own free.

use super::super::cells::Tally;
use super::adders::{Digits, add_matches, items_per_eight, layers, take_bytes};
use super::lanes::into_lanes;
use super::sides::{Group, Items, Join};
use super::tables::{ABSENT, Tables, with_lookups};
use crate::runtime::vector::Vector;
use crate::runtime::{Result, Watch, memory};

pub(super) struct Dense<V> {
    /// The diagonals that classes are told by.
    sieved: u64,
    classes: Vec<MemberClass>,
    /// The members of one class.
    members: Vec<u64>,
    block: LaneBlock<V>,
}

struct MemberClass {
    /// Those of the sieved diagonals that its members take.
    diagonals: u64,
    /// Where each group of the items that it meets begins, and where the last ends.
    bounds: Vec<usize>,
}

/// The lanes that are being counted just now.
struct LaneBlock<V> {
    tables: Tables<V>,
    /// There is a sum for each group of items, padded to a multiple of 8.
    sums: Vec<Digits<V>>,
    stride: u32,
    /// A word for each lane of each layer.
    words: Vec<u64>,
    bytes: [V; 64],
}

impl<V: Vector> Dense<V> {
    pub fn new(items: &Items, watch: &mut Watch) -> Result<Self> {
        let groups = items.list.groups();
        let typical = groups.clone().map(<[_]>::len).sum::<usize>() / groups.len();
        let class_bits = (typical / items.tuning.class_group).max(1).ilog2().min(4);
        let mut tables = Tables::new(items.quarter, items.rows, layers::<V>());
        let (mut classes, mut met) = (Vec::new(), Vec::new());
        for class in 0..1_u64 << class_bits {
            let diagonals = class.rotate_right(class_bits);
            let mut bounds = vec![tables.item_count()];
            for group in groups.clone() {
                watch.tick(group.len())?;
                let count = keep(group, &mut met, 0, |item| item.diagonals & diagonals == 0)?;
                tables.add_items(&met[..count], items_per_eight::<V>())?;
                bounds.push(tables.item_count());
            }
            classes.push(MemberClass { diagonals, bounds });
        }
        let sums = memory::filled([V::splat(0); 8], groups.len().next_multiple_of(8))?;
        let words = vec![ABSENT; layers::<V>() * V::BITS];
        let block =
            LaneBlock { tables, sums, stride: items.stride, words, bytes: [V::splat(0); 64] };
        Ok(Self { sieved: !(u64::MAX >> class_bits), classes, members: Vec::new(), block })
    }
}

impl<V: Vector> Join for Dense<V> {
    fn run(&mut self, groups: &[Group], tally: &mut dyn Tally, watch: &mut Watch) -> Result<()> {
        if let [only] = &self.classes[..] {
            return self.block.count_groups(groups, only, tally, watch);
        }
        for class in &self.classes {
            let mut bounds = vec![0];
            for (i, group) in groups.iter().enumerate() {
                watch.tick(group.members.len())?;
                let belongs = |member: &u64| member & self.sieved == class.diagonals;
                bounds.push(keep(group.members, &mut self.members, bounds[i], belongs)?);
            }
            let own = |(group, at): (&Group, &[usize])| Group {
                members: &self.members[at[0]..at[1]],
                offset: group.offset,
            };
            let groups =
                memory::collect(groups.len(), groups.iter().zip(bounds.windows(2)).map(own))?;
            self.block.count_groups(&groups, class, tally, watch)?;
        }
        Ok(())
    }
}

/// Copies the wanted ones of `all` to `kept` from `start` on, without a branch. Returns their end.
fn keep<T: Copy + Default>(
    all: &[T],
    kept: &mut Vec<T>,
    start: usize,
    is_wanted: impl Fn(&T) -> bool,
) -> Result<usize> {
    memory::grow(kept, T::default(), start + all.len())?;
    let (kept, mut end) = (&mut kept[..], start);
    for one in all {
        kept[end] = *one;
        end += usize::from(is_wanted(one));
    }
    Ok(end)
}

impl<V: Vector> LaneBlock<V> {
    fn count_groups(
        &mut self,
        groups: &[Group],
        class: &MemberClass,
        tally: &mut dyn Tally,
        watch: &mut Watch,
    ) -> Result<()> {
        let (bounds, stride) = (&class.bounds[..], self.stride);
        for lanes in into_lanes::<V>(groups)?.chunks(V::BITS) {
            let offsets: Vec<u32> = lanes.iter().map(|lane| lane.offset).collect();
            let overflow = &mut |group: usize, lane: usize| {
                tally.add(offsets[lane] + group as u32 * stride, 256)
            };
            for first in (0..lanes[0].members.len()).step_by(layers::<V>()) {
                watch.tick(V::BITS + bounds[bounds.len() - 1] - bounds[0])?;
                self.fill_layers(lanes, first);
                let (tables, sums) = (&self.tables, &mut self.sums);
                with_lookups!(tables, add_matches::<V>(tables, bounds, sums, overflow));
            }
            watch.tick(self.sums.len() / 8 * (V::BITS + offsets.len()))?;
            self.flush(&offsets, tally);
        }
        Ok(())
    }

    /// Puts the members of each lane from `first` on in the tables.
    #[inline(never)]
    fn fill_layers(&mut self, lanes: &[Group], first: usize) {
        let words = &mut self.words[..layers::<V>() * V::BITS];
        for (i, lane) in lanes[..lanes.len().min(V::BITS)].iter().enumerate() {
            let last = lane.members.len() - 1;
            for layer in 0..layers::<V>() {
                // Without a branch, since a lane may end anywhere within a pass.
                let beyond = ABSENT * u64::from(first + layer > last);
                words[layer * V::BITS + i] = lane.members[last.min(first + layer)] | beyond;
            }
        }
        for (layer, block) in words.chunks_exact_mut(V::BITS).enumerate() {
            block[lanes.len()..].fill(ABSENT);
            self.tables.fill(layer, block);
        }
    }

    /// Hands the sums to `tally`, and clears them.
    fn flush(&mut self, offsets: &[u32], tally: &mut dyn Tally) {
        for (i, eight) in self.sums.as_chunks_mut().0.iter_mut().enumerate() {
            V::run(
                #[inline(always)]
                || take_bytes(eight, &mut self.bytes, &mut self.words),
            );
            tally.add_bytes(&self.words, offsets, 8 * i as u32 * self.stride, self.stride);
        }
    }
}
