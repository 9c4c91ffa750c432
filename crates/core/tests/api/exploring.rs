//! Heat maps, ranks, skips and samples, each held to a plain listing.

use std::collections::HashMap;

use proptest::prelude::*;
use queenside::{List, Method, Puzzle, Ranker, Rules, Sampler, Solution, heatmap, rank, sample};

use crate::listing::{listed, seeded};
use crate::other_rules::puzzles;
use crate::published::published;

/// Boards with solutions enough for the colour split, and the other rules at such a size.
fn large_puzzles() -> [Puzzle; 6] {
    let empty = |size| Puzzle::new(size).unwrap();
    [
        empty(13),
        empty(13).with_blocked([(0, 0), (5, 6), (12, 3)]).unwrap(),
        empty(14).with_queens([(6, 1)]).unwrap(),
        empty(13).with_rules(Rules::Toroidal).unwrap(),
        empty(13).with_rules(Rules::Amazon).unwrap(),
        empty(14),
    ]
}

fn tally(size: u32, solutions: &[Solution]) -> Vec<u128> {
    let mut counts = vec![0; size.pow(2) as usize];
    for (row, &column) in solutions.iter().flat_map(|solution| (0..).zip(solution)) {
        counts[(row * size + column) as usize] += 1;
    }
    counts
}

/// Checks the listing after a skip as far as `length` solutions, and the rank of its first.
fn assert_skip(puzzle: &Puzzle, all: &[Solution], skip: usize, length: usize) {
    let rest = List::new(puzzle).skip(skip as u128).run().unwrap();
    assert_eq!(rest.skipped(), skip.min(all.len()) as u128);
    assert!(
        rest.take(length).eq(all.iter().skip(skip).take(length).cloned()),
        "{skip} of {puzzle:?}"
    );
    if let Some(solution) = all.get(skip) {
        assert_eq!(Ranker::new(puzzle, solution).run().unwrap(), skip as u128, "{puzzle:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_job_agrees_with_the_recursive_method(puzzle in puzzles(), seed: u64) {
        let all = listed(&puzzle, Method::Recursive);
        let map = heatmap(&puzzle).unwrap();
        prop_assert_eq!(map.counts(), tally(puzzle.size(), &all));
        prop_assert_eq!(map.total(), all.len() as u128);
        assert_skip(&puzzle, &all, seed as usize % (all.len() + 2), usize::MAX);
        let samples = Sampler::new(&puzzle).count(20).seed(seed).run().unwrap();
        prop_assert_eq!(samples.len(), if all.is_empty() { 0 } else { 20 });
        prop_assert!(samples.solutions().all(|solution| all.contains(&solution)));
    }
}

#[test]
fn large_boards_agree_with_their_listings() {
    for puzzle in large_puzzles() {
        let all = listed(&puzzle, Method::Auto);
        assert_eq!(heatmap(&puzzle).unwrap().counts(), tally(puzzle.size(), &all), "{puzzle:?}");
        // The solutions on each side of a change in the first row are where a count could slip.
        let change = all.partition_point(|solution| solution[0] < 7);
        for skip in [change - 1, change, all.len() / 3, all.len() - 1, all.len(), all.len() + 5] {
            assert_skip(&puzzle, &all, skip, 9000);
        }
    }
}

#[test]
fn heat_maps_have_the_published_first_rows_and_totals() {
    // OEIS A059963.
    assert_eq!(heatmap(10).unwrap().counts()[..5], [64, 48, 65, 93, 92]);
    assert_eq!(heatmap(12).unwrap().counts()[..6], [500, 806, 1165, 1359, 1631, 1639]);
    for size in [1, 2, 3, 15, 16] {
        let map = heatmap(size).unwrap();
        assert!(map.rows().all(|row| row.iter().sum::<u128>() == published("all", size)));
    }
    assert_eq!(
        (heatmap(0).unwrap().total(), rank(&[]).unwrap(), sample(0, 3).unwrap().len()),
        (1, 0, 3)
    );
}

#[test]
fn a_skip_that_counts_several_rows_is_undone_by_rank() {
    let skip = 9_876_543;
    let solution = List::new(16).skip(skip).run().unwrap().next().unwrap();
    assert_eq!(rank(&solution).unwrap(), skip);
    // Mirroring reverses the order.
    assert_eq!(rank(&solution.images()[4]).unwrap(), published("all", 16) - 1 - skip);
}

#[test]
fn a_short_skip_on_a_board_too_large_to_count_is_walked() {
    let walked = List::new(22).run().unwrap().nth(20_000).unwrap();
    assert_eq!(List::new(22).skip(20_000).run().unwrap().next().unwrap(), walked);
    assert_eq!(rank(&walked).unwrap(), 20_000);
}

#[test]
fn samples_pass_a_chi_squared_test() {
    let [odd, blocked, _, torus, _, even] = large_puzzles();
    for puzzle in [Puzzle::new(8).unwrap(), odd, blocked, torus, even] {
        let all = listed(&puzzle, Method::Auto);
        let count = (2 * all.len()).clamp(50_000, 300_000);
        let samples = Sampler::new(&puzzle).count(count).seed(3).run().unwrap();
        let mut seen: HashMap<&[u32], f64> = all.iter().map(|one| (one.columns(), 0.0)).collect();
        samples.iter().for_each(|columns| *seen.get_mut(columns).expect("a solution") += 1.0);
        let (expected, freedom) = (count as f64 / all.len() as f64, all.len() as f64 - 1.0);
        let statistic: f64 = seen.values().map(|seen| (seen - expected).powi(2) / expected).sum();
        // Too even a spread would show that the samples are not independent.
        let deviations = (statistic - freedom) / (2.0 * freedom).sqrt();
        assert!(deviations.abs() < 3.5, "{deviations} for {puzzle:?}");
    }
}

#[test]
fn a_seed_gives_the_same_samples_on_any_threads_and_in_every_release() {
    let [odd, blocked, fixed, torus, _, even] = large_puzzles();
    let pins: [(Puzzle, &[u32]); 6] = [
        (Puzzle::new(12).unwrap(), &[8, 6, 2, 0, 5, 1, 9, 11, 3, 7, 4, 10]),
        (odd, &[10, 3, 7, 12, 2, 9, 5, 0, 8, 4, 11, 1, 6]),
        (blocked, &[9, 7, 1, 3, 0, 8, 4, 12, 10, 6, 11, 5, 2]),
        (fixed, &[9, 7, 3, 10, 2, 5, 1, 11, 13, 6, 4, 0, 8, 12]),
        (torus, &[12, 3, 8, 4, 9, 0, 2, 7, 11, 6, 1, 5, 10]),
        (even, &[5, 12, 9, 7, 4, 1, 8, 13, 11, 0, 2, 10, 6, 3]),
    ];
    for (puzzle, last) in pins {
        let draw = |count, threads| {
            Sampler::new(&puzzle).count(count).seed(1).threads(threads).run().unwrap()
        };
        let samples = draw(40, 1);
        assert!(draw(90, 3).columns().starts_with(samples.columns()));
        assert_eq!(samples.iter().last().unwrap(), last, "{puzzle:?}");
    }
    assert_ne!(sample(12, 9).unwrap().columns(), sample(12, 9).unwrap().columns());
}
