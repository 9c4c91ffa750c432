//! Both joins against trying every pair.

use std::sync::Arc;

use proptest::prelude::*;

use super::super::cells::{CELLS_A_LANE, Fill, MAX_ITEM_OFFSET};
use super::super::list::{Placement, PlacementList};
use super::super::quarter::Quarter;
use super::super::tuning::Tuning;
use super::*;
use crate::board::Puzzle;
use crate::engines::seeded;
use crate::runtime::Cancel;
use crate::runtime::vector::VectorPath;
use crate::units::{Class, EVEN, Lines};

proptest! {
    #![proptest_config(seeded(8))]

    /// The members take few diagonals, so that sums overflow the dense join's digits and the hits
    /// fill the sparse join's queue. Two lists end with groups that the tile leaves out.
    #[test]
    fn crowded_cells_hold_every_pair(
        rows in prop::sample::subsequence((0..15).collect::<Vec<u32>>(), 4..=6),
        members in prop::collection::vec(prop::collection::vec(any::<[u64; 4]>(), 100..400), 20),
    ) {
        let (lines, cancel) = (Lines { size: 30, symmetric: true }, Cancel::new());
        let watch = &mut Watch::start(&cancel).unwrap();
        let quarter = &Quarter::all(lines, &Puzzle::new(30).unwrap())[EVEN][EVEN];
        let sets = &Class::new(lines, rows.len() as u32).column_sets[EVEN];
        let rows = rows.iter().map(|row| 1 << row).sum();
        let list = &PlacementList::new(quarter, rows, &sets[sets.len() - 8..], watch).unwrap();
        let unused = 64 - quarter.diagonal_count;
        let thin = |&[a, b, c, d]: &[u64; 4]| (a & b & c & d) << unused;
        let members: Vec<Vec<u64>> = members.iter().map(|group| group.iter().map(thin).collect()).collect();

        let mut expected = Vec::new();
        for members in &members {
            for items in list.groups() {
                let partners = |item: &Placement| members.iter().filter(|&member| member & item.diagonals == 0).count() as i32;
                expected.push(items.iter().map(partners).sum::<i32>());
            }
        }
        prop_assert!(expected.iter().any(|&pairs| pairs > 1000));
        expected.extend([0; CELLS_A_LANE]);

        let typical = Typical { item_group: 50, member_group: 250, member_list: 3000 };
        for class_size in [8, 9999] {
            let tuning = &Tuning { class_group: class_size, bucket_members: class_size, ..Tuning::MEASURED };
            for kernels in VectorPath::available().into_iter().map(VectorPath::make::<Kernels>) {
                for prepare in [kernels.dense, kernels.sparse] {
                    let mut join = prepare(&Items { quarter, rows, list, stride: 1, typical, tuning }, watch).unwrap();
                    let mut cells = vec![0; expected.len()];
                    let arrange = |own: &[Vec<u64>]| {
                        let list = PlacementList::of_groups(own.iter().chain(&members[..2]));
                        Arc::new(join.arrange(list, watch).unwrap())
                    };
                    let lists = &Vec::from_iter(members.chunks(10).map(arrange));
                    let tile = TileMembers { lists, groups: 10, stride: 8, per_list: 80 };
                    join.run(tile, &mut Fill(&mut cells), watch).unwrap();
                    prop_assert_eq!(&cells, &expected);
                }
            }
        }
    }
}

#[test]
fn a_visit_names_the_pairs_of_more_items_than_one_join_takes() {
    let (lines, watch) = (Lines { size: 12, symmetric: false }, &mut Watch::default());
    let [[even, _], [_, odd]] = &Quarter::all(lines, &Puzzle::new(12).unwrap());
    let sets = &Class::new(lines, 3).column_sets[EVEN];
    let [items, members] = [even, odd].map(|quarter| -> Vec<Placement> {
        let list = PlacementList::new(quarter, 0b10101, sets, watch).unwrap();
        list.groups().flatten().copied().collect()
    });
    let items: Vec<_> = items.into_iter().cycle().take(MAX_ITEM_OFFSET + 999).collect();
    let (members, mut pairs) = (&members[..3], Vec::new());
    let prepare = VectorPath::fastest().make::<Kernels>().visit;
    let mut join = prepare(even, 0b10101, &items, watch).unwrap();
    join.run(members, &mut Vec::new(), &mut |some| pairs.extend_from_slice(some), watch).unwrap();
    pairs.sort_unstable();
    let is_pair = |&[i, j]: &Pair| items[i as usize].diagonals & members[j as usize].diagonals == 0;
    let all = (0..items.len() as u32).flat_map(|item| (0..3).map(move |member| [item, member]));
    assert!(pairs.iter().copied().eq(all.filter(is_pair)));
    assert!(pairs.last().unwrap()[0] as usize > MAX_ITEM_OFFSET);
}
