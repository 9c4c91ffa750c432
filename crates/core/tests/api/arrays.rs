//! Many boards in one flat buffer.

use proptest::prelude::*;
use queenside::{Cancel, attacking_pairs, solutions};

use crate::listing::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn attacking_pairs_are_those_found_pair_by_pair(
        (size, boards) in (1..20_i64).prop_flat_map(|n| (Just(n), prop::collection::vec(0..n, 3 * n as usize)))
    ) {
        let pairs_of = |board: &[i64]| {
            let pairs = (0..size).flat_map(|row| (0..row).map(move |above| (row, above)));
            let across = |row: i64, above: i64| (board[row as usize] - board[above as usize]).abs();
            pairs.filter(|&(row, above)| [0, row - above].contains(&across(row, above))).count() as u64
        };
        let expected: Vec<u64> = boards.chunks(size as usize).map(pairs_of).collect();
        prop_assert_eq!(attacking_pairs(&boards, size as u32).unwrap(), expected);
    }
}

#[test]
fn the_pairs_of_a_huge_board_pass_32_bits() {
    let diagonal: Vec<u32> = (0..100_000).collect();
    assert_eq!(attacking_pairs(&diagonal, 100_000).unwrap(), [4_999_950_000]);
}

#[test]
fn solutions_are_appended_in_order_and_in_instalments() {
    let (mut listing, mut columns) = (solutions(8).unwrap(), Vec::new());
    let lengths =
        [50, 0, 50, 50].map(|most| listing.append_to(&mut columns, most, &Cancel::new()).unwrap());
    assert_eq!(lengths, [50, 0, 42, 0]);
    assert_eq!(columns, Vec::from_iter(solutions(8).unwrap().flat_map(|one| one.into_columns())));
}
