//! Boards that a search in order would take years over. No verb may need more than a moment.

use std::time::Duration;

use queenside::{
    Cancel, Control, Count, Find, Heatmapper, Hinter, List, Puzzle, Ranker, Rules, Sampler,
    Symmetry, check,
};

use crate::controlling::after_polls;
use crate::finding::board;
use crate::listing::METHODS;

/// Turns a hang into a failure.
fn bounded() -> Control<'static> {
    Control::new().timeout(Duration::from_secs(120))
}

fn first(list: List) -> Option<Vec<u32>> {
    list.control(bounded()).run().unwrap().try_next(&Cancel::new()).unwrap().map(Vec::from)
}

fn under_all_rules(puzzle: Puzzle) -> [Puzzle; 4] {
    let [classic, torus, amazons] = [Rules::Classic, Rules::Toroidal, Rules::Amazon]
        .map(|rules| puzzle.clone().with_rules(rules).unwrap());
    [classic, torus, amazons, rows_as_regions(puzzle)]
}

pub fn rows_as_regions(puzzle: Puzzle) -> Puzzle {
    let size = puzzle.size();
    puzzle.with_regions((0..size * size).map(|at| at / size)).unwrap()
}

fn assert_none(puzzle: &Puzzle, symmetry: Symmetry) {
    for method in METHODS {
        let count = Count::new(puzzle).method(method).symmetry(symmetry).control(bounded());
        assert_eq!(count.run().unwrap().total(), 0);
        let list = || List::new(puzzle).method(method).symmetry(symmetry);
        assert_eq!((first(list()), first(list().skip(1 << 60))), (None, None));
    }
}

#[test]
fn every_verb_sees_a_late_conflict_a_blocked_line_or_too_few_columns() {
    let boards = [
        board(29, |_, _| true).with_queens([(27, 0), (28, 1)]).unwrap(),
        board(29, |row, _| row != 28),
        board(29, |_, column| column != 14),
        board(29, |row, column| row < 15 || column % 2 == 1 && column > 1),
    ];
    for puzzle in boards.into_iter().flat_map(under_all_rules) {
        for symmetry in [Symmetry::None, Symmetry::HalfTurn, Symmetry::QuarterTurn] {
            assert_none(&puzzle, symmetry);
        }
        assert_eq!(Heatmapper::new(&puzzle).control(bounded()).run().unwrap().total(), 0);
        let samples = Sampler::new(&puzzle).count(usize::MAX).control(bounded()).run();
        assert!(samples.unwrap().is_empty());
    }
}

#[test]
fn a_rank_passes_over_hopeless_branches() {
    // The last column is open only on the first row, so no queen further left has a solution.
    let puzzle = board(24, |row, column| row == 0 || column < 23);
    let late = first(List::new(&puzzle)).unwrap();
    assert_eq!(Ranker::new(puzzle, &late).control(bounded()).run().unwrap(), 0);
}

#[test]
fn a_symmetry_can_make_a_solvable_board_hopeless() {
    let two_half_columns = board(49, |row, column| row < 24 || column != 20 && column != 28);
    under_all_rules(two_half_columns).iter().for_each(|it| assert_none(it, Symmetry::HalfTurn));
    under_all_rules(board(42, |_, _| true))
        .iter()
        .for_each(|it| assert_none(it, Symmetry::QuarterTurn));
}

#[test]
fn large_region_boards_list_their_symmetric_solutions() {
    for (size, turn) in [(40, Symmetry::HalfTurn), (21, Symmetry::QuarterTurn)] {
        let puzzle = rows_as_regions(Puzzle::new(size).unwrap());
        let found = puzzle.solution(first(List::new(&puzzle).symmetry(turn)).unwrap()).unwrap();
        assert!(found.symmetry() == turn && check(&found).unwrap().is_solution());
    }
}

#[test]
fn a_hint_rules_out_the_columns_that_other_rows_need() {
    let is_chosen = |line: u32| line * 7 % 30 < 10;
    let puzzle = board(30, |row, column| !is_chosen(row) || is_chosen(column));
    let hint = Hinter::new(puzzle).control(bounded()).run().unwrap();
    assert!(hint.impossible().iter().all(|at| !is_chosen(at.row) && is_chosen(at.column)));
    assert_eq!(hint.impossible().len(), 20 * 10);
}

#[test]
fn find_fills_a_loose_board_round_a_tight_corner() {
    let corner = 40..57;
    let puzzle = board(100, |row, column| corner.contains(&row) == corner.contains(&column));
    // A poll comes every 32,768 steps, and the complete search alone takes tens of millions.
    let found = Find::new(&puzzle).cancel(&after_polls(40)).run().unwrap().unwrap();
    assert!(check(&found).unwrap().is_solution());
}
