//! `approximate`.

use std::time::Duration;

use queenside::{Approximator, ErrorKind, approximate};

use crate::published::published;

#[test]
fn the_intervals_are_narrow_and_mostly_cover_the_published_counts() {
    let mut covered = 0;
    for (size, seed) in
        [4, 6, 9, 14, 21].into_iter().flat_map(|n| (0..8).map(move |seed| (n, seed)))
    {
        let found = Approximator::new(size).runs(16).seed(seed).run().unwrap();
        let (low, high) = found.log10_interval().unwrap();
        assert!(high - low < 0.4, "{found}");
        covered += u32::from((low..high).contains(&(published("all", size) as f64).log10()));
    }
    // Of 40 intervals at 95%, fewer than 34 cover three times in a thousand.
    assert!(covered >= 34, "{covered}");
}

#[test]
fn a_seed_and_the_number_of_runs_repeat_a_timed_result() {
    let timed =
        Approximator::new(12).duration(Duration::from_millis(500)).threads(3).run().unwrap();
    let again =
        Approximator::new(12).runs(timed.runs()).seed(timed.seed()).threads(1).run().unwrap();
    assert_eq!((again.log10(), again.log10_interval()), (timed.log10(), timed.log10_interval()));
}

#[test]
fn too_little_time_is_said_and_not_hidden() {
    let few = Approximator::new(100).runs(3).seed(1).run().unwrap();
    assert!(few.log10_interval().is_none() && few.to_string().contains("too short"), "{few}");
    let text = few.to_string();
    assert!(text.starts_with("Q(100) is about ") && text.contains("e117\n"), "{text}");
    let none = Approximator::new(10_000).duration(Duration::from_millis(20)).run().unwrap_err();
    assert!(none.kind() == ErrorKind::TimedOut && none.to_string().contains("more time"));
}

#[test]
fn the_smallest_boards_are_counted() {
    let texts = [0, 1, 2, 3].map(|size| approximate(size).unwrap().to_string());
    assert_eq!(texts, ["Q(0) is 1", "Q(1) is 1", "Q(2) is 0", "Q(3) is 0"]);
}
