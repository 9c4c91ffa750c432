//! `count`: its totals, its threads and its progress.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;

use queenside::{Cancel, Control, Count, ErrorKind, Method, Progress, Puzzle, Sampler, count};

use crate::listing::METHODS;
use crate::published::published;

fn total(count: Count) -> u128 {
    count.run().unwrap().total()
}

#[test]
fn every_method_gives_the_published_counts() {
    for (method, size) in METHODS.into_iter().flat_map(|m| (0..=11).map(move |size| (m, size))) {
        let count = || Count::new(size).method(method);
        assert_eq!(total(count()), published("all", size), "{method}, N = {size}");
        let listed = queenside::List::new(size).method(method).run().unwrap();
        assert_eq!(listed.count() as u128, published("all", size), "{method}, N = {size}");
        assert_eq!(total(count().unique(true)), published("unique", size), "{method}, N = {size}");
    }
}

#[test]
fn a_total_may_pass_32_bits() {
    assert_eq!(count(19).unwrap(), 4_968_057_848);
}

#[test]
fn light_constraints_go_to_the_split_and_add_up_to_the_published_count() {
    // No solution has a queen in two corners, and by symmetry each corner has as many.
    let board = || Puzzle::new(15).unwrap();
    let cornerless = board().with_blocked([(0, 0), (0, 14), (14, 0), (14, 14)]).unwrap();
    let light = Count::new(cornerless).run().unwrap();
    let cornered = count(board().with_queens([(0, 0)]).unwrap()).unwrap();
    assert_eq!(light.total() + 4 * cornered, published("all", 15));
    assert_eq!(light.engine(), "colour-split");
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
    let cores = thread::available_parallelism().unwrap().get();
    for threads in [1, 2, 7, usize::MAX] {
        let counted = Count::new(14).threads(threads).run().unwrap();
        assert_eq!(counted.total(), published("all", 14));
        assert!((1..=threads.min(2 * cores)).contains(&counted.threads()));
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
    let jobs: [fn(Control) -> _; 3] = [
        |control| Count::new(16).control(control).run().is_ok(),
        |control| Count::new(12).method(Method::Stack).control(control).run().is_ok(),
        |control| Sampler::new(16).count(99).control(control).run().is_ok(),
    ];
    for job in jobs {
        let mut reports: Vec<Progress> = Vec::new();
        assert!(job(Control::new().progress(|report| reports.push(report))));
        assert!(reports.is_sorted_by_key(|report| (report.fraction(), report.elapsed())));
        assert!(reports[0].fraction() >= 0.0 && reports.last().unwrap().fraction() == 1.0);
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
