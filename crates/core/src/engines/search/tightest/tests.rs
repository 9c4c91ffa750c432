//! Each search by itself, against the textbook. Through `find`, local search would answer first.

use proptest::prelude::*;

use super::restarts::{Descent, Failures};
use super::*;
use crate::List;
use crate::board::{Method, Openings, Puzzle, Square};
use crate::engines::seeded;

/// Boards with about `per_line` open squares a line, and up to `queens` fixed queens.
fn boards(sizes: std::ops::Range<u32>, per_line: f64, queens: usize) -> BoxedStrategy<Puzzle> {
    let of_size = move |n: u32| {
        let is_open = prop::bool::weighted((per_line / f64::from(n)).min(0.9));
        let open = prop::collection::vec(is_open, (n * n) as usize);
        (open, prop::collection::vec((0..n, 0..n), 0..=queens)).prop_map(move |(open, queens)| {
            let blocked = (0..n * n).filter(|&at| !open[at as usize]).map(|at| (at / n, at % n));
            Puzzle::new(n).unwrap().with_blocked(blocked).unwrap().with_queens(queens).unwrap()
        })
    };
    sizes.prop_flat_map(of_size).boxed()
}

/// The verdict and its cost, pausing as often as the search allows.
fn finish(grid: &Grid, mut search: impl Descent, is_restarting: bool) -> (Option<Vec<u32>>, u64) {
    let watch = &mut Watch::default();
    let mut failures = is_restarting.then(|| Failures(vec![1; grid.lines().len()]));
    if is_restarting {
        search.advance(1, failures.as_mut(), watch).unwrap();
        search.restart(watch).unwrap();
    }
    loop {
        match search.advance(1, failures.as_mut(), watch).unwrap() {
            Outcome::Solved(queens) => {
                let chosen = queens.iter().map(|queen| queen.column).collect();
                return (Some(grid.openings.complete(chosen, watch).unwrap()), watch.steps());
            }
            Outcome::Impossible => return (None, watch.steps()),
            Outcome::Undecided => {}
        }
    }
}

/// Runs every search, checks each solution, and returns whether they all found one or none did.
fn agreed_verdict(puzzle: &Puzzle) -> bool {
    let watch = &mut Watch::default();
    let Some(openings) = Openings::of(puzzle, watch).unwrap() else { return false };
    let grid = &Grid::new(&openings, watch).unwrap();
    let mut answers = Vec::new();
    for is_restarting in [false, true] {
        answers.push(finish(grid, Unpacked::new(grid, watch).unwrap(), is_restarting).0);
        if Tightest::new(grid, watch).unwrap().is_some_and(|search| search.is_all_packed) {
            let layout = Rc::new(Layout::new(grid));
            let on = |path| finish(grid, Packed::new(layout.clone(), path), is_restarting);
            let mut results = VectorPath::available().into_iter().map(on);
            let portable = results.next().unwrap();
            results.for_each(|result| assert_eq!(result, portable));
            answers.push(portable.0);
        }
    }
    let is_solvable = answers[0].is_some();
    for answer in answers {
        assert_eq!(answer.is_some(), is_solvable);
        if let Some(columns) = answer {
            let solved = puzzle.clone().with_queens((0..).zip(columns)).unwrap();
            assert!(crate::Check::new(solved).run().unwrap().is_solution());
        }
    }
    assert!(!is_solvable || matching::all_exist(grid, u64::MAX, watch).unwrap() == Some(true));
    is_solvable
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_search_agrees_with_the_textbook(puzzle in boards(1..11, 5.5, 1)) {
        let first = List::new(&puzzle).method(Method::Stack).run().unwrap().next();
        prop_assert_eq!(agreed_verdict(&puzzle), first.is_some());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_searches_agree_on_hard_boards(puzzle in boards(16..30, 6.6, 0)) {
        agreed_verdict(&puzzle);
    }
}

/// A solution with `decoys` more open squares in each row.
fn planted(size: u32, decoys: u32) -> Puzzle {
    let solution = crate::Find::new(size).seed(1).run().unwrap().unwrap().into_columns();
    let is_open = |at: &Square| {
        let own = solution[at.row as usize];
        (0..=decoys).any(|decoy| (own + decoy * (at.row * at.row + 7)) % size == at.column)
    };
    let squares = (0..size * size).map(|at| Square::new(at / size, at % size));
    Puzzle::new(size).unwrap().with_blocked(squares.filter(|at| !is_open(at))).unwrap()
}

#[test]
fn every_width_finds_a_planted_solution() {
    let mut widths = Vec::new();
    for size in [41, 79, 109, 139, 167, 223, 401] {
        let (puzzle, watch) = (planted(size, 2), &mut Watch::default());
        assert!(agreed_verdict(&puzzle), "N = {size}");
        let openings = Openings::of(&puzzle, watch).unwrap().unwrap();
        widths.push(Layout::new(&Grid::new(&openings, watch).unwrap()).width);
    }
    assert_eq!(widths, [2, 3, 4, 5, 6, 8, 16]);
}

#[test]
fn boards_too_large_to_pack_are_still_solved() {
    let loose = Puzzle::new(70).unwrap().with_blocked((1..70).map(|column| (9, column))).unwrap();
    for puzzle in [planted(701, 2), loose] {
        let watch = &mut Watch::default();
        let openings = Openings::of(&puzzle, watch).unwrap().unwrap();
        let grid = Grid::new(&openings, watch).unwrap();
        let mut search = Tightest::new(&grid, watch).unwrap().unwrap();
        assert!(search.packed.is_some() && !search.is_all_packed);
        let queens = loop {
            match search.next_round(watch).unwrap() {
                Outcome::Solved(queens) => break queens,
                Outcome::Impossible => panic!("N = {} has a solution", puzzle.size()),
                Outcome::Undecided => {}
            }
        };
        let solved = puzzle.clone().with_queens(queens).unwrap();
        assert!(crate::Check::new(solved).run().unwrap().is_solution());
    }
}
