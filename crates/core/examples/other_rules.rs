//! Baselines and a timer for `scripts/bench/rules.py`.
//!
//! `other_rules amazon N` counts amazons by plain bitmask backtracking, with the first row mirrored.
//! `other_rules toroidal N STRIDE` does so on a torus, without the mirror. It searches under only one
//! in STRIDE of the ways to fill the first five rows, since the whole takes hours at N = 23.
//! `other_rules regions` reads boards, each as one line of labels, and prints how many solutions
//! each has and the seconds that it took to tell.

use std::error::Error;
use std::time::Instant;

use queenside::{Hinter, Puzzle};

/// The open columns, and the squares of the next row that are attacked along each diagonal.
type Masks = [u32; 3];

fn below_on_torus(
    size: u32,
    [open_columns, leftward, rightward]: Masks,
) -> impl Iterator<Item = Masks> {
    let (mut safe, row) = (open_columns & !(leftward | rightward), (1 << size) - 1);
    std::iter::from_fn(move || {
        let queen = (safe != 0).then_some(safe & safe.wrapping_neg())?;
        safe ^= queen;
        let (left, right) = (leftward | queen, rightward | queen);
        let (left, right) = (left >> 1 | left << (size - 1), right << 1 | right >> (size - 1));
        Some([open_columns ^ queen, left & row, right & row])
    })
}

fn on_torus(size: u32, masks: Masks) -> u64 {
    u64::from(masks[0] == 0)
        + below_on_torus(size, masks).map(|next| on_torus(size, next)).sum::<u64>()
}

fn sample_torus(size: u32, stride: u32) -> u64 {
    let mut starts = vec![[(1 << size) - 1, 0, 0]];
    for _ in 0..5 {
        starts = starts.into_iter().flat_map(|masks| below_on_torus(size, masks)).collect();
    }
    let sample = starts.into_iter().step_by(stride as usize);
    u64::from(stride) * sample.map(|masks| on_torus(size, masks)).sum::<u64>()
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
    let job = std::env::args().nth(1).unwrap_or_default();
    let numbers =
        std::env::args().skip(2).map(|text| text.parse()).collect::<Result<Vec<u32>, _>>()?;
    match (job.as_str(), &numbers[..]) {
        ("regions", []) => time_regions()?,
        ("toroidal", &[size @ 5..=29, stride @ 1..=u32::MAX]) => {
            println!("{}", sample_torus(size, stride))
        }
        ("amazon", &[size @ 2..=29]) => {
            let under =
                |queen: u32| amazons(((1 << size) - 1) ^ queen, queen >> 1, queen << 1, queen, 0);
            let half: u64 = (0..size / 2).map(|column| under(1 << column)).sum();
            println!("{}", 2 * half + if size % 2 == 1 { under(1 << (size / 2)) } else { 0 });
        }
        _ => {
            return Err(
                "usage: other_rules regions | amazon N | toroidal N STRIDE, up to N = 29".into()
            );
        }
    }
    Ok(())
}
