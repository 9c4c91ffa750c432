//! The definition of a unit, word for word. The tests hold the engines to it.

use super::{EVEN, Lines, ODD, Unit};

/// The ways for queens of one colour to take exactly `rows` and `columns`, by backtracking.
fn ways(colour: u32, rows: u32, columns: u32, sums: u64, differences: u64) -> u128 {
    if rows == 0 {
        return 1;
    }
    let row = rows.trailing_zeros();
    let attacked = (sums >> row | differences >> (31 - row)) as u32;
    let mut safe = columns & !attacked & 0x5555_5555 << ((row + colour) % 2);
    let mut found = 0;
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        let (sum, difference) = (u64::from(queen) << row, u64::from(queen) << (31 - row));
        found +=
            ways(colour, rows ^ 1 << row, columns ^ queen, sums | sum, differences | difference);
    }
    found
}

/// The terms of a unit's value for some column sets of each parity, straight from the definition.
pub(crate) fn plain_terms(size: u32, unit: Unit, sets: [Vec<u32>; 2]) -> u128 {
    let lines = Lines { size, symmetric: true };
    let whole =
        |sets: [u32; 2]| (0..size).map(|i| (sets[i as usize % 2] >> (i / 2) & 1) << i).sum();
    let (rows, all): (u32, u32) = (whole(unit.rows), (1 << size) - 1);
    let mut value = 0;
    for (&even, &odd) in
        sets[EVEN].iter().flat_map(|even| sets[ODD].iter().map(move |odd| (even, odd)))
    {
        let top = lines.rank(even, EVEN).max(lines.rank(odd, ODD));
        let weight = if top < unit.rows[EVEN] { 2 } else { 1 };
        let columns = whole([even, odd]);
        value += weight * ways(0, rows, columns, 0, 0) * ways(1, all ^ rows, all ^ columns, 0, 0);
    }
    u128::from(unit.weight) * value
}

pub(crate) fn plain_value(size: u32, unit: Unit) -> u128 {
    let lines = Lines { size, symmetric: true };
    let kept = |parity: usize| {
        let sets = lines.sets(parity, unit.rows[parity].count_ones());
        sets.filter(|&set| lines.rank(set, parity) <= unit.rows[EVEN]).collect()
    };
    plain_terms(size, unit, [kept(EVEN), kept(ODD)])
}
