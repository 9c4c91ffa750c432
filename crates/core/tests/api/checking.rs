//! `check`, `Check`, `Solution::new` and `Puzzle::conflict`.

use std::collections::BTreeSet;

use proptest::prelude::*;
use queenside::{Check, Conflict, Diagonal, Puzzle, Solution, Square, check};

use crate::listing::seeded;

/// The pairs that see each other, by trying every pair and every queen that could be between.
fn attacks(queens: &[Square]) -> BTreeSet<(Square, Square)> {
    let heading = |from: Square, to: Square| {
        let down = i64::from(to.row) - i64::from(from.row);
        let across = i64::from(to.column) - i64::from(from.column);
        let is_line = down == 0 || across == 0 || down.abs() == across.abs();
        is_line.then_some((down.signum(), across.signum()))
    };
    let sees = |&(from, to): &(Square, Square)| {
        let is_between =
            |&by: &Square| from < by && by < to && heading(from, by) == heading(from, to);
        from < to && heading(from, to).is_some() && !queens.iter().any(is_between)
    };
    queens.iter().flat_map(|&from| queens.iter().map(move |&to| (from, to))).filter(sees).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_verdict_names_every_fault(
        (n, queens) in (1..9u32).prop_flat_map(|n| (Just(n), prop::collection::vec((0..n, 0..n), 0..10))),
        // Far apart on a large board, different lines share a bit of the filter.
        scale in prop::sample::select(vec![1, 1024]),
    ) {
        let queens = queens.into_iter().map(|(row, column)| (row * scale, column * scale));
        let puzzle = Puzzle::new(n * scale).unwrap().with_queens(queens).unwrap();
        let verdict = Check::new(&puzzle).run().unwrap();
        let expected = attacks(puzzle.queens());
        prop_assert_eq!(verdict.attacks().len(), expected.len());
        prop_assert!(verdict.attacks().iter().all(|pair| expected.contains(pair)));
        prop_assert!(verdict.attacks().is_sorted_by_key(|pair| pair.1));
        let is_missing = |&row: &u32| puzzle.queens().iter().all(|queen| queen.row != row);
        prop_assert_eq!(verdict.missing_rows().unwrap(), (0..n * scale).filter(is_missing).collect::<Vec<_>>());
        let first = verdict.attacks().first().map(|&(a, b)| Conflict::Attack(a, b));
        prop_assert_eq!(puzzle.conflict().unwrap(), first);
    }

    #[test]
    fn a_puzzle_is_the_same_however_its_squares_arrive(
        batches in prop::collection::vec(prop::collection::vec((0..4u32, 0..4u32), 0..4), 0..8),
    ) {
        let mut puzzle = Puzzle::new(4).unwrap();
        let mut expected = BTreeSet::new();
        for batch in batches {
            let before = puzzle.clone();
            puzzle = puzzle.with_blocked(batch.clone()).unwrap();
            prop_assert!(before.blocked().iter().eq(&expected));
            expected.extend(batch.into_iter().map(Square::from));
            prop_assert!(puzzle.blocked().iter().eq(&expected));
        }
    }
}

#[test]
fn exactly_the_solutions_pass() {
    let boards =
        (0..5u32.pow(5)).map(|code| (0..5).rev().map(|at| code / 5u32.pow(at) % 5).collect());
    let passing: Vec<Solution> = boards
        .filter_map(|columns: Vec<u32>| {
            let solution = Solution::new(columns.clone()).ok();
            assert_eq!(check(&columns).unwrap().is_solution(), solution.is_some());
            solution
        })
        .collect();
    assert_eq!(passing, queenside::solutions(5).unwrap().collect::<Vec<_>>());
    assert!(check(&[]).unwrap().is_solution());
}

#[test]
fn the_main_diagonal_is_no_solution_and_its_verdict_stays_linear() {
    let columns: Vec<u32> = (0..100_000).collect();
    let verdict = check(&columns).unwrap();
    assert!(!verdict.is_solution());
    assert_eq!(verdict.attacks().len(), 99_999);
    assert!(verdict.to_string().ends_with("(9, 9) attacks (10, 10) and 99989 more"));
    let error = Solution::new(columns).unwrap_err();
    assert_eq!(error.to_string(), "not a solution: (0, 0) attacks (1, 1)");
}

#[test]
fn queens_on_blocked_squares_and_missing_rows_are_named() {
    let puzzle = Puzzle::new(4).unwrap().with_queens([(0, 1), (1, 3), (2, 0)]).unwrap();
    let puzzle = puzzle.with_blocked([(1, 3)]).unwrap().with_excluded([Diagonal::Sum(2)]).unwrap();
    assert_eq!(
        Check::new(&puzzle).run().unwrap().to_string(),
        "not a solution: no queen in row 3; \
         (1, 3) is on a blocked square, (2, 0) is on a blocked square"
    );
    assert_eq!(puzzle.conflict().unwrap(), Some(Conflict::Blocked(Square::new(1, 3))));
}
