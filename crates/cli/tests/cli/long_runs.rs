//! Long counts as processes: kills, signals, a full disk, and shards. The core's tests have the rest.

use std::process::Child;
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{fs, io};

use crate::stopping::Running;
use crate::{Ended, Folder, interruptible, output_of};

fn start(folder: &Folder, line: &str) -> Child {
    interruptible(line).current_dir(folder.0.path()).spawn().unwrap()
}

fn log(folder: &Folder) -> String {
    fs::read_to_string(folder.0.path().join("log")).unwrap_or_default()
}

/// Waits until the log has more than `lines` lines, or the count is over.
fn await_lines(folder: &Folder, lines: usize, count: &mut Child) {
    let began = Instant::now();
    while log(folder).lines().count() <= lines && count.try_wait().unwrap().is_none() {
        if began.elapsed() > Duration::from_secs(120) {
            count.kill().unwrap();
            panic!("nothing was saved");
        }
        sleep(Duration::from_millis(2));
    }
}

fn has_no_repeats(log: &str) -> bool {
    let records =
        log.lines().filter(|line| line.starts_with(char::is_numeric) && !line.ends_with(" torn"));
    let mut lines: Vec<_> = records.map(|record| record.split(' ').next()).collect();
    lines.sort_unstable();
    lines.windows(2).all(|pair| pair[0] != pair[1])
}

#[test]
fn a_count_killed_again_and_again_loses_nothing_saved() {
    let folder = Folder::new();
    let mut saved = String::new();
    for kill in 0..6 {
        let mut count =
            start(&folder, &format!("count 17 --checkpoint log --threads {}", 1 + kill % 2));
        // The first kill races with the file's creation.
        if kill > 0 {
            await_lines(&folder, saved.lines().count() + 5, &mut count);
        }
        count.kill().unwrap();
        count.wait().unwrap();
        assert!(log(&folder).starts_with(&saved));
        saved = log(&folder);
    }
    assert_eq!(folder.run("queenside count 17 --checkpoint log").out, "95815104\n");
    assert!(log(&folder).starts_with(&saved) && has_no_repeats(&log(&folder)));
}

#[test]
#[cfg_attr(windows, ignore)]
fn signals_stop_a_count_cleanly_and_free_its_file() {
    let folder = Folder::new();
    for signal in ["INT", "TERM"] {
        let before = log(&folder).lines().count();
        let mut count = Running(start(&folder, "count 24 --checkpoint log --threads 1"));
        let output = count.0.stdout.take().unwrap();
        await_lines(&folder, before + 2, &mut count.0);
        let rival = folder.run("queenside count 24 --checkpoint log");
        count.assert_stops_on(signal);
        assert_eq!(io::read_to_string(output).unwrap(), "");
        assert!(rival.status == 2 && rival.err.contains("in use by another run"), "{rival:?}");
        assert!(log(&folder).ends_with('\n') && has_no_repeats(&log(&folder)));
    }
    let Ended { status, out, err } = folder.run("queenside merge log");
    assert_eq!((status, out.as_str(), err.lines().count()), (2, "", 1));
    assert!(err.contains("units are missing"));
}

#[test]
#[cfg_attr(windows, ignore)]
fn a_full_disk_is_an_error_and_the_count_resumes() {
    let folder = Folder::new();
    // Past a limit on file size, a write is cut short and the next one fails, as on a full disk.
    let Ended { status, out, err } =
        folder.run("trap '' XFSZ; ulimit -f 1; queenside count 15 --checkpoint log");
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(err.contains("cannot write log"), "{err}");

    let saved = log(&folder);
    assert!(saved.lines().count() > 10);
    assert_eq!(folder.run("queenside count 15 --checkpoint log").out, "2279184\n");
    assert!(log(&folder).starts_with(&saved) && has_no_repeats(&log(&folder)));
    assert_eq!(folder.run("queenside merge log 2>&1").out, "2279184\n");
}

#[test]
fn a_shard_is_marked_partial_and_merge_expands_wildcards() {
    let folder = Folder::new();
    folder.run("queenside count 12 --shard 0/2 --checkpoint a");
    let json = folder.run("queenside count 12 --shard 1/2 --checkpoint b --json").out;
    assert!(json.contains(r#""partial":true,"shard":"1/2""#), "{json}");
    assert_eq!(folder.run("queenside merge a b a").out, "14200\n");
    assert_eq!(start(&folder, "merge ?*").wait_with_output().unwrap().stdout, b"14200\n");
}

#[test]
#[cfg_attr(windows, ignore)]
fn json_names_the_engine_and_the_vector_path() {
    let json = output_of("QUEENSIDE_VECTOR_PATH=portable queenside count 14 --json");
    assert!(json.starts_with(r#"{"n":14,"count":365596,"#), "{json}");
    assert!(json.contains(r#""engine":"colour-split","vector_path":"portable""#), "{json}");
    let json = output_of("queenside count 8 --method stack --json");
    assert!(json.contains(r#""engine":"stack","vector_path":null"#), "{json}");
    let json = output_of("queenside estimate 8 --json");
    assert!(json.starts_with(r#"{"n":8,"count":92,"interval":[92,92],"exact":true,"#), "{json}");
}

#[test]
fn merge_tells_of_batches_that_were_computed_twice() {
    let folder = Folder::new();
    folder.run(
        "queenside count 5 --checkpoint a && queenside count 5 --engine strips --checkpoint b",
    );
    let Ended { status, out, err } = folder.run("queenside merge a b");
    assert_eq!((status, out.as_str()), (0, "10\n"));
    assert!(err.contains("5 of 5 batches were computed twice"), "{err}");
    let report = folder.run("queenside count 5 --engine joins --checkpoint b --unique --json").out;
    assert!(report.contains(r#""engine":"strips""#), "{report}");
    assert!(report.ends_with("\"resumed_batches\":5,\"digits\":\"2\"}\n"), "{report}");
}
