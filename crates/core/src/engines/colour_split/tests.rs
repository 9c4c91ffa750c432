//! The tiles against definitions that share no code with them.

use proptest::prelude::*;

use std::sync::Arc;

use super::*;
use crate::List;
use crate::board::Puzzle;
use crate::board::{Diagonal, Method};
use crate::engines::seeded;
use crate::runtime::Watch;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, ErrorKind};
use crate::units::Unit;
use crate::units::naive::{plain_terms, plain_value};
use crate::units::{EVEN, Lines, ODD, Scheme};

fn empty(size: u32, path: VectorPath) -> Tiles {
    Tiles::new(Scheme::new(size), &Puzzle::new(size).unwrap(), path)
}

/// Every path with the tuned settings, and with each join forced on whole and on tiny tiles.
fn variants(make: impl Fn(VectorPath) -> Tiles) -> Vec<Tiles> {
    let mut boards = Vec::new();
    for path in VectorPath::available() {
        boards.push(make(path));
        for (dense_up_to, is_tiny) in [(0.0, false), (99.0, false), (0.0, true), (99.0, true)] {
            let mut board = make(path);
            let tuning = &mut board.tuning;
            tuning.dense_up_to = dense_up_to;
            if is_tiny {
                (tuning.slice_cells, tuning.tile_cells) = (150, 150);
                (tuning.slice_members, tuning.tile_members) = (3000, 3000);
                (tuning.class_group, tuning.bucket_members) = (2, 1);
            }
            boards.push(board);
        }
    }
    boards
}

fn total(board: &Tiles) -> u128 {
    TileWorker::new(board).sum(0..board.scheme.unit_count(), &mut Watch::default()).unwrap()
}

#[test]
fn every_unit_of_small_boards_has_its_defined_value() {
    for size in 4..=12 {
        let values: Vec<_> =
            Scheme::new(size).units_from(0).map(|unit| plain_value(size, unit)).collect();
        for board in variants(|path| empty(size, path)) {
            let mut worker = TileWorker::new(&board);
            for (unit, &value) in (0..).zip(&values) {
                assert_eq!(
                    worker.sum(unit..unit + 1, &mut Watch::default()).unwrap(),
                    value,
                    "N = {size}, unit {unit}"
                );
            }
            assert_eq!(total(&board), values.iter().sum(), "N = {size}");
        }
    }
}

#[test]
fn light_units_of_large_boards_have_their_defined_values() {
    // The first units of a class keep the fewest column sets.
    for (size, class) in [(24, 6), (24, 7), (28, 7)] {
        let board = empty(size, VectorPath::fastest());
        let mut first = 0;
        while board.scheme.units_from(first).next().unwrap().rows[ODD].count_ones() < class {
            first = board.scheme.run_around(first).end;
        }
        let mut worker = TileWorker::new(&board);
        let number = (first..)
            .find(|&unit| worker.sum(unit..unit + 1, &mut Watch::default()).unwrap() > 0)
            .unwrap();
        let value = plain_value(size, board.scheme.units_from(number).next().unwrap());
        for board in variants(|path| empty(size, path)) {
            let sum =
                TileWorker::new(&board).sum(number..number + 1, &mut Watch::default()).unwrap();
            assert_eq!(sum, value, "N = {size}, unit {number}");
        }
    }
}

/// Their groups are long enough to need 32-bit cells.
#[test]
fn slices_of_heavy_units_have_their_defined_values() {
    let cancel = Cancel::new();
    for (size, rows) in [(28, [0x1333, 0x2cc9]), (30, [0x2a55, 0x5329])] {
        let unit = Unit { rows, weight: 4 };
        let class = rows[ODD].count_ones();
        let class_lists = empty(size, VectorPath::fastest()).class_lists(class);
        let sets = [EVEN, ODD].map(|parity| class_lists.class.kept(rows[EVEN], parity).len());
        let sets = sets.map(|kept| kept - 3..kept);
        let columns = |parity: usize| {
            class_lists.class.column_sets[parity][sets[parity].clone()]
                .iter()
                .map(|set| set.columns)
                .collect()
        };
        let value = plain_terms(size, unit, [columns(EVEN), columns(ODD)]);
        assert!(value > 0);
        for board in variants(|path| empty(size, path)) {
            let (slice, watch) = (
                tile::Slice { even_rows: rows[EVEN], inner: EVEN, sets: sets.clone() },
                &mut Watch::start(&cancel).unwrap(),
            );
            let mut tiler =
                tile::Tiler::new(&board, Arc::clone(&class_lists), slice, watch).unwrap();
            assert_eq!(
                tiler.sum(&[unit], &mut Default::default(), watch).unwrap(),
                value,
                "N = {size}"
            );
        }
    }
}

#[test]
fn both_joins_reach_the_published_counts() {
    // OEIS A000170.
    for (size, count) in [(13, 73_712), (14, 365_596)] {
        for board in variants(|path| empty(size, path)) {
            assert_eq!(total(&board), count);
        }
    }
}

#[test]
fn a_cancelled_worker_can_be_used_again() {
    for board in variants(|path| empty(15, path)).iter().step_by(5) {
        let mut worker = TileWorker::new(board);
        let polls = std::sync::atomic::AtomicU32::new(0);
        let cancel =
            Cancel::when(move || polls.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 3);
        let all = 0..board.scheme.unit_count();
        assert_eq!(
            worker.sum(all.clone(), &mut Watch::start(&cancel).unwrap()).unwrap_err().kind(),
            ErrorKind::Cancelled
        );
        assert_eq!(worker.sum(all, &mut Watch::default()).unwrap(), 2_279_184);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn constrained_counts_match_the_textbook(
        size in 4..=10_u32,
        queens in prop::collection::vec((0..10_u32, 0..10_u32), 0..3),
        blocked in prop::collection::vec((0..10_u32, 0..10_u32), 0..12),
        sums in prop::collection::vec(0..7_u32, 0..2),
    ) {
        let on_board = |&(row, column): &(u32, u32)| (row % size, column % size);
        let puzzle = Puzzle::new(size).unwrap()
            .with_queens(queens.iter().map(on_board)).unwrap()
            .with_blocked(blocked.iter().map(on_board)).unwrap()
            .with_excluded(sums.into_iter().map(Diagonal::Sum)).unwrap();
        let expected = List::new(&puzzle).method(Method::Recursive).run().unwrap().count();
        let scheme = Scheme::over(Lines { size, symmetric: false });
        for board in variants(|path| Tiles::new(scheme.clone(), &puzzle, path)) {
            prop_assert_eq!(total(&board), expected as u128);
        }
    }
}
