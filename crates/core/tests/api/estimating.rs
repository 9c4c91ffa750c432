//! `estimate`. How often its interval covers the count is tested beside the sampler, with seeds.

use std::time::Duration;

use queenside::Estimator;

use crate::published::published;

#[test]
fn a_board_that_fits_the_time_is_counted() {
    for size in [0, 2, 8, 15] {
        let estimate = Estimator::new(size).duration(Duration::MAX).run().unwrap();
        let total = published("all", size);
        assert_eq!(estimate.exact(), Some(total));
        assert_eq!(estimate.interval(), (total as f64, total as f64));
        assert!(estimate.to_string().contains(&format!("solutions  {total}\n")));
    }
}

#[test]
fn a_larger_board_is_sampled_however_short_the_time() {
    let estimate = Estimator::new(20).threads(2).duration(Duration::from_nanos(1)).run().unwrap();
    let (low, high) = estimate.interval();
    assert_eq!(estimate.exact(), None);
    assert!(0.0 <= low && low < estimate.count() && estimate.count() < high);
    assert!((1..estimate.total_units() / 10).contains(&estimate.sampled_units()));
    assert!(estimate.seconds() > 0.0 && estimate.core_seconds() == 2.0 * estimate.seconds());
    assert!(estimate.memory_bytes() > 0 && estimate.to_string().contains("95% interval"));
}
