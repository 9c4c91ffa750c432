//! Every verb takes the one `Control`.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use queenside::*;

use crate::finding::{board, is_among};
use crate::listing::METHODS;

pub fn after_polls(count: u32) -> Cancel {
    let polls = AtomicU32::new(0);
    Cancel::when(move || polls.fetch_add(1, Relaxed) >= count)
}

type Verb = fn(Control<'_>) -> Result<()>;

const VERBS: [(&str, Verb); 14] = [
    ("count", |control| Count::new(6).control(control).run().map(drop)),
    ("list", |control| List::new(6).control(control).run().map(drop)),
    ("find", |control| Find::new(6).control(control).run().map(drop)),
    ("check", |control| Check::new(6).control(control).run().map(drop)),
    ("hint", |control| Hinter::new(6).control(control).run().map(drop)),
    ("explain", |control| Explainer::new(6).control(control).run().map(drop)),
    ("generate", |control| Generator::new(6).control(control).run().map(drop)),
    ("heatmap", |control| Heatmapper::new(6).control(control).run().map(drop)),
    ("rank", |control| Ranker::new(4, &[2, 0, 3, 1]).control(control).run().map(drop)),
    ("sample", |control| Sampler::new(6).control(control).run().map(drop)),
    ("approximate", |control| Approximator::new(8).runs(4).control(control).run().map(drop)),
    ("pairs", |control| PairCounter::new(&[0, 1], 2).control(control).run().map(drop)),
    ("trace", |control| Tracer::new(4).control(control).run().map(drop)),
    ("estimate", |control| Estimator::new(6).control(control).run().map(drop)),
];

#[test]
fn every_verb_heeds_its_threads_its_token_and_its_time_out_and_reports_its_success() {
    let fired = Cancel::new();
    fired.cancel();
    for (name, verb) in VERBS {
        let failure = |control| verb(control).expect_err(name).kind();
        assert_eq!(failure(Control::new().threads(0)), ErrorKind::Invalid, "{name}");
        assert_eq!(failure(Control::new().cancel(&fired)), ErrorKind::Cancelled, "{name}");
        assert_eq!(failure(Control::new().timeout(Duration::ZERO)), ErrorKind::TimedOut, "{name}");
        let fraction = Cell::new(0.0);
        verb(Control::new().progress(|now| fraction.set(now.fraction()))).unwrap();
        assert_eq!(fraction.get(), 1.0, "{name}");
    }
}

/// The job would not end soon, and must give up under way, for its time or for its token.
#[track_caller]
fn assert_stops<T>(job: impl Fn(Control) -> Result<T>) {
    let failure = |control| job(control).map(drop).unwrap_err();
    let late = failure(Control::new().timeout(Duration::from_millis(30)));
    assert!(late.kind() == ErrorKind::TimedOut && late.to_string().starts_with("gave up"));
    assert_eq!(failure(Control::new().cancel(&after_polls(30))).kind(), ErrorKind::Cancelled);
}

#[test]
fn every_long_job_stops_under_way() {
    let late = find(24).unwrap().unwrap().images()[4].clone();
    assert_stops(|control| Count::new(24).control(control).run());
    assert_stops(|control| Heatmapper::new(24).control(control).run());
    assert_stops(|control| Sampler::new(24).control(control).run());
    assert_stops(|control| Ranker::new(24, &late).control(control).run());
    assert_stops(|control| List::new(24).skip(1 << 45).control(control).run());
    assert_stops(|control| List::new(24).unique(true).skip(1 << 40).control(control).run());
    assert_stops(|control| Estimator::new(24).duration(Duration::MAX).control(control).run());
    assert_stops(|control| Approximator::new(8).duration(Duration::MAX).control(control).run());
    let diagonal = Vec::from_iter(0..1 << 20);
    let stopped = Check::columns(&diagonal).cancel(&after_polls(3)).run();
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
    for (size, method) in [64, 256, 256].into_iter().zip(METHODS) {
        let mut listing = List::new(size).method(method).run().unwrap();
        assert_eq!(listing.try_next(&after_polls(10)).unwrap_err().kind(), ErrorKind::Cancelled);
    }
}

#[test]
fn no_engine_of_find_reports_giving_up_as_none() {
    let huge = Puzzle::new(100_000_000).unwrap();
    assert_stops(|control| Find::new(&huge).seed(1).control(control).run());
    for puzzle in [
        huge.clone().with_queens([(5, 5)]).unwrap(),
        huge,
        board(150, |row, column| is_among(6, row, column)),
        // Squared distances from the two long diagonals sum to the same in every solution, which
        // rules this board out, but no engine knows that.
        board(200, |row, column| row.abs_diff(column).min((row + column).abs_diff(199)) > 45),
    ] {
        assert_stops(|control| Find::new(&puzzle).control(control).run());
    }
    assert!(Find::new(50).seed(1).timeout(Duration::MAX).run().unwrap().is_some());
}

#[test]
fn a_listing_or_a_plan_that_gave_up_never_seems_to_have_ended() {
    let mut solutions = List::new(20).timeout(Duration::from_millis(20)).run().unwrap();
    let (mut columns, cancel) = (Vec::new(), Cancel::new());
    let error = solutions.append_to(&mut columns, usize::MAX, &cancel).unwrap_err();
    assert!(error.to_string().starts_with("gave up") && columns.len() % 20 == 0);
    assert_eq!(solutions.try_next(&cancel).unwrap_err().kind(), ErrorKind::TimedOut);

    let mut plan = Count::new(8).timeout(Duration::from_millis(200)).plan().unwrap();
    std::thread::sleep(Duration::from_millis(200));
    assert_eq!(plan.progress().unwrap_err().kind(), ErrorKind::TimedOut);
}
