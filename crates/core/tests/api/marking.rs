//! Answers that are held to a puzzle, and solutions that are held to their own.

use proptest::prelude::*;
use queenside::{Check, List, Picture, Puzzle, Rules, Square, check, find, rank, sample};

use crate::listing::seeded;
use crate::other_rules::{attack, empty, is_blocked, puzzles};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mark_follows_from_the_queens_two_at_a_time(
        puzzle in puzzles(),
        squares in prop::collection::vec((0..100u32, 0..100u32), 0..12),
    ) {
        let size = puzzle.size();
        let squares = squares.into_iter().map(|(row, column)| (row % size, column % size));
        let answer = Puzzle::new(size).unwrap().with_queens(squares).unwrap();
        let (queens, verdict) = (answer.queens(), Check::new(&answer).against(&puzzle).run().unwrap());
        let attackers = |queen| queens.iter().filter(|&&other| other != queen && attack(&puzzle, queen, other)).count();
        let missing = Vec::from_iter(puzzle.queens().iter().copied().filter(|at| !queens.contains(at)));
        let is_sound = |&&queen: &&Square| {
            attackers(queen) == 0
                && !is_blocked(&puzzle, queen)
                && missing.iter().all(|given| given.row != queen.row)
        };
        let score = queens.iter().filter(is_sound).count() as f64 / f64::from(size);
        let pairs = queens.iter().map(|&queen| attackers(queen)).sum::<usize>() / 2;
        prop_assert_eq!(verdict.attacking_pairs().unwrap(), pairs as u64);
        prop_assert_eq!((verdict.missing_givens(), verdict.score().unwrap()), (&missing[..], score));
        prop_assert_eq!(verdict.is_solution(), score == 1.0);
        let named = verdict.attacks();
        prop_assert!(named.iter().all(|&(one, other)| one < other && attack(&puzzle, one, other)));
        prop_assert!((0..named.len()).all(|at| !named[..at].contains(&named[at])), "a pair is named twice");
        for &later in queens {
            let is_attacked = queens.iter().any(|&at| at < later && attack(&puzzle, at, later));
            prop_assert_eq!(named.iter().any(|pair| pair.1 == later), is_attacked);
        }
    }

    #[test]
    fn a_solution_keeps_its_puzzle(puzzle in puzzles()) {
        let listed = List::new(&puzzle).run().unwrap().take(3);
        for (number, solution) in (0..).zip(listed) {
            prop_assert_eq!(rank(&solution).unwrap(), number);
        }
        let drawn = sample(&puzzle, 1).unwrap();
        for solution in drawn.solutions().chain(find(&puzzle).unwrap()) {
            prop_assert_eq!(&solution.puzzle(), &puzzle);
            let picture = Picture::new(&puzzle).solution(&solution).to_svg();
            prop_assert_eq!(solution.to_svg().unwrap(), picture.unwrap());
            for image in solution.images().iter().chain([&solution]) {
                prop_assert!(image.puzzle().rules() == puzzle.rules() && check(image).unwrap().is_solution());
            }
        }
    }
}

#[test]
fn bare_columns_are_classical_however_they_are_held() {
    let on_torus = List::new(empty(7, Rules::Toroidal)).run().unwrap().nth(20).unwrap();
    let (columns, boxed) = (on_torus.to_vec(), Box::<[u32]>::from(on_torus.columns()));
    assert_eq!(rank(&on_torus).unwrap(), 20);
    let ranks = [rank(on_torus.columns()), rank(&columns), rank(&boxed), rank(&&columns[..])];
    let classical = queenside::solutions(7).unwrap().position(|one| one == on_torus).unwrap();
    assert_eq!(ranks.map(Result::unwrap), [classical as u128; 4]);
}
