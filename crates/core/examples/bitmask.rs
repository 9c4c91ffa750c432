//! The counter that most people know, as the baseline of `scripts/benchmark`: backtracking with
//! three masks a row, and a mirrored first row.

use std::process::ExitCode;

fn by_masks(open_columns: u32, leftward: u32, rightward: u32) -> u64 {
    if open_columns == 0 {
        return 1;
    }
    let mut safe = open_columns & !(leftward | rightward);
    let mut found = 0;
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        found += by_masks(open_columns ^ queen, (leftward | queen) >> 1, (rightward | queen) << 1);
    }
    found
}

fn mirrored(size: usize) -> u64 {
    let from_column = |column: usize| {
        let queen = 1 << column;
        let images = if 2 * column + 1 == size { 1 } else { 2 };
        images * by_masks(((1 << size) - 1) ^ queen, queen >> 1, queen << 1)
    };
    (0..size.div_ceil(2)).map(from_column).sum()
}

fn main() -> ExitCode {
    let Some(size @ 1..=24) = std::env::args().nth(1).and_then(|size| size.parse().ok()) else {
        eprintln!("usage: bitmask N, with N from 1 to 24");
        return ExitCode::from(2);
    };
    println!("{}", mirrored(size));
    ExitCode::SUCCESS
}
