//! Iterates over the solutions for N, and prints how many there are and the seconds that it took.
//!
//! scripts/bench/python_package.py compares the Python iterator with this.

use std::hint::black_box;
use std::time::Instant;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size: u32 = std::env::args().nth(1).ok_or("usage: iterate N")?.parse()?;
    let start = Instant::now();
    let found = queenside::solutions(size)?.map(black_box).count();
    println!("{found} {}", start.elapsed().as_secs_f64());
    Ok(())
}
