//! `find` and `Find`.

use std::collections::BTreeSet;
use std::time::Duration;

use queenside::{Diagonal, ErrorKind, Find, Puzzle, Rules, find};

use crate::other_rules::empty;

fn random(size: u32, seed: u64) -> Vec<u32> {
    Find::new(size).seed(seed).run().unwrap().unwrap().into_columns()
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    is_found(puzzle, None)
}

/// The verdict, with any solution checked. The time-out only guards against hanging.
pub fn is_found(puzzle: &Puzzle, seed: Option<u64>) -> bool {
    let job = seed.into_iter().fold(Find::new(puzzle), Find::seed);
    let found = job.timeout(Duration::from_secs(120)).run().unwrap();
    found.map(|found| puzzle.solution(found.into_columns()).unwrap()).is_some()
}

pub fn board(size: u32, is_open: impl Fn(u32, u32) -> bool) -> Puzzle {
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    let blocked = squares.filter(|&(row, column)| !is_open(row, column));
    Puzzle::new(size).unwrap().with_blocked(blocked).unwrap()
}

/// Whether a square falls in a fixed, random-looking `percent` of all squares.
pub fn is_among(percent: u64, row: u32, column: u32) -> bool {
    let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(u64::from(row) << 32 | u64::from(column))) >> 32) % 100 < percent
}

#[test]
fn every_empty_board_that_has_a_solution_gets_one_with_or_without_a_seed() {
    for size in (0..400).chain(100_000..100_006) {
        let seeds = if size < 70 { 0..8 } else { 0..u64::from(size % 100 == 1) };
        for seed in seeds.map(Some).chain([None]) {
            let is_solved = |rules| is_found(&empty(size, rules), seed);
            assert_eq!(is_solved(Rules::Classic), size != 2 && size != 3, "N = {size}");
            assert_eq!(is_solved(Rules::Toroidal), size == 0 || size % 2 != 0 && size % 3 != 0);
            assert_eq!(is_solved(Rules::Amazon), !(2..10).contains(&size), "N = {size}");
        }
    }
}

#[test]
fn streaming_gives_the_same_columns() {
    let puzzle = Puzzle::new(30).unwrap().with_queens([(4, 4)]).unwrap();
    for job in [|_| Find::new(33), |_| Find::new(33).seed(1), Find::new, |_| Find::new(3)] {
        let streamed = job(puzzle.clone()).columns().unwrap().map(Vec::from_iter);
        assert_eq!(streamed, job(puzzle.clone()).run().unwrap().map(|found| found.into_columns()));
    }
}

#[test]
fn seeds_reach_every_solution() {
    assert_eq!((0..3000).map(|seed| random(8, seed)).collect::<BTreeSet<_>>().len(), 92);
    let puzzle = Puzzle::new(8).unwrap().with_queens([(0, 3)]).unwrap();
    let found = (0..500).map(|seed| Find::new(&puzzle).seed(seed).run().unwrap().unwrap());
    assert!(found.collect::<BTreeSet<_>>().into_iter().eq(queenside::solutions(puzzle).unwrap()));
}

/// Users keep seeds. If this fails, mend the code and not the numbers.
#[test]
fn seeds_keep_their_solutions_for_good() {
    let digest = |columns: Vec<u32>| {
        columns
            .iter()
            .fold(0u64, |sum, &column| sum.wrapping_mul(1_000_003).wrapping_add(column.into()))
    };
    let small = (vec![1, 3, 5, 0, 2, 4], vec![7, 3, 1, 11, 4, 10, 0, 5, 9, 2, 6, 8]);
    assert_eq!((random(6, 0), random(12, u64::MAX)), small);
    assert_eq!(digest(random(100, 1)), 6_750_361_608_219_635_380);
    assert_eq!(digest(random(100_000, 42)), 7_358_357_516_273_893_582);
}

#[test]
fn large_boards_are_completed() {
    let keep = |size, is_kept: &dyn Fn(u32) -> bool| {
        let queens = (0..).zip(random(size, 5)).filter(|&(row, _)| is_kept(row));
        Puzzle::new(size).unwrap().with_queens(queens).unwrap()
    };
    for percent in [10, 50, 90, 100] {
        assert!(is_solvable(&keep(100_000, &|row| is_among(percent, row, 0))), "{percent}%");
    }
    assert!(is_solvable(&keep(2550, &|row| row % 255 != 100)));
}

#[test]
fn loose_boards_with_blocked_squares_and_diagonals_are_solved_alike_each_time() {
    let tighter = board(40, |row, column| is_among(20, row, column));
    assert!(is_solvable(&tighter) && find(&tighter).unwrap() == find(&tighter).unwrap());
    assert!(is_solvable(&board(200, |row, column| is_among(15, row, column))));
    assert!(is_solvable(&board(500, |row, column| row % 50 != 0 || column == row / 25)));
    let excluded =
        (0..300).flat_map(|at| [Diagonal::Sum(13 * at), Diagonal::Difference(6 * at as i32)]);
    assert!(is_solvable(&Puzzle::new(2000).unwrap().with_excluded(excluded).unwrap()));
}

#[test]
fn pigeonholes_do_not_stall_the_search() {
    for n in [20, 60, 300] {
        let too_few_columns = board(n, |row, column| row >= n / 2 || column < n / 2 - 1);
        let one_colour = board(n, |row, column| (row + column) % 2 == 0);
        let band = board(n, |row, column| row.abs_diff(column) < n / 2);
        for puzzle in [too_few_columns, one_colour, band, board(n, |_, column| column != 7)] {
            assert!(!is_solvable(&puzzle), "N = {n}");
        }
    }
}

/// Six rows that cannot all have a queen, though every matching exists, behind many rows that
/// have fewer squares and so are branched on first.
#[test]
fn an_impossible_corner_is_found_in_a_loose_board() {
    // Each of the four solutions for N = 6 loses a square.
    let corner =
        |row, column| column < 6 && ![(0, 1), (1, 5), (2, 4), (3, 5)].contains(&(row, column));
    assert!(!is_solvable(&board(6, corner)));
    for n in [60, 150, 400] {
        let decoys = random(n, 3);
        let puzzle = board(n, |row, column| match row {
            0..6 => corner(row, column),
            _ if row % 3 == 0 => {
                column >= 6 && (column + n - decoys[row as usize]).is_multiple_of(n / 3)
            }
            _ => column >= 6,
        });
        assert!(!is_solvable(&puzzle), "N = {n}");
    }
}

#[test]
fn the_largest_board_streams() {
    let puzzle = Puzzle::new(Puzzle::MAX_SIZE).unwrap().with_blocked([(0, 0)]).unwrap();
    let columns = Find::new(&puzzle).columns().unwrap().unwrap();
    assert_eq!(columns.len(), 1_000_000_000);
    assert!(columns.take(3).eq([1, 3, 5]));
    assert_eq!(
        find(puzzle.with_queens([(1, 1), (999_999_999, 999_999_999)]).unwrap()).unwrap(),
        None
    );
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
