//! `solutions` and `List`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queenside::{Diagonal, ErrorKind, IntoPuzzle, List, Method, Puzzle, Rules, Solution};

use crate::controlling::after_polls;

pub const METHODS: [Method; 3] = [Method::Auto, Method::Recursive, Method::Stack];

pub fn listed(puzzle: impl IntoPuzzle, method: Method) -> Vec<Solution> {
    List::new(puzzle).method(method).run().unwrap().collect()
}

pub fn constrained(bare: impl Strategy<Value = Puzzle>) -> impl Strategy<Value = Puzzle> {
    bare.prop_flat_map(|bare| {
        let n = bare.size();
        let squares = move |most| prop::collection::vec((0..n, 0..n), 0..=most);
        let diagonal = prop_oneof![
            (0..2 * n - 1).prop_map(Diagonal::Sum),
            (1 - n as i32..n as i32).prop_map(Diagonal::Difference),
        ];
        // Every diagonal of a torus holds a queen.
        let most = if bare.rules() == Rules::Toroidal { 1 } else { 2 };
        (squares(2), squares(n as usize), prop::collection::vec(diagonal, 0..=most)).prop_map(
            move |(queens, blocked, excluded)| {
                let puzzle = bare.clone().with_queens(queens).unwrap();
                puzzle.with_blocked(blocked).unwrap().with_excluded(excluded).unwrap()
            },
        )
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(8);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A solution of a large board, with the queens of some rows lifted.
fn reopened(size: u32, is_open: impl Fn(u32) -> bool) -> Puzzle {
    let solution = queenside::find(size).unwrap().unwrap();
    let queens = (0..).zip(solution.into_columns()).filter(|&(row, _)| !is_open(row));
    Puzzle::new(size).unwrap().with_queens(queens).unwrap()
}

#[test]
fn open_rows_may_lie_anywhere_on_a_large_board() {
    for (size, stride) in [(24, 2), (40, 4), (64, 7), (65, 7), (120, 15), (256, 37)] {
        let puzzle = reopened(size, |row| row % stride == 0);
        let all = listed(&puzzle, Method::Auto);
        assert!(!all.is_empty(), "N = {size}");
        assert_eq!(listed(&puzzle, Method::Recursive), all);
        assert_eq!(listed(&puzzle, Method::Stack), all);
    }
    let puzzle = reopened(100_000, |row| row % 3300 == 7);
    let first = queenside::solutions(&puzzle).unwrap().next().unwrap();
    assert!(puzzle.solution(first.into_columns()).is_ok());
}

/// The first solutions, pausing after every `patience` polls, and the number of pauses.
fn first(puzzle: &Puzzle, method: Method, count: usize, patience: u32) -> (Vec<Vec<u32>>, u32) {
    let mut listing = List::new(puzzle).method(method).run().unwrap();
    let (mut found, mut pauses) = (Vec::new(), 0);
    while found.len() < count {
        match listing.try_next(&after_polls(patience)) {
            Ok(Some(columns)) => found.push(columns.to_vec()),
            Ok(None) => {
                assert_eq!(listing.next(), None);
                break;
            }
            Err(error) if error.kind() == ErrorKind::Cancelled => pauses += 1,
            Err(error) => panic!("{error}"),
        }
    }
    (found, pauses)
}

#[test]
fn skipping_dead_ends_misses_no_solution() {
    // Solutions are scarce at the start of these searches, which is when dead ends are skipped.
    let spread = reopened(70, |row| row % 4 == 1);
    for puzzle in [Puzzle::new(20).unwrap(), Puzzle::new(22).unwrap(), spread] {
        let expected = first(&puzzle, Method::Stack, 5, u32::MAX).0;
        assert_eq!(expected.len(), 5);
        for patience in [u32::MAX, 1] {
            assert_eq!(first(&puzzle, Method::Auto, 5, patience).0, expected);
        }
    }
}

#[test]
fn an_impossible_corner_is_noticed_from_the_top() {
    // The last two rows have one column between them, which filling rows would never get to see.
    for size in [40, 100] {
        let kept = queenside::find(size).unwrap().unwrap().columns()[size as usize - 1];
        let others = (0..size).filter(move |&column| column != kept);
        let blocked = [size - 2, size - 1].map(|row| others.clone().map(move |at| (row, at)));
        let puzzle = reopened(size, |row| row < 19 || row >= size - 21);
        let puzzle = puzzle.with_blocked(blocked.into_iter().flatten()).unwrap();
        assert!(listed(&puzzle, Method::Auto).is_empty());
        assert_eq!(queenside::count(&puzzle).unwrap(), 0);
    }
}

#[test]
fn a_cancelled_listing_goes_on_where_it_was() {
    for method in METHODS {
        let (found, pauses) = first(&Puzzle::new(11).unwrap(), method, usize::MAX, 0);
        assert!(
            found.iter().eq(listed(11, method).iter().map(Solution::columns)) && pauses > 3,
            "{method}"
        );
    }
}
