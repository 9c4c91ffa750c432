//! Every verb under every set of rules, against brute force that shares no code with the library.

use proptest::prelude::*;
use queenside::{
    Count, Diagonal, Find, Hinter, List, Multiplicity, Puzzle, Rules, Solution, Square,
};

use crate::finding::is_found;
use crate::listing::{METHODS, constrained, seeded};
use crate::published::published;

pub fn empty(size: u32, rules: Rules) -> Puzzle {
    Puzzle::new(size).unwrap().with_rules(rules).unwrap()
}

pub fn attack(puzzle: &Puzzle, one: Square, other: Square) -> bool {
    let size = puzzle.size();
    let (down, across) = (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
    let region = |at: Square| puzzle.regions()[(at.row * size + at.column) as usize];
    down == 0
        || across == 0
        || match puzzle.rules() {
            Rules::Classic => down == across,
            Rules::Toroidal => down == across || down + across == size,
            Rules::Amazon => down == across || u64::from(down) * u64::from(across) == 2,
            Rules::Regions => (down, across) == (1, 1) || region(one) == region(other),
            _ => unreachable!(),
        }
}

pub fn is_blocked(puzzle: &Puzzle, at: Square) -> bool {
    let difference = Diagonal::Difference(at.row as i32 - at.column as i32);
    puzzle.blocked().contains(&at)
        || puzzle.excluded().contains(&Diagonal::Sum(at.row + at.column))
        || puzzle.excluded().contains(&difference)
}

/// All the solutions, in order.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Vec<u32>> {
    let mut boards = vec![Vec::new()];
    for row in 0..puzzle.size() {
        let is_allowed = |at: &Square| {
            !is_blocked(puzzle, *at)
                && puzzle.queens().iter().all(|queen| queen == at || !attack(puzzle, *queen, *at))
        };
        let squares = (0..puzzle.size()).map(|column| Square::new(row, column));
        let (squares, mut longer): (Vec<_>, _) = (squares.filter(is_allowed).collect(), Vec::new());
        for board in &boards {
            for &at in &squares {
                if queens(board).all(|queen| !attack(puzzle, queen, at)) {
                    longer.push([&board[..], &[at.column]].concat());
                }
            }
        }
        boards = longer;
    }
    boards
}

fn queens(columns: &[u32]) -> impl Iterator<Item = Square> {
    (0..).zip(columns).map(|(row, &column)| Square::new(row, column))
}

/// Regions are the squares nearest to random centres, with a few strays that leave them in parts.
fn region_boards() -> impl Strategy<Value = Puzzle> {
    (1..=8_u32).prop_flat_map(|n| {
        let squares = Just((0..n * n).collect::<Vec<_>>()).prop_shuffle();
        (squares, 0..n).prop_map(move |(squares, strays)| {
            let apart = |a: u32, b: u32| (a / n).abs_diff(b / n) + (a % n).abs_diff(b % n);
            let nearest = |at| (0..n).min_by_key(|&k| apart(squares[k as usize], at)).unwrap();
            let mut labels: Vec<u32> = (0..n * n).map(nearest).collect();
            (0..strays).for_each(|k| labels[squares[(n + k) as usize] as usize] = k);
            Puzzle::new(n).unwrap().with_regions(labels).unwrap()
        })
    })
}

pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    constrained(prop_oneof![
        3 => (1..=10_u32).prop_map(|n| empty(n, Rules::Classic)),
        2 => prop::sample::select(vec![1, 2, 4, 5, 7, 7, 9, 11, 11]).prop_map(|n| empty(n, Rules::Toroidal)),
        2 => prop::sample::select(vec![1, 3, 8, 10, 11, 11, 12]).prop_map(|n| empty(n, Rules::Amazon)),
        4 => region_boards(),
    ])
}

fn listed(list: List) -> Vec<Vec<u32>> {
    list.run().unwrap().map(Solution::into_columns).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn count_list_and_find_agree_with_brute_force(puzzle in puzzles(), seed: Option<u64>) {
        let all = brute_force(&puzzle);
        for method in METHODS {
            prop_assert_eq!(&listed(List::new(&puzzle).method(method)), &all);
            let counted = Count::new(&puzzle).method(method).threads(1).run().unwrap();
            prop_assert_eq!(counted.total(), all.len() as u128);
        }
        let found = seed.into_iter().fold(Find::new(&puzzle), Find::seed).run().unwrap();
        prop_assert!(found.map_or(all.is_empty(), |found| all.contains(&found.into_columns())));
    }

    #[test]
    fn a_hint_agrees_with_brute_force(puzzle in puzzles()) {
        let (all, n) = (brute_force(&puzzle), puzzle.size());
        let held_by = |count: usize| -> Vec<Square> {
            let holders = |at: &Square| all.iter().filter(|one| one[at.row as usize] == at.column).count();
            let squares = (0..n * n).map(|at| Square::new(at / n, at % n));
            let open = squares.filter(|at| !is_blocked(&puzzle, *at) && !puzzle.queens().contains(at));
            open.filter(|at| !all.is_empty() && holders(at) == count).collect()
        };
        let hint = queenside::hint(&puzzle).unwrap();
        let expected = [Multiplicity::None, Multiplicity::One, Multiplicity::Many][all.len().min(2)];
        prop_assert_eq!(hint.solutions(), expected);
        prop_assert_eq!(Hinter::new(&puzzle).solutions().unwrap(), expected);
        prop_assert_eq!(hint.forced(), held_by(all.len()));
        prop_assert_eq!(hint.impossible(), held_by(0));
    }
}

#[test]
fn counts_are_the_published_ones() {
    let count =
        |size, rules, unique| Count::new(empty(size, rules)).unique(unique).run().unwrap().total();
    // OEIS A051223 and A051224.
    let amazons = [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180, 32_516];
    (0..).zip(amazons).for_each(|(n, total)| assert_eq!(count(n, Rules::Amazon, false), total));
    for (size, classes) in (10..).zip([1, 6, 22, 239, 653, 4089]) {
        assert_eq!(count(size, Rules::Amazon, true), classes);
    }
    (1..=19).for_each(|n| assert_eq!(count(n, Rules::Toroidal, false), published("toroidal", n)));
    assert_eq!(count(0, Rules::Toroidal, false), 1);
    assert_eq!(count(999_999_999, Rules::Toroidal, false), 0);
}

#[test]
fn a_large_torus_is_completed_or_refuted_without_a_straight_line() {
    let bent = empty(47, Rules::Toroidal).with_queens([(0, 0), (1, 2), (2, 7)]).unwrap();
    assert!(is_found(&bent, None));
    let wrapped_diagonal = (0..47).map(|row| (row, (row + 20) % 47));
    assert_eq!(queenside::find(bent.with_blocked(wrapped_diagonal).unwrap()).unwrap(), None);
}

#[test]
fn unique_gives_the_smallest_of_each_class_by_every_method() {
    let others = [(5, Rules::Toroidal), (11, Rules::Toroidal), (11, Rules::Amazon)];
    for (size, rules) in (1..=10).map(|size| (size, Rules::Classic)).chain(others) {
        let puzzle = empty(size, rules);
        let (mut smallest, last) = (brute_force(&puzzle), size - 1);
        smallest.retain(|own| {
            let mut image = own.clone();
            (0..8).all(|step| {
                for Square { row, column } in queens(&image.clone()) {
                    let (row, column) = [(column, row), (row, last - column)][step % 2];
                    image[row as usize] = column;
                }
                *own <= image
            })
        });
        for method in METHODS {
            let list = || List::new(&puzzle).method(method).unique(true);
            assert_eq!(listed(list()), smallest);
            assert!(listed(list().skip(5)).iter().eq(smallest.iter().skip(5)));
            assert_eq!(list().skip(999).run().unwrap().skipped(), smallest.len() as u128);
            let counted = Count::new(&puzzle).method(method).unique(true).run().unwrap();
            assert_eq!(counted.total(), smallest.len() as u128);
        }
    }
}

#[test]
fn open_rows_far_apart_on_a_large_board_follow_the_rules() {
    for rules in [Rules::Toroidal, Rules::Amazon] {
        for size in [61, 101] {
            let solution = Find::new(empty(size, rules)).seed(3).run().unwrap().unwrap();
            let open = [0, 1, 2, 4, 7, 30, 31, 33, size - 3, size - 2, size - 1];
            let fixed = queens(solution.columns()).filter(|queen| !open.contains(&queen.row));
            let puzzle = empty(size, rules).with_queens(fixed).unwrap();
            assert_eq!(listed(List::new(&puzzle)), brute_force(&puzzle), "{rules}, N = {size}");
        }
    }
}

#[test]
fn find_scales() {
    for rules in [Rules::Toroidal, Rules::Amazon] {
        let puzzle = empty(10_007, rules).with_queens([(5, 70), (900, 3)]).unwrap();
        assert!(is_found(&puzzle.with_blocked([(0, 0)]).unwrap(), None));
    }
    let huge = |size| Find::new(empty(size, Rules::Toroidal)).columns().unwrap();
    assert_eq!(huge(999_999_997).unwrap().nth(21), Some(42));
    assert!(huge(1_000_000_000).is_none());
}

#[test]
fn regions_are_numbered_and_judge_a_solution() {
    let rows = Puzzle::new(5).unwrap().with_regions((0..25).map(|at| 7 * (at / 5))).unwrap();
    assert_eq!((rows.rules(), rows.regions()[24]), (Rules::Regions, 4));
    assert!(rows.solution(vec![0, 1, 2, 3, 4]).is_err() && rows.solution(vec![0]).is_err());
    assert!(
        rows.solution(vec![1, 3, 0, 4, 2]).is_ok() && Solution::new(vec![1, 3, 0, 4, 2]).is_err()
    );
    assert_eq!(rows.with_rules(Rules::Classic).unwrap(), Puzzle::new(5).unwrap());
}
