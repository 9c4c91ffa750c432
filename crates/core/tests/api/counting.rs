//! `count`: its totals, its options and its refusals.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;

use queenside::{Cancel, Count, ErrorKind, Method, Progress, Puzzle, count};

use crate::listing::METHODS;
use crate::published::published;

fn total(count: Count) -> u128 {
    count.run().unwrap().total()
}

#[test]
fn every_method_gives_the_published_counts() {
    for (method, size) in METHODS.into_iter().flat_map(|m| (1..=11).map(move |size| (m, size))) {
        let count = || Count::new(size).method(method);
        assert_eq!(total(count()), published("all", size), "{method}, N = {size}");
        assert_eq!(total(count().unique(true)), published("unique", size), "{method}, N = {size}");
    }
    for unique in [false, true] {
        assert_eq!(
            METHODS.map(|method| total(Count::new(0).method(method).unique(unique))),
            [1; 3]
        );
    }
}

#[test]
fn a_total_may_pass_32_bits() {
    assert_eq!(count(19).unwrap(), 4_968_057_848);
}

#[test]
fn lightly_constrained_counts_add_up_to_the_published_one() {
    // No solution has a queen in two corners, and by symmetry each corner has as many.
    let board = || Puzzle::new(15).unwrap();
    let cornerless = count(board().with_blocked([(0, 0), (0, 14), (14, 0), (14, 14)]).unwrap());
    let cornered = count(board().with_queens([(0, 0)]).unwrap());
    assert_eq!(cornerless.unwrap() + 4 * cornered.unwrap(), published("all", 15));
}

#[test]
fn heavy_constraints_go_to_the_search() {
    let solution = queenside::find(30).unwrap().unwrap();
    let queens = (0..).zip(solution.columns().iter().copied()).take(11);
    let puzzle = Puzzle::new(30).unwrap().with_queens(queens).unwrap();
    let heavy = Count::new(&puzzle).run().unwrap();
    let listed = queenside::solutions(&puzzle).unwrap().count() as u128;
    assert_eq!((heavy.engine(), heavy.total()), ("in-order", listed));
}

#[test]
fn the_answers_of_puzzle_sites_hold() {
    let board = || Puzzle::new(8).unwrap();
    let cses_1624 = board().with_blocked([(2, 2), (5, 5), (5, 6), (6, 3)]).unwrap();
    let of_1850 = board().with_queens([(4, 1), (3, 3)]).unwrap();
    let attacking = board().with_queens([(0, 0), (7, 7)]).unwrap();
    for method in METHODS {
        let totals =
            [&cses_1624, &of_1850, &attacking].map(|p| total(Count::new(p).method(method)));
        assert_eq!(totals, [65, 2, 0], "{method}");
    }
}

#[test]
fn any_number_of_threads_gives_the_same_total() {
    for threads in [1, 2, 7, usize::MAX] {
        let counted = Count::new(14).threads(threads).run().unwrap();
        assert_eq!(counted.total(), published("all", 14));
        assert!((1..=threads).contains(&counted.threads()));
        assert_eq!(counted.threads() > 1, threads > 1);
    }
}

#[test]
fn a_small_job_starts_no_thread() {
    for size in 0..=12 {
        assert_eq!(Count::new(size).threads(8).run().unwrap().threads(), 1, "N = {size}");
    }
}

#[test]
fn progress_rises_to_one() {
    for count in [Count::new(16), Count::new(12).method(Method::Stack), Count::new(3)] {
        let mut reports: Vec<Progress> = Vec::new();
        count.progress(|report| reports.push(report)).run().unwrap();
        assert!(reports.is_sorted_by_key(|report| (report.fraction(), report.elapsed())));
        assert!(reports[0].fraction() >= 0.0);
        assert_eq!(reports.last().unwrap().fraction(), 1.0);
    }
}

#[test]
fn every_engine_reports_and_polls_on_the_calling_thread_and_stops() {
    let blocked = |size| Puzzle::new(size).unwrap().with_blocked([(1, 1)]).unwrap();
    let jobs = [
        (Puzzle::new(24).unwrap(), Method::Auto),
        (Puzzle::new(30).unwrap(), Method::Recursive),
        (Puzzle::new(30).unwrap(), Method::Stack),
        (blocked(22), Method::Auto),
        (blocked(64), Method::Auto),
    ];
    for (puzzle, method) in jobs {
        let (caller, reports) = (thread::current().id(), AtomicU32::new(0));
        let cancel = Cancel::when(move || {
            assert_eq!(thread::current().id(), caller);
            false
        });
        let count = Count::new(puzzle).method(method).cancel(&cancel).progress(|report| {
            assert!(report.fraction() < 1.0);
            if reports.fetch_add(1, Relaxed) == 1 {
                cancel.cancel();
            }
        });
        assert_eq!(count.run().unwrap_err().kind(), ErrorKind::Cancelled);
    }
}

#[test]
#[should_panic(expected = "in the callback")]
fn a_panic_in_a_callback_ends_the_threads() {
    let _ = Count::new(24).progress(|_| panic!("in the callback")).run();
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let blocked = |size| Puzzle::new(size).unwrap().with_blocked([(0, 0)]).unwrap();
    let refusals = [
        (Count::new(31), ErrorKind::Limit, "N = 30"),
        (Count::new(31).method(Method::Stack), ErrorKind::Limit, "N = 30"),
        (Count::new(u32::MAX), ErrorKind::Limit, "N = "),
        (Count::new(blocked(65)), ErrorKind::Limit, "64 open rows"),
        (Count::new(blocked(65)).method(Method::Stack), ErrorKind::Limit, "64 open rows"),
        (Count::new(blocked(257)).method(Method::Stack), ErrorKind::Limit, "N = 256"),
        (Count::new(blocked(8)).unique(true), ErrorKind::Invalid, "empty board"),
        (Count::new(8).shard(4, 4), ErrorKind::Invalid, "from 0 to 3"),
        (Count::new(8).shard(0, 0), ErrorKind::Invalid, "at least one shard"),
        (Count::new(8).shard(0, 2).unique(true), ErrorKind::Invalid, "unique"),
        (Count::new(3).shard(0, 2), ErrorKind::Invalid, "N = 4"),
        (Count::new(blocked(8)).shard(0, 2), ErrorKind::Invalid, "empty board"),
    ];
    for (count, kind, cause) in refusals {
        let error = count.run().unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error:?}");
    }
}
