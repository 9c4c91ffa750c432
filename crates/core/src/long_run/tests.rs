//! Checkpoints, shards, tasks and samples, on a back end that shares no code with the real ones.

use std::path::Path;
use std::time::Duration;

use super::{Design, Sample, Schedule, Share};
use crate::published::published;
use crate::runtime::{Cancel, Meter, Threads, Workers};
use crate::units::naive::Naive;
use crate::units::{Batches, Maker, Scheme, Shard};

const SIZE: u32 = 11;

fn open(shard: Option<Shard>, checkpoint: Option<&Path>) -> Share {
    let warn = &mut |warning: &str| panic!("{warning}");
    Share::open(Batches::new(Scheme::new(SIZE)), shard, checkpoint, warn, &Cancel::new()).unwrap()
}

fn finish(mut share: Share) -> u128 {
    let cancel = Cancel::new();
    let workers = Workers::new(Threads::new(2), false, &cancel);
    share.compute(&Naive(Scheme::new(SIZE)), workers, &mut Meter::new(None)).unwrap();
    share.close().unwrap().total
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

fn card(name: &str) -> Maker {
    Maker { engine: "gpu-strips".into(), device: name.into() }
}

/// Has a card claim 8000 for the first batch that is left, which the check on the total passes.
fn miscount(share: &mut Share, name: &str) {
    let batch = share.pending().next().unwrap();
    share.record(batch, 8000, &card(name)).and_then(|()| share.save()).unwrap();
}

#[test]
fn a_card_that_is_caught_loses_the_records_of_all_its_runs_and_files() {
    let folder = tempfile::tempdir().unwrap();
    let [path, note, other] = ["log", "log.suspect", "other"].map(|name| folder.path().join(name));
    for file in [&path, &path, &other] {
        miscount(&mut open(None, Some(file)), "bad");
    }
    assert_ne!(finish(open(None, Some(&other))), published("all", SIZE));
    let mut share = open(None, Some(&path));
    let last = share.pending().last().unwrap();
    share.record(last, 0, &card("good")).unwrap();
    share.distrust(&card("bad"), "it miscounted");
    // As after a kill, nothing more is written.
    let marked = std::fs::read(&path).unwrap();
    assert!(share.close().is_err());
    std::fs::write(&path, marked).unwrap();

    let mut warnings = Vec::new();
    let warn = &mut |warning: &str| warnings.push(warning.to_owned());
    let batches = Batches::new(Scheme::new(SIZE));
    let mut share = Share::open(batches, None, Some(&path), warn, &Cancel::new()).unwrap();
    assert!(warnings[0].ends_with("miscounted: 2"), "{warnings:?}");
    assert!(share.record(0, 0, &card("bad")).unwrap_err().problem().contains("earlier"));
    drop(share);
    let counted = crate::Count::new(SIZE).checkpoint(&path).run().unwrap();
    assert_eq!((counted.total(), counted.resumed_batches()), (published("all", SIZE), 1));
    assert_eq!(counted.engine(), "colour-split+gpu-strips");

    assert_eq!(crate::merge([&other, &path]).unwrap(), published("all", SIZE));
    let advice = crate::merge([&other, &note]).unwrap_err().to_string();
    let mended = std::fs::read_to_string(&other).unwrap() + advice.split('"').nth(1).unwrap();
    std::fs::write(&other, mended).unwrap();
    let counted = crate::Count::new(SIZE).checkpoint(&other).run().unwrap();
    assert_eq!(counted.total(), published("all", SIZE));
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_marked_is_neither_lost_nor_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let [path, unsorted] = ["log", "log.unsorted"].map(|name| folder.path().join(name));
    finish(open(None, Some(&path)));
    let mut share = open(None, Some(&path));
    // A file that has shrunk takes no more lines, like one on a full disk.
    std::fs::write(&path, "").unwrap();
    let error = share.distrust(&card("bad"), "it miscounted");
    assert!(error.problem().contains("log.unsorted back and add \"suspect "), "{error}");
    assert!(unsorted.exists() && !path.exists());
}

#[test]
fn tasks_add_up() {
    let cancel = Cancel::new();
    let mut schedule = Schedule::new(open(None, None), &cancel).unwrap();
    while let Some(task) = schedule.next_task(2) {
        schedule.record(&task.run(&Naive(Scheme::new(SIZE)), &cancel).unwrap()).unwrap();
    }
    assert_eq!(schedule.share.close().unwrap().total, published("all", SIZE));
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
