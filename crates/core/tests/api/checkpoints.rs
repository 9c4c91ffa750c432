//! Checkpoints: resuming, damage and refusals. The command's tests have the signals and a full disk.

use std::fs;
use std::path::{Path, PathBuf};

use queenside::{Count, Engine, ErrorKind, Merge, merge};
use tempfile::TempDir;

use crate::published::published;

/// Written by version 0.1.0. Never regenerate it: every later version must read it as it is.
const VERSION_1: &str = include_str!("../data/version-1.checkpoint");
const VERSION_1_SIZE: u32 = 11;

/// Written by version 0.1.1 for N = 8: shard 0/2, torn in its last record, and then shard 1/2.
const TORN_VERSION_1: &str = include_str!("../data/version-1-torn.checkpoint");

/// For N = 8, with a card that miscounted. It follows the manual's definition, and never changes.
const VERSION_2: &str = include_str!("../data/version-2.checkpoint");

/// A folder for checkpoints, removed on drop.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}

pub fn read(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
}

/// The total and the warnings.
pub fn resume(size: u32, path: &Path) -> (u128, Vec<String>) {
    let mut warnings = Vec::new();
    let count = Count::new(size).checkpoint(path).on_warning(|text| warnings.push(text.to_owned()));
    (count.run().unwrap().total(), warnings)
}

/// `log` with `more` added to the value on line `index`, under a sound checksum made as the docs say.
pub fn miscounted(log: &str, index: usize, more: u64) -> String {
    let mut lines: Vec<String> = log.lines().map(String::from).collect();
    let mut fields: Vec<_> = lines[index].split(' ').map(String::from).collect();
    fields[1] = (fields[1].parse::<u64>().unwrap() + more).to_string();
    let body = fields[..fields.len() - 1].join(" ");
    let checksum = crc32fast::hash(format!("{}\n{body}", lines[0]).as_bytes());
    lines[index] = format!("{body} {checksum:08x}");
    lines.join("\n") + "\n"
}

/// The span and the value of each record, and each shard.
pub fn facts(log: &str) -> Vec<Vec<&str>> {
    let is_fact = |line: &&str| line.starts_with(char::is_numeric) || line.starts_with("shard ");
    let lines = log.lines().filter(is_fact).filter(|line| !line.ends_with(" torn"));
    lines.map(|line| line.split(' ').take(2).collect()).collect()
}

#[test]
fn a_version_1_file_is_resumed_and_merged_even_after_a_power_cut_or_an_editor() {
    let (folder, total) = (Folder::new(), published("all", VERSION_1_SIZE));
    let path = folder.file("log", VERSION_1);
    assert_eq!((merge([&path]).unwrap(), resume(VERSION_1_SIZE, &path)), (total, (total, vec![])));
    assert_eq!(read(&path), VERSION_1);
    let zeros = format!("{}{}", &VERSION_1[..200], "\0".repeat(10_000));
    for log in [zeros, format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
        let path = folder.file("log", log);
        assert_eq!((resume(VERSION_1_SIZE, &path).0, merge([&path]).unwrap()), (total, total));
    }
}

#[test]
fn a_version_1_file_goes_on_in_version_2_and_joins_it_either_way() {
    let folder = Folder::new();
    let path = folder.file("log", TORN_VERSION_1);
    let counted =
        Count::new(8).checkpoint(&path).on_warning(|text| panic!("{text}")).run().unwrap();
    assert_eq!((counted.total(), counted.engine()), (92, "colour-split+unknown"));
    let log = read(&path);
    let added = log.strip_prefix(TORN_VERSION_1).unwrap();
    assert!(added.starts_with("queenside-checkpoint version=2 ") && facts(added).len() == 1);
    for joined in [log.clone(), added.to_owned() + TORN_VERSION_1] {
        assert_eq!(resume(8, &folder.file("joined", joined)), (92, vec![]));
    }
}

#[test]
fn a_version_2_file_keeps_its_marks_and_its_makers() {
    let folder = Folder::new();
    let path = folder.file("log", VERSION_2);
    let counted = Count::new(8).engine(Engine::Strips).checkpoint(&path).run().unwrap();
    assert_eq!((counted.total(), counted.engine(), counted.vector_path()), (92, "joins", None));
    assert_eq!(counted.resumed_batches() as usize, VERSION_2.matches(" joins ").count());
    assert!(resume(8, &path).1[1].contains("log:3: records disagree"));
    assert_eq!(read(&path), VERSION_2);
}

#[test]
fn a_file_tells_its_host_by_a_checksum_and_not_by_name() {
    let folder = Folder::new();
    resume(8, &folder.path("log"));
    let tag = crc32fast::hash(hostname::get().unwrap().as_encoded_bytes());
    let log = read(&folder.path("log"));
    assert!(log.contains(&format!(" cpu of host {tag:08x} ")), "{log}");
}

#[test]
fn records_that_version_1_set_aside_fill_no_gap() {
    let (folder, wrong) = (Folder::new(), miscounted(VERSION_1, 2, 8));
    let gap = folder.file("gap", VERSION_1.replace("18-22 0 6ecfa3b9\n", ""));
    for name in ["log.suspect", "log.unsorted"] {
        let aside = folder.file(name, &wrong);
        assert!(merge([&gap, &aside]).unwrap_err().to_string().contains("missing (18-22)"));
        let error = Count::new(VERSION_1_SIZE).checkpoint(&aside).run().unwrap_err();
        assert!(error.to_string().contains("set aside") && read(&aside) == wrong, "{error}");

        let mut warnings = String::new();
        let compared = Merge::new([&aside, &folder.file("log", VERSION_1)]);
        let merged = compared.on_warning(|text| warnings += text).run().unwrap();
        assert_eq!(merged.total(), published("all", VERSION_1_SIZE));
        assert!(warnings.contains("units 18-22 are worth 8 here and 0"), "{warnings}");
    }
}

#[test]
fn todays_records_and_shards_are_those_of_version_1() {
    let folder = Folder::new();
    let path = folder.path("log");
    for index in 0..3 {
        Count::new(VERSION_1_SIZE).shard(index, 3).checkpoint(&path).run().unwrap();
    }
    assert_eq!(facts(&read(&path)), facts(VERSION_1));
}

#[test]
fn saved_work_is_used_but_a_total_that_fails_the_check_is_withheld() {
    let folder = Folder::new();
    // Eight more slips past the check, and so shows where the total came from.
    let path = folder.file("log", miscounted(VERSION_1, 2, 8));
    assert_eq!(resume(VERSION_1_SIZE, &path).0, published("all", VERSION_1_SIZE) + 8);
    let path = folder.file("log", miscounted(VERSION_1, 2, 4));
    let counted = Count::new(VERSION_1_SIZE).checkpoint(&path).run();
    for error in [counted.unwrap_err(), merge([&path]).unwrap_err()] {
        assert_eq!(error.kind(), ErrorKind::Internal);
        assert!(error.to_string().contains("modulo 8"), "{error}");
    }
}

#[test]
fn a_file_cut_at_any_byte_is_completed_by_appending() {
    let (folder, total) = (Folder::new(), published("all", 8));
    resume(8, &folder.path("whole"));
    let whole = read(&folder.path("whole"));
    for length in 0..whole.len() {
        let path = folder.file("cut", &whole[..length]);
        let (resumed, warnings) = resume(8, &path);
        let is_torn = whole[..length].contains('\n') && !whole[length - 1..=length].contains('\n');
        assert_eq!((resumed, warnings.len()), (total, usize::from(is_torn)), "at {length}");
        let log = read(&path);
        assert!(log.starts_with(&whole[..length]));
        assert_eq!(facts(&log), facts(&whole));
        // The tear is reported once, and never taken for damage.
        assert_eq!(resume(8, &path), (total, vec![]));
        assert_eq!(read(&path), log);
    }
}

#[test]
fn damage_to_any_byte_of_a_record_is_reported_and_made_good() {
    let folder = Folder::new();
    let record = VERSION_1.lines().nth(3).unwrap();
    let start = VERSION_1.find(record).unwrap();
    for (at, flip) in (start..=start + record.len()).flat_map(|at| [(at, 1), (at, 0x80)]) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        bytes[at] ^= flip;
        let path = folder.file("log", bytes);
        let (total, warnings) = resume(VERSION_1_SIZE, &path);
        assert_eq!(total, published("all", VERSION_1_SIZE));
        assert!(warnings.len() == 1 && warnings[0].contains("log:4: this record is damaged"));
        assert!(facts(&read(&path)[VERSION_1.len()..]).contains(&facts(record)[0]));
    }
}

#[test]
fn a_file_that_is_not_this_counts_is_refused_and_left_untouched() {
    let folder = Folder::new();
    let disagreeing = VERSION_1.to_owned() + &miscounted(VERSION_1, 2, 8);
    let files = [
        (VERSION_1.replace("n=11", "n=12"), "for N = 12, not for N = 11"),
        ("queenside-checkpoint version=1 scheme=1 n=2".into(), "another board"),
        (VERSION_1.to_owned() + &VERSION_1.replace("n=11", "n=12"), "N = 12 follows"),
        (VERSION_1.replace("version=1", "version=3"), "newer format 3"),
        (
            VERSION_1.to_owned() + &VERSION_1.replace("version=1", "version=3"),
            "40: this checkpoint has the newer",
        ),
        ("queenside-checkpoint version=7 anything\n".into(), "newer format 7"),
        (VERSION_1.replace("scheme=1", "scheme=2"), "newer scheme 2"),
        (VERSION_1.replace("n=11", "n=99"), "not a queenside checkpoint"),
        ("my thesis".into(), "not a queenside checkpoint"),
        ("\n".into(), "not a queenside checkpoint"),
        ("\0".repeat(100_000), "not a queenside checkpoint"),
        (disagreeing, "disagree"),
    ];
    for (content, cause) in files {
        let path = folder.file("log", &content);
        let error = Count::new(VERSION_1_SIZE).checkpoint(&path).run().unwrap_err();
        assert!(
            error.kind() == ErrorKind::Checkpoint && error.to_string().contains(cause),
            "{error}"
        );
        assert_eq!(read(&path), content);
    }
}

#[test]
fn a_file_in_use_is_refused_until_it_is_released() {
    let folder = Folder::new();
    let path = folder.path("log");
    let holder = Count::new(8).checkpoint(&path).plan().unwrap();
    // Windows lets nobody read a locked file.
    let length = || path.metadata().unwrap().len();
    let before = length();
    let error = Count::new(8).checkpoint(&path).run().unwrap_err();
    assert!(error.kind() == ErrorKind::Checkpoint && error.to_string().contains("in use"));
    assert_eq!(length(), before);
    drop(holder);
    assert_eq!(resume(8, &path).0, 92);
}

#[test]
fn a_path_that_cannot_hold_a_checkpoint_is_named() {
    let folder = Folder::new();
    for path in [folder.path(""), folder.path("missing/log")] {
        let error = Count::new(8).checkpoint(&path).run().unwrap_err();
        assert!(error.to_string().contains(path.to_str().unwrap()), "{error}");
    }
}
