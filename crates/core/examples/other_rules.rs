//! Baselines and a timer for `scripts/bench/rules.py`.
//!
//! `other_rules amazon N` counts amazons by plain bitmask backtracking, with the first row mirrored.
//! `other_rules toroidal N` does so on a torus, but searches only under the first square and
//! multiplies by N. `other_rules regions` reads boards, each as one line of labels, and prints how
//! many solutions each has and the seconds that it took to tell.

use std::error::Error;
use std::time::Instant;

use queenside::{Hinter, Puzzle};

fn on_torus(size: u32, open_columns: u32, leftward: u32, rightward: u32) -> u64 {
    let (mut safe, mut found) =
        (open_columns & !(leftward | rightward), u64::from(open_columns == 0));
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        let (left, right, row) = (leftward | queen, rightward | queen, (1 << size) - 1);
        let (left, right) = (left >> 1 | left << (size - 1), right << 1 | right >> (size - 1));
        found += on_torus(size, open_columns ^ queen, left & row, right & row);
    }
    found
}

/// `last` and `before` are the queens one and two rows above.
fn amazons(open_columns: u32, leftward: u32, rightward: u32, last: u32, before: u32) -> u64 {
    let leaps = last << 2 | last >> 2 | before << 1 | before >> 1;
    let (mut safe, mut found) = (open_columns & !(leftward | rightward | leaps), 0);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        let (left, right) = ((leftward | queen) >> 1, (rightward | queen) << 1);
        found += amazons(open_columns ^ queen, left, right, queen, last);
    }
    found + u64::from(open_columns == 0)
}

fn time_regions() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let labels: Vec<u32> = line?.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        let puzzle = Puzzle::new(labels.len().isqrt() as u32)?.with_regions(labels)?;
        let start = Instant::now();
        let solutions = Hinter::new(&puzzle).solutions()?;
        let seconds = start.elapsed().as_secs_f64();
        println!("{solutions} {seconds}");
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    match (arguments.next().as_deref(), arguments.next().map(|size| size.parse()).transpose()?) {
        (Some("regions"), None) => time_regions()?,
        (Some("toroidal"), Some(size @ 2..=29)) => {
            println!("{}", u64::from(size) * on_torus(size, (1 << size) - 2, 1 << (size - 1), 2));
        }
        (Some("amazon"), Some(size @ 2..=29)) => {
            let under =
                |queen: u32| amazons(((1 << size) - 1) ^ queen, queen >> 1, queen << 1, queen, 0);
            let half: u64 = (0..size / 2).map(|column| under(1 << column)).sum();
            println!("{}", 2 * half + if size % 2 == 1 { under(1 << (size / 2)) } else { 0 });
        }
        _ => {
            return Err("usage: other_rules regions | amazon N | toroidal N, N from 2 to 29".into());
        }
    }
    Ok(())
}
