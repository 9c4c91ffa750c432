//! Every verb takes the one `Control`.

use std::cell::Cell;
use std::time::Duration;

use queenside::*;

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
fn every_verb_heeds_its_threads_its_token_and_its_time_out() {
    let fired = Cancel::new();
    fired.cancel();
    for (name, verb) in VERBS {
        let failure = |control| verb(control).expect_err(name).kind();
        assert_eq!(failure(Control::new().threads(0)), ErrorKind::Invalid, "{name}");
        assert_eq!(failure(Control::new().cancel(&fired)), ErrorKind::Cancelled, "{name}");
        assert_eq!(failure(Control::new().timeout(Duration::ZERO)), ErrorKind::TimedOut, "{name}");
    }
}

#[test]
fn every_verb_reports_its_success() {
    for (name, verb) in VERBS {
        let fraction = Cell::new(0.0);
        verb(Control::new().progress(|now| fraction.set(now.fraction()))).unwrap();
        assert_eq!(fraction.get(), 1.0, "{name}");
    }
}

#[test]
fn a_time_out_is_not_taken_for_the_end_of_an_approximation() {
    let job = Approximator::new(8).duration(Duration::MAX).timeout(Duration::from_millis(100));
    assert_eq!(job.run().unwrap_err().kind(), ErrorKind::TimedOut);
}
