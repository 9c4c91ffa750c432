//! `find` at its limits: time, cancellation, size and memory.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use queenside::{Cancel, ErrorKind, Find, Puzzle, find};

use crate::finding::{board, is_among};

pub fn after_polls(count: u32) -> Cancel {
    let polls = AtomicU32::new(0);
    Cancel::when(move || polls.fetch_add(1, Relaxed) >= count)
}

/// One job for each engine, none of which would end soon.
fn endless_jobs() -> [Find<'static>; 5] {
    let huge = 100_000_000;
    [
        Find::new(huge),
        Find::new(huge).seed(1),
        Find::new(Puzzle::new(huge).unwrap().with_queens([(5, 5)]).unwrap()),
        Find::new(board(150, |row, column| is_among(6, row, column))),
        // Squared distances from the two long diagonals sum to the same in every solution, which
        // rules this board out, but no engine knows that.
        Find::new(board(200, |row, column| {
            row.abs_diff(column).min((row + column).abs_diff(199)) > 45
        })),
    ]
}

#[test]
fn giving_up_is_never_reported_as_none() {
    for job in endless_jobs() {
        let error = job.timeout(Duration::from_millis(10)).run().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TimedOut);
        assert!(error.to_string().starts_with("gave up"));
    }
    assert!(Find::new(50).seed(1).timeout(Duration::MAX).run().unwrap().is_some());
}

#[test]
fn every_engine_can_be_cancelled() {
    for job in endless_jobs() {
        assert_eq!(job.cancel(&after_polls(200)).run().unwrap_err().kind(), ErrorKind::Cancelled);
    }
}

#[test]
fn the_largest_board_streams_and_a_larger_one_is_refused() {
    let puzzle = Puzzle::new(Puzzle::MAX_SIZE).unwrap().with_blocked([(0, 0)]).unwrap();
    let columns = Find::new(&puzzle).columns().unwrap().unwrap();
    assert_eq!(columns.len(), 1_000_000_000);
    assert!(columns.take(3).eq([1, 3, 5]));
    assert_eq!(
        find(puzzle.with_queens([(1, 1), (999_999_999, 999_999_999)]).unwrap()).unwrap(),
        None
    );
    assert_eq!(find(Puzzle::MAX_SIZE + 1).unwrap_err().kind(), ErrorKind::Limit);
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error() {
    if std::env::var_os("QUEENSIDE_TEST_IS_CRAMPED").is_none() {
        // Run this test again, in a process that may map only 2 GB.
        let child = std::process::Command::new("sh")
            .args(["-c", "ulimit -v 2000000 && exec \"$0\" too_little_memory_is_an_error"])
            .arg(std::env::current_exe().unwrap())
            .env("QUEENSIDE_TEST_IS_CRAMPED", "1")
            .output()
            .unwrap();
        return assert!(String::from_utf8_lossy(&child.stdout).contains("1 passed"), "{child:?}");
    }
    let size = Puzzle::MAX_SIZE;
    let puzzle = Puzzle::new(size).unwrap().with_queens([(5, 5)]).unwrap();
    for job in [Find::new(size), Find::new(size).seed(1), Find::new(&puzzle)] {
        assert_eq!(job.run().unwrap_err().kind(), ErrorKind::OutOfMemory);
    }
    let verdict = queenside::Check::new(puzzle).run().unwrap();
    assert_eq!(verdict.missing_rows().unwrap_err().kind(), ErrorKind::OutOfMemory);
}
