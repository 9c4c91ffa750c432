//! Every vector path against the textbook method and the published counts.

use proptest::prelude::*;

use super::*;
use crate::board::{Method, Puzzle, Rules};
use crate::engines::seeded;
use crate::published::published;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, Meter, Watch, Workers};

#[test]
fn the_orbits_of_triples_give_the_published_counts() {
    for path in VectorPath::available() {
        for size in [5, 7, 11, 13, 17] {
            let orbits = TripleOrbits::new(size, path, &mut Watch::default()).unwrap();
            let counted = orbits.count((Workers::alone(&Cancel::new()), &mut Meter::new(None)));
            assert_eq!(counted.unwrap().0, published("toroidal", size), "N = {size}, {path:?}");
        }
    }
}

#[test]
fn a_tally_that_is_one_short_is_no_total() {
    let orbits = TripleOrbits::new(13, VectorPath::fastest(), &mut Watch::default()).unwrap();
    assert_eq!(orbits.total(&[((0, 7), 6)].into()), None);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_parts_hold_each_solution_of_the_textbook_once(
        size in prop::sample::select(vec![5, 7, 11, 13]),
        queens in prop::collection::vec((0..13_u32, 0..13_u32), 0..3),
        blocked in prop::collection::vec((0..13_u32, 0..13_u32), 0..25),
        seed: u64,
    ) {
        let on_board = |squares: Vec<(u32, u32)>| squares.into_iter().map(move |(row, column)| (row % size, column % size));
        let torus = Puzzle::new(size).unwrap().with_rules(Rules::Toroidal).unwrap();
        let puzzle = torus.with_queens(on_board(queens)).unwrap().with_blocked(on_board(blocked)).unwrap();
        let textbook = crate::List::new(&puzzle).method(Method::Stack).run().unwrap();
        let expected: Vec<Vec<u32>> = textbook.map(|solution| solution.to_vec()).collect();
        for path in VectorPath::available() {
            let (watch, mut found) = (&mut Watch::default(), Vec::new());
            let whole = TorusSearch::new(&puzzle, path).unwrap();
            for given in whole.openings(2, watch).unwrap() {
                let part = puzzle.clone().with_queens(given).unwrap();
                let mut search = TorusSearch::new(&part, path).unwrap().seed(seed);
                while search.next(watch).unwrap().is_some() {
                    found.push(search.columns());
                }
            }
            found.sort();
            prop_assert_eq!(&found, &expected);
        }
    }
}
