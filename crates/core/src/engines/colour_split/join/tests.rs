//! Both joins against trying every pair.

use proptest::prelude::*;

use super::super::cells::Fill;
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
    /// fill the sparse join's queue.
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
        let groups: Vec<_> = members.iter().zip(0..).map(|(members, i)| Group { members, offset: 8 * i }).collect();

        let mut expected = Vec::new();
        for members in &members {
            for items in list.groups() {
                let partners = |item: &Placement| members.iter().filter(|&member| member & item.diagonals == 0).count() as u32;
                expected.push(items.iter().map(partners).sum::<u32>());
            }
        }
        prop_assert!(expected.iter().any(|&pairs| pairs > 1000));

        for class_size in [8, 9999] {
            let tuning = &Tuning { class_group: class_size, class_items: class_size, ..Tuning::MEASURED };
            for kernels in VectorPath::available().into_iter().map(VectorPath::make::<Kernels>) {
                for prepare in [kernels.dense, kernels.sparse] {
                    let mut join = prepare(&Items { quarter, rows, list, stride: 1, tuning }, watch).unwrap();
                    let mut cells = vec![0_u32; expected.len()];
                    join.run(&groups, &mut Fill(&mut cells), watch).unwrap();
                    prop_assert_eq!(&cells, &expected);
                }
            }
        }
    }
}
