//! Checkpoints, shards, tasks and samples, on a back end that shares no code with the real ones.

use std::path::Path;
use std::time::Duration;

use super::{Design, Sample, Schedule, Share};
use crate::published::published;
use crate::runtime::{Cancel, Meter, Threads, Workers};
use crate::units::naive::Naive;
use crate::units::{Batches, Scheme, Shard};

const SIZE: u32 = 11;

fn open(shard: Option<Shard>, checkpoint: Option<&Path>) -> Share {
    let warn = &mut |warning: &str| panic!("{warning}");
    Share::open(Batches::new(Scheme::new(SIZE)), shard, checkpoint, warn, &Cancel::new()).unwrap()
}

fn finish(mut share: Share) -> u128 {
    let cancel = Cancel::new();
    let workers = Workers::new(Threads::new(2), false, &cancel);
    share.compute(&Naive(Scheme::new(SIZE)), workers, &mut Meter::new(None)).unwrap();
    share.close().unwrap()
}

#[test]
fn shards_add_up_and_fill_a_checkpoint_that_the_real_engine_accepts() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("naive");
    let shard = |index| finish(open(Shard::new(index, 3).ok(), Some(&path)));
    let first = shard(0);
    let resumed = folder.path().join("resumed");
    std::fs::copy(&path, &resumed).unwrap();

    let total = published("all", SIZE);
    assert!(0 < first && first < total);
    assert_eq!(first + shard(1) + shard(2), total);
    assert_eq!(crate::Count::new(SIZE).checkpoint(&resumed).run().unwrap().total(), total);
    // A merge fails if the two back ends disagree on any batch.
    assert_eq!(crate::merge([&path, &resumed]).unwrap(), total);
}

#[test]
fn tasks_add_up() {
    let cancel = Cancel::new();
    let mut schedule = Schedule::new(open(None, None), &cancel).unwrap();
    while let Some(task) = schedule.next_task(2) {
        schedule.record(&task.run(&Naive(Scheme::new(SIZE)), &cancel).unwrap()).unwrap();
    }
    assert_eq!(schedule.share.close().unwrap(), published("all", SIZE));
}

#[test]
fn a_sample_without_time_still_makes_its_fewest_draws() {
    let (cancel, backend) = (Cancel::new(), Naive(Scheme::new(SIZE)));
    let design = Design::new(Batches::new(Scheme::new(SIZE)), 1, &cancel).unwrap();
    let mut sample = Sample::default();
    sample.extend(&design, &backend, Workers::alone(&cancel), Duration::ZERO, || {}).unwrap();
    let (low, high) = sample.interval();
    assert!((low..high).contains(&(published("all", SIZE) as f64)), "{low} to {high}");
    assert!(sample.units() >= 4 && sample.core_seconds() > 0.0);
}
