//! The two counters that most people know, as baselines for `scripts/bench/counter.py`.
//!
//! `baselines bitmask N` keeps three masks a row and mirrors the first row. `baselines board N`
//! checks each square by scanning a board.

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

fn by_board(board: &mut [[bool; 32]], row: usize) -> u64 {
    let size = board.len();
    if row == size {
        return 1;
    }
    let mut found = 0;
    for column in 0..size {
        let attacks = |(line, rise): (&[bool; 32], usize)| {
            line[column]
                || (rise <= column && line[column - rise])
                || (column + rise < size && line[column + rise])
        };
        if !board[..row].iter().rev().zip(1..).any(attacks) {
            board[row][column] = true;
            found += by_board(board, row + 1);
            board[row][column] = false;
        }
    }
    found
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let size = arguments.get(1).and_then(|size| size.parse().ok());
    match (arguments.first().map(String::as_str), size) {
        (Some("bitmask"), Some(size @ 1..=24)) => println!("{}", mirrored(size)),
        (Some("board"), Some(size @ 1..=24)) => {
            println!("{}", by_board(&mut vec![[false; 32]; size], 0));
        }
        _ => {
            eprintln!("usage: baselines bitmask|board N, with N from 1 to 24");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
