//! Shards, and merging their checkpoints.

use std::path::PathBuf;

use queenside::{Count, Engine, ErrorKind, Merge, merge};

use crate::checkpoints::{Folder, miscounted, read, resume};
use crate::published::published;

fn shards(folder: &Folder, size: u32, of: u32) -> Vec<PathBuf> {
    let run = |index| {
        let path = folder.path(&format!("{size}-{index}-of-{of}"));
        Count::new(size).shard(index, of).checkpoint(&path).run().unwrap();
        path
    };
    (0..of).map(run).collect()
}

fn refusal(paths: &[PathBuf]) -> String {
    let error = merge(paths).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Checkpoint);
    error.to_string()
}

#[test]
fn the_shares_add_up_and_are_marked_partial() {
    for (size, of) in [(4, 3), (9, 1), (12, 2), (13, 7), (10, 64)] {
        let share = |index| Count::new(size).shard(index, of).run().unwrap();
        let shares: Vec<_> = (0..of).map(share).collect();
        assert_eq!(shares.iter().map(|share| share.total()).sum::<u128>(), published("all", size));
        assert!(shares.iter().all(|share| share.is_partial() == (of > 1)));
    }
    assert_eq!(Count::new(8).shard(u32::MAX - 1, u32::MAX).run().unwrap().total(), 0);
}

#[test]
fn a_shard_reports_its_own_share_of_a_fuller_file() {
    let folder = Folder::new();
    resume(12, &folder.path("whole"));
    let shard = || Count::new(12).shard(1, 3);
    let resumed = shard().checkpoint(folder.path("whole")).run().unwrap();
    assert_eq!(resumed.total(), shard().run().unwrap().total());
}

#[test]
fn files_may_overlap_or_be_joined_end_to_end() {
    let folder = Folder::new();
    let paths = [shards(&folder, 12, 3), shards(&folder, 12, 2), shards(&folder, 12, 2)].concat();
    assert_eq!(merge(&paths[1..]).unwrap(), published("all", 12));
    let joined = folder.file("joined", read(&paths[0]) + &read(&paths[2]));
    assert_eq!(resume(12, &joined), (published("all", 12), vec![]));
}

#[test]
fn what_is_missing_is_named() {
    let folder = Folder::new();
    let mut paths = shards(&folder, 12, 4);
    let lost = read(&paths.remove(2));
    let first_unit = lost.lines().nth(3).unwrap().split('-').next().unwrap();
    let message = refusal(&paths);
    assert!(message.contains(&format!("missing ({first_unit}-")), "{message}");
    assert!(message.ends_with("their files: 2/4"), "{message}");

    let header = folder.file("header", format!("{}\n", lost.lines().next().unwrap()));
    assert!(refusal(&[header]).contains("252 of its 252 units are missing (0-251)"));
}

#[test]
fn damage_is_reported_and_leaves_a_gap() {
    let folder = Folder::new();
    let paths = shards(&folder, 12, 1);
    let damaged = folder.file("damaged", read(&paths[0]).replacen("\n0-", "\n1-", 1));
    assert!(refusal(std::slice::from_ref(&damaged)).contains("missing (0-"));

    let mut warnings = Vec::new();
    let merge = Merge::new([&damaged, &folder.file("empty", ""), &paths[0]]);
    let total = merge.on_warning(|text| warnings.push(text.to_owned())).run().unwrap().total();
    assert_eq!(total, published("all", 12));
    assert!(warnings[0].contains("damaged:4:") && warnings[1].contains("holds nothing"));
}

#[test]
fn anything_but_one_boards_checkpoints_that_agree_is_refused() {
    let folder = Folder::new();
    assert!(refusal(&[shards(&folder, 8, 1), shards(&folder, 9, 1)].concat()).contains("N = 9"));
    assert!(refusal(&[folder.file("notes", "92\n")]).contains("not a queenside checkpoint"));
    assert!(refusal(&[folder.file("empty", "")]).contains("none of these files"));
    let mut paths = shards(&folder, 12, 2);
    paths.push(folder.file("wrong", miscounted(&read(&paths[0]), 4, 8)));
    assert!(refusal(&paths).contains("wrong:5: records disagree"));
    assert_eq!(merge([folder.path("absent")]).unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(merge([""; 0]).unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn each_engine_checks_the_other_and_merge_tells_how_far() {
    let folder = Folder::new();
    let count =
        |engine: Engine| Count::new(13).engine(engine).checkpoint(folder.path(&engine.to_string()));
    assert_eq!(count(Engine::Joins).run().unwrap().engine(), "joins");
    assert_eq!(count(Engine::Strips).shard(1, 3).run().unwrap().engine(), "strips");
    let (joins, strips) = (folder.path("joins"), folder.path("strips"));
    let records =
        |path| read(path).lines().filter(|line| line.starts_with(char::is_numeric)).count() as u64;

    let merged = Merge::new([&joins, &strips]).run().unwrap();
    assert_eq!((merged.size(), merged.total()), (13, published("all", 13)));
    assert_eq!((merged.batches(), merged.recounted_batches()), (records(&joins), records(&strips)));
    assert!((1..merged.batches()).contains(&merged.recounted_batches()));

    assert_eq!(merged.engine(), "joins+strips");

    let recounted = |logs: [&str; 2]| {
        let files = [folder.file("a", logs[0]), folder.file("b", logs[1])];
        Merge::new(files).run().unwrap().recounted_batches()
    };
    let (joins, unstamped) = (read(&joins), include_str!("../data/version-1.checkpoint"));
    assert_eq!([&joins, unstamped].map(|copied| recounted([copied; 2])), [0, 0]);
    assert_eq!(recounted([&joins, &(joins.clone() + &read(&strips))]), records(&strips));
}
