//! What every verb refuses, with the kind and the cause.

use std::time::Duration;

use queenside::ErrorKind::{Checkpoint, Invalid, Limit, OutOfMemory};
use queenside::*;

use crate::other_rules::empty;

fn blocked(size: u32) -> Puzzle {
    Puzzle::new(size).unwrap().with_blocked([(0, 1)]).unwrap()
}

fn rows_as_regions() -> Puzzle {
    crate::hopeless::rows_as_regions(Puzzle::new(5).unwrap())
}

#[track_caller]
fn assert_fails<T>(outcome: Result<T>, kind: ErrorKind, cause: &str) {
    let error = outcome.map(drop).unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(cause), "{error:?}");
}

#[test]
fn a_job_past_its_limit_names_it() {
    let by_stack = |puzzle: Puzzle| Count::new(puzzle).method(Method::Stack).run();
    assert_fails(find(Puzzle::MAX_SIZE + 1), Limit, "N = 1000000000");
    assert_fails(count(31), Limit, "approximate");
    assert_fails(count(blocked(65)), Limit, "64 open rows");
    assert_fails(by_stack(empty(31, Rules::Classic)), Limit, "N = 30");
    assert_fails(by_stack(blocked(65)), Limit, "64 open rows");
    assert_fails(by_stack(blocked(257)), Limit, "N = 256");
    assert_fails(solutions(65), Limit, "64 open rows");
    assert_fails(List::new(257).method(Method::Recursive).run(), Limit, "N = 256");
    assert_fails(trace(257), Limit, "N = 256");
    assert_fails(estimate(31), Limit, "approximate");
    assert_fails(approximate(10_001), Limit, "N = 10000");
    assert_fails(heatmap(31), Limit, "N = 30");
    assert_fails(heatmap(blocked(1025)), Limit, "N = 1024");
    assert_fails(hint(1025), Limit, "N = 1024");
    assert_fails(rank(&find(40).unwrap().unwrap()), Limit, "N = 30");
    assert_fails(sample(blocked(40), 1), Limit, "use find");
    assert_fails(sample(0, usize::MAX), Limit, "further seeds");
    assert_fails(sample(8, usize::MAX), OutOfMemory, "memory");
    assert_fails(explain(65), Limit, "N = 64");
    assert_fails(generate(65), Limit, "N = 64");
    assert_fails(blocked(65).with_regions(0..), Limit, "N = 64");
}

#[test]
fn a_job_that_makes_no_sense_says_why() {
    for puzzle in [blocked(8), rows_as_regions()] {
        assert_fails(Count::new(&puzzle).unique(true).run(), Invalid, "rotation or reflection");
        assert_fails(List::new(&puzzle).unique(true).run(), Invalid, "rotation or reflection");
    }
    assert_fails(Count::new(8).shard(4, 4).run(), Invalid, "from 0 to 3");
    assert_fails(Count::new(8).shard(0, 0).run(), Invalid, "at least one shard");
    assert_fails(Count::new(8).shard(0, 2).unique(true).run(), Invalid, "unique");
    assert_fails(Count::new(12).engine(Engine::Joins).plan(), Invalid, "engine");
    assert_fails(Estimator::new(20).duration(Duration::ZERO).run(), Invalid, "above zero");
    assert_fails(Approximator::new(8).duration(Duration::ZERO).run(), Invalid, "above zero");
    assert_fails(Approximator::new(8).runs(0).run(), Invalid, "above zero");
    assert_fails(check(&[1, 3, 4, 2]), Invalid, "row 2 is off the 4 x 4 board");
    assert_fails(rank(&[0, 1, 2, 3]), Invalid, "attacks");
    assert_fails(Ranker::new(blocked(4), &[1, 3, 0, 2]).run(), Invalid, "blocked");
    assert_fails(attacking_pairs(&[0, 1, 1, -1], 2), Invalid, "row 1 of board 1");
    assert_fails(attacking_pairs(&[2, 1], 2), Invalid, "row 0 of board 0");
    assert_fails(attacking_pairs(&[0, 1, 1], 2), Invalid, "whole boards");
    assert_fails(attacking_pairs(&[0], 0), Invalid, "whole boards");
    assert_fails(blocked(4).with_regions((0..16).map(|at| at % 3)), Invalid, "3 regions");
    assert_fails(blocked(4).with_regions(0..4), Invalid, "got 4");
    assert_fails(blocked(4).with_regions(0..), Invalid, "got more");
    assert_fails(blocked(4).with_rules(Rules::Regions), Invalid, "need a grid");
}

#[test]
fn a_count_without_units_takes_no_option_of_a_long_run_and_makes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    let jobs: [(fn() -> _, &str); 6] = [
        (|| Count::new(3), "N = 4"),
        (|| Count::new(blocked(8)), "empty board"),
        (|| Count::new(empty(11, Rules::Toroidal)), "the classic rules"),
        (|| Count::new(rows_as_regions()), "the classic rules"),
        (|| Count::new(8).method(Method::Stack), "auto method"),
        (|| Count::new(12).symmetry(Symmetry::HalfTurn), "one symmetry"),
    ];
    for (job, need) in jobs {
        assert_fails(job().checkpoint(&path).run(), Checkpoint, need);
        assert_fails(job().shard(0, 2).run(), Invalid, need);
        assert_fails(job().engine(Engine::Strips).run(), Invalid, need);
    }
    // A plan takes a small board, and counts it by itself.
    jobs[1..].iter().for_each(|(job, need)| assert_fails(job().plan(), Invalid, need));
    assert!(Count::new(8).threads(0).checkpoint(&path).run().is_err() && !path.exists());
}
