//! Times the calls that take or fill flat buffers, for scripts/bench/explorer.py.

use std::hint::black_box;
use std::time::Instant;

use queenside::{Cancel, Result, attacking_pairs, solutions};

const BOARDS: usize = 2_000_000;

fn main() -> Result<()> {
    // The top bits of a linear congruential generator are random enough for candidates.
    let states = std::iter::successors(Some(1_u64), |state| {
        Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    let boards: Vec<i64> = states.map(|state| (state >> 61) as i64).take(8 * BOARDS).collect();
    let scoring = best_seconds(|| attacking_pairs(&boards, 8))?;
    println!(
        "attacking pairs, N = 8: {:.0} million boards a second",
        BOARDS as f64 / scoring / 1e6
    );

    let iterating = best_seconds(|| Ok(solutions(14)?.map(black_box).count()))?;
    let appending =
        best_seconds(|| solutions(14)?.append_to(&mut Vec::new(), usize::MAX, &Cancel::new()))?;
    println!("a flat buffer, N = 14: {:.2} times the iterator's time", appending / iterating);
    Ok(())
}

fn best_seconds<T>(work: impl Fn() -> Result<T>) -> Result<f64> {
    (0..3).try_fold(f64::INFINITY, |best, _| {
        let start = Instant::now();
        black_box(work()?);
        Ok(best.min(start.elapsed().as_secs_f64()))
    })
}
