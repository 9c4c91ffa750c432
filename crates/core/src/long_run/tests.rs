//! What becomes of the records of a card that miscounts.

use std::path::Path;

use super::Share;
use crate::published::published;
use crate::runtime::Cancel;
use crate::units::{Batches, Maker, Scheme};

const SIZE: u32 = 11;

fn open(path: &Path) -> Share {
    let warn = &mut |warning: &str| panic!("{warning}");
    Share::open(Batches::new(Scheme::new(SIZE)), None, Some(path), warn, &Cancel::new()).unwrap()
}

fn finish(path: &Path) -> crate::Counted {
    crate::Count::new(SIZE).checkpoint(path).run().unwrap()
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
        miscount(&mut open(file), "bad");
    }
    assert_ne!(finish(&other).total(), published("all", SIZE));
    let mut share = open(&path);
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
    let counted = finish(&path);
    assert_eq!((counted.total(), counted.resumed_batches()), (published("all", SIZE), 1));
    assert_eq!(counted.engine(), "colour-split+gpu-strips");

    assert_eq!(crate::merge([&other, &path]).unwrap(), published("all", SIZE));
    let advice = crate::merge([&other, &note]).unwrap_err().to_string();
    let mended = std::fs::read_to_string(&other).unwrap() + advice.split('"').nth(1).unwrap();
    std::fs::write(&other, mended).unwrap();
    assert_eq!(finish(&other).total(), published("all", SIZE));
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_marked_is_neither_lost_nor_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let [path, unsorted] = ["log", "log.unsorted"].map(|name| folder.path().join(name));
    finish(&path);
    let mut share = open(&path);
    // A file that has shrunk takes no more lines, like one on a full disk.
    std::fs::write(&path, "").unwrap();
    let error = share.distrust(&card("bad"), "it miscounted");
    assert!(error.problem().contains("log.unsorted back and add \"suspect "), "{error}");
    assert!(unsorted.exists() && !path.exists());
}
