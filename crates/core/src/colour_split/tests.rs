//! The counter against definitions that share no code with it.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::vocabulary::{Cancel, Diagonal, ErrorKind};
use crate::{List, Method};

/// How the queens of one colour can stand on `rows`: the ways for each set of columns.
fn ways(size: u32, colour: u32, rows: u32, allowed: &dyn Fn(u32) -> bool) -> HashMap<u32, u128> {
    fn place(job: (u32, u32), rows: u32, taken: [u64; 3], found: &mut dyn FnMut(u32)) {
        if rows == 0 {
            return found(taken[0] as u32);
        }
        let ((size, colour), row) = (job, rows.trailing_zeros());
        for column in ((row + colour) % 2..size).step_by(2) {
            let lines = [1 << column, 1 << (row + column), 1 << (size + row - column)];
            if (0..3).all(|i| taken[i] & lines[i] == 0) {
                place(job, rows & (rows - 1), [0, 1, 2].map(|i| taken[i] | lines[i]), found);
            }
        }
    }
    let mut ways = HashMap::new();
    place((size, colour), rows, [0; 3], &mut |columns| {
        if allowed(columns) {
            *ways.entry(columns).or_default() += 1;
        }
    });
    ways
}

/// A unit's value straight from its definition, by backtracking on each colour.
fn plain_value(size: u32, unit: scheme::Unit) -> u128 {
    let lines = Lines { size, symmetric: true };
    let of_parity =
        |set: u32, parity: u32| (0..15).map(|i| (set >> (2 * i + parity) & 1) << i).sum();
    let rows: u32 =
        (0..size).map(|row| (unit.rows[row as usize % 2] >> (row / 2) & 1) << row).sum();
    let all = (1 << size) - 1;
    let (light, dark) = (ways(size, 0, rows, &|_| true), ways(size, 1, all ^ rows, &|_| true));
    let term = |(&columns, &light): (&u32, &u128)| {
        let top =
            lines.rank(of_parity(columns, 0), EVEN).max(lines.rank(of_parity(columns, 1), ODD));
        let weight = u128::from(top < unit.rows[EVEN]) + u128::from(top <= unit.rows[EVEN]);
        weight * light * dark.get(&(all ^ columns)).unwrap_or(&0)
    };
    u128::from(unit.weight) * light.iter().map(term).sum::<u128>()
}

/// Every path with the tuned settings, and with each join forced on whole and on tiny tiles.
fn variants(make: impl Fn(Path) -> Counter) -> Vec<Counter> {
    let tiny = TileLimits { cells: 150, members: 300 };
    let mut counters = Vec::new();
    for path in Path::available() {
        counters.push(make(path));
        for (dense_up_to, limits) in
            [(0.0, TileLimits::TUNED), (99.0, TileLimits::TUNED), (0.0, tiny), (99.0, tiny)]
        {
            let mut counter = make(path);
            (counter.kernels.dense_up_to, counter.limits) = (dense_up_to, limits);
            counters.push(counter);
        }
    }
    counters
}

fn total(counter: &Counter) -> u128 {
    counter.worker().sum(0..counter.unit_count(), &Cancel::new()).unwrap()
}

#[test]
fn every_unit_of_small_boards_has_its_defined_value() {
    for size in 4..=12 {
        let values: Vec<_> =
            Scheme::new(size).units_from(0).map(|unit| plain_value(size, unit)).collect();
        for counter in variants(|path| Counter::new(size, path)) {
            let mut worker = counter.worker();
            for (unit, &value) in (0..).zip(&values) {
                assert_eq!(
                    worker.sum(unit..unit + 1, &Cancel::new()).unwrap(),
                    value,
                    "N = {size}, unit {unit}"
                );
            }
            assert_eq!(total(&counter), values.iter().sum(), "N = {size}");
        }
    }
}

#[test]
fn both_joins_reach_the_published_counts() {
    // OEIS A000170.
    for (size, count) in [(13, 73_712), (14, 365_596)] {
        for counter in variants(|path| Counter::new(size, path)) {
            assert_eq!(total(&counter), count);
        }
    }
}

#[test]
fn a_cancelled_worker_can_be_used_again() {
    for counter in variants(|path| Counter::new(15, path)).iter().step_by(5) {
        let mut worker = counter.worker();
        let polls = std::sync::atomic::AtomicU32::new(0);
        let cancel =
            Cancel::when(move || polls.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 3);
        let all = 0..counter.unit_count();
        assert_eq!(worker.sum(all.clone(), &cancel).unwrap_err().kind(), ErrorKind::Cancelled);
        assert_eq!(worker.sum(all, &Cancel::new()).unwrap(), 2_279_184);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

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
        for counter in variants(|path| Counter::constrained(&puzzle, path)) {
            prop_assert_eq!(total(&counter), expected as u128);
        }
    }
}
