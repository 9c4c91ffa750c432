//! A solution's images, and the counts and listings of symmetric solutions.

use proptest::prelude::*;
use queenside::{Count, List, Method, Puzzle, Rules, Solution, Symmetry, check};

use crate::finding::board;
use crate::listing::{METHODS, listed, seeded};
use crate::other_rules::{empty, puzzles};
use crate::published::published;

const TURNS: [Symmetry; 2] = [Symmetry::HalfTurn, Symmetry::QuarterTurn];

/// The symmetry from its definition, with no help from the library.
fn has(columns: &[u32], symmetry: Symmetry) -> bool {
    let last = columns.len() - 1;
    columns.iter().enumerate().all(|(row, &column)| match symmetry {
        Symmetry::HalfTurn => columns[last - row] as usize == last - column as usize,
        _ => columns[column as usize] as usize == last - row,
    })
}

fn assert_filtered(puzzle: &Puzzle, methods: &[Method], unique: bool) {
    let all: Vec<Solution> = List::new(puzzle).unique(unique).run().unwrap().collect();
    for (symmetry, &method) in
        TURNS.into_iter().flat_map(|turn| methods.iter().map(move |m| (turn, m)))
    {
        let wanted: Vec<_> = all.iter().filter(|one| has(one, symmetry)).cloned().collect();
        let list = || List::new(puzzle).method(method).unique(unique).symmetry(symmetry);
        assert_eq!(Vec::from_iter(list().run().unwrap()), wanted, "{symmetry} of {puzzle:?}");
        assert_eq!(list().skip(1).run().unwrap().next().as_ref(), wanted.get(1));
        let count = Count::new(puzzle).method(method).unique(unique).symmetry(symmetry).run();
        assert_eq!(count.unwrap().total(), wanted.len() as u128, "{symmetry} of {puzzle:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_symmetry_filters_any_puzzle(puzzle in puzzles()) {
        assert_filtered(&puzzle, &[Method::Auto], false);
    }
}

#[test]
fn a_symmetry_goes_with_unique_every_method_and_other_rules() {
    for (size, unique) in (1..=13).flat_map(|size| [(size, false), (size, true)]) {
        let methods = if size <= 8 { &METHODS[..] } else { &[Method::Auto] };
        for rules in [Rules::Classic, Rules::Toroidal, Rules::Amazon] {
            assert_filtered(&empty(size, rules), methods, unique);
        }
    }
    let centred = Puzzle::new(13).unwrap().with_queens([(6, 6), (12, 4)]).unwrap();
    assert_filtered(&centred, &[Method::Auto], false);
    // From 12 open rows on, the squares of broken orbits are blocked first.
    let regions = (0..13 * 13).map(|at| (at / 13 + 2 * (at % 13)) % 13);
    let near_lines =
        board(13, |row, column| [0, 1, 4, 9, 12].contains(&((row * 5 + 15 - column) % 13)));
    assert_filtered(&near_lines.clone().with_queens([(6, 6)]).unwrap(), &[Method::Auto], false);
    assert_filtered(&near_lines.with_regions(regions).unwrap(), &[Method::Auto], false);
}

#[test]
fn symmetric_counts_and_listings_have_the_published_lengths() {
    for (symmetry, size) in TURNS.into_iter().flat_map(|turn| (1..=17).map(move |n| (turn, n))) {
        let expected = published(&symmetry.to_string(), size);
        assert_eq!(Count::new(size).symmetry(symmetry).run().unwrap().total(), expected);
        assert_eq!(List::new(size).symmetry(symmetry).run().unwrap().count() as u128, expected);
    }
    // OEIS A033148. A quarter turn needs N to be 0 or 1 modulo 4.
    let quarter = |size| Count::new(size).symmetry(Symmetry::QuarterTurn).run().unwrap().total();
    assert_eq!([20, 21, 28, 29, 62, 63].map(quarter), [480, 704, 32_896, 43_776, 0, 0]);
    let large = List::new(37).symmetry(Symmetry::QuarterTurn).run().unwrap().next().unwrap();
    assert!(check(&large).unwrap().is_solution() && has(&large, Symmetry::QuarterTurn));
}

#[test]
fn a_solution_knows_its_images_its_class_and_its_symmetry() {
    let solution = Solution::new(vec![0, 2, 4, 1, 3]).unwrap();
    assert_eq!(solution.images()[1].columns(), [4, 1, 3, 0, 2]);
    for size in [5, 8, 12] {
        let all = listed(size, Method::Auto);
        for solution in &all {
            let mut images = solution.images().to_vec();
            assert!(
                images[0] == *solution && images.iter().all(|one| all.binary_search(one).is_ok())
            );
            images.sort();
            images.dedup();
            let turns = TURNS.into_iter().filter(|&turn| has(solution, turn));
            assert_eq!(solution.symmetry(), turns.clone().max().unwrap_or_default());
            assert_eq!((&images[0], images.len()), (&solution.canonical(), 8 >> turns.count()));
        }
        let smallest = all.into_iter().filter(|solution| *solution == solution.canonical());
        assert!(smallest.eq(List::new(size).unique(true).run().unwrap()));
    }
}
